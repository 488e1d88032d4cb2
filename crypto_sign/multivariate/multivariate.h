/* What Rainbow, GeMSS and UOV share: one pass over a key that evaluates its quadratic map.
 *
 * The key is a row of columns, and a column has one monomial's coefficients in all equations. Each
 * variable gets a label of 4 bits, and the column of x_i x_j is added to the bucket that the
 * product of their labels names. So the pass multiplies no coefficient. All data is public. */
#ifndef PERK_MULTIVARIATE_H
#define PERK_MULTIVARIATE_H

#include "../../common/keccak/sponge.h"
#include "../../common/sha2/sha2.h"
#include "../../common/verify/family.h"

/* A build with one of the three compiles the files of all. */
#ifndef PERK_WITH_RAINBOW
#define PERK_WITH_RAINBOW 0
#endif
#ifndef PERK_WITH_GEMSS
#define PERK_WITH_GEMSS 0
#endif
#ifndef PERK_WITH_UOV
#define PERK_WITH_UOV 0
#endif

#if PERK_WITH_RAINBOW || PERK_WITH_UOV
#define PERK_MV_GF16 1
#else
#define PERK_MV_GF16 0
#endif
#if PERK_WITH_GEMSS
#define PERK_MV_GF2 1
#else
#define PERK_MV_GF2 0
#endif

enum {
    PERK_MV_LABELS = 16,
    PERK_MV_MAX_VARIABLES = 188, /* GeMSS's, rounded up to whole words */
    PERK_MV_WIDE = 32,           /* bytes in a column over GF(16), and in every bucket */
    PERK_MV_NARROW = 20,         /* in a column of GeMSS */
    PERK_MV_PIECE_BYTES = 16 * PERK_SHA256_BLOCK_BYTES
};

/* ---- The key, a piece at a time (key_pass.c) ---- */

/* Only a CHECKED pass shows that the key is the trusted one, and there is one in a verification. */
typedef enum { PERK_MV_PEEK, PERK_MV_CHECKED } perk_mv_trust;

typedef struct {
    const uint8_t *at, *end; /* what is unused of the piece */
    perk_sig_input *in;
    size_t fetched;
    perk_mv_trust trust;
    int result;
    perk_sha256 hash;
    /* A column that two pieces split is joined in front of the second. */
    uint32_t words[(PERK_MV_WIDE + PERK_MV_PIECE_BYTES) / 4];
} perk_mv_pass;

/* Outside a pass, `hash` and these PERK_MV_PIECE_BYTES are free for the message. */
static inline uint8_t *perk_mv_piece(perk_mv_pass *pass) {
    return (uint8_t *)pass->words + PERK_MV_WIDE;
}

void perk_mv_start_pass(perk_mv_pass *pass, perk_sig_input *in, perk_mv_trust trust);

/* Fetches more, once fewer than PERK_MV_WIDE bytes are unused. After an error they are zeros. */
void perk_mv_next_piece(perk_mv_pass *pass);

/* The next `size` bytes, which must be at most a column's. */
static inline const uint8_t *perk_mv_take(perk_mv_pass *pass, size_t size) {
    if ((size_t)(pass->end - pass->at) < size) perk_mv_next_piece(pass);
    pass->at += size;
    return pass->at - size;
}

/* Ends the CHECKED pass with perk_sig_check_key(). */
int perk_mv_check_key(perk_mv_pass *pass);

/* A CHECKED pass that evaluates nothing. Any bytes are a key. */
int perk_mv_read_key(perk_sig_input *in, void *workspace);

/* ---- The evaluator (buckets.c) ---- */

/* The monomials x_i x_j with i <= j that lie in a rectangle, row by row. */
typedef struct {
    uint8_t first_i, end_i, first_j, end_j;
} perk_mv_block;

typedef struct {
    /* How labels multiply: nibble j of basis[i] is the product of the labels 2^i and 2^j. */
    uint16_t basis[4];
    uint8_t column_bytes, block_count;
    perk_mv_block blocks[3]; /* in the key's order */
} perk_mv_map;

typedef struct {
    perk_mv_pass pass;
    union {
        uint32_t buckets[PERK_MV_LABELS][PERK_MV_WIDE / 4];
        perk_sponge sponge; /* for the message, before any pass */
    } u;
    uint8_t multiples[PERK_MV_LABELS], labels[PERK_MV_MAX_VARIABLES];
} perk_mv_evaluator;

static inline uint8_t *perk_mv_bucket(perk_mv_evaluator *e, unsigned label) {
    return (uint8_t *)e->u.buckets[label];
}

/* Sets multiples[t] to the product of `label` and t. */
void perk_mv_multiples(uint8_t multiples[PERK_MV_LABELS], const perk_mv_map *map, unsigned label);

/* Takes all of the map's columns from the pass, and adds each to its bucket. */
void perk_mv_add_columns(perk_mv_evaluator *e, const perk_mv_map *map);

/* Starts the sponge at this rate, and absorbs the whole message. */
static inline void perk_mv_absorb_message(perk_mv_evaluator *e, perk_sig_input *in, unsigned rate) {
    uint8_t *piece = perk_mv_piece(&e->pass);
    perk_sponge_init(&e->u.sponge, rate);
    for (size_t size; (size = perk_sig_read_message(in, piece, PERK_MV_PIECE_BYTES)) != 0;)
        perk_sponge_absorb(&e->u.sponge, piece, size);
}

/* ---- Rainbow and UOV (gf16.c) ---- */

enum { PERK_MV_SALT_BYTES = 16, PERK_MV_MAX_GF16_SIGNATURE_BYTES = 96 };

typedef struct {
    uint8_t signature[PERK_MV_MAX_GF16_SIGNATURE_BYTES]; /* x, then the salt */
    uint8_t target[PERK_MV_WIDE];
    perk_mv_evaluator evaluator;
} perk_mv_gf16_workspace;

/* Reads and checks the key, and accepts if it maps the signature's x to the target. Leaves x's
 * image in bucket 1. */
int perk_mv_gf16_verify(perk_sig_input *in, perk_mv_gf16_workspace *w);

/* ---- A family of one scheme, whose stream has the signature, the message and then the key ---- */

#define PERK_MV_DESCRIBE(symbol, SIZES, text, verifier, its_map, workspace_type)                   \
    typedef char                                                                                   \
        symbol##_has_room[sizeof(workspace_type) + 7 <= SIZES##_VERIFY_WORKSPACE_MIN ? 1 : -1];    \
    const perk_sig perk_sig_##symbol = {.verify = (verifier),                                      \
                                        .read_key = perk_mv_read_key,                              \
                                        .parameters = &(its_map),                                  \
                                        .key_bytes = SIZES##_PUBLIC_KEY_BYTES,                     \
                                        .signature_bytes = SIZES##_SIGNATURE_BYTES,                \
                                        .workspace_min = SIZES##_VERIFY_WORKSPACE_MIN,             \
                                        .head_bytes = SIZES##_SIGNATURE_BYTES,                     \
                                        .key_digest_bytes = SIZES##_KEY_DIGEST_BYTES,              \
                                        .name = {text}};                                           \
    static const perk_sig *const schemes[] = {&perk_sig_##symbol}

#define PERK_MV_FAMILY                                                                             \
    .schemes = schemes, .count = 1,                                                                \
    .order = {PERK_SIG_HEAD, PERK_SIG_MESSAGE, PERK_SIG_KEY, PERK_SIG_REST}

#endif
