#include "sampling.h"

#if PERK_WITH_ML_DSA

enum { BLOCK_CANDIDATES = PERK_SHAKE128_RATE / ML_DSA_FIELD_BYTES };

PERK_NOINLINE void perk_ml_dsa_start_hash(perk_sponge *sponge, const void *bytes, size_t size) {
    perk_sponge_init(sponge, PERK_SHAKE256_RATE);
    perk_sponge_absorb(sponge, bytes, size);
}

PERK_NOINLINE void perk_ml_dsa_finish_hash(perk_sponge *sponge, void *out, size_t size) {
    perk_sponge_shake(sponge);
    perk_sponge_squeeze(sponge, out, size);
}

void perk_ml_dsa_sample_in_ball(perk_ml_dsa_poly c, perk_sponge *sponge, size_t tau) {
    enum { PIECE = 8 };
    uint8_t signs[PIECE], places[PIECE];
    memset(c, 0, sizeof(perk_ml_dsa_poly));
    perk_ml_dsa_finish_hash(sponge, signs, PIECE);
    for (size_t placed = 0, drawn = 0; placed < tau; drawn++) {
        if (drawn % PIECE == 0) perk_sponge_squeeze(sponge, places, PIECE);
        const size_t i = ML_DSA_N - tau + placed, j = places[drawn % PIECE];
        if (j > i) continue;
        c[i] = c[j];
        c[j] = signs[placed / 8] >> placed % 8 & 1 ? -(1 << ML_DSA_D) : 1 << ML_DSA_D;
        placed++;
    }
}

/* Uses the sponge's block from a group on, until it ends or the row is done. Returns how far the
 * row is. Not inlined: the buffer would then lie on the stack while Keccak runs. */
static PERK_NOINLINE size_t multiply_bytes(uint8_t *row, const int32_t *poly,
                                           const perk_lane *block, size_t done, size_t group) {
    uint8_t buffer[4 + PERK_SHAKE128_RATE], *candidates = buffer + 4;
    size_t left = BLOCK_CANDIDATES - ML_DSA_GROUP_CANDIDATES * group;
    candidates[-1] = 0;
    perk_lanes_store(candidates, &block[ML_DSA_GROUP_LANES * group],
                     PERK_SHAKE128_RATE / PERK_LANE_BYTES - ML_DSA_GROUP_LANES * group);
    for (size_t count; (count = perk_min(left, ML_DSA_N - done)) != 0; left -= count) {
        done += perk_ml_dsa_multiply_add(row + ML_DSA_FIELD_BYTES * done, poly + done, candidates,
                                         count);
        candidates += ML_DSA_FIELD_BYTES * count;
    }
    return done;
}

static size_t multiply_block(uint8_t *row, const int32_t *poly, const perk_lane *block,
                             size_t done) {
    size_t groups = 0;
#if ML_DSA_MULTIPLIES_LANES
    groups = perk_min(BLOCK_CANDIDATES, ML_DSA_N - done) / ML_DSA_GROUP_CANDIDATES;
    if (groups)
        done += perk_ml_dsa_multiply_add_lanes_thumb2(row + ML_DSA_FIELD_BYTES * done, poly + done,
                                                      block, groups);
    if (done == ML_DSA_N || groups == BLOCK_CANDIDATES / ML_DSA_GROUP_CANDIDATES) return done;
#endif
    return multiply_bytes(row, poly, block, done, groups);
}

void perk_ml_dsa_multiply_entry(perk_ml_dsa_row *row, const int32_t *poly, perk_sponge *sponge) {
    for (size_t done = 0; done < ML_DSA_N;) {
        perk_sponge_next_block(sponge);
        done = multiply_block((uint8_t *)row, poly, sponge->lanes, done);
    }
}

#endif
