/* Files to read, unbuffered so that no copy of a key is left behind. "-" is standard input. */
#ifndef PERK_CLI_INPUT_H
#define PERK_CLI_INPUT_H

#include <stddef.h>
#include <stdint.h>

#define PIECE_BYTES 65536 /* of a message, read at a time */

typedef struct {
    const char *name; /* for messages */
    int fd;
} input;

int is_standard_stream(const char *path);

/* The file stays open until exit. */
input input_open(const char *path);

/* Returns `size`, or less at the end of the file. */
size_t input_read(const input *in, uint8_t *out, size_t size);

/* Reads a whole file, but stops at one byte over `limit`. */
uint8_t *input_load(const input *in, size_t *size, size_t limit);

/* Goes on where input_load() stopped, up to a limit that is no lower. */
uint8_t *input_load_more(const input *in, const uint8_t *start, size_t *size, size_t limit);

/* Fails if what was loaded is empty, or "too large to be" `what`. */
void input_require_size(const input *in, size_t size, size_t limit, const char *what);

/* 1 if input_open() has opened this file, under any name. */
int input_is_open(const char *path);

#endif
