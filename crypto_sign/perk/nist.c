/* The NIST API: perk.h with one scheme, and a workspace size for each operation. */
#include "../../common/bytes.h"
#include "../../common/compiler.h"
#include "../../common/overlap.h"
#include "api.h"
#include "sign.h"

#ifdef MUPQ
#include "randombytes.h" /* which renames the function */
#else
int randombytes(uint8_t *out, size_t size);
#endif

/* A build either gives every operation the same RAM, or takes the set's own figures. */
#ifdef PERK_NIST_RAM
#define RAM(operation) PERK_NIST_RAM
#else
#define RAM(operation) PERK_NIST_##operation##_RAM
#endif

/* What this layer adds; and without the assembly, the library wipes more stack (wipe.c). */
#define OWN_STACK (PERK_KECCAK_THUMB2 ? 32 : 256)
#define CLAMP(x, least, most) ((x) < (least) ? (least) : (x) > (most) ? (most) : (x))
#define WORKSPACE(operation)                                                                       \
    CLAMP(RAM(operation) - PERK_STACK_BYTES - OWN_STACK,                                           \
          PERK_NIST_SIZE(operation##_WORKSPACE_MIN), PERK_NIST_SIZE(operation##_WORKSPACE_MAX))

static int draw(void *user, uint8_t *out, size_t size) {
    (void)user;
    return randombytes(out, size);
}

int crypto_sign_keypair(unsigned char *pk, unsigned char *sk) {
    uint8_t workspace[WORKSPACE(KEYGEN)];
    return perk_keygen(&PERK_NIST_SCHEME, pk, CRYPTO_PUBLICKEYBYTES, sk, CRYPTO_SECRETKEYBYTES,
                       draw, NULL, workspace, sizeof workspace);
}

int crypto_sign_signature(unsigned char *sig, size_t *siglen, const unsigned char *m, size_t mlen,
                          const unsigned char *sk) {
    uint8_t workspace[WORKSPACE(SIGN)];
    perk_sign_context context;
    if (siglen) *siglen = 0;
    int result = perk_sign_init_unhedged(&context, &PERK_NIST_SCHEME, siglen ? draw : NULL, NULL);
    if (result == PERK_OK) result = perk_sign_update(&context, m, mlen);
    const perk_sign_buffers buffers = {sig,       CRYPTO_BYTES,    sk, CRYPTO_SECRETKEYBYTES,
                                       workspace, sizeof workspace};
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

int crypto_sign(unsigned char *sm, size_t *smlen, const unsigned char *m, size_t mlen,
                const unsigned char *sk) {
    if (smlen) *smlen = 0;
    if (!sm || mlen > SIZE_MAX - CRYPTO_BYTES ||
        perk_overlap(sm, CRYPTO_BYTES + mlen, sk, CRYPTO_SECRETKEYBYTES))
        return PERK_ERR_ARGUMENT;
    unsigned char *moved = m ? sm + CRYPTO_BYTES : NULL;
    if (moved) memmove(moved, m, mlen);
    int result = crypto_sign_signature(sm, smlen, moved, mlen, sk);
    if (result == PERK_OK && smlen)
        *smlen += mlen;
    else
        perk_wipe(sm, CRYPTO_BYTES + mlen);
    return result;
}

int crypto_sign_open(unsigned char *m, size_t *mlen, const unsigned char *sm, size_t smlen,
                     const unsigned char *pk) {
    const size_t signature_size = perk_min(smlen, CRYPTO_BYTES), size = smlen - signature_size;
    int result = PERK_ERR_ARGUMENT;
    if (sm && mlen && (m || !size)) {
        /* Where there is room for a copy, verify that: `sm` may change between two reads. */
        const unsigned char *message = sm + signature_size;
        if (size && !perk_overlap(m, size, sm, smlen)) message = memmove(m, message, size);
        result = crypto_sign_verify(sm, signature_size, message, size, pk);
        if (result == PERK_OK && size) memmove(m, message, size);
    }
    if (mlen) *mlen = result == PERK_OK ? size : 0;
    if (result != PERK_OK) perk_wipe(m, size);
    return result;
}
