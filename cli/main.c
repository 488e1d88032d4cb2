/* The perk command. docs/command.md is its manual. */
#include <string.h>

#include "commands.h"
#include "image_slot.h"
#include "process.h"

#define HELP_SECRET_KEY "  -k, --secret-key FILE  the secret key\n"
#define HELP_PUBLIC_KEY                                                                            \
    "  -p, --public-key FILE  the public key: a key file, or OpenSSL's PEM or DER\n"
#define HELP_SIGNATURE "  -x, --signature SIG    the signature (default: FILE.sig)\n"
#define HELP_TWIN                                                                                  \
    "  -s, --scheme SCHEME    use the key for the scheme's other form: -qo, or padded\n"
#define HELP_CONTEXT                                                                               \
    "      --context TEXT     the context string, for a scheme that has one\n"                     \
    "      --context-hex HEX  the same in hexadecimal\n"
#define HELP_SIGNED_IMAGE "  -o, --output OUT       the signed image\n"

static const command commands[] = {
    {.name = "keygen",
     .run = run_keygen,
     .required = OPTION_SCHEME | OPTION_OUTPUT,
     .usage = "-s SCHEME -o NAME",
     .summary = "make a key pair",
     .details = "  -s, --scheme SCHEME    one from 'perk list', such as perk-128-short-5\n"
                "  -o, --output NAME      writes NAME.pub and NAME.key; neither may exist\n"},
    {.name = "import",
     .run = run_import,
     .required = OPTION_SCHEME | OPTION_OUTPUT,
     .operand = "FILE",
     .usage = "-s SCHEME -o NAME FILE",
     .summary = "make a key file of a raw public key",
     .details = "  -s, --scheme SCHEME    the key's scheme, such as perk-128-short-5\n"
                "  -o, --output NAME      writes NAME.pub, which must not exist\n"},
    {.name = "sign",
     .run = run_sign,
     .required = OPTION_SECRET_KEY,
     .optional = OPTION_OUTPUT | OPTION_SCHEME | OPTION_APPENDED,
     .operand = "FILE",
     .usage = "-k NAME.key [-o SIG] [-s SCHEME] [--appended] FILE",
     .summary = "write a file's signature",
     .details = HELP_SECRET_KEY
     "  -o, --output SIG       default: FILE.sig, or standard output if FILE is "
     "'-'\n" HELP_TWIN
     "      --appended         write FILE and then its signature (default: FILE.signed)\n"},
    {.name = "verify",
     .run = run_verify,
     .required = OPTION_PUBLIC_KEY,
     .optional = OPTION_SIGNATURE | OPTION_SCHEME | OPTION_CONTEXT | OPTION_APPENDED,
     .operand = "FILE",
     .usage = "-p NAME.pub [-x SIG | --appended] [-s SCHEME] [--context TEXT] FILE",
     .summary = "check a file's signature",
     .details = HELP_PUBLIC_KEY HELP_SIGNATURE
     "      --appended         FILE ends in the signature\n" HELP_TWIN HELP_CONTEXT},
    {.name = "list",
     .run = run_list,
     .optional = OPTION_ALL,
     .usage = "[--all]",
     .summary = "list the schemes, with their sizes in bytes",
     .details =
         "      --all              not PERK alone, and with each one's family and standing\n"},
    {.name = "export",
     .run = run_export,
     .required = OPTION_PUBLIC_KEY,
     .optional =
         OPTION_DIGEST | OPTION_RAW | OPTION_NAME | OPTION_OUTPUT | OPTION_SCHEME | OPTION_CONTEXT,
     .usage = "-p NAME.pub [--digest] [--raw | -n NAME] [-o OUT] [-s SCHEME] [--context TEXT]",
     .summary = "write a public key, or its digest, as a C header",
     .details = HELP_PUBLIC_KEY
     "      --digest           the key's digest in place of the key\n"
     "      --raw              bare bytes in place of C\n"
     "  -n, --name NAME        of the array (default: trusted_key or "
     "trusted_key_digest)\n"
     "  -o, --output OUT       default: standard output\n" HELP_TWIN HELP_CONTEXT},
    {.name = "public-key",
     .run = run_public_key,
     .required = OPTION_SECRET_KEY,
     .optional = OPTION_OUTPUT | OPTION_SCHEME,
     .usage = "-k NAME.key [-o NAME.pub] [-s SCHEME]",
     .summary = "recover the public key from a secret key",
     .details = HELP_SECRET_KEY
     "  -o, --output FILE      must not exist (default: standard output)\n" HELP_TWIN},
    {.name = "convert",
     .run = run_convert,
     .required = OPTION_TO | OPTION_OUTPUT,
     .operand = "SIG",
     .usage = "--to SCHEME -o OUT SIG",
     .summary = "convert a signature between SET and SET-qo, without a key",
     .details = "  -t, --to SCHEME        the form to write; SIG is in the other one\n"
                "  -o, --output OUT       the converted signature\n"},
    {.name = "to-stream",
     .run = run_to_stream,
     .optional = OPTION_PUBLIC_KEY | OPTION_SCHEME | OPTION_EMBED_KEY | OPTION_SIGNATURE |
                 OPTION_OUTPUT | OPTION_CONTEXT,
     .operand = "FILE",
     .usage = "[-p NAME.pub [--embed-key]] [-s SCHEME] [-x SIG] [-o OUT] [--context TEXT] FILE",
     .summary = "join a file and its signature into a forward-only stream",
     .details =
         "  -p, --public-key FILE  gives the scheme; the signature is checked too\n"
         "      --embed-key        put that key into the stream\n"
         "  -s, --scheme SCHEME    the signature's scheme; needed without -p\n" HELP_SIGNATURE
         "  -o, --output OUT       default: FILE.stream, or standard output if FILE is "
         "'-'\n" HELP_CONTEXT},
    {.name = "from-stream",
     .run = run_from_stream,
     .required = OPTION_OUTPUT,
     .optional = OPTION_SIGNATURE | OPTION_KEY_OUTPUT,
     .operand = "STREAM",
     .usage = "-o FILE [-x SIG] [--key-output NAME.pub] STREAM",
     .summary = "split a stream into file and signature, without verifying",
     .details = "  -o, --output FILE      the message\n" HELP_SIGNATURE
                "      --key-output FILE  the key in the stream, which nothing vouches for\n"},
    {.name = "verify-stream",
     .run = run_verify_stream,
     .required = OPTION_PUBLIC_KEY,
     .optional = OPTION_OUTPUT | OPTION_SCHEME | OPTION_CONTEXT,
     .operand = "STREAM",
     .usage = "-p NAME.pub [-o FILE] [-s SCHEME] [--context TEXT] STREAM",
     .summary = "check a stream",
     .details = HELP_PUBLIC_KEY
     "  -o, --output FILE      write the message, only if it is valid\n" HELP_TWIN HELP_CONTEXT},
    {.name = "image sign",
     .run = run_image_sign,
     .required = OPTION_SECRET_KEY | OPTION_OUTPUT,
     .optional = OPTION_SCHEME | OPTION_SLOT,
     .operand = "IMAGE",
     .usage = "-k NAME.key -o OUT [-s SCHEME] [--slot-size N ...] IMAGE",
     .summary = "add a signature to an MCUboot image that imgtool made",
     .details = HELP_SECRET_KEY HELP_SIGNED_IMAGE HELP_TWIN HELP_SLOT},
    {.name = "image verify",
     .run = run_image_verify,
     .required = OPTION_PUBLIC_KEY,
     .optional = OPTION_MORE_KEYS | OPTION_SCHEME,
     .operand = "IMAGE",
     .usage = "-p NAME.pub [-p OTHER.pub]... [-s SCHEME] IMAGE",
     .summary = "check that one of the keys signed an MCUboot image",
     .details = HELP_PUBLIC_KEY HELP_TWIN},
    {.name = "image show",
     .run = run_image_show,
     .operand = "IMAGE",
     .usage = "IMAGE",
     .summary = "list an MCUboot image's header and TLVs, without verifying",
     .details = "  A signature's key is shown as the Checksum line of its NAME.pub.\n"},
    {.name = "image message",
     .run = run_image_message,
     .required = OPTION_OUTPUT,
     .operand = "IMAGE",
     .usage = "-o OUT IMAGE",
     .summary = "write the bytes that OpenSSL or an HSM is to sign for an MCUboot image",
     .details = "  -o, --output OUT       sign it whole, with no context or pre-hash\n"},
    {.name = "image attach",
     .run = run_image_attach,
     .required = OPTION_PUBLIC_KEY | OPTION_SIGNATURE | OPTION_OUTPUT,
     .optional = OPTION_SCHEME | OPTION_SLOT,
     .operand = "IMAGE",
     .usage = "-p NAME.pub -x SIG -o OUT [-s SCHEME] [--slot-size N ...] IMAGE",
     .summary = "check a signature of those bytes, and add it to the image",
     .details = HELP_PUBLIC_KEY
     "  -x, --signature SIG    of what 'perk image message' wrote\n" HELP_SIGNED_IMAGE HELP_TWIN
         HELP_SLOT},
    {0},
};

