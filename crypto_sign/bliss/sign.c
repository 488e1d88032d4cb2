/* The signing API: argument checks, randomness and wiping around the one signer. */
#include "../../common/base/overlap.h"
#include "signer.h"

#if PERK_WITH_BLISS

BLISS_FITS(perk_bliss_signer, PERK_BLISS_I_SIGN_WORKSPACE_MIN);

typedef struct {
    uint8_t *signature;
    size_t signature_room, *signature_size;
    const uint8_t *secret_key;
    size_t secret_key_size;
    void *workspace;
    size_t workspace_size;
} buffers;

/* Not inlined: the list would then lie on the stack all the while that the signer runs. */
static PERK_NOINLINE int overlap(const buffers *b, const perk_bliss_sign_context *context) {
    const perk_span spans[] = {{context, sizeof *context},
                               {b->signature, b->signature_room},
                               {b->signature_size, sizeof *b->signature_size},
                               {b->workspace, b->workspace_size},
                               {b->secret_key, b->secret_key_size}};
    return PERK_ANY_OVERLAP(spans, 4);
}

static int check(const buffers *b) {
    if (!b->signature || b->signature_room < PERK_BLISS_I_SIGNATURE_BYTES || !b->signature_size ||
        !b->secret_key || !b->workspace)
        return PERK_ERR_ARGUMENT;
    if (b->secret_key_size != PERK_BLISS_I_SECRET_KEY_BYTES) return PERK_ERR_KEY;
    return b->workspace_size < PERK_BLISS_I_SIGN_WORKSPACE_MIN ? PERK_ERR_WORKSPACE : PERK_OK;
}

/* Signs, unless there is an error already, and cleans up. `signer` is null if it was not used. */
static PERK_INLINE int finish(const buffers *b, int result, perk_bliss_signer *signer,
                              const perk_bliss_sampler *sampler) {
    size_t size = 0;
    if (result == PERK_OK) {
        size = perk_bliss_signer_run(signer, sampler, b->signature, b->secret_key);
        if (!size) result = PERK_ERR_KEY;
    }
    if (result != PERK_OK) perk_wipe(b->signature, b->signature_room);
    if (b->signature_size) *b->signature_size = size;
    perk_wipe(signer, sizeof *signer);
    perk_bliss_wipe_flags();
    perk_bliss_wipe_signer_stack();
    return result;
}

/* The hash is not in the workspace, as the message may be. */
static PERK_NOINLINE void hash_message(uint8_t *mu, const uint8_t *message, size_t size) {
    perk_sha512 hash;
    perk_bliss_hash_message(mu, &hash, message, size);
}

int perk_bliss_sign(const perk_bliss_sampler *sampler, uint8_t *signature, size_t signature_room,
                    size_t *signature_size, const uint8_t *message, size_t message_size,
                    const uint8_t *secret_key, size_t secret_key_size, perk_random_fn random,
                    void *user, void *workspace, size_t workspace_size) {
    const buffers b = {signature,       signature_room, signature_size, secret_key,
                       secret_key_size, workspace,      workspace_size};
    if (overlap(&b, NULL)) return PERK_ERR_ARGUMENT;
    perk_bliss_signer *signer = NULL;
    int result = sampler && random && (message || !message_size) ? check(&b) : PERK_ERR_ARGUMENT;
    if (result == PERK_OK) {
        signer = perk_bliss_aligned(workspace);
        hash_message(signer->mu, message, message_size);
        if (random(user, signer->seed, sizeof signer->seed) != 0) result = PERK_ERR_RANDOM;
    }
    return finish(&b, result, signer, sampler);
}

/* ---- The message in pieces. The hash's type is private, so a context holds its bytes. ---- */

#define STARTED 0x424C5353u /* a value that memory is unlikely to hold by chance */

typedef char hash_fits[sizeof(perk_sha512) == sizeof((perk_bliss_sign_context *)0)->hash ? 1 : -1];

static int fail(perk_bliss_sign_context *context, int error) {
    perk_wipe(context, sizeof *context);
    return error;
}

static int check_state(const perk_bliss_sign_context *context) {
    if (!context) return PERK_ERR_ARGUMENT;
    return context->state == STARTED ? PERK_OK : PERK_ERR_STATE;
}

static PERK_NOINLINE void start_hash(perk_bliss_sign_context *context) {
    perk_sha512 hash = {0};
    perk_sha512_init(&hash);
    memcpy(context->hash, &hash, sizeof hash);
}

static PERK_NOINLINE void end_hash(uint8_t *mu, const perk_bliss_sign_context *context) {
    perk_sha512 hash;
    memcpy(&hash, context->hash, sizeof hash);
    perk_sha512_finish(&hash, mu, PERK_SHA512_BYTES);
}

int perk_bliss_sign_init(perk_bliss_sign_context *context, const perk_bliss_sampler *sampler,
                         perk_random_fn random, void *user) {
    if (!context || !sampler || !random) return fail(context, PERK_ERR_ARGUMENT);
    start_hash(context);
    context->sampler = sampler;
    context->state = STARTED;
    int result = PERK_OK;
    if (random(user, context->drawn, sizeof context->drawn) != 0)
        result = fail(context, PERK_ERR_RANDOM);
    perk_bliss_wipe_flags();
    perk_bliss_wipe_signer_stack();
    return result;
}

int perk_bliss_sign_update(perk_bliss_sign_context *context, const uint8_t *piece, size_t size) {
    int result = PERK_ERR_ARGUMENT;
    if ((piece || !size) && !perk_overlap(context, sizeof *context, piece, size))
        result = check_state(context);
    if (result != PERK_OK) return fail(context, result);
    perk_sha512 hash;
    memcpy(&hash, context->hash, sizeof hash);
    perk_sha512_absorb(&hash, piece, size);
    memcpy(context->hash, &hash, sizeof hash);
    return PERK_OK;
}

int perk_bliss_sign_final(perk_bliss_sign_context *context, uint8_t *signature,
                          size_t signature_room, size_t *signature_size, const uint8_t *secret_key,
                          size_t secret_key_size, void *workspace, size_t workspace_size) {
    const buffers b = {signature,       signature_room, signature_size, secret_key,
                       secret_key_size, workspace,      workspace_size};
    /* Wiping this context would destroy the key. */
    if (perk_overlap(context, sizeof *context, secret_key, secret_key_size))
        return PERK_ERR_ARGUMENT;
    if (overlap(&b, context)) return fail(context, PERK_ERR_ARGUMENT);
    perk_bliss_signer *signer = NULL;
    const perk_bliss_sampler *sampler = NULL;
    int result = check_state(context);
    if (result == PERK_OK) result = check(&b);
    if (result == PERK_OK) {
        signer = perk_bliss_aligned(workspace);
        sampler = context->sampler;
        end_hash(signer->mu, context);
        memcpy(signer->seed, context->drawn, sizeof signer->seed);
    }
    perk_wipe(context, sizeof *context);
    return finish(&b, result, signer, sampler);
}

#endif
