/* Results, callbacks and state types that belong to no signature scheme in particular.
 * docs/api.md says which header holds what, and the rules that all functions keep. */
#ifndef PERK_BASE_H
#define PERK_BASE_H

#include <stddef.h>
#include <stdint.h>

#include "perk_stack.h"

#ifdef __cplusplus
extern "C" {
#endif

#define PERK_VERSION "2.0.0"

#if defined(__GNUC__)
#define PERK_MUST_CHECK __attribute__((warn_unused_result))
#else
#define PERK_MUST_CHECK
#endif

/* Every function that can fail returns one of these. */
enum {
    PERK_OK = 0,
    PERK_ERR_ARGUMENT = -1,   /* a null pointer, an output of the wrong size, a forbidden overlap */
    PERK_ERR_STATE = -2,      /* a context that is finished, wiped or used out of order */
    PERK_ERR_WORKSPACE = -3,  /* a workspace below the minimum */
    PERK_ERR_RANDOM = -4,     /* the randomness callback failed */
    PERK_ERR_KEY = -5,        /* a key of the wrong length, damaged, or not the trusted one */
    PERK_ERR_SIGNATURE = -6,  /* a signature of the wrong length, malformed, or false */
    PERK_ERR_READ = -7,       /* the read callback failed, or its data ended early */
    PERK_ERR_FORMAT = -8,     /* a stream with a foreign header, or with bytes after its end */
    PERK_ERR_WRITE = -9,      /* the write callback failed */
    PERK_ERR_CANCELLED = -10, /* the progress callback asked to stop */
    PERK_ERR_FAULT = -11 /* two checks that must agree did not: a glitch, or failing hardware */
};

/* A short English phrase for a result. Never null. */
const char *perk_strerror(int result);

/* What a workspace is for. */
typedef enum { PERK_KEYGEN, PERK_SIGN, PERK_VERIFY, PERK_SIGN_WRITER } perk_operation;

/* Fills `out` with `size` unpredictable bytes and returns 0, or returns anything else. */
typedef int (*perk_random_fn)(void *user, uint8_t *out, size_t size);

/* Copies up to `size` bytes, starting at `offset`, to `out`. Returns how many (fewer than asked is
 * fine), 0 at the end of the data, or a negative number on failure. `size` is never 0.
 * A forward-only stream is read in order, so its callback may ignore `offset`. */
typedef ptrdiff_t (*perk_read_fn)(void *user, size_t offset, uint8_t *out, size_t size);

typedef struct {
    perk_read_fn read;
    void *user;
} perk_reader;

/* Takes the next `size` bytes and returns 0, or returns anything else. `size` is never 0. */
typedef int (*perk_write_fn)(void *user, const uint8_t *piece, size_t size);

/* Is called again and again during long work, as a place to feed a watchdog or to yield. `total`
 * stays the same, and `done` never falls, but may stand still. It equals `total` in the last call
 * before a success. Returns 0 to go on. Anything else cancels the work, and there is no further
 * call. It must leave alone all that the work was given, but may wipe a context of perk.h. */
typedef int (*perk_progress_fn)(void *user, uint32_t done, uint32_t total);

/* Overwrites memory with zeros in a way that the compiler cannot drop. For secret keys. */
void perk_wipe(void *memory, size_t size);

/* Private. These stand here only so that callers can allocate the contexts that hold them. */
typedef struct {
    uint64_t lanes[25];
    uint32_t rate, position; /* in bytes */
} perk_sponge;

typedef struct {
    perk_reader reader;
    size_t position;
    uint32_t forward_only;
} perk_source;

typedef struct {
    perk_progress_fn report;
    int result;
    void *user;
    uint16_t done, total; /* a total of 0 means that a callback has wiped this */
} perk_progress;

#ifdef __cplusplus
}
#endif

#endif
