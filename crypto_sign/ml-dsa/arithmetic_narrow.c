/* arithmetic.h's kernels with no product wider than 32 bits: see secret_arithmetic.h. */
#include "secret_arithmetic.h"

#if PERK_WITH_ML_DSA

#include "arithmetic_loops.h"

static PERK_INLINE int32_t high_product(int32_t a, int32_t b) {
    return perk_ml_dsa_narrow_high_product(a, b);
}

/* The low words of a b and m q add up to 2^32, unless both are 0. */
static PERK_INLINE uint32_t montgomery(uint32_t a, uint32_t b) {
    const uint32_t low = a * b, carry = perk_opaque(low | (0 - low)) >> 31;
    return (uint32_t)high_product((int32_t)a, (int32_t)b) +
           perk_ml_dsa_narrow_scale(low * ML_DSA_MINUS_Q_INVERSE, ML_DSA_Q) + carry;
}

void perk_ml_dsa_ntt_narrow(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas) {
    ntt(poly, zetas);
}

void perk_ml_dsa_inverse_ntt_narrow(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas) {
    inverse_ntt(poly, zetas);
}

size_t perk_ml_dsa_multiply_add_narrow(uint8_t *row, const int32_t *poly, const uint8_t *candidates,
                                       size_t count) {
    return multiply_add(row, poly, candidates, count);
}

#endif
