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

/* Any function that takes this may overwrite all that it points to but the scheme and the salt. */
typedef struct {
    const perk_scheme *scheme;
    const perk_lane *salt;
    perk_sponge *sponge;
    uint16_t *vector;
    void *sorting; /* what the sampler of permutations asks for */
} perk_scratch;

void perk_scratch_plan(perk_scratch *scratch, const perk_scheme *scheme, perk_arena *arena,
                       size_t sorting_bytes);

void perk_seed_copy(const perk_scheme *scheme, perk_lane *to, const perk_lane *from);

/* The arena rounds this up to a multiple of four elements, on which several loops rely. */
static inline uint16_t *perk_take_vector(perk_arena *arena, const perk_scheme *scheme) {
    return perk_arena_take(arena, perk_known_n(scheme) * sizeof(uint16_t));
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

/* The next n words of the scratch sponge, in the scratch vector. */
void perk_draw_words(const perk_scratch *scratch);

/* Starts the stream of p_i in the scratch sponge, and draws its first words. */
void perk_party_words(const perk_scratch *scratch, const perk_lane *seed);

/* The mask v_i. */
void perk_party_mask(const perk_scratch *scratch, uint16_t *mask, const perk_lane *seed);

/* The commitment c_i, which for party 0 also covers p_0. It lies in the scratch sponge. */
const perk_lane *perk_party_commitment(const perk_scratch *scratch, unsigned round, unsigned party,
                                       const perk_lane *seed, const uint8_t *p0);

/* The two children of a node of the seed tree, in the scratch sponge. */
const perk_lane *perk_node_children(const perk_scratch *scratch, unsigned node,
                                    const perk_lane *seed);

#endif
