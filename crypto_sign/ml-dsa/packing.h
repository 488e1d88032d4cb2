/* Between bytes and secret coefficients, in constant time. A field is `from` less its coefficient,
 * as in BitPack and BitUnpack (algorithms 17 and 19). Counts are multiples of 8. */
#ifndef PERK_ML_DSA_PACKING_H
#define PERK_ML_DSA_PACKING_H

#include "arithmetic.h"

typedef struct {
    int32_t from;
    unsigned bits;
} perk_ml_dsa_code;

/* Keeps each field's low bits. */
void perk_ml_dsa_pack(uint8_t *bytes, const int32_t *coefficients, size_t count,
                      const perk_ml_dsa_code *code);

/* The bytes may end where the coefficients do. The three before them must be readable. */
void perk_ml_dsa_unpack(int32_t *coefficients, const uint8_t *bytes, size_t count,
                        const perk_ml_dsa_code *code);

/* Not 0 if a field of s1 or s2, which has 3 or 4 bits, is above 2 eta. */
uint32_t perk_ml_dsa_exceeds_eta(const uint8_t *bytes, size_t size, unsigned bits);

#endif
