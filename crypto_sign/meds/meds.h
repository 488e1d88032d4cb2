/* What key generation, signing and verifying share. docs/schemes/meds.md names the steps. */
#ifndef PERK_MEDS_INTERNAL_H
#define PERK_MEDS_INTERNAL_H

#include "../../common/keccak/sponge4.h"
#include "../../common/sign/signing.h"
#include "encoding.h"
#include "kernels.h"
#include "perk_sig_meds.h"

enum {
    PERK_MEDS_SEED_BYTES = 32, /* also of the salt and the digest; a round's seed may be shorter */
    PERK_MEDS_FIXED_CODEWORDS = 2, /* after a Move, D0 and D1 */
    PERK_MEDS_MU_BYTES = 64,
    PERK_MEDS_PIECE_BYTES = 13 * PERK_SHAKE256_RATE /* of a message: it fits two packed codewords */
};

/* A code is k = m codewords, each m x n, with n = m + 1. A signature has t rounds, w of them
 * chosen. t is a multiple of the lanes. */
typedef struct {
    uint16_t m, t, w, round_seed_bytes;
    uint16_t hashes_apart; /* -ph: the digest takes each commitment's hash in its place */
    uint16_t secret_key_bytes;
    uint32_t
        batch_workspace[3]; /* by perk_operation: from so many bytes on, rounds run in batches */
} perk_meds_set;

int perk_meds_verify(perk_sig_input *in, void *workspace);
int perk_meds_read_key(perk_sig_input *in, void *workspace);

int perk_meds_keygen(perk_signing *job);
extern const perk_signing_family perk_meds_signing;

/* Makes the request's key again, and compares every byte. `public_key` may be null. */
int perk_meds_check_key(perk_signing *job, uint8_t *public_key);

/* Bytes of so many codewords without their first k entries, which leaves m^2 of each. */
static inline size_t perk_meds_codeword_bytes(size_t m, size_t count) {
    return PERK_MEDS_PACKED_BYTES(count * m * m);
}

/* A signature is the responses, the opened rounds' seeds, the digest and the salt. */
static inline size_t perk_meds_response_bytes(const perk_meds_set *set) {
    return PERK_MEDS_PACKED_BYTES(2 * (size_t)set->m);
}

static inline size_t perk_meds_seeds_at(const perk_meds_set *set) {
    return set->w * perk_meds_response_bytes(set);
}

static inline size_t perk_meds_digest_at(const perk_meds_set *set) {
    return perk_meds_seeds_at(set) + (size_t)(set->t - set->w) * set->round_seed_bytes;
}

/* A secret key is delta, the public seed, then A^-1, B^-1 and L, each packed. */
static inline size_t perk_meds_lead_at(const perk_meds_set *set) {
    return set->secret_key_bytes - PERK_MEDS_PACKED_BYTES((size_t)set->m * set->m);
}

/* ---- workspace.c ---- */

typedef struct {
    perk_sponge transcript; /* of the commitments and the message */
    perk_sponge stream;     /* for any one step */
    perk_sponge lasting;    /* for a stream that outlives other steps */
    perk_sponge fixed;      /* -ph: has absorbed D0 and D1, with which every commitment starts */
    uint8_t seeds[PERK_MEDS_LANES][PERK_MEDS_SEED_BYTES]; /* each lane's, for its next attempt */
    uint8_t draw[PERK_MEDS_SEED_BYTES], root[PERK_MEDS_SEED_BYTES];
    uint8_t salt[PERK_MEDS_SEED_BYTES], digest[PERK_MEDS_SEED_BYTES];
    uint8_t mu[PERK_MEDS_MU_BYTES];
    int16_t singular[PERK_MEDS_LANES]; /* not 0 where the attempt has failed */
} perk_meds_state;

/* A workspace, divided. It works on a batch of rounds: one, or one in each lane. */
typedef struct {
    const perk_meds_set *set;
    size_t m, n, lanes;
    size_t ways;           /* commitments that are hashed at once */
    size_t packed_at_once; /* codewords */
    int is_public;         /* so it may branch on a pivot */
    uint8_t *end;          /* of what it takes of the workspace */

    perk_meds_state *state;
    perk_sponge *hashes; /* -ph: one for each way */
    uint8_t *chosen;     /* for each round: whether it is */
    uint8_t *retries;    /* for each round: its failed attempts */
    uint8_t *copy;       /* of the signature to verify, or of a secret key */

    /* Entry (i, j) of codeword c is in row i n + j and column c. */
    perk_meds_factor base_code, public_code;
    unsigned public_lanes; /* a bit for each lane that moves the public code, not the base code */

    /* With the batch's lanes. A square has room for n x n entries. */
    int16_t *pair;         /* the 2 x k matrix that a Move is given */
    int16_t *weights;      /* n entries */
    int16_t *spare;        /* two squares */
    int16_t *left, *right; /* a square each, adjacent: the matrix that is eliminated */
    int16_t *a, *b;        /* a square each */

    /* These two take the place of `spare` and `left`, between Moves. */
    int16_t *codewords; /* eight of one round, in the lanes */
    uint8_t *packed;    /* for each way, `packed_at_once` of them; or a piece of the input */

    int16_t *mix;       /* k entries: eight rows of L^-1, in the lanes */
    int16_t *compact;   /* for Winograd's identity: A and B of each way, row by row */
    int32_t *pair_sums; /* and their pair sums */
} perk_meds_work;

