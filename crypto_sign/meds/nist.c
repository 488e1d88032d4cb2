/* The NIST API: perk_meds.h and perk_sig.h with one scheme. */
#include "sets.h"

#if PERK_WITH_MEDS

#include "api.h"

#include "../../common/nist/nist_glue.h"

#define APPLY(macro, ...) macro(__VA_ARGS__)
#define SIZES PERK_NIST_PASTE(PERK, _, PERK_NIST_FAMILY_MACRO)

/* The constant in sets.c holds addresses, so in a position-independent program it is static data.
 * This copy on the stack leaves the library with none. */
static PERK_NOINLINE const perk_sig *describe(perk_sig *scheme) {
    static const perk_meds_set set = {APPLY(PERK_MEDS_SET, SIZES)};
    *scheme = (perk_sig){APPLY(PERK_MEDS_SIZES, SIZES, CRYPTO_ALGNAME)};
    scheme->verify = perk_meds_verify;
    scheme->parameters = &set;
    return scheme;
}

#if PERK_MEDS_BATCHES
#define WORKSPACE(operation) PERK_NIST_SIZE(operation##_WORKSPACE_MAX)
#else
#define WORKSPACE(operation) PERK_NIST_SIZE(operation##_WORKSPACE_MIN)
#endif

int crypto_sign_keypair(unsigned char *pk, unsigned char *sk) {
    perk_sig scheme;
    uint8_t workspace[PERK_NIST_SIZE(KEYGEN_WORKSPACE_MIN)];
    return perk_meds_keygen(describe(&scheme), pk, CRYPTO_PUBLICKEYBYTES, sk, CRYPTO_SECRETKEYBYTES,
                            draw, NULL, workspace, sizeof workspace);
}

int crypto_sign_signature(unsigned char *sig, size_t *siglen, const unsigned char *m, size_t mlen,
                          const unsigned char *sk) {
    perk_sig scheme;
    uint8_t workspace[WORKSPACE(SIGN)], drawn[PERK_MEDS_DRAW_BYTES];
    if (check_overlaps(siglen, sig, CRYPTO_BYTES, m, mlen, sk, CRYPTO_SECRETKEYBYTES))
        return PERK_ERR_ARGUMENT;
    int result = PERK_ERR_ARGUMENT;
    if (siglen) result = draw(NULL, drawn, sizeof drawn) == 0 ? PERK_OK : PERK_ERR_RANDOM;
    if (result == PERK_OK)
        result = perk_meds_sign_unhedged(describe(&scheme), sig, CRYPTO_BYTES, m, mlen, sk,
                                         CRYPTO_SECRETKEYBYTES, drawn, sizeof drawn, workspace,
                                         sizeof workspace);
    perk_wipe(drawn, sizeof drawn);
    if (result == PERK_OK)
        *siglen = CRYPTO_BYTES;
    else
        perk_wipe(sig, CRYPTO_BYTES);
    return result;
}

int crypto_sign_verify(const unsigned char *sig, size_t siglen, const unsigned char *m, size_t mlen,
                       const unsigned char *pk) {
    perk_sig scheme;
    uint8_t workspace[WORKSPACE(VERIFY)];
    const perk_sig_request request = {.scheme = describe(&scheme),
                                      .key = pk,
                                      .key_size = CRYPTO_PUBLICKEYBYTES,
                                      .workspace = workspace,
                                      .workspace_size = sizeof workspace};
    return perk_sig_verify(&request, sig, siglen, m, mlen);
}

#endif
