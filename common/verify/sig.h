/* What a family of schemes gives the driver behind perk_sig.h, and what it gets from it. */
#ifndef PERK_SIG_INTERNAL_H
#define PERK_SIG_INTERNAL_H

#include <string.h>

#include "../perk_frame.h"
#include "../perk_sig.h"
#include "../secret/callback_options.h"
#include "verdict.h"

/* One verification in progress. A family uses only `tally` and `request`. */
typedef struct {
    perk_tally tally;
    const perk_sig_request *request;
    int result; /* the first error, after which nothing is fetched */
    perk_source *signature, *message,
        *key; /* one and the same in a stream; the key's may be null */
    size_t signature_left, key_read, prefix_read;
    uint64_t message_left;
    perk_write_fn message_out;
    void *user;
    uint8_t *digest_out, *hint_out; /* each null unless a tool wants it */
    uint8_t family_reports;         /* see perk_sig_take_progress() */
    uint8_t message_is_open; /* it ends when its reader does, and `message_left` is 1 until then */
    uint8_t
        message_is_last; /* it follows the signature in one source, whatever the stream's order */
} perk_sig_input;

struct perk_sig {
    /* For a true signature, marks the tally once and returns PERK_OK: see verdict.h. `workspace` is
     * aligned to 8 bytes, which takes up to 7 of `workspace_min`. */
    int (*verify)(perk_sig_input *in, void *workspace);
    /* The step of `verify` that reads the whole key, refuses a malformed one, and ends with
     * perk_sig_check_key(). perk_sig_key_digest() runs it alone, on a workspace of zeros. */
    int (*read_key)(perk_sig_input *in, void *workspace);
    /* The family's own. Two schemes with the same `verify`, `parameters` and `key_bytes` are two
     * forms of one signature, and the command lets them share keys. */
    const void *parameters;
    uint32_t key_bytes, signature_bytes, workspace_min;
    uint16_t signature_slack; /* how much shorter a signature may be */
    uint16_t head_bytes;      /* of the signature: see family.h */
    uint8_t key_digest_bytes, context_max;
    uint8_t mu_bytes; /* 0 if it takes no external mu */
    uint8_t nist_oid; /* the x of 2.16.840.1.101.3.4.3.x in its public keys' files, or 0 */
    char name[PERK_FRAME_NAME_BYTES];
};

/* For the NIST API: verifies a signature and then its message, where only the family can tell
 * where the first ends. It must heed `message_is_last`. The request is not checked. */
int perk_sig_open(const perk_sig_request *request, const perk_reader *signed_message,
                  perk_write_fn message_out, void *user);

/* ---- Reading ----
 *
 * A family reads in the order of its stream. The driver keeps the first error, and that becomes
 * the result whatever the family returns. From then on every read gives that error, and zeros or
 * the trusted key, so a family looks at results only where it wants to stop early.
 */

/* The next `size` bytes. All of the signature must be read, and no more. */
int perk_sig_read_signature(perk_sig_input *in, uint8_t *out, size_t size);
int perk_sig_read_key(perk_sig_input *in, uint8_t *out, size_t size);

/* Gives up to `size` further bytes of the message, and returns how many. Call it until that is 0.
 * For a scheme with a context string they are M' of FIPS 204 and 205. */
size_t perk_sig_read_message(perk_sig_input *in, uint8_t *out, size_t size);

/* For a family that takes the signature in another order from storage than from a stream. It then
 * answers for fetching each byte once. */
static inline perk_source *perk_sig_take_signature(perk_sig_input *in) {
    in->signature_left = 0;
    return in->signature;
}

/* For a family whose work does not follow its input. It then calls the request's `progress`. */
static inline void perk_sig_take_progress(perk_sig_input *in) {
    in->family_reports = 1;
}

/* If not, the driver compares the key itself as it is read, and the family need not hash it. */
static inline int perk_sig_needs_key_digest(const perk_sig_input *in) {
    return !PERK_NIST_ONLY && !in->request->key;
}

/* Marks the tally for the trusted key, once all of it is read. `digest` matters only if it is
 * needed. */
int perk_sig_check_key(perk_sig_input *in, const uint8_t *digest);

/* ---- Hints ----
 *
 * A hint is what a verifier would otherwise work out in further passes over the key. A stream that
 * carries the key has it just before the key. Nobody vouches for it, so the family must check it
 * against the key that perk_sig_read_key() gives.
 */

/* Returns 1 if the hint was read. If 0, the family makes its own and shares it. */
int perk_sig_read_hint(perk_sig_input *in, uint8_t *out, size_t size);

/* For the tools, which put it into streams. */
static inline void perk_sig_share_hint(perk_sig_input *in, const uint8_t *hint, size_t size) {
    if (in->hint_out) memcpy(in->hint_out, hint, size);
}

/* To make a hint from, before the key is read: any bytes of the key, any number of times. They are
 * not checked, and may not be the trusted ones. */
int perk_sig_peek_key(perk_sig_input *in, size_t offset, uint8_t *out, size_t size);

#endif
