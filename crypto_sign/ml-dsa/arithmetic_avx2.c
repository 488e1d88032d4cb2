/* The kernels of arithmetic.h and secret_arithmetic.h with AVX2, eight coefficients at a time. */
#include "secret_arithmetic.h"

#if PERK_WITH_ML_DSA && PERK_X86_64
#include "../../common/base/avx2.h"

typedef __m256i simd;
#include "arithmetic_simd.h"

/* Long products take the even words, so the odd ones are moved there, and back. */
PERK_SIMD_STEP __m256i odd_words(__m256i x) {
    return _mm256_shuffle_epi32(x, 0xF5);
}

PERK_SIMD_STEP __m256i high_words(__m256i even, __m256i odd) {
    return _mm256_blend_epi32(odd_words(even), odd, 0xAA);
}

PERK_SIMD_STEP __m256i high_product(__m256i a, __m256i b) {
    return high_words(_mm256_mul_epi32(a, b), _mm256_mul_epi32(odd_words(a), odd_words(b)));
}

/* ---- The NTT ---- */

/* Two blocks with quarters of four words, one in each half of the vectors. */
PERK_SIMD_STEP void half_blocks(direction way, __m256i x[4], const perk_ml_dsa_triple *triples) {
    const __m256i both = perk_avx2_load_halves(triples[way == INVERSE], triples[way == FORWARD]);
    const factor all = factors_of(both);
    const factor zetas[] = {
        {_mm256_shuffle_epi32(all.zeta, 0x00), _mm256_shuffle_epi32(both, 0x00)},
        {_mm256_shuffle_epi32(all.zeta, 0x55), _mm256_shuffle_epi32(both, 0x55)},
        {_mm256_shuffle_epi32(all.zeta, 0xAA), _mm256_shuffle_epi32(both, 0xAA)}};
    two_layers(way, x, zetas);
}

/* Eight blocks with quarters of one word, one in each word of the vectors. */
PERK_SIMD_STEP void word_blocks(direction way, __m256i x[4], const perk_ml_dsa_triple *triples) {
    /* Word w of the eight triples lies in vector w / 8, so every third one has a place to itself.
     */
    const int32_t *all = (const int32_t *)triples;
    const __m256i rows[] = {load(all), load(all + WIDTH), load(all + 2 * WIDTH)};
    const __m256i thirds = way == FORWARD ? _mm256_setr_epi32(0, 3, 6, 9, 12, 15, 18, 21)
                                          : _mm256_setr_epi32(21, 18, 15, 12, 9, 6, 3, 0);
    factor zetas[3];
    PERK_UNROLL(3) for (int i = 0; i < 3; i++) {
        const __m256i found =
            _mm256_blend_epi32(_mm256_blend_epi32(rows[(3 - i) % 3], rows[(4 - i) % 3], 0x92),
                               rows[(5 - i) % 3], 0x24);
        zetas[i] = factors_of(
            _mm256_permutevar8x32_epi32(found, _mm256_add_epi32(thirds, _mm256_set1_epi32(i))));
    }
    two_layers(way, x, zetas);
}

/* The four layers with the shortest distances, on 32 coefficients at a time. */
PERK_SIMD_STEP void narrow_blocks(direction way, int32_t *poly, const perk_ml_dsa_triple *zetas) {
    for (size_t turn = 0; turn < WIDTH; turn++, poly += 4 * WIDTH) {
        const size_t place = way == FORWARD ? turn : WIDTH - 1 - turn;
        __m256i x[4];
        PERK_UNROLL(4)
        for (size_t i = 0; i < 4; i++)
            x[i] = perk_avx2_load_halves(poly + 4 * i, poly + 16 + 4 * i);
        if (way == FORWARD) half_blocks(way, x, zetas + 5 + 2 * place);
        perk_avx2_transpose(x);
        word_blocks(way, x, zetas + 21 + WIDTH * place);
        perk_avx2_transpose(x);
        if (way == INVERSE) half_blocks(way, x, zetas + 5 + 2 * place);
        PERK_UNROLL(4)
        for (size_t i = 0; i < 4; i++)
            perk_avx2_store_halves(poly + 4 * i, poly + 16 + 4 * i, x[i]);
    }
}

/* The triples of 1, 4, 16 and 64 blocks follow each other, and so start at 0, 1, 5 and 21. */
PERK_AVX2 void perk_ml_dsa_ntt_avx2(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas) {
    wide_blocks(FORWARD, poly, 64, zetas);
    wide_blocks(FORWARD, poly, 16, zetas + 1);
    narrow_blocks(FORWARD, poly, zetas);
}

PERK_AVX2 void perk_ml_dsa_inverse_ntt_avx2(perk_ml_dsa_poly poly,
                                            const perk_ml_dsa_triple *zetas) {
    narrow_blocks(INVERSE, poly, zetas);
    wide_blocks(INVERSE, poly, 16, zetas + 1);
    wide_blocks(INVERSE, poly, 64, zetas);
}

/* ---- Products ---- */

PERK_SIMD_STEP __m256i load_fields(const uint8_t *fields) {
    const __m256i spread = _mm256_setr_epi8(0, 1, 2, -1, 3, 4, 5, -1, 6, 7, 8, -1, 9, 10, 11, -1, 4,
                                            5, 6, -1, 7, 8, 9, -1, 10, 11, 12, -1, 13, 14, 15, -1);
    return _mm256_shuffle_epi8(perk_avx2_load_halves(fields, fields + 8), spread);
}

PERK_SIMD_STEP void store_fields(uint8_t *fields, __m256i x) {
    const __m128i close = _mm_setr_epi8(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, -1, -1, -1, -1);
    x = _mm256_shuffle_epi8(x, perk_avx2_join(close, close));
    x = _mm256_permutevar8x32_epi32(x, _mm256_setr_epi32(0, 1, 2, 4, 5, 6, 3, 7));
    _mm_storeu_si128((void *)fields, _mm256_castsi256_si128(x));
    _mm_storel_epi64((void *)(fields + 16), _mm256_extracti128_si256(x, 1));
}

PERK_SIMD_STEP int any(__m256i mask) {
    return _mm256_movemask_epi8(mask);
}

PERK_SIMD_STEP long_sums add_products(long_sums sums, __m256i a, __m256i b) {
    return (long_sums){_mm256_add_epi64(sums.first, _mm256_mul_epu32(a, b)),
                       _mm256_add_epi64(sums.second, _mm256_mul_epu32(odd_words(a), odd_words(b)))};
}

/* Adds the multiples of q that clear the low words. */
PERK_SIMD_STEP __m256i cleared(__m256i x) {
    const __m256i m = _mm256_mul_epu32(x, _mm256_set1_epi64x(ML_DSA_MINUS_Q_INVERSE));
    return _mm256_add_epi64(x, _mm256_mul_epu32(m, _mm256_set1_epi64x(ML_DSA_Q)));
}

PERK_SIMD_STEP __m256i montgomery(long_sums x) {
    return high_words(cleared(x.first), cleared(x.second));
}

PERK_AVX2 size_t perk_ml_dsa_multiply_add_avx2(uint8_t *row, const int32_t *poly,
                                               const uint8_t *candidates, size_t count) {
    return multiply_add(row, poly, candidates, count);
}

PERK_AVX2 void perk_ml_dsa_dot_avx2(perk_ml_dsa_poly out, const perk_ml_dsa_row *entries,
                                    const int32_t *vector, size_t count) {
    dot(out, entries, vector, count);
}

#endif
