/* A verifying context from its start to its end, for both layouts of a signature. */
#ifndef PERK_VERIFY_CONTEXT_H
#define PERK_VERIFY_CONTEXT_H

#include "../../common/base/overlap.h"
#include "scheme.h"

/* A context's state: values that memory is unlikely to hold by chance. The lowest bit is free for
 * a layout's own use. */
#define PERK_DETACHED 0x56455248u
#define PERK_STREAMED 0x53545230u

/* What the caller trusts, and where a key is to be read from, if anywhere. */
typedef struct {
    perk_span trusted;
    int is_digest;
    perk_source *source;
} perk_trust;

static inline int perk_verify_check_state(const perk_verify_context *context, uint32_t state) {
    if (!context) return PERK_ERR_ARGUMENT;
    return (context->state & ~1u) == state ? PERK_OK : PERK_ERR_STATE;
}

/* Its progress counts the rounds. */
static inline void perk_verify_report_to(perk_verify_context *context, perk_progress_fn report,
                                         void *user) {
    context->progress = (perk_progress){report, PERK_OK, user, 0, context->scheme->tau};
}

/* Wipes the context after an error. */
int perk_verify_settle(perk_verify_context *context, int result);

/* Reads salt, h1 and h2. */
int perk_verify_begin(perk_verify_context *context, const perk_scheme *scheme,
                      perk_source *signature);

/* Verifies if `result`, the outcome so far, is PERK_OK, and ends the context either way. */
int perk_verify_finish(perk_verify_context *context, int result, const perk_trust *key,
                       void *workspace, size_t workspace_size);

#endif
