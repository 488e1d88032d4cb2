/* The one signer, which every sampler shares. */
#ifndef PERK_BLISS_SIGNER_H
#define PERK_BLISS_SIGNER_H

#include "secret_key.h"

typedef struct {
    union {
        perk_bliss_key_values key; /* while the key is checked */
        perk_bliss_attempt attempt;
    } polynomials;
    uint8_t mu[PERK_SHA512_BYTES];
    uint8_t seed[BLISS_SEED_BYTES];
    perk_bliss_challenge c;
} perk_bliss_signer;

/* The caller sets `mu`, draws `seed`, and afterwards wipes the signer and the stack. Returns the
 * signature's size, or 0 if the key is refused. */
size_t perk_bliss_signer_run(perk_bliss_signer *signer, const perk_bliss_sampler *sampler,
                             uint8_t signature[PERK_BLISS_I_SIGNATURE_BYTES],
                             const uint8_t *secret_key);

#endif
