/* The hash functions of the SHAKE sets (FIPS 205, section 11.1). Seed, address and nodes are whole
 * lanes, so a chain's value stays in the permutation's own form from step to step. */
#include "../../common/keccak/keccak.h"
#include "suites.h"

#if PERK_WITH_SLH_DSA

enum { ADDRESS_LANES = PERK_SLH_ADDRESS_BYTES / PERK_LANE_BYTES };
enum { RATE_LANES = PERK_SHAKE256_RATE / PERK_LANE_BYTES };

static PERK_INLINE perk_slh_shake_state *own(perk_slh_state *s) {
    return (void *)s;
}

/* SHAKE's padding, for input that ends with a whole lane. */
#define PAD_FIRST perk_lane_from_byte(0x1F)
#define PAD_LAST perk_lane_up(perk_lane_from_byte(0x80), 7)

static void begin_message(perk_slh_state *s) {
    perk_sponge_init(&own(s)->hashes[PERK_SLH_SHORT], PERK_SHAKE256_RATE);
}

static void absorb(perk_slh_state *s, perk_slh_hash which, const uint8_t *bytes, size_t size) {
    perk_sponge_absorb(&own(s)->hashes[which], bytes, size);
}

/* Ends a hash in `size` bytes, which are whole lanes of the first block. */
static void finish(perk_sponge *sponge, uint8_t *out, size_t size) {
    perk_sponge_shake(sponge);
    perk_keccak(sponge->lanes, (unsigned)size / PERK_LANE_BYTES);
    perk_lanes_store(out, sponge->lanes, size / PERK_LANE_BYTES);
}

static void end_message(perk_slh_state *s) {
    finish(&own(s)->hashes[PERK_SLH_SHORT], s->digest, sizeof s->digest);
    perk_lanes_load(own(s)->prefix, s->key, s->n / PERK_LANE_BYTES);
}

/* Returns how many lanes seed and address take. */
static size_t load_address(perk_slh_state *s) {
    const size_t node_lanes = s->n / PERK_LANE_BYTES;
    perk_lanes_load(own(s)->prefix + node_lanes, s->address, ADDRESS_LANES);
    return node_lanes + ADDRESS_LANES;
}

static void begin(perk_slh_state *s, perk_slh_hash which) {
    perk_sponge_start(&own(s)->hashes[which], PERK_SHAKE256_RATE, own(s)->prefix, load_address(s));
}

static void end(perk_slh_state *s, perk_slh_hash which) {
    finish(&own(s)->hashes[which], s->node, s->n);
}

static void chain(perk_slh_state *s, unsigned steps) {
    const size_t prefix_lanes = load_address(s), node_lanes = prefix_lanes - ADDRESS_LANES;
    perk_lane *const lanes = own(s)->hashes[PERK_SLH_SHORT].lanes, *const prefix = own(s)->prefix;
    unsigned step = s->address[PERK_SLH_ADDRESS_BYTES - 1];
    perk_lanes_load(lanes, s->node, node_lanes);
    do {
        volatile perk_lane *const state = lanes; /* stores in a row beat a call of memset */
        PERK_UNROLL(25)
        for (size_t i = 8; i < PERK_KECCAK_LANES; i++) state[i] = 0;
        perk_lanes_copy(lanes + prefix_lanes, lanes, node_lanes);
        perk_lanes_copy(lanes, prefix, prefix_lanes);
        lanes[prefix_lanes + node_lanes] = PAD_FIRST;
        lanes[RATE_LANES - 1] = PAD_LAST;
        perk_keccak(lanes, (unsigned)node_lanes);
        prefix[prefix_lanes - 1] ^= perk_lane_up(perk_lane_from_byte(step ^ (step + 1)), 7);
        step++;
    } while (--steps);
    perk_lanes_store(s->node, lanes, node_lanes);
}

const perk_slh_suite perk_slh_shake = {begin_message, end_message, begin, absorb, end, chain};

#endif
