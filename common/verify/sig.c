/* The driver's half that checks a request, opens its sources, and judges the end. */
#include "../base/bytes.h"
#include "../base/compiler.h"
#include "../base/overlap.h"
#include "../base/source.h"
#include "family.h"
#include "frame.h"
#include "mode.h"
#include "sig_input.h"

enum { ALIGNMENT = 8 };

const char *perk_sig_name(const perk_sig *scheme) {
    return scheme ? scheme->name : NULL;
}

size_t perk_sig_key_bytes(const perk_sig *scheme) {
    return scheme ? scheme->key_bytes : 0;
}

size_t perk_sig_key_digest_bytes(const perk_sig *scheme) {
    return scheme ? scheme->key_digest_bytes : 0;
}

size_t perk_sig_signature_bytes(const perk_sig *scheme) {
    return scheme ? scheme->signature_bytes : 0;
}

size_t perk_sig_context_max(const perk_sig *scheme) {
    return scheme ? scheme->context_max : 0;
}

size_t perk_sig_workspace_min(const perk_sig *scheme) {
    return scheme ? scheme->workspace_min : 0;
}

/* Whether a buffer overlaps the request, or anything that it trusts. */
static PERK_NOINLINE int overlaps(const perk_sig_request *r, const void *buffer, size_t size) {
    return perk_overlap(buffer, size, r, sizeof *r) ||
           perk_overlap(buffer, size, r->key, r->key_size) ||
           perk_overlap(buffer, size, r->key_digest, r->key_digest_size) ||
           perk_overlap(buffer, size, r->context, r->context_size) ||
           perk_overlap(buffer, size, r->mu, r->mu_size);
}

static PERK_NOINLINE int check_request(const perk_sig_request *r) {
    if (!r || (PERK_NIST_ONLY && (r->progress || !r->key)) || !r->scheme || !r->workspace ||
        !r->key == !r->key_digest || !perk_mode_is_valid(PERK_MODE_OF(r->scheme, r)) ||
        overlaps(r, r->workspace, r->workspace_size))
        return PERK_ERR_ARGUMENT;
    if (r->key ? r->key_size != r->scheme->key_bytes
               : r->key_digest_size != r->scheme->key_digest_bytes)
        return PERK_ERR_KEY;
    return r->workspace_size < r->scheme->workspace_min ? PERK_ERR_WORKSPACE : PERK_OK;
}

static int fits_the_mode(const perk_sig_request *request, uint64_t message_size) {
    return perk_mode_takes(PERK_MODE_OF(request->scheme, request), message_size);
}

static int is_reader(const perk_reader *reader) {
    return reader && reader->read;
}

static PERK_INLINE uint8_t *aligned_workspace(const perk_sig_request *request) {
    uint8_t *workspace = request->workspace;
    return workspace + (0 - (uintptr_t)workspace) % ALIGNMENT;
}

static PERK_INLINE int is_a_signature_size(const perk_sig *scheme, size_t size) {
    return scheme->signature_bytes - size <= scheme->signature_slack; /* one too long wraps */
}

/* Whatever the family says, there is no success unless it read all that there is, less `slack`
 * bytes of the signature. */
static PERK_INLINE int run(perk_sig_input *in, size_t slack) {
    const perk_sig_request *request = in->request;
    if (!in->key && perk_sig_needs_key_digest(in)) return PERK_ERR_KEY;
    int result = perk_sig_note(in, request->scheme->verify(in, aligned_workspace(request)));
    if (result != PERK_OK) return result;
    if (in->message_left || in->signature_left > slack) return PERK_ERR_SIGNATURE;
    in->signature_left = 0;
    return perk_sig_report(in);
}

static PERK_INLINE int leave(perk_sig_input *in, int result) {
    perk_forget(&in->message->reader);
    return perk_verdict(result, &in->tally);
}

/* ---- From a stream ---- */

static PERK_INLINE int run_stream(perk_sig_input *in, const perk_reader *stream) {
    int result = is_reader(stream) ? check_request(in->request) : PERK_ERR_ARGUMENT;
    if (result != PERK_OK) return result;
    const perk_sig *scheme = in->request->scheme;
    perk_source *source = in->signature;
    *source = (perk_source){*stream, 0, 1};
    in->signature_left = scheme->signature_bytes;
    const int has_key = perk_frame_read(source, scheme->name, &in->message_left);
    if (has_key < 0) return has_key;
    if (!fits_the_mode(in->request, in->message_left)) return PERK_ERR_FORMAT;
    if (has_key) in->key = source;
    result = run(in, scheme->signature_slack);
    return result == PERK_OK ? perk_source_expect_end(source) : result;
}

int perk_sig_verify_stream(const perk_sig_request *request, const perk_reader *stream,
                           perk_write_fn message_out, void *user) {
    perk_source source;
    perk_sig_input in = {.request = request,
                         .signature = &source,
                         .message = &source,
                         .message_out = message_out,
                         .user = user};
    return leave(&in, run_stream(&in, stream));
}

