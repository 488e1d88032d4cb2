#include "posix.h"

#include <ctype.h>
#include <fnmatch.h>
#include <openssl/crypto.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/resource.h>

#include "base/bytes.h"
#include "perk.h"
#include "printable.h"
#include "process.h"

typedef struct block {
    struct block *next;
    size_t size;
    uint64_t data[];
} block;

static block *blocks;

/* The dynamic linker saves vector registers there, with what memcpy() last moved. */
__attribute__((noinline)) static void wipe_stack(void) {
    uint8_t below[1 << 15];
    perk_wipe(below, sizeof below);
}

static void wipe_memory(void) {
    while (blocks) {
        block *first = blocks;
        blocks = first->next;
        perk_wipe(first->data, first->size);
        free(first);
    }
    wipe_stack();
}

/* Keys pass through libcrypto, which frees much of its heap unwiped. So it gets this one. */
typedef union {
    size_t size;
    long double alignment;
} heap_head;

static void *heap_take(size_t size, const char *file, int line) {
    (void)file, (void)line;
    heap_head *head = size && size < SIZE_MAX - sizeof *head ? malloc(sizeof *head + size) : NULL;
    if (!head) return NULL;
    head->size = size;
    return head + 1;
}

static void heap_free(void *bytes, const char *file, int line) {
    (void)file, (void)line;
    if (!bytes) return;
    heap_head *head = (heap_head *)bytes - 1;
    perk_wipe(bytes, head->size);
    free(head);
}

static void *heap_resize(void *bytes, size_t size, const char *file, int line) {
    void *fresh = heap_take(size, file, line);
    if (fresh && bytes) memcpy(fresh, bytes, perk_min(size, ((heap_head *)bytes - 1)->size));
    if (fresh || !size) heap_free(bytes, file, line);
    return fresh;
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
    /* This fails only if libcrypto has allocated already, as a FIPS build may while it loads. */
    (void)CRYPTO_set_mem_functions(heap_take, heap_resize, heap_free);
    if (atexit(wipe_memory) != 0) fail("start", "out of memory");
}

void quit(int status, const char *subject, const char *cause) {
    (void)fprintf(stderr, "perk: %s: %s\n", printable(subject), printable(cause));
    exit(status);
}

void warn(const char *subject, const char *cause) {
    (void)fprintf(stderr, "perk: warning: %s: %s\n", printable(subject), printable(cause));
}

void require(int result, const char *subject) {
    if (result != PERK_OK) fail(subject, "%s", perk_strerror(result));
}

static void *enlist(block *fresh, block *next, size_t size) {
    if (!fresh) {
        (void)fputs("perk: out of memory\n", stderr); /* fail() allocates */
        exit(EXIT_TROUBLE);
    }
    fresh->next = next;
    fresh->size = size;
    blocks = fresh;
    return fresh->data;
}

void *allocate(size_t size) {
    return enlist(calloc(1, sizeof(block) + size), blocks, size);
}

void *resize_latest(size_t size) {
    block *next = blocks->next;
    return enlist(realloc(blocks, sizeof(block) + size), next, size);
}

char *formatted(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    const size_t size = length < 0 ? 1 : (size_t)length + 1;
    char *text = allocate(size);
    va_start(arguments, format);
    (void)vsnprintf(text, size, format, arguments);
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

char *lower_case(const char *text) {
    char *copy = concatenate(text, "");
    for (char *c = copy; *c; c++) *c = (char)tolower((unsigned char)*c);
    return copy;
}

int matches_any(const char *text, const char *patterns) {
    for (char *p = strtok(concatenate(patterns, ""), " "); p; p = strtok(NULL, " "))
        if (fnmatch(p, text, 0) == 0) return 1;
    return 0;
}

int system_random(void *user, uint8_t *out, size_t size) {
    (void)user;
    if (getentropy(out, size) != 0) fail("the system's random generator", "%s", strerror(errno));
    return 0;
}
