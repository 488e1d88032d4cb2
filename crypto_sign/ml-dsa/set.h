/* What the verifier needs to know of a parameter set. Names are those of FIPS 204. */
#ifndef PERK_ML_DSA_SET_H
#define PERK_ML_DSA_SET_H

#include "perk_sig_ml_dsa.h"

enum {
    ML_DSA_D = 13,
    ML_DSA_RHO_LANES = 4,
    ML_DSA_TR_BYTES = 64,
    ML_DSA_MOST_CHALLENGE_BYTES = 64,
    ML_DSA_MOST_HINT_BYTES = 80 + 4
};

typedef struct {
    uint8_t k, l, tau, beta, omega;
    uint8_t z_bits;   /* gamma1 is 2^(z_bits - 1) */
    uint8_t w1_range; /* (q - 1) / (2 gamma2) */
    uint8_t w1_bits;
    uint32_t w1_half_step; /* 2^32 / (2 w1_range), so that no core need divide */
} perk_ml_dsa_set;

/* clang-format off */
/* Table 1.   k  l  tau eta omega z_bits w1_range w1_bits OID */
#define ML_DSA_SETS(X)                                        \
    X(44,     4, 4, 39, 2,  80,   18,    44,      6,      17) \
    X(65,     6, 5, 49, 4,  55,   20,    16,      4,      18) \
    X(87,     8, 7, 60, 2,  75,   20,    16,      4,      19)
/* clang-format on */

#endif
