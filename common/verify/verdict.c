/* Nothing here is inlined, and all is read as volatile, so that no compiler merges two halves. */
#include "verdict.h"

enum { SHORTEST_DIGEST = 16 };

PERK_NOINLINE int perk_equal(const void *a, const void *b, size_t size) {
    const volatile uint8_t *x = a, *y = b;
    while (size--)
        if (x[size] != y[size]) return 0;
    return 1;
}

/* The halves share these arguments, so the tally's half doubts them too. They are in the order of
 * perk_equal()'s, as a move between registers would be one more shared instruction. */
PERK_NOINLINE int perk_check_digest(const void *found, const void *expected, size_t size,
                                    perk_tally *tally) {
    perk_mark_if(tally,
                 found != expected && size >= SHORTEST_DIGEST && perk_equal(found, expected, size));
    return perk_equal(found, expected, size) ? PERK_OK : PERK_ERR_SIGNATURE;
}

/* Inverted, as an empty tally that stayed in the result's register would read as PERK_OK. */
static PERK_NOINLINE uint32_t read_tally(const perk_tally *tally) {
    return ~*tally;
}

/* If the return from here is skipped, the code that follows in flash returns in its place, and may
 * give 0. Thanks to the call, it returns to the test below and not to our caller. */
PERK_NOINLINE int perk_verdict(int result, const perk_tally *tally) {
    return read_tally(tally) != ~(2 * PERK_MARK) && result == PERK_OK ? PERK_ERR_FAULT : result;
}
