#include "posix.h"

#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>

#include "passphrase.h"
#include "printable.h"
#include "process.h"
#include "text.h"

#define PASSPHRASE_BYTES 1023 /* OpenSSL reads no more */

input passphrase_open(const arguments *given) {
    const char *digits = given->passphrase_fd;
    if (!digits) return (input){0};
    const long number = strtol(digits, NULL, 10);
    if (digits[strspn(digits, "0123456789")] || number > INT_MAX)
        usage_error(given, "--passphrase-fd needs the number of a file descriptor");
    return input_open_descriptor((int)number);
}

/* Byte by byte, so that no buffer keeps a copy. The bytes are null if nothing at all came. */
static raw_file read_line(const char *name, int fd) {
    raw_file line = {name, allocate(PASSPHRASE_BYTES + 1), 0};
    for (; line.size <= PASSPHRASE_BYTES; line.size++) {
        const ssize_t count = read(fd, line.bytes + line.size, 1);
        if (count < 0) fail(name, "cannot read: %s", strerror(errno));
        if (count == 0 && line.size == 0) line.bytes = NULL;
        if (count == 0 || line.bytes[line.size] == '\n') break;
    }
    return line;
}

/* ---- The terminal. libcrypto's prompt would leave the passphrase in a buffer of stdio. ---- */

static int terminal = -1;
static struct termios settings;

static void restore_terminal(void) {
    if (terminal >= 0) (void)tcsetattr(terminal, TCSAFLUSH, &settings);
    terminal = -1;
}

static void on_signal(int number) {
    restore_terminal();
    (void)raise(number);
}

static raw_file ask(const char *key_name) {
    /* A job in the background, such as a build's, would be stopped for ever at the question. */
    const int fd = open("/dev/tty", O_RDWR | O_NOCTTY);
    if (fd < 0 || tcgetpgrp(fd) != getpgrp() || tcgetattr(fd, &settings) != 0)
        fail(key_name, "is encrypted, and there is no terminal to ask at; give --passphrase-fd");
    if (atexit(restore_terminal) != 0) fail("start", "out of memory");
    terminal = fd;

    /* No output is open yet, so these need not remove any. A shell would turn the echo on again
     * after SIGTSTP, so that is ignored. */
    static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    enum { SIGNALS = sizeof signals / sizeof *signals };
    struct sigaction old[SIGNALS];
    for (size_t i = 0; i < SIGNALS; i++) {
        const struct sigaction action = {.sa_handler = signals[i] == SIGTSTP ? SIG_IGN : on_signal,
                                         .sa_flags = (int)SA_RESETHAND};
        sigaction(signals[i], NULL, &old[i]);
        if (old[i].sa_handler != SIG_IGN) sigaction(signals[i], &action, NULL);
    }
    struct termios quiet = settings;
    quiet.c_lflag = (quiet.c_lflag & ~(tcflag_t)ECHO) | ECHONL | ICANON;
    if (tcsetattr(fd, TCSAFLUSH, &quiet) != 0 ||
        dprintf(fd, "Passphrase for %s: ", printable(key_name)) < 0)
        fail("the terminal", "cannot ask for the passphrase: %s", strerror(errno));
    const raw_file line = read_line("the terminal", fd);
    restore_terminal();
    for (size_t i = 0; i < SIGNALS; i++) sigaction(signals[i], &old[i], NULL);
    close(fd);
    return line;
}

raw_file passphrase_read(const input *source, const char *key_name) {
    const raw_file line =
        source->file ? read_line(source->name, fileno(source->file)) : ask(key_name);
    if (!line.bytes) fail(line.name, "gave no passphrase");
    if (line.size > PASSPHRASE_BYTES)
        fail(line.name, "a passphrase has at most %d bytes", PASSPHRASE_BYTES);
    if (has_start(&line, "\xFF\xFE") || has_start(&line, "\xFE\xFF"))
        fail(line.name, "is in UTF-16; save the passphrase as UTF-8");
    return line;
}

raw_file passphrase_tidied(raw_file line) {
    static const char mark[] = "\xEF\xBB\xBF";
    const size_t start = has_start(&line, mark) ? strlen(mark) : 0;
    const size_t end = line.size - (line.size && line.bytes[line.size - 1] == '\r');
    return (raw_file){line.name, line.bytes + start, end - start};
}