static const char footer[] =
    "A file named '-' is standard input or output.\n"
    "Exit status: 0 done or valid, 1 invalid signature, 2 could not do it or could not check.\n";

static void print_overview(void) {
    output *out = output_open("-", OUTPUT_TEXT);
    output_print(out, "Usage: perk COMMAND [OPTION]... [FILE]\n"
                      "Signs and verifies files and MCUboot images with post-quantum signatures:\n"
                      "PERK v1.1, and the other schemes of 'perk list --all'.\n\n");
    for (const command *c = commands; c->name; c++)
        output_print(out, "  %-14s %s\n", c->name, c->summary);
    output_print(out,
                 "\n'perk COMMAND --help' lists a command's options, and 'perk --version' "
                 "gives the version.\n%s",
                 footer);
}

static void print_help(const command *chosen) {
    output_print(output_open("-", OUTPUT_TEXT), "Usage: perk %s %s\n  %s\n\n%s\n%s", chosen->name,
                 chosen->usage, chosen->summary, chosen->details, footer);
}

static int asks_for_help(const char *word) {
    return !strcmp(word, "--help") || !strcmp(word, "-h") || !strcmp(word, "help");
}

static void print_group(const char *group) {
    output *out = output_open("-", OUTPUT_TEXT);
    for (const command *c = commands; c->name; c++) {
        if (strncmp(c->name, group, strlen(group)) == 0)
            output_print(out, "Usage: perk %s %s\n  %s\n", c->name, c->usage, c->summary);
    }
    output_print(out, "\n'perk %s COMMAND --help' lists a command's options.\n%s", group, footer);
}

