/* Signed messages, for signatures of a fixed size. A family's nist.c includes this after its api.h,
 * and defines crypto_sign_keypair(), crypto_sign_signature() and crypto_sign_verify(). */
#ifndef PERK_NIST_GLUE_H
#define PERK_NIST_GLUE_H

#include "nist_base.h"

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

#endif
