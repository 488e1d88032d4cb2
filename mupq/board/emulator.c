/* Stand-ins for what QEMU does not model. None of this runs on a chip. */
#include "board.h"
#include "hal.h"

enum { SYS_OPEN = 0x01, SYS_READ = 0x06, SYS_SEEK = 0x0A, SYS_FLEN = 0x0C, SYS_EXIT = 0x18 };
enum { READ_BINARY = 1, EXIT_PASSED = 0x20026, EXIT_FAILED = 0x20023 };

/* If QEMU runs without semihosting, the fault handler makes this return -1. */
static intptr_t semihost(uintptr_t call, uintptr_t argument) {
    register uintptr_t r0 __asm__("r0") = call;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
    return (intptr_t)r0;
}

/* A mark makes the cycle model append the time to a file, and we read it back from there. */
uint64_t board_emulator_cycles(void) {
    static const char name[] = "marks";
    static intptr_t handle;
    uint64_t cycles = 0;
    if (!handle)
        handle = semihost(SYS_OPEN,
                          (uintptr_t)(uintptr_t[]){(uintptr_t)name, READ_BINARY, sizeof name - 1});
    if (handle < 0) return 0;
    hal_mark();
    uintptr_t request[3] = {(uintptr_t)handle};
    request[1] = (uintptr_t)semihost(SYS_FLEN, (uintptr_t)request) - sizeof cycles;
    semihost(SYS_SEEK, (uintptr_t)request);
    request[1] = (uintptr_t)&cycles;
    request[2] = sizeof cycles;
    semihost(SYS_READ, (uintptr_t)request);
    return cycles;
}

void board_emulator_exit(bool passed) {
    semihost(SYS_EXIT, passed ? EXIT_PASSED : EXIT_FAILED);
}
