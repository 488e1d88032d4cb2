/* The paper's key generation, and the full check of a secret key. */
#include "encoding.h"
#include "keystream.h"
#include "secret_key.h"
#include "words.h"

#if PERK_WITH_BLISS

enum { PICK_RANGE = 1 << 15 };

typedef struct {
    perk_bliss_key_values values;
    uint8_t seed[BLISS_SEED_BYTES];
} generator;
BLISS_FITS(generator, PERK_BLISS_I_KEYGEN_WORKSPACE_MIN);

/* The seed becomes the cipher's key. */
static PERK_NOINLINE void hash_seed(uint8_t *seed) {
    static const uint8_t label[] = "BLISS-I key";
    perk_sha512 hash;
    perk_sha512_init(&hash);
    perk_sha512_absorb(&hash, label, sizeof label - 1);
    perk_sha512_absorb(&hash, seed, BLISS_SEED_BYTES);
    perk_sha512_finish(&hash, seed, BLISS_SEED_BYTES);
}

/* Draws f and g. A coefficient is 1 or -1 with probability missing / left. */
static PERK_NOINLINE void draw_candidate(uint8_t *packed, const uint8_t *key, uint32_t number) {
    perk_bliss_keystream stream;
    perk_bliss_keystream_start(&stream, key, number);
    const uint8_t *next = stream.bytes + stream.at / 8;
    for (const uint8_t *end = packed + BLISS_SECRET_BYTES; packed != end;) {
        uint32_t missing = BLISS_WEIGHT, left = BLISS_N, fields = 0;
        do {
            next = perk_bliss_keystream_refill_bytes(&stream, next);
            const uint32_t word = perk_bliss_take_halfword(&next);
            const uint32_t scaled = word % PICK_RANGE * left;
            const uint32_t margin = scaled % PICK_RANGE - PICK_RANGE % left;
            /* Public: a word that is dropped is independent of those that are kept. */
            if (perk_declassify(perk_bliss_is_negative(margin))) continue;
            const uint32_t is_set =
                perk_opaque(perk_bliss_is_negative(scaled / PICK_RANGE - missing));
            missing -= is_set;
            fields = 4 * fields + is_set + 2 * (is_set & word / PICK_RANGE);
            if (--left % 4 == 0) *packed++ = (uint8_t)fields;
        } while (left);
    }
}

/* One inversion serves all entries: that of their product. */
void perk_bliss_derive_public_key(uint8_t *public_key, perk_bliss_key_values *values) {
    int16_t *a = values->spare;
    int32_t product = 1;
    for (size_t i = 0; i < BLISS_N; i++) {
        a[i] = (int16_t)product;
        product = perk_bliss_times(product, values->s1[i]);
    }

    /* The power q - 2, which is 10 and then twelve ones in binary. The -1 also undoes the radix. */
    int32_t inverse = perk_bliss_times(product, product);
    for (int i = 0; i < 12; i++)
        inverse = perk_bliss_times(perk_bliss_times(inverse, inverse), product);
    inverse = perk_bliss_times(inverse, -1);

    for (size_t i = BLISS_N; i--;) {
        a[i] = (int16_t)perk_bliss_times(perk_bliss_times(a[i], inverse), values->s2[i]);
        inverse = perk_bliss_times(values->s1[i], inverse);
    }
    /* Public: it is the public key. */
    perk_declassify_bytes(a, sizeof values->spare);
    perk_bliss_encode_key(public_key, a);
}

int perk_bliss_keygen(perk_signing *job) {
    generator *g = perk_bliss_aligned(job->workspace);
    uint8_t *secret_key = job->secret_out;
    if (perk_signing_draw(job, g->seed, sizeof g->seed) != PERK_OK) return PERK_ERR_RANDOM;
    hash_seed(g->seed);
    for (uint32_t candidate = 0;; candidate++) {
        if (perk_signing_tick(job) != PERK_OK) return PERK_ERR_CANCELLED;
        draw_candidate(secret_key, g->seed, candidate);
        perk_bliss_transform_key(&g->values, secret_key);
        /* Public: a candidate that is dropped is independent of the one that is kept. */
        if (!perk_declassify(perk_bliss_passes_n_kappa(&g->values))) continue;
        /* Public: the same. */
        if (perk_declassify(perk_bliss_s1_has_inverse(&g->values))) break;
    }
    perk_bliss_derive_public_key(secret_key + BLISS_SECRET_BYTES, &g->values);
    memcpy(job->out, secret_key + BLISS_SECRET_BYTES, PERK_BLISS_I_PUBLIC_KEY_BYTES);
    return PERK_OK;
}

int perk_bliss_public_key(perk_signing *job) {
    perk_bliss_key_values *values = perk_bliss_aligned(job->workspace);
    const uint8_t *secret_key = job->request->secret_key;
    perk_bliss_transform_key(values, secret_key);
    uint32_t is_good = perk_bliss_passes_n_kappa(values);
    is_good &= perk_bliss_key_is_sound(values, secret_key);
    memcpy(job->out, secret_key + BLISS_SECRET_BYTES, PERK_BLISS_I_PUBLIC_KEY_BYTES);
    /* Public: it is the caller's result. */
    return perk_declassify(is_good) ? PERK_OK : PERK_ERR_KEY;
}

#endif
