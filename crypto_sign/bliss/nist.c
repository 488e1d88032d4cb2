/* The NIST API: perk_bliss.h with one sampler. It runs the verifier's steps itself, because only
 * decoding tells where a signed message's signature ends. */
#include "verify.h"

#if PERK_WITH_BLISS

#include "api.h"

#include "../../common/nist/nist_base.h"

#define JOIN(prefix, name) prefix##name
#define SAMPLER(name) JOIN(perk_, name)

int crypto_sign_keypair(unsigned char *pk, unsigned char *sk) {
    uint8_t workspace[PERK_BLISS_I_KEYGEN_WORKSPACE_MIN];
    return perk_bliss_keygen(pk, CRYPTO_PUBLICKEYBYTES, sk, CRYPTO_SECRETKEYBYTES, draw, NULL,
                             workspace, sizeof workspace);
}

int crypto_sign_signature(unsigned char *sig, size_t *siglen, const unsigned char *m, size_t mlen,
                          const unsigned char *sk) {
    uint8_t workspace[PERK_BLISS_I_SIGN_WORKSPACE_MIN];
    return perk_bliss_sign(&SAMPLER(PERK_NIST_FAMILY_SCHEME), sig, CRYPTO_BYTES, siglen, m, mlen,
                           sk, CRYPTO_SECRETKEYBYTES, draw, NULL, workspace, sizeof workspace);
}

int crypto_sign(unsigned char *sm, size_t *smlen, const unsigned char *m, size_t mlen,
                const unsigned char *sk) {
    const size_t size = mlen > SIZE_MAX - CRYPTO_BYTES ? 0 : mlen;
    if (check_overlaps(smlen, sm, CRYPTO_BYTES + size, m, size, sk, CRYPTO_SECRETKEYBYTES) || !sm ||
        size != mlen)
        return PERK_ERR_ARGUMENT;
    /* The message waits behind the longest signature. */
    const unsigned char *moved = m ? perk_move(sm + CRYPTO_BYTES, m, mlen) : NULL;
    const int result = crypto_sign_signature(sm, smlen, moved, mlen, sk);
    size_t used = 0;
    if (result == PERK_OK) {
        perk_move(sm + *smlen, sm + CRYPTO_BYTES, mlen);
        used = *smlen += mlen;
    }
    perk_wipe(sm + used, CRYPTO_BYTES + mlen - used);
    return result;
}

/* The size of the signature that these bytes begin with, or 0 if they begin with none. */
static size_t decode(perk_bliss_verifier *v, const uint8_t *bytes, size_t size) {
    memset(&v->decoder, 0, sizeof v->decoder);
    size = perk_min(size, CRYPTO_BYTES);
    const size_t least = perk_bliss_decode(&v->decoder, v->z1, bytes, size);
    return least <= size ? least : 0;
}

static int verify(perk_bliss_verifier *v, const uint8_t *m, size_t mlen, const uint8_t *pk) {
    perk_bliss_hash_message(v->mu, &v->hash, m, mlen);
    perk_ntt12289_forward(v->z1, BLISS_N);
    if (!perk_bliss_multiply_by_key(v->z1, pk, 0, CRYPTO_PUBLICKEYBYTES)) return PERK_ERR_KEY;
    return perk_bliss_verify_challenge(v);
}

int crypto_sign_verify(const unsigned char *sig, size_t siglen, const unsigned char *m, size_t mlen,
                       const unsigned char *pk) {
    perk_bliss_verifier v;
    if (!sig || (!m && mlen) || !pk) return PERK_ERR_ARGUMENT;
    if (!siglen || decode(&v, sig, siglen) != siglen) return PERK_ERR_SIGNATURE;
    return verify(&v, m, mlen, pk);
}

int crypto_sign_open(unsigned char *m, size_t *mlen, const unsigned char *sm, size_t smlen,
                     const unsigned char *pk) {
    perk_bliss_verifier v;
    const size_t siglen = sm ? decode(&v, sm, smlen) : 0;
    const size_t size = smlen - (siglen ? siglen : perk_min(smlen, CRYPTO_BYTES));
    int result = PERK_ERR_ARGUMENT;
    if (check_overlaps(mlen, m, size, sm, smlen, pk, CRYPTO_PUBLICKEYBYTES)) return result;
    /* It is the copy that is verified: `sm` may change between two reads. */
    if (sm && mlen && (m || !size) && pk)
        result =
            siglen ? verify(&v, perk_move(m, sm + siglen, size), size, pk) : PERK_ERR_SIGNATURE;
    if (result == PERK_OK)
        *mlen = size;
    else
        perk_wipe(m, size);
    return result;
}

#endif
