#include "key_file.h"

#include <string.h>

#include "text.h"

#define CHECKSUM_BYTES 8
#define BYTES_PER_LINE 32
#define TEXT_PER_KEY_BYTE 16 /* a file in UTF-16 takes over 4 */

const char *key_kind_name(key_kind kind) {
    return kind == KEY_SECRET ? "secret" : "public";
}

size_t key_bytes_for(const perk_sig *scheme, key_kind kind) {
    if (kind == KEY_PUBLIC) return scheme->key_bytes;
    return perk_sig_secret_key_bytes(signer_of(scheme));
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

/* Adds digits to the `count` that `bytes`, zeroed at first, already holds. */
static key_file_error add_digits(uint8_t *bytes, size_t size, size_t *count, const char *digits) {
    for (; *digits; digits++, ++*count) {
        int value = text_hex_value(*digits);
        if (value < 0) return KEY_FILE_BAD_DIGIT;
        if (*count == 2 * size) return KEY_FILE_BAD_LENGTH;
        bytes[*count / 2] = (uint8_t)(bytes[*count / 2] << 4 | value);
    }
    return KEY_FILE_OK;
}

static key_file_error parse_heading(key_file *key, text_reader *reader) {
    if (!at_title(reader)) return KEY_FILE_BAD_TITLE;

    const char *version = next_value(reader, "version:");
    if (!version) return KEY_FILE_NO_VERSION;
    if (strcmp(version, KEY_FILE_VERSION) != 0) return KEY_FILE_BAD_VERSION;

    const char *kind = next_value(reader, "kind:");
    if (!kind) return KEY_FILE_BAD_KIND;
    key->kind = strcmp(kind, key_kind_name(KEY_SECRET)) == 0 ? KEY_SECRET : KEY_PUBLIC;
    if (strcmp(kind, key_kind_name(key->kind)) != 0) return KEY_FILE_BAD_KIND;

    const char *scheme = next_value(reader, "scheme:");
    if (!scheme) return KEY_FILE_NO_SCHEME;
    key->scheme = catalog_named(scheme).scheme;
    if (!key->scheme) return KEY_FILE_BAD_SCHEME;
    key->size = key_bytes_for(key->scheme, key->kind);
    return key->size ? KEY_FILE_OK : KEY_FILE_NEVER_SECRET;
}

/* Stops at the checksum's line. */
static key_file_error parse_digits(const key_file *key, uint8_t *room, text_reader *reader) {
    const char *digits = next_value(reader, "key:");
    if (!digits) return KEY_FILE_NO_KEY;
    size_t count = 0;
    do {
        key_file_error error = add_digits(room, key->size, &count, digits);
        if (error) return error;
        text_advance(reader);
        if (reader->number == 0) return KEY_FILE_NO_CHECKSUM;
        digits = reader->line;
    } while (!strchr(digits, ':'));
    return count == 2 * key->size ? KEY_FILE_OK : KEY_FILE_BAD_LENGTH;
}

static key_file_error parse_checksum(const key_file *key, const text_reader *reader) {
    const char *digits = value_of(reader, "checksum:");
    if (!digits) return KEY_FILE_NO_CHECKSUM;
    uint8_t stated[CHECKSUM_BYTES] = {0}, actual[CHECKSUM_BYTES];
    size_t count = 0;
    if (add_digits(stated, sizeof stated, &count, digits) || count != 2 * sizeof stated ||
        checksum(actual, key) != PERK_OK || memcmp(stated, actual, sizeof stated) != 0)
        return KEY_FILE_BAD_CHECKSUM;
    return KEY_FILE_OK;
}

static key_file_error parse(key_file *key, uint8_t *room, text_reader *reader) {
    key_file_error error = parse_heading(key, reader);
    if (!error) error = parse_digits(key, room, reader);
    if (!error) error = parse_checksum(key, reader);
    if (error) return error;
    text_advance(reader);
    return reader->number == 0 ? KEY_FILE_OK : KEY_FILE_TRAILING_TEXT;
}

key_file_error key_file_parse(key_file *key, uint8_t *room, size_t *line, const uint8_t *text,
                              size_t size) {
    text_reader reader;
    text_open(&reader, text, size);
    memset(room, 0, size);
    *key = (key_file){.bytes = room};
    key_file_error error = parse(key, room, &reader);
    *line = reader.number;
    perk_wipe(&reader, sizeof reader);
    if (error) {
        perk_wipe(key, sizeof *key);
        perk_wipe(room, size);
    }
    return error;
}

size_t key_file_limit(const uint8_t *text, size_t size) {
    text_reader reader;
    key_file key;
    text_open(&reader, text, size);
    const size_t limit = parse_heading(&key, &reader) ? 0 : TEXT_PER_KEY_BYTE * key.size;
    perk_wipe(&reader, sizeof reader);
    return limit > KEY_FILE_READ_BYTES ? limit : KEY_FILE_READ_BYTES;
}

int key_file_has_title(const uint8_t *text, size_t size) {
    text_reader reader;
    text_open(&reader, text, size);
    while (reader.number != 0 && !at_title(&reader)) text_advance(&reader);
    int found = at_title(&reader);
    perk_wipe(&reader, sizeof reader);
    return found;
}

const char *key_file_strerror(key_file_error error) {
    static const char *const causes[] = {
        [KEY_FILE_OK] = "no error",
        [KEY_FILE_BAD_TITLE] = "not a key file: it must start with the line 'PERK key file'",
        [KEY_FILE_NO_VERSION] = "damaged key: expected a 'Version:' line",
        [KEY_FILE_BAD_VERSION] =
            ("unknown key file version; this program reads version " KEY_FILE_VERSION),
        [KEY_FILE_BAD_KIND] = "damaged key: expected 'Kind: public' or 'Kind: secret'",
        [KEY_FILE_NO_SCHEME] = "damaged key: expected a 'Scheme:' line",
        [KEY_FILE_BAD_SCHEME] = CATALOG_UNKNOWN,
        [KEY_FILE_NEVER_SECRET] = "a secret key, but this command only verifies its scheme",
        [KEY_FILE_NO_KEY] = "damaged key: expected a 'Key:' line",
        [KEY_FILE_BAD_DIGIT] = "damaged key: a character is not a hexadecimal digit",
        [KEY_FILE_BAD_LENGTH] = "damaged key: its length does not fit its scheme and kind",
        [KEY_FILE_NO_CHECKSUM] = "damaged key: expected a 'Checksum:' line after the key",
        [KEY_FILE_BAD_CHECKSUM] = "damaged key: the checksum does not match",
        [KEY_FILE_TRAILING_TEXT] = "text after the checksum; a file holds one key",
    };
    return causes[error];
}

/* ---- Writing ---- */

static char *put(char *at, const char *text) {
    while (*text) *at++ = *text++;
    return at;
}

static char *put_digits(char *at, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        *at++ = text_hex_digit(bytes[i] >> 4U);
        *at++ = text_hex_digit(bytes[i] & 15U);
    }
    return at;
}

size_t key_file_format(char *text, const key_file *key) {
    uint8_t sum[CHECKSUM_BYTES];
    if (key->size != key_bytes_for(key->scheme, key->kind) || checksum(sum, key) != PERK_OK)
        return 0;
    char *at = put(text, "PERK key file\nVersion: " KEY_FILE_VERSION);
    at = put(put(at, "\nKind: "), key_kind_name(key->kind));
    at = put(put(at, "\nScheme: "), key->scheme->name);
    at = put(at, "\nKey:");
    for (size_t done = 0; done < key->size; done += BYTES_PER_LINE) {
        size_t left = key->size - done;
        at = put(at, "\n  ");
        at = put_digits(at, key->bytes + done, left < BYTES_PER_LINE ? left : BYTES_PER_LINE);
    }
    at = put_digits(put(at, "\nChecksum: "), sum, sizeof sum);
    return (size_t)(put(at, "\n") - text);
}
