/* signer.h with ML-DSA. The secret key is its seed, and is never expanded. */
#include "../signer/random.h"
#include "signer.h"

#include <perk_sig_ml_dsa.h>

#if ML_DSA_SET == 44
#define SIGNER (&perk_signer_ml_dsa_44)
#define SIZE(what) PERK_ML_DSA_44_##what
#elif ML_DSA_SET == 87
#define SIGNER (&perk_signer_ml_dsa_87)
#define SIZE(what) PERK_ML_DSA_87_##what
#else
#define SIGNER (&perk_signer_ml_dsa_65)
#define SIZE(what) PERK_ML_DSA_65_##what
#endif

static uint8_t seed[PERK_ML_DSA_SEED_BYTES];

/* Once the public key has been sent, signing takes its place. */
static union {
    struct {
        uint8_t public_key[SIZE(PUBLIC_KEY_BYTES)], workspace[SIZE(KEYGEN_WORKSPACE_MIN)];
    } keygen;
    uint8_t signing[SIZE(SIGN_WRITER_WORKSPACE_MIN)];
} ram;

int signer_make_key(perk_write_fn send, perk_progress_fn breathe) {
    const perk_signing_request request = {.signer = SIGNER,
                                          .random = random_bytes,
                                          .workspace = ram.keygen.workspace,
                                          .workspace_size = sizeof ram.keygen.workspace,
                                          .progress = breathe};
    const size_t size = sizeof ram.keygen.public_key;
    const int result = perk_sig_keygen(&request, ram.keygen.public_key, size, seed, sizeof seed);
    if (result != PERK_OK) return result;
    return send(NULL, ram.keygen.public_key, size) == 0 ? PERK_OK : PERK_ERR_WRITE;
}

int signer_sign(const uint8_t *message, size_t size, perk_write_fn send, perk_progress_fn breathe) {
    const perk_signing_request request = {.signer = SIGNER,
                                          .secret_key = seed,
                                          .secret_key_size = sizeof seed,
                                          .random = random_bytes,
                                          .workspace = &ram,
                                          .workspace_size = sizeof ram,
                                          .progress = breathe};
    return perk_sig_sign_writer(&request, send, NULL, message, size);
}

void signer_forget_key(void) {
    perk_wipe(seed, sizeof seed);
}
