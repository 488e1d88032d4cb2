/* The cases come from the host by semihosting. */
#include "judge.h"

enum { SYS_OPEN = 0x01, SYS_READ = 0x06, READ_BINARY = 1 };

static uint32_t pool[480 * 1024]; /* most of the RAM that support.py gives */
static size_t used;

static uintptr_t semihost(uintptr_t call, const uintptr_t arguments[3]) {
    register uintptr_t r0 __asm__("r0") = call;
    register const uintptr_t *r1 __asm__("r1") = arguments;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
    return r0;
}

int judge_receive(void *out, size_t size) {
    static const char name[] = "cases";
    static uintptr_t file;
    if (!file)
        file = semihost(SYS_OPEN, (uintptr_t[]){(uintptr_t)name, READ_BINARY, sizeof name - 1});
    return semihost(SYS_READ, (uintptr_t[]){file, (uintptr_t)out, size}) == 0;
}

/* At an odd address, where the Cortex-M0 faults on any access wider than a byte. */
uint8_t *judge_take(size_t size) {
    uint8_t *block = (uint8_t *)(pool + used) + 1;
    used += size / sizeof *pool + 1;
    if (used > sizeof pool / sizeof *pool) __builtin_trap();
    return block;
}

void judge_release(void) {
    used = 0;
}
