/* The least board support that the examples need: an STM32F2 or F4 on its 16 MHz reset clock.
 * The same images run on QEMU's netduino2 and netduinoplus2. */
#ifndef BOARD_H
#define BOARD_H

#include <stddef.h>
#include <stdint.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))

/* Sets bits in an enable register of the RCC. A peripheral misses an access that comes right after
 * its clock starts, so read back and wait (erratum ES0182, 2.1.13). */
static inline void board_enable_clock(volatile uint32_t *enable_register, uint32_t bits) {
    *enable_register |= bits;
    (void)*enable_register;
    __asm__ volatile("dsb" ::: "memory");
}

/* startup.c: prepares memory, calls board_init() and main(), then resets the chip. */
int main(void);
void board_start(void);
size_t board_stack_used(void); /* the most bytes since start-up */

/* stm32.c: USART2 at 115200 baud, 8N1, sending on PA2 and receiving on PA3; the watchdog. */
void board_init(void);
void board_put(uint8_t byte);
int board_get(void);             /* the byte that has arrived, or -1 */
void board_start_watchdog(void); /* it resets the chip after half a second unfed, and cannot stop */
void board_feed_watchdog(void);

/* print.c */
void board_print(const char *text);
void board_print_number(uint32_t number);

#endif
