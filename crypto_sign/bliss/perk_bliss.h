/* BLISS-I: making keys and signing. This header is the reference for both; perk_sig_bliss.h
 * verifies. BLISS is a research scheme and no standard: see docs/schemes/bliss.md.
 *
 * Rules for every function:
 *
 * - The result is PERK_OK or a negative PERK_ERR_* (perk_base.h). A null pointer gives
 *   PERK_ERR_ARGUMENT; only a message of size 0 and a `user` may be null.
 * - Sizes of keys must be exact. A wrong one gives PERK_ERR_KEY for a key that is read, and
 *   PERK_ERR_ARGUMENT for an output.
 * - Outputs, contexts and workspaces are written, so each must lie apart from every other buffer of
 *   the call. Only a whole message, which is read before the first write, may lie anywhere.
 * - After an error the outputs hold zeros. One exception keeps a key from being lost: a forbidden
 *   overlap gives PERK_ERR_ARGUMENT, and leaves the outputs untouched. It wipes the context, unless
 *   that overlaps the key.
 * - Byte buffers and workspaces need no alignment and no initial value.
 * - A workspace below its minimum gives PERK_ERR_WORKSPACE. Extra bytes are not used.
 * - Secrets are wiped from the workspace and the stack before every return.
 * - There is no global state: calls on different buffers may run at the same time.
 * - Making a key and signing repeat until a random test passes, so neither has a hard time bound.
 *
 * A signature binds neither the public key nor a context string. To keep one key's uses apart,
 * start each message with a length and a purpose.
 */
#ifndef PERK_BLISS_H
#define PERK_BLISS_H

#include "perk_sig_bliss.h"
#include "perk_stack.h"

#ifdef __cplusplus
extern "C" {
#endif

#define PERK_BLISS_I_SECRET_KEY_BYTES 1152 /* f, g, then the public key */
#define PERK_BLISS_I_KEYGEN_WORKSPACE_MIN 3112
#define PERK_BLISS_I_SIGN_WORKSPACE_MIN 3224

/* The stack that these functions take, for the three kinds of build in perk_stack.h. */
#define PERK_BLISS_STACK_BYTES_THUMB2 PERK_STACK_SUM(PERK_BLISS_STACK_WORK_THUMB2, 256)
#define PERK_BLISS_STACK_BYTES_PORTABLE PERK_STACK_SUM(PERK_BLISS_STACK_WORK_PORTABLE, 320)
#define PERK_BLISS_STACK_BYTES_UNOPTIMISED PERK_STACK_SUM(PERK_BLISS_STACK_WORK_UNOPTIMISED, 320)

/* Private: how deep signing wipes the stack. */
#define PERK_BLISS_STACK_WORK_THUMB2 832
#define PERK_BLISS_STACK_WORK_PORTABLE 1024
#define PERK_BLISS_STACK_WORK_UNOPTIMISED 2048

/* ---- Samplers ----
 *
 * All give the same distribution of signatures, under the same keys. A firmware links the code and
 * tables of only those that it names. */
typedef struct perk_bliss_sampler perk_bliss_sampler;

/* Constant time. Take this one. */
extern const perk_bliss_sampler perk_bliss_i;

/* Those of Oder, Pöppelmann and Güneysu, for comparisons. */
extern const perk_bliss_sampler perk_bliss_i_ber;    /* Bernoulli: LEAKS THE KEY through timing */
extern const perk_bliss_sampler perk_bliss_i_ky;     /* Knuth-Yao: LEAKS THE KEY through timing */
extern const perk_bliss_sampler perk_bliss_i_zig128; /* Ziggurat: LEAKS THE KEY through timing */
extern const perk_bliss_sampler perk_bliss_i_zig256; /* Ziggurat: LEAKS THE KEY through timing */
extern const perk_bliss_sampler perk_bliss_i_zig512; /* Ziggurat: LEAKS THE KEY through timing */

/* ---- Keys ---- */

/* Makes a key pair from one call of `random`, for 32 bytes. PERK_ERR_RANDOM if that fails. */
PERK_MUST_CHECK int perk_bliss_keygen(uint8_t *public_key, size_t public_key_size,
                                      uint8_t *secret_key, size_t secret_key_size,
                                      perk_random_fn random, void *user, void *workspace,
                                      size_t workspace_size);

/* PERK_ERR_KEY unless the key is well formed, its halves belong together, and it passes the N_kappa
 * test. Run it once on a key that was made elsewhere. Needs a KEYGEN workspace. */
PERK_MUST_CHECK int perk_bliss_check_secret_key(const uint8_t *secret_key, size_t secret_key_size,
                                                void *workspace, size_t workspace_size);

/* ---- Signing ---- */

/* Writes a detached signature and its size, from one call of `random`, for 32 bytes. Signing is
 * hedged: its randomness also depends on the key and the message, so a generator that repeats
 * itself does not give the key away. `signature` never holds a secret.
 *
 *   PERK_ERR_ARGUMENT  `signature_room` is below PERK_BLISS_I_SIGNATURE_BYTES, though the signature
 *                      might have fitted. Nothing is drawn or hashed before this check.
 *   PERK_ERR_RANDOM    `random` failed
 *   PERK_ERR_KEY       the key fails any check of perk_bliss_check_secret_key() but N_kappa's; or
 *                      its N_kappa is so large that 128 attempts in a row are rejected */
PERK_MUST_CHECK int perk_bliss_sign(const perk_bliss_sampler *sampler, uint8_t *signature,
                                    size_t signature_room, size_t *signature_size,
                                    const uint8_t *message, size_t message_size,
                                    const uint8_t *secret_key, size_t secret_key_size,
                                    perk_random_fn random, void *user, void *workspace,
                                    size_t workspace_size);

/* perk_bliss_sign() with the message in pieces: init, any number of updates, final. Final wipes the
 * context, and so does any error; further calls give PERK_ERR_STATE until the next init. To give up
 * early, perk_wipe() the context. Its members are private. */
typedef struct {
    uint64_t hash[25];
    uint8_t drawn[32];
    const perk_bliss_sampler *sampler;
    uint32_t state;
} perk_bliss_sign_context;

PERK_MUST_CHECK int perk_bliss_sign_init(perk_bliss_sign_context *context,
                                         const perk_bliss_sampler *sampler, perk_random_fn random,
                                         void *user);
PERK_MUST_CHECK int perk_bliss_sign_update(perk_bliss_sign_context *context, const uint8_t *piece,
                                           size_t size);
PERK_MUST_CHECK int perk_bliss_sign_final(perk_bliss_sign_context *context, uint8_t *signature,
                                          size_t signature_room, size_t *signature_size,
                                          const uint8_t *secret_key, size_t secret_key_size,
                                          void *workspace, size_t workspace_size);

#ifdef __cplusplus
}
#endif

#endif
