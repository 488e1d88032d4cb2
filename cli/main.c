/* The perk command. docs/command.md is its manual. */
#include <string.h>

#include "commands.h"
#include "image_slot.h"
#include "process.h"

#define SECRET_KEY                                                                                 \
    "  -k, --secret-key FILE  the secret key: a key file, or ML-DSA's in PEM or DER\n"             \
    "      --passphrase-fd N  read its passphrase from this descriptor, not the terminal\n"
#define PUBLIC_KEY "  -p, --public-key FILE  the public key: a key file, or PEM or DER\n"
#define SIGNATURE "  -x, --signature SIG    the signature (default: FILE.sig)\n"
#define TWIN "  -s, --scheme SCHEME    use the key for the scheme's other form: -qo, or padded\n"
#define CONTEXT                                                                                    \
    "      --context TEXT     the context string, for a scheme that has one\n"                     \
    "      --context-hex HEX  the same in hexadecimal\n"
#define AS_IS "      --as-is            FILE is meant to stay Intel HEX, ELF, UF2 or the like\n"
#define SIGNED_IMAGE                                                                               \
    "  -o, --output OUT       the signed image, binary or Intel HEX as IMAGE is; may be IMAGE\n"

static const command commands[] = {
    {"keygen", run_keygen, "so", NULL, "-s SCHEME -o NAME", "make a key pair",
     "  -s, --scheme SCHEME    one with a secret key in 'perk list', such as perk-128-short-5\n"
     "                         or ml-dsa-65\n"
     "  -o, --output NAME      writes NAME.pub and NAME.key; neither may exist\n"},
    {"import", run_import, "o", "FILE", "[-s SCHEME] -o NAME FILE",
     "make a key file of a raw public key, or of a certificate's",
     "  -s, --scheme SCHEME    a raw key's scheme, such as perk-128-short-5\n"
     "  -o, --output NAME      writes NAME.pub, which must not exist\n"},
    {"sign", run_sign, "k", "FILE",
     "-k NAME.key [-o SIG] [-s SCHEME] [--context TEXT] [--appended] [--as-is] FILE",
     "write a file's signature",
     SECRET_KEY TWIN CONTEXT
     "  -o, --output SIG       default: FILE.sig, or standard output if FILE is '-'\n"
     "      --appended         write FILE and then its signature (default: FILE.signed)\n" AS_IS},
    {"verify", run_verify, "p", "FILE",
     "-p NAME.pub [-x SIG | --appended] [-s SCHEME] [--context TEXT] FILE",
     "check a file's signature",
     PUBLIC_KEY SIGNATURE "      --appended         FILE ends in the signature\n" TWIN CONTEXT},
    {"list", run_list, "", NULL, "[--all]", "list the schemes, with their sizes in bytes",
     "      --all              also give each one's family, the word for PERK_SCHEMES\n"},
    {"export", run_export, "", NULL,
     "-p NAME.pub [--digest] [--raw | -n NAME] [-o OUT] [-s SCHEME] [--context TEXT]\n"
     "       perk export --pem (-p NAME.pub [-o OUT] | -k NAME.key -o OUT)",
     "write a public key or its digest as a C header, or a key as PEM",
     PUBLIC_KEY
     "      --digest           the key's digest in place of the key\n"
     "      --raw              bare bytes in place of C\n"
     "  -n, --name NAME        of the array (default: trusted_key or trusted_key_digest)\n"
     "  -o, --output OUT       default: standard output\n" TWIN CONTEXT
     "      --pem              PEM for OpenSSL; a secret key is written unencrypted\n" SECRET_KEY},
    {"public-key", run_public_key, "k", NULL, "-k NAME.key [-o NAME.pub] [-s SCHEME]",
     "recover the public key from a secret key",
     SECRET_KEY "  -o, --output FILE      must not exist (default: standard output)\n" TWIN},
    {"convert", run_convert, "to", "SIG", "--to SCHEME -o OUT SIG",
     "convert a signature between SET and SET-qo, without a key",
     "  -t, --to SCHEME        the form to write; SIG is in the other one\n"
     "  -o, --output OUT       the converted signature\n"},
    {"to-stream", run_to_stream, "", "FILE",
     "[-p NAME.pub [--embed-key]] [-s SCHEME] [-x SIG] [-o OUT] [--context TEXT] FILE",
     "join a file and its signature into a forward-only stream",
     "  -p, --public-key FILE  gives the scheme; the signature is checked too\n"
     "      --embed-key        put that key into the stream\n"
     "  -s, --scheme SCHEME    the signature's scheme; needed without -p\n"
     "  -o, --output OUT       default: FILE.stream, or standard output if FILE is '-'\n" SIGNATURE
         CONTEXT AS_IS},
    {"from-stream", run_from_stream, "o", "STREAM",
     "-o FILE [-x SIG] [--key-output NAME.pub] STREAM",
     "split a stream into file and signature, without verifying",
     "  -o, --output FILE      the message\n" SIGNATURE
     "      --key-output FILE  the key in the stream, which nothing vouches for\n"},
    {"verify-stream", run_verify_stream, "p", "STREAM",
     "-p NAME.pub [-o FILE] [-s SCHEME] [--context TEXT] STREAM", "check a stream",
     PUBLIC_KEY "  -o, --output FILE      write the message, only if it is valid\n" TWIN CONTEXT},
    {"image sign", run_image_sign, "ko", "IMAGE",
     "-k NAME.key -o OUT [-s SCHEME] [--slot-size N ...] IMAGE",
     "add a signature to an MCUboot image that imgtool made",
     SECRET_KEY SIGNED_IMAGE TWIN HELP_SLOT},
    {"image verify", run_image_verify, "p", "IMAGE",
     "-p NAME.pub [-p OTHER.pub]... [-s SCHEME] IMAGE",
     "check that one of the keys signed an MCUboot image", PUBLIC_KEY TWIN},
    {"image show", run_image_show, "", "IMAGE", "IMAGE",
     "list an MCUboot image's header and TLVs, without verifying",
     "  A signature's key is shown as the Checksum line of its NAME.pub.\n"},
    {"image message", run_image_message, "o", "IMAGE", "[--mu -p NAME.pub] -o OUT IMAGE",
     "write the bytes that OpenSSL or an HSM is to sign for an MCUboot image",
     "  -o, --output OUT       sign it whole, with no context or pre-hash\n"
     "      --mu               write ML-DSA's 64-byte mu instead, for a signing "
     "service\n" PUBLIC_KEY},
    {"image attach", run_image_attach, "pxo", "IMAGE",
     "-p NAME.pub -x SIG -o OUT [-s SCHEME] [--slot-size N ...] IMAGE",
     "check a signature of those bytes, and add it to the image",
     PUBLIC_KEY
     "  -x, --signature SIG    of what 'perk image message' wrote\n" SIGNED_IMAGE TWIN HELP_SLOT},
    {0},
};

