/* Schemes with few rounds or parties. They are NOT secure, but they run the real schemes' code in a
 * fraction of the time. */
#ifndef REDUCE_H
#define REDUCE_H

#include "../../crypto_sign/meds/meds.h"
#include "../../crypto_sign/perk/scheme.h"

/* Copies `full`; a count of 0 stays as it is there. Rounds must be even, and the signer needs
 * (2 + depth) seeds to be at least n bytes. */
void reduce_scheme(perk_scheme *reduced, const perk_scheme *full, unsigned rounds, unsigned depth);

typedef struct {
    perk_sig_signer signer;
    perk_sig scheme;
    union {
        perk_scheme perk;
        perk_meds_set meds;
    } set;
} reduced_signer;

/* Any signer; only PERK and MEDS have rounds to cut. For MEDS they are a multiple of the lanes in
 * use, and a quarter of them are chosen. */
const perk_sig_signer *reduce_signer(reduced_signer *reduced, const perk_sig_signer *full,
                                     unsigned rounds, unsigned depth);

#endif
