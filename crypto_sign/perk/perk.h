/* PERK v1.1 signatures.
 *
 * Take this header if PERK is your one scheme: it needs the least flash and stack, and it alone
 * takes a message that is pushed in pieces, or signs in stream order. Take perk_sig.h and
 * perk_signing.h to serve several schemes with one piece of code. Keys and signatures are the same
 * through both.
 *
 * docs/api.md has the rules that all functions keep. Here, also:
 *
 * - `scheme` is the address of one of the constants in perk_sets.h, such as &perk_128_fast_3.
 *   That header also gives every size as a compile-time constant.
 * - A whole message and given seeds are read before the first write, so they may lie in the
 *   output or the workspace. A context must lie apart from a signature that it still reads.
 * - A forbidden overlap wipes the context, unless that overlaps a key, a digest or a signature that
 *   is read.
 *
 * PERK has no context string. To keep one key's uses apart, start each message with a length and
 * a purpose. A signature converts between forms without a key, so its bytes are no identifier.
 */
#ifndef PERK_H
#define PERK_H

#include "perk_base.h"
#include "perk_frame.h"
#include "perk_sets.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Schemes and sizes. A null scheme gives null or 0. ---- */

/* The schemes in this build, from index 0 until null, and by name ("perk-128-fast-3-qo"). */
const perk_scheme *perk_scheme_at(size_t index);
const perk_scheme *perk_scheme_named(const char *name);

const char *perk_scheme_name(const perk_scheme *scheme);
size_t perk_public_key_bytes(const perk_scheme *scheme);
size_t perk_secret_key_bytes(const perk_scheme *scheme); /* a seed, then the public key */
size_t perk_signature_bytes(const perk_scheme *scheme);
size_t perk_key_digest_bytes(const perk_scheme *scheme);
size_t perk_seed_bytes(const perk_scheme *scheme);

/* The smallest workspace that works, and the largest that still buys speed. */
size_t perk_workspace_min(const perk_scheme *scheme, perk_operation operation);
size_t perk_workspace_max(const perk_scheme *scheme, perk_operation operation);

/* ---- Keys ---- */

/* Makes a key pair from two calls of `random`: the public seed, then the secret seed.
 * The two keys must not overlap. PERK_ERR_RANDOM if either call fails. */
PERK_MUST_CHECK int perk_keygen(const perk_scheme *scheme, uint8_t *public_key,
                                size_t public_key_size, uint8_t *secret_key, size_t secret_key_size,
                                perk_random_fn random, void *user, void *workspace,
                                size_t workspace_size);

/* PERK_ERR_KEY unless the key's two halves belong together. Needs a PERK_KEYGEN workspace. */
PERK_MUST_CHECK int perk_check_secret_key(const perk_scheme *scheme, const uint8_t *secret_key,
                                          size_t secret_key_size, void *workspace,
                                          size_t workspace_size);

/* PERK_ERR_KEY unless the key is encoded as perk_keygen() would encode it. */
PERK_MUST_CHECK int perk_check_public_key(const perk_scheme *scheme, const uint8_t *public_key,
                                          size_t public_key_size);

/* Writes the digest that a device can store in place of a public key. It covers the scheme's
 * name, so a set and its -qo variant have different digests for the same key. */
PERK_MUST_CHECK int perk_key_digest(const perk_scheme *scheme, uint8_t *digest, size_t digest_size,
                                    const uint8_t *public_key, size_t public_key_size);

/* ---- Signing ----
 *
 * The signer uses `signature` as scratch and reads it back. It must be ordinary RAM that nothing
 * else writes until signing returns, and must overlap neither the key nor the workspace. For DMA
 * or shared memory, sign into private RAM and copy. It never holds a secret in the clear.
 * The message may overlap the signature: it is read in full before the first write.
 */

/* Writes a detached signature, from one call of `random`. Signing is hedged: the secret seed of
 * the signature also depends on the key and the message, so a generator that repeats itself does
 * not give the key away. PERK_ERR_RANDOM if `random` fails; PERK_ERR_KEY if
 * perk_check_secret_key() would refuse the key. */
PERK_MUST_CHECK int perk_sign(const perk_scheme *scheme, uint8_t *signature, size_t signature_size,
                              const uint8_t *message, size_t message_size,
                              const uint8_t *secret_key, size_t secret_key_size,
                              perk_random_fn random, void *user, void *workspace,
                              size_t workspace_size);

