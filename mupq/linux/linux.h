/* What the files that give hal.h on Linux offer each other. The report is board/report.c's. */
#ifndef LINUX_H
#define LINUX_H

#include <stdbool.h>
#include <stdint.h>

/* counter.c: hal_get_time() then counts "instructions", "cycles" or "nanoseconds". */
void linux_start_counter(const char *unit);

/* stack.c: calls `function` on a large stack that can be painted. */
void linux_call_on_own_stack(void (*function)(void));
bool linux_is_below_stack(uintptr_t address);

/* hal.c: ends the run as failed, with the text of errno, unless the system call succeeded. */
void linux_check(bool succeeded, const char *what);

#endif
