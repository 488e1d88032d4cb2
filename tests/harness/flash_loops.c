/* Loops that try the limits of the flash's caches, each run 1,000 times between two marks. */
#include "hal.h"

/* The body starts a line of flash, and r1 points at it. */
#define LOOP(name, place, body)                                                                    \
    __attribute__((naked, noinline, section(place))) static void name(void) {                      \
        __asm__(".syntax unified\n movw r0, #1000\n adr.w r1, 1f\n .set .Lat, 0\n .balign 16\n"    \
                "1: " body "\n subs r0, #1\n bne 1b\n bx lr");                                     \
    }
#define WIDE(lines) ".rept 4 * " #lines "\n add.w r2, r2, r3\n .endr"
#define NARROW(lines) ".rept 8 * " #lines "\n adds r2, #1\n .endr"
#define CONSTANTS(lines) ".rept " #lines "\n ldr.w r2, [r1, #.Lat]\n .set .Lat, .Lat + 16\n .endr"

LOOP(fitting, ".text", WIDE(63))
LOOP(overflowing, ".text", WIDE(64))
LOOP(prefetched, ".text", NARROW(100))
LOOP(in_ram, ".data.loop", WIDE(100))
LOOP(few_constants, ".text", CONSTANTS(8))
LOOP(many_constants, ".text", CONSTANTS(9))

int main(void) {
    static void (*const loops[])(void) = {fitting, overflowing,   prefetched,
                                          in_ram,  few_constants, many_constants};
    hal_setup(CLOCK_FAST);
    for (size_t i = 0; i < sizeof loops / sizeof *loops; i++) {
        (void)hal_get_time();
        loops[i]();
        (void)hal_get_time();
    }
    return 0;
}
