/* The inputs that are a salt and one seed, which are nearly all. They are written straight into the
 * state. symmetric.c takes these for one seed, and batch.c for several. */
#ifndef PERK_SEED_HASHES_H
#define PERK_SEED_HASHES_H

#include "../../common/keccak/keccak.h"
#include "../../common/keccak/sponge4.h"
#include "halves.h"
#include "symmetric.h"

static PERK_INLINE unsigned perk_hash_rate(size_t seed_lanes) {
    return PERK_SHA3_RATE(2 * PERK_LANE_BYTES * (unsigned)seed_lanes);
}

static PERK_INLINE unsigned perk_stream_rate(size_t seed_lanes) {
    return seed_lanes == 2 ? PERK_SHAKE128_RATE : PERK_SHAKE256_RATE;
}

static PERK_INLINE void perk_copy_two_lanes(perk_lane *to, const perk_lane *from) {
    enum { PIECES = 2 * PERK_LANE_PIECES };
    const PERK_SINGLY perk_piece *in = (const perk_piece *)from;
    PERK_SINGLY perk_piece *out = (perk_piece *)to;
    perk_piece pieces[PIECES];
    PERK_UNROLL(4) for (size_t i = 0; i < PIECES; i++) pieces[i] = in[i];
    PERK_UNROLL(4) for (size_t i = 0; i < PIECES; i++) out[i] = pieces[i];
}

/* The lanes become the salt and zeros. */
void perk_start_salted(perk_sponge *sponge, const perk_scratch *scratch);

/* Stream(salt || seed || [domain]), for the domain of a party's keys or of its mask. */
static PERK_INLINE void perk_start_seed_stream(const perk_scratch *scratch, perk_sponge *stream,
                                               const perk_lane *seed, perk_domain domain) {
    const size_t lanes = perk_known_seed_lanes(scratch->scheme);
    perk_start_salted(stream, scratch);
    perk_seed_copy(scratch->scheme, stream->lanes + 2 * lanes, seed);
    /* Bit 0 stays where it is in every form of lane. */
    stream->lanes[3 * lanes] =
        perk_lane_from_word(PERK_STREAM | PERK_SHAKE_SUFFIX << 8) | (domain == PERK_MASK_STREAM);
    perk_sponge_end_padding(stream, perk_stream_rate(lanes));
    stream->position = stream->rate = perk_stream_rate(lanes);
}

/* Hash(salt || head || seed || [domain]), for `count` seeds in a row. A node's head is its number,
 * and a commitment's the round and then the party. Each further seed is the next node's or party's.
 */
static PERK_INLINE void perk_hash_seeds(const perk_scratch *scratch, perk_sponge *hashes,
                                        size_t count, const perk_lane *seeds, uint32_t head,
                                        perk_domain domain) {
    const size_t lanes = perk_known_seed_lanes(scratch->scheme);
    const unsigned shift = domain == PERK_TREE ? 1 : 2; /* the head's bytes */
    for (size_t way = 0; way < count; way++, head += 1u << 8 * (shift - 1)) {
        perk_start_salted(&hashes[way], scratch);
        hashes[way].lanes[2 * lanes] =
            perk_lane_up(seeds[way * lanes], shift) |
            (shift == 1 ? perk_lane_from_byte(head) : perk_lane_from_word(head));
    }
    const int is_full = lanes == 4; /* at level 256, the salt and one lane fill a block */
    if (is_full) perk_sponge4_permute(hashes, count, PERK_KECCAK_LANES);
    for (size_t way = 0; way < count; way++) {
        perk_lane *state = hashes[way].lanes + (is_full ? 0 : 2 * lanes + 1);
        const perk_lane *end = seeds + lanes;
        perk_lane spill = perk_lane_spill(*seeds++, shift);
        do {
            const perk_lane lane = *seeds++;
            *state++ ^= spill | perk_lane_up(lane, shift);
            spill = perk_lane_spill(lane, shift);
        } while (seeds != end);
        *state ^= spill | perk_lane_up(perk_lane_from_word(domain | PERK_SHA3_SUFFIX << 8), shift);
        perk_sponge_end_padding(&hashes[way], perk_hash_rate(lanes));
    }
    perk_sponge4_permute(hashes, count, 2 * (unsigned)lanes);
}

#endif
