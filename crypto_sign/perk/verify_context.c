#include "verify_context.h"

#include "../../common/base/source.h"
#include "../../common/secret/callback.h"
#include "verifier.h"

int perk_verify_settle(perk_verify_context *context, int result) {
    if (result != PERK_OK) perk_wipe(context, sizeof *context);
    return result;
}

int perk_verify_begin(perk_verify_context *context, const perk_scheme *scheme,
                      perk_source *signature) {
    context->scheme = scheme;
    perk_verify_report_to(context, NULL, NULL);
    for (size_t i = 0; i < 3; i++) {
        int result = perk_read_lanes(signature, i * perk_digest_bytes(scheme), context->head[i],
                                     perk_digest_lanes(scheme));
        if (result != PERK_OK) return result;
    }
    perk_hash_start(&context->transcript, scheme, context->head[PERK_SALT]);
    return PERK_OK;
}

#if PERK_CALLBACKS
int perk_verify_set_progress(perk_verify_context *context, perk_progress_fn progress, void *user) {
    int result = perk_verify_check_state(context, PERK_DETACHED);
    if (result != PERK_OK) result = perk_verify_check_state(context, PERK_STREAMED);
    if (result == PERK_OK) perk_verify_report_to(context, progress, user);
    return perk_verify_settle(context, result);
}
#endif

/* The key is checked on our own copy: its source may answer differently the second time. */
static int load_key(perk_verifier *verifier, const perk_trust *key, perk_tally *tally) {
    const perk_scheme *scheme = verifier->scratch.scheme;
    const size_t size = perk_public_key_bytes(scheme);
    const perk_span *trusted = &key->trusted;
    uint8_t *copy = verifier->public_key;
    if (trusted->size != (key->is_digest ? perk_digest_bytes(scheme) : size)) return PERK_ERR_KEY;
    if (key->source) {
        int result = perk_source_fetch(key->source, 0, copy, size);
        if (result != PERK_OK) return result;
    } else {
        if (key->is_digest) return PERK_ERR_KEY;
        memcpy(copy, trusted->at, size);
    }
    const uint8_t *found = key->is_digest ? perk_verifier_key_digest(verifier) : copy;
    if (perk_check_digest(found, trusted->at, trusted->size, tally) != PERK_OK) return PERK_ERR_KEY;
    return perk_check_public_key(scheme, copy, size);
}

static PERK_INLINE int run(perk_verify_context *context, const perk_trust *key, void *workspace,
                           size_t workspace_size, perk_tally *tally) {
    perk_arena arena;
    perk_verifier verifier;
    perk_arena_init(&arena, workspace, workspace_size);
    perk_verifier_plan(&verifier, context->scheme, &arena, 1);
    int result =
        perk_arena_overflowed(&arena) ? PERK_ERR_WORKSPACE : load_key(&verifier, key, tally);
    if (!context->state) result = PERK_ERR_STATE; /* the key's reader has wiped it */
    if (result == PERK_OK) result = perk_verifier_run(&verifier, context, &context->source, tally);
    if (result == PERK_OK && context->source.forward_only)
        result = perk_source_expect_end(&context->source);
    return result;
}

int perk_verify_finish(perk_verify_context *context, int result, const perk_trust *key,
                       void *workspace, size_t workspace_size) {
    const perk_span *trusted = &key->trusted;
    perk_tally tally = 0;
    if (perk_overlap(context, sizeof *context, trusted->at, trusted->size)) {
        result = PERK_ERR_ARGUMENT;
        context = NULL; /* wiping it would destroy the key */
    }
    if (perk_overlap(workspace, workspace_size, context, sizeof *context) ||
        perk_overlap(workspace, workspace_size, trusted->at, trusted->size) ||
        (result == PERK_OK && (!trusted->at || !workspace)))
        result = PERK_ERR_ARGUMENT;
    if (result == PERK_OK) result = run(context, key, workspace, workspace_size, &tally);
    perk_wipe(context, sizeof *context);
    return perk_verdict(result, &tally);
}
