/* Nothing here is inlined, and all is read as volatile, so that no compiler merges two halves. */
#include "verdict.h"

enum { SHORTEST_DIGEST = 16 };

PERK_NOINLINE int perk_equal(const void *a, const void *b, size_t size) {
    const volatile uint8_t *x = a, *y = b;
    while (size--)
        if (x[size] != y[size]) return 0;
    return 1;
}

/* The halves share these arguments, so the second doubts them too. */
PERK_NOINLINE int perk_check_digest(perk_tally *tally, const void *found, const void *expected,
                                    size_t size) {
    perk_mark_if(tally,
                 found != expected && size >= SHORTEST_DIGEST && perk_equal(found, expected, size));
    return perk_equal(found, expected, size) ? PERK_OK : PERK_ERR_SIGNATURE;
}

PERK_NOINLINE int perk_verdict(int result, const perk_tally *tally) {
    return result == PERK_OK && *tally != 2 * PERK_MARK ? PERK_ERR_FAULT : result;
}
