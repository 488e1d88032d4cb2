#include "signature_file.h"

#include <string.h>

#include "input.h"
#include "key_file.h"
#include "process.h"
#include "schemes.h"
#include "text.h"

/* Text is told by how a file starts. The sample is shorter than a text_reader's line. */
#define SAMPLE_BYTES 1024
#define FEWEST_DIGITS 32 /* fewer could be a word, or chance */

#define HEX_DIGITS "0123456789abcdef:"
#define BASE64_DIGITS "0123456789abcdefghijklmnopqrstuvwxyz+/=-_"

static int consists_of(const char *line, const char *digits) {
    return line[strspn(line, digits)] == '\0';
}

/* Fails if the file is bytes spelled out as text, as signing services and mail deliver them. */
static void refuse_text(const signature_file *file) {
    static const char cause[] = "but a signature must be raw bytes";
    text_reader reader;
    size_t digits = 0;
    int hex = 1, base64 = 1;
    text_open(&reader, file->bytes, file->size < SAMPLE_BYTES ? file->size : SAMPLE_BYTES);
    for (; reader.number != 0; text_advance(&reader)) {
        if (strstr(reader.line, "-----begin") == reader.line) {
            fail(file->name,
                 "is PEM text, %s; if it holds one, decode the lines between BEGIN and END with "
                 "'base64 -d'",
                 cause);
        }
        hex &= consists_of(reader.line + (strncmp(reader.line, "0x", 2) ? 0 : 2), HEX_DIGITS);
        base64 &= consists_of(reader.line, BASE64_DIGITS);
        digits += strlen(reader.line);
    }
    if (digits < FEWEST_DIGITS) return;
    if (hex) fail(file->name, "is hexadecimal text, %s; decode it with 'xxd -r -p'", cause);
    if (base64) fail(file->name, "is base64 text, %s; decode it with 'base64 -d'", cause);
}

/* What a file that has the wrong length for `scheme` may be instead. */
static const char *diagnose(const signature_file *file, const perk_scheme *scheme,
                            const char *twin_advice) {
    if (twin_advice && file->size == perk_signature_bytes(twin_of(scheme)))
        return concatenate("; ", twin_advice);
    if (key_file_has_title(file->bytes, file->size)) return "; it is a key file";
    const perk_scheme *other;
    for (size_t i = 0; (other = perk_scheme_at(i)) != NULL; i++) {
        if (file->size == perk_signature_bytes(other))
            return concatenate("; that is the length for ", perk_scheme_name(other));
    }
    return "";
}

signature_file load_signature(const char *path, const perk_scheme *scheme,
                              const char *twin_advice) {
    const input in = input_open(path);
    signature_file file = {.name = in.name};
    file.bytes = input_load(&in, &file.size, PERK_MAX_SIGNATURE_BYTES);
    if (file.size == perk_signature_bytes(scheme)) return file;

    refuse_text(&file);
    input_require_size(&in, file.size, PERK_MAX_SIGNATURE_BYTES, "a signature");
    fail(in.name, "wrong length: a %s signature has %zu bytes, and this has %zu%s",
         perk_scheme_name(scheme), perk_signature_bytes(scheme), file.size,
         diagnose(&file, scheme, twin_advice));
}
