#include "symmetric.h"

#include "field.h"
#include "seed_hashes.h"

/* Without the optimiser, the inlined steps of seed_hashes.h would pass the stack's bound. */
#if PERK_FAST_PATHS && defined(__OPTIMIZE__)
#define WRITES_THE_STATE 1
#else
#define WRITES_THE_STATE 0
#endif

void perk_scratch_plan(perk_scratch *scratch, const perk_scheme *scheme, perk_arena *arena,
                       size_t sorting_bytes) {
    scratch->scheme = scheme;
    scratch->salt = NULL;
    scratch->sponge = perk_arena_take(arena, sizeof(perk_sponge));
    scratch->vector = perk_take_vector(arena, scheme);
    scratch->sorting = perk_arena_take(arena, sorting_bytes);
}

PERK_NOINLINE void perk_seed_copy(const perk_scheme *scheme, perk_lane *to, const perk_lane *from) {
    const size_t lanes = perk_known_seed_lanes(scheme);
    perk_copy_two_lanes(to, from);
    if (lanes > 2) perk_copy_two_lanes(to + lanes - 2, from + lanes - 2);
}

PERK_NOINLINE void perk_start_salted(perk_sponge *sponge, const perk_scratch *scratch) {
    const size_t lanes = perk_known_seed_lanes(scratch->scheme);
    const size_t least_salt = 2 * (PERK_ONLY_N ? lanes : 2);
    const perk_lane *salt = scratch->salt;
    volatile perk_piece *pieces = (perk_piece *)sponge->lanes; /* or the compiler calls memset */
    PERK_UNROLL(50)
    for (size_t i = least_salt * PERK_LANE_PIECES; i < PERK_KECCAK_LANES * PERK_LANE_PIECES; i++)
        pieces[i] = 0;
    PERK_UNROLL(4) for (size_t i = 0; i < 4; i++) {
        if (i < lanes) perk_copy_two_lanes(sponge->lanes + 2 * i, salt + 2 * i);
    }
}

void perk_hash_start(perk_sponge *hash, const perk_scheme *scheme, const perk_lane *salt) {
    const size_t lanes = perk_known_seed_lanes(scheme);
    perk_sponge_start(hash, perk_hash_rate(lanes), salt, 2 * lanes);
}

const perk_lane *perk_hash_end(perk_sponge *hash, perk_domain domain) {
    perk_sponge_absorb_byte(hash, domain);
    return perk_sponge_hash(hash);
}

/* Salt and seed are whole lanes, and less than a block. */
void perk_prg_start(perk_sponge *stream, const perk_scheme *scheme, const perk_lane *salt,
                    const perk_lane *seed) {
    const size_t lanes = perk_known_seed_lanes(scheme), before = salt ? 2 * lanes : 0;
    perk_sponge_start(stream, perk_stream_rate(lanes), salt, before);
    stream->position = (uint32_t)(before + lanes) * PERK_LANE_BYTES;
    perk_lanes_copy(stream->lanes + before, seed, lanes);
}

void perk_prg_end(perk_sponge *stream, perk_domain domain) {
    perk_sponge_absorb_byte(stream, domain);
    perk_sponge_shake(stream);
}

void perk_key_stream(const perk_scratch *scratch, const uint8_t *seed) {
    perk_lane lanes[PERK_MAX_SEED_BYTES / PERK_LANE_BYTES];
    perk_lanes_load(lanes, seed, perk_known_seed_lanes(scratch->scheme));
    perk_prg_start(scratch->sponge, scratch->scheme, NULL, lanes);
    perk_prg_end(scratch->sponge, PERK_STREAM);
}

/* Whole lanes are quicker to squeeze, and the vector has room for them. */
void perk_draw_words(const perk_scratch *scratch) {
    perk_sponge *stream = scratch->sponge;
    const size_t n = perk_known_n(scratch->scheme);
    const size_t spare = !PERK_FAST_PATHS || stream->position % PERK_LANE_BYTES ? 0 : (0 - n) % 4;
    perk_sponge_squeeze_words(stream, scratch->vector, n + spare);
    stream->position -= 2 * (uint32_t)spare;
}

static PERK_NOINLINE void party_stream(const perk_scratch *scratch, const perk_lane *seed,
                                       perk_domain domain) {
    if (WRITES_THE_STATE) {
        perk_start_seed_stream(scratch, scratch->sponge, seed, domain);
        return;
    }
    perk_prg_start(scratch->sponge, scratch->scheme, scratch->salt, seed);
    perk_prg_end(scratch->sponge, domain);
}

void perk_party_words(const perk_scratch *scratch, const perk_lane *seed) {
    party_stream(scratch, seed, PERK_STREAM);
    perk_draw_words(scratch);
}

void perk_party_mask(const perk_scratch *scratch, uint16_t *mask, const perk_lane *seed) {
    party_stream(scratch, seed, PERK_MASK_STREAM);
    perk_vector_sample(mask, scratch->sponge, perk_known_n(scratch->scheme));
}

const perk_lane *perk_party_commitment(const perk_scratch *scratch, unsigned round, unsigned party,
                                       const perk_lane *seed, const uint8_t *p0) {
    const perk_scheme *scheme = scratch->scheme;
    perk_sponge *hash = scratch->sponge;
    if (WRITES_THE_STATE && party > 0) {
        perk_hash_seeds(scratch, hash, 1, seed, round | party << 8, PERK_COMMITMENT);
        return hash->lanes;
    }
    perk_hash_start(hash, scheme, scratch->salt);
    perk_sponge_absorb_byte(hash, round);
    perk_sponge_absorb_byte(hash, party);
    if (party == 0) perk_sponge_absorb(hash, p0, perk_known_n(scheme));
    perk_sponge_absorb_lanes(hash, seed, perk_known_seed_lanes(scheme));
    return perk_hash_end(hash, PERK_COMMITMENT);
}

const perk_lane *perk_node_children(const perk_scratch *scratch, unsigned node,
                                    const perk_lane *seed) {
    perk_sponge *hash = scratch->sponge;
    if (WRITES_THE_STATE) {
        perk_hash_seeds(scratch, hash, 1, seed, node, PERK_TREE);
        return hash->lanes;
    }
    perk_hash_start(hash, scratch->scheme, scratch->salt);
    perk_sponge_absorb_byte(hash, node);
    perk_sponge_absorb_lanes(hash, seed, perk_known_seed_lanes(scratch->scheme));
    return perk_hash_end(hash, PERK_TREE);
}