int perk_sig_open(const perk_sig_request *request, const perk_reader *signed_message,
                  perk_write_fn message_out, void *user) {
    perk_source source = {*signed_message, 0, 1};
    perk_sig_input in = {.request = request,
                         .signature = &source,
                         .message = &source,
                         .signature_left = request->scheme->signature_bytes,
                         .message_left = 1,
                         .message_out = message_out,
                         .user = user,
                         .message_is_open = 1,
                         .message_is_last = 1};
    return leave(&in, run(&in, request->scheme->signature_slack));
}

/* ---- A detached signature ---- */

static perk_source source_of(const perk_reader *reader) {
    return reader ? (perk_source){*reader, 0, 0} : (perk_source){0};
}

/* Of bytes in memory, which must lie apart from the workspace. */
static perk_source source_at(const perk_sig_request *request, const uint8_t *bytes, size_t size) {
    if (!request || (!bytes && size) ||
        perk_overlap(request->workspace, request->workspace_size, bytes, size))
        return (perk_source){0};
    return (perk_source){perk_memory_reader(bytes), 0, 0};
}

static int run_detached(perk_sig_input *in) {
    if (!in->signature->reader.read || !in->message->reader.read ||
        (in->key && !in->key->reader.read))
        return PERK_ERR_ARGUMENT;
    const perk_sig_request *request = in->request;
    const int result = check_request(request);
    if (result != PERK_OK) return result;
    if (in->message_is_open ? request->pre_hash || request->mu
                            : !fits_the_mode(request, in->message_left))
        return PERK_ERR_ARGUMENT;
    if (!is_a_signature_size(request->scheme, in->signature_left)) return PERK_ERR_SIGNATURE;
    return run(in, 0);
}

int perk_sig_verify_storage(const perk_sig_request *request, const perk_reader *signature,
                            size_t signature_size, const perk_reader *message, size_t message_size,
                            const perk_reader *key, perk_write_fn message_out, void *user) {
    perk_source sources[] = {source_of(signature), source_of(message), source_of(key)};
    perk_sig_input in = {.request = request,
                         .signature = &sources[0],
                         .message = &sources[1],
                         .key = key ? &sources[2] : NULL,
                         .signature_left = signature_size,
                         .message_left = message_size,
                         .message_out = message_out,
                         .user = user};
    return leave(&in, run_detached(&in));
}

int perk_sig_verify(const perk_sig_request *request, const uint8_t *signature,
                    size_t signature_size, const uint8_t *message, size_t message_size) {
    perk_source sources[] = {source_at(signature ? request : NULL, signature, signature_size),
                             source_at(request, message, message_size)};
    perk_sig_input in = {.request = request,
                         .signature = &sources[0],
                         .message = &sources[1],
                         .signature_left = signature_size,
                         .message_left = message_size};
    return leave(&in, run_detached(&in));
}

int perk_sig_verify_for_hint(const perk_sig_request *request, const uint8_t *signature,
                             size_t signature_size, const perk_reader *message, uint8_t *hint) {
    perk_source sources[] = {source_at(signature ? request : NULL, signature, signature_size),
                             source_of(message)};
    perk_sig_input in = {.request = request,
                         .signature = &sources[0],
                         .message = &sources[1],
                         .signature_left = signature_size,
                         .message_left = 1,
                         .hint_out = hint,
                         .message_is_open = 1};
    return leave(&in, run_detached(&in));
}

int perk_sig_verify_reader(const perk_sig_request *request, const uint8_t *signature,
                           size_t signature_size, const perk_reader *message) {
    return perk_sig_verify_for_hint(request, signature, signature_size, message, NULL);
}

/* ---- A key's digest ---- */

/* The family reads the key as if it came from storage, and hands in its digest. */
static int digest_key(const perk_sig_request *request, uint8_t *digest) {
    const perk_sig_request keyless = {.scheme = request->scheme,
                                      .workspace = request->workspace,
                                      .workspace_size = request->workspace_size};
    perk_source key = {perk_memory_reader(request->key), 0, 1};
    perk_sig_input in = {.request = &keyless, .key = &key, .digest_out = digest};
    memset(request->workspace, 0, request->scheme->workspace_min);
    return request->scheme->read_key(&in, aligned_workspace(request));
}

int perk_sig_key_digest(const perk_sig_request *request, uint8_t *digest, size_t digest_size) {
    if (request && (overlaps(request, digest, digest_size) ||
                    perk_overlap(digest, digest_size, request->workspace, request->workspace_size)))
        return PERK_ERR_ARGUMENT;
    int result = check_request(request);
    if (result == PERK_OK && (PERK_NIST_ONLY || !request->key || !digest ||
                              digest_size != request->scheme->key_digest_bytes))
        result = PERK_ERR_ARGUMENT;
    if (result == PERK_OK) result = digest_key(request, digest);
    if (result != PERK_OK) perk_wipe(digest, digest_size);
    return result;
}