static const char footer[] =
    "A file named '-' is standard input or output.\n"
    "Exit status: 0 done or valid, 1 invalid signature, 2 could not do it or could not check.\n";

/* Lists the commands of a group such as "image", or all of them. */
static void print_overview(const char *group) {
    output *out = output_open("-", OUTPUT_TEXT);
    output_text(out, "Usage: perk COMMAND [OPTION]... [FILE]\n"
                     "Signs and verifies files and MCUboot images with post-quantum signatures:\n"
                     "PERK v1.1, ML-DSA, and the other schemes of 'perk list'.\n\n");
    for (const command *c = commands; c->name; c++)
        if (strstr(c->name, group) == c->name)
            output_print(out, "  %-14s %s\n", c->name, c->summary);
    output_print(out,
                 "\n'perk COMMAND --help' lists a command's options, and 'perk --version' "
                 "gives the version.\n%s",
                 footer);
}

static void print_help(const command *chosen) {
    output_print(output_open("-", OUTPUT_TEXT), "Usage: perk %s %s\n  %s\n\n%s\n%s", chosen->name,
                 chosen->usage, chosen->summary, chosen->options, footer);
}

static const command *command_named(const char *name) {
    for (const command *c = commands; c->name; c++)
        if (strcmp(c->name, name) == 0) return c;
    fail(name, "unknown command; see 'perk --help'");
}

static void dispatch(char *const *words) {
    static const char help[] = "--help -h help";
    const int wants_help = matches_any(*words, help);
    if (wants_help) words++;
    const char *name = *words ? *words++ : "";
    const int is_group = strcmp(name, "image") == 0;
    const int group_help = is_group && (*words ? matches_any(*words, help) : wants_help);
    if (group_help || (wants_help && !*name)) {
        print_overview(name);
        return;
    }
    if (is_group && !*words) fail(name, "needs a command, such as sign; see 'perk image --help'");
    if (is_group) name = formatted("%s %s", name, *words++);
    const command *chosen = command_named(name);
    const arguments given = wants_help ? (arguments){0} : arguments_parse(chosen, words - 1);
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