/* Signs with the master seed and salt as given (3 * perk_seed_bytes(), in that order), to match
 * known answers. They are secret, and using the same bytes twice GIVES THE KEY AWAY. */
PERK_MUST_CHECK int perk_sign_unhedged(const perk_scheme *scheme, uint8_t *signature,
                                       size_t signature_size, const uint8_t *message,
                                       size_t message_size, const uint8_t *secret_key,
                                       size_t secret_key_size, const uint8_t *master_and_salt,
                                       size_t master_and_salt_size, void *workspace,
                                       size_t workspace_size);

/* perk_sign() with the message in pieces: init, any number of updates, final. Final wipes the
 * context, and so does any error; further calls give PERK_ERR_STATE until the next init. To give
 * up early, perk_wipe() the context, between calls or from a callback: a call that is running then
 * sends nothing more, and gives PERK_ERR_STATE. Its members are private. */
typedef struct {
    perk_sponge transcript;
    uint32_t state;
    const perk_scheme *scheme;
    uint64_t salt[8], master[4];
    perk_progress progress;
} perk_sign_context;

PERK_MUST_CHECK int perk_sign_init(perk_sign_context *context, const perk_scheme *scheme,
                                   perk_random_fn random, void *user);
PERK_MUST_CHECK int perk_sign_update(perk_sign_context *context, const uint8_t *piece, size_t size);
PERK_MUST_CHECK int perk_sign_final(perk_sign_context *context, uint8_t *signature,
                                    size_t signature_size, const uint8_t *secret_key,
                                    size_t secret_key_size, void *workspace, size_t workspace_size);

/* Finals with no signature buffer, for a PERK_SIGN_WRITER workspace. `write` gets the bytes that
 * perk_sign_final() would give, in order, in pieces of at most PERK_WRITER_MAX_PIECE_BYTES that
 * last only for the call. The first piece is the head: PERK_STREAM_HEAD_SEEDS seeds. It comes once
 * most of the work is done. If `write` fails it is not called again, and the result is
 * PERK_ERR_WRITE. After any error, drop what was sent; it shows no more than the whole signature
 * would have. */
#define PERK_WRITER_MAX_PIECE_BYTES 320

PERK_MUST_CHECK int perk_sign_final_writer(perk_sign_context *context, perk_write_fn write,
                                           void *user, const uint8_t *secret_key,
                                           size_t secret_key_size, void *workspace,
                                           size_t workspace_size);

/* The same in stream order: exactly what perk_to_stream_order() makes of that signature. For a
 * whole stream (see below), send its header first, and the message and any key after the head. */
PERK_MUST_CHECK int perk_sign_final_stream_writer(perk_sign_context *context, perk_write_fn write,
                                                  void *user, const uint8_t *secret_key,
                                                  size_t secret_key_size, void *workspace,
                                                  size_t workspace_size);

/* ---- Verifying ----
 *
 * Only PERK_OK means valid. Each byte of signature, key and message is fetched exactly once, so
 * storage that changes its answer gains nothing. There is no hard time bound: a crafted signature
 * can take about twice as long as an honest one.
 */

/* PERK_ERR_KEY for a malformed key; PERK_ERR_SIGNATURE for a malformed or false signature;
 * PERK_ERR_FAULT, here and from every final, if two checks disagree after a glitch. */
PERK_MUST_CHECK int perk_verify(const perk_scheme *scheme, const uint8_t *signature,
                                size_t signature_size, const uint8_t *message, size_t message_size,
                                const uint8_t *public_key, size_t public_key_size, void *workspace,
                                size_t workspace_size);

/* perk_verify() with the message in pieces: one init, any number of updates, one final. A final
 * wipes the context, and so does any error. A callback may wipe it too. Its members are private. */
typedef struct {
    perk_progress progress;
    union {
        uint64_t message_left; /* of a stream */
        size_t in_memory;      /* of a signature that lies there, else 0 */
    } size;
    perk_source source;
    const perk_scheme *scheme;
    uint32_t state;
    perk_sponge transcript;
    uint64_t head[3][8]; /* salt, h1 and h2 */
} perk_verify_context;

/* The signature lies in memory, and stays there until final. */
PERK_MUST_CHECK int perk_verify_init(perk_verify_context *context, const perk_scheme *scheme,
                                     const uint8_t *signature, size_t signature_size);

/* The signature lies in storage that can seek, at offsets 0 to signature_size - 1. The reader is
 * copied and is called until final, which gives PERK_ERR_READ if it fails or ends early. */
