/* Keys and certificates in PEM or DER. libcrypto opens these containers whatever the algorithm
 * inside, and is asked for nothing else. No I/O. */
#ifndef PERK_CLI_OPENSSL_KEY_H
#define PERK_CLI_OPENSSL_KEY_H

#include "key_file.h"
#include "pkcs8.h"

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
    OPENSSL_STRONGSWAN_SECRET_KEY,
    OPENSSL_SEVERAL_SECRET_KEYS
} openssl_kind;

/* A member is null where it does not apply. */
typedef struct {
    openssl_kind kind;
    const char *fault;      /* why a key or a certificate cannot be read */
    const char *algorithm;  /* the name of a scheme of ours or of another */
    const perk_sig *scheme; /* if it is one of ours */
    const uint8_t *key;     /* that scheme's raw public key, of which only the size is checked */
    pkcs8_parts secret;     /* of an ML-DSA secret key */
    raw_file encrypted;     /* an encrypted key's DER */
} openssl_key;

/* 1 for ML-DSA, whose secret keys alone are read and written in PKCS #8. */
static inline int has_pkcs8(const perk_sig *scheme) {
    return scheme && scheme->nist_oid && perk_sig_seed_bytes(signer_of(scheme));
}

openssl_key openssl_key_parse(const raw_file *file);

/* The secret key inside a whole encrypted one. OPENSSL_NONE stands for a wrong passphrase, and
 * OPENSSL_ENCRYPTED_KEY with a fault for an encryption that libcrypto lacks. */
openssl_key openssl_key_decrypt(const openssl_key *key, const raw_file *passphrase);

/* PEM of a public key with an identifier of NIST's, or of an ML-DSA secret key. Null if libcrypto
 * fails. */
const char *openssl_key_format(const key_file *key);

#endif
