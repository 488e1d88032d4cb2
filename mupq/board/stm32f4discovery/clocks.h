/* The clock settings, for port.c and its twin in libopencm3/. */
#ifndef CLOCKS_H
#define CLOCKS_H

#include "port.h"

#define NO_CRYSTAL "the 8 MHz crystal does not start; check the board"
#define NO_LOCK "the PLL does not start; check the board's supply"

enum { CRYSTAL_MHZ = 8 };

/* The PLL takes 1 MHz from the crystal. The core gets n / p MHz and the RNG n / q = 48. */
static const struct clock_plan {
    uint32_t n, p, q;
    uint32_t apb1_shift, apb2_shift; /* each bus runs at the core's clock >> shift */
    uint32_t wait_states;
} clock_plans[] = {
    [CLOCK_FAST] = {336, 2, 7, .apb1_shift = 2, .apb2_shift = 1, .wait_states = 5},
    [CLOCK_BENCHMARK] = {192, 8, 4, .apb1_shift = 1, .apb2_shift = 0, .wait_states = 0},
};

static inline uint32_t apb1_hz(uint32_t core_hz) {
    for (unsigned mode = CLOCK_FAST; mode <= CLOCK_BENCHMARK; mode++)
        if (core_hz == port_facts.hz[mode]) return core_hz >> clock_plans[mode].apb1_shift;
    return core_hz;
}

#endif
