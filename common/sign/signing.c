/* The driver's half that checks a request, runs a family's hook, and cleans up. */
#include "signing.h"

#include "../base/source.h"
#include "../verify/mode.h"

const perk_sig *perk_sig_scheme_of(const perk_sig_signer *signer) {
    return signer ? signer->scheme : NULL;
}

size_t perk_sig_secret_key_bytes(const perk_sig_signer *signer) {
    return signer ? signer->secret_key_bytes : 0;
}

size_t perk_sig_seed_bytes(const perk_sig_signer *signer) {
    return signer ? signer->seed_bytes : 0;
}

size_t perk_sig_signer_workspace_min(const perk_sig_signer *signer, perk_operation operation) {
    return signer && (unsigned)operation <= PERK_SIGN_WRITER ? signer->workspace_min[operation] : 0;
}

size_t perk_sig_signer_workspace_max(const perk_sig_signer *signer, perk_operation operation) {
    return signer && (unsigned)operation <= PERK_SIGN_WRITER ? signer->workspace_max[operation] : 0;
}

typedef enum {
    MAKE_KEY = PERK_KEYGEN,
    TO_BUFFER = PERK_SIGN,
    DERIVE_KEY,
    TO_WRITER = PERK_SIGN_WRITER
} task;

/* A job, and what else its caller gave. */
typedef struct {
    perk_signing job;
    task task;
    size_t out_size;
    void *second; /* the other output: the secret key, or the signature's size */
    size_t second_size;
    perk_span message; /* if it lies in memory */
} call;

/* Where this is never so, such a call lacks a second output, and is refused for that. */
static PERK_INLINE int derives_key(task t) {
    return !PERK_NIST_ONLY && t == DERIVE_KEY;
}

static perk_operation operation_of(task t) {
    return derives_key(t) ? PERK_KEYGEN : (perk_operation)t;
}

/* Not inlined: the list would then lie on the stack all the while that the hook runs. */
static PERK_NOINLINE int overlaps(const call *c) {
    const perk_signing_request *r = c->job.request;
    const perk_span spans[] = {c->message,
                               {r->workspace, r->workspace_size},
                               {c->second, c->second_size},
                               {c->job.out, c->out_size},
                               {r, sizeof *r},
                               {r->secret_key, r->secret_key_size},
                               {r->context, r->context_size},
                               {r->mu, r->mu_size}};
    /* The message may lie in the signature, so it is held against the next two alone. */
    return perk_any_overlap(spans, 1, 3) ||
           perk_any_overlap(spans + 1, 3, sizeof spans / sizeof *spans - 1);
}

static PERK_INLINE int is_seed_size(const perk_sig_signer *signer, size_t size) {
    return !PERK_NIST_ONLY && size && size == signer->seed_bytes;
}

static PERK_INLINE int is_key_size(const perk_sig_signer *signer, size_t size) {
    return size == signer->secret_key_bytes || is_seed_size(signer, size);
}

static int has_outputs(const call *c, const perk_sig_signer *signer) {
    if (PERK_CALLBACKS && c->task == TO_WRITER) return c->job.write != NULL;
    if (!c->job.out) return 0;
    if (c->task == TO_BUFFER) return c->second && c->out_size >= signer->scheme->signature_bytes;
    return c->out_size == signer->scheme->key_bytes &&
           (derives_key(c->task) || (c->second && is_key_size(signer, c->second_size)));
}

static int has_message(const call *c, perk_mode mode) {
    const perk_read_fn read = c->job.message.reader.read;
    if (read != perk_read_span) return read && (PERK_NIST_ONLY || (!mode.pre_hash && !mode.mu));
    return (c->message.at || !c->message.size) && perk_mode_takes(mode, c->message.size);
}

static PERK_NOINLINE int check(const call *c) {
    const perk_signing_request *r = c->job.request;
    if (!r || !r->signer || !r->workspace || (PERK_NIST_ONLY && r->progress))
        return PERK_ERR_ARGUMENT;
    const perk_sig_signer *signer = r->signer;
    const perk_mode mode = PERK_MODE_OF(signer->scheme, r);
    if (!perk_mode_is_valid(mode) || !has_outputs(c, signer) ||
        (operation_of(c->task) != PERK_KEYGEN && !has_message(c, mode)) ||
        (!derives_key(c->task) && !r->random) || (c->task == MAKE_KEY) != !r->secret_key)
        return PERK_ERR_ARGUMENT;
    if (r->secret_key && !is_key_size(signer, r->secret_key_size)) return PERK_ERR_KEY;
    return r->workspace_size < signer->workspace_min[operation_of(c->task)] ? PERK_ERR_WORKSPACE
                                                                            : PERK_OK;
}

