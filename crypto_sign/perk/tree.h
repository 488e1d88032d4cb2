/* The seed tree as a cursor, which holds one leaf and one node for each level. */
#ifndef PERK_TREE_H
#define PERK_TREE_H

#include "symmetric.h"

#define PERK_NO_PARTY 0xFFFFu

typedef struct {
    perk_lane *known; /* the root, or the path that hides a party; the caller fills it */
    perk_lane *leaf;
    perk_lane *path; /* right after a rewind and one seek, the path that hides that leaf */
    uint16_t hidden; /* PERK_NO_PARTY if `known` is the root */
    uint16_t party;  /* whom the last seek was for */
} perk_tree;

/* `known_seeds` is 1 for a signer's root, or the depth for a verifier's path. */
void perk_tree_plan(perk_tree *tree, const perk_scheme *scheme, perk_arena *arena,
                    size_t known_seeds);

static inline void perk_tree_rewind(perk_tree *tree) {
    tree->party = PERK_NO_PARTY;
}

/* A party's seed. Between rewinds the parties must only rise or only fall, and skip the hidden
 * one. A whole walk costs one hash for each leaf. The seed lasts until the next seek. */
const perk_lane *perk_tree_seek(perk_tree *tree, const perk_scratch *scratch, unsigned party);

/* The same for the party's ancestor so many levels up. That must be neither the hidden party's nor
 * the one that was sought last. Between rewinds the height stays the same. */
const perk_lane *perk_tree_seek_above(perk_tree *tree, const perk_scratch *scratch, unsigned party,
                                      unsigned height);

#endif
