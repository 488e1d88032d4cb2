/* The command line. */
#ifndef PERK_CLI_ARGUMENTS_H
#define PERK_CLI_ARGUMENTS_H

#include <stddef.h>

/* Each is null unless it was given. */
typedef struct {
    const char *command, *file;
    const char *scheme, *to, *secret_key, *public_key, *signature, *output, *key_output, *name;
    const char *context, *context_hex, *passphrase_fd;
    const char *slot_size, *align, *max_align, *max_sectors, *swap_mode, *sector_size;
    const char *digest, *raw, *pem, *embed_key, *all, *appended, *as_is, *overwrite_only, *mu,
        *help;                /* switches */
    const char **public_keys; /* every -p, in order */
    size_t public_key_count;
} arguments;

typedef void command_fn(const arguments *given);

typedef struct {
    const char *name; /* one word, or a group's and its own */
    command_fn *run;
    const char *required; /* the letters of the options that it must have */
    const char *operand;  /* null if there is none */
    const char *usage;    /* an option may be repeated if this says "]..." */
    const char *summary;
    const char *options; /* their help: it takes those that start a line here, and --help */
} command;

/* `words` start with the last of the command's name, and end at a null. */
arguments arguments_parse(const command *chosen, char *const *words);

__attribute__((noreturn)) void usage_error(const arguments *given, const char *problem);

/* The path of -x, or else `message_path` with ".sig". */
const char *signature_path(const arguments *given, const char *message_path);

/* The path of -o, or else FILE with `suffix`; standard output if FILE is standard input. */
const char *output_path(const arguments *given, const char *suffix);

#endif
