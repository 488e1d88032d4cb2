/* A family's functions for keys and signing, in one shape for the workstation's tools. Firmware
 * calls the family's own header, and links none of this. */
#ifndef PERK_SIG_SIGNER_H
#define PERK_SIG_SIGNER_H

#include "../perk_sig.h"

typedef struct {
    const perk_sig *scheme;
    perk_random_fn random;
    void *random_user;
    void *workspace;
    size_t workspace_size;
} perk_sig_job;

/* Keys have their exact sizes, and results are those of perk_base.h. */
typedef struct perk_sig_signer {
    size_t (*secret_key_bytes)(const perk_sig *scheme);
    size_t (*workspace_bytes)(const perk_sig *scheme); /* ample for these, and to verify */

    int (*keygen)(const perk_sig_job *job, uint8_t *public_key, uint8_t *secret_key);

    /* Checks the secret key in full, and writes its public key. */
    int (*public_key)(const perk_sig_job *job, uint8_t *public_key, const uint8_t *secret_key);

    /* Signs, hedged, what `message` gives until it answers 0. `signature` has room for the longest
     * one, and `size` gets its length. PERK_ERR_READ if a second reading gives other bytes. */
    int (*sign)(const perk_sig_job *job, uint8_t *signature, size_t *size,
                const perk_reader *message, const uint8_t *secret_key);

    int rereads_message; /* whether `sign` goes back to offset 0 */
} perk_sig_signer;

#endif
