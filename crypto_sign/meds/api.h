/* The NIST signature API, with pqm4's types, for the MEDS scheme that `make nist-lib` names at the
 * top of its copy of this file.
 *
 * Signing here is NOT hedged, as it must match the known answers: if randombytes() ever repeats
 * itself, two signatures give the key away. Firmware should prefer perk_meds_sign().
 *
 * Results and errors are those of perk_meds.h. After an error the outputs and their lengths are
 * zero, and that includes a message that lay in `sm`. Each call keeps its workspace on the stack:
 * the least on a Cortex-M, and the fastest elsewhere.
 */
#ifndef PERK_MEDS_API_H
#define PERK_MEDS_API_H

#include "perk_meds.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifndef PERK_NIST_FAMILY_MACRO
#define PERK_NIST_FAMILY_MACRO MEDS_21595
#define PERK_NIST_FAMILY_NAME "meds-21595"
#endif

#define PERK_NIST_PASTE_(a, b, c) a##b##c
#define PERK_NIST_PASTE(a, b, c) PERK_NIST_PASTE_(a, b, c)
#define PERK_NIST_SIZE(what) PERK_NIST_PASTE(PERK_, PERK_NIST_FAMILY_MACRO, _##what)

#define CRYPTO_ALGNAME PERK_NIST_FAMILY_NAME
#define CRYPTO_PUBLICKEYBYTES PERK_NIST_SIZE(PUBLIC_KEY_BYTES)
#define CRYPTO_SECRETKEYBYTES PERK_NIST_SIZE(SECRET_KEY_BYTES)
#define CRYPTO_BYTES PERK_NIST_SIZE(SIGNATURE_BYTES)

/* The program supplies randombytes(), which fills `out` and returns 0. NIST's own takes the length
 * as an unsigned long long, which serves only where size_t is as wide. Elsewhere it would get a
 * wild length, so there this prototype refuses it. A header that renames it has its own. */
#if SIZE_MAX <= UINT32_MAX && !defined(randombytes)
int randombytes(uint8_t *out, size_t size);
#endif

int crypto_sign_keypair(unsigned char *pk, unsigned char *sk);

/* Writes the signature, then the message. `m` and `sm` may overlap. */
int crypto_sign(unsigned char *sm, size_t *smlen, const unsigned char *m, size_t mlen,
                const unsigned char *sk);

/* `m` has room for smlen - CRYPTO_BYTES bytes, and may overlap `sm`. */
int crypto_sign_open(unsigned char *m, size_t *mlen, const unsigned char *sm, size_t smlen,
                     const unsigned char *pk);

/* The same two with a detached signature. */
int crypto_sign_signature(unsigned char *sig, size_t *siglen, const unsigned char *m, size_t mlen,
                          const unsigned char *sk);
int crypto_sign_verify(const unsigned char *sig, size_t siglen, const unsigned char *m, size_t mlen,
                       const unsigned char *pk);

#ifdef __cplusplus
}
#endif

#endif
