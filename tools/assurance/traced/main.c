/* Calls subject() once, and then writes down all that it left behind: see ../replay.py.
 * With a file "recorded" it replays that, and otherwise it makes the file "public". */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "marks.h"
#include "subject.h"

enum { STACK_BYTES = 1 << 17, SIGNAL_STACK_BYTES = 1 << 16, TAPE_BYTES = 1 << 24, PAINT = 0xA5 };

static subject_memory memory;
static uint8_t tape[TAPE_BYTES], signal_stack[SIGNAL_STACK_BYTES];
static size_t tape_used;
static int replaying;
static volatile int result;
static volatile uint8_t *stack;

/* Byte by byte, as memcpy would carry secrets around in vector registers. */
void traced_mark(const void *bytes, size_t size) {
    volatile uint8_t *value = (volatile uint8_t *)bytes;
    if (size > sizeof tape - tape_used) _exit(3);
    for (size_t i = 0; i < size; i++, tape_used++) {
        if (replaying)
            value[i] = tape[tape_used];
        else
            tape[tape_used] = value[i];
    }
}

static int load(const char *name, void *bytes, size_t size) {
    const int file = open(name, O_RDONLY);
    return file >= 0 && read(file, bytes, size) >= 0;
}

static void save(const char *name, const volatile void *bytes, size_t size) {
    const int file = open(name, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    if (write(file, (const void *)bytes, size) != (ssize_t)size) _exit(4);
}

/* On any processor, a signal puts every register on the handler's stack. */
static void on_trap(int number) {
    (void)number;
    save("registers", signal_stack, sizeof signal_stack);
    save("stack", stack, STACK_BYTES);
    save("workspace", memory.workspace, sizeof memory.workspace);
    save("output", memory.output, sizeof memory.output);
    save("secret_output", memory.secret_output, sizeof memory.secret_output);
    save("result", &result, sizeof result);
    save("public", tape, tape_used);
    _exit(0);
}

static __attribute__((noinline)) void paint_stack(void) {
    volatile uint8_t below[STACK_BYTES];
    for (size_t i = 0; i < STACK_BYTES; i++) below[i] = PAINT;
    volatile uintptr_t address = (uintptr_t)below;
    stack = (volatile uint8_t *)address; /* NOLINT(performance-no-int-to-ptr) */
}

int main(int argc, char **argv) {
    const stack_t other = {.ss_sp = signal_stack, .ss_size = sizeof signal_stack};
    const struct sigaction action = {.sa_handler = on_trap, .sa_flags = SA_ONSTACK};
    if (argc < 1 || !load("input", memory.input, sizeof memory.input) ||
        sigaltstack(&other, NULL) || sigaction(SIGTRAP, &action, NULL) ||
        sigaction(SIGILL, &action, NULL))
        return 2;
    replaying = load("recorded", tape, sizeof tape);
    result = 1; /* which stays if the subject itself traps */
    paint_stack();
    result = subject(&memory, argv + 1);
    __builtin_trap();
}
