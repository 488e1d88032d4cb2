/* PERK's hashes and streams, and the scratch that every step borrows. */
#ifndef PERK_SYMMETRIC_H
#define PERK_SYMMETRIC_H

#include "../../common/base/arena.h"
#include "../../common/keccak/sponge.h"
#include "scheme.h"

/* The byte that ends each input. The last two are ours: no verifier sees them. */
typedef enum {
    PERK_COMMITMENT,
    PERK_FIRST_CHALLENGE,
    PERK_SECOND_CHALLENGE,
    PERK_TREE,
    PERK_STREAM,
    PERK_MASK_STREAM,
    PERK_HEDGE,
    PERK_HIDING_STREAM
} perk_domain;

/* n and the lanes of a seed, as constants in a build that has only one n: its loops then need no
 * code for other lengths. */
#define PERK_N_IF_ONLY(level, t)                                                                   \
    ((((PERK_SETS) & ~(PERK_SET_##level##_FAST_##t | PERK_SET_##level##_SHORT_##t)) == 0) *        \
     PERK_N_##level##_##t)
#define PERK_ONLY_N                                                                                \
    (PERK_N_IF_ONLY(128, 3) + PERK_N_IF_ONLY(128, 5) + PERK_N_IF_ONLY(192, 3) +                    \
     PERK_N_IF_ONLY(192, 5) + PERK_N_IF_ONLY(256, 3) + PERK_N_IF_ONLY(256, 5))

static PERK_INLINE size_t perk_known_n(const perk_scheme *scheme) {
    return PERK_ONLY_N ? PERK_ONLY_N : scheme->n;
}

static PERK_INLINE size_t perk_known_seed_lanes(const perk_scheme *scheme) {
    return PERK_ONLY_N ? 2 + (PERK_ONLY_N >= PERK_N_192_3) + (PERK_ONLY_N >= PERK_N_256_3)
                       : perk_seed_lanes(scheme);
}

/* Any function that takes this may overwrite all that it points to but the scheme and the salt. */
typedef struct {
    const perk_scheme *scheme;
    const perk_lane *salt;
    perk_sponge *sponge;
    uint16_t *vector; /* n elements, and room for two more */
    void *sorting;    /* what the sampler of permutations asks for */
} perk_scratch;

void perk_scratch_plan(perk_scratch *scratch, const perk_scheme *scheme, perk_arena *arena,
                       size_t sorting_bytes);

static inline uint16_t *perk_take_vector(perk_arena *arena, const perk_scheme *scheme) {
    return perk_arena_take(arena, scheme->n * sizeof(uint16_t));
}

/* Hash(salt || ... || [domain]): start, absorb the middle, end. */
void perk_hash_start(perk_sponge *hash, const perk_scheme *scheme, const perk_lane *salt);
const perk_lane *perk_hash_end(perk_sponge *hash, perk_domain domain);

/* Stream(salt || seed || ... || [domain]), or with a null salt, Stream(seed || ...). */
void perk_prg_start(perk_sponge *stream, const perk_scheme *scheme, const perk_lane *salt,
                    const perk_lane *seed);
void perk_prg_end(perk_sponge *stream, perk_domain domain);

/* Stream(seed || [4]) in the scratch sponge, for the seeds of keys. */
void perk_key_stream(const perk_scratch *scratch, const uint8_t *seed);

/* A party's stream of the given domain, in the scratch sponge. */
void perk_party_stream(const perk_scratch *scratch, const perk_lane *seed, perk_domain domain);

/* The mask v_i. */
void perk_party_mask(const perk_scratch *scratch, uint16_t *mask, const perk_lane *seed);

/* The commitment c_i, which for party 0 also covers p_0. It lies in the scratch sponge. */
const perk_lane *perk_party_commitment(const perk_scratch *scratch, unsigned round, unsigned party,
                                       const perk_lane *seed, const uint8_t *p0);

/* The two children of a node of the seed tree, in the scratch sponge. */
const perk_lane *perk_node_children(const perk_scratch *scratch, unsigned node,
                                    const perk_lane *seed);

#endif
