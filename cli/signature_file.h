/* Reads a signature, or says what the file holds instead. */
#ifndef PERK_CLI_SIGNATURE_FILE_H
#define PERK_CLI_SIGNATURE_FILE_H

#include "perk.h"

typedef struct {
    const char *name; /* of its file, for messages */
    uint8_t *bytes;
    size_t size;
} signature_file;

/* Only the length is checked. `twin_advice` is added if that is the twin's; it may be null. */
signature_file load_signature(const char *path, const perk_scheme *scheme, const char *twin_advice);

#endif
