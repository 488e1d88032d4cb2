#include "../perk_ranking.h"

#include <string.h>

#include "rank_avx2.h"
#include "rank_digits.h"

/* Three radices multiply to less than 2^24, so a byte times their product fits 32 bits. */
#define DIGITS_PER_PASS 3

int perk_is_permutation(const uint8_t *perm, size_t n) {
    uint32_t seen[8] = {0};
    for (size_t i = 0; i < n; i++) {
        uint32_t entry = perm[i], bit = UINT32_C(1) << entry % 32;
        if (entry >= n || seen[entry / 32] & bit) return 0;
        seen[entry / 32] |= bit;
    }
    return 1;
}

uint32_t perk_pair_join(const uint8_t pair[2], uint32_t radix) {
    return pair[0] + radix * pair[1];
}

int perk_pair_split(uint8_t pair[2], uint32_t value, uint32_t radix, size_t n) {
    uint32_t first = value % radix, second = value / radix;
    pair[0] = (uint8_t)first;
    pair[1] = (uint8_t)second;
    return first < n && second < n ? 0 : -1;
}

/* high! / low!, the number of values that digits `low` to `high` - 1 can take. */
static uint32_t range_of(size_t low, size_t high) {
    uint32_t range = 1;
    while (low < high) range *= (uint32_t)++low;
    return range;
}

void perk_rank_optimal(uint8_t *rank, size_t size, const uint8_t *perm, size_t n) {
    size_t used = 0;
    memset(rank, 0, size);
    for (size_t high = n, low; high > 0; high = low) {
        low = high > DIGITS_PER_PASS ? high - DIGITS_PER_PASS : 0;
        uint32_t range = range_of(low, high), carry = perk_digits_join(perm + n, low, high);
        size_t i = 0;
        for (; i < used || (carry && i < size); i++) {
            carry += rank[i] * range;
            rank[i] = (uint8_t)carry;
            carry >>= 8;
        }
        used = i;
    }
}

int perk_unrank_optimal(uint8_t *perm, size_t n, uint8_t *rank, size_t size) {
    for (size_t low = 0, high;; low = high) {
        while (size > 0 && rank[size - 1] == 0) size--;
        if (low == n) return size == 0 ? 0 : -1;
        high = n - low > DIGITS_PER_PASS ? low + DIGITS_PER_PASS : n;
        uint32_t range = range_of(low, high), rest = 0;
        for (size_t i = size; i-- > 0;) {
            rest = rest << 8 | rank[i];
            rank[i] = (uint8_t)(rest / range);
            rest %= range;
        }
        perk_digits_split(perm + n, low, high, rest);
    }
}

void perk_rank_groups(uint32_t *values, const uint8_t *perm, const perk_grouping *grouping) {
#if PERK_X86_64
    if (PERK_HAS_AVX2) {
        perk_rank_groups_avx2(values, perm, grouping);
        return;
    }
#endif
    size_t low = 1;
    for (size_t g = 0; g < grouping->groups; low += grouping->digits[g++])
        values[g] = perk_digits_join(perm + grouping->n, low, low + grouping->digits[g]);
}

int perk_unrank_groups(uint8_t *perm, const uint32_t *values, const perk_grouping *grouping) {
#if PERK_X86_64
    if (PERK_HAS_AVX2) return perk_unrank_groups_avx2(perm, values, grouping);
#endif
    uint8_t *end = perm + grouping->n;
    size_t low = 1;
    end[-1] = 0;
    for (size_t g = 0; g < grouping->groups; low += grouping->digits[g++])
        if (perk_digits_split(end, low, low + grouping->digits[g], values[g])) return -1;
    return 0;
}
