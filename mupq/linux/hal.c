/* Begins and ends a run as a Linux process. Its argument, if any, is the counter's unit. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): libc's and ld's names */
#define _GNU_SOURCE
int __real_main(void);
int __wrap_main(int argc, char **argv);
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "hal.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "../board/board.h"
#include "../board/test_words.h"
#include "linux.h"
#include "randombytes.h"

#ifndef EMULATED
#define EMULATED 0
#endif

void port_serial_put(uint8_t byte) {
    (void)putchar(byte);
}

void board_begin_failure(const char *kind) {
    board_report_text("\nERROR ");
    board_report_text(kind);
}

void board_finish(bool passed) {
    board_report_close();
    _exit(!passed);
}

void linux_check(bool succeeded, const char *what) {
    if (succeeded) return;
    char cause[128];
    (void)snprintf(cause, sizeof cause, "%s: %s", what, strerror(errno));
    hal_fail(cause);
}

static uintptr_t program_counter(const ucontext_t *context) {
#ifdef __aarch64__
    return context->uc_mcontext.pc;
#elif defined(__x86_64__) /* where the native path is tested */
    return (uintptr_t)context->uc_mcontext.gregs[REG_RIP];
#else
    return 0;
#endif
}

/* mupq/faults.py puts these lines into words. */
static void on_signal(int number, siginfo_t *info, void *context) {
    if (number == SIGSEGV && linux_is_below_stack((uintptr_t)info->si_addr)) {
        board_begin_failure("stack-overflow");
        board_report_word((uint32_t)hal_get_stack_size());
    } else {
        board_begin_failure("signal");
        board_report_word((uint32_t)number);
        board_report_word((uint32_t)program_counter(context)); /* our own code lies below 4 GiB */
    }
    hal_send_str("");
    board_finish(false);
}

static void catch_faults(void) {
    static const int faults[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT};
    static uint64_t handler_stack[16 * 1024];
    const stack_t stack = {.ss_sp = handler_stack, .ss_size = sizeof handler_stack};
    const struct sigaction action = {.sa_sigaction = on_signal,
                                     .sa_flags = SA_SIGINFO | SA_ONSTACK};
    linux_check(sigaltstack(&stack, NULL) == 0, "sigaltstack");
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        linux_check(sigaction(faults[i], &action, NULL) == 0, "sigaction");
}

static void run(void) {
    if (__real_main() != 0) hal_fail("main() returned a failure");
}

int __wrap_main(int argc, char **argv) {
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    board_report_open();
    if (EMULATED) hal_send_str("emulator: figures must repeat here, so all keys are test keys");
    catch_faults();
    if (argc > 1) linux_start_counter(argv[1]);
    linux_call_on_own_stack(run);
    board_finish(true);
}

void hal_setup(enum clock_mode mode) {
    (void)mode;
}

bool hal_is_emulated(void) {
    return EMULATED;
}

uint32_t hal_clock_hz(void) {
    return 0; /* the system changes it as it likes */
}

void hal_random(uint8_t *out, size_t size) {
    while (size) {
        uint32_t word = 0;
        if (EMULATED)
            word = next_test_word();
        else
            linux_check(getrandom(&word, sizeof word, 0) == sizeof word, "getrandom");
        for (unsigned i = 0; i < sizeof word && size; i++, size--)
            *out++ = (uint8_t)(word >> 8 * i);
    }
}

__attribute__((weak, used)) int randombytes(uint8_t *out, size_t size) {
    hal_random(out, size);
    return 0;
}
