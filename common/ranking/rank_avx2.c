#include "rank_avx2.h"

#if PERK_X86_64
#include <immintrin.h>
#include <string.h>

#define LANES 32
#define MAX_N 256

/* AVX2 compares signed bytes only, so vectors hold entries and digits with the top bit flipped. */
#define BIAS 0x80

PERK_AVX2 static inline __m256i load(const uint8_t *bytes) {
    return _mm256_loadu_si256((const void *)bytes);
}

PERK_AVX2 static inline void store(uint8_t *bytes, __m256i vector) {
    _mm256_storeu_si256((void *)bytes, vector);
}

PERK_AVX2 static inline __m256i flip(__m256i vector, uint8_t bits) {
    return _mm256_xor_si256(vector, _mm256_set1_epi8((char)bits));
}

/* ---- Ranking ---- */

/* The digits of 32 positions. Each load shows every position one more of the entries after it. */
PERK_AVX2 static __m256i count_smaller(const uint8_t *entries, size_t count) {
    __m256i own = load(entries), digits = _mm256_setzero_si256();
    for (size_t shift = 1; shift < count; shift += 4) {
        const uint8_t *later = entries + shift;
        __m256i first = _mm256_add_epi8(_mm256_cmpgt_epi8(own, load(later)),
                                        _mm256_cmpgt_epi8(own, load(later + 1)));
        __m256i second = _mm256_add_epi8(_mm256_cmpgt_epi8(own, load(later + 2)),
                                         _mm256_cmpgt_epi8(own, load(later + 3)));
        digits = _mm256_sub_epi8(digits, _mm256_add_epi8(first, second));
    }
    return digits;
}

PERK_AVX2 void perk_rank_groups_avx2(uint32_t *values, const uint8_t *perm,
                                     const perk_grouping *grouping) {
    const size_t n = grouping->n;
    uint8_t entries[MAX_N + 2 * LANES];

    /* The padding is smaller than no entry. */
    memcpy(entries, perm, n);
    memset(entries + n, 0xFF, (size_t)2 * LANES);
    for (size_t at = 0; at < n + LANES; at += LANES)
        store(entries + at, flip(load(entries + at), BIAS));
    for (size_t at = 0; at < n; at += LANES)
        store(entries + at, count_smaller(entries + at, n - at));

    const uint8_t *sizes = grouping->digits, *digit = entries;
    uint32_t radix = (uint32_t)n;
    for (size_t g = grouping->groups; g-- > 0;) {
        uint32_t value = 0;
        for (uint32_t low = radix - sizes[g]; radix > low; radix--)
            value = value * radix + *digit++;
        values[g] = value;
    }
}

/* ---- Unranking ----
 *
 * An entry starts as its digit and passes each earlier digit, nearest first, going up by one if it
 * is at least that digit. That is one long chain of dependent steps, so positions are taken in
 * runs of eight. Within its run an entry passes the digits one by one. Each digit also becomes a
 * threshold: the least value that, on entering the run, would go up at that digit. Entries of
 * later runs are then compared with all eight thresholds at once.
 */
#define RUN 8

#define RECIPROCAL(i) (UINT64_MAX / ((i) + 1) + 1)
#define FOUR(f, i) f(i), f((i) + 1), f((i) + 2), f((i) + 3)
#define SIXTEEN(f, i) FOUR(f, i), FOUR(f, (i) + 4), FOUR(f, (i) + 8), FOUR(f, (i) + 12)
#define SIXTY_FOUR(f, i)                                                                           \
    SIXTEEN(f, i), SIXTEEN(f, (i) + 16), SIXTEEN(f, (i) + 32), SIXTEEN(f, (i) + 48)

/* 2^64 / (i + 1), rounded up: exact for dividing 32 bits by digit i's radix. */
static const uint64_t reciprocals[MAX_N] = {SIXTY_FOUR(RECIPROCAL, 0), SIXTY_FOUR(RECIPROCAL, 64),
                                            SIXTY_FOUR(RECIPROCAL, 128),
                                            SIXTY_FOUR(RECIPROCAL, 192)};

