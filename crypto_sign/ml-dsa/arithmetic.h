/* Polynomials modulo q and x^256 + 1: the NTT, and products in its domain. These serve public
 * data; secret_arithmetic.h says on which cores they also suit secrets.
 *
 * Reduction is lazy, so each function states its bounds, which hold for the worst input. A function
 * that ends in _portable is the twin of those that end in _thumb2, _avx2 and _neon: their results
 * are identical. */
#ifndef PERK_ML_DSA_ARITHMETIC_H
#define PERK_ML_DSA_ARITHMETIC_H

#include "../../common/base/cpu.h"
#include "../../common/keccak/lane.h"

#define ML_DSA_N 256u
#define ML_DSA_Q 8380417
#define ML_DSA_R (int32_t)(((uint64_t)1 << 32) % ML_DSA_Q) /* every product is divided by this */
#define ML_DSA_MINUS_Q_INVERSE 0xFC7FDFFFu                 /* modulo 2^32 */

typedef int32_t perk_ml_dsa_poly[ML_DSA_N];

/* A polynomial in three quarters of the room: any unsigned numbers of 24 bits, little-endian. The
 * byte before a row must be writable, as a coefficient is handled as the top of a word. */
#define ML_DSA_FIELD_BYTES 3u
typedef union {
    uint8_t bytes[ML_DSA_FIELD_BYTES * ML_DSA_N];
    perk_lane lanes[ML_DSA_FIELD_BYTES * ML_DSA_N / PERK_LANE_BYTES];
} perk_ml_dsa_row;

static PERK_INLINE int32_t perk_ml_dsa_field(const uint8_t *field) {
    return (int32_t)(perk_load32(field - 1) >> 8);
}

/* CoeffFromThreeBytes (algorithm 14), before its test against q. */
static PERK_INLINE uint32_t perk_ml_dsa_candidate(const uint8_t *field) {
    return (uint32_t)perk_ml_dsa_field(field) & 0x7FFFFF;
}

static PERK_INLINE void perk_ml_dsa_set_field(uint8_t *field, int32_t value) {
    perk_store32(field - 1, (uint32_t)value << 8 | field[-1]);
}

static PERK_INLINE void perk_ml_dsa_widen(perk_ml_dsa_poly poly, const perk_ml_dsa_row *row) {
    const uint8_t *field = (const uint8_t *)row;
    PERK_TIMES(ML_DSA_N, (*poly++ = perk_ml_dsa_field(field), field += ML_DSA_FIELD_BYTES));
}

static PERK_INLINE int32_t perk_ml_dsa_high_product(int32_t a, int32_t b) {
    return (int32_t)((int64_t)a * b >> 32);
}

/* x / R modulo q, which is below x / 2^32 + q. */
static PERK_INLINE uint32_t perk_ml_dsa_montgomery(uint64_t x) {
    const uint32_t m = (uint32_t)x * ML_DSA_MINUS_Q_INVERSE;
    return (uint32_t)((x + (uint64_t)m * ML_DSA_Q) >> 32);
}

/* Products and the inverse NTT leave any word x that is 256 w / R modulo q. One multiplication by
 * 2^64 (R / 256) / q, of which these are the two words, both scales and reduces: x WHOLE +
 * high_product(x, PART) - 1 is w / q, modulo 1, in units of 2^-32. It is too low, by 0.5 to 2.5. */
#define ML_DSA_FRACTION_SCALE ((uint64_t)((1 << 24) % ML_DSA_Q) << 32)
#define ML_DSA_FRACTION_WHOLE (uint32_t)(ML_DSA_FRACTION_SCALE / ML_DSA_Q)
#define ML_DSA_FRACTION_PART (int32_t)((ML_DSA_FRACTION_SCALE % ML_DSA_Q << 32) / ML_DSA_Q)

/* ---- The NTT (algorithms 41 and 42) ----
 *
 * It takes two layers at a time, so the zetas come in threes: numbers i, 2i and 2i + 1 of the
 * standard's. Each is kept as 2^32 zeta / q, rounded up, for Barrett's product x zeta. That lies in
 * [0, q], give or take |x| q / 2^32.
 */
