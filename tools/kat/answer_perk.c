/* Known answers of any of PERK's sets and variants, from one build, with the fastest workspace. */
#include "perk.h"

#include <stdlib.h>
#include <string.h>

#include "rsp.h"

enum { MAX_SEED_BYTES = 32 };

static int draw(void *generator, uint8_t *out, size_t size) {
    drbg_read(generator, out, size);
    return 0;
}

const char *rsp_answer(struct answer *answer, const char *scheme_name, struct drbg *generator,
                       const uint8_t *message, size_t size) {
    static uint8_t pk[PERK_MAX_PUBLIC_KEY_BYTES], sk[PERK_MAX_SECRET_KEY_BYTES];
    static uint8_t sm[PERK_MAX_SIGNATURE_BYTES + MAX_MESSAGE_BYTES];
    const perk_scheme *scheme = perk_scheme_named(scheme_name);
    if (!scheme) return "no such scheme that signs; `./test.py --list` shows the names";
    const size_t pk_size = perk_public_key_bytes(scheme), sk_size = perk_secret_key_bytes(scheme);
    const size_t signature_size = perk_signature_bytes(scheme);
    const size_t drawn_size = 3 * perk_seed_bytes(scheme);
    const size_t workspace_size = perk_workspace_max(scheme, PERK_SIGN);
    uint8_t drawn[3 * MAX_SEED_BYTES];
    void *workspace = malloc(workspace_size);

    int result =
        perk_keygen(scheme, pk, pk_size, sk, sk_size, draw, generator, workspace, workspace_size);
    drbg_read(generator, drawn, drawn_size);
    if (result == PERK_OK)
        result = perk_sign_unhedged(scheme, sm, signature_size, message, size, sk, sk_size, drawn,
                                    drawn_size, workspace, workspace_size);
    free(workspace);
    memcpy(sm + signature_size, message, size);
    *answer = (struct answer){pk, sk, sm, pk_size, sk_size, signature_size + size};
    return result == PERK_OK ? NULL : perk_strerror(result);
}
