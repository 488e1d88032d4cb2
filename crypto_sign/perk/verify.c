/* Verifying a signature in the standard layout, from memory or from storage that can seek. */
#include "../../common/base/source.h"
#include "../../common/secret/callback.h"
#include "verify_context.h"

int perk_verify_init_reader(perk_verify_context *context, const perk_scheme *scheme,
                            const perk_reader *signature, size_t signature_size) {
    if (!context || !scheme || !signature || !signature->read)
        return perk_verify_settle(context, PERK_ERR_ARGUMENT);
    if (signature_size != perk_signature_bytes(scheme))
        return perk_verify_settle(context, PERK_ERR_SIGNATURE);
    context->source = (perk_source){.reader = *signature};
    context->state = PERK_DETACHED;
    context->size.in_memory = 0;
    return perk_verify_settle(context, perk_verify_begin(context, scheme, &context->source));
}

int perk_verify_init(perk_verify_context *context, const perk_scheme *scheme,
                     const uint8_t *signature, size_t signature_size) {
    if (perk_overlap(context, sizeof *context, signature, signature_size)) return PERK_ERR_ARGUMENT;
    const perk_reader reader = perk_memory_reader(signature);
    int result =
        perk_verify_init_reader(context, scheme, signature ? &reader : NULL, signature_size);
    if (result == PERK_OK) context->size.in_memory = signature_size;
    return result;
}

int perk_verify_update(perk_verify_context *context, const uint8_t *piece, size_t size) {
    int result = PERK_ERR_ARGUMENT;
    if ((piece || !size) && !perk_overlap(context, sizeof *context, piece, size))
        result = perk_verify_check_state(context, PERK_DETACHED);
    if (result == PERK_OK)
        result = perk_progress_absorb(&context->progress, &context->transcript, piece, size);
    return perk_verify_settle(context, result);
}

/* A signature in memory is read until the end, so it must lie apart from the workspace too. */
static int check_final(const perk_verify_context *context, const void *workspace,
                       size_t workspace_size) {
    int result = perk_verify_check_state(context, PERK_DETACHED);
    if (result == PERK_OK && perk_overlap(workspace, workspace_size, context->source.reader.user,
                                          context->size.in_memory))
        return PERK_ERR_ARGUMENT;
    return result;
}

int perk_verify_final(perk_verify_context *context, const uint8_t *public_key,
                      size_t public_key_size, void *workspace, size_t workspace_size) {
    const perk_trust key = {{public_key, public_key_size}, 0, NULL};
    return perk_verify_finish(context, check_final(context, workspace, workspace_size), &key,
                              workspace, workspace_size);
}

int perk_verify_final_digest(perk_verify_context *context, const perk_reader *public_key,
                             const uint8_t *digest, size_t digest_size, void *workspace,
                             size_t workspace_size) {
    perk_source source = {0};
    const perk_trust key = {{digest, digest_size}, 1, &source};
    if (public_key) source.reader = *public_key;
    int result =
        source.reader.read ? check_final(context, workspace, workspace_size) : PERK_ERR_ARGUMENT;
    return perk_verify_finish(context, result, &key, workspace, workspace_size);
}

int perk_verify(const perk_scheme *scheme, const uint8_t *signature, size_t signature_size,
                const uint8_t *message, size_t message_size, const uint8_t *public_key,
                size_t public_key_size, void *workspace, size_t workspace_size) {
    const perk_trust key = {{public_key, public_key_size}, 0, NULL};
    perk_verify_context context;
    int result = perk_verify_init(&context, scheme, signature, signature_size);
    if (result == PERK_OK) result = perk_verify_update(&context, message, message_size);
    if (result == PERK_OK) result = check_final(&context, workspace, workspace_size);
    return perk_verify_finish(&context, result, &key, workspace, workspace_size);
}
