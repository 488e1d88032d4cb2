/* Arithmetic modulo q = 4093, in constant time.
 *
 * An element is any int16_t. It is "reduced" if its magnitude is at most 2072, and then only 0
 * stands for zero. Every product is Montgomery's, and so carries a factor 1 / 2^16. */
#ifndef PERK_MEDS_FIELD_H
#define PERK_MEDS_FIELD_H

#include <stdint.h>

#include "../../common/base/compiler.h"

enum {
    PERK_MEDS_Q = 4093,
    PERK_MEDS_Q_INVERSE = -15019, /* modulo 2^16 */
    PERK_MEDS_R_SQUARED = 2304,   /* 2^32 modulo q: a product with it undoes another's factor */
    PERK_MEDS_ELEMENT_BITS = 12
};

/* sum / 2^16, of magnitude at most |sum| / 2^16 + q / 2. |sum| must be below 15 * 2^27. */
static PERK_INLINE int16_t perk_meds_montgomery(int32_t sum) {
    const int16_t multiple = (int16_t)((int16_t)sum * PERK_MEDS_Q_INVERSE);
    return (int16_t)((sum - multiple * PERK_MEDS_Q) >> 16);
}

/* q is so close to 2^12 that a rounding shift finds the quotient. */
static PERK_INLINE int16_t perk_meds_reduce(int16_t x) {
    return (int16_t)(x - ((x + 2048) >> 12) * PERK_MEDS_Q);
}

/* From 0 to q - 1. */
static PERK_INLINE uint32_t perk_meds_canonical(int16_t x) {
    const int32_t reduced = perk_meds_reduce(x);
    return (uint32_t)(reduced + (reduced >> 15 & PERK_MEDS_Q));
}

static PERK_INLINE int16_t perk_meds_times(int16_t a, int16_t b) {
    return perk_meds_montgomery(a * b);
}

#endif
