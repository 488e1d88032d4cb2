/* A scheme's parameters, and where they put things in a signature. */
#ifndef PERK_SCHEME_H
#define PERK_SCHEME_H

#include "../../common/keccak/lane.h"
#include "../../common/perk_ranking.h"
#include "bits.h"
#include "perk.h"
#include "set_options.h"

enum { PERK_Q = 1021, PERK_ELEMENT_BITS = 10 };
#define PERK_ELEMENT_MASK 0x3FFu

/* The largest of any set, for the few arrays that are not in a workspace. */
enum { PERK_MAX_N = PERK_N_256_5, PERK_MAX_TAU = 61, PERK_MAX_SEED_BYTES = 32 };

typedef enum { PERK_PAIRS, PERK_RANK, PERK_GROUPS } perk_codec;

struct perk_scheme {
    char name[PERK_FRAME_NAME_BYTES];
    const perk_grouping *grouping; /* for PERK_GROUPS */
    uint16_t code_bits;            /* of one pair, or else of one permutation */
    uint8_t codec, radix;          /* the radix is for PERK_PAIRS */
    uint8_t seed_bytes;            /* L; salts and digests are twice as long */
    uint8_t n, m, t, tau;          /* H is m x n; t solutions; tau rounds */
    uint8_t depth;                 /* of the seed tree: log2 of the number of parties */
    uint8_t fisher_yates;
};

/* These ask a scheme only what the build leaves open, so that unused code is not linked. */
#define PERK_HAS_ANY(variant, other) (PERK_HAS_VARIANT(variant) || PERK_HAS_VARIANT(other))
#define PERK_HAS_KIND(kind)                                                                        \
    (PERK_HAS_SET(128_##kind##_3) || PERK_HAS_SET(128_##kind##_5) ||                               \
     PERK_HAS_SET(192_##kind##_3) || PERK_HAS_SET(192_##kind##_5) ||                               \
     PERK_HAS_SET(256_##kind##_3) || PERK_HAS_SET(256_##kind##_5))

static PERK_INLINE int perk_is_fisher_yates(const perk_scheme *scheme) {
    return PERK_HAS_ANY(FY, FY_QO) && (!PERK_HAS_ANY(PLAIN, QO) || scheme->fisher_yates);
}

static PERK_INLINE perk_codec perk_codec_of(const perk_scheme *scheme) {
    if (PERK_HAS_ANY(QO, FY_QO) && (!PERK_HAS_ANY(PLAIN, FY) || scheme->codec == PERK_GROUPS))
        return PERK_GROUPS;
    if (PERK_HAS_KIND(SHORT) && (!PERK_HAS_KIND(FAST) || scheme->codec == PERK_RANK))
        return PERK_RANK;
    return PERK_PAIRS;
}

/* For PERK_EACH_SET: the addresses of a set's four constants, or null where the build has none. */
#define PERK_IF_BUILT(SET, variant, symbol)                                                        \
    (PERK_HAS_SET(SET) && PERK_HAS_VARIANT(variant) ? &(symbol) : NULL),
#define PERK_FOUR_ADDRESSES(SET, symbol)                                                           \
    PERK_IF_BUILT(SET, PLAIN, symbol)                                                              \
    PERK_IF_BUILT(SET, QO, symbol##_qo)                                                            \
    PERK_IF_BUILT(SET, FY, symbol##_fy) PERK_IF_BUILT(SET, FY_QO, symbol##_fy_qo)

static inline unsigned perk_parties(const perk_scheme *scheme) {
    return 1u << scheme->depth;
}

static inline size_t perk_seed_lanes(const perk_scheme *scheme) {
    return scheme->seed_bytes / PERK_LANE_BYTES;
}

static inline size_t perk_digest_lanes(const perk_scheme *scheme) {
    return 2 * perk_seed_lanes(scheme);
}

static inline size_t perk_digest_bytes(const perk_scheme *scheme) {
    return (size_t)2 * scheme->seed_bytes;
}

/* n and the lanes of a seed, as constants in a build that has only one n: its loops then need no
 * code for other lengths. */
#define PERK_N_IF_ONLY(level, t)                                                                   \
    ((((PERK_SETS) & ~(PERK_SET_##level##_FAST_##t | PERK_SET_##level##_SHORT_##t)) == 0) *        \
     PERK_N_##level##_##t)
#define PERK_ONLY_N                                                                                \
    (PERK_N_IF_ONLY(128, 3) + PERK_N_IF_ONLY(128, 5) + PERK_N_IF_ONLY(192, 3) +                    \
     PERK_N_IF_ONLY(192, 5) + PERK_N_IF_ONLY(256, 3) + PERK_N_IF_ONLY(256, 5))

static PERK_INLINE size_t perk_known(size_t n) {
    return PERK_ONLY_N ? PERK_ONLY_N : n;
}

static PERK_INLINE size_t perk_known_n(const perk_scheme *scheme) {
    return perk_known(scheme->n);
}

static PERK_INLINE size_t perk_known_seed_lanes(const perk_scheme *scheme) {
    return PERK_ONLY_N ? 2 + (PERK_ONLY_N >= PERK_N_192_3) + (PERK_ONLY_N >= PERK_N_256_3)
                       : perk_seed_lanes(scheme);
}

/* Of all y_j, which follow the seed in a public key. */
static inline size_t perk_y_bits(const perk_scheme *scheme) {
    return (size_t)scheme->t * scheme->m * PERK_ELEMENT_BITS;
}

/* Where element i of y_j lies among them. */
static inline size_t perk_y_at(const perk_scheme *scheme, size_t j, size_t i) {
    return (j * scheme->m + i) * PERK_ELEMENT_BITS;
}

/* After salt, h1 and h2, a signature has three sections with one field for each round. */
typedef enum { PERK_OPENINGS, PERK_SHARES, PERK_PERMUTATIONS, PERK_SECTIONS } perk_section;

/* Where a section starts, in bytes. PERK_SECTIONS gives the end of the signature. */
size_t perk_section_at(const perk_scheme *scheme, perk_section section);

/* How many of a section's bits the first `rounds` rounds need. */
size_t perk_section_bits(const perk_scheme *scheme, perk_section section, size_t rounds);

/* The bytes of a section that a round needs and no round before it did. */
typedef struct {
    size_t at, size;
} perk_slice;

perk_slice perk_round_slice(const perk_scheme *scheme, perk_section section, size_t round);

#endif
