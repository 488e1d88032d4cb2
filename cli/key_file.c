#include "posix.h"

#include <stdio.h>

#include "base/bytes.h"
#include "key_file.h"
#include "process.h"
#include "text.h"

#define KEY_FILE_VERSION "1"
#define CHECKSUM_BYTES 8
#define BYTES_PER_LINE 32

const char *key_kind_name(key_kind kind) {
    return kind == KEY_SECRET ? "secret" : "public";
}

size_t key_bytes_for(const perk_sig *scheme, key_kind kind) {
    if (kind == KEY_PUBLIC) return scheme->key_bytes;
    const size_t seed = perk_sig_seed_bytes(signer_of(scheme));
    return seed ? seed : perk_sig_secret_key_bytes(signer_of(scheme));
}

/* It covers the scheme's name, and through the key's length its kind. */
static int checksum(uint8_t sum[CHECKSUM_BYTES], const key_file *key) {
    return perk_frame_key_digest(sum, CHECKSUM_BYTES, key->scheme->name, key->bytes, key->size);
}

/* ---- Reading ---- */

static int at_title(const text_reader *reader) {
    return strcmp(reader->line, "perkkeyfile") == 0;
}

/* What follows `label` on this line, or null if the line starts otherwise. */
static const char *value_of(const text_reader *reader, const char *label) {
    size_t length = strlen(label);
    return strncmp(reader->line, label, length) == 0 ? reader->line + length : NULL;
}

static const char *next_value(text_reader *reader, const char *label) {
    text_advance(reader);
    return value_of(reader, label);
}

static const char bad_length[] = "damaged key: its length does not fit its scheme and kind",
                  no_checksum[] = "damaged key: expected a 'Checksum:' line after the key";

/* Adds digits to the `count` that `bytes`, zeroed at first, already holds. */
static const char *add_digits(uint8_t *bytes, size_t size, size_t *count, const char *digits) {
    for (; *digits; digits++, ++*count) {
        int value = text_hex_value(*digits);
        if (value < 0) return "damaged key: a character is not a hexadecimal digit";
        if (*count == 2 * size) return bad_length;
        bytes[*count / 2] = (uint8_t)(bytes[*count / 2] << 4 | value);
    }
    return NULL;
}

static const char *parse_heading(key_file *key, text_reader *reader) {
    if (!at_title(reader)) return "not a key file: it must start with the line 'PERK key file'";

    const char *version = next_value(reader, "version:");
    if (!version) return "damaged key: expected a 'Version:' line";
    if (strcmp(version, KEY_FILE_VERSION) != 0)
        return "unknown key file version; this program reads version " KEY_FILE_VERSION;

    const char *kind = next_value(reader, "kind:");
    key->kind = kind && strcmp(kind, key_kind_name(KEY_SECRET)) == 0 ? KEY_SECRET : KEY_PUBLIC;
    if (!kind || strcmp(kind, key_kind_name(key->kind)) != 0)
        return "damaged key: expected 'Kind: public' or 'Kind: secret'";

    const char *scheme = next_value(reader, "scheme:");
    if (!scheme) return "damaged key: expected a 'Scheme:' line";
    key->scheme = catalog_named(scheme).scheme;
    if (!key->scheme) return CATALOG_UNKNOWN;
    key->size = key_bytes_for(key->scheme, key->kind);
    return key->size ? NULL : "a secret key, but this command only verifies its scheme";
}

/* Stops at the checksum's line. */
static const char *parse_digits(key_file *key, text_reader *reader) {
    const char *digits = next_value(reader, "key:");
    if (!digits) return "damaged key: expected a 'Key:' line";
    uint8_t *bytes = allocate(key->size);
    size_t count = 0;
    do {
        const char *fault = add_digits(bytes, key->size, &count, digits);
        if (fault) return fault;
        text_advance(reader);
        if (reader->number == 0) return no_checksum;
        digits = reader->line;
    } while (!strchr(digits, ':'));
    key->bytes = bytes;
    key->public_key = key->kind == KEY_PUBLIC ? bytes : NULL;
    return count == 2 * key->size ? NULL : bad_length;
}

static const char *parse_end(const key_file *key, text_reader *reader) {
    const char *digits = value_of(reader, "checksum:");
    if (!digits) return no_checksum;
    uint8_t stated[CHECKSUM_BYTES] = {0}, actual[CHECKSUM_BYTES];
    size_t count = 0;
    if (add_digits(stated, sizeof stated, &count, digits) || count != 2 * sizeof stated ||
        checksum(actual, key) != PERK_OK || memcmp(stated, actual, sizeof stated) != 0)
        return "damaged key: the checksum does not match";
    text_advance(reader);
    return reader->number == 0 ? NULL : "text after the checksum; a file holds one key";
}

const char *key_file_parse(key_file *key, size_t *line, const raw_file *text) {
    text_reader *reader = text_open(text);
    const char *fault = parse_heading(key, reader);
    if (!fault) fault = parse_digits(key, reader);
    if (!fault) fault = parse_end(key, reader);
    *line = reader->number;
    return fault;
}

size_t key_file_limit(const raw_file *text) {
    key_file key;
    if (parse_heading(&key, text_open(text))) return 0;
    const size_t limit = TEXT_PER_BYTE * key.size;
    return limit > KEY_FILE_READ_BYTES ? limit : KEY_FILE_READ_BYTES;
}

int key_file_has_title(const raw_file *text) {
    text_reader *reader = text_open(text);
    while (reader->number != 0 && !at_title(reader)) text_advance(reader);
    return at_title(reader);
}

/* ---- Writing ---- */

static char *put_digits(char *at, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        *at++ = text_hex_digit(bytes[i] >> 4U);
        *at++ = text_hex_digit(bytes[i] & 15U);
    }
    return at;
}

const char *key_file_format(const key_file *key) {
    enum { LABELS_BYTES = 256 };
    uint8_t sum[CHECKSUM_BYTES];
    (void)checksum(sum, key); /* which cannot fail for a scheme of the catalogue */
    char *text = allocate(LABELS_BYTES + 3 * key->size);
    char *at =
        text + snprintf(text, LABELS_BYTES,
                        "PERK key file\nVersion: %s\nKind: %s\nScheme: %s\nKey:", KEY_FILE_VERSION,
                        key_kind_name(key->kind), key->scheme->name);
    for (size_t done = 0; done < key->size; done += BYTES_PER_LINE)
        at = put_digits(stpcpy(at, "\n  "), key->bytes + done,
                        perk_min(key->size - done, BYTES_PER_LINE));
    *put_digits(stpcpy(at, "\nChecksum: "), sum, sizeof sum) = '\n';
    return text;
}
