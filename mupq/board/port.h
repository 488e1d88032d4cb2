/* The chip's peripherals. port.c drives them by their registers; libopencm3/port.c is its twin. */
#ifndef PORT_H
#define PORT_H

#include <stdbool.h>
#include <stdint.h>

#define PORT_BAUD 38400u
#define PORT_RESET_HZ 16000000u /* the internal oscillator */
#define PORT_POLLS 400000u      /* over 100 ms at PORT_RESET_HZ; a crystal starts in about 2 */

/* The PLL takes 1 MHz from the 8 MHz crystal. The core gets n / p MHz and the RNG n / q = 48. */
struct clock_plan {
    uint32_t hz, n, p, q;
    uint32_t apb1_shift, apb2_shift; /* each bus runs at hz >> shift */
    uint32_t wait_states;
};

/* On failure the chip is still on its internal oscillator. */
enum clock_result { CLOCK_RUNNING, CLOCK_NO_CRYSTAL, CLOCK_NO_LOCK };
enum clock_result port_clock_start(const struct clock_plan *plan);

/* USART2, sending on PA2. */
void port_serial_start(uint32_t apb1_hz);
void port_serial_put(uint8_t byte);

/* Starts the generator afresh, with its error flags cleared. Polling does not wait. */
enum rng_result { RNG_WORD, RNG_BUSY, RNG_ERROR };
void port_rng_restart(void);
enum rng_result port_rng_poll(uint32_t *word);

/* A peripheral ignores accesses just after its clock is enabled (erratum ES0182, 2.1.13). */
static inline void port_await_clock(void) {
    __asm__ volatile("dsb" ::: "memory");
}

#endif
