/* The signing API: argument checks, randomness, hedging and wiping around the one signer. */
#include "sign.h"

#include "../../common/base/overlap.h"
#include "../../common/secret/secret.h"
#include "keygen.h"

/* Values that memory is unlikely to hold by chance. */
#define HEDGED 0x5349474Eu
#define UNHEDGED 0x4B415453u

static int fail(perk_sign_context *context, int error) {
    perk_wipe(context, sizeof *context);
    return error;
}

PERK_NOINLINE void perk_sign_begin(perk_sign_context *context, const perk_scheme *scheme,
                                   const uint8_t *drawn, int is_hedged) {
    perk_lanes_load(context->master, drawn, perk_seed_lanes(scheme));
    perk_lanes_load(context->salt, drawn + scheme->seed_bytes, perk_digest_lanes(scheme));
    perk_hash_start(&context->transcript, scheme, context->salt);
    context->scheme = scheme;
    context->state = is_hedged ? HEDGED : UNHEDGED;
    /* The last step is the wipe. */
    context->progress = (perk_progress){.total = (uint16_t)(PERK_ROUND_WORK * scheme->tau + 1)};
}

int perk_sign_init(perk_sign_context *context, const perk_scheme *scheme, perk_random_fn random,
                   void *user) {
    if (!context || !scheme || !random) return fail(context, PERK_ERR_ARGUMENT);
    uint8_t *drawn = (uint8_t *)context->transcript.lanes; /* which beginning overwrites */
    int result = PERK_OK;
    context->state = PERK_SIGNER_BUSY;
    if (random(user, drawn, (size_t)3 * scheme->seed_bytes) != 0)
        result = fail(context, PERK_ERR_RANDOM);
    else if (!context->state)
        result = fail(context, PERK_ERR_STATE);
    else
        perk_sign_begin(context, scheme, drawn, 1);
    perk_wipe_stack();
    return result;
}

void perk_sign_skip_hedging(perk_sign_context *context) {
    context->state = UNHEDGED;
}

static int check_state(const perk_sign_context *context) {
    if (!context) return PERK_ERR_ARGUMENT;
    return context->state == HEDGED || context->state == UNHEDGED ? PERK_OK : PERK_ERR_STATE;
}

int perk_sign_update(perk_sign_context *context, const uint8_t *piece, size_t size) {
    int result = PERK_ERR_ARGUMENT;
    if ((piece || !size) && !perk_overlap(context, sizeof *context, piece, size))
        result = check_state(context);
    if (result == PERK_OK)
        result = perk_progress_absorb(&context->progress, &context->transcript, piece, size);
    return result == PERK_OK ? PERK_OK : fail(context, result);
}

/* One master seed under two challenges opens every party. So it must depend on all that the
 * challenges depend on: salt, message, key and scheme, whose -qo codec changes no challenge. */
static void hedge(perk_sign_context *context, perk_sponge *hash, const uint8_t *secret_seed) {
    const perk_scheme *scheme = context->scheme;
    *hash = context->transcript;
    perk_sponge_absorb(hash, secret_seed, scheme->seed_bytes);
    perk_sponge_absorb_lanes(hash, context->master, perk_seed_lanes(scheme));
    perk_sponge_absorb_byte(hash, scheme->seed_bytes);
    perk_sponge_absorb_byte(hash, scheme->depth);
    perk_sponge_absorb_byte(hash, scheme->t);
    perk_sponge_absorb_byte(hash, scheme->fisher_yates);
    perk_lanes_copy(context->master, perk_hash_end(hash, PERK_HEDGE), perk_seed_lanes(scheme));
}

static int has_output(const perk_scheme *scheme, const perk_sign_buffers *with) {
    if (PERK_CALLBACKS && with->writer) return with->writer->write != NULL;
    return with->signature && with->signature_size == perk_signature_bytes(scheme);
}

PERK_NOINLINE int perk_sign_run(perk_sign_context *context, const perk_sign_buffers *with,
                                perk_progress *progress) {
    const perk_scheme *scheme = context->scheme;
    if (!has_output(scheme, with) || !with->workspace || !with->secret_key)
        return PERK_ERR_ARGUMENT;
    if (with->secret_key_size != perk_secret_key_bytes(scheme)) return PERK_ERR_KEY;

    perk_arena arena;
    perk_signer signer;
    perk_arena_init(&arena, with->workspace, with->workspace_size);
    perk_signer_plan(&signer, scheme, &arena, with->writer ? PERK_SIGN_WRITER : PERK_SIGN, 1);
    if (perk_arena_overflowed(&arena)) return PERK_ERR_WORKSPACE;

    const int is_hedged = context->state == HEDGED;
    context->state = PERK_SIGNER_BUSY;
    signer.context = context;
    signer.instance.progress = progress;
    int result =
        perk_check_key(scheme, with->secret_key, with->workspace, with->workspace_size, progress);
    if (perk_signer_has_stopped(&signer)) return progress->result;
    if (result != PERK_OK) return result;

    perk_sponge_absorb(&context->transcript, with->secret_key + scheme->seed_bytes,
                       perk_public_key_bytes(scheme));
    if (is_hedged) hedge(context, signer.parties.scratch.sponge, with->secret_key);
    perk_signer_run(&signer, with->signature, with->writer, with->secret_key);
    perk_progress_wipe(progress, arena.memory, arena.used);
    perk_progress_advance(progress, 1);
    result = perk_signer_tick(&signer);
    if (result != PERK_OK) return result;
    /* Public: it is the signature. */
    perk_declassify_bytes(with->signature, with->signature_size);
    return result;
}

