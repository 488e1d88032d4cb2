/* One way to make keys and sign, with every scheme that can: from memory or a reader, to a buffer
 * or a writer. perk_sig.h verifies, and docs/api.md has the rules that all functions keep.
 *
 * A signer is the address of a constant such as perk_signer_bliss_i. Its family's header, here
 * perk_sig_bliss.h, declares it with its sizes and its stack bound. A firmware links only the
 * signers that it names.
 *
 * Signing is hedged: a signature's secrets also depend on the key and the message, so a generator
 * that repeats itself does not give the key away.
 *
 *   PERK_ERR_ARGUMENT   a null pointer, a wrong size, a member that the scheme lacks, an overlap
 *   PERK_ERR_WORKSPACE  a workspace below the minimum
 *   PERK_ERR_KEY        a secret key of the wrong size, or a damaged one
 *   PERK_ERR_RANDOM     `random` failed
 *   PERK_ERR_READ       the reader failed, or gave another message the second time
 *   PERK_ERR_WRITE      the writer failed
 *   PERK_ERR_CANCELLED  `progress` asked to stop
 *
 * The outputs and the workspace must overlap nothing else, or nothing is written. Only the message
 * may lie in the signature's buffer.
 */
#ifndef PERK_SIGNING_H
#define PERK_SIGNING_H

#include "perk_sig.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct perk_sig_signer perk_sig_signer;

/* Members that are not in use must be zero, so start from {0} or name the members: later releases
 * may add some. */
typedef struct {
    const perk_sig_signer *signer;

    const uint8_t *secret_key; /* null to make a key */
    size_t secret_key_size;

    perk_random_fn random; /* perk_sig_public_key() needs none */
    void *random_user;

    /* Scratch RAM, with any alignment and content. More than the minimum may buy speed. */
    void *workspace;
    size_t workspace_size;

    /* These three are as in perk_sig_request. */
    const uint8_t *context;
    size_t context_size;
    unsigned pre_hash;
    const uint8_t *mu;
    size_t mu_size;

    perk_progress_fn progress; /* may be null; the family's header says how often it is called */
    void *progress_user;
} perk_signing_request;

/* ---- Sizes. A null signer gives null or 0. ---- */

/* The scheme that verifies its signatures, which has the sizes of public key and signature. */
const perk_sig *perk_sig_scheme_of(const perk_sig_signer *signer);

size_t perk_sig_secret_key_bytes(const perk_sig_signer *signer);

/* ML-DSA's secret key may also be its seed, wherever one is given or made: the size tells which.
 * The other schemes give 0. */
size_t perk_sig_seed_bytes(const perk_sig_signer *signer);

/* The smallest workspace that works, and the largest that still buys speed. */
size_t perk_sig_signer_workspace_min(const perk_sig_signer *signer, perk_operation operation);
size_t perk_sig_signer_workspace_max(const perk_sig_signer *signer, perk_operation operation);

/* ---- Keys, in a PERK_KEYGEN workspace ---- */

PERK_MUST_CHECK int perk_sig_keygen(const perk_signing_request *request, uint8_t *public_key,
                                    size_t public_key_size, uint8_t *secret_key,
                                    size_t secret_key_size);

/* Checks the request's secret key in full, and writes its public key. */
PERK_MUST_CHECK int perk_sig_public_key(const perk_signing_request *request, uint8_t *public_key,
                                        size_t public_key_size);

/* ---- Signing to a buffer, in a PERK_SIGN workspace ----
 *
 * `room` is at least perk_sig_signature_bytes(), and `size` gets the signature's length. The signer
 * may use the buffer as scratch and read it back, so it must be RAM that nothing else writes
 * meanwhile. It never holds a secret in the clear.
 */

/* Only a message of size 0 may be null. */
PERK_MUST_CHECK int perk_sig_sign(const perk_signing_request *request, uint8_t *signature,
                                  size_t room, size_t *size, const uint8_t *message,
                                  size_t message_size);

/* Signs all that `message` gives, from offset 0 up until it answers 0. MEDS reads it twice; for the
 * others it may be a pipe. There is no pre-hash or external mu. */
PERK_MUST_CHECK int perk_sig_sign_reader(const perk_signing_request *request, uint8_t *signature,
                                         size_t room, size_t *size, const perk_reader *message);

/* ---- Signing to a writer, in a PERK_SIGN_WRITER workspace ----
 *
 * `write` gets the same bytes, in order, in pieces that last only for the call. After any error,
 * drop what was sent; it shows no more than the whole signature would have.
 */

PERK_MUST_CHECK int perk_sig_sign_writer(const perk_signing_request *request, perk_write_fn write,
                                         void *user, const uint8_t *message, size_t message_size);

PERK_MUST_CHECK int perk_sig_sign_reader_writer(const perk_signing_request *request,
                                                perk_write_fn write, void *user,
                                                const perk_reader *message);

#ifdef __cplusplus
}
#endif

#endif
