/* Keys from files and to files. key_file.h has the format. */
#ifndef PERK_CLI_KEYS_H
#define PERK_CLI_KEYS_H

#include "arguments.h"
#include "key_file.h"
#include "output.h"

/* The key of -p or -k, checked. Its scheme is that of -s, which may name the twin of the file's. */
const key_file *load_key(const arguments *given, key_kind kind);

void save_key(output *out, const perk_scheme *scheme, key_kind kind, const uint8_t *bytes,
              size_t size);

#endif
