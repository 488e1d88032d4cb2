/* The NIST API of every family but PERK: perk_signing.h and perk_sig.h with one signer. Its api.h
 * names that, and a workspace size for each operation. */
#include "../base/source.h"
#include "../sign/signing.h"
#include "api.h"

#include "nist_glue.h"

int crypto_sign_keypair(unsigned char *pk, unsigned char *sk) {
    uint8_t workspace[PERK_NIST_WORKSPACE(KEYGEN)];
    const perk_signing_request request = {.signer = &PERK_NIST_SIGNER,
                                          .random = draw,
                                          .workspace = workspace,
                                          .workspace_size = sizeof workspace};
    return perk_sig_keygen(&request, pk, CRYPTO_PUBLICKEYBYTES, sk, CRYPTO_SECRETKEYBYTES);
}

int crypto_sign_signature(unsigned char *sig, size_t *siglen, const unsigned char *m, size_t mlen,
                          const unsigned char *sk) {
    uint8_t workspace[PERK_NIST_WORKSPACE(SIGN)];
    const perk_signing_request request = {.signer = &PERK_NIST_SIGNER,
                                          .secret_key = sk,
                                          .secret_key_size = CRYPTO_SECRETKEYBYTES,
                                          .random = draw,
                                          .workspace = workspace,
                                          .workspace_size = sizeof workspace};
    return perk_sig_sign_known_answer(&request, sig, CRYPTO_BYTES, siglen, m, mlen);
}

#define REQUEST_TO_VERIFY                                                                          \
    {                                                                                              \
        .scheme = PERK_NIST_SIGNER.scheme, .key = pk, .key_size = CRYPTO_PUBLICKEYBYTES,           \
        .workspace = workspace, .workspace_size = sizeof workspace                                 \
    }

int crypto_sign_verify(const unsigned char *sig, size_t siglen, const unsigned char *m, size_t mlen,
                       const unsigned char *pk) {
    uint8_t workspace[PERK_NIST_WORKSPACE(VERIFY)];
    const perk_sig_request request = REQUEST_TO_VERIFY;
    return perk_sig_verify(&request, sig, siglen, m, mlen);
}

#if PERK_NIST_SIZE_VARIES

typedef struct {
    uint8_t *m; /* null while it waits for the verdict */
    size_t size;
} opened;

static int keep(void *user, const uint8_t *piece, size_t size) {
    opened *message = user;
    if (message->m) memcpy(message->m + message->size, piece, size);
    message->size += size;
    return 0;
}

/* Only the verifier can tell where the signature ends. What it hashes is what `m` gets, as `sm` may
 * change between two reads; but an `m` that lies in `sm` is written last. */
int crypto_sign_open(unsigned char *m, size_t *mlen, const unsigned char *sm, size_t smlen,
                     const unsigned char *pk) {
    uint8_t workspace[PERK_NIST_WORKSPACE(VERIFY)];
    const perk_sig_request request = REQUEST_TO_VERIFY;
    const size_t room = smlen - perk_min(smlen, PERK_NIST_SIZE(SHORTEST_SIGNATURE_BYTES));
    if (check_overlaps(mlen, m, room, sm, smlen, pk, CRYPTO_PUBLICKEYBYTES) || !mlen || !sm || !pk)
        return PERK_ERR_ARGUMENT;
    perk_span signed_message = {sm, smlen};
    opened message = {perk_overlap(m, room, sm, smlen) ? NULL : m, 0};
    int result =
        perk_sig_open(&request, &(perk_reader){perk_read_span, &signed_message}, keep, &message);
    if (result == PERK_ERR_READ) result = PERK_ERR_SIGNATURE; /* it is cut */
    if (message.size && !m) return PERK_ERR_ARGUMENT;
    if (result != PERK_OK) {
        perk_wipe(m, message.size);
        return result;
    }
    if (!message.m) perk_move(m, sm + smlen - message.size, message.size);
    *mlen = message.size;
    return PERK_OK;
}

#endif
