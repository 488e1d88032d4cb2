/* What a program may ask of the board. The first group has pqm4's names and meanings.
 *
 * main() calls hal_setup() first. The report ends when main() returns; any result but 0 fails. */
#ifndef HAL_H
#define HAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The board's fastest clock; its fastest with no wait states. */
enum clock_mode { CLOCK_FAST, CLOCK_BENCHMARK };

/* Starts the clocks and the serial port, and opens the report. */
void hal_setup(enum clock_mode mode);

/* Sends a line, which must be printable ASCII without '#' or '+'. */
void hal_send_str(const char *line);

/* Cycles since some moment. Under QEMU these are the model's, or 0 if that is not loaded. */
uint64_t hal_get_time(void);

/* Paints the free stack; then tells how far below the caller's frame it has been used. */
void hal_spraystack(void);
size_t hal_checkstack(void);
size_t hal_get_stack_size(void);

/* Sends the label and the decimal value, a line each. */
void hal_send_value(const char *label, uint64_t value);

/* Sends one line of lower-case hex. */
void hal_send_hex(const uint8_t *bytes, size_t size);

/* Bytes from the chip's generator; a broken one ends the run. Under QEMU they are a fixed stream,
 * and the report says so. randombytes() calls this unless the program defines its own. */
void hal_random(uint8_t *out, size_t size);

bool hal_is_emulated(void);
uint32_t hal_clock_hz(void);

/* Ends the run as failed. */
__attribute__((noreturn)) void hal_fail(const char *cause);

/* Has the cycle model note the time for the host, at the cost of one cycle. */
static inline void hal_mark(void) {
#ifdef __thumb__
    __asm__ volatile("dbg #0" ::: "memory");
#endif
}

#endif
