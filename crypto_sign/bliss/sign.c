/* The paper's signing. Apart from the paper's own samplers, all of it runs in constant time. The
 * steps with large frames are not inlined, so that they use the same stack in turn. */
#include "../../common/secret/wipe_stack.h"
#include "encoding.h"
#include "exponential.h"
#include "sampler.h"
#include "secret_key.h"

#if PERK_WITH_BLISS

/* A key that fails the N_kappa test badly might never pass the rejection step. A good one fails so
 * many attempts with a probability below 2^-170. */
enum { MOST_ATTEMPTS = 128 };

typedef struct {
    union {
        uint8_t piece[1024];       /* of the message, */
        perk_bliss_key_values key; /* then while the key is checked, */
        perk_bliss_attempt attempt;
    } polynomials;
    uint8_t mu[PERK_SHA512_BYTES];
    uint8_t seed[BLISS_SEED_BYTES];
    perk_bliss_challenge c;
} perk_bliss_signer;
BLISS_FITS(perk_bliss_signer, PERK_BLISS_I_SIGN_WORKSPACE_MIN);

/* mu = SHA-512(message). */
static PERK_NOINLINE void hash_message(perk_bliss_signer *signer, perk_signing *job) {
    uint8_t *piece = signer->polynomials.piece;
    perk_sha512 hash;
    perk_sha512_init(&hash);
    for (size_t size;
         (size = perk_signing_read_message(job, piece, sizeof signer->polynomials.piece)) != 0;)
        perk_sha512_absorb(&hash, piece, size);
    perk_sha512_finish(&hash, signer->mu, sizeof signer->mu);
}

/* An attempt's first 128 random bits. */
typedef struct {
    uint8_t uniform[BLISS_UNIFORM_BYTES]; /* for the rejection step */
    uint8_t sign[4];                      /* the lowest bit is the paper's b */
} coins;

/* One y under two challenges gives the key away. So the seed must depend on all that the challenge
 * depends on. That leaves out the public half, which the signer checks to follow from f and g. */
static PERK_NOINLINE void hedge(perk_bliss_signer *signer, const perk_bliss_sampler *sampler,
                                const uint8_t *secret_key) {
    static const uint8_t label[] = "BLISS-I sig";
    perk_sha512 hash;
    perk_sha512_init(&hash);
    perk_sha512_absorb(&hash, label, sizeof label - 1);
    perk_sha512_absorb(&hash, &sampler->number, 1);
    perk_sha512_absorb(&hash, signer->seed, sizeof signer->seed);
    perk_sha512_absorb(&hash, secret_key, BLISS_SECRET_BYTES);
    perk_sha512_absorb(&hash, signer->mu, sizeof signer->mu);
    perk_sha512_finish(&hash, signer->seed, sizeof signer->seed);
}

static PERK_NOINLINE void draw(perk_bliss_signer *signer, const perk_bliss_sampler *sampler,
                               uint32_t attempt, coins *drawn) {
    int16_t *y = signer->polynomials.attempt.y;
    perk_bliss_keystream stream;
    perk_bliss_keystream_start(&stream, signer->seed, attempt);
    memcpy(drawn, stream.bytes + stream.at / 8, sizeof *drawn);
    stream.at += 8 * sizeof *drawn;
    sampler->run(sampler, &stream, y, y + (size_t)2 * BLISS_N);
}

/* u = zeta a_1 y1 + y2, and c = H(high(u), mu). */
static PERK_NOINLINE void commit(perk_bliss_signer *signer, const uint8_t *public_key) {
    const int16_t *y1 = signer->polynomials.attempt.y, *y2 = y1 + BLISS_N;
    int16_t *u = signer->polynomials.attempt.u;
    memcpy(u, y1, BLISS_N * sizeof *u);
    perk_ntt12289_forward(u, BLISS_N);
    (void)perk_bliss_multiply_by_key(u, public_key, 0, PERK_BLISS_I_PUBLIC_KEY_BYTES);
    perk_bliss_lift(u, y2);
    perk_sha512 hash;
    perk_bliss_oracle(signer->c, &hash, signer->mu, u);
}

static int sign(perk_signing *job) {
    perk_bliss_signer *signer = perk_bliss_aligned(job->workspace);
    const perk_bliss_sampler *sampler = job->request->signer->parameters;
    const uint8_t *secret_key = job->request->secret_key;
    hash_message(signer, job);
    if (perk_signing_draw(job, signer->seed, sizeof signer->seed) != PERK_OK)
        return PERK_ERR_RANDOM;
    perk_bliss_transform_key(&signer->polynomials.key, secret_key);
    /* Public: whether the key is refused is the caller's result. */
    if (!perk_declassify(perk_bliss_key_is_sound(&signer->polynomials.key, secret_key)))
        return PERK_ERR_KEY;
    hedge(signer, sampler, secret_key);

    int16_t *z = signer->polynomials.attempt.y;
    for (uint32_t attempt = 0; attempt < MOST_ATTEMPTS && !perk_signing_tick(job); attempt++) {
        coins drawn;
        perk_bliss_products v;
        draw(signer, sampler, attempt, &drawn);
        commit(signer, secret_key + BLISS_SECRET_BYTES);

        /* z = y + (-1)^b S c */
        const uint32_t flip = drawn.sign[0] & 1u;
        perk_bliss_add_sparse_product(&v, z, secret_key, signer->c, flip);

        const uint32_t is_kept = perk_bliss_keeps(drawn.uniform, v.shift, v.overlap);
        /* Public: the rejection step passes with a probability that does not depend on the key. */
        if (!perk_declassify(is_kept)) continue;
        perk_bliss_compress(&signer->polynomials.attempt);
        /* Public: once it has passed, the distribution of z1 and h does not depend on the key. */
        perk_declassify_bytes(z, sizeof signer->polynomials.attempt.y);

        job->signature_size = perk_bliss_encode(job->out, z, signer->c);
        if (job->signature_size) return PERK_OK;
    }
    return PERK_ERR_KEY;
}

/* With r9 reserved, its kernels are the portable ones. */
void perk_bliss_wipe_stack(void);
PERK_DEFINE_STACK_WIPE(perk_bliss_wipe_stack,
                       PERK_WIPE_DEPTH(PERK_RESERVED_R9 ? 1024 : 848, 1024, 2048))

const perk_signing_family perk_bliss_signing = {.keygen = perk_bliss_keygen,
                                                .public_key =
                                                    PERK_NIST_ONLY ? NULL : perk_bliss_public_key,
                                                .sign = sign,
                                                .wipe_stack = perk_bliss_wipe_stack};

#endif
