/* Key files, as laid out in docs/formats.md. Pure functions over buffers, with no I/O. */
#ifndef PERK_CLI_KEY_FILE_H
#define PERK_CLI_KEY_FILE_H

#include "catalog.h"

#define KEY_FILE_VERSION "1"
#define KEY_FILE_TEXT_BYTES(key_size) (256 + 3 * (key_size)) /* room for key_file_format() */
#define KEY_FILE_READ_BYTES 16384 /* the least limit, and where the heading must have ended */

typedef enum { KEY_PUBLIC, KEY_SECRET } key_kind;

typedef struct {
    const perk_sig *scheme;
    key_kind kind;
    size_t size;
    const uint8_t *bytes;
} key_file;

typedef enum {
    KEY_FILE_OK,
    KEY_FILE_BAD_TITLE,
    KEY_FILE_NO_VERSION,
    KEY_FILE_BAD_VERSION,
    KEY_FILE_BAD_KIND,
    KEY_FILE_NO_SCHEME,
    KEY_FILE_BAD_SCHEME,
    KEY_FILE_NEVER_SECRET,
    KEY_FILE_NO_KEY,
    KEY_FILE_BAD_DIGIT,
    KEY_FILE_BAD_LENGTH,
    KEY_FILE_NO_CHECKSUM,
    KEY_FILE_BAD_CHECKSUM,
    KEY_FILE_TRAILING_TEXT
} key_file_error;

/* The key's bytes go to `room`, which has `size` bytes. On an error `key` and `room` hold zeros,
 * and `line` is the line at fault, from 1, or 0 if there is none. Whether the bytes are a
 * well-formed key is for the scheme to say. */
key_file_error key_file_parse(key_file *key, uint8_t *room, size_t *line, const uint8_t *text,
                              size_t size);

/* The most bytes that a key file with this start may have. It depends on the scheme. */
size_t key_file_limit(const uint8_t *text, size_t size);

const char *key_file_strerror(key_file_error error);

/* 1 if any line is a key file's title, however damaged the rest is. */
int key_file_has_title(const uint8_t *text, size_t size);

/* Returns the size of the text, which has no terminator, or 0 if the key has the wrong size. */
size_t key_file_format(char *text, const key_file *key);

const char *key_kind_name(key_kind kind);

/* 0 for the secret key of a scheme that the command only verifies. */
size_t key_bytes_for(const perk_sig *scheme, key_kind kind);

#endif
