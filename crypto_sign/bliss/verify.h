/* The verifier's state and its last step. Its callers differ in where the bytes come from: they
 * hash the message, decode the signature, and multiply NTT(z1) by the key. */
#ifndef PERK_BLISS_VERIFY_H
#define PERK_BLISS_VERIFY_H

#include "encoding.h"

typedef struct {
    int16_t z1[BLISS_N];
    perk_sha512 hash;
    perk_bliss_decoder decoder;
    uint8_t mu[PERK_SHA512_BYTES];
} perk_bliss_verifier;

/* PERK_OK if the oracle gives c for w = high(A z1 + q c) + h, else PERK_ERR_SIGNATURE. */
int perk_bliss_verify_challenge(perk_bliss_verifier *verifier);

#endif
