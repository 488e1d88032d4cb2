/* PERK's verifier behind perk_sig.h. */
#include "sig_hooks.h"
#include "verifier.h"
#include "verify_context.h"

/* The message passes through the workspace, and the least one has room for this. */
enum { PIECE_BYTES = 1024 };

static int read_key(perk_sig_input *in, perk_verifier *verifier) {
    const perk_sig_request *request = in->request;
    const perk_scheme *scheme = request->scheme->parameters;
    const size_t size = request->scheme->key_bytes;
    perk_arena arena;
    perk_arena_init(&arena, request->workspace, request->workspace_size);
    perk_verifier_plan(verifier, scheme, &arena, 1);
    perk_sig_read_key(in, verifier->public_key, size);
    if (perk_check_public_key(scheme, verifier->public_key, size) != PERK_OK) return PERK_ERR_KEY;
    return perk_sig_check_key(in, perk_sig_needs_key_digest(in) ? perk_verifier_key_digest(verifier)
                                                                : NULL);
}

int perk_sig_read_perk_key(perk_sig_input *in, void *workspace) {
    perk_verifier verifier;
    (void)workspace; /* the plan aligns it in the same way */
    return read_key(in, &verifier);
}

int perk_sig_run_perk(perk_sig_input *in, void *workspace) {
    const perk_sig_request *request = in->request;
    const perk_scheme *scheme = request->scheme->parameters;
    perk_source *signature = perk_sig_take_signature(in);
    perk_verify_context context;
    int result = perk_verify_begin(&context, scheme, signature);
    perk_sig_take_progress(in);
    perk_verify_report_to(&context, request->progress, request->progress_user);
    for (size_t size; !result && (size = perk_sig_read_message(in, workspace, PIECE_BYTES)) != 0;)
        result = perk_progress_absorb(&context.progress, &context.transcript, workspace, size);
    if (result != PERK_OK) return result;

    perk_verifier verifier;
    result = read_key(in, &verifier);
    if (result != PERK_OK) return result;
    return perk_verifier_run(&verifier, &context, signature, &in->tally);
}
