#include "raw_file.h"

#include "input.h"
#include "keys.h"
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
static void refuse_text(const raw_file *file, const char *what) {
    const char *cause = formatted("but %s must be raw bytes", what);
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

static openssl_key as_openssl_key(const raw_file *file) {
    return openssl_key_parse(allocate(file->size + 1), file->bytes, file->size);
}

/* ---- Signatures ---- */

static int has_length_for(const raw_file *file, const perk_sig *scheme) {
    return file->size >= shortest_signature(scheme) && file->size <= scheme->signature_bytes;
}

/* A length that suits both twins is that of the padded one, and its zeros tell them apart. */
static int is_padded_for_twin(const raw_file *file, const perk_sig *scheme) {
    const perk_sig *twin = twin_of(scheme);
    return scheme->signature_slack && twin && !twin->signature_slack &&
           has_length_for(file, twin) && file->bytes[file->size - 1] == 0;
}

static size_t signature_limit(const perk_sig *scheme) {
    if (as_perk(scheme)) return PERK_MAX_SIGNATURE_BYTES;
    size_t limit = 0;
    for (size_t i = 0; (scheme = catalog_at(i).scheme) != NULL; i++)
        if (scheme->signature_bytes > limit) limit = scheme->signature_bytes;
    return limit;
}

/* What a file that has the wrong length for `scheme` may be instead. */
static const char *diagnose_signature(const raw_file *file, const perk_sig *scheme,
                                      const char *twin_advice) {
    const perk_sig *other = twin_of(scheme);
    if (other && has_length_for(file, other)) return concatenate("; ", twin_advice);
    if (key_file_has_title(file->bytes, file->size)) return "; it is a key file";
    const openssl_key key = as_openssl_key(file);
    if (key.kind != OPENSSL_NONE) return concatenate("; it is ", describe_openssl_key(&key));
    for (size_t i = 0; (other = catalog_at(i).scheme) != NULL; i++)
        if (has_length_for(file, other))
            return concatenate("; that is the length for ", other->name);
    return "";
}

raw_file load_signature(const char *path, const perk_sig *scheme, const char *twin_advice) {
    const input in = input_open(path);
    raw_file file = {.name = in.name};
    file.bytes = input_load(&in, &file.size, signature_limit(scheme));
    if (is_padded_for_twin(&file, scheme))
        fail(in.name, "is padded, and a %s signature is not; %s", scheme->name, twin_advice);
    if (has_length_for(&file, scheme)) return file;

    refuse_text(&file, "a signature");
    input_require_size(&in, file.size, signature_limit(scheme), "a signature");
    fail(in.name, "wrong length: a %s signature has %s%zu bytes, and this has %zu%s", scheme->name,
         scheme->signature_slack ? formatted("%zu to ", shortest_signature(scheme)) : "",
         perk_sig_signature_bytes(scheme), file.size,
         diagnose_signature(&file, scheme, twin_advice));
}

/* ---- Public keys ---- */

static void refuse_key_file(const raw_file *file) {
    static const char cause[] = "not a raw public key";
    if (key_file_has_title(file->bytes, file->size)) {
        key_file key;
        size_t line;
        (void)key_file_parse(&key, allocate(file->size), &line, file->bytes, file->size);
        if (key.kind == KEY_SECRET)
            fail(file->name, "is a secret key file, %s; 'perk public-key' writes that", cause);
        fail(file->name, "is a key file already, %s; -p takes it as it is", cause);
    }
    const openssl_key key = as_openssl_key(file);
    if (key.kind == OPENSSL_PUBLIC_KEY)
        fail(file->name, "is a key file in PEM or DER, %s; -p takes it as it is", cause);
    if (key.kind != OPENSSL_NONE) fail(file->name, "is %s, %s", describe_openssl_key(&key), cause);
}

/* Only where it signs does the command know how long a secret key is. */
static const char *diagnose_key(const raw_file *file, const perk_sig *scheme) {
    if (file->size == key_bytes_for(scheme, KEY_SECRET)) {
        if (file->size < scheme->key_bytes) return "it is a secret key";
        return formatted("it is a secret key, whose last %zu bytes are the public key",
                         perk_sig_key_bytes(scheme));
    }
    const perk_sig *other;
    for (size_t i = 0; (other = catalog_at(i).scheme) != NULL; i++) {
        if (file->size == other->key_bytes)
            return concatenate("it may be a secret key, or a key for ", other->name);
    }
    return "it may be a secret key, or have a header";
}

raw_file load_raw_key(const char *path, const perk_sig *scheme) {
    const input in = input_open(path);
    const size_t limit = scheme->key_bytes + OPENSSL_READ_BYTES;
    raw_file file = {.name = in.name};
    file.bytes = input_load(&in, &file.size, limit);
    refuse_key_file(&file); /* whatever the length, since a short key has that of many things */
    refuse_text(&file, "the key");
    input_require_size(&in, file.size, limit, "a public key");
    if (file.size == scheme->key_bytes) return file;
    fail(in.name, "wrong length: a %s public key has %zu bytes, and this has %zu; %s", scheme->name,
         perk_sig_key_bytes(scheme), file.size, diagnose_key(&file, scheme));
}
