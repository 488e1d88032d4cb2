/* One way to verify every scheme: from memory, from storage, or from a forward-only stream.
 *
 * A scheme is the address of a constant such as perk_sig_ml_dsa_44. Its family's header, here
 * perk_sig_ml_dsa.h, declares it with its sizes and its stack bound. A firmware links only the
 * schemes that it names.
 *
 * Only PERK_OK means valid. Each byte of signature, key and message is fetched once, so storage
 * that changes its answer gains nothing. There is no global state, and no hard time bound.
 *
 * The one exception is GeMSS's key, in perk_sig_verify_storage() under a digest. It is fetched four
 * times, each from start to end. The verdict rests on the last copy alone, which is the one that is
 * hashed, so a change in the others can only make a true signature fail.
 *
 *   PERK_ERR_ARGUMENT   a null pointer; a request that breaks a rule below; a workspace that
 *                       overlaps the request or anything else that the call reads
 *   PERK_ERR_WORKSPACE  a workspace below the minimum
 *   PERK_ERR_KEY        a key or digest of the wrong size; a key that is malformed or is not the
 *                       trusted one; a trusted digest, but no key to read
 *   PERK_ERR_SIGNATURE  a signature that has the wrong size, is malformed, or is false
 *   PERK_ERR_READ       a reader failed or ended early
 *   PERK_ERR_FORMAT     a stream whose header does not fit the request, or with bytes after its end
 *   PERK_ERR_WRITE      `message_out` failed
 *   PERK_ERR_CANCELLED  `progress` asked to stop
 *   PERK_ERR_FAULT      a check was made twice, and the answers differ: a glitch
 */
#ifndef PERK_SIG_H
#define PERK_SIG_H

#include "perk_base.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct perk_sig perk_sig;

#define PERK_SIG_MAX_CONTEXT_BYTES 255
#define PERK_SIG_MAX_KEY_DIGEST_BYTES 64

/* The hashes of the pre-hash mode of FIPS 204 and 205, by the last number of their OIDs. One with
 * fewer bits than twice the scheme's security level would weaken it, and is refused. */
enum {
    PERK_PRE_HASH_SHA2_256 = 1,
    PERK_PRE_HASH_SHA2_384,
    PERK_PRE_HASH_SHA2_512,
    PERK_PRE_HASH_SHA2_224,
    PERK_PRE_HASH_SHA2_512_224,
    PERK_PRE_HASH_SHA2_512_256,
    PERK_PRE_HASH_SHA3_224,
    PERK_PRE_HASH_SHA3_256,
    PERK_PRE_HASH_SHA3_384,
    PERK_PRE_HASH_SHA3_512,
    PERK_PRE_HASH_SHAKE128, /* 32 bytes */
    PERK_PRE_HASH_SHAKE256, /* 64 bytes */

    /* Add this to a weak hash to take it all the same, as NIST's test vectors need. */
    PERK_PRE_HASH_ALLOW_WEAK = 0x100
};

/* What the device trusts and lends. Members that are not in use must be zero, so start from {0} or
 * name the members: later releases may add some. */
typedef struct {
    const perk_sig *scheme;

    /* Exactly one of these: the public key, or the perk_sig_key_digest() of a key that is read. */
    const uint8_t *key;
    size_t key_size;
    const uint8_t *key_digest;
    size_t key_digest_size;

    /* The context string, for a scheme that has one. */
    const uint8_t *context;
    size_t context_size;

    /* Scratch RAM, with any alignment and content. More than the minimum makes PERK faster. */
    void *workspace;
    size_t workspace_size;

    /* For a scheme with a context string, one of PERK_PRE_HASH_*. The message is then the digest,
     * at its exact size, and the caller answers for what was hashed to it. */
    unsigned pre_hash;

    /* ML-DSA's external mu, of 64 bytes. It stands for context, mode and message, which must all be
     * empty. The caller answers for its having been made with this key. */
    const uint8_t *mu;
    size_t mu_size;

    /* May be null. PERK and MEDS count their rounds. For other schemes it is called whenever a
     * piece of signature, key or message is taken in, and counts the bytes of the first two. */
    perk_progress_fn progress;
    void *progress_user;
} perk_sig_request;

/* ---- Names and sizes. A null scheme gives null or 0. ---- */

const char *perk_sig_name(const perk_sig *scheme);
size_t perk_sig_key_bytes(const perk_sig *scheme);
size_t perk_sig_key_digest_bytes(const perk_sig *scheme);
size_t perk_sig_signature_bytes(const perk_sig *scheme); /* the most, where the size varies */
size_t perk_sig_context_max(const perk_sig *scheme);     /* 0 if it has no context string */
size_t perk_sig_workspace_min(const perk_sig *scheme);

/* Checks the request's key, and writes the digest that a device can store in its place. The digest
 * must have its exact size and overlap nothing. After any other error it holds zeros. */
PERK_MUST_CHECK int perk_sig_key_digest(const perk_sig_request *request, uint8_t *digest,
                                        size_t digest_size);

/* ---- Verifying ----
 *
 * `message_out` may be null. It gets the message in pieces, as they are hashed. Trust none of them
 * until the result is PERK_OK.
 */

/* From memory, under the request's key. Only a message of size 0 may be null. */
PERK_MUST_CHECK int perk_sig_verify(const perk_sig_request *request, const uint8_t *signature,
                                    size_t signature_size, const uint8_t *message,
                                    size_t message_size);

/* The same for a message whose size is not known: all that `message` gives until it answers 0. It
 * is read once and in order, so it may be a pipe. There is no pre-hash or external mu. */
PERK_MUST_CHECK int perk_sig_verify_reader(const perk_sig_request *request,
                                           const uint8_t *signature, size_t signature_size,
                                           const perk_reader *message);

/* From storage that can seek. Each reader's data starts at its offset 0. Without a reader for the
 * key, the request's own key is used. */
PERK_MUST_CHECK int perk_sig_verify_storage(const perk_sig_request *request,
                                            const perk_reader *signature, size_t signature_size,
                                            const perk_reader *message, size_t message_size,
                                            const perk_reader *key, perk_write_fn message_out,
                                            void *user);

/* From a stream, as `perk to-stream` writes it (docs/formats.md). At the end this asks for one byte
 * more, and the reader must answer 0. */
PERK_MUST_CHECK int perk_sig_verify_stream(const perk_sig_request *request,
                                           const perk_reader *stream, perk_write_fn message_out,
                                           void *user);

#ifdef __cplusplus
}
#endif

#endif
