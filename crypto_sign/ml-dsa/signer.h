/* What ML-DSA's key generation and signing share: the workspace, and the vectors that pass through
 * it one polynomial at a time. docs/internals/ml-dsa.md explains the design. */
#ifndef PERK_ML_DSA_SIGNER_H
#define PERK_ML_DSA_SIGNER_H

#include "../../common/sign/signing.h"
#include "encoding.h"
#include "packing.h"
#include "rounding.h"
#include "sampling.h"

enum {
    ML_DSA_RHO_BYTES = 32,
    ML_DSA_K_BYTES = 32,
    ML_DSA_RND_BYTES = 32,
    ML_DSA_RHO_PRIME_BYTES = 64,
    ML_DSA_MOST_ROWS = 8,
    ML_DSA_MOST_Z_BITS = 20,
    ML_DSA_T0_BYTES = ML_DSA_PACKED_BYTES(ML_DSA_D),

    /* An expanded key is rho, K, tr, s1, s2 and t0. */
    ML_DSA_K_AT = ML_DSA_RHO_BYTES,
    ML_DSA_TR_AT = ML_DSA_K_AT + ML_DSA_K_BYTES,
    ML_DSA_S_AT = ML_DSA_TR_AT + ML_DSA_TR_BYTES
};

/* A signer's `parameters`. */
typedef struct {
    perk_ml_dsa_code s, y;
} perk_ml_dsa_codes;

extern const perk_ml_dsa_code perk_ml_dsa_t0_code;

/* What lasts from an attempt's commitment to its end. */
typedef struct {
    uint8_t c_tilde[ML_DSA_MOST_CHALLENGE_BYTES];
    perk_ml_dsa_challenge c;
    union { /* z is checked before there are hints, and sent once they are encoded */
        uint32_t hints[ML_DSA_MOST_ROWS][ML_DSA_N / ML_DSA_RUN];
        struct {
            int32_t run[ML_DSA_RUN];
            uint8_t packed[ML_DSA_RUN * ML_DSA_MOST_Z_BITS / 8];
        } z;
    } found;
} perk_ml_dsa_attempt;

/* The start of every workspace. Key generation needs it only up to the end of `hash`. */
typedef struct {
    perk_sponge sponge; /* for the samplers */
    perk_lane rho[ML_DSA_RHO_LANES];
    uint8_t rho_prime[ML_DSA_RHO_PRIME_BYTES];
    perk_ml_dsa_wide_poly poly;
    union {
        perk_sponge hash; /* of the public key or of w1, which come by rows */
        perk_ml_dsa_attempt attempt;
    } phase;
    uint8_t mu[PERK_ML_DSA_MU_BYTES];
    uint8_t mask_seed[ML_DSA_RHO_PRIME_BYTES]; /* rho''; K and rnd, before that */
} perk_ml_dsa_memory;

#define ML_DSA_KEYGEN_MEMORY_BYTES (offsetof(perk_ml_dsa_memory, phase) + sizeof(perk_sponge))

typedef struct {
    perk_signing *job;
    const perk_ml_dsa_set *set;
    const perk_ml_dsa_codes *codes;
    perk_ml_dsa_memory *m;
    const uint8_t *key; /* expanded; or null, and then s1 and s2 are sampled at each use */

    /* The rest of the workspace. */
    perk_ml_dsa_row *w;  /* a group of `rows` rows */
    uint8_t *from_seed;  /* the expanded key if `expands`, and else t0 for a group */
    perk_ml_dsa_row *a;  /* the first `entries` of A, by rows */
    uint8_t *y;          /* the first `masks` polynomials of y, packed */
    int32_t *transforms; /* the NTT of a whole vector, or null */
    uint8_t rows, expands, entries, masks;

    uint8_t entries_kept; /* more than `entries` once the signature's buffer holds some */
    uint8_t masks_kept;   /* in this attempt */
    uint16_t kappa;
} perk_ml_dsa_signer;

static inline size_t perk_ml_dsa_s_bytes(const perk_ml_dsa_signer *s, size_t polynomials) {
    return polynomials * ML_DSA_PACKED_BYTES(s->codes->s.bits);
}

/* Where a row of t0 lies in an expanded key. */
static inline size_t perk_ml_dsa_t0_at(const perk_ml_dsa_signer *s, size_t row) {
    return ML_DSA_S_AT + perk_ml_dsa_s_bytes(s, (size_t)s->set->l + s->set->k) +
           row * ML_DSA_T0_BYTES;
}

/* ---- workspace.c ---- */

/* Divides the job's workspace, for PERK_KEYGEN or PERK_SIGN. */
void perk_ml_dsa_plan(perk_ml_dsa_signer *s, perk_signing *job, perk_operation operation);

/* ---- vectors.c. Polynomials come in `m->poly`. ---- */

/* Polynomial `index` of s1 and s2, counted as one vector. */
void perk_ml_dsa_load_s(perk_ml_dsa_signer *s, unsigned index);

/* Gives a polynomial of y, packed, if it is kept. Else it gives null, and the samplers' sponge is
 * ready to be squeezed for it. */
const uint8_t *perk_ml_dsa_start_y(perk_ml_dsa_signer *s, unsigned column);

/* Samples entries of A until so many are kept. */
void perk_ml_dsa_keep_entries(perk_ml_dsa_signer *s, unsigned count);

/* Multiplies rows `first` to `end`, which are at most a group, by s1 or by y. Each is then taken
 * once, in the form that rounding.h wants, which frees its place in `w`. */
typedef enum { ML_DSA_S1, ML_DSA_Y } perk_ml_dsa_vector;
int perk_ml_dsa_multiply(perk_ml_dsa_signer *s, perk_ml_dsa_vector v, unsigned first, unsigned end);
void perk_ml_dsa_take_row(perk_ml_dsa_signer *s, unsigned place);

/* The last group is a whole one, as it stays in the workspace. */
static inline unsigned perk_ml_dsa_first_group_end(const perk_ml_dsa_signer *s) {
    unsigned end = s->set->k;
    while (end > s->rows) end -= s->rows;
    return end;
}

/* ---- keygen.c ---- */

/* Takes rho, s1 and s2 from the request's key, in either form. K goes to `k_out` unless that is
 * null.
 */
int perk_ml_dsa_take_key(perk_ml_dsa_signer *s, uint8_t *k_out);

/* Computes t, and leaves tr at the start of `poly`. The public key goes to `pk`, and t0 and tr to
 * `sk`, each unless it is null. An expanded key that was given is checked against those two. */
int perk_ml_dsa_derive(perk_ml_dsa_signer *s, uint8_t *pk, uint8_t *sk);

/* For a signer without an expanded key: puts those rows of t0 in `from_seed`. It overwrites `w`. */
int perk_ml_dsa_recompute_t0(perk_ml_dsa_signer *s, unsigned first, unsigned end);

int perk_ml_dsa_keygen(perk_signing *job);
int perk_ml_dsa_public_key(perk_signing *job);

/* ---- sign.c ---- */

int perk_ml_dsa_sign(perk_signing *job);

#endif
