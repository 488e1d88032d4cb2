/* The PEM and DER files of OpenSSL and strongSwan: public keys are read, and the rest is only told
 * apart. No I/O. */
#ifndef PERK_CLI_OPENSSL_KEY_H
#define PERK_CLI_OPENSSL_KEY_H

#include "catalog.h"

/* Enough for a certificate with the longest signature, spelled out in the text before it. */
#define OPENSSL_READ_BYTES ((size_t)1 << 20)

/* Of several things in one PEM file, the latest in this list counts. */
typedef enum {
    OPENSSL_NONE,
    OPENSSL_REQUEST,
    OPENSSL_CERTIFICATE,
    OPENSSL_OTHER_ALGORITHM,
    OPENSSL_DAMAGED,
    OPENSSL_PUBLIC_KEY,
    OPENSSL_SEVERAL_KEYS,
    OPENSSL_ENCRYPTED_KEY,
    OPENSSL_SECRET_KEY,
    OPENSSL_STRONGSWAN_SECRET_KEY
} openssl_kind;

typedef struct {
    openssl_kind kind;
    const char *algorithm;  /* of OPENSSL_OTHER_ALGORITHM */
    const perk_sig *scheme; /* of OPENSSL_PUBLIC_KEY */
    const uint8_t *key;     /* of that too: the raw key, unchecked, within `file` or `room` */
} openssl_key;

/* `room` has size + 1 bytes, and may be left with a copy of a secret. */
openssl_key openssl_key_parse(uint8_t *room, const uint8_t *file, size_t size);

#endif
