/* Verifying a signature that arrives in a forward-only stream. */
#include "../../common/base/source.h"
#include "../../common/secret/callback.h"
#include "../../common/verify/frame.h"
#include "verify_context.h"

#define WITH_KEY 1u /* in the state */

int perk_stream_init(perk_verify_context *context, const perk_scheme *scheme,
                     const perk_reader *stream, uint64_t *message_size) {
    if (message_size) *message_size = 0;
    if (!context || !scheme || !stream || !stream->read || !message_size ||
        perk_overlap(context, sizeof *context, message_size, sizeof *message_size))
        return perk_verify_settle(context, PERK_ERR_ARGUMENT);
    context->source.reader = *stream;
    context->source.position = 0;
    context->source.forward_only = 1;
    int result = perk_frame_read(&context->source, scheme->name, &context->size.message_left);
    if (result >= 0) {
        context->state = PERK_STREAMED + (uint32_t)result * WITH_KEY;
        result = perk_verify_begin(context, scheme, &context->source);
    }
    if (result == PERK_OK) *message_size = context->size.message_left;
    return perk_verify_settle(context, result);
}

int perk_stream_read(perk_verify_context *context, uint8_t *piece, size_t size) {
    int result = PERK_ERR_ARGUMENT;
    if ((piece || !size) && !perk_overlap(context, sizeof *context, piece, size))
        result = perk_verify_check_state(context, PERK_STREAMED);
    if (result == PERK_OK && size > context->size.message_left) result = PERK_ERR_STATE;
    if (result == PERK_OK) result = perk_source_fetch(&context->source, 0, piece, size);
    if (result == PERK_OK)
        result = perk_progress_absorb(&context->progress, &context->transcript, piece, size);
    if (result == PERK_OK)
        context->size.message_left -= size;
    else
        perk_wipe(piece, size);
    return perk_verify_settle(context, result);
}

static int finish(perk_verify_context *context, perk_trust *key, void *workspace,
                  size_t workspace_size) {
    int result = perk_verify_check_state(context, PERK_STREAMED);
    if (result == PERK_OK && context->size.message_left) result = PERK_ERR_STATE;
    if (result == PERK_OK && context->state & WITH_KEY) key->source = &context->source;
    return perk_verify_finish(context, result, key, workspace, workspace_size);
}

int perk_stream_final(perk_verify_context *context, const uint8_t *public_key,
                      size_t public_key_size, void *workspace, size_t workspace_size) {
    perk_trust key = {{public_key, public_key_size}, 0, NULL};
    return finish(context, &key, workspace, workspace_size);
}

int perk_stream_final_digest(perk_verify_context *context, const uint8_t *digest,
                             size_t digest_size, void *workspace, size_t workspace_size) {
    perk_trust key = {{digest, digest_size}, 1, NULL};
    return finish(context, &key, workspace, workspace_size);
}
