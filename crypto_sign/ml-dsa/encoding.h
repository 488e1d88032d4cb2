/* Between public bytes and polynomials. Polynomials are unpacked and packed in place. */
#ifndef PERK_ML_DSA_ENCODING_H
#define PERK_ML_DSA_ENCODING_H

#include "arithmetic.h"
#include "set.h"

enum { ML_DSA_T1_BITS = 10 };
#define ML_DSA_PACKED_BYTES(bits) ((size_t)(bits) * (ML_DSA_N / 8))

/* SimpleBitUnpack (algorithm 18), but gives -t1. */
void perk_ml_dsa_unpack_minus_t1(perk_ml_dsa_poly poly);

/* BitUnpack (algorithm 19). Returns whether every coefficient is below gamma1 - beta in size. */
int perk_ml_dsa_unpack_z(perk_ml_dsa_poly poly, const perk_ml_dsa_set *set);

/* The second half of that check: see verdict.h. */
int perk_ml_dsa_z_is_short(const perk_ml_dsa_poly poly, const perk_ml_dsa_set *set);

/* Whether HintBitUnpack (algorithm 21) accepts these omega indices and k running counts. */
int perk_ml_dsa_hints_are_valid(const uint8_t *hints, const perk_ml_dsa_set *set);

/* UseHint and w1Encode (algorithms 40 and 28) for one row, with hints at `count` distinct indices.
 * `poly` is w as products and the inverse NTT leave it: any words that are 256 w / R modulo q. */
void perk_ml_dsa_encode_w1(perk_ml_dsa_poly poly, const uint8_t *indices, size_t count,
                           const perk_ml_dsa_set *set);

#endif