/* Not inlined: the list would then lie on the stack all the while that the signer runs. */
static PERK_NOINLINE int overlap(const perk_sign_context *context, const perk_sign_buffers *b) {
    const perk_span spans[] = {{context, sizeof *context},
                               {b->signature, b->signature_size},
                               {b->workspace, b->workspace_size},
                               {b->secret_key, b->secret_key_size}};
    return PERK_ANY_OVERLAP(spans, 3);
}

int perk_sign_finish(perk_sign_context *context, int result, const perk_sign_buffers *b) {
    /* Wiping this context would destroy the key. */
    if (perk_overlap(context, sizeof *context, b->secret_key, b->secret_key_size))
        return PERK_ERR_ARGUMENT;
    if (overlap(context, b)) {
        result = PERK_ERR_ARGUMENT;
    } else {
        if (result == PERK_OK) result = perk_sign_run(context, b, &context->progress);
        if (result != PERK_OK) perk_wipe(b->signature, b->signature_size);
    }
    perk_wipe(context, sizeof *context);
    perk_wipe_stack();
    return result;
}

int perk_sign_final(perk_sign_context *context, uint8_t *signature, size_t signature_size,
                    const uint8_t *secret_key, size_t secret_key_size, void *workspace,
                    size_t workspace_size) {
    const perk_sign_buffers b = {signature, signature_size, secret_key, secret_key_size,
                                 workspace, workspace_size, NULL};
    return perk_sign_finish(context, check_state(context), &b);
}

int perk_sign(const perk_scheme *scheme, uint8_t *signature, size_t signature_size,
              const uint8_t *message, size_t message_size, const uint8_t *secret_key,
              size_t secret_key_size, perk_random_fn random, void *user, void *workspace,
              size_t workspace_size) {
    const perk_sign_buffers b = {signature, signature_size, secret_key, secret_key_size,
                                 workspace, workspace_size, NULL};
    perk_sign_context context;
    int result = perk_sign_init(&context, scheme, random, user);
    if (result == PERK_OK) result = perk_sign_update(&context, message, message_size);
    return perk_sign_finish(&context, result, &b);
}

int perk_sign_unhedged(const perk_scheme *scheme, uint8_t *signature, size_t signature_size,
                       const uint8_t *message, size_t message_size, const uint8_t *secret_key,
                       size_t secret_key_size, const uint8_t *master_and_salt,
                       size_t master_and_salt_size, void *workspace, size_t workspace_size) {
    const perk_sign_buffers b = {signature, signature_size, secret_key, secret_key_size,
                                 workspace, workspace_size, NULL};
    perk_sign_context context;
    int result = PERK_ERR_ARGUMENT;
    if (scheme && master_and_salt && master_and_salt_size == (size_t)3 * scheme->seed_bytes) {
        perk_sign_begin(&context, scheme, master_and_salt, 0);
        result = perk_sign_update(&context, message, message_size);
    }
    return perk_sign_finish(&context, result, &b);
}

#if PERK_CALLBACKS

int perk_sign_set_progress(perk_sign_context *context, perk_progress_fn progress, void *user) {
    int result = check_state(context);
    if (result != PERK_OK && !(context && context->state == PERK_SIGNER_BUSY))
        return fail(context, result);
    context->progress.report = progress;
    context->progress.user = user;
    return PERK_OK;
}

static PERK_INLINE int final_to(perk_sign_context *context, perk_writer *writer,
                                const uint8_t *secret_key, size_t secret_key_size, void *workspace,
                                size_t workspace_size) {
    const perk_sign_buffers b = {NULL,           0,     secret_key, secret_key_size, workspace,
                                 workspace_size, writer};
    return perk_sign_finish(context, check_state(context), &b);
}

int perk_sign_final_writer(perk_sign_context *context, perk_write_fn write, void *user,
                           const uint8_t *secret_key, size_t secret_key_size, void *workspace,
                           size_t workspace_size) {
    perk_writer writer = {.write = write, .user = user};
    return final_to(context, &writer, secret_key, secret_key_size, workspace, workspace_size);
}

int perk_sign_final_stream_writer(perk_sign_context *context, perk_write_fn write, void *user,
                                  const uint8_t *secret_key, size_t secret_key_size,
                                  void *workspace, size_t workspace_size) {
    perk_writer writer = {.write = write, .user = user, .in_stream_order = 1};
    return final_to(context, &writer, secret_key, secret_key_size, workspace, workspace_size);
}

#endif