PERK_MUST_CHECK int perk_verify_init_reader(perk_verify_context *context, const perk_scheme *scheme,
                                            const perk_reader *signature, size_t signature_size);

PERK_MUST_CHECK int perk_verify_update(perk_verify_context *context, const uint8_t *piece,
                                       size_t size);

PERK_MUST_CHECK int perk_verify_final(perk_verify_context *context, const uint8_t *public_key,
                                      size_t public_key_size, void *workspace,
                                      size_t workspace_size);

/* A final that reads the key from untrusted storage, from offset 0 upwards.
 * PERK_ERR_KEY unless it has this perk_key_digest(). */
PERK_MUST_CHECK int perk_verify_final_digest(perk_verify_context *context,
                                             const perk_reader *public_key, const uint8_t *digest,
                                             size_t digest_size, void *workspace,
                                             size_t workspace_size);

/* ---- Verifying a forward-only stream ----
 *
 * A stream is: a header (perk_frame.h), the signature's first PERK_STREAM_HEAD_SEEDS seeds, the
 * message, the public key if the header says so, and the rest of the signature in stream order.
 * Call init, read the whole message, then call a final. Trust the message only after that.
 * A cut stream gives PERK_ERR_READ. A final asks for one byte past the end, and gives
 * PERK_ERR_FORMAT unless the reader answers 0. Contexts are wiped as above.
 */
#define PERK_STREAM_HEAD_SEEDS 6 /* salt, h1 and h2, in units of perk_seed_bytes() */

/* Reads up to the message, and tells its size. PERK_ERR_FORMAT unless the header is for `scheme`.
 */
PERK_MUST_CHECK int perk_stream_init(perk_verify_context *context, const perk_scheme *scheme,
                                     const perk_reader *stream, uint64_t *message_size);

/* Reads the next `size` bytes of the message. PERK_ERR_STATE if fewer are left. */
PERK_MUST_CHECK int perk_stream_read(perk_verify_context *context, uint8_t *piece, size_t size);

/* Verifies under this key. PERK_ERR_STATE if part of the message is unread; PERK_ERR_KEY if the
 * stream carries another key. */
PERK_MUST_CHECK int perk_stream_final(perk_verify_context *context, const uint8_t *public_key,
                                      size_t public_key_size, void *workspace,
                                      size_t workspace_size);

/* Verifies under the stream's key. PERK_ERR_KEY unless there is one with this perk_key_digest(). */
PERK_MUST_CHECK int perk_stream_final_digest(perk_verify_context *context, const uint8_t *digest,
                                             size_t digest_size, void *workspace,
                                             size_t workspace_size);

/* ---- Progress ----
 *
 * Set a callback (perk_base.h) at any time after a context's init; null takes it away. Updates,
 * stream reads and finals then call it at most 500,000 cycles apart, on a Cortex-M4 with the
 * default kernels and no wait states. The time in your own callbacks comes on top. `done` stays 0
 * while the message is taken in. Cancelling gives PERK_ERR_CANCELLED, and cleans up like any other
 * error. On a Cortex-M, no register holds a secret when a progress or write callback is entered,
 * unless the build has PERK_RESERVED_OTHER.
 */
PERK_MUST_CHECK int perk_sign_set_progress(perk_sign_context *context, perk_progress_fn progress,
                                           void *user);
PERK_MUST_CHECK int perk_verify_set_progress(perk_verify_context *context,
                                             perk_progress_fn progress, void *user);

/* ---- Converting, without a key ----
 *
 * These give PERK_ERR_SIGNATURE for any encoding that the verifier would refuse, but cannot tell
 * whether the signature is true. Input and output must not overlap.
 */

/* Between a scheme and its -qo variant, either way. PERK_ERR_ARGUMENT if the two differ in more. */
PERK_MUST_CHECK int perk_convert_signature(const perk_scheme *to, uint8_t *out, size_t out_size,
                                           const perk_scheme *from, const uint8_t *in,
                                           size_t in_size);

/* Between the standard layout and stream order: the same bytes, arranged round by round. */
PERK_MUST_CHECK int perk_to_stream_order(const perk_scheme *scheme, uint8_t *out, size_t out_size,
                                         const uint8_t *in, size_t in_size);
PERK_MUST_CHECK int perk_from_stream_order(const perk_scheme *scheme, uint8_t *out, size_t out_size,
                                           const uint8_t *in, size_t in_size);

#ifdef __cplusplus
}
#endif

#endif
