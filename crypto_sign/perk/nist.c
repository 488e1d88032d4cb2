/* The NIST API: perk.h with one scheme, and a workspace size for each operation. */
#include "../../common/bytes.h"
#include "../../common/compiler.h"
#include "../../common/move.h"
#include "../../common/overlap.h"
#include "../../common/stack_class.h"
#include "api.h"
#include "sign.h"

#ifdef MUPQ
#include "randombytes.h" /* which renames the function */
#elif SIZE_MAX > UINT32_MAX || defined(randombytes)
int randombytes(uint8_t *out, size_t size);
#endif

/* A build either gives every operation the same RAM, or takes the set's own figures. */
#ifdef PERK_NIST_RAM
#define RAM(operation) PERK_NIST_RAM
#else
#define RAM(operation) PERK_NIST_##operation##_RAM
#endif

#define OWN_STACK 32 /* what this layer adds */
#define STACK_ALIGNMENT 8
#define CLAMP(x, least, most) ((x) < (least) ? (least) : (x) > (most) ? (most) : (x))
#define WORKSPACE(operation)                                                                       \
    CLAMP((RAM(operation) - PERK_STACK_BOUND - OWN_STACK) / STACK_ALIGNMENT * STACK_ALIGNMENT,     \
          PERK_NIST_SIZE(operation##_WORKSPACE_MIN), PERK_NIST_SIZE(operation##_WORKSPACE_MAX))

static int draw(void *user, uint8_t *out, size_t size) {
    (void)user;
    return randombytes(out, size);
}

/* Zeroes the length, if it lies apart from all three buffers. The output may overlap the input, but
 * not the key. Not inlined: the list would then lie on the stack throughout the call. */
static PERK_NOINLINE int check_overlaps(size_t *length, const void *out, size_t out_size,
                                        const void *in, size_t in_size, const void *key,
                                        size_t key_size) {
    const perk_span spans[] = {
        {length, sizeof *length}, {out, out_size}, {in, in_size}, {key, key_size}};
    if (PERK_ANY_OVERLAP(spans, 1)) return PERK_ERR_ARGUMENT;
    if (length) *length = 0;
    return perk_overlap(out, out_size, key, key_size) ? PERK_ERR_ARGUMENT : PERK_OK;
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

int crypto_sign(unsigned char *sm, size_t *smlen, const unsigned char *m, size_t mlen,
                const unsigned char *sk) {
    const size_t size = mlen > SIZE_MAX - CRYPTO_BYTES ? 0 : mlen;
    if (check_overlaps(smlen, sm, CRYPTO_BYTES + size, m, size, sk, CRYPTO_SECRETKEYBYTES) || !sm ||
        size != mlen)
        return PERK_ERR_ARGUMENT;
    unsigned char *moved = m ? sm + CRYPTO_BYTES : NULL;
    if (moved) perk_move(moved, m, mlen);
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
    if (check_overlaps(mlen, m, size, sm, smlen, pk, CRYPTO_PUBLICKEYBYTES)) return result;
    if (sm && mlen && (m || !size)) {
        /* Where there is room for a copy, verify that: `sm` may change between two reads. */
        const unsigned char *message = sm + signature_size;
        if (size && !perk_overlap(m, size, sm, smlen)) message = perk_move(m, message, size);
        result = crypto_sign_verify(sm, signature_size, message, size, pk);
        if (result == PERK_OK && size && message != m) perk_move(m, message, size);
    }
    if (result == PERK_OK)
        *mlen = size;
    else
        perk_wipe(m, size);
    return result;
}
