/* Keys and signing for MEDS. perk_sig_meds.h has its schemes and their sizes, and perk_sig.h
 * verifies. It is a research scheme, and its signatures are malleable: see docs/schemes/meds.md.
 *
 * Rules for every function:
 *
 * - `scheme` is the address of a constant of perk_sig_meds.h, such as &perk_sig_meds_21595.
 * - The result is PERK_OK or a negative PERK_ERR_* (perk_base.h). A null pointer or a scheme of
 *   another family gives PERK_ERR_ARGUMENT; only a message of size 0 and a `user` may be null.
 * - Sizes must be exact. A wrong one gives PERK_ERR_KEY for a key that is read, and otherwise
 *   PERK_ERR_ARGUMENT.
 * - Outputs and the workspace must lie apart from each other and from every input. Only a message
 *   may lie in the signature, and a given draw in either.
 * - After an error the outputs hold zeros. One exception keeps a key from being lost: a forbidden
 *   overlap gives PERK_ERR_ARGUMENT, and leaves everything untouched.
 * - Byte buffers and workspaces need no alignment and no initial value. A workspace below the
 *   minimum gives PERK_ERR_WORKSPACE. Its size never changes a result.
 * - No branch or address depends on a secret. Secrets are wiped from the workspace and the stack
 *   before every return.
 * - There is no global state: calls on different buffers may run at the same time.
 */
#ifndef PERK_MEDS_H
#define PERK_MEDS_H

#include "perk_sig_meds.h"

#ifdef __cplusplus
extern "C" {
#endif

/* For these functions on any Cortex-M: at -Os, -O2 or -O3, and at -O0. Callbacks are not
 * counted. */
#define PERK_MEDS_STACK_BYTES 2304
#define PERK_MEDS_STACK_BYTES_UNOPTIMISED 3840

/* ---- Sizes. A null scheme, or one of another family, gives 0. ---- */

typedef enum { PERK_MEDS_KEYGEN, PERK_MEDS_SIGN, PERK_MEDS_VERIFY } perk_meds_operation;

size_t perk_meds_secret_key_bytes(const perk_sig *scheme);

/* The smallest workspace that works, and the one that is fastest on this processor. From the
 * _WORKSPACE_MAX of perk_sig_meds.h on, eight rounds are run at once. A Cortex-M gains nothing by
 * that, so there the two are equal. */
size_t perk_meds_workspace_min(const perk_sig *scheme, perk_meds_operation operation);
size_t perk_meds_workspace_max(const perk_sig *scheme, perk_meds_operation operation);

/* ---- Keys ---- */

/* Makes a key pair from one call of `random`. PERK_ERR_RANDOM if that fails. */
PERK_MUST_CHECK int perk_meds_keygen(const perk_sig *scheme, uint8_t *public_key,
                                     size_t public_key_size, uint8_t *secret_key,
                                     size_t secret_key_size, perk_random_fn random, void *user,
                                     void *workspace, size_t workspace_size);

/* Writes a secret key's public key. PERK_ERR_KEY unless every byte of the secret key is as
 * perk_meds_keygen() made it. Needs a PERK_MEDS_KEYGEN workspace. */
PERK_MUST_CHECK int perk_meds_public_key(const perk_sig *scheme, uint8_t *public_key,
                                         size_t public_key_size, const uint8_t *secret_key,
                                         size_t secret_key_size, void *workspace,
                                         size_t workspace_size);

/* ---- Signing ---- */

/* Writes a detached signature, from one call of `random`. Signing is hedged: its secrets also
 * depend on the key and the message, so a generator that repeats itself does not give the key away.
 * For that the message is read twice.
 *
 * PERK_ERR_READ if the two readings differ; PERK_ERR_RANDOM if `random` fails; PERK_ERR_KEY if the
 * key's seeds do not belong together or its matrix L is malformed. That L belongs to them too is
 * perk_meds_public_key()'s job. */
PERK_MUST_CHECK int perk_meds_sign(const perk_sig *scheme, uint8_t *signature,
                                   size_t signature_size, const uint8_t *message,
                                   size_t message_size, const uint8_t *secret_key,
                                   size_t secret_key_size, perk_random_fn random, void *user,
                                   void *workspace, size_t workspace_size);

/* The same for a message in storage. Each reading goes up from offset 0 until the reader answers 0.
 * PERK_ERR_READ also if it fails. */
PERK_MUST_CHECK int perk_meds_sign_reader(const perk_sig *scheme, uint8_t *signature,
                                          size_t signature_size, const perk_reader *message,
                                          const uint8_t *secret_key, size_t secret_key_size,
                                          perk_random_fn random, void *user, void *workspace,
                                          size_t workspace_size);

/* Signs with the random bytes as given, to match known answers. They are secret, and using the same
 * bytes twice GIVES THE KEY AWAY. */
#define PERK_MEDS_DRAW_BYTES 32

PERK_MUST_CHECK int perk_meds_sign_unhedged(const perk_sig *scheme, uint8_t *signature,
                                            size_t signature_size, const uint8_t *message,
                                            size_t message_size, const uint8_t *secret_key,
                                            size_t secret_key_size, const uint8_t *draw,
                                            size_t draw_size, void *workspace,
                                            size_t workspace_size);

#ifdef __cplusplus
}
#endif

#endif
