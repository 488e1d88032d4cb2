/* SHA-3 and SHAKE, fed and read in bytes, 16-bit words or whole lanes.
 * Call init, absorb, then either hash or shake. Only a shake may be squeezed. */
#ifndef PERK_SPONGE_H
#define PERK_SPONGE_H

#include "../perk_base.h"
#include "lane.h"

enum { PERK_SHAKE128_RATE = 168, PERK_SHAKE256_RATE = 136 };
enum { PERK_SHA3_SUFFIX = 0x06, PERK_SHAKE_SUFFIX = 0x1F };
#define PERK_SHA3_RATE(digest_bytes) (200u - 2u * (digest_bytes))

void perk_sponge_init(perk_sponge *sponge, unsigned rate);

/* Init, then absorb lanes that are less than a block. */
void perk_sponge_start(perk_sponge *sponge, unsigned rate, const perk_lane *lanes, size_t count);

void perk_sponge_absorb(perk_sponge *sponge, const uint8_t *bytes, size_t size);
void perk_sponge_absorb_words(perk_sponge *sponge, const uint16_t *words, size_t count);
void perk_sponge_absorb_lanes(perk_sponge *sponge, const perk_lane *lanes, size_t count);
void perk_sponge_absorb_byte(perk_sponge *sponge, unsigned byte);

/* Ends a SHA-3 input. The digest is the first lanes of the sponge, which is what this returns. */
const perk_lane *perk_sponge_hash(perk_sponge *sponge);

/* Ends a SHAKE input. */
void perk_sponge_shake(perk_sponge *sponge);

void perk_sponge_squeeze(perk_sponge *sponge, uint8_t *bytes, size_t size);
void perk_sponge_squeeze_words(perk_sponge *sponge, uint16_t *words, size_t count);

/* The output so far must be whole lanes. */
void perk_sponge_squeeze_lanes(perk_sponge *sponge, perk_lane *lanes, size_t count);

/* ---- For a caller that fills or reads the state itself ---- */

/* The bit that ends the padding. */
static PERK_INLINE void perk_sponge_end_padding(perk_sponge *sponge, unsigned rate) {
    sponge->lanes[rate / PERK_LANE_BYTES - 1] ^= perk_lane_up(perk_lane_from_byte(0x80), 7);
}

/* Starts the next block, of which only the first `wanted` lanes need be right. */
void perk_sponge_permute(perk_sponge *sponge, unsigned wanted);
void perk_sponge_next_block(perk_sponge *sponge);

/* Drops the rest of the block that the last output came from. */
static inline void perk_sponge_drop_block(perk_sponge *sponge) {
    sponge->position = sponge->rate;
}

#endif
