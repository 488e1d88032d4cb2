/* The C twins of arithmetic_thumb2.S. */
#include "arithmetic.h"

#if PERK_WITH_ML_DSA

#define MINUS_Q_INVERSE 0xFC7FDFFFu /* modulo 2^32 */

typedef struct {
    int32_t zeta, quotient;
} factor;

static PERK_INLINE factor factor_of(int32_t quotient) {
    return (factor){perk_ml_dsa_high_product(quotient, ML_DSA_Q), quotient};
}

/* Barrett's product. Both terms wrap, but their difference is small. */
static PERK_INLINE int32_t times(int32_t x, factor by) {
    const int32_t multiples = perk_ml_dsa_high_product(x, by.quotient);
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

void perk_ml_dsa_ntt_portable(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas) {
    for (size_t quarter = ML_DSA_N / 4; quarter; quarter /= 4) {
        for (int32_t *block = poly; block != poly + ML_DSA_N; block += 4 * quarter, zetas++) {
            forward_butterflies(block, 2 * quarter, (*zetas)[0]);
            forward_butterflies(block, quarter, (*zetas)[1]);
            forward_butterflies(block + 2 * quarter, quarter, (*zetas)[2]);
        }
    }
}

void perk_ml_dsa_inverse_ntt_portable(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas) {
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

size_t perk_ml_dsa_multiply_add_portable(uint8_t *row, const int32_t *poly,
                                         const uint8_t *candidates, size_t count) {
    size_t taken = 0;
    for (; count; count--, candidates += ML_DSA_FIELD_BYTES) {
        const uint32_t candidate = (uint32_t)perk_ml_dsa_field(candidates) & 0x7FFFFF;
        if (candidate >= ML_DSA_Q) continue;
        uint64_t product = (uint64_t)candidate * (uint32_t)poly[taken++];
        product += (uint64_t)(uint32_t)((uint32_t)product * MINUS_Q_INVERSE) * ML_DSA_Q;
        const int32_t sum = perk_ml_dsa_field(row) + (int32_t)(product >> 32);
        perk_ml_dsa_set_field(row, sum < 1 << 24 ? sum : sum - 2 * ML_DSA_Q);
        row += ML_DSA_FIELD_BYTES;
    }
    return taken;
}

#endif
