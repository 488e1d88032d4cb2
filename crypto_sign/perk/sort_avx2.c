/* Batcher's bitonic sort, on a matrix with a vector for each row. Records count down the columns,
 * so most comparators join two rows, and need no shuffle. perk_sort_portable() is its twin. */
#include "networks.h"

#if PERK_X86_64
#include "../../common/base/avx2.h"

enum { COLUMNS = 8, MOST_ROWS = 20 };

PERK_AVX2_PART void order(__m256i *low, __m256i *high) {
    const __m256i least = _mm256_min_epu32(*low, *high);
    *high = _mm256_max_epu32(*low, *high);
    *low = least;
}

/* Column c goes to column c ^ bits, which are 1, 2, 3 or 7. */
PERK_AVX2_PART __m256i exchange(__m256i row, unsigned bits) {
    if (bits == 1) return _mm256_shuffle_epi32(row, 0xB1);
    if (bits == 2) return _mm256_shuffle_epi32(row, 0x4E);
    row = _mm256_shuffle_epi32(row, 0x1B);
    return bits == 3 ? row : _mm256_permute2x128_si256(row, row, 1);
}

/* The columns whose number has the bit come from `set`. */
PERK_AVX2_PART __m256i blend(__m256i clear, __m256i set, unsigned bit) {
    if (bit == 1) return _mm256_blend_epi32(clear, set, 0xAA);
    return bit == 2 ? _mm256_blend_epi32(clear, set, 0xCC) : _mm256_blend_epi32(clear, set, 0xF0);
}

/* For up to five rows: odd-even transposition. */
PERK_AVX2_PART void sort_few(__m256i *rows, size_t count) {
    PERK_UNROLL(5) for (size_t pass = 0; pass < count; pass++) {
        PERK_UNROLL(2)
        for (size_t r = pass % 2; r + 1 < count; r += 2) order(&rows[r], &rows[r + 1]);
    }
}

typedef enum { SHIFTED, MIRRORED } pairing;

/* The rows are one block or two. In each, the first half meets the second. */
PERK_AVX2_PART void halve(__m256i *rows, size_t count, size_t block, pairing how) {
    PERK_UNROLL(20) for (size_t r = 0; r < count; r++) {
        const size_t place = r < block ? r : r - block;
        if (place < block / 2)
            order(&rows[r], &rows[how == MIRRORED ? r + block - 1 - 2 * place : r + block / 2]);
    }
}

/* Sorts each quarter of each column. */
PERK_AVX2_PART void sort_quarters(__m256i *rows, size_t count) {
    PERK_UNROLL(4)
    for (size_t quarter = 0; quarter < 4; quarter++)
        sort_few(rows + quarter * count / 4, count / 4);
}

PERK_AVX2_PART void sort_columns(__m256i *rows, size_t count) {
    sort_quarters(rows, count);
    halve(rows, count, count / 2, MIRRORED);
    sort_quarters(rows, count);
    halve(rows, count, count, MIRRORED);
    halve(rows, count, count / 2, SHIFTED);
    sort_quarters(rows, count);
}

/* Merges sorted runs of `half` columns in pairs. */
PERK_AVX2_PART void merge_columns(__m256i *rows, size_t count, unsigned half) {
    PERK_UNROLL(10) for (size_t r = 0; r < count / 2; r++) {
        __m256i low = rows[r], high = exchange(rows[count - 1 - r], 2 * half - 1);
        order(&low, &high);
        rows[r] = blend(low, high, half);
        rows[count - 1 - r] = exchange(blend(high, low, half), 2 * half - 1);
    }
    PERK_UNROLL(2) for (unsigned distance = 2; distance; distance--) {
        if (distance >= half) continue;
        PERK_UNROLL(20) for (size_t r = 0; r < count; r++) {
            __m256i low = rows[r], high = exchange(low, distance);
            order(&low, &high);
            rows[r] = blend(low, high, distance);
        }
    }
    halve(rows, count, count, SHIFTED);
    halve(rows, count, count / 2, SHIFTED);
    sort_quarters(rows, count);
}

/* Beyond the room there are only the largest records, which need not be stored. */
PERK_AVX2_PART __m128i load_four(const uint32_t *records, size_t room, size_t at) {
    return at < room ? _mm_loadu_si128((const void *)(records + at)) : _mm_set1_epi32(-1);
}

PERK_AVX2_PART void store_four(uint32_t *records, size_t room, size_t at, __m128i four) {
    if (at < room) _mm_storeu_si128((void *)(records + at), four);
}

PERK_AVX2_PART void store_columns(uint32_t *records, size_t room, __m256i *rows, size_t count) {
    PERK_UNROLL(5) for (size_t r = 0; r < count; r += 4) {
        __m256i *const columns = rows + r;
        perk_avx2_transpose(columns);
        PERK_UNROLL(4) for (size_t i = 0; i < 4; i++) {
            store_four(records, room, i * count + r, _mm256_castsi256_si128(columns[i]));
            store_four(records, room, (i + 4) * count + r, _mm256_extracti128_si256(columns[i], 1));
        }
    }
}

PERK_AVX2_PART void sort(uint32_t *records, size_t room, size_t count) {
    __m256i rows[MOST_ROWS];
    PERK_UNROLL(20) for (size_t r = 0; r < count; r++) {
        rows[r] = perk_avx2_join(load_four(records, room, COLUMNS * r),
                                 load_four(records, room, COLUMNS * r + 4));
    }
    sort_columns(rows, count);
    merge_columns(rows, count, 1);
    merge_columns(rows, count, 2);
    merge_columns(rows, count, 4);
    store_columns(records, room, rows, count);
}

PERK_AVX2 void perk_sort_avx2(uint32_t *records, size_t room) {
    if (room <= (size_t)12 * COLUMNS)
        sort(records, room, 12);
    else if (room <= (size_t)16 * COLUMNS)
        sort(records, room, 16);
    else
        sort(records, room, MOST_ROWS);
}

#endif
