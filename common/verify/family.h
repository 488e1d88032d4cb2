/* What the workstation's tools know of a family. No firmware links this. */
#ifndef PERK_FAMILY_H
#define PERK_FAMILY_H

#include "sig.h"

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
    const char *standing; /* as in the manifest */

    /* One for each scheme; or null, and then what to sign with instead. */
    const struct perk_sig_signer *const *signers;
    const char *signing_advice;

    perk_sig_part order[PERK_SIG_PARTS]; /* of a stream, after its header */
    size_t hint_bytes;                   /* if not 0, the key must follow the message */

    const perk_sig_algorithm *algorithms; /* may be null */

    /* Null, unless a stream has the signature's bytes in an order of its own. */
    int (*reorder)(const perk_sig *scheme, uint8_t *out, const uint8_t *in, int to_stream);

    /* For a scheme with `signature_slack`: the size of the signature that these bytes begin with,
     * or 0 if it is cut or malformed. It needs no key, and says nothing of the signature's truth.
     */
    size_t (*measure)(const perk_sig *scheme, const uint8_t *bytes, size_t size);
} perk_sig_family;

/* perk_sig_verify_reader(), which also writes the family's `hint_bytes` unless `hint` is null. */
PERK_MUST_CHECK int perk_sig_verify_for_hint(const perk_sig_request *request,
                                             const uint8_t *signature, size_t signature_size,
                                             const perk_reader *message, uint8_t *hint);

#endif
