#include "tree.h"

void perk_tree_plan(perk_tree *tree, const perk_scheme *scheme, perk_arena *arena,
                    size_t known_seeds) {
    tree->known = perk_arena_take(arena, known_seeds * scheme->seed_bytes);
    tree->leaf = perk_arena_take(arena, scheme->seed_bytes);
    tree->path = perk_arena_take(arena, (size_t)scheme->depth * scheme->seed_bytes);
    tree->hidden = PERK_NO_PARTY;
}

/* The first level at which two different parties have different ancestors; 0 for no party. */
static unsigned parting_level(unsigned depth, unsigned party, unsigned other) {
    if (other == PERK_NO_PARTY) return 0;
    for (unsigned differ = (party ^ other) >> 1; differ; differ >>= 1) depth--;
    return depth;
}

/* As if the tree ended `height` levels above the leaves. */
static PERK_INLINE const perk_lane *seek(perk_tree *tree, const perk_scratch *scratch,
                                         unsigned party, unsigned height) {
    const perk_scheme *scheme = scratch->scheme;
    const size_t lanes = perk_known_seed_lanes(scheme);
    const unsigned depth = scheme->depth;

    /* Start from the deepest ancestor at hand: a known node, or one that the last seek passed. */
    unsigned level = parting_level(depth, party, tree->hidden);
    unsigned passed = parting_level(depth, party, tree->party);
    const perk_lane *seed = tree->known + (level ? level - 1 : 0) * lanes;
    if (passed > level) {
        level = passed;
        seed = tree->path + (level - 1) * lanes;
    }
    tree->party = (uint16_t)party;

    /* Counted from 1, a node's ancestors are the top bits of its number. */
    const unsigned leaf = party + (1u << depth);
    perk_lane *sibling = tree->path + level * lanes;
    for (unsigned below = depth - level; below-- > height; sibling += lanes) {
        const unsigned child = leaf >> below;
        const perk_lane *children = perk_node_children(scratch, child / 2 - 1, seed);
        perk_seed_copy(scheme, tree->leaf, children + child % 2 * lanes);
        perk_seed_copy(scheme, sibling, children + (~child % 2) * lanes);
        seed = tree->leaf;
    }
    return seed;
}

const perk_lane *perk_tree_seek(perk_tree *tree, const perk_scratch *scratch, unsigned party) {
    return seek(tree, scratch, party, 0);
}

#if PERK_WAYS > 1
const perk_lane *perk_tree_seek_above(perk_tree *tree, const perk_scratch *scratch, unsigned party,
                                      unsigned height) {
    return seek(tree, scratch, party, height);
}
#endif
