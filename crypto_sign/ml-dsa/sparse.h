/* Products of c with small secrets, by additions alone.
 *
 * c has tau terms, each 1 or -1 times a power of x, which only rotates a polynomial. A polynomial
 * is first spread, so that a word holds several small coefficients in lanes and one addition serves
 * them all. Only c, which is public, chooses an address. */
#ifndef PERK_ML_DSA_SPARSE_H
#define PERK_ML_DSA_SPARSE_H

#include "secret_arithmetic.h"

/* A product comes in runs of so many coefficients. */
enum { ML_DSA_RUN = 32, ML_DSA_MOST_TERMS = 60 };

/* A spread polynomial has a few words more. */
typedef int32_t perk_ml_dsa_wide_poly[ML_DSA_N + ML_DSA_SUMS];

typedef struct {
    uint8_t terms[ML_DSA_MOST_TERMS]; /* 255 less each exponent; the negative ones come first */
    uint8_t tau, negatives;
    uint8_t lane_bits, batch; /* of the polynomial that was spread last */
} perk_ml_dsa_challenge;

void perk_ml_dsa_list_terms(perk_ml_dsa_challenge *c, const perk_ml_dsa_poly dense, uint8_t tau);

/* Prepares a polynomial of s1 or s2, or one of t0 if `eta` is 0. */
void perk_ml_dsa_spread(perk_ml_dsa_wide_poly poly, perk_ml_dsa_challenge *c, unsigned eta);

/* Adds the run of c times that polynomial which starts at coefficient `first`. */
void perk_ml_dsa_add_product(int32_t run[ML_DSA_RUN], const perk_ml_dsa_wide_poly poly,
                             const perk_ml_dsa_challenge *c, size_t first);

#endif
