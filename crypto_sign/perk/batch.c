#include "batch.h"

#include "field.h"
#include "seed_hashes.h"

#if PERK_WAYS > 1

void perk_batch_begin_round(perk_batch *batch) {
    batch->first_seed = batch->first_commitment = PERK_NO_PARTY;
    batch->permutations.first = batch->masks.first = PERK_NO_PARTY;
}

/* Whether this party's group of `count` is yet to be hashed. It then counts as held. */
static int moves_on(unsigned *first, unsigned party, unsigned count) {
    const unsigned before = *first;
    *first = party & (0 - count);
    return *first != before;
}

/* ---- The tree ---- */

/* Replaces the seeds of `count` nodes in a row by their children's. It starts with the last, so
 * that none is overwritten too soon. */
static void grow(const perk_scratch *scratch, perk_lane *seeds, unsigned node, unsigned count) {
    const size_t lanes = perk_known_seed_lanes(scratch->scheme);
    const unsigned ways = perk_ways_for(count);
    perk_sponge hashes[PERK_WAYS];
    while (count) {
        count -= ways;
        perk_hash_seeds(scratch, hashes, ways, seeds + count * lanes, node + count, PERK_TREE);
        for (size_t way = 0; way < ways; way++)
            perk_lanes_copy(seeds + (count + way) * 2 * lanes, hashes[way].lanes, 2 * lanes);
    }
}

/* Around a hidden party it grows from zeros, and each level gets its known seed in time. */
static void grow_subtree(perk_lane *seeds, perk_tree *tree, const perk_scratch *scratch,
                         unsigned party, unsigned height) {
    const perk_scheme *scheme = scratch->scheme;
    const size_t lanes = perk_known_seed_lanes(scheme);
    const int hides = party >> height == (unsigned)tree->hidden >> height;
    if (hides)
        memset(seeds, 0, scheme->seed_bytes);
    else
        perk_seed_copy(scheme, seeds, perk_tree_seek_above(tree, scratch, party, height));

    /* Counted from 1, a node's number doubles in its first child. */
    const unsigned root = (party + perk_parties(scheme)) >> height;
    for (unsigned count = 1; height--; count *= 2) {
        grow(scratch, seeds, root * count - 1, count);
        if (!hides) continue;
        const size_t sibling = ((unsigned)tree->hidden >> height ^ 1) & (2 * count - 1);
        perk_seed_copy(scheme, seeds + sibling * lanes,
                       tree->known + (scheme->depth - 1 - height) * lanes);
    }
}

const perk_lane *perk_batch_seed(perk_batch *batch, perk_tree *tree, const perk_scratch *scratch,
                                 unsigned party) {
    const unsigned height = (unsigned)perk_min(scratch->scheme->depth, PERK_BATCH_HEIGHT);
    if (moves_on(&batch->first_seed, party, 1u << height))
        grow_subtree(batch->seeds, tree, scratch, party, height);
    return batch->seeds + (party - batch->first_seed) * perk_known_seed_lanes(scratch->scheme);
}

/* ---- The parties ---- */

static const perk_lane *first_seed(const perk_scratch *scratch, unsigned party,
                                   const perk_lane *seed) {
    return seed - party % PERK_WAYS * perk_known_seed_lanes(scratch->scheme);
}

/* The first n words of a party's stream. The scratch sponge goes on from there. */
static const uint16_t *first_words(perk_batch_streams *streams, const perk_scratch *scratch,
                                   unsigned party, const perk_lane *seed, perk_domain domain) {
    if (moves_on(&streams->first, party, PERK_WAYS)) {
        uint8_t *bytes[PERK_WAYS];
        seed = first_seed(scratch, party, seed);
        for (size_t way = 0; way < PERK_WAYS; way++) {
            perk_start_seed_stream(scratch, &streams->sponges[way], seed, domain);
            seed += perk_known_seed_lanes(scratch->scheme);
            bytes[way] = (uint8_t *)streams->words[way];
        }
        perk_sponge4_squeeze(streams->sponges, PERK_WAYS, bytes, 2 * perk_known_n(scratch->scheme));
    }
    *scratch->sponge = streams->sponges[party % PERK_WAYS];
    return streams->words[party % PERK_WAYS];
}

void perk_batch_words(perk_batch *batch, const perk_scratch *scratch, unsigned party,
                      const perk_lane *seed) {
    memcpy(scratch->vector, first_words(&batch->permutations, scratch, party, seed, PERK_STREAM),
           2 * perk_known_n(scratch->scheme));
}

/* perk_vector_sift(), but a lane at once where none of its four words is rejected. */
static size_t sift_lanes(uint16_t *vector, const uint16_t *words, size_t n) {
    const perk_lane each = 0x0001000100010001;
    size_t kept = 0;
    for (; n >= 4; n -= 4, words += 4) {
        perk_lane lane;
        PERK_COPY_SMALL(&lane, words, sizeof lane);
        lane &= each * PERK_ELEMENT_MASK;
        PERK_COPY_SMALL(vector + kept, &lane, sizeof lane);
        const perk_lane carries = (lane + each * 3) & each << PERK_ELEMENT_BITS;
        /* Public: as in perk_vector_sift(). */
        const uint32_t rejects = perk_declassify((uint32_t)(carries | carries >> 32));
        kept += PERK_RARELY(rejects != 0) ? perk_vector_sift(vector + kept, words, 4) : 4;
    }
    return n ? kept + perk_vector_sift(vector + kept, words, n) : kept;
}

void perk_batch_mask(perk_batch *batch, const perk_scratch *scratch, uint16_t *mask, unsigned party,
                     const perk_lane *seed) {
    const size_t n = perk_known_n(scratch->scheme);
    const uint16_t *words = first_words(&batch->masks, scratch, party, seed, PERK_MASK_STREAM);
    const size_t kept = sift_lanes(mask, words, n);
    perk_vector_sample(mask + kept, scratch->sponge, n - kept);
}

const perk_lane *perk_batch_commitment(perk_batch *batch, const perk_scratch *scratch,
                                       unsigned round, unsigned party, const perk_lane *seed,
                                       const uint8_t *p0) {
    if (party == 0) return perk_party_commitment(scratch, round, party, seed, p0);
    if (moves_on(&batch->first_commitment, party, PERK_WAYS))
        perk_hash_seeds(scratch, batch->commitments, PERK_WAYS, first_seed(scratch, party, seed),
                        round | batch->first_commitment << 8, PERK_COMMITMENT);
    return batch->commitments[party % PERK_WAYS].lanes;
}

#endif
