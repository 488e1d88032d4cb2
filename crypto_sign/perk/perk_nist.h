/* The NIST signature API, with pqm4's types, for the scheme that a set's api.h names.
 *
 * Signing here is NOT hedged, as it must match the known answers: if randombytes() ever repeats
 * itself, two signatures give the key away. Firmware should prefer perk_sign() of perk.h.
 *
 * Results and errors are those of perk.h. After an error the outputs and their lengths are zero,
 * and that includes a message that lay in `sm`. Each call keeps its workspace on the stack.
 */
#ifndef PERK_NIST_H
#define PERK_NIST_H

#include "perk_base.h"
#include "perk_sets.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The variant: `make nist-lib` defines these at the top of the api.h that it writes. */
#ifndef PERK_NIST_FY
#define PERK_NIST_FY 0
#endif
#ifndef PERK_NIST_QO
#define PERK_NIST_QO 0
#endif

#if PERK_NIST_FY && PERK_NIST_QO
#define PERK_NIST_SCHEME PERK_NIST_SYMBOL(_fy_qo)
#define CRYPTO_ALGNAME PERK_NIST_SET "-fy-qo"
#elif PERK_NIST_FY
#define PERK_NIST_SCHEME PERK_NIST_SYMBOL(_fy)
#define CRYPTO_ALGNAME PERK_NIST_SET "-fy"
#elif PERK_NIST_QO
#define PERK_NIST_SCHEME PERK_NIST_SYMBOL(_qo)
#define CRYPTO_ALGNAME PERK_NIST_SET "-qo"
#else
#define PERK_NIST_SCHEME PERK_NIST_SYMBOL()
#define CRYPTO_ALGNAME PERK_NIST_SET
#endif

#define CRYPTO_PUBLICKEYBYTES PERK_NIST_SIZE(PUBLIC_KEY_BYTES)
#define CRYPTO_SECRETKEYBYTES PERK_NIST_SIZE(SECRET_KEY_BYTES)
#if PERK_NIST_QO
#define CRYPTO_BYTES PERK_NIST_SIZE(QO_SIGNATURE_BYTES)
#else
#define CRYPTO_BYTES PERK_NIST_SIZE(SIGNATURE_BYTES)
#endif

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
