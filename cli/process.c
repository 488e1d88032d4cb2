#include "posix.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/resource.h>

#include "perk.h"
#include "printable.h"
#include "process.h"

typedef struct block {
    struct block *next;
    size_t size;
    uint64_t data[];
} block;

static block *blocks;

static void wipe_blocks(void) {
    while (blocks) {
        block *first = blocks;
        blocks = first->next;
        perk_wipe(first->data, first->size);
        free(first);
    }
}

void process_start(void) {
    /* A file must not inherit the number of a closed standard stream. Each stand-in is opened the
     * wrong way round, so that using it still fails. */
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", fd ? O_RDONLY : O_WRONLY) != fd)
            exit(EXIT_TROUBLE);
    }
    /* A core dump would hold the secret key. */
    const struct rlimit none = {0, 0};
    (void)setrlimit(RLIMIT_CORE, &none);
    if (atexit(wipe_blocks) != 0) fail("start", "out of memory");
}

__attribute__((format(printf, 1, 0))) static char *format_list(const char *format,
                                                               va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    size_t size = length < 0 ? 1 : (size_t)length + 1;
    char *text = allocate(size);
    (void)vsnprintf(text, size, format, arguments);
    return text;
}

__attribute__((format(printf, 2, 0))) static void report(const char *subject, const char *cause,
                                                         va_list arguments) {
    (void)fprintf(stderr, "perk: %s: %s\n", printable(subject),
                  printable(format_list(cause, arguments)));
}

void fail(const char *subject, const char *cause, ...) {
    va_list arguments;
    va_start(arguments, cause);
    report(subject, cause, arguments);
    va_end(arguments);
    exit(EXIT_TROUBLE);
}

void reject(const char *subject, const char *cause, ...) {
    va_list arguments;
    va_start(arguments, cause);
    report(subject, cause, arguments);
    va_end(arguments);
    exit(EXIT_INVALID);
}

void warn(const char *subject, const char *cause) {
    (void)fprintf(stderr, "perk: warning: %s: %s\n", printable(subject), printable(cause));
}

void require(int result, const char *subject) {
    if (result != PERK_OK) fail(subject, "%s", perk_strerror(result));
}

void *allocate(size_t size) {
    block *fresh = calloc(1, sizeof *fresh + size);
    if (!fresh) {
        (void)fputs("perk: out of memory\n", stderr); /* fail() allocates */
        exit(EXIT_TROUBLE);
    }
    fresh->next = blocks;
    fresh->size = size;
    blocks = fresh;
    return fresh->data;
}

char *formatted(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = format_list(format, arguments);
    va_end(arguments);
    return text;
}

char *concatenate(const char *first, const char *second) {
    return formatted("%s%s", first, second);
}

char *replaced(const char *text, char from, char to) {
    char *copy = concatenate(text, "");
    for (char *c = copy; (c = strchr(c, from)) != NULL; c++) *c = to;
    return copy;
}

int system_random(void *user, uint8_t *out, size_t size) {
    (void)user;
    if (getentropy(out, size) != 0) fail("the system's random generator", "%s", strerror(errno));
    return 0;
}
