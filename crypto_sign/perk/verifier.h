/* The verifier: figure 6 of Bettaieb et al., "Enabling PERK on Resource-Constrained Devices". */
#ifndef PERK_VERIFIER_H
#define PERK_VERIFIER_H

#include "../../common/verify/verdict.h"
#include "batch.h"
#include "codec.h"
#include "instance.h"

/* The places in a context's head. */
enum { PERK_SALT, PERK_H1, PERK_H2 };

typedef struct {
    perk_scratch scratch;
    perk_instance instance;
    perk_tree tree;
    perk_decoder decoder;
    perk_sponge *h2;
    uint8_t *public_key, *hidden, *p;
    uint16_t *share, *kappas;
    perk_lane *seeds; /* of the first `kept_seeds` parties, from the first walk to the second */
    uint16_t kept_seeds;
    perk_batch batch;
} perk_verifier;

void perk_verifier_plan(perk_verifier *verifier, const perk_scheme *scheme, perk_arena *arena,
                        int with_caches);

/* The digest of the key in `public_key`. It lies in the scratch vector. */
const uint8_t *perk_verifier_key_digest(const perk_verifier *verifier);

/* The context's transcript holds salt and message, and `public_key` a checked key. A true
 * signature marks the tally once. */
int perk_verifier_run(perk_verifier *verifier, perk_verify_context *context, perk_source *signature,
                      perk_tally *tally);

#endif
