/* A file in memory, and the files that hold a signature. */
#ifndef PERK_CLI_RAW_FILE_H
#define PERK_CLI_RAW_FILE_H

#include "perk_sig.h"

typedef struct {
    const char *name; /* of its file, for messages */
    uint8_t *bytes;
    size_t size;
} raw_file;

/* Takes bytes or text, and checks only that the signature is whole. `twin_advice` is added to the
 * message if it is in the twin's form. */
raw_file load_signature(const char *path, const perk_sig *scheme, const char *twin_advice);

/* 1 if these are just as many bytes as the signature that they start with has. */
int is_whole_signature(const perk_sig *scheme, const uint8_t *bytes, size_t size);

/* The first scheme of which the file may be a signature, or null. */
const perk_sig *scheme_of_signature(const raw_file *file);

#endif
