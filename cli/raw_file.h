/* Reads a signature or a raw public key, or says what the file holds instead. */
#ifndef PERK_CLI_RAW_FILE_H
#define PERK_CLI_RAW_FILE_H

#include "perk_sig.h"

typedef struct {
    const char *name; /* of its file, for messages */
    uint8_t *bytes;
    size_t size;
} raw_file;

/* Only the length is checked. `twin_advice` is added if the signature is in the twin's form. */
raw_file load_signature(const char *path, const perk_sig *scheme, const char *twin_advice);

/* Only the length is checked. */
raw_file load_raw_key(const char *path, const perk_sig *scheme);

#endif
