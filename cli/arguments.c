#include "arguments.h"

#include <getopt.h>
#include <stddef.h>
#include <string.h>

#include "input.h"
#include "process.h"

#define OPTION(name, letter, has_value, member)                                                    \
    { {name, has_value, NULL, letter}, offsetof(arguments, member) }

/* The letter is that of the short form, or 0. */
static const struct {
    struct option form;
    size_t member;
} options[] = {
    OPTION("scheme", 's', required_argument, scheme),
    OPTION("to", 't', required_argument, to),
    OPTION("secret-key", 'k', required_argument, secret_key),
    OPTION("passphrase-fd", 0, required_argument, passphrase_fd),
    OPTION("public-key", 'p', required_argument, public_key),
    OPTION("signature", 'x', required_argument, signature),
    OPTION("output", 'o', required_argument, output),
    OPTION("key-output", 0, required_argument, key_output),
    OPTION("name", 'n', required_argument, name),
    OPTION("context", 0, required_argument, context),
    OPTION("context-hex", 0, required_argument, context_hex),
    OPTION("slot-size", 'S', required_argument, slot_size),
    OPTION("align", 0, required_argument, align),
    OPTION("max-align", 0, required_argument, max_align),
    OPTION("max-sectors", 'M', required_argument, max_sectors),
    OPTION("swap-mode", 0, required_argument, swap_mode),
    OPTION("sector-size", 0, required_argument, sector_size),
    OPTION("overwrite-only", 0, no_argument, overwrite_only),
    OPTION("appended", 0, no_argument, appended),
    OPTION("as-is", 0, no_argument, as_is),
    OPTION("all", 0, no_argument, all),
    OPTION("digest", 0, no_argument, digest),
    OPTION("mu", 0, no_argument, mu),
    OPTION("raw", 0, no_argument, raw),
    OPTION("pem", 0, no_argument, pem),
    OPTION("embed-key", 0, no_argument, embed_key),
    OPTION("help", 'h', no_argument, help),
};
#define OPTIONS (sizeof options / sizeof *options)

void usage_error(const arguments *given, const char *problem) {
    fail(given->command, "%s; see 'perk %s --help'", problem, given->command);
}

__attribute__((noreturn)) static void bad_word(const arguments *given, const char *word,
                                               const char *problem) {
    usage_error(given, formatted("'%s' %s", word, problem));
}

static const char **member(arguments *given, size_t index) {
    return (const char **)(void *)((char *)given + options[index].member);
}

static int takes(const command *chosen, const struct option *o) {
    const char *start = o->val ? formatted("  -%c,", o->val) : "     ";
    return o->val == 'h' || strstr(chosen->options, formatted("%s --%s ", start, o->name));
}

/* getopt_long() also takes the start of a name, whose meaning a later option could change. */
static int is_spelled_out(const char *word, const struct option *o) {
    return word[1] == '-' ? matches_any(word, formatted("--%s --%s=*", o->name, o->name))
                          : word[1] == o->val;
}

/* `found` is what getopt_long() made of `word`. */
static void take_option(arguments *given, const command *chosen, const char *word, int found) {
    size_t i = 0;
    while (i < OPTIONS && !is_spelled_out(word, &options[i].form)) i++;
    if (i == OPTIONS || !takes(chosen, &options[i].form))
        bad_word(given, word, "is not one of its options");
    const struct option *o = &options[i].form;
    const int is_key = o->val == 'p', may_be_empty = matches_any(o->name, "context*");
    if (*member(given, i) && !(is_key && strstr(chosen->usage, "]...")))
        bad_word(given, word, "is given twice");
    if (found == '?') bad_word(given, concatenate("--", o->name), "takes no value");
    if (found == ':' || (o->has_arg && !*optarg && !may_be_empty))
        bad_word(given, word, "needs a value");
    *member(given, i) = o->has_arg ? optarg : word;
    if (is_key) given->public_keys[given->public_key_count++] = optarg;
}

static void take_operand(arguments *given, const command *chosen, const char *word) {
    if (given->file || !chosen->operand) bad_word(given, word, "is one argument too many");
    given->file = word;
}

arguments arguments_parse(const command *chosen, char *const *words) {
    enum { OPERAND = 1 };
    struct option forms[OPTIONS + 1] = {{0}};
    const char *letters = "-:"; /* operands in their order, and no messages of its own */
    for (size_t i = 0; i < OPTIONS; i++) {
        forms[i] = options[i].form;
        if (forms[i].val)
            letters = formatted("%s%c%s", letters, forms[i].val, forms[i].has_arg ? ":" : "");
    }
    int count = 0;
    while (words[count]) count++;
    arguments given = {.command = chosen->name,
                       .public_keys = allocate((size_t)count * sizeof *words)};
    for (int at = 1, found; (found = getopt_long(count, words, letters, forms, NULL)) != -1;
         at = optind) {
        if (found == OPERAND) take_operand(&given, chosen, optarg);
        if (found != OPERAND) take_option(&given, chosen, words[at], found);
        if (given.help) return given;
    }
    while (optind < count) take_operand(&given, chosen, words[optind++]);

    for (size_t i = 0; i < OPTIONS; i++) {
        if (forms[i].val && strchr(chosen->required, forms[i].val) && !*member(&given, i))
            usage_error(&given, formatted("-%c (--%s) is missing", forms[i].val, forms[i].name));
    }
    if (chosen->operand && !(given.file && *given.file))
        usage_error(&given, concatenate(chosen->operand, " is missing"));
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
