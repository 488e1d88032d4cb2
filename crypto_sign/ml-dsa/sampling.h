/* The hash H, and the samplers of what is public: c and A. The signer and the verifier share them.
 */
#ifndef PERK_ML_DSA_SAMPLING_H
#define PERK_ML_DSA_SAMPLING_H

#include "../../common/keccak/keccak.h"
#include "../../common/keccak/sponge4.h"
#include "secret_arithmetic.h"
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

enum { ML_DSA_BLOCK_CANDIDATES = PERK_SHAKE128_RATE / ML_DSA_FIELD_BYTES };
typedef enum { ML_DSA_LONG, ML_DSA_NARROW } perk_ml_dsa_products;

/* Uses a block of that stream from a group on, until it ends or the row is done. Returns how far
 * the row is. A caller must not be inlined, or the buffer would lie on the stack while Keccak runs.
 */
static PERK_INLINE size_t perk_ml_dsa_multiply_bytes(uint8_t *row, const int32_t *poly,
                                                     const perk_lane *block, size_t done,
                                                     size_t group, perk_ml_dsa_products products) {
    uint8_t buffer[4 + PERK_SHAKE128_RATE], *candidates = buffer + 4;
    size_t left = ML_DSA_BLOCK_CANDIDATES - ML_DSA_GROUP_CANDIDATES * group;
    candidates[-1] = 0;
    perk_lanes_store(candidates, &block[ML_DSA_GROUP_LANES * group],
                     PERK_SHAKE128_RATE / PERK_LANE_BYTES - ML_DSA_GROUP_LANES * group);
    for (size_t count; (count = perk_min(left, ML_DSA_N - done)) != 0; left -= count) {
        uint8_t *const fields = row + ML_DSA_FIELD_BYTES * done;
        done += products == ML_DSA_NARROW
                    ? perk_ml_dsa_multiply_add_narrow(fields, poly + done, candidates, count)
                    : perk_ml_dsa_multiply_add(fields, poly + done, candidates, count);
        candidates += ML_DSA_FIELD_BYTES * count;
    }
    return done;
}

/* RejNTTPoly (algorithm 30) from `count` such streams, straight into perk_ml_dsa_multiply_add() for
 * as many rows. */
void perk_ml_dsa_multiply_entries(perk_ml_dsa_row *rows, const int32_t *poly, perk_sponge *sponges,
                                  size_t count);

/* Adds `poly` times the entries of a column, from row `first` to `end`, to as many sums. */
static PERK_INLINE void perk_ml_dsa_multiply_column(perk_ml_dsa_row *sums, const int32_t *poly,
                                                    perk_sponge *sponge, const perk_lane *rho,
                                                    unsigned first, unsigned end, unsigned column) {
    PERK_SPONGES(sponges, sponge);
    for (unsigned count; first < end; first += count, sums += count) {
        count = perk_ways_for(end - first);
        for (unsigned way = 0; way < count; way++)
            perk_ml_dsa_start_entry(&sponges[way], rho, first + way, column);
        perk_ml_dsa_multiply_entries(sums, poly, sponges, count);
    }
}

#endif
