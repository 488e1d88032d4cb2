/* Secret keys in PKCS #8 (RFC 5958), and ML-DSA's three forms inside (RFC 9881). No I/O. */
#ifndef PERK_CLI_PKCS8_H
#define PERK_CLI_PKCS8_H

#include <openssl/x509.h>

#include "raw_file.h"

/* A part that the key lacks has null bytes. Nothing about them is checked, not even the sizes. */
typedef struct {
    raw_file seed, expanded, public_key;
} pkcs8_parts;

typedef struct {
    int32_t version;
    X509_ALGOR *algorithm;
    ASN1_OCTET_STRING *secret;
    STACK_OF(X509_ATTRIBUTE) * attributes;
    ASN1_BIT_STRING *public_key;
} pkcs8;

/* Describes `pkcs8` to libcrypto, whose own type cannot hold the public key in 3.0. */
const ASN1_ITEM *pkcs8_item(void);

/* For an ML-DSA key. Returns null, or what is wrong. */
const char *pkcs8_split(pkcs8_parts *parts, const pkcs8 *key);

/* The DER of an ML-DSA key, in the form that holds this part alone. Empty if libcrypto fails. */
raw_file pkcs8_join(X509_ALGOR *algorithm, const uint8_t *part, size_t size, int is_seed);

#endif
