/* Keccak-f[1600] in C, step by step as in FIPS 202. The file that includes this one defines:
 *
 *   word           a lane, or a vector with that lane of several states
 *   ROTATE(x, n)   a word's rotation to the left
 *   ROUND_TRAITS   what stands before these functions
 */
#ifndef PERK_KECCAK_ROUNDS_H
#define PERK_KECCAK_ROUNDS_H

#include "keccak.h"

static const uint8_t rho[PERK_KECCAK_LANES] = {0,  1,  62, 28, 27, 36, 44, 6,  55, 20, 3,  10, 43,
                                               25, 39, 41, 45, 15, 21, 8,  18, 2,  61, 56, 14};

/* A table, since the smallest cores cannot divide. */
static const uint8_t modulo5[17] = {0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 0, 1};

ROUND_TRAITS static void keccak_round(word *out, const word *in, perk_lane constant) {
    word parity[5], theta[5], plane[5];
    PERK_UNROLL(5)
    for (size_t x = 0; x < 5; x++)
        parity[x] = in[x] ^ in[x + 5] ^ in[x + 10] ^ in[x + 15] ^ in[x + 20];
    PERK_UNROLL(5)
    for (size_t x = 0; x < 5; x++)
        theta[x] = parity[modulo5[x + 4]] ^ ROTATE(parity[modulo5[x + 1]], 1);
    PERK_UNROLL(5)
    for (size_t y = 0; y < 5; y++) {
        PERK_UNROLL(5)
        for (size_t x = 0; x < 5; x++) { /* pi: lane (x, y) comes from (x + 3y, x) */
            size_t column = modulo5[x + 3 * y], from = column + 5 * x;
            plane[x] = ROTATE(in[from] ^ theta[column], rho[from]);
        }
        PERK_UNROLL(5)
        for (size_t x = 0; x < 5; x++) /* chi */
            out[x + 5 * y] = plane[x] ^ (~plane[modulo5[x + 1]] & plane[modulo5[x + 2]]);
    }
    out[0] ^= constant;
}

ROUND_TRAITS static PERK_INLINE void keccak_rounds(word lanes[PERK_KECCAK_LANES]) {
    word other[PERK_KECCAK_LANES];
    for (size_t round = 0; round < PERK_KECCAK_ROUNDS; round += 2) {
        keccak_round(other, lanes, perk_keccak_iota[round]);
        keccak_round(lanes, other, perk_keccak_iota[round + 1]);
    }
}

#endif
