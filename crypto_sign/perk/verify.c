/* The verifying API: every layout and every source of the key leads to the one verifier. */
#include "../../common/frame.h"
#include "../../common/source.h"
#include "verifier.h"

/* Values that memory is unlikely to hold by chance. */
#define DETACHED 0x56455249u
#define STREAM 0x53545230u
#define STREAM_WITH_KEY (STREAM + 1)

/* Wipes the context after an error. */
static int settle(perk_verify_context *context, int result) {
    if (result != PERK_OK) perk_wipe(context, sizeof *context);
    return result;
}

static int check_state(const perk_verify_context *context, uint32_t state) {
    if (!context) return PERK_ERR_ARGUMENT;
    uint32_t actual = context->state == STREAM_WITH_KEY ? STREAM : context->state;
    return actual == state ? PERK_OK : PERK_ERR_STATE;
}

/* Reads salt, h1 and h2 from the context's source. */
static int begin(perk_verify_context *context, const perk_scheme *scheme, uint32_t state) {
    perk_lane *const digests[] = {context->salt, context->h1, context->h2};
    for (size_t i = 0; i < 3; i++) {
        int result = perk_read_lanes(&context->source, i * perk_digest_bytes(scheme), digests[i],
                                     perk_digest_lanes(scheme));
        if (result != PERK_OK) return result;
    }
    perk_hash_start(&context->transcript, scheme, context->salt);
    context->scheme = scheme;
    context->state = state;
    return PERK_OK;
}

/* What the caller trusts: a whole key, or its digest. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
    int is_digest;
} trust;

/* The key is checked on our own copy: its source may answer differently the second time. */
static int load_key(perk_verifier *verifier, perk_source *source, const trust *trusted) {
    const perk_scheme *scheme = verifier->scratch.scheme;
    const size_t size = perk_public_key_bytes(scheme);
    uint8_t *key = verifier->public_key;
    if (trusted->size != (trusted->is_digest ? perk_digest_bytes(scheme) : size))
        return PERK_ERR_KEY;
    if (source) {
        const uint8_t *found = key;
        int result = perk_source_fetch(source, 0, key, size);
        if (result != PERK_OK) return result;
        if (trusted->is_digest) {
            uint8_t *digest = (uint8_t *)verifier->scratch.vector;
            perk_frame_absorb_key(verifier->scratch.sponge, scheme->name, key, size);
            perk_sponge_squeeze(verifier->scratch.sponge, digest, trusted->size);
            found = digest;
        }
        if (memcmp(found, trusted->bytes, trusted->size) != 0) return PERK_ERR_KEY;
    } else {
        if (trusted->is_digest) return PERK_ERR_KEY;
        memcpy(key, trusted->bytes, size);
    }
    return perk_check_public_key(scheme, key, size);
}

/* `result` is the outcome so far. Without a `key_source`, the trusted key is the one to use. */
static int finish(perk_verify_context *context, int result, perk_source *key_source,
                  const trust *trusted, void *workspace, size_t workspace_size) {
    if (result == PERK_OK &&
        (!trusted->bytes || !workspace ||
         perk_overlap(trusted->bytes, trusted->size, workspace, workspace_size)))
        result = PERK_ERR_ARGUMENT;
    if (result == PERK_OK) {
        perk_arena arena;
        perk_verifier verifier;
        perk_arena_init(&arena, workspace, workspace_size);
        perk_verifier_plan(&verifier, context->scheme, &arena, 1);
        result = perk_arena_overflowed(&arena) ? PERK_ERR_WORKSPACE
                                               : load_key(&verifier, key_source, trusted);
        if (result == PERK_OK) result = perk_verifier_run(&verifier, context);
        if (result == PERK_OK && context->source.forward_only)
            result = perk_source_expect_end(&context->source);
    }
    perk_wipe(context, sizeof *context);
    return result;
}

/* ---- The standard layout ---- */

int perk_verify_init_reader(perk_verify_context *context, const perk_scheme *scheme,
                            const perk_reader *signature, size_t signature_size) {
    if (!context || !scheme || !signature || !signature->read)
        return settle(context, PERK_ERR_ARGUMENT);
    if (signature_size != perk_signature_bytes(scheme)) return settle(context, PERK_ERR_SIGNATURE);
    context->source = (perk_source){.reader = *signature};
    return settle(context, begin(context, scheme, DETACHED));
}

