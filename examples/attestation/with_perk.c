/* signer.h with PERK. */
#include "../signer/random.h"
#include "signer.h"

#include <perk.h>

#define SCHEME (&perk_128_fast_3)

static uint8_t public_key[PERK_128_FAST_3_PUBLIC_KEY_BYTES];
static uint8_t secret_key[PERK_128_FAST_3_SECRET_KEY_BYTES];
static perk_sign_context context;
static uint8_t workspace[2496]; /* more is faster */
_Static_assert(sizeof workspace >= PERK_128_FAST_3_SIGN_WRITER_WORKSPACE_MIN, "it is too small");

int signer_make_key(perk_write_fn send, perk_progress_fn breathe) {
    (void)breathe; /* it is one short step */
    const int result =
        perk_keygen(SCHEME, public_key, sizeof public_key, secret_key, sizeof secret_key,
                    random_bytes, NULL, workspace, sizeof workspace);
    if (result != PERK_OK) return result;
    return send(NULL, public_key, sizeof public_key) == 0 ? PERK_OK : PERK_ERR_WRITE;
}

int signer_sign(const uint8_t *message, size_t size, perk_write_fn send, perk_progress_fn breathe) {
    int result = perk_sign_init(&context, SCHEME, random_bytes, NULL);
    if (result == PERK_OK) result = perk_sign_set_progress(&context, breathe, NULL);
    if (result == PERK_OK) result = perk_sign_update(&context, message, size);
    if (result == PERK_OK)
        result = perk_sign_final_writer(&context, send, NULL, secret_key, sizeof secret_key,
                                        workspace, sizeof workspace);
    return result;
}

void signer_forget_key(void) {
    perk_wipe(secret_key, sizeof secret_key);
}
