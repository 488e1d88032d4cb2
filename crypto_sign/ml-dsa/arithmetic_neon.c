/* The kernels of arithmetic.h and secret_arithmetic.h with NEON, four coefficients at a time. */
#include "secret_arithmetic.h"

#if PERK_WITH_ML_DSA && PERK_NEON
#include <arm_neon.h>

typedef int32x4_t simd;
#include "arithmetic_simd.h"

/* NEON doubles the product. */
PERK_SIMD_STEP int32x4_t high_product(int32x4_t a, int32x4_t b) {
    return vhaddq_s32(vqdmulhq_s32(a, b), each(0));
}

/* ---- The NTT ---- */

PERK_SIMD_STEP int32x4_t reversed(int32x4_t x) {
    return vrev64q_s32(vextq_s32(x, x, 2));
}

/* The blocks with quarters of one word, one block in each word of the vectors. */
PERK_SIMD_STEP void word_blocks(direction way, int32_t *poly, const perk_ml_dsa_triple *triples) {
    enum { BLOCKS = ML_DSA_N / 4 };
    for (size_t block = 0; block < BLOCKS; block += WIDTH, poly += 4 * WIDTH) {
        const size_t first = way == FORWARD ? block : BLOCKS - WIDTH - block;
        const int32x4x3_t quotients = vld3q_s32((const int32_t *)(triples + first));
        factor zetas[3];
        PERK_UNROLL(3)
        for (size_t i = 0; i < 3; i++)
            zetas[i] = factors_of(way == FORWARD ? quotients.val[i] : reversed(quotients.val[i]));
        int32x4x4_t x = vld4q_s32(poly);
        two_layers(way, x.val, zetas);
        vst4q_s32(poly, x);
    }
}

/* The triples of 1, 4, 16 and 64 blocks follow each other, and so start at 0, 1, 5 and 21. */
void perk_ml_dsa_ntt_neon(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas) {
    wide_blocks(FORWARD, poly, 64, zetas);
    wide_blocks(FORWARD, poly, 16, zetas + 1);
    wide_blocks(FORWARD, poly, 4, zetas + 5);
    word_blocks(FORWARD, poly, zetas + 21);
}

void perk_ml_dsa_inverse_ntt_neon(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas) {
    word_blocks(INVERSE, poly, zetas + 21);
    wide_blocks(INVERSE, poly, 4, zetas + 5);
    wide_blocks(INVERSE, poly, 16, zetas + 1);
    wide_blocks(INVERSE, poly, 64, zetas);
}

/* ---- Products ---- */

/* The twelve bytes move as two runs of eight, which overlap. */
PERK_SIMD_STEP int32x4_t load_fields(const uint8_t *fields) {
    const uint8x16_t spread = {0, 1, 2, 16, 3, 4, 5, 16, 10, 11, 12, 16, 13, 14, 15, 16};
    return vreinterpretq_s32_u8(
        vqtbl1q_u8(vcombine_u8(vld1_u8(fields), vld1_u8(fields + 4)), spread));
}

PERK_SIMD_STEP void store_fields(uint8_t *fields, int32x4_t x) {
    const uint8x16_t close = {0, 1, 2, 4, 5, 6, 8, 9, 5, 6, 8, 9, 10, 12, 13, 14};
    const uint8x16_t runs = vqtbl1q_u8(vreinterpretq_u8_s32(x), close);
    vst1_u8(fields, vget_low_u8(runs));
    vst1_u8(fields + 4, vget_high_u8(runs));
}

PERK_SIMD_STEP int any(int32x4_t mask) {
    return vminvq_s32(mask);
}

PERK_SIMD_STEP long_sums add_products(long_sums sums, int32x4_t a, int32x4_t b) {
    const uint32x4_t x = (uint32x4_t)a, y = (uint32x4_t)b;
    return (long_sums){(simd)vmlal_u32((uint64x2_t)sums.first, vget_low_u32(x), vget_low_u32(y)),
                       (simd)vmlal_high_u32((uint64x2_t)sums.second, x, y)};
}

PERK_SIMD_STEP int32x4_t montgomery(long_sums x) {
    const words m = (words)vuzp1q_s32(x.first, x.second) * ML_DSA_MINUS_Q_INVERSE;
    x = add_products(x, (simd)m, each(ML_DSA_Q));
    return vuzp2q_s32(x.first, x.second);
}

size_t perk_ml_dsa_multiply_add_neon(uint8_t *row, const int32_t *poly, const uint8_t *candidates,
                                     size_t count) {
    return multiply_add(row, poly, candidates, count);
}

void perk_ml_dsa_dot_neon(perk_ml_dsa_poly out, const perk_ml_dsa_row *entries,
                          const int32_t *vector, size_t count) {
    dot(out, entries, vector, count);
}

#endif
