/* An encrypted key's passphrase, from --passphrase-fd or the terminal. */
#ifndef PERK_CLI_PASSPHRASE_H
#define PERK_CLI_PASSPHRASE_H

#include "arguments.h"
#include "input.h"

/* What --passphrase-fd names, or no file. Open it before any other, which could take its number. */
input passphrase_open(const arguments *given);

/* The first line of `source` without its LF. If that has no file, it asks at the terminal. */
raw_file passphrase_read(const input *source, const char *key_name);

/* Without the byte-order mark and the CR that Windows adds. */
raw_file passphrase_tidied(raw_file line);

#endif
