/* Keys from files and to files. key_file.h and openssl_key.h have the formats. */
#ifndef PERK_CLI_KEYS_H
#define PERK_CLI_KEYS_H

#include "arguments.h"
#include "key_file.h"
#include "openssl_key.h"
#include "output.h"

/* The key of -p or -k, checked. Its scheme is that of -s, which may name the twin of the file's. */
const key_file *load_key(const arguments *given, key_kind kind);

/* The public key in FILE, checked: a raw one for -s, or one in PEM or DER, or a certificate's. */
const key_file *load_key_to_import(const arguments *given);

/* 1 if the file is a key, a certificate or a request for one, however damaged or encrypted. */
int is_key_material(const raw_file *file);

/* What a device can store in place of a public key. Null if the key is malformed. */
const uint8_t *digest_of_key(const perk_sig *scheme, const uint8_t *key);

void save_key(output *out, const perk_sig *scheme, key_kind kind, const uint8_t *bytes);

/* Such as "a certificate for RSA". */
const char *describe_openssl_key(const openssl_key *key);

#endif
