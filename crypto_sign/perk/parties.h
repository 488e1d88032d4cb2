/* A signer's view of the parties: their seeds, permutations and masks. The first pass computes
 * them and keeps what there is room for; later passes recall that and compute the rest again. */
#ifndef PERK_PARTIES_H
#define PERK_PARTIES_H

#include "batch.h"

/* One item for each of the first `count` parties, counted across rounds. */
typedef struct {
    void *items;
    size_t count;
} perk_cache;

typedef struct {
    perk_scratch scratch;
    perk_tree tree;
    perk_sponge *roots;
    uint8_t *p; /* for a permutation that is not kept */
    perk_cache seeds, permutations, masks;
    uint8_t round, recalling;
    perk_batch batch;
} perk_party_set;

void perk_parties_plan(perk_party_set *parties, const perk_scheme *scheme, perk_arena *arena);
void perk_parties_plan_caches(perk_party_set *parties, perk_arena *arena);

/* Every pass visits the rounds in order from 0. Within a round, see perk_tree_seek(). */
void perk_parties_begin_round(perk_party_set *parties, const perk_lane *master, unsigned round);

const perk_lane *perk_parties_seed(perk_party_set *parties, unsigned party);

/* v_i, which may lie in the scratch vector. */
const uint16_t *perk_parties_mask(perk_party_set *parties, unsigned party, const perk_lane *seed);

/* v = p_i(v), for a party above 0, after the first pass. */
void perk_parties_permute(perk_party_set *parties, unsigned party, const perk_lane *seed,
                          uint16_t *v);

/* Applies the inverse of p_i to v and to any labels, for a party above 0. */
void perk_parties_undo(perk_party_set *parties, unsigned party, const perk_lane *seed, uint16_t *v,
                       uint8_t *labels);

#endif
