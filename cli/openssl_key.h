/* Keys and certificates in PEM or DER. libcrypto opens these containers whatever the algorithm
 * inside, and is asked for nothing else. No I/O. */
#ifndef PERK_CLI_OPENSSL_KEY_H
#define PERK_CLI_OPENSSL_KEY_H

#include "catalog.h"
#include "raw_file.h"

/* Enough for a certificate with the longest signature, spelled out in the text before it. */
#define OPENSSL_READ_BYTES ((size_t)1 << 20)

/* Of several things in one PEM file, the latest in this list counts. */
typedef enum {
    OPENSSL_NONE,
    OPENSSL_REQUEST,
    OPENSSL_CERTIFICATE,
    OPENSSL_SEVERAL_CERTIFICATES,
    OPENSSL_PUBLIC_KEY,
    OPENSSL_SEVERAL_KEYS,
    OPENSSL_ENCRYPTED_KEY,
    OPENSSL_SECRET_KEY,
    OPENSSL_STRONGSWAN_SECRET_KEY
} openssl_kind;

/* A member is null where it does not apply. */
typedef struct {
    openssl_kind kind;
    const char *fault;      /* why a public key or a certificate cannot be read */
    const char *algorithm;  /* the name of a scheme of ours or of another */
    const perk_sig *scheme; /* if it is one of ours */
    const uint8_t *key;     /* that scheme's raw public key, of which only the size is checked */
} openssl_key;

openssl_key openssl_key_parse(const raw_file *file);

#endif
