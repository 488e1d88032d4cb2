/* BLISS-I's parameters, and the steps that signer and verifier share. "The paper" is Oder,
 * Pöppelmann and Güneysu, "Beyond ECDSA and RSA". docs/schemes/bliss.md defines the bytes. */
#ifndef PERK_BLISS_INTERNAL_H
#define PERK_BLISS_INTERNAL_H

#include "../../common/ntt12289/ntt12289.h"
#include "../../common/secret/secret.h"
#include "../../common/sha2/sha2.h"
#include "../../common/sign/signing.h"
#include "perk_sig_bliss.h"

#ifndef PERK_WITH_BLISS
#define PERK_WITH_BLISS 0
#endif

enum {
    BLISS_N = 512,
    BLISS_Q = PERK_NTT12289_Q,
    BLISS_WEIGHT = 154,          /* of f, and of g */
    BLISS_KAPPA = 23,            /* ones in the challenge c */
    BLISS_K = 254 * 254,         /* the Gaussian is E(x^2), where E(t) = 2^(-t / K) */
    BLISS_SIGMA_SQUARED = 46539, /* K / (2 ln 2), rounded up */
    BLISS_N_KAPPA_MAX = 46478,   /* 1.62^2 x 5 x WEIGHT x KAPPA */
    BLISS_D = 10,                /* bits that rounding drops */
    BLISS_P = 24,                /* the modulus of what it keeps */
    BLISS_Z1_MAX = 2046,
    BLISS_NORM_BOUND = 12872 * 12872,

    BLISS_INDEX_BITS = 9,
    BLISS_KEY_ENTRY_BITS = 14,
    BLISS_TERNARY_BYTES = BLISS_N / 4, /* f or g, at 2 bits a coefficient */
    BLISS_SECRET_BYTES = 2 * BLISS_TERNARY_BYTES,
    BLISS_SEED_BYTES = 32
};

typedef uint16_t perk_bliss_challenge[BLISS_KAPPA]; /* where c has its ones, in the order drawn */

/* What one attempt to sign leaves. */
typedef struct {
    int16_t y[2 * BLISS_N]; /* y1 and y2, then z1 and z2, and at last z1 and h */
    int16_t u[BLISS_N];
} perk_bliss_attempt;

/* A workspace's first address that is a multiple of 8. */
static inline void *perk_bliss_aligned(void *workspace) {
    return (uint8_t *)workspace + (0 - (uintptr_t)workspace) % 8;
}

#define BLISS_FITS(type, minimum) typedef char type##_fits[sizeof(type) + 7 <= (minimum) ? 1 : -1]

extern const perk_signing_family perk_bliss_signing;
int perk_bliss_keygen(perk_signing *job), perk_bliss_public_key(perk_signing *job);

/* ---- The product with the public key A (product.c) ---- */

/* a b / RADIX modulo q, centred. */
static PERK_INLINE int32_t perk_bliss_times(int32_t a, int32_t b) {
    return perk_ntt12289_times(a, (uint32_t)b * PERK_NTT12289_Q_INVERSE);
}

/* Multiplies an NTT by A / RADIX, entry by entry. `key` holds the `size` bytes of the public key
 * from `offset` on, and both are multiples of 7. Returns whether those entries are all below q. */
int perk_bliss_multiply_by_key(int16_t *values, const uint8_t *key, size_t offset, size_t size);

/* Ends that product with the inverse NTT, and lifts each coefficient to the even number from -q to
 * q that equals it modulo q. Modulo 2q, this is the paper's zeta a_1 y1. Then it adds y2, unless
 * that is null. */
void perk_bliss_lift(int16_t *values, const int16_t *y2);

/* ---- Rounding and the oracle (oracle.c) ---- */

/* Equals the paper's rounding of u mod 2q, modulo P, for |u| below 2q. As 2q = 2^D P + 2, the
 * steps below zero are offset by 2. */
static PERK_INLINE int32_t perk_bliss_high(int32_t u) {
    return (u + (1 << (BLISS_D - 1)) - 2 * (u >> 31)) >> BLISS_D;
}

/* Replaces z2 by h = high(u) - high(u - z2), the paper's z2 dagger, in constant time. Neither z2
 * nor u may be shown: u is not reduced, and how far it strays tells of the key. */
void perk_bliss_compress(perk_bliss_attempt *attempt);

/* c = Oracle(mu, w), where w is high(u) modulo P. u may be secret. `hash` is scratch. */
void perk_bliss_oracle(perk_bliss_challenge c, perk_sha512 *hash, const uint8_t *mu,
                       const int16_t *u);

#endif
