/* PERK's key generator and signer behind perk_signing.h. */
#include "../../common/secret/wipe_stack.h"
#include "keygen.h"
#include "sig_hooks.h"
#include "sign.h"

/* The message passes through the workspace, and the least one has room for this. */
enum { PIECE_BYTES = 1024 };

static const perk_scheme *scheme_of(const perk_signing *job) {
    return job->request->signer->scheme->parameters;
}

static int keygen(perk_signing *job) {
    const perk_scheme *scheme = scheme_of(job);
    uint8_t *secret_key = job->secret_out;
    perk_signing_draw(job, secret_key + scheme->seed_bytes, scheme->seed_bytes);
    if (perk_signing_draw(job, secret_key, scheme->seed_bytes) != PERK_OK) return PERK_ERR_RANDOM;
    return perk_complete_key(scheme, secret_key, job->out, job->workspace, job->workspace_size,
                             &job->progress);
}

static int public_key(perk_signing *job) {
    const perk_scheme *scheme = scheme_of(job);
    const uint8_t *secret_key = job->request->secret_key;
    const int result =
        perk_check_key(scheme, secret_key, job->workspace, job->workspace_size, &job->progress);
    memcpy(job->out, secret_key + scheme->seed_bytes, perk_public_key_bytes(scheme));
    return result;
}

static int sign(perk_signing *job) {
    const perk_signing_request *request = job->request;
    const perk_scheme *scheme = scheme_of(job);
    perk_sign_context context;
    uint8_t *drawn = (uint8_t *)context.transcript.lanes; /* which beginning overwrites */
    if (perk_signing_draw(job, drawn, (size_t)3 * scheme->seed_bytes) != PERK_OK)
        return PERK_ERR_RANDOM;
    perk_sign_begin(&context, scheme, drawn, !job->for_known_answer);
    perk_signing_expect(job, context.progress.total);
    for (size_t size; (size = perk_signing_read_message(job, job->workspace, PIECE_BYTES)) != 0;)
        perk_sponge_absorb(&context.transcript, job->workspace, size);
    if (job->progress.result != PERK_OK) return job->progress.result;

    perk_writer writer = {.write = job->write, .user = job->write_user};
    const perk_sign_buffers buffers = {job->out,
                                       job->out ? job->signature_size : 0,
                                       request->secret_key,
                                       request->secret_key_size,
                                       job->workspace,
                                       job->workspace_size,
                                       job->out ? NULL : &writer};
    return perk_sign_run(&context, &buffers, &job->progress);
}

/* Unlike perk.h's, this wipe must reach over a context too. */
void perk_wipe_signing_stack(void);
PERK_DEFINE_STACK_WIPE(perk_wipe_signing_stack, PERK_STACK_WORK + 480)

const perk_signing_family perk_signing_perk = {.keygen = keygen,
                                               .public_key = public_key,
                                               .sign = sign,
                                               .wipe_stack = perk_wipe_signing_stack,
                                               .writes_in_pieces = 1};
