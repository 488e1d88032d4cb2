/* The secret key S = (s1, s2) = (f, 2g + 1), in constant time. A verdict is 1 or 0, and is secret
 * until the caller makes it public. */
#ifndef PERK_BLISS_SECRET_KEY_H
#define PERK_BLISS_SECRET_KEY_H

#include "bliss.h"

typedef struct {
    int16_t s1[BLISS_N], s2[BLISS_N], spare[BLISS_N];
} perk_bliss_key_values;

/* Fills in NTT(s1) and NTT(s2). */
void perk_bliss_transform_key(perk_bliss_key_values *values, const uint8_t *secret_key);

/* The next three need the two NTTs, and keep them. The last two write `spare`. */

uint32_t perk_bliss_s1_has_inverse(const perk_bliss_key_values *values);

/* Writes A = -NTT(s2) / NTT(s1), for an s1 that has an inverse. */
void perk_bliss_derive_public_key(uint8_t *public_key, perk_bliss_key_values *values);

/* Whether N_kappa(S) is within its bound. */
uint32_t perk_bliss_passes_n_kappa(perk_bliss_key_values *values);

/* Whether f and g have the right fields and weights, s1 has an inverse, and the public half is well
 * formed and equals -s2 / s1. Needs the two NTTs, and destroys them. */
uint32_t perk_bliss_key_is_sound(perk_bliss_key_values *values, const uint8_t *secret_key);

typedef struct {
    int32_t shift;   /* <v, v> */
    int32_t overlap; /* <z, v>, up to its sign */
} perk_bliss_products;

/* Adds v = (s1 c, s2 c) to the 2n values of y, or subtracts it if `flip` is 1, which gives z. */
void perk_bliss_add_sparse_product(perk_bliss_products *products, int16_t *y,
                                   const uint8_t *secret_key, const perk_bliss_challenge c,
                                   uint32_t flip);

#endif
