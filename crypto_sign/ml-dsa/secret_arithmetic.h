/* Products of secrets.
 *
 * A product of 64 bits takes a time that depends on its factors on many cores. The Cortex-M3 ends
 * it early, and the M0 calls a routine that branches. So the signer shares the verifier's kernels
 * only where that is known not to be so. Elsewhere it takes those that end in _narrow, which give
 * the same results from products of 32 bits. */
#ifndef PERK_ML_DSA_SECRET_ARITHMETIC_H
#define PERK_ML_DSA_SECRET_ARITHMETIC_H

#include "../../common/secret/secret.h"
#include "arithmetic.h"

#if defined(__x86_64__) || defined(__aarch64__) ||                                                 \
    (defined(__ARM_FEATURE_DSP) && !defined(__ARM_ARCH_ISA_ARM))
#define ML_DSA_MULTIPLIES_LONG 1
#else
#define ML_DSA_MULTIPLIES_LONG 0
#endif

/* perk_ml_dsa_high_product() from halves. The first product is hidden, as a compiler that knew the
 * pattern would multiply long. */
static PERK_INLINE int32_t perk_ml_dsa_narrow_high_product(int32_t a, int32_t b) {
    const int32_t a0 = a & 0xFFFF, a1 = a >> 16, b0 = b & 0xFFFF, b1 = b >> 16;
    const int32_t first = a1 * b0 + (int32_t)(perk_opaque((uint32_t)a0 * (uint32_t)b0) >> 16);
    const int32_t second = a0 * b1 + (first & 0xFFFF);
    return a1 * b1 + (first >> 16) + (second >> 16);
}

/* All ones if x is negative. */
static PERK_INLINE uint32_t perk_ml_dsa_sign_mask(int32_t x) {
    return perk_opaque((uint32_t)(x >> 31));
}

/* fraction n / 2^32, rounded down, for an n below 2^31. */
static PERK_INLINE uint32_t perk_ml_dsa_narrow_scale(uint32_t fraction, uint32_t n) {
    return (uint32_t)perk_ml_dsa_narrow_high_product((int32_t)fraction, (int32_t)n) +
           (n & perk_ml_dsa_sign_mask((int32_t)fraction));
}

void perk_ml_dsa_ntt_narrow(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas);
void perk_ml_dsa_inverse_ntt_narrow(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas);
size_t perk_ml_dsa_multiply_add_narrow(uint8_t *row, const int32_t *poly, const uint8_t *candidates,
                                       size_t count);

#if ML_DSA_MULTIPLIES_LONG
#define ML_DSA_SECRET(kernel) perk_ml_dsa_##kernel
#define perk_ml_dsa_secret_high_product perk_ml_dsa_high_product
#define perk_ml_dsa_secret_scale(fraction, n) (uint32_t)((uint64_t)(fraction) * (n) >> 32)
#else
#define ML_DSA_SECRET(kernel) perk_ml_dsa_##kernel##_narrow
#define perk_ml_dsa_secret_high_product perk_ml_dsa_narrow_high_product
#define perk_ml_dsa_secret_scale perk_ml_dsa_narrow_scale
#endif

/* ---- Kernels that only the signer has ---- */

/* A row of A times a whole vector, over R: each coefficient is one long sum, reduced once. Both
 * have `count` polynomials, from 4 to 7, and the vector's are as the lifted NTT leaves them. The
 * top bit of A's fields is ignored. Results are below 2^24. It multiplies long. */
void perk_ml_dsa_dot_thumb2(perk_ml_dsa_poly out, const perk_ml_dsa_row *entries,
                            const int32_t *vector, size_t count);
void perk_ml_dsa_dot_avx2(perk_ml_dsa_poly out, const perk_ml_dsa_row *entries,
                          const int32_t *vector, size_t count);
void perk_ml_dsa_dot_neon(perk_ml_dsa_poly out, const perk_ml_dsa_row *entries,
                          const int32_t *vector, size_t count);
void perk_ml_dsa_dot_portable(perk_ml_dsa_poly out, const perk_ml_dsa_row *entries,
                              const int32_t *vector, size_t count);

/* Gives 8 sums, modulo 2^32. Each term adds the 8 words that start at index (term + first) mod 256,
 * or subtracts them if bit 8 of term + first is set. After `count` terms come `opposite` more,
 * which do the opposite. The byte after the last must be readable. */
enum { ML_DSA_SUMS = 8 };
void perk_ml_dsa_sum_terms_thumb2(uint32_t *sums, const uint32_t *words, const uint8_t *terms,
                                  size_t count, size_t opposite, size_t first);
void perk_ml_dsa_sum_terms_portable(uint32_t *sums, const uint32_t *words, const uint8_t *terms,
                                    size_t count, size_t opposite, size_t first);

#if PERK_THUMB2_WITH_R9
#define perk_ml_dsa_sum_terms perk_ml_dsa_sum_terms_thumb2
#else
#define perk_ml_dsa_sum_terms perk_ml_dsa_sum_terms_portable
#endif

#if PERK_THUMB2_WITH_R9 && ML_DSA_MULTIPLIES_LONG
#define perk_ml_dsa_dot perk_ml_dsa_dot_thumb2
#else
#define perk_ml_dsa_dot ML_DSA_SIMD_OR_C(dot)
#endif

#endif
