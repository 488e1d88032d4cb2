#include "symmetric.h"

#include "field.h"

void perk_scratch_plan(perk_scratch *scratch, const perk_scheme *scheme, perk_arena *arena,
                       size_t sorting_bytes) {
    scratch->scheme = scheme;
    scratch->salt = NULL;
    scratch->sponge = perk_arena_take(arena, sizeof(perk_sponge));
    scratch->vector = perk_arena_take(arena, (perk_known_n(scheme) + 2u) * sizeof(uint16_t));
    scratch->sorting = perk_arena_take(arena, sorting_bytes);
}

static PERK_INLINE unsigned hash_rate(const perk_scheme *scheme) {
    return PERK_SHA3_RATE(2 * PERK_LANE_BYTES * (unsigned)perk_known_seed_lanes(scheme));
}

void perk_hash_start(perk_sponge *hash, const perk_scheme *scheme, const perk_lane *salt) {
    perk_sponge_start(hash, hash_rate(scheme), salt, 2 * perk_known_seed_lanes(scheme));
}

const perk_lane *perk_hash_end(perk_sponge *hash, perk_domain domain) {
    perk_sponge_absorb_byte(hash, domain);
    return perk_sponge_hash(hash);
}

/* Salt and seed are whole lanes, and less than a block. */
void perk_prg_start(perk_sponge *stream, const perk_scheme *scheme, const perk_lane *salt,
                    const perk_lane *seed) {
    const size_t lanes = perk_known_seed_lanes(scheme), before = salt ? 2 * lanes : 0;
    perk_sponge_start(stream, lanes == 2 ? PERK_SHAKE128_RATE : PERK_SHAKE256_RATE, salt, before);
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

void perk_party_stream(const perk_scratch *scratch, const perk_lane *seed, perk_domain domain) {
    perk_prg_start(scratch->sponge, scratch->scheme, scratch->salt, seed);
    perk_prg_end(scratch->sponge, domain);
}

void perk_party_mask(const perk_scratch *scratch, uint16_t *mask, const perk_lane *seed) {
    perk_party_stream(scratch, seed, PERK_MASK_STREAM);
    perk_vector_sample(mask, scratch->sponge, perk_known_n(scratch->scheme));
}

/* Hash(salt || head || seed || [domain]), written straight into the scratch sponge. A commitment's
 * head is two bytes and a node's is one. */
static const perk_lane *hash_seed(const perk_scratch *scratch, const perk_lane *seed, uint32_t head,
                                  perk_domain domain) {
    perk_sponge *hash = scratch->sponge;
    size_t lanes = perk_known_seed_lanes(scratch->scheme);
    perk_sponge_start(hash, hash_rate(scratch->scheme), scratch->salt, 2 * lanes);
    const unsigned shift = domain == PERK_TREE ? 1 : 2;
    perk_lane *state = hash->lanes + 2 * lanes, spill = perk_lane_from_word(head);
    do {
        const perk_lane lane = *seed++;
        *state++ ^= spill | perk_lane_up(lane, shift);
        spill = perk_lane_spill(lane, shift);
        if (PERK_RARELY(lanes == 4)) { /* at level 256, the salt and one lane fill a block */
            perk_sponge_next_block(hash);
            state = hash->lanes;
        }
    } while (--lanes);
    /* A commitment's domain is zero. */
    if (domain == PERK_TREE) spill |= perk_lane_up(perk_lane_from_byte(PERK_TREE), 1);
    *state ^= spill;
    hash->position = (uint32_t)(state - hash->lanes) * PERK_LANE_BYTES + shift + 1;
    return perk_sponge_hash(hash);
}

const perk_lane *perk_party_commitment(const perk_scratch *scratch, unsigned round, unsigned party,
                                       const perk_lane *seed, const uint8_t *p0) {
    const perk_scheme *scheme = scratch->scheme;
    perk_sponge *hash = scratch->sponge;
    if (PERK_FAST_PATHS && party > 0)
        return hash_seed(scratch, seed, round | party << 8, PERK_COMMITMENT);
    perk_hash_start(hash, scheme, scratch->salt);
    perk_sponge_absorb_byte(hash, round);
    perk_sponge_absorb_byte(hash, party);
    if (party == 0) perk_sponge_absorb(hash, p0, perk_known_n(scheme));
    perk_sponge_absorb_lanes(hash, seed, perk_known_seed_lanes(scheme));
    return perk_hash_end(hash, PERK_COMMITMENT);
}

const perk_lane *perk_node_children(const perk_scratch *scratch, unsigned node,
                                    const perk_lane *seed) {
    if (PERK_FAST_PATHS) return hash_seed(scratch, seed, node, PERK_TREE);
    perk_sponge *hash = scratch->sponge;
    perk_hash_start(hash, scratch->scheme, scratch->salt);
    perk_sponge_absorb_byte(hash, node);
    perk_sponge_absorb_lanes(hash, seed, perk_known_seed_lanes(scratch->scheme));
    return perk_hash_end(hash, PERK_TREE);
}
