/* Files to write, all or nothing. Bytes go to a draft, and output_commit() gives every draft its
 * name; an exit or a signal before that removes them. "-" is standard output. It gets its bytes
 * at the commit too, as do devices and pipes. */
#ifndef PERK_CLI_OUTPUT_H
#define PERK_CLI_OUTPUT_H

#include "input.h"
#include "process.h"

typedef enum {
    OUTPUT_TEXT,       /* replaces any file but a key, an input or a write-protected one */
    OUTPUT_BINARY,     /* the same, and never goes to a terminal */
    OUTPUT_PUBLIC_KEY, /* replaces nothing */
    OUTPUT_SECRET_KEY  /* replaces nothing, and has mode 0600 or goes into a pipe */
} output_kind;

typedef struct output output;

void output_start(void);

/* Open the inputs first, so that none of them is replaced. */
output *output_open(const char *path, output_kind kind);

void output_write(output *out, const void *bytes, size_t size);
void output_text(output *out, const char *text);
#define output_print(out, ...) output_text(out, formatted(__VA_ARGS__))

/* The next write goes over the first bytes. */
void output_rewind(output *out);

void output_commit(void);

/* Copies the rest of a pipe to a temporary file, which can be read twice and is gone at exit. */
input output_spool(const input *in);

#endif