/* Takes the fastest layout that fits, and writes nothing to the workspace. The drivers have checked
 * that it has the minimum. */
void perk_meds_plan(perk_meds_work *work, const perk_meds_set *set, perk_operation operation,
                    void *workspace, size_t workspace_size);

/* The same for a hook of the signing driver. */
void perk_meds_plan_job(perk_meds_work *work, perk_signing *job, perk_operation operation);

/* ---- code.c ---- */

/* G0, from the public seed. */
void perk_meds_expand_base_code(perk_meds_work *work, const uint8_t *public_seed);

/* Makes a code systematic, and with `has_fixed` sets D0 and D1. Returns the matrix of the rest,
 * which has a row of m^2 entries for each codeword. */
perk_meds_matrix perk_meds_start_code(const perk_meds_work *work, const perk_meds_factor *code,
                                      int has_fixed);

/* Fills in the factor's pair sums, if it has them. */
void perk_meds_sum_pairs(const perk_meds_factor *factor, size_t rows, size_t terms);

/* The packed D0 and D1. */
void perk_meds_pack_fixed_codewords(uint8_t *out, size_t m);

/* What takes a code to the moved one, for one round. */
typedef struct {
    const perk_meds_factor *code;
    perk_meds_factor a, b_transposed;
    perk_meds_matrix lead_inverse;
} perk_meds_map;

void perk_meds_take_map(perk_meds_map *map, const perk_meds_work *work, size_t lane, size_t way);

/* Computes up to eight moved codewords from `first` on, and returns how many. */
size_t perk_meds_map_codewords(const perk_meds_work *work, const perk_meds_map *map, size_t first);

/* Packs some of those. `first` is even. */
static inline void perk_meds_pack_codewords(uint8_t *out, const perk_meds_work *work, size_t first,
                                            size_t count) {
    PERK_MEDS_KERNEL(pack_lanes)
    (out, work->codewords + work->m * PERK_MEDS_LANES + first, count, work->m * work->m);
}

/* ---- isometry.c ----
 *
 * A Move takes `pair` and a code, in every lane. It leaves A in `a`, B in `b` and L^-1 in `right`,
 * or marks the lane as singular. Its three steps are apart for key generation to look between. */

/* The n x n matrix in a square, column by column. */
static inline perk_meds_matrix perk_meds_square(const perk_meds_work *work, int16_t *square) {
    return (perk_meds_matrix){square, work->lanes, work->n * work->lanes};
}

/* A lies row by row, as the large products want it. */
static inline perk_meds_matrix perk_meds_a(const perk_meds_work *work) {
    return perk_meds_transposed(perk_meds_square(work, work->a));
}

/* Where a matrix of this size stands to be inverted: it ends where `right` starts. */
static inline perk_meds_matrix perk_meds_operand(const perk_meds_work *work, size_t size) {
    return perk_meds_square(work, work->right - size * work->n * work->lanes);
}

static inline perk_meds_matrix perk_meds_pair(const perk_meds_work *work) {
    return (perk_meds_matrix){work->pair, work->m * work->lanes, work->lanes};
}

/* Finds A, up to a factor, and leaves its B^-1 / 2^32 as the operand. */
void perk_meds_find_isometry(const perk_meds_work *work);

/* Finds B, and leaves 2^16 L as the operand. */
void perk_meds_find_lead(const perk_meds_work *work);

/* Sets `right` to 2^16 times the operand's inverse. */
void perk_meds_invert(const perk_meds_work *work, size_t size);

/* Only marks the lanes where the operand has no inverse. It is destroyed. */
void perk_meds_test_rank(const perk_meds_work *work, size_t size);

/* A bit for each lane that was marked. Clears the marks. */
unsigned perk_meds_take_failures(const perk_meds_work *work);

/* All three steps. Returns the failures. */
unsigned perk_meds_move(const perk_meds_work *work);

/* ---- rounds.c ---- */

void perk_meds_start_transcript(const perk_meds_work *work);

/* Sets a lane's pair from its seed, and replaces that by the next attempt's. */
void perk_meds_draw_pair(const perk_meds_work *work, size_t lane, size_t round);

/* Adds the commitments of the batch that starts at `round` to the transcript. Public lanes have
 * their pair already, and the others a seed. PERK_ERR_SIGNATURE if a public lane's Move fails. */
int perk_meds_commit(const perk_meds_work *work, size_t round);

/* Fills in `chosen`. */
void perk_meds_choose_rounds(const perk_meds_work *work, const uint8_t *digest);

#endif
