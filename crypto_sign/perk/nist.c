/* The NIST API: perk.h with one scheme, and a workspace size for each operation. */
#include "../../common/secret/stack_class.h"
#include "api.h"
#include "sign.h"

#include "../../common/nist/nist_glue.h"

/* A build either gives every operation the same RAM, or takes the set's own figures. */
#ifdef PERK_NIST_RAM
#define RAM(operation) PERK_NIST_RAM
#else
#define RAM(operation) PERK_NIST_##operation##_RAM
#endif

/* A host has no bound: there the figure only leaves room in the budget. */
#define PERK_STACK_BOUND                                                                           \
    PERK_STACK_IN(PERK_BUILT_STACK_CLASS, PERK_STACK_BYTES_THUMB2, PERK_STACK_BYTES_PORTABLE,      \
                  PERK_STACK_BYTES_UNOPTIMISED)
#define OWN_STACK 32 /* what this layer adds */
#define STACK_ALIGNMENT 8

/* The bound is that of the wipe, which verifying does without. */
#define STACK(operation) (PERK_STACK_BOUND + OWN_STACK - SPARED_BY_##operation)
enum { SPARED_BY_KEYGEN = 0, SPARED_BY_SIGN = 0, SPARED_BY_VERIFY = 192 };

#define CLAMP(x, least, most) ((x) < (least) ? (least) : (x) > (most) ? (most) : (x))
#define WORKSPACE(operation)                                                                       \
    CLAMP((RAM(operation) - STACK(operation)) / STACK_ALIGNMENT * STACK_ALIGNMENT,                 \
          PERK_NIST_SIZE(operation##_WORKSPACE_MIN), PERK_NIST_SIZE(operation##_WORKSPACE_MAX))

int crypto_sign_keypair(unsigned char *pk, unsigned char *sk) {
    uint8_t workspace[WORKSPACE(KEYGEN)];
    return perk_keygen(&PERK_NIST_SCHEME, pk, CRYPTO_PUBLICKEYBYTES, sk, CRYPTO_SECRETKEYBYTES,
                       draw, NULL, workspace, sizeof workspace);
}

int crypto_sign_signature(unsigned char *sig, size_t *siglen, const unsigned char *m, size_t mlen,
                          const unsigned char *sk) {
    uint8_t workspace[WORKSPACE(SIGN)];
    perk_sign_context context;
    if (check_overlaps(siglen, sig, CRYPTO_BYTES, m, mlen, sk, CRYPTO_SECRETKEYBYTES))
        return PERK_ERR_ARGUMENT;
    int result = perk_sign_init(&context, &PERK_NIST_SCHEME, siglen ? draw : NULL, NULL);
    if (result == PERK_OK) {
        perk_sign_skip_hedging(&context);
        result = perk_sign_update(&context, m, mlen);
    }
    const perk_sign_buffers buffers = {sig,       CRYPTO_BYTES,     sk,  CRYPTO_SECRETKEYBYTES,
                                       workspace, sizeof workspace, NULL};
    result = perk_sign_finish(&context, result, &buffers);
    if (result == PERK_OK && siglen) *siglen = CRYPTO_BYTES;
    return result;
}

int crypto_sign_verify(const unsigned char *sig, size_t siglen, const unsigned char *m, size_t mlen,
                       const unsigned char *pk) {
    uint8_t workspace[WORKSPACE(VERIFY)];
    return perk_verify(&PERK_NIST_SCHEME, sig, siglen, m, mlen, pk, CRYPTO_PUBLICKEYBYTES,
                       workspace, sizeof workspace);
}