#define ML_DSA_ZETA_TRIPLES 85u
typedef int32_t perk_ml_dsa_triple[3];
extern const perk_ml_dsa_triple perk_ml_dsa_zetas[ML_DSA_ZETA_TRIPLES];

/* Sums are not reduced. From coefficients up to 2^19 in size, each layer adds less than 1.02 q, so
 * results are below 8.3 q in size. Coefficient 0 is multiplied by nothing: what is added to it is
 * added to every result. */
void perk_ml_dsa_ntt_thumb2(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas);
void perk_ml_dsa_ntt_avx2(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas);
void perk_ml_dsa_ntt_neon(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas);
void perk_ml_dsa_ntt_portable(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas);

/* Added there, this makes every result positive, even after R, about q / 2, is taken from it. */
#define ML_DSA_NTT_LIFT (9 * ML_DSA_Q)

/* Gives 256 times the inverse of a row's numbers. Sums are not reduced. Any 128 of those numbers
 * just fit a signed word, as do 128 products. Result 0 is the sum of all 256, and so it is
 * UNSIGNED. */
void perk_ml_dsa_inverse_ntt_thumb2(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas);
void perk_ml_dsa_inverse_ntt_avx2(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas);
void perk_ml_dsa_inverse_ntt_neon(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas);
void perk_ml_dsa_inverse_ntt_portable(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas);

/* ---- Sampling and multiplying in one step ----
 *
 * Each candidate that is below q is
 * multiplied by the next coefficient of `poly`, divided by R, and added to the next field of `row`.
 * The result is how many were. There must be one candidate or more, and room for all.
 *
 * `poly` must not be negative. Montgomery's product is then in [0, 1.5 q], and a sum that leaves
 * the 24 bits comes back with 2 q less. The candidates may be the row itself, and the byte before
 * them must be readable.
 */
size_t perk_ml_dsa_multiply_add_thumb2(uint8_t *row, const int32_t *poly, const uint8_t *candidates,
                                       size_t count);
size_t perk_ml_dsa_multiply_add_avx2(uint8_t *row, const int32_t *poly, const uint8_t *candidates,
                                     size_t count);
size_t perk_ml_dsa_multiply_add_neon(uint8_t *row, const int32_t *poly, const uint8_t *candidates,
                                     size_t count);
size_t perk_ml_dsa_multiply_add_portable(uint8_t *row, const int32_t *poly,
                                         const uint8_t *candidates, size_t count);

/* The same, straight from Keccak's state. A group is three lanes, which hold eight candidates. */
enum { ML_DSA_GROUP_LANES = 3, ML_DSA_GROUP_CANDIDATES = 8 };
size_t perk_ml_dsa_multiply_add_lanes_thumb2(uint8_t *row, const int32_t *poly,
                                             const perk_lane *lanes, size_t groups);

#if PERK_NEON
#define ML_DSA_SIMD_OR_C(kernel) perk_ml_dsa_##kernel##_neon
#else
#define ML_DSA_SIMD_OR_C(kernel)                                                                   \
    PERK_PICK(AVX2, perk_ml_dsa_##kernel##_avx2, perk_ml_dsa_##kernel##_portable)
#endif

#if PERK_THUMB2_WITH_R9
#define perk_ml_dsa_ntt perk_ml_dsa_ntt_thumb2
#define perk_ml_dsa_inverse_ntt perk_ml_dsa_inverse_ntt_thumb2
#else
#define perk_ml_dsa_ntt ML_DSA_SIMD_OR_C(ntt)
#define perk_ml_dsa_inverse_ntt ML_DSA_SIMD_OR_C(inverse_ntt)
#endif

#if PERK_THUMB2_WITH_R9 && defined(__ARM_FEATURE_UNALIGNED)
#define perk_ml_dsa_multiply_add perk_ml_dsa_multiply_add_thumb2
#define ML_DSA_MULTIPLIES_LANES (PERK_FAST_PATHS && PERK_INTERLEAVED)
#else
#define perk_ml_dsa_multiply_add ML_DSA_SIMD_OR_C(multiply_add)
#define ML_DSA_MULTIPLIES_LANES 0
#endif

#endif
