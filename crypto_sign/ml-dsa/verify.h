/* ML-DSA's verifier. */
#ifndef PERK_ML_DSA_VERIFY_H
#define PERK_ML_DSA_VERIFY_H

#include "../../common/verify/sig.h"
#include "arithmetic.h"
#include "set.h"

typedef struct {
    perk_sponge sponge;
    union { /* rho and mu serve until z has been read; the hints come after that */
        struct {
            perk_lane rho[ML_DSA_RHO_LANES];
            uint8_t mu[PERK_ML_DSA_MU_BYTES];
        } early;
        uint8_t hints[ML_DSA_MOST_HINT_BYTES];
    } kept;
    uint8_t c_tilde[ML_DSA_MOST_CHALLENGE_BYTES];
    perk_ml_dsa_poly poly; /* also the buffer for all that is read or hashed */
    perk_ml_dsa_row w[];   /* k of them */
} perk_ml_dsa_workspace;

int perk_ml_dsa_verify(perk_sig_input *in, void *workspace);
int perk_ml_dsa_read_key(perk_sig_input *in, void *workspace);

#endif
