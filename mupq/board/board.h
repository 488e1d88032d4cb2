/* What the board support's files offer each other. Programs use hal.h. */
#ifndef BOARD_H
#define BOARD_H

#include "port.h"

/* rng.c: one word that passed the health tests, or false. */
bool board_rng_word(uint32_t *word);

/* counter.c */
uint64_t board_cycles(void);
void board_on_systick(void);

/* emulator.c */
#define BOARD_SEMIHOSTING_CALL 0xBEAB /* bkpt 0xab */
uint64_t board_emulator_cycles(void);
void board_emulator_exit(bool passed);

/* report.c */
void board_report_open(void);
void board_report_text(const char *text);
void board_report_word(uint32_t word);
void board_report_close(void);

/* hal.c */
void board_begin_failure(const char *kind);
__attribute__((noreturn)) void board_finish(bool passed);

/* fault.c */
void board_guard_memory(void);
void board_on_fault(void);

/* startup.c */
void board_on_reset(void);

/* sections.ld */
extern uint32_t board_stack_floor[], board_stack_top[], board_handler_stack_top[];
extern uint32_t board_data[], board_data_end[], board_data_image[], board_bss[], board_bss_end[];

#endif
