/* An ML-DSA key in PKCS #8, made ready to sign with. Each function fails on a bad key. */
#ifndef PERK_CLI_PKCS8_KEY_H
#define PERK_CLI_PKCS8_KEY_H

#include "input.h"
#include "key_file.h"
#include "openssl_key.h"

/* What an encrypted key holds. `source` is from passphrase_open(). */
openssl_key pkcs8_key_unlock(const char *name, const openssl_key *key, const input *source);

/* Checks every part in full and against the others. Gives the seed where there is one. */
key_file pkcs8_key_check(const char *name, const perk_sig *scheme, const pkcs8_parts *parts);

#endif
