/* The sort of sort_simd.h with AVX2, where a row is one vector. */
#include "networks.h"

#if PERK_X86_64
#include "../../common/base/avx2.h"

typedef __m256i sort_row;
#include "sort_simd.h"

PERK_SIMD_STEP void order(__m256i *low, __m256i *high) {
    const __m256i least = _mm256_min_epu32(*low, *high);
    *high = _mm256_max_epu32(*low, *high);
    *low = least;
}

PERK_SIMD_STEP __m256i exchange(__m256i row, unsigned bits) {
    if (bits == 1) return _mm256_shuffle_epi32(row, 0xB1);
    if (bits == 2) return _mm256_shuffle_epi32(row, 0x4E);
    row = _mm256_shuffle_epi32(row, 0x1B);
    return bits == 3 ? row : _mm256_permute2x128_si256(row, row, 1);
}

PERK_SIMD_STEP __m256i blend(__m256i clear, __m256i set, unsigned bit) {
    if (bit == 1) return _mm256_blend_epi32(clear, set, 0xAA);
    return bit == 2 ? _mm256_blend_epi32(clear, set, 0xCC) : _mm256_blend_epi32(clear, set, 0xF0);
}

PERK_SIMD_STEP __m128i load_four(const uint32_t *records, size_t room, size_t at) {
    return at < room ? _mm_loadu_si128((const void *)(records + at)) : _mm_set1_epi32(-1);
}

PERK_SIMD_STEP void store_four(uint32_t *records, size_t room, size_t at, __m128i four) {
    if (at < room) _mm_storeu_si128((void *)(records + at), four);
}

PERK_SIMD_STEP __m256i load_row(const uint32_t *records, size_t room, size_t at) {
    return perk_avx2_join(load_four(records, room, at), load_four(records, room, at + 4));
}

PERK_SIMD_STEP void store_columns(uint32_t *records, size_t room, size_t at, size_t stride,
                                  __m256i rows[4]) {
    perk_avx2_transpose(rows);
    PERK_UNROLL(4) for (size_t i = 0; i < 4; i++, at += stride) {
        store_four(records, room, at, _mm256_castsi256_si128(rows[i]));
        store_four(records, room, at + 4 * stride, _mm256_extracti128_si256(rows[i], 1));
    }
}

PERK_AVX2 void perk_sort_avx2(uint32_t *records, size_t room) {
    sort(records, room);
}

#endif
