#include "sampling.h"

#if PERK_WITH_ML_DSA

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

static PERK_NOINLINE size_t multiply_bytes(uint8_t *row, const int32_t *poly,
                                           const perk_lane *block, size_t done, size_t group) {
    return perk_ml_dsa_multiply_bytes(row, poly, block, done, group, ML_DSA_LONG);
}

static size_t multiply_block(uint8_t *row, const int32_t *poly, const perk_lane *block,
                             size_t done) {
    size_t groups = 0;
#if ML_DSA_MULTIPLIES_LANES
    groups = perk_min(ML_DSA_BLOCK_CANDIDATES, ML_DSA_N - done) / ML_DSA_GROUP_CANDIDATES;
    if (groups)
        done += perk_ml_dsa_multiply_add_lanes_thumb2(row + ML_DSA_FIELD_BYTES * done, poly + done,
                                                      block, groups);
    if (done == ML_DSA_N || groups == ML_DSA_BLOCK_CANDIDATES / ML_DSA_GROUP_CANDIDATES)
        return done;
#endif
    return multiply_bytes(row, poly, block, done, groups);
}

/* Not inlined: its frame would then lie on the stack while a signer samples y. */
PERK_NOINLINE void perk_ml_dsa_multiply_entries(perk_ml_dsa_row *rows, const int32_t *poly,
                                                perk_sponge *sponges, size_t count) {
    size_t done[PERK_WAYS] = {0}, least;
    if (PERK_WAYS == 1) count = 1;
    do {
        perk_sponge4_permute(sponges, count, PERK_KECCAK_LANES);
        least = ML_DSA_N;
        for (size_t way = 0; way < count; way++) {
            done[way] = multiply_block((uint8_t *)&rows[way], poly, sponges[way].lanes, done[way]);
            least = perk_min(least, done[way]);
        }
    } while (least < ML_DSA_N);
}

#endif
