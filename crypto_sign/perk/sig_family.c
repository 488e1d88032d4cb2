/* PERK for the workstation's tools. */
#include <string.h>

#include "../../common/sign/sig_signer.h"
#include "../../common/verify/sig.h"
#include "catalog.h"
#include "perk.h"
#include "perk_sig_perk.h"

static const perk_sig *const schemes[] = {PERK_CATALOG(perk_sig_perk_)};

static int reorder(const perk_sig *scheme, uint8_t *out, const uint8_t *in, int to_stream) {
    const size_t size = scheme->signature_bytes;
    return to_stream ? perk_to_stream_order(scheme->parameters, out, size, in, size)
                     : perk_from_stream_order(scheme->parameters, out, size, in, size);
}

static size_t secret_key_bytes(const perk_sig *scheme) {
    return perk_secret_key_bytes(scheme->parameters);
}

/* A larger workspace would save milliseconds, and cost megabytes. */
static size_t workspace_bytes(const perk_sig *scheme) {
    const size_t most = perk_workspace_max(scheme->parameters, PERK_SIGN), ample = 1 << 20;
    return most < ample ? most : ample;
}

static int keygen(const perk_sig_job *job, uint8_t *public_key, uint8_t *secret_key) {
    const perk_sig *scheme = job->scheme;
    return perk_keygen(scheme->parameters, public_key, scheme->key_bytes, secret_key,
                       secret_key_bytes(scheme), job->random, job->random_user, job->workspace,
                       job->workspace_size);
}

static int public_half(const perk_sig_job *job, uint8_t *public_key, const uint8_t *secret_key) {
    const perk_sig *scheme = job->scheme;
    const size_t size = secret_key_bytes(scheme);
    memcpy(public_key, secret_key + size - scheme->key_bytes, scheme->key_bytes);
    return perk_check_secret_key(scheme->parameters, secret_key, size, job->workspace,
                                 job->workspace_size);
}

static int sign(const perk_sig_job *job, uint8_t *signature, size_t *size,
                const perk_reader *message, const uint8_t *secret_key) {
    const perk_sig *scheme = job->scheme;
    perk_sign_context context;
    *size = scheme->signature_bytes;
    int result = perk_sign_init(&context, scheme->parameters, job->random, job->random_user);
    for (size_t offset = 0; result == PERK_OK;) {
        const ptrdiff_t got =
            message->read(message->user, offset, job->workspace, job->workspace_size);
        if (got == 0) {
            return perk_sign_final(&context, signature, *size, secret_key, secret_key_bytes(scheme),
                                   job->workspace, job->workspace_size);
        }
        result = got < 0 ? PERK_ERR_READ : perk_sign_update(&context, job->workspace, (size_t)got);
        offset += (size_t)got;
    }
    perk_wipe(&context, sizeof context);
    return result;
}

static const perk_sig_signer signer = {.secret_key_bytes = secret_key_bytes,
                                       .workspace_bytes = workspace_bytes,
                                       .keygen = keygen,
                                       .public_key = public_half,
                                       .sign = sign};

const perk_sig_family perk_sig_family_perk = {
    .schemes = schemes,
    .count = sizeof schemes / sizeof(const perk_sig *),
    .standing = "research",
    .signer = &signer,
    .order = {PERK_SIG_HEAD, PERK_SIG_MESSAGE, PERK_SIG_KEY, PERK_SIG_REST},
    .reorder = reorder,
};