int perk_verify_init(perk_verify_context *context, const perk_scheme *scheme,
                     const uint8_t *signature, size_t signature_size) {
    const perk_reader reader = perk_memory_reader(signature);
    return perk_verify_init_reader(context, scheme, signature ? &reader : NULL, signature_size);
}

int perk_verify_update(perk_verify_context *context, const uint8_t *piece, size_t size) {
    int result = piece || !size ? check_state(context, DETACHED) : PERK_ERR_ARGUMENT;
    if (result == PERK_OK) perk_sponge_absorb(&context->transcript, piece, size);
    return settle(context, result);
}

int perk_verify_final(perk_verify_context *context, const uint8_t *public_key,
                      size_t public_key_size, void *workspace, size_t workspace_size) {
    const trust key = {public_key, public_key_size, 0};
    return finish(context, check_state(context, DETACHED), NULL, &key, workspace, workspace_size);
}

int perk_verify_final_digest(perk_verify_context *context, const perk_reader *public_key,
                             const uint8_t *digest, size_t digest_size, void *workspace,
                             size_t workspace_size) {
    if (!public_key || !public_key->read) return settle(context, PERK_ERR_ARGUMENT);
    perk_source source = {.reader = *public_key};
    const trust key = {digest, digest_size, 1};
    return finish(context, check_state(context, DETACHED), &source, &key, workspace,
                  workspace_size);
}

int perk_verify(const perk_scheme *scheme, const uint8_t *signature, size_t signature_size,
                const uint8_t *message, size_t message_size, const uint8_t *public_key,
                size_t public_key_size, void *workspace, size_t workspace_size) {
    const trust key = {public_key, public_key_size, 0};
    perk_verify_context context;
    if (perk_overlap(signature, signature_size, workspace, workspace_size))
        return PERK_ERR_ARGUMENT;
    int result = perk_verify_init(&context, scheme, signature, signature_size);
    if (result == PERK_OK) result = perk_verify_update(&context, message, message_size);
    return finish(&context, result, NULL, &key, workspace, workspace_size);
}

/* ---- The stream form ---- */

int perk_stream_init(perk_verify_context *context, const perk_scheme *scheme,
                     const perk_reader *stream, uint64_t *message_size) {
    uint8_t header[PERK_FRAME_BYTES];
    perk_frame frame;
    if (message_size) *message_size = 0;
    if (!context || !scheme || !stream || !stream->read || !message_size)
        return settle(context, PERK_ERR_ARGUMENT);
    context->source = (perk_source){.reader = *stream, .forward_only = 1};
    int result = perk_source_fetch(&context->source, 0, header, sizeof header);
    if (result == PERK_OK) result = perk_frame_decode(&frame, header);
    if (result == PERK_OK && memcmp(frame.scheme, scheme->name, sizeof frame.scheme) != 0)
        result = PERK_ERR_FORMAT;
    if (result == PERK_OK) result = begin(context, scheme, STREAM + frame.has_key);
    if (result == PERK_OK) *message_size = context->message_left = frame.message_size;
    return settle(context, result);
}

int perk_stream_read(perk_verify_context *context, uint8_t *piece, size_t size) {
    int result = piece || !size ? check_state(context, STREAM) : PERK_ERR_ARGUMENT;
    if (result == PERK_OK && size > context->message_left) result = PERK_ERR_STATE;
    if (result == PERK_OK) result = perk_source_fetch(&context->source, 0, piece, size);
    if (result == PERK_OK) {
        perk_sponge_absorb(&context->transcript, piece, size);
        context->message_left -= size;
    } else {
        perk_wipe(piece, size);
    }
    return settle(context, result);
}

static int finish_stream(perk_verify_context *context, const trust *key, void *workspace,
                         size_t workspace_size) {
    int result = check_state(context, STREAM);
    if (result == PERK_OK && context->message_left) result = PERK_ERR_STATE;
    int has_key = result == PERK_OK && context->state == STREAM_WITH_KEY;
    return finish(context, result, has_key ? &context->source : NULL, key, workspace,
                  workspace_size);
}

int perk_stream_final(perk_verify_context *context, const uint8_t *public_key,
                      size_t public_key_size, void *workspace, size_t workspace_size) {
    const trust key = {public_key, public_key_size, 0};
    return finish_stream(context, &key, workspace, workspace_size);
}

int perk_stream_final_digest(perk_verify_context *context, const uint8_t *digest,
                             size_t digest_size, void *workspace, size_t workspace_size) {
    const trust key = {digest, digest_size, 1};
    return finish_stream(context, &key, workspace, workspace_size);
}