static const command *command_named(const char *name) {
    for (const command *c = commands; c->name; c++)
        if (strcmp(c->name, name) == 0) return c;
    fail(name, "unknown command; see 'perk --help'");
}

static void dispatch(char *const *words) {
    const int wants_help = asks_for_help(*words);
    if (wants_help && !*++words) {
        print_overview();
        return;
    }
    const char *name = *words++;
    if (strcmp(name, "image") == 0) {
        if (*words ? asks_for_help(*words) : wants_help) {
            print_group(name);
            return;
        }
        if (!*words) fail(name, "needs a command, such as sign; see 'perk image --help'");
        name = formatted("%s %s", name, *words++);
    }
    const command *chosen = command_named(name);
    const arguments given = wants_help ? (arguments){0} : arguments_parse(chosen, words);
    if (wants_help || given.help) {
        print_help(chosen);
    } else {
        chosen->run(&given);
    }
}

int main(int argc, char **argv) {
    process_start();
    output_start();
    if (argc < 2) fail("usage", "perk COMMAND [OPTION]... [FILE]; see 'perk --help'");
    if (strcmp(argv[1], "--version") == 0) {
        output_print(output_open("-", OUTPUT_TEXT), "perk %s\n", PERK_VERSION);
    } else {
        dispatch(argv + 1);
    }
    output_commit();
    return 0;
}
