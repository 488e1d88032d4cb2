/* Key files, as laid out in docs/formats.md. No I/O. */
#ifndef PERK_CLI_KEY_FILE_H
#define PERK_CLI_KEY_FILE_H

#include "catalog.h"
#include "raw_file.h"

#define KEY_FILE_READ_BYTES 16384 /* the least limit, and where the heading must have ended */

typedef enum { KEY_PUBLIC, KEY_SECRET } key_kind;

typedef struct {
    const perk_sig *scheme;
    key_kind kind;
    size_t size;
    const uint8_t *bytes;
    const uint8_t *public_key; /* `bytes`, or what load_key() derived from a secret key */
} key_file;

/* Returns null, or what is wrong. `line` is then the line at fault, from 1, or 0 if there is none.
 * Whether the bytes are a well-formed key is for the scheme to say. */
const char *key_file_parse(key_file *key, size_t *line, const raw_file *text);

/* The most bytes that a key file with this start may have, or 0 if its heading is at fault. */
size_t key_file_limit(const raw_file *text);

/* 1 if any line is a key file's title, however damaged the rest is. */
int key_file_has_title(const raw_file *text);

const char *key_file_format(const key_file *key);

const char *key_kind_name(key_kind kind);

/* In a key file, where a secret key is the seed if it can be, and 0 if the command only verifies.
 */
size_t key_bytes_for(const perk_sig *scheme, key_kind kind);

#endif
