/* ML-DSA for the workstation's tools. */
#include "../../common/verify/family.h"
#include "set.h"

#if PERK_WITH_ML_DSA

#define SCHEME(n, ...) &perk_sig_ml_dsa_##n,
#define SIGNER(n, ...) &perk_signer_ml_dsa_##n,
static const perk_sig *const schemes[] = {ML_DSA_SETS(SCHEME)};
static const perk_sig_signer *const signers[] = {ML_DSA_SETS(SIGNER)};

const perk_sig_family perk_sig_family_ml_dsa = {
    .schemes = schemes,
    .count = sizeof schemes / sizeof(const perk_sig *),
    .standing = "standard",
    .signers = signers,
    .order = {PERK_SIG_HEAD, PERK_SIG_KEY, PERK_SIG_MESSAGE, PERK_SIG_REST},
};

#endif
