/* Raw figures on the clock, the generator and the counter. mupq/selftest.py judges them. */
#include "hal.h"

#ifndef MUPQ_BENCHMARK_CLOCK
#define MUPQ_BENCHMARK_CLOCK CLOCK_BENCHMARK
#endif

enum { TURNS = 1000, LONG_TURNS = 500000, RANDOM_WORDS = 1024, TIMED_BYTES = 192 };

/* Runs `body` ten times in each turn. r1 points at `words`, the first of which points at itself. */
#define LOOP(name, before, body)                                                                   \
    __attribute__((naked, noinline)) static void name(__attribute__((unused)) uint32_t turns,      \
                                                      __attribute__((unused)) void *words) {       \
        __asm__(".syntax unified\n push {r4, r5}\n movs r4, #3\n .balign 16\n" before "\n"         \
                "1: .rept 10\n" body "\n .endr\n subs r0, #1\n bne 1b\n pop {r4, r5}\n bx lr");    \
    }

LOOP(additions, "", ".rept 10\n adds r2, #1\n .endr")
LOOP(wide_unaligned, "nop", "add.w r2, r2, r3")
LOOP(loads, "", "ldr r2, [r1, #4]\n ldr r3, [r1, #8]")
LOOP(dependent_loads, "", "ldr r1, [r1]")
LOOP(load_then_store, "", "ldr r2, [r1, #4]\n str r3, [r1, #8]\n adds r3, #1")
LOOP(store_then_load, "", "str r3, [r1, #8]\n ldr r2, [r1, #4]\n adds r3, #1")
LOOP(store_then_multiple, "", "str r3, [r1, #12]\n ldm r1, {r2, r3}")
LOOP(fresh_address, "", "adds r3, r1, #4\n ldr r2, [r3]")
LOOP(fresh_index, "", "adds r3, r4, #5\n str r2, [r1, r3]")
LOOP(unaligned_loads, "", "ldr r2, [r1, #5]\n adds r3, #1")
LOOP(multiple_loads, "", "ldm r1, {r2, r3, r5}")
LOOP(if_then, "", "subs r2, r3, r4\n it lo\n addlo r3, r2")
LOOP(divisions, "", "udiv r2, r1, r4")
LOOP(branches, "", "b 2f\n nop\n 2:")

/* At 168 MHz these two overflow the flash's caches, of 64 lines of code and 8 of constants. */
LOOP(long_code, "", ".rept 50\n add.w r2, r2, r3\n .endr")
LOOP(constants, "adr.w r3, 1f\n .set .Lat, 0\n .balign 16",
     "ldr.w r2, [r3, #.Lat]\n .set .Lat, .Lat + 16")

static const struct {
    const char *label;
    void (*run)(uint32_t turns, void *words);
} loops[] = {
    {"loop of 100 additions:", additions},
    {"loop of 10 unaligned 32-bit instructions:", wide_unaligned},
    {"loop of 20 loads:", loads},
    {"loop of 10 dependent loads:", dependent_loads},
    {"loop of 10 times load, store, add:", load_then_store},
    {"loop of 10 times store, load, add:", store_then_load},
    {"loop of 10 times store, load of 2 registers:", store_then_multiple},
    {"loop of 10 loads from a fresh address:", fresh_address},
    {"loop of 10 stores to a fresh index:", fresh_index},
    {"loop of 10 times unaligned load, add:", unaligned_loads},
    {"loop of 10 loads of 3 registers:", multiple_loads},
    {"loop of 10 times subtract, it, add:", if_then},
    {"loop of 10 divisions:", divisions},
    {"loop of 10 branches:", branches},
    {"loop of 500 additions in 2 kB:", long_code},
    {"loop of 10 constants from 10 lines of flash:", constants},
};

static uint64_t time_loop(void (*run)(uint32_t, void *), uint32_t turns) {
    static void *words[4] = {words};
    uint64_t start = hal_get_time();
    run(turns, words);
    return hal_get_time() - start;
}

static void test_counter(void) {
    /* The difference of two runs leaves out the cost of the call and of the counter. */
    for (size_t i = 0; i < sizeof loops / sizeof *loops; i++) {
        (void)time_loop(loops[i].run, 1); /* fills the flash cache */
        uint64_t once = time_loop(loops[i].run, TURNS);
        hal_send_value(loops[i].label, time_loop(loops[i].run, 2 * TURNS) - once);
    }
    hal_send_value("turns:", TURNS);
    hal_send_value("long turns:", LONG_TURNS);
    hal_send_value("long cycles:", time_loop(additions, LONG_TURNS));

    /* Read without pause across two wraps. The emulator's counter has none. */
    uint64_t last = hal_get_time(), end = last + (hal_is_emulated() ? 1u << 12 : 1u << 25),
             step = 0;
    for (uint32_t reads = 0; last < end && reads < 1u << 22; reads++) {
        uint64_t now = hal_get_time();
        if (now - last > step) step = now - last;
        last = now;
    }
    hal_send_value("largest step:", step);
}

/* The host could not read us at another baud rate, so the serial port is a known clock. */
static void test_clock(void) {
    static const uint8_t zeros[TIMED_BYTES];
    hal_send_value("hz:", hal_clock_hz());
    uint64_t start = hal_get_time();
    hal_send_hex(zeros, sizeof zeros);
    hal_send_value("serial cycles:", hal_get_time() - start);
    hal_send_value("serial characters:", 2 * TIMED_BYTES + 1);
}

static void test_random(void) {
    uint32_t ones = 0, word = 0;
    for (unsigned i = 0; i < RANDOM_WORDS; i++) {
        hal_random((uint8_t *)&word, sizeof word);
        ones += (uint32_t)__builtin_popcount(word);
    }
    hal_send_value("random bits:", 32 * (uint64_t)RANDOM_WORDS);
    hal_send_value("random ones:", ones);
    hal_send_value("random word:", word);
}

int main(void) {
    hal_setup(MUPQ_BENCHMARK_CLOCK);
    test_clock();
    test_random();
    test_counter();
    return 0;
}