static PERK_INLINE int work(call *c) {
    perk_signing *const job = &c->job;
    const task t = c->task;
    const perk_signing_request *r = job->request;
    const perk_signing_family *family = r->signer->family;
    const int holds_back = PERK_CALLBACKS && t == TO_WRITER && !family->writes_in_pieces;
    uint8_t *const start = r->workspace;
    job->progress = (perk_progress){r->progress, PERK_OK, r->progress_user, 0, 1};
    job->signature_size = r->signer->scheme->signature_bytes;
    job->workspace = holds_back ? start + job->signature_size : start;
    job->workspace_size = r->workspace_size - (size_t)(job->workspace - start);
    job->used_end = start + r->signer->workspace_min[operation_of(t)];
    if (holds_back) job->out = start;
    if (is_seed_size(r->signer, t == MAKE_KEY ? c->second_size : r->secret_key_size))
        job->key_is_seed = 1;

    const int result = (t == MAKE_KEY    ? family->keygen
                        : derives_key(t) ? family->public_key
                                         : family->sign)(job);
    family->wipe_stack();
    if (job->progress.result == PERK_OK) job->progress.result = result;
    if (holds_back) perk_signing_write(job, start, job->signature_size);
    perk_progress_wipe(&job->progress, start, (size_t)(job->used_end - start));
    job->progress.done = job->progress.total;
    perk_signing_tick(job);
    return job->progress.result;
}

static PERK_NOINLINE int run(call *c) {
    if (c->job.request && overlaps(c))
        return PERK_ERR_ARGUMENT; /* zeroing an output might destroy a key */
    int result = check(c);
    if (result == PERK_OK) result = work(c);
    if (result != PERK_OK) {
        perk_wipe(c->job.out, c->out_size);
        perk_wipe(c->second, c->second_size);
    } else if (c->task == TO_BUFFER) {
        *(size_t *)c->second = c->job.signature_size;
    }
    return result;
}

int perk_sig_keygen(const perk_signing_request *request, uint8_t *public_key,
                    size_t public_key_size, uint8_t *secret_key, size_t secret_key_size) {
    return run(&(call){.job = {.request = request, .out = public_key, .secret_out = secret_key},
                       .task = MAKE_KEY,
                       .out_size = public_key_size,
                       .second = secret_key,
                       .second_size = secret_key_size});
}

int perk_sig_public_key(const perk_signing_request *request, uint8_t *public_key,
                        size_t public_key_size) {
    return run(&(call){.job = {.request = request, .out = public_key},
                       .task = DERIVE_KEY,
                       .out_size = public_key_size});
}

/* ---- Each way to sign is one of two outputs and one of two inputs. ---- */

#define TO_A_BUFFER(is_known_answer)                                                               \
    {                                                                                              \
        .job = {.request = request, .out = signature, .for_known_answer = (is_known_answer)},      \
        .task = TO_BUFFER, .out_size = room, .second = size, .second_size = sizeof *size           \
    }
#define TO_A_WRITER                                                                                \
    { .job = {.request = request, .write = write, .write_user = user}, .task = TO_WRITER }

static int from_memory(call *c, const uint8_t *message, size_t size) {
    c->message = (perk_span){message, size};
    c->job.message.reader = (perk_reader){perk_read_span, &c->message};
    return run(c);
}

static int from_reader(call *c, const perk_reader *message) {
    if (message) c->job.message.reader = *message;
    return run(c);
}

int perk_sig_sign(const perk_signing_request *request, uint8_t *signature, size_t room,
                  size_t *size, const uint8_t *message, size_t message_size) {
    return from_memory(&(call)TO_A_BUFFER(0), message, message_size);
}

int perk_sig_sign_known_answer(const perk_signing_request *request, uint8_t *signature, size_t room,
                               size_t *size, const uint8_t *message, size_t message_size) {
    return from_memory(&(call)TO_A_BUFFER(1), message, message_size);
}

int perk_sig_sign_reader(const perk_signing_request *request, uint8_t *signature, size_t room,
                         size_t *size, const perk_reader *message) {
    return from_reader(&(call)TO_A_BUFFER(0), message);
}

int perk_sig_sign_writer(const perk_signing_request *request, perk_write_fn write, void *user,
                         const uint8_t *message, size_t message_size) {
    return from_memory(&(call)TO_A_WRITER, message, message_size);
}

int perk_sig_sign_reader_writer(const perk_signing_request *request, perk_write_fn write,
                                void *user, const perk_reader *message) {
    return from_reader(&(call)TO_A_WRITER, message);
}
