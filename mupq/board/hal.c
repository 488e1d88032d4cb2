/* Begins and ends a run, and chooses between the chip's devices and the emulator's stand-ins. */
#include "hal.h"

#include "board.h"
#include "randombytes.h"
#include "test_words.h"

static bool emulated, reporting;
static uint32_t clock_hz;

/* A flasher may reset the chip twice. Half a second of quiet keeps that out of the report. */
static void let_flasher_finish(void) {
    for (uint32_t turns = clock_hz / 6; turns; turns--) __asm__ volatile("");
}

static void open_report(uint32_t core_hz) {
    clock_hz = core_hz;
    port_serial_start(core_hz);
    if (!emulated) let_flasher_finish();
    board_report_open();
    reporting = true;
    if (emulated) hal_send_str("emulator: no random generator here, so all keys are test keys");
}

void hal_setup(enum clock_mode mode) {
    emulated = port_is_emulated();
    const char *failure = emulated ? NULL : port_clock_start(mode);
    if (failure) hal_fail(failure);
    open_report(port_facts.hz[mode]);
}

void board_begin_failure(const char *kind) {
    if (!reporting) {
        emulated = port_is_emulated();
        open_report(port_facts.reset_hz);
    }
    board_report_text("\nERROR ");
    board_report_text(kind);
}

void board_finish(bool passed) {
    board_report_close();
    if (emulated) board_emulator_exit(passed);
    for (;;) {
    } /* not asleep, or a probe could not connect */
}

bool hal_is_emulated(void) {
    return emulated;
}

uint32_t hal_clock_hz(void) {
    return reporting ? clock_hz : port_facts.reset_hz;
}

uint64_t hal_get_time(void) {
    return emulated ? board_emulator_cycles() : board_cycles();
}

void hal_random(uint8_t *out, size_t size) {
    while (size) {
        uint32_t word = 0;
        if (emulated)
            word = next_test_word();
        else if (!board_rng_word(&word))
            hal_fail("the random generator fails its health tests; check the board's supply");
        for (unsigned i = 0; i < sizeof word && size; i++, size--)
            *out++ = (uint8_t)(word >> 8 * i);
    }
}

__attribute__((weak, used)) int randombytes(uint8_t *out, size_t size) {
    hal_random(out, size);
    return 0;
}
