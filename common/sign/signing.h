/* What a family that signs gives the driver behind perk_signing.h, and what it gets from it.
 *
 * The driver checks the request before a hook runs. Afterwards it wipes the stack and the
 * workspace, and after an error the outputs. A hook hedges, checks the key, and does the scheme's
 * work. */
#ifndef PERK_SIGNING_INTERNAL_H
#define PERK_SIGNING_INTERNAL_H

#include "../perk_signing.h"
#include "../secret/callback.h"
#include "../verify/sig.h"

/* One call in progress. */
typedef struct {
    const perk_signing_request *request;
    perk_progress progress; /* its result is the first error */

    uint8_t *workspace; /* at least the operation's minimum, with any alignment */
    size_t workspace_size;
    uint8_t *used_end; /* of what the driver wipes: a hook that goes past the minimum moves it */

    uint8_t *out;             /* the public key or the signature; null to write in pieces */
    uint8_t *secret_out;      /* the secret key that is made */
    size_t signature_size;    /* the longest, unless the hook lowers it */
    uint8_t for_known_answer; /* the NIST API's call, which does not hedge unless the scheme does */
    uint8_t key_is_seed;      /* the form of the secret key that is given or made */

    /* The driver's own. */
    perk_write_fn write;
    void *write_user;
    perk_source message;
    size_t prefix_read;
} perk_signing;

typedef int (*perk_signing_hook)(perk_signing *job);

typedef struct {
    perk_signing_hook keygen, public_key, sign;
    void (*wipe_stack)(void); /* as deep as any of them goes: see wipe_stack.h */
    uint8_t writes_in_pieces; /* if 0, a writer's signature is made at the workspace's start */
    uint8_t rereads_message;
} perk_signing_family;

struct perk_sig_signer {
    const perk_signing_family *family;
    const perk_sig *scheme;
    const void *parameters;                /* the family's own */
    uint16_t secret_key_bytes, seed_bytes; /* the second is 0 if no seed can stand for the key */
    uint32_t workspace_min[4], workspace_max[4]; /* by perk_operation */
};

/* ---- For hooks. After the first error none of these calls the firmware, and that error becomes
 * the result whatever the hook returns. Those that give an int give that error. ---- */

/* One call of the request's `random`. */
int perk_signing_draw(perk_signing *job, uint8_t *out, size_t size);

/* As perk_sig_read_message(). It ticks at each piece. */
size_t perk_signing_read_message(perk_signing *job, uint8_t *out, size_t size);

static inline void perk_signing_rewind_message(perk_signing *job) {
    job->message.position = job->prefix_read = 0;
}

/* The next piece of a signature that has no buffer. It must be public. */
int perk_signing_write(perk_signing *job, const uint8_t *piece, size_t size);

/* Says before the first tick how far the hook will advance the progress. The driver adds its wipe.
 */
static inline void perk_signing_expect(perk_signing *job, unsigned steps) {
    job->progress.total = (uint16_t)(steps + 1);
}

static inline int perk_signing_tick(perk_signing *job) {
    return perk_progress_tick(&job->progress);
}

/* ---- For the NIST API ---- */

/* As perk_sig_sign(), but it may GIVE THE KEY AWAY if `random` repeats itself. */
PERK_MUST_CHECK int perk_sig_sign_known_answer(const perk_signing_request *request,
                                               uint8_t *signature, size_t room, size_t *size,
                                               const uint8_t *message, size_t message_size);

#endif
