/* The command line. */
#ifndef PERK_CLI_ARGUMENTS_H
#define PERK_CLI_ARGUMENTS_H

#include <stddef.h>

/* One bit each, so that a command can list the options that it takes. */
enum {
    OPTION_SCHEME = 1 << 0,
    OPTION_TO = 1 << 1,
    OPTION_SECRET_KEY = 1 << 2,
    OPTION_PUBLIC_KEY = 1 << 3,
    OPTION_SIGNATURE = 1 << 4,
    OPTION_OUTPUT = 1 << 5,
    OPTION_KEY_OUTPUT = 1 << 6,
    OPTION_NAME = 1 << 7,
    OPTION_DIGEST = 1 << 8,
    OPTION_RAW = 1 << 9,
    OPTION_EMBED_KEY = 1 << 10,
    OPTION_ALL = 1 << 11,
    OPTION_CONTEXT = 1 << 12, /* as text or in hexadecimal */
    OPTION_APPENDED = 1 << 13,
    OPTION_SLOT = 1 << 14,      /* imgtool's, for the slot and its trailer */
    OPTION_MORE_KEYS = 1 << 15, /* -p may be repeated */
    OPTION_HELP = 1 << 16       /* every command takes it */
};

/* Each is null unless it was given. */
typedef struct {
    const char *command, *file;
    const char *scheme, *to, *secret_key, *public_key, *signature, *output, *key_output, *name;
    const char *context, *context_hex;
    const char *slot_size, *align, *max_align, *max_sectors, *swap_mode, *sector_size;
    const char *digest, *raw, *embed_key, *all, *appended, *overwrite_only, *help; /* switches */
    const char **public_keys; /* every -p, in order */
    size_t public_key_count;
} arguments;

typedef struct {
    const char *name; /* one word, or a group's and its own */
    void (*run)(const arguments *given);
    unsigned required, optional; /* OPTION_ bits; a required option has a short form */
    const char *operand;         /* null if there is none */
    const char *usage, *summary, *details;
} command;

/* `words` are those after the command's name, up to a null. */
arguments arguments_parse(const command *chosen, char *const *words);

__attribute__((noreturn)) void usage_error(const arguments *given, const char *problem);

/* The path of -x, or else `message_path` with ".sig". */
const char *signature_path(const arguments *given, const char *message_path);

/* The path of -o, or else FILE with `suffix`; standard output if FILE is standard input. */
const char *output_path(const arguments *given, const char *suffix);

#endif