/* Writes digit i to end[-1 - i]. Returns 0 unless a value is out of range. */
static inline uint64_t split_values(uint8_t *end, const uint32_t *values,
                                    const perk_grouping *grouping) {
    __extension__ typedef unsigned __int128 wide;
    const uint8_t *sizes = grouping->digits;
    uint64_t excess = 0;
    *--end = 0;
    for (size_t g = 0, groups = grouping->groups, i = 1; g < groups; g++) {
        uint64_t value = values[g];
        for (size_t high = i + sizes[g]; i < high;) {
            uint64_t quotient = (uint64_t)((wide)value * reciprocals[i++] >> 64);
            *--end = (uint8_t)(value - quotient * i);
            value = quotient;
        }
        excess |= value;
    }
    return excess;
}

/* Four runs. Returns the entries as they leave their own run. */
PERK_AVX2 static __m256i pass_own_run(uint8_t *thresholds, __m256i digits) {
    __m256i entries = flip(digits, BIAS), limits = entries;
    /* Shifts fill with zeros: a digit of 0 before the run, and one of 255 after it. */
    __m256i earlier = digits, later = flip(digits, 0xFF);
#pragma GCC unroll 7
    for (int step = 1; step < RUN; step++) {
        earlier = _mm256_slli_epi64(earlier, 8);
        later = _mm256_srli_epi64(later, 8);
        __m256i stays = _mm256_cmpgt_epi8(flip(earlier, BIAS), entries);
        entries = _mm256_add_epi8(_mm256_add_epi8(entries, _mm256_set1_epi8(1)), stays);
        limits = _mm256_add_epi8(limits, _mm256_cmpgt_epi8(limits, flip(later, 0xFF ^ BIAS)));
    }
    store(thresholds, limits);
    /* Takes back the steps up at the filling. */
    return _mm256_sub_epi8(entries, _mm256_set1_epi64x(0x0001020304050607));
}

/* How far each entry goes up in a run with these thresholds, each in all lanes. */
PERK_AVX2 static inline __m256i rise(const __m256i run[RUN], __m256i entries) {
    __m256i sum = _mm256_set1_epi8(RUN);
#pragma GCC unroll 4
    for (size_t i = 0; i < RUN; i += 2) {
        sum = _mm256_add_epi8(sum, _mm256_add_epi8(_mm256_cmpgt_epi8(run[i], entries),
                                                   _mm256_cmpgt_epi8(run[i + 1], entries)));
    }
    return sum;
}

/* Takes all entries from position `from` on through the run that ends there. */
PERK_AVX2 static inline void pass_run(uint8_t *entries, size_t from, const uint8_t *thresholds) {
    __m256i run[RUN];
#pragma GCC unroll 8
    for (size_t i = 0; i < RUN; i++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): it cannot follow vector stores. */
        run[i] = _mm256_set1_epi8((char)thresholds[from - RUN + i]);
    }

    __m256i chosen = _mm256_cmpgt_epi64(_mm256_setr_epi64x(1, 2, 3, 4),
                                        _mm256_set1_epi64x((long long)(from % LANES / RUN)));
    for (size_t at = from / LANES * LANES; at < MAX_N; at += LANES) {
        __m256i some = load(entries + at);
        store(entries + at, _mm256_add_epi8(some, _mm256_and_si256(rise(run, some), chosen)));
        chosen = _mm256_set1_epi8(-1);
    }
}

PERK_AVX2 int perk_unrank_groups_avx2(uint8_t *perm, const uint32_t *values,
                                      const perk_grouping *grouping) {
    __attribute__((aligned(LANES))) uint8_t entries[MAX_N], thresholds[MAX_N];
    const size_t start = MAX_N - grouping->n, first = start / LANES * LANES;

    /* The permutation lies at the end. No entry goes up at the padding before it. */
    memset(entries + first, 0xFF, LANES);
    if (split_values(entries + MAX_N, values, grouping)) return -1;

    for (size_t at = first; at < MAX_N; at += LANES)
        store(entries + at, pass_own_run(thresholds + at, load(entries + at)));
    for (size_t from = MAX_N - RUN; from > start; from -= RUN) pass_run(entries, from, thresholds);
    for (size_t at = first; at < MAX_N; at += LANES)
        store(entries + at, flip(load(entries + at), BIAS));
    memcpy(perm, entries + start, grouping->n);
    return 0;
}
#endif
