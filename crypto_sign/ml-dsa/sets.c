/* ML-DSA's three verifiers. */
#include "verify.h"

#if PERK_WITH_ML_DSA

/* c~ and the key's digest have one size: twice the security level. The array's size is negative if
 * the header's least workspace does not hold the layout at every alignment. */
#define SET(n, k, l, tau, eta, omega, z_bits, w1_range, w1_bits, oid)                              \
    static const perk_ml_dsa_set set_##n = {                                                       \
        k, l, tau, (tau) * (eta), omega, z_bits, w1_range, w1_bits, 0x80000000u / (w1_range)};     \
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

ML_DSA_SETS(SET)

#endif
