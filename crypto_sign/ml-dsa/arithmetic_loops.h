/* The loops of arithmetic.h's kernels in C. The file that includes this has two products of its
 * own: high_product(a, b), and montgomery(a, b) for an a and b that are not negative. */
#ifndef PERK_ML_DSA_ARITHMETIC_LOOPS_H
#define PERK_ML_DSA_ARITHMETIC_LOOPS_H

#include "../../common/secret/secret.h"
#include "arithmetic.h"

static PERK_INLINE int32_t high_product(int32_t a, int32_t b);
static PERK_INLINE uint32_t montgomery(uint32_t a, uint32_t b);

typedef struct {
    int32_t zeta, quotient;
} factor;

static PERK_INLINE factor factor_of(int32_t quotient) {
    return (factor){high_product(quotient, ML_DSA_Q), quotient};
}

/* Barrett's product. Both terms wrap, but their difference is small. */
static PERK_INLINE int32_t times(int32_t x, factor by) {
    const int32_t multiples = high_product(x, by.quotient);
    return (int32_t)((uint32_t)x * (uint32_t)by.zeta - (uint32_t)multiples * ML_DSA_Q);
}

static void forward_butterflies(int32_t *a, size_t distance, int32_t quotient) {
    const factor zeta = factor_of(quotient);
    for (int32_t *b = a + distance, *end = b; a != end; a++, b++) {
        const int32_t product = times(*b, zeta);
        *b = *a - product;
        *a += product;
    }
}

static void inverse_butterflies(int32_t *a, size_t distance, int32_t quotient) {
    const factor zeta = factor_of(quotient);
    for (int32_t *b = a + distance, *end = b; a != end; a++, b++) {
        const int32_t difference = *b - *a;
        *a = (int32_t)((uint32_t)*a + (uint32_t)*b);
        *b = times(difference, zeta);
    }
}

static PERK_INLINE void ntt(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas) {
    for (size_t quarter = ML_DSA_N / 4; quarter; quarter /= 4) {
        for (int32_t *block = poly; block != poly + ML_DSA_N; block += 4 * quarter, zetas++) {
            forward_butterflies(block, 2 * quarter, (*zetas)[0]);
            forward_butterflies(block, quarter, (*zetas)[1]);
            forward_butterflies(block + 2 * quarter, quarter, (*zetas)[2]);
        }
    }
}

static PERK_INLINE void inverse_ntt(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas) {
    zetas += ML_DSA_ZETA_TRIPLES;
    for (size_t quarter = 1; quarter < ML_DSA_N; quarter *= 4) {
        for (int32_t *block = poly; block != poly + ML_DSA_N; block += 4 * quarter) {
            zetas--;
            inverse_butterflies(block, quarter, (*zetas)[2]);
            inverse_butterflies(block + 2 * quarter, quarter, (*zetas)[1]);
            inverse_butterflies(block, 2 * quarter, (*zetas)[0]);
        }
    }
}

static PERK_INLINE size_t multiply_add(uint8_t *row, const int32_t *poly, const uint8_t *candidates,
                                       size_t count) {
    size_t taken = 0;
    for (; count; count--, candidates += ML_DSA_FIELD_BYTES) {
        const uint32_t candidate = perk_ml_dsa_candidate(candidates);
        if (candidate >= ML_DSA_Q) continue;
        const uint32_t sum =
            (uint32_t)perk_ml_dsa_field(row) + montgomery(candidate, (uint32_t)poly[taken++]);
        const uint32_t overflows = perk_opaque(0 - (sum >> 24));
        perk_ml_dsa_set_field(row, (int32_t)(sum - (overflows & 2 * ML_DSA_Q)));
        row += ML_DSA_FIELD_BYTES;
    }
    return taken;
}

#endif
