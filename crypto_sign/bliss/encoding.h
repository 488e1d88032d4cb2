/* The encodings of a signature and a public key. Both put the highest bit first. All that passes
 * through here is public. */
#ifndef PERK_BLISS_ENCODING_H
#define PERK_BLISS_ENCODING_H

#include "bliss.h"

/* Encodes (z1, h, c), where h follows z1 in `z1_and_h`. Returns the size,
 * and fills up with zeros. Returns 0 if (z1, h) is not short, or takes too many bytes. */
size_t perk_bliss_encode(uint8_t signature[PERK_BLISS_I_SIGNATURE_BYTES], const int16_t *z1_and_h,
                         const perk_bliss_challenge c);

/* From A's centred entries, in the NTT's order. */
void perk_bliss_encode_key(uint8_t key[PERK_BLISS_I_PUBLIC_KEY_BYTES], const int16_t *a);

/* All of a signature but z1. Start from zeros. */
typedef struct {
    uint32_t h[BLISS_N / 16];    /* 2 bits each, signed, the first one highest */
    uint32_t count, at, squares; /* so far: coefficients, bits, and the squared norm */
    perk_bliss_challenge c;
} perk_bliss_decoder;

/* Decodes on, as far as the first `size` bytes allow. Returns the least size that the signature can
 * have, which is above the largest if it is malformed or not short. If that is within `size`, the
 * signature is whole. If not, call again once so many bytes are there.
 *
 * The bytes may lie in z1 itself, from BLISS_DECODER_LEAD on. */
size_t perk_bliss_decode(perk_bliss_decoder *decoder, int16_t *z1, const uint8_t *bytes,
                         size_t size);

enum { BLISS_SHORTEST_CODE = 10, BLISS_DECODER_LEAD = BLISS_N * (16 - BLISS_SHORTEST_CODE) / 8 };

#endif
