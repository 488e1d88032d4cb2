/* The hash H, and the samplers of what is public: c and A. The signer and the verifier share them.
 */
#ifndef PERK_ML_DSA_SAMPLING_H
#define PERK_ML_DSA_SAMPLING_H

#include "../../common/keccak/sponge.h"
#include "arithmetic.h"
#include "set.h"

/* H is SHAKE256. More may be absorbed between the two, and squeezed afterwards. */
void perk_ml_dsa_start_hash(perk_sponge *sponge, const void *bytes, size_t size);
void perk_ml_dsa_finish_hash(perk_sponge *sponge, void *out, size_t size);

/* SampleInBall (algorithm 29), times 2^d, from a hash that has absorbed c~. */
void perk_ml_dsa_sample_in_ball(perk_ml_dsa_poly c, perk_sponge *sponge, size_t tau);

/* ExpandA (algorithm 32): starts the stream of one entry's candidates. */
static inline void perk_ml_dsa_start_entry(perk_sponge *sponge, const perk_lane *rho, unsigned row,
                                           unsigned column) {
    perk_sponge_start(sponge, PERK_SHAKE128_RATE, rho, ML_DSA_RHO_LANES);
    perk_sponge_absorb_byte(sponge, column);
    perk_sponge_absorb_byte(sponge, row);
    perk_sponge_shake(sponge);
}

/* RejNTTPoly (algorithm 30) from that stream, straight into perk_ml_dsa_multiply_add(). */
void perk_ml_dsa_multiply_entry(perk_ml_dsa_row *row, const int32_t *poly, perk_sponge *sponge);

#endif
