/* What a family of schemes gives the driver behind perk_sig.h, and what it gets from it. */
#ifndef PERK_SIG_INTERNAL_H
#define PERK_SIG_INTERNAL_H

#include "perk_frame.h"
#include "perk_sig.h"

/* One verification in progress. A family reads only `request`. */
typedef struct {
    const perk_sig_request *request;
    int result; /* the first error, after which nothing is fetched */
    perk_source *signature, *message,
        *key; /* one and the same in a stream; the key's may be null */
    size_t signature_left, key_read, prefix_read;
    uint64_t message_left; /* falls before each fetch: the command's reader raises it in a pipe */
    perk_write_fn message_out;
    void *user;
    uint8_t *digest_out; /* if only the key's digest is wanted */
    int key_is_trusted;
    int family_reports; /* see perk_sig_take_progress() */
} perk_sig_input;

struct perk_sig {
    /* Returns PERK_OK for a true signature. `workspace` is aligned to 8 bytes, which takes up to 7
     * of `workspace_min`.
     *
     * perk_sig_key_digest() runs this too, on a signature of zeros and an empty message. So it must
     * refuse a malformed key before it calls perk_sig_check_key(), and such a signature after. */
    int (*verify)(perk_sig_input *in, void *workspace);
    /* The family's own. Two schemes with the same `verify`, `parameters` and `key_bytes` are two
     * forms of one signature, and the command lets them share keys. */
    const void *parameters;
    uint32_t key_bytes, signature_bytes, workspace_min;
    uint16_t signature_slack; /* how much shorter a signature may be */
    uint16_t head_bytes;      /* of the signature: see perk_sig_family */
    uint8_t key_digest_bytes, context_max;
    uint8_t mu_bytes; /* 0 if it takes no external mu */
    uint8_t nist_oid; /* the x of 2.16.840.1.101.3.4.3.x in its public keys' files, or 0 */
    char name[PERK_FRAME_NAME_BYTES];
};

/* ---- Reading ----
 *
 * A family reads in the order of its stream. The driver keeps the first error, and that becomes
 * the result whatever the family returns. From then on every read gives that error and zeros, so a
 * family looks at results only where it wants to stop early.
 */

/* The next `size` bytes. All of the signature must be read, and no more. */
int perk_sig_read_signature(perk_sig_input *in, uint8_t *out, size_t size);
int perk_sig_read_key(perk_sig_input *in, uint8_t *out, size_t size);

/* Fills `out` with the next bytes of the message as far as they go, and returns how many. Call it
 * until that is 0. For a scheme with a context string they are M' of FIPS 204 and 205. */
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
    return !in->request->key;
}

/* To be called once the whole key is read. `digest` matters only if it is needed. */
int perk_sig_check_key(perk_sig_input *in, const uint8_t *digest);

/* ---- For the workstation's tools. No firmware links this. ---- */

/* The signature's head is its first `head_bytes`. */
typedef enum { PERK_SIG_HEAD, PERK_SIG_KEY, PERK_SIG_MESSAGE, PERK_SIG_REST } perk_sig_part;
#define PERK_SIG_PARTS 4

/* For each header perk_sig_NAME.h, its folder defines one of these as perk_sig_family_NAME. */
typedef struct {
    const perk_sig *const *schemes; /* some may be null, if the build leaves them out */
    size_t count;
    const char *standing;                /* as in the manifest */
    const char *signers;                 /* what to sign with, if the library cannot */
    perk_sig_part order[PERK_SIG_PARTS]; /* of a stream, after its header */

    /* Null, unless a stream has the signature's bytes in an order of its own. */
    int (*reorder)(const perk_sig *scheme, uint8_t *out, const uint8_t *in, int to_stream);
} perk_sig_family;

#endif
