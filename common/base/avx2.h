/* Moves that several AVX2 kernels make. Include it only under PERK_X86_64. */
#ifndef PERK_AVX2_H
#define PERK_AVX2_H

#include <immintrin.h>

#include "cpu.h"

PERK_SIMD_STEP __m256i perk_avx2_join(__m128i low, __m128i high) {
    return _mm256_inserti128_si256(_mm256_castsi128_si256(low), high, 1);
}

PERK_SIMD_STEP __m256i perk_avx2_load_halves(const void *low, const void *high) {
    return perk_avx2_join(_mm_loadu_si128(low), _mm_loadu_si128(high));
}

PERK_SIMD_STEP void perk_avx2_store_halves(void *low, void *high, __m256i x) {
    _mm_storeu_si128(low, _mm256_castsi256_si128(x));
    _mm_storeu_si128(high, _mm256_extracti128_si256(x, 1));
}

/* Of the four by four words in each half. */
PERK_SIMD_STEP void perk_avx2_transpose(__m256i x[4]) {
    const __m256i a = _mm256_unpacklo_epi32(x[0], x[1]), b = _mm256_unpacklo_epi32(x[2], x[3]);
    const __m256i c = _mm256_unpackhi_epi32(x[0], x[1]), d = _mm256_unpackhi_epi32(x[2], x[3]);
    x[0] = _mm256_unpacklo_epi64(a, b), x[1] = _mm256_unpackhi_epi64(a, b);
    x[2] = _mm256_unpacklo_epi64(c, d), x[3] = _mm256_unpackhi_epi64(c, d);
}

#endif
