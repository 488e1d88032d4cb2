/* BLISS for the workstation's tools, which sign with the constant-time sampler only. */
#include "../../common/sign/sig_signer.h"
#include "../../common/verify/sig.h"
#include "bliss.h"

#if PERK_WITH_BLISS

enum { PUBLIC = PERK_BLISS_I_PUBLIC_KEY_BYTES, SECRET = PERK_BLISS_I_SECRET_KEY_BYTES };

static size_t secret_key_bytes(const perk_sig *scheme) {
    (void)scheme;
    return SECRET;
}

static size_t workspace_bytes(const perk_sig *scheme) {
    (void)scheme;
    return PERK_BLISS_I_SIGN_WORKSPACE_MIN;
}

static int keygen(const perk_sig_job *job, uint8_t *public_key, uint8_t *secret_key) {
    return perk_bliss_keygen(public_key, PUBLIC, secret_key, SECRET, job->random, job->random_user,
                             job->workspace, job->workspace_size);
}

static int public_key_of(const perk_sig_job *job, uint8_t *public_key, const uint8_t *secret_key) {
    const int result =
        perk_bliss_check_secret_key(secret_key, SECRET, job->workspace, job->workspace_size);
    memset(public_key, 0, PUBLIC);
    if (result == PERK_OK) memcpy(public_key, secret_key + BLISS_SECRET_BYTES, PUBLIC);
    return result;
}

/* The message passes through the workspace, which is idle until the final. */
static int sign(const perk_sig_job *job, uint8_t *signature, size_t *size,
                const perk_reader *message, const uint8_t *secret_key) {
    perk_bliss_sign_context context;
    memset(signature, 0, PERK_BLISS_I_SIGNATURE_BYTES);
    *size = 0;
    if (job->workspace_size < PERK_BLISS_I_SIGN_WORKSPACE_MIN) return PERK_ERR_WORKSPACE;
    int result = perk_bliss_sign_init(&context, &perk_bliss_i, job->random, job->random_user);
    for (size_t offset = 0; result == PERK_OK;) {
        const ptrdiff_t got =
            message->read(message->user, offset, job->workspace, job->workspace_size);
        if (got == 0)
            return perk_bliss_sign_final(&context, signature, PERK_BLISS_I_SIGNATURE_BYTES, size,
                                         secret_key, SECRET, job->workspace, job->workspace_size);
        result = got < 0 || (size_t)got > job->workspace_size
                     ? PERK_ERR_READ
                     : perk_bliss_sign_update(&context, job->workspace, (size_t)got);
        offset += (size_t)got;
    }
    perk_wipe(&context, sizeof context);
    return result;
}

static const perk_sig_signer signer = {
    .secret_key_bytes = secret_key_bytes,
    .workspace_bytes = workspace_bytes,
    .keygen = keygen,
    .public_key = public_key_of,
    .sign = sign,
};

static const perk_sig *const schemes[] = {&perk_sig_bliss_i};

/* strongSwan's files name the key's type, and then the set: 1 for BLISS-I, or 5 for BLISS-B-I,
 * which has the same public keys and verifier. */
#define OID(tail) "\x06\x0b\x2b\x06\x01\x04\x01\x82\xa0\x2a\x05" tail
static const perk_sig_algorithm algorithms[] = {
    {&perk_sig_bliss_i, OID("\x01\x01") OID("\x02\x01")},
    {&perk_sig_bliss_i, OID("\x01\x01") OID("\x02\x05")},
    {0}};

const perk_sig_family perk_sig_family_bliss = {
    .schemes = schemes,
    .count = 1,
    .standing = "research",
    .signer = &signer,
    .order = {PERK_SIG_HEAD, PERK_SIG_MESSAGE, PERK_SIG_REST, PERK_SIG_KEY},
    .algorithms = algorithms,
};

#endif
