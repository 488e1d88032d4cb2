/* Files to read. "-" is standard input. */
#ifndef PERK_CLI_INPUT_H
#define PERK_CLI_INPUT_H

#include <stdio.h>

#include "raw_file.h"

#define PIECE_BYTES 65536 /* of a message, read at a time */

typedef struct {
    const char *name; /* for messages */
    FILE *file;
    const struct stat *status; /* of a regular file when it was opened, or else null */
} input;

int is_standard_stream(const char *path);

/* The file stays open until exit. */
input input_open(const char *path);

/* The same for a key, of which no copy may be left in a buffer. */
input input_open_unbuffered(const char *path);

/* A descriptor that the command was started with. */
input input_open_descriptor(int fd);

/* Returns `size`, or less at the end of the file. Fails there if the file has changed since it was
 * opened, as the bytes may then be of neither version. */
size_t input_read(const input *in, uint8_t *out, size_t size);

/* Moves back in a regular file. */
void input_go_back(const input *in, uint64_t count);

__attribute__((noreturn)) void input_changed(const char *name);

/* Reads a whole file, but stops at one byte over `limit`. */
raw_file input_load(const input *in, size_t limit);

/* Goes on where input_load() stopped, up to a limit that is no lower. */
void input_load_more(const input *in, raw_file *file, size_t limit);

/* Fails if what was loaded is empty, or "too large to be" `what`. */
void input_require_size(const raw_file *file, size_t limit, const char *what);

/* 1 if input_open() has opened this file, under any name. */
int input_is_open(const char *path);

/* Lets an output take the place of a file that has been read whole. */
void input_allow_replacing(const char *path);

#endif
