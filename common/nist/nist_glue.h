/* What PERK's nist.c and the other families' have in common. Each includes this after its api.h,
 * and defines crypto_sign_keypair(), crypto_sign_signature() and crypto_sign_verify(). */
#ifndef PERK_NIST_GLUE_H
#define PERK_NIST_GLUE_H

#include "../base/bytes.h"
#include "../base/compiler.h"
#include "../base/move.h"
#include "../base/overlap.h"

#ifndef PERK_NIST_SIZE_VARIES
#define PERK_NIST_SIZE_VARIES 0
#endif

#ifdef MUPQ
#include "randombytes.h" /* which renames the function */
#elif SIZE_MAX > UINT32_MAX || defined(randombytes)
int randombytes(uint8_t *out, size_t size);
#endif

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

/* The message waits behind the longest signature. */
int crypto_sign(unsigned char *sm, size_t *smlen, const unsigned char *m, size_t mlen,
                const unsigned char *sk) {
    const size_t size = mlen > SIZE_MAX - CRYPTO_BYTES ? 0 : mlen;
    if (check_overlaps(smlen, sm, CRYPTO_BYTES + size, m, size, sk, CRYPTO_SECRETKEYBYTES) || !sm ||
        size != mlen)
        return PERK_ERR_ARGUMENT;
    unsigned char *moved = m ? sm + CRYPTO_BYTES : NULL;
    if (moved) perk_move(moved, m, mlen);
    int result = crypto_sign_signature(sm, smlen, moved, mlen, sk);
    if (result != PERK_OK || !smlen) {
        perk_wipe(sm, CRYPTO_BYTES + mlen);
        return result;
    }
    if (PERK_NIST_SIZE_VARIES) {
        perk_move(sm + *smlen, sm + CRYPTO_BYTES, mlen);
        perk_wipe(sm + *smlen + mlen, CRYPTO_BYTES - *smlen);
    }
    *smlen += mlen;
    return result;
}

#if !PERK_NIST_SIZE_VARIES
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
#endif

#endif
