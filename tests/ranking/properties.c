/* The codecs against their plain definitions, for every n. It needs no C library beyond memcmp and
 * its kin, so the same checks run under sanitizers on the host and on an emulated chip. */
#include <string.h>

#include "hal.h"
#include "perk_ranking.h"

#define MAX_N 256
#define RANK_BYTES 211 /* of 256! - 1 */
#define GUARD 0xA5
enum { CASES = 6 }; /* permutations of each length */

static uint32_t state = 1;

static uint32_t random_below(size_t limit) {
    state = state * 1664525U + 1013904223U;
    return (state >> 8) % (uint32_t)limit;
}

/* Case 0 is the identity, case 1 its reverse, and the rest are random. */
static void make_permutation(uint8_t *perm, size_t n, size_t number) {
    for (size_t i = 0; i < n; i++) {
        size_t j = number > 1 ? random_below(i + 1) : i;
        perm[i] = perm[j];
        perm[j] = (uint8_t)(number == 1 ? n - 1 - i : i);
    }
}

/* Cases 0 and 1 fill each word; the rest cut groups short at random. Returns how many groups. */
static uint16_t make_groups(uint8_t *digits, size_t n, size_t number) {
    uint16_t groups = 0;
    for (size_t high = 1; high < n; groups++) {
        uint64_t range = 1;
        digits[groups] = 0;
        do {
            range *= ++high;
            digits[groups]++;
        } while (high < n && range * (high + 1) <= UINT32_MAX && (number < 2 || random_below(6)));
    }
    return groups;
}

static uint32_t plain_digit(const uint8_t *perm, size_t n, size_t i) {
    uint32_t smaller = 0;
    for (size_t j = n - i; j < n; j++) smaller += perm[j] < perm[n - 1 - i];
    return smaller;
}

static int untouched(const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (bytes[i] != GUARD) return 0;
    return 1;
}

/* Every buffer ends where its array does, so that a sanitizer sees one byte too many. */
static void check_groups(const uint8_t *perm, size_t n, size_t number) {
    uint8_t digits[MAX_N], space[MAX_N], *decoded = space + MAX_N - n;
    const perk_grouping grouping = {digits, NULL, (uint16_t)n, make_groups(digits, n, number)};
    uint32_t words[MAX_N], *values = words + MAX_N - grouping.groups, ranges[MAX_N];

    perk_rank_groups(values, perm, &grouping);
    for (size_t g = 0, i = 1; g < grouping.groups; g++) {
        uint32_t value = 0;
        ranges[g] = 1;
        for (size_t high = i + digits[g]; i < high; ranges[g] *= (uint32_t)++i)
            value += plain_digit(perm, n, i) * ranges[g];
        if (values[g] != value) hal_fail("a group has the wrong value");
    }
    memset(space, GUARD, sizeof space);
    if (perk_unrank_groups(decoded, values, &grouping) != 0 || memcmp(decoded, perm, n) != 0)
        hal_fail("groups do not give the permutation back");
    if (grouping.groups > 0) {
        size_t g = random_below(grouping.groups);
        values[g] = number % 2 ? ranges[g] : UINT32_MAX;
        if (perk_unrank_groups(decoded, values, &grouping) != -1)
            hal_fail("a bad group is accepted");
    }
    if (!untouched(space, MAX_N - n)) hal_fail("groups are unranked out of bounds");
}

static void check_optimal(const uint8_t *perm, size_t n) {
    uint8_t rank[RANK_BYTES], space[MAX_N], *decoded = space + MAX_N - n;
    perk_rank_optimal(rank, sizeof rank, perm, n);
    memset(space, GUARD, sizeof space);
    if (perk_unrank_optimal(decoded, n, rank, sizeof rank) != 0 || memcmp(decoded, perm, n) != 0)
        hal_fail("the rank does not give the permutation back");
    if (!untouched(space, MAX_N - n)) hal_fail("the rank is unranked out of bounds");
}

int main(void) {
    uint8_t space[MAX_N] = {0}, passed = 0;
    hal_setup(CLOCK_FAST);
    for (size_t number = 0; number < CASES; number++, passed++) {
        for (size_t n = 1; n <= MAX_N; n++) {
            uint8_t *perm = space + MAX_N - n;
            make_permutation(perm, n, number);
            if (!perk_is_permutation(perm, n)) hal_fail("a permutation is refused");
            check_groups(perm, n, number);
            check_optimal(perm, n);
        }
    }
    hal_send_hex(&passed, 1);
    return 0;
}
