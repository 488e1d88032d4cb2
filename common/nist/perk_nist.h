/* The NIST signature API, with pqm4's types, for the scheme whose api.h includes this.
 *
 * Results are those of perk_base.h. After an error the outputs and their lengths are zero, and that
 * includes a message that lay in `sm`. Each call keeps its workspace on the stack.
 */
#ifndef PERK_NIST_H
#define PERK_NIST_H

#include "perk_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* For an api.h that serves several schemes: `make nist-lib` sets PERK_NIST_MACRO to the start of
 * the scheme's macros, such as PERK_MEDS_21595. */
#define PERK_NIST_OF_SCHEME(ending) PERK_NIST_JOIN(PERK_NIST_MACRO, ending)
#define PERK_NIST_JOIN(a, b) PERK_NIST_PASTE(a, b)
#define PERK_NIST_PASTE(a, b) a##b

#define CRYPTO_PUBLICKEYBYTES PERK_NIST_SIZE(PUBLIC_KEY_BYTES)
#define CRYPTO_SECRETKEYBYTES PERK_NIST_SIZE(SECRET_KEY_BYTES)

/* The program supplies randombytes(), which fills `out` and returns 0. NIST's own takes the length
 * as an unsigned long long, which serves only where size_t is as wide. Elsewhere it would get a
 * wild length, so there this prototype refuses it. A header that renames it has its own. */
#if SIZE_MAX <= UINT32_MAX && !defined(randombytes)
int randombytes(uint8_t *out, size_t size);
#endif

int crypto_sign_keypair(unsigned char *pk, unsigned char *sk);

/* Writes the signature, then the message. `sm` has room for CRYPTO_BYTES + mlen bytes, and may
 * overlap `m`. */
int crypto_sign(unsigned char *sm, size_t *smlen, const unsigned char *m, size_t mlen,
                const unsigned char *sk);

/* `m` has room for smlen less the shortest signature, and may overlap `sm`. */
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
