/* One permutation between two marks, after two marks with nothing between them. The first pass
 * only fills the flash's caches. */
#include "keccak/keccak.h"
#include "hal.h"

static __attribute__((noinline)) void mark(void) {
    hal_mark();
}

int main(void) {
    static perk_lane lanes[PERK_KECCAK_LANES];
    hal_setup(CLOCK_BENCHMARK);
    for (volatile int pass = 0; pass < 2; pass++) {
        mark();
        mark();
        perk_keccak(lanes, PERK_KECCAK_LANES);
        mark();
    }
    return 0;
}
