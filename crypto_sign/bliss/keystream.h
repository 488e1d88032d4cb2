/* The random bits of one key candidate or one attempt: ChaCha20's key stream (RFC 8439) from block
 * 0, with the candidate's or attempt's number as the nonce. Each byte gives its lowest bit first.
 */
#ifndef PERK_BLISS_KEYSTREAM_H
#define PERK_BLISS_KEYSTREAM_H

#include "bliss.h"

/* The bytes are the end of one block and all of the next. A position within the first BLOCK_BYTES
 * is "near": from there, a reader can take up to CARRY_BYTES with no further check. */
enum { BLISS_BLOCK_BYTES = 64, BLISS_CARRY_BYTES = 16, BLISS_PEEKED_BITS = 25 };

typedef struct {
    uint32_t input[16];
    uint8_t bytes[BLISS_CARRY_BYTES + BLISS_BLOCK_BYTES];
    size_t at; /* in bits */
} perk_bliss_keystream;

/* Writes the block for `input`, and counts it. `out` is aligned to 4 bytes. */
void perk_bliss_chacha20_thumb2(uint8_t out[BLISS_BLOCK_BYTES], uint32_t input[16]);
void perk_bliss_chacha20_portable(uint8_t out[BLISS_BLOCK_BYTES], uint32_t input[16]);

void perk_bliss_keystream_start(perk_bliss_keystream *stream, const uint8_t key[BLISS_SEED_BYTES],
                                uint32_t nonce);

/* Drops the first BLOCK_BYTES, and appends as many. */
void perk_bliss_keystream_advance(perk_bliss_keystream *stream);

/* The next `count` bits, up to PEEKED_BITS. */
uint32_t perk_bliss_keystream_bits(perk_bliss_keystream *stream, unsigned count);

/* ---- For hot loops, which keep their own position, and run as long as it is near. ---- */

static PERK_INLINE int perk_bliss_keystream_is_near(size_t at) {
    return at < (size_t)8 * BLISS_BLOCK_BYTES;
}

/* Returns the same position, made near. */
static PERK_INLINE size_t perk_bliss_keystream_refill(perk_bliss_keystream *stream, size_t at) {
    if (perk_bliss_keystream_is_near(at)) return at;
    perk_bliss_keystream_advance(stream);
    return at - (size_t)8 * BLISS_BLOCK_BYTES;
}

/* At least PEEKED_BITS, from a position that is near, or 96 bits further at most. */
static PERK_INLINE uint32_t perk_bliss_keystream_peek(const perk_bliss_keystream *stream,
                                                      size_t at) {
    return perk_load32(stream->bytes + at / 8) >> at % 8;
}

/* The same for a reader of whole halfwords, whose position is a pointer. */
static PERK_INLINE const uint8_t *perk_bliss_keystream_refill_bytes(perk_bliss_keystream *stream,
                                                                    const uint8_t *next) {
    if (next < stream->bytes + BLISS_BLOCK_BYTES) return next;
    perk_bliss_keystream_advance(stream);
    return next - BLISS_BLOCK_BYTES;
}

static PERK_INLINE uint32_t perk_bliss_take_halfword(const uint8_t **next) {
    const uint8_t *bytes = *next;
    uint16_t native;
    PERK_COPY_SMALL(&native, bytes, sizeof native);
    *next += sizeof native;
    return PERK_LITTLE_ENDIAN ? native : (uint32_t)(bytes[0] | bytes[1] << 8);
}

#endif
