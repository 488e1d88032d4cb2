/* What each board's folder provides. The rest of the board support is the same on all. */
#ifndef PORT_H
#define PORT_H

#include <stdbool.h>
#include <stdint.h>

#include "hal.h"

#define PORT_BAUD 38400u
enum { PORT_GUARDS = 4 };

extern const struct port_facts {
    uint32_t reset_hz; /* the core's clock after a reset, and after a failure to start another */
    uint32_t hz[2];    /* by enum clock_mode */
    /* For the MPU. A guard of size 0 is unused. */
    struct port_guard {
        uint32_t base, log2_size;
        enum { GUARD_NO_ACCESS, GUARD_READ_ONLY } access;
    } guards[PORT_GUARDS];
} port_facts;

/* If so, only the serial port is used: emulator.c stands in for counter and generator. */
bool port_is_emulated(void);

/* Returns NULL, or the cause and remedy of a failure. */
const char *port_clock_start(enum clock_mode mode);

/* Sends at PORT_BAUD, 8N1. */
void port_serial_start(uint32_t core_hz);
void port_serial_put(uint8_t byte);

/* Starts the generator afresh, with its error flags cleared. Polling does not wait. */
enum rng_result { RNG_WORD, RNG_BUSY, RNG_ERROR };
void port_rng_restart(void);
enum rng_result port_rng_poll(uint32_t *word);

#endif
