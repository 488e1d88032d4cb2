/* MEDS for the workstation's tools. */
#include "../../common/sign/sig_signer.h"
#include "../../common/verify/sig.h"
#include "perk_meds.h"

#if PERK_WITH_MEDS

static const perk_sig *const schemes[] = {&perk_sig_meds_21595,  &perk_sig_meds_21595_ph,
                                          &perk_sig_meds_55520,  &perk_sig_meds_55520_ph,
                                          &perk_sig_meds_122000, &perk_sig_meds_122000_ph};

/* Verifying needs the most. */
static size_t workspace_bytes(const perk_sig *scheme) {
    return perk_meds_workspace_max(scheme, PERK_MEDS_VERIFY);
}

static int keygen(const perk_sig_job *job, uint8_t *public_key, uint8_t *secret_key) {
    const perk_sig *scheme = job->scheme;
    return perk_meds_keygen(scheme, public_key, scheme->key_bytes, secret_key,
                            perk_meds_secret_key_bytes(scheme), job->random, job->random_user,
                            job->workspace, job->workspace_size);
}

static int derive(const perk_sig_job *job, uint8_t *public_key, const uint8_t *secret_key) {
    const perk_sig *scheme = job->scheme;
    return perk_meds_public_key(scheme, public_key, scheme->key_bytes, secret_key,
                                perk_meds_secret_key_bytes(scheme), job->workspace,
                                job->workspace_size);
}

static int sign(const perk_sig_job *job, uint8_t *signature, size_t *size,
                const perk_reader *message, const uint8_t *secret_key) {
    const perk_sig *scheme = job->scheme;
    *size = scheme->signature_bytes;
    return perk_meds_sign_reader(scheme, signature, *size, message, secret_key,
                                 perk_meds_secret_key_bytes(scheme), job->random, job->random_user,
                                 job->workspace, job->workspace_size);
}

static const perk_sig_signer signer = {.secret_key_bytes = perk_meds_secret_key_bytes,
                                       .workspace_bytes = workspace_bytes,
                                       .keygen = keygen,
                                       .public_key = derive,
                                       .sign = sign,
                                       .rereads_message = 1};

const perk_sig_family perk_sig_family_meds = {
    .schemes = schemes,
    .count = sizeof schemes / sizeof(const perk_sig *),
    .standing = "research",
    .signer = &signer,
    .order = {PERK_SIG_KEY, PERK_SIG_HEAD, PERK_SIG_REST, PERK_SIG_MESSAGE},
};

#endif
