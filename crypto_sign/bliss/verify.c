/* The paper's verification, after the norms, which the decoder checks. All data is public. */
#include "verify.h"

#include "words.h"

#if PERK_WITH_BLISS

int perk_bliss_verify_challenge(perk_bliss_verifier *verifier) {
    const perk_bliss_decoder *signature = &verifier->decoder;
    int16_t *u = verifier->z1;
    perk_bliss_lift(u, NULL);

    /* Modulo 2q, adding q is the same as subtracting it. */
    for (size_t i = 0; i < BLISS_KAPPA; i++) {
        int16_t *at = &u[signature->c[i]];
        *at = (int16_t)(*at < 0 ? *at + BLISS_Q : *at - BLISS_Q);
    }

    /* Where h is not 0, u moves to the middle of the next step. */
    for (size_t word = 0; word < BLISS_N / 16; word++)
        for (uint32_t rest = signature->h[word]; rest;) {
            const uint32_t shift = perk_bliss_leading_zeros(rest) & 30;
            const int32_t h = (int32_t)(rest << shift) >> 30;
            int16_t *at = &u[16 * word + shift / 2];
            *at = (int16_t)((perk_bliss_high(*at) + h) * (1 << BLISS_D));
            rest &= 0x3FFFFFFFu >> shift;
        }

    perk_bliss_challenge c;
    perk_bliss_oracle(c, &verifier->hash, verifier->mu, u);
    return memcmp(c, signature->c, sizeof c) == 0 ? PERK_OK : PERK_ERR_SIGNATURE;
}

#endif
