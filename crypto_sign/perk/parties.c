#include "parties.h"

#include "instance.h"
#include "permutation.h"

void perk_parties_plan(perk_party_set *parties, const perk_scheme *scheme, perk_arena *arena) {
    perk_scratch_plan(&parties->scratch, scheme, arena, PERK_SECRET_SORTING_BYTES(scheme->n));
    perk_tree_plan(&parties->tree, scheme, arena, 1);
    parties->roots = perk_arena_take(arena, sizeof(perk_sponge));
    parties->p = perk_take_permutation(arena, scheme);
    parties->recalling = 0;
}

static void plan_cache(perk_cache *cache, const perk_scheme *scheme, perk_arena *arena,
                       size_t item_size) {
    cache->count = (size_t)scheme->tau * perk_parties(scheme);
    cache->items = perk_arena_take_some(arena, item_size, &cache->count);
}

static size_t mask_bytes(const perk_scheme *scheme) {
    return (size_t)(scheme->n + 1) / 2 * 4; /* whole words, for aligned loads */
}

/* Best gain for each byte first. */
void perk_parties_plan_caches(perk_party_set *parties, perk_arena *arena) {
    const perk_scheme *scheme = parties->scratch.scheme;
    plan_cache(&parties->seeds, scheme, arena, scheme->seed_bytes);
    parties->seeds.count -= parties->seeds.count % PERK_WAYS;
    plan_cache(&parties->permutations, scheme, arena, scheme->n);
    plan_cache(&parties->masks, scheme, arena, mask_bytes(scheme));
}

/* Where a party's item is kept, or null. */
static void *slot(const perk_party_set *parties, const perk_cache *cache, unsigned party,
                  size_t item_size) {
    size_t index = ((size_t)parties->round << parties->scratch.scheme->depth) + party;
    return index < cache->count ? (uint8_t *)cache->items + index * item_size : NULL;
}

void perk_parties_begin_round(perk_party_set *parties, const perk_lane *master, unsigned round) {
    const perk_scheme *scheme = parties->scratch.scheme;
    if (round == 0) {
        perk_prg_start(parties->roots, scheme, parties->scratch.salt, master);
        perk_prg_end(parties->roots, PERK_STREAM);
    }
    perk_sponge_squeeze_lanes(parties->roots, parties->tree.known, perk_seed_lanes(scheme));
    perk_tree_rewind(&parties->tree);
    perk_batch_begin_round(&parties->batch);
    parties->round = (uint8_t)round;
}

const perk_lane *perk_parties_seed(perk_party_set *parties, unsigned party) {
    const perk_scheme *scheme = parties->scratch.scheme;
    perk_lane *kept = slot(parties, &parties->seeds, party, scheme->seed_bytes);
    if (kept && parties->recalling) return kept;
    const perk_lane *seed =
        perk_batch_seed(&parties->batch, &parties->tree, &parties->scratch, party);
    if (kept) perk_seed_copy(scheme, kept, seed);
    return seed;
}

const uint16_t *perk_parties_mask(perk_party_set *parties, unsigned party, const perk_lane *seed) {
    uint16_t *kept = slot(parties, &parties->masks, party, mask_bytes(parties->scratch.scheme));
    if (kept && parties->recalling) return kept;
    uint16_t *mask = kept ? kept : parties->scratch.vector;
    perk_batch_mask(&parties->batch, &parties->scratch, mask, party, seed);
    return mask;
}

void perk_parties_permute(perk_party_set *parties, unsigned party, const perk_lane *seed,
                          uint16_t *v) {
    const uint8_t *kept = slot(parties, &parties->permutations, party, parties->scratch.scheme->n);
    if (kept) {
        perk_permute(&parties->scratch, kept, v);
        return;
    }
    perk_batch_words(&parties->batch, &parties->scratch, party, seed);
    perk_sample_and_permute(&parties->scratch, v);
}

void perk_parties_undo(perk_party_set *parties, unsigned party, const perk_lane *seed, uint16_t *v,
                       uint8_t *labels) {
    uint8_t *kept = slot(parties, &parties->permutations, party, parties->scratch.scheme->n);
    perk_batch_words(&parties->batch, &parties->scratch, party, seed);
    perk_sample_and_undo(&parties->scratch, parties->recalling ? NULL : kept, v, labels);
}
