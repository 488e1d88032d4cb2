/* What a family of schemes gives the driver behind perk_sig.h, and what it gets from it. */
#ifndef PERK_SIG_INTERNAL_H
#define PERK_SIG_INTERNAL_H

#include "../perk_frame.h"
#include "../perk_sig.h"

/* One verification in progress. A family reads only `request`. */
typedef struct {
    const perk_sig_request *request;
    int result; /* the first error, after which nothing is fetched */
    perk_source *signature, *message,
        *key; /* one and the same in a stream; the key's may be null */
    size_t signature_left, key_read, prefix_read;
    uint64_t message_left; /* in a pipe, of the current piece */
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
    return !in->request->key;
}

/* To be called once the whole key is read. `digest` matters only if it is needed. */
int perk_sig_check_key(perk_sig_input *in, const uint8_t *digest);

/* ---- Hints ----
 *
 * A hint is what a verifier would otherwise work out in further passes over the key. A stream that
 * carries the key has it just before the key. Nobody vouches for it, so the family must check it
 * against the key that perk_sig_read_key() gives.
 */

/* Returns 1 if the hint was read. If 0, the family makes its own, and leaves that at the start of
 * its workspace, where the tools take it for a stream. */
int perk_sig_read_hint(perk_sig_input *in, uint8_t *out, size_t size);

/* To make a hint from, before the key is read: any bytes of the key, any number of times. They are
 * not checked, and may not be the trusted ones. */
int perk_sig_peek_key(perk_sig_input *in, size_t offset, uint8_t *out, size_t size);

/* ---- For the workstation's tools. No firmware links this. ---- */

/* A message that tells its size only at its end. `next` points to another piece, which lasts until
 * the next call, and returns its size. After a size of 0 there is no further call. */
typedef struct {
    size_t (*next)(void *user, const uint8_t **piece);
    void *user;
} perk_sig_pipe;

/* As perk_sig_verify(), but with no pre-hash or external mu. */
PERK_MUST_CHECK int perk_sig_verify_pipe(const perk_sig_request *request, const uint8_t *signature,
                                         size_t signature_size, const perk_sig_pipe *message);

/* The hint, once a call that had none has returned PERK_OK. */
const uint8_t *perk_sig_hint(const perk_sig_request *request);

/* The signature's head is its first `head_bytes`. */
typedef enum { PERK_SIG_HEAD, PERK_SIG_KEY, PERK_SIG_MESSAGE, PERK_SIG_REST } perk_sig_part;
#define PERK_SIG_PARTS 4

/* How a public key's file in DER names its scheme, if not by `nist_oid`. */
typedef struct {
    const perk_sig *scheme; /* null at the end of a list */
    const char *identifier; /* the content of the AlgorithmIdentifier */
} perk_sig_algorithm;

/* For each header perk_sig_NAME.h, its folder defines one of these as perk_sig_family_NAME. */
typedef struct {
    const perk_sig *const *schemes; /* some may be null, if the build leaves them out */
    size_t count;
    const char *standing;                 /* as in the manifest */
    const struct perk_sig_signer *signer; /* see sig_signer.h; null if the library cannot sign */
    const char *signers;                  /* what to sign with then */
    perk_sig_part order[PERK_SIG_PARTS];  /* of a stream, after its header */
    size_t hint_bytes;                    /* if not 0, the key must follow the message */

    const perk_sig_algorithm *algorithms; /* may be null */

    /* Null, unless a stream has the signature's bytes in an order of its own. */
    int (*reorder)(const perk_sig *scheme, uint8_t *out, const uint8_t *in, int to_stream);
} perk_sig_family;

#endif
