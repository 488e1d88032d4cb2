/* Gives the program a stack whose bounds are known, and measures it by painting it. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include <sys/mman.h>
#include <ucontext.h>

#include "hal.h"
#include "linux.h"

#define PAINT 0xA5C3E187u

/* The guard is too wide for any frame to skip. */
enum { STACK_BYTES = 16 << 20, GUARD_BYTES = 256 << 20 };
/* Left unpainted, for the return address that some processors push. */
enum { CALL_WORDS = 4 };

static uint32_t *stack_floor, *callers_frame;

void linux_call_on_own_stack(void (*function)(void)) {
    static ucontext_t outer, inner;
    uint32_t *guard =
        mmap(NULL, GUARD_BYTES + STACK_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    linux_check(guard != MAP_FAILED, "mmap"); /* NOLINT(performance-no-int-to-ptr) */
    stack_floor = guard + GUARD_BYTES / sizeof *guard;
    linux_check(mprotect(stack_floor, STACK_BYTES, PROT_READ | PROT_WRITE) == 0, "mprotect");
    linux_check(getcontext(&inner) == 0, "getcontext");
    inner.uc_stack = (stack_t){.ss_sp = stack_floor, .ss_size = STACK_BYTES};
    inner.uc_link = &outer;
    makecontext(&inner, function, 0);
    linux_check(swapcontext(&outer, &inner) == 0, "swapcontext");
}

bool linux_is_below_stack(uintptr_t address) {
    return (uintptr_t)stack_floor - 1 - address < GUARD_BYTES;
}

/* Compiled with -O2, neither of these has a frame. */
__attribute__((noinline)) void hal_spraystack(void) {
    callers_frame = __builtin_dwarf_cfa();
    for (volatile uint32_t *word = stack_floor; word < callers_frame - CALL_WORDS; word++)
        *word = PAINT;
}

size_t hal_checkstack(void) {
    volatile uint32_t *word = stack_floor;
    while (word < callers_frame - CALL_WORDS && *word == PAINT) word++;
    return (uintptr_t)callers_frame - (uintptr_t)word;
}

size_t hal_get_stack_size(void) {
    return STACK_BYTES;
}
