/* A round's parties, hashed PERK_WAYS at a time. They are asked for one by one, and the first
 * question about a party answers for its neighbours too. With one way, nothing is kept. */
#ifndef PERK_BATCH_H
#define PERK_BATCH_H

#include "tree.h"

#if PERK_WAYS > 1

enum { PERK_BATCH_HEIGHT = 5 }; /* of the subtrees that are grown whole */

/* Each `first` is the lowest of the parties that are held, or PERK_NO_PARTY. */
typedef struct {
    unsigned first;
    perk_sponge sponges[PERK_WAYS];
    uint16_t words[PERK_WAYS][PERK_MAX_N];
} perk_batch_streams;

/* It lies on the stack, so that a workspace has one size on every core. */
typedef struct {
    unsigned first_seed, first_commitment;
    perk_lane seeds[(PERK_MAX_SEED_BYTES / PERK_LANE_BYTES) << PERK_BATCH_HEIGHT];
    perk_sponge commitments[PERK_WAYS];
    perk_batch_streams permutations, masks;
} perk_batch;

void perk_batch_begin_round(perk_batch *batch);

/* As perk_tree_seek(). */
const perk_lane *perk_batch_seed(perk_batch *batch, perk_tree *tree, const perk_scratch *scratch,
                                 unsigned party);

/* As their namesakes in symmetric.h. The seed must lie in an array with its neighbours', from a
 * multiple of PERK_WAYS on. A hidden party's may be anything. */
void perk_batch_words(perk_batch *batch, const perk_scratch *scratch, unsigned party,
                      const perk_lane *seed);
void perk_batch_mask(perk_batch *batch, const perk_scratch *scratch, uint16_t *mask, unsigned party,
                     const perk_lane *seed);
const perk_lane *perk_batch_commitment(perk_batch *batch, const perk_scratch *scratch,
                                       unsigned round, unsigned party, const perk_lane *seed,
                                       const uint8_t *p0);

#else

typedef char perk_batch;

#define perk_batch_begin_round(batch) (void)(batch)
#define perk_batch_seed(batch, tree, scratch, party) perk_tree_seek(tree, scratch, party)
#define perk_batch_words(batch, scratch, party, seed) perk_party_words(scratch, seed)
#define perk_batch_mask(batch, scratch, mask, party, seed) perk_party_mask(scratch, mask, seed)
#define perk_batch_commitment(batch, ...) perk_party_commitment(__VA_ARGS__)

#endif

#endif
