/* The NIST signature API, with pqm4's types, for BLISS-I and the sampler that `make nist-lib`
 * names. Every sampler but that of bliss-i itself LEAKS THE KEY through timing.
 *
 * Signing is hedged. Results and errors are those of perk_bliss.h. After an error the outputs and
 * their lengths are zero, and that includes a message that lay in `sm`. Each call keeps its
 * workspace on the stack. */
#ifndef PERK_API_H
#define PERK_API_H

#include "perk_bliss.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifndef PERK_NIST_FAMILY_SCHEME
#define PERK_NIST_FAMILY_SCHEME bliss_i
#define PERK_NIST_FAMILY_NAME "bliss-i"
#endif

#define CRYPTO_ALGNAME PERK_NIST_FAMILY_NAME
#define CRYPTO_PUBLICKEYBYTES PERK_BLISS_I_PUBLIC_KEY_BYTES
#define CRYPTO_SECRETKEYBYTES PERK_BLISS_I_SECRET_KEY_BYTES
#define CRYPTO_BYTES PERK_BLISS_I_SIGNATURE_BYTES /* the most: a signature varies in size */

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

/* `m` has room for smlen - PERK_BLISS_I_SHORTEST_SIGNATURE_BYTES bytes, and may overlap `sm`. Only
 * as many are written as follow the signature's end. */
int crypto_sign_open(unsigned char *m, size_t *mlen, const unsigned char *sm, size_t smlen,
                     const unsigned char *pk);

/* The same two with a detached signature. `sig` has room for CRYPTO_BYTES. */
int crypto_sign_signature(unsigned char *sig, size_t *siglen, const unsigned char *m, size_t mlen,
                          const unsigned char *sk);
int crypto_sign_verify(const unsigned char *sig, size_t siglen, const unsigned char *m, size_t mlen,
                       const unsigned char *pk);

#ifdef __cplusplus
}
#endif

#endif
