/* High and low bits of secrets (section 7.4), with no branch and no division.
 *
 * Between Decompose and MakeHint, a row's field holds w1 above its z_bits lowest bits, and in those
 * w0 + gamma2, which is from 0 to 2 gamma2. */
#ifndef PERK_ML_DSA_ROUNDING_H
#define PERK_ML_DSA_ROUNDING_H

#include "set.h"
#include "sparse.h"

/* These two give t, from 0 to q - 1, in place of s2. The first moves A s1 out of its way, which
 * comes as products and the inverse NTT leave it. */
void perk_ml_dsa_reduce(perk_ml_dsa_row *row, const perk_ml_dsa_poly as1);
void perk_ml_dsa_add_reduced(perk_ml_dsa_poly s2, const perk_ml_dsa_row *row);

/* Decompose (algorithm 36), of a polynomial in that same form, into the row. w1Encode (algorithm
 * 28) goes to the start of `poly`. */
void perk_ml_dsa_decompose(perk_ml_dsa_row *row, perk_ml_dsa_poly poly, const perk_ml_dsa_set *set);

/* The other three return 1 if a coefficient is too large, and else 0. */

uint32_t perk_ml_dsa_z_is_long(const int32_t run[ML_DSA_RUN], const perk_ml_dsa_set *set);

/* Takes c s2 from the row's w0, which leaves r0 unless that is too large. */
uint32_t perk_ml_dsa_subtract_cs2(perk_ml_dsa_row *row, const perk_ml_dsa_wide_poly s2,
                                  const perk_ml_dsa_challenge *c, const perk_ml_dsa_set *set);

/* MakeHint (algorithm 39) from that row, as one word for each run. It judges c t0. */
uint32_t perk_ml_dsa_make_hints(uint32_t *hints, const perk_ml_dsa_row *row,
                                const perk_ml_dsa_wide_poly t0, const perk_ml_dsa_challenge *c,
                                const perk_ml_dsa_set *set);

#endif
