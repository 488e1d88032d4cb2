/* The steps of signing, for the NIST layer and the signing driver as well as perk.h. */
#ifndef PERK_SIGN_H
#define PERK_SIGN_H

#include "signer.h"

typedef struct {
    uint8_t *signature;
    size_t signature_size;
    const uint8_t *secret_key;
    size_t secret_key_size;
    void *workspace;
    size_t workspace_size;
    perk_writer *writer; /* in place of a signature, or null */
} perk_sign_buffers;

/* An init, from the master seed and salt that were drawn. They may lie in the transcript. */
void perk_sign_begin(perk_sign_context *context, const perk_scheme *scheme, const uint8_t *drawn,
                     int is_hedged);

/* Checks the buffers and the key, signs, and wipes the workspace. The rest is the caller's to wipe.
 */
int perk_sign_run(perk_sign_context *context, const perk_sign_buffers *with,
                  perk_progress *progress);

/* After a successful init: the drawn master seed is to be the one used. */
void perk_sign_skip_hedging(perk_sign_context *context);

/* Signs if `result`, the outcome so far, is PERK_OK. Either way it cleans up. */
int perk_sign_finish(perk_sign_context *context, int result, const perk_sign_buffers *b);

#endif
