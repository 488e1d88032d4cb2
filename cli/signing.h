/* Making keys and signatures, through perk_signing.h. */
#ifndef PERK_CLI_SIGNING_H
#define PERK_CLI_SIGNING_H

#include "input.h"
#include "key_file.h"
#include "raw_file.h"

/* Fails, with what to sign with instead, unless the command signs with this scheme. */
void require_signer(const perk_sig *scheme, const char *subject);

void make_keys(const perk_sig *scheme, uint8_t *public_key, uint8_t *secret_key);

/* Of a secret key. Null if that is malformed, or if its parts do not belong together. */
const uint8_t *public_key_of(const key_file *key);

/* Signs what `message` gives until it answers 0. It may be read twice, and is called `name`. */
raw_file sign_message(const key_file *key, const perk_reader *message, const char *name);

/* Signs the rest of a file or pipe. */
raw_file sign_file(const key_file *key, const input *message);

#endif
