#include "sparse.h"

#if PERK_WITH_ML_DSA

void perk_ml_dsa_list_terms(perk_ml_dsa_challenge *c, const perk_ml_dsa_poly dense, uint8_t tau) {
    uint8_t *negative = c->terms, *positive = c->terms + tau;
    for (size_t first = 0; first < ML_DSA_N; first += 8, dense += 8) {
        PERK_UNROLL(8) for (size_t i = 0; i < 8; i++) {
            if (PERK_RARELY(dense[i]))
                *(dense[i] < 0 ? negative++ : --positive) = (uint8_t)(ML_DSA_N - 1 - first - i);
        }
    }
    c->tau = tau;
    c->negatives = (uint8_t)(negative - c->terms);
}

/* Word i gets coefficients i, i + 8 and so on, one to a lane. Past the end they change their sign.
 * A negative lane borrows from the next, which no sum minds. */
void perk_ml_dsa_spread(perk_ml_dsa_wide_poly poly, perk_ml_dsa_challenge *c, unsigned eta) {
    /* A signed lane must hold the sum of a batch of terms: 63 * 2, 31 * 4 or 7 * 2^12. */
    const unsigned bits = eta ? 8 : 16;
    c->lane_bits = (uint8_t)bits;
    c->batch = eta == 2 ? 63 : eta ? 31 : 7;

    for (uint32_t *first = (uint32_t *)poly; first != (uint32_t *)poly + ML_DSA_SUMS; first++) {
        uint32_t word = 0;
        for (size_t lane = 4; lane--;) word = (word << bits) - first[ML_DSA_SUMS * lane];
        uint32_t *at = first + ML_DSA_N;
        *at = word;
        do {
            PERK_UNROLL(8) for (int i = 0; i < 8; i++) {
                at -= ML_DSA_SUMS;
                *at = word = (word << bits) + *at;
            }
        } while (at != first);
    }
}

/* With half its range added, each lane is positive, and so has paid back what it borrowed. */
static PERK_INLINE void add_lanes(int32_t *run, const uint32_t *sums, unsigned bits) {
    const uint32_t halves = bits == 8 ? 0x80808080 : 0x80008000, lanes = 32 / bits;
    PERK_UNROLL(8) for (size_t i = 0; i < ML_DSA_SUMS; i++, run++) {
        const uint32_t word = (sums[i] + halves) ^ halves;
        PERK_UNROLL(4) for (size_t lane = 0; lane < lanes; lane++) {
            run[ML_DSA_SUMS * lane] += (int32_t)(word << (32 - bits - bits * lane)) >> (32 - bits);
        }
    }
}

/* Coefficient j of -x^i s is coefficient j - i + 256 of s, since x^256 is -1. */
void perk_ml_dsa_add_product(int32_t run[ML_DSA_RUN], const perk_ml_dsa_wide_poly poly,
                             const perk_ml_dsa_challenge *c, size_t first) {
    const uint32_t *const words = (const uint32_t *)poly;
    uint32_t sums[ML_DSA_SUMS];
    for (size_t done = 0, negatives = c->negatives; done < c->tau; done += c->batch) {
        const size_t all = perk_min(c->batch, c->tau - done), count = perk_min(all, negatives);
        negatives -= count;
        perk_ml_dsa_sum_terms(sums, words, c->terms + done, count, all - count, first + 1);
        if (c->lane_bits == 8) {
            add_lanes(run, sums, 8);
        } else {
            add_lanes(run, sums, 16);
            perk_ml_dsa_sum_terms(sums, words, c->terms + done, count, all - count,
                                  first + 1 + ML_DSA_RUN / 2);
            add_lanes(run + ML_DSA_RUN / 2, sums, 16);
        }
    }
}

#endif
