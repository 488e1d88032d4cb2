/* The C twins of arithmetic_thumb2.S. */
#include "arithmetic.h"

#if PERK_WITH_ML_DSA

#include "arithmetic_loops.h"

static PERK_INLINE int32_t high_product(int32_t a, int32_t b) {
    return perk_ml_dsa_high_product(a, b);
}

static PERK_INLINE uint32_t montgomery(uint32_t a, uint32_t b) {
    return perk_ml_dsa_montgomery((uint64_t)a * b);
}

void perk_ml_dsa_ntt_portable(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas) {
    ntt(poly, zetas);
}

void perk_ml_dsa_inverse_ntt_portable(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas) {
    inverse_ntt(poly, zetas);
}

size_t perk_ml_dsa_multiply_add_portable(uint8_t *row, const int32_t *poly,
                                         const uint8_t *candidates, size_t count) {
    return multiply_add(row, poly, candidates, count);
}

#endif
