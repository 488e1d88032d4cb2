/* A signature's shares and permutations, written and read one round at a time. */
#ifndef PERK_CODEC_H
#define PERK_CODEC_H

#include "scheme.h"

/* ---- encode.c. Write the permutations in order of rounds. ---- */

/* `out` holds a signature's bytes from offset `from` on, with those of the round before. */
void perk_write_share(const perk_scheme *scheme, uint8_t *out, size_t from, size_t round,
                      const uint16_t *share);
void perk_write_permutation(const perk_scheme *scheme, uint8_t *out, size_t from, size_t round,
                            const uint8_t *p);

/* ---- decode.c. Read the rounds in order, and each one's fields in the order below. ---- */

/* Fetches each byte once: where two rounds share a byte or a pair, it carries that over. */
typedef struct {
    const perk_scheme *scheme;
    perk_source *source;
    uint8_t *buffer; /* scratch for 2n bytes */
    uint8_t last_byte[PERK_SECTIONS], last_pair[2];
} perk_decoder;

/* Each gives PERK_ERR_READ, or PERK_ERR_SIGNATURE for an encoding that no signer writes. */
int perk_read_opening(perk_decoder *decoder, size_t round, uint8_t *commitment, perk_lane *path);
int perk_read_permutation(perk_decoder *decoder, size_t round, unsigned hidden, uint8_t *p);
int perk_read_share(perk_decoder *decoder, size_t round, uint16_t *share);

/* `count` lanes, at most a digest's, from bytes at `offset`. */
int perk_read_lanes(perk_source *source, size_t offset, perk_lane *lanes, size_t count);

#endif
