/* ML-DSA's verifier, and what it needs to know of a parameter set. Names are those of FIPS 204. */
#ifndef PERK_ML_DSA_VERIFY_H
#define PERK_ML_DSA_VERIFY_H

#include "../../common/verify/sig.h"
#include "arithmetic.h"
#include "perk_sig_ml_dsa.h"

enum { ML_DSA_RHO_LANES = 4, ML_DSA_MOST_CHALLENGE_BYTES = 64, ML_DSA_MOST_HINT_BYTES = 80 + 4 };

typedef struct {
    uint8_t k, l, tau, beta, omega;
    uint8_t z_bits;   /* gamma1 is 2^(z_bits - 1) */
    uint8_t w1_range; /* (q - 1) / (2 gamma2) */
    uint8_t w1_bits;
    uint32_t w1_half_step; /* 2^32 / (2 w1_range), so that no core need divide */
} perk_ml_dsa_set;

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
