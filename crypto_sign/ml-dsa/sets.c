/* ML-DSA's parameter sets (FIPS 204, table 1). */
#include "../../common/verify/family.h"
#include "verify.h"

#if PERK_WITH_ML_DSA

/* c~ and the key's digest have one size: twice the security level. The array's size is negative if
 * the header's least workspace does not hold the layout at every alignment. */
#define SET(n, oid, k, l, tau, beta, omega, z_bits, w1_range, w1_bits)                             \
    static const perk_ml_dsa_set set_##n = {                                                       \
        k, l, tau, beta, omega, z_bits, w1_range, w1_bits, 0x80000000u / (w1_range)};              \
    typedef char                                                                                   \
        workspace_fits_##n[PERK_ML_DSA_##n##_VERIFY_WORKSPACE_MIN - 7 -                            \
                           (int)(sizeof(perk_ml_dsa_workspace) + (k) * sizeof(perk_ml_dsa_row))];  \
    const perk_sig perk_sig_ml_dsa_##n = {.verify = perk_ml_dsa_verify,                            \
                                          .read_key = perk_ml_dsa_read_key,                        \
                                          .parameters = &set_##n,                                  \
                                          .key_bytes = PERK_ML_DSA_##n##_PUBLIC_KEY_BYTES,         \
                                          .signature_bytes = PERK_ML_DSA_##n##_SIGNATURE_BYTES,    \
                                          .workspace_min = PERK_ML_DSA_##n##_VERIFY_WORKSPACE_MIN, \
                                          .head_bytes = PERK_ML_DSA_##n##_KEY_DIGEST_BYTES,        \
                                          .key_digest_bytes = PERK_ML_DSA_##n##_KEY_DIGEST_BYTES,  \
                                          .context_max = PERK_SIG_MAX_CONTEXT_BYTES,               \
                                          .mu_bytes = PERK_ML_DSA_MU_BYTES,                        \
                                          .nist_oid = (oid),                                       \
                                          .name = "ml-dsa-" #n};

/* clang-format off */
/*  set OID k  l  tau beta omega z_bits w1_range w1_bits */
SET(44, 17, 4, 4, 39, 78,  80,   18,    44,      6)
SET(65, 18, 6, 5, 49, 196, 55,   20,    16,      4)
SET(87, 19, 8, 7, 60, 120, 75,   20,    16,      4)
/* clang-format on */

static const perk_sig *const schemes[] = {&perk_sig_ml_dsa_44, &perk_sig_ml_dsa_65,
                                          &perk_sig_ml_dsa_87};

const perk_sig_family perk_sig_family_ml_dsa = {
    .schemes = schemes,
    .count = sizeof schemes / sizeof(const perk_sig *),
    .standing = "standard",
    .signing_advice = "sign with OpenSSL 3.5 or an HSM",
    .order = {PERK_SIG_HEAD, PERK_SIG_KEY, PERK_SIG_MESSAGE, PERK_SIG_REST},
};

#endif
