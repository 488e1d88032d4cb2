#include "arguments.h"

#include <stddef.h>
#include <string.h>

#include "input.h"
#include "process.h"

enum { NO_LETTER };
enum { SWITCH, WITH_VALUE, WITH_ANY_VALUE /* even an empty one */ };

typedef struct {
    const char *name;
    size_t member;
    unsigned bit;
    char letter; /* of the short form */
    char has_value;
} option;

static const option options[] = {
    {"--scheme", offsetof(arguments, scheme), OPTION_SCHEME, 's', WITH_VALUE},
    {"--to", offsetof(arguments, to), OPTION_TO, 't', WITH_VALUE},
    {"--secret-key", offsetof(arguments, secret_key), OPTION_SECRET_KEY, 'k', WITH_VALUE},
    {"--public-key", offsetof(arguments, public_key), OPTION_PUBLIC_KEY, 'p', WITH_VALUE},
    {"--signature", offsetof(arguments, signature), OPTION_SIGNATURE, 'x', WITH_VALUE},
    {"--output", offsetof(arguments, output), OPTION_OUTPUT, 'o', WITH_VALUE},
    {"--key-output", offsetof(arguments, key_output), OPTION_KEY_OUTPUT, NO_LETTER, WITH_VALUE},
    {"--name", offsetof(arguments, name), OPTION_NAME, 'n', WITH_VALUE},
    {"--context", offsetof(arguments, context), OPTION_CONTEXT, NO_LETTER, WITH_ANY_VALUE},
    {"--context-hex", offsetof(arguments, context_hex), OPTION_CONTEXT, NO_LETTER, WITH_ANY_VALUE},
    {"--slot-size", offsetof(arguments, slot_size), OPTION_SLOT, 'S', WITH_VALUE},
    {"--align", offsetof(arguments, align), OPTION_SLOT, NO_LETTER, WITH_VALUE},
    {"--max-align", offsetof(arguments, max_align), OPTION_SLOT, NO_LETTER, WITH_VALUE},
    {"--max-sectors", offsetof(arguments, max_sectors), OPTION_SLOT, 'M', WITH_VALUE},
    {"--swap-mode", offsetof(arguments, swap_mode), OPTION_SLOT, NO_LETTER, WITH_VALUE},
    {"--sector-size", offsetof(arguments, sector_size), OPTION_SLOT, NO_LETTER, WITH_VALUE},
    {"--overwrite-only", offsetof(arguments, overwrite_only), OPTION_SLOT, NO_LETTER, SWITCH},
    {"--appended", offsetof(arguments, appended), OPTION_APPENDED, NO_LETTER, SWITCH},
    {"--all", offsetof(arguments, all), OPTION_ALL, NO_LETTER, SWITCH},
    {"--digest", offsetof(arguments, digest), OPTION_DIGEST, NO_LETTER, SWITCH},
    {"--raw", offsetof(arguments, raw), OPTION_RAW, NO_LETTER, SWITCH},
    {"--embed-key", offsetof(arguments, embed_key), OPTION_EMBED_KEY, NO_LETTER, SWITCH},
    {"--help", offsetof(arguments, help), OPTION_HELP, 'h', SWITCH},
    {0},
};

void usage_error(const arguments *given, const char *problem) {
    fail(given->command, "%s; see 'perk %s --help'", problem, given->command);
}

__attribute__((noreturn)) static void bad_word(const arguments *given, const char *word,
                                               const char *problem) {
    usage_error(given, formatted("'%s' %s", word, problem));
}

static const char **member(arguments *given, const option *o) {
    return (const char **)(void *)((char *)given + o->member);
}

/* Sets `value` if the word holds one, as in -sVALUE and --scheme=VALUE. */
static int matches(const option *o, const char *word, const char **value) {
    if (o->letter != NO_LETTER && word[1] == o->letter) {
        *value = word[2] ? word + 2 : NULL;
        return 1;
    }
    size_t length = strlen(o->name);
    if (strncmp(word, o->name, length) != 0) return 0;
    *value = word[length] == '=' ? word + length + 1 : NULL;
    return word[length] == '\0' || *value;
}

/* Returns how many words the option takes up. */
static size_t parse_option(arguments *given, const command *chosen, char *const *words) {
    const option *o = options;
    const char *value = NULL;
    while (o->name && !matches(o, words[0], &value)) o++;
    if (!o->name || !(o->bit & (chosen->required | chosen->optional | OPTION_HELP)))
        bad_word(given, words[0], "is not one of its options");
    const int is_key = o->bit == OPTION_PUBLIC_KEY;
    if (*member(given, o) && !(is_key && (chosen->optional & OPTION_MORE_KEYS)))
        bad_word(given, words[0], "is given twice");
    if (!o->has_value && value) bad_word(given, o->name, "takes no value");

    size_t used = o->has_value && !value ? 2 : 1;
    if (!value) value = words[used - 1];
    if (!value || (!*value && o->has_value != WITH_ANY_VALUE))
        bad_word(given, words[0], "needs a value");
    *member(given, o) = value;
    if (is_key) given->public_keys[given->public_key_count++] = value;
    return used;
}

static void check_complete(arguments *given, const command *chosen) {
    for (const option *o = options; o->name; o++) {
        if ((o->bit & chosen->required) && !*member(given, o))
            usage_error(given, formatted("-%c (%s) is missing", o->letter, o->name));
    }
    if (chosen->operand && !(given->file && *given->file))
        usage_error(given, concatenate(chosen->operand, " is missing"));
}

arguments arguments_parse(const command *chosen, char *const *words) {
    size_t count = 0;
    while (words[count]) count++;
    arguments given = {.command = chosen->name, .public_keys = allocate(count * sizeof *words)};
    int options_ended = 0;
    while (*words && !given.help) {
        const char *word = *words;
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            if (given.file || !chosen->operand) bad_word(&given, word, "is one argument too many");
            given.file = *words++;
        } else if (strcmp(word, "--") == 0) {
            options_ended = 1;
            words++;
        } else {
            words += parse_option(&given, chosen, words);
        }
    }
    if (!given.help) check_complete(&given, chosen);
    return given;
}

const char *signature_path(const arguments *given, const char *message_path) {
    if (given->signature) return given->signature;
    if (is_standard_stream(message_path))
        usage_error(given, "the message is '-', so name the signature with -x");
    return concatenate(message_path, ".sig");
}

const char *output_path(const arguments *given, const char *suffix) {
    if (given->output) return given->output;
    return is_standard_stream(given->file) ? "-" : concatenate(given->file, suffix);
}
