/* ML-DSA (FIPS 204) for perk_sig.h: verification, with context strings, pre-hash and external mu.
 * Build the library with ml-dsa in PERK_SCHEMES. */
#ifndef PERK_SIG_ML_DSA_H
#define PERK_SIG_ML_DSA_H

#include "perk_sig.h"

#ifdef __cplusplus
extern "C" {
#endif

extern const perk_sig perk_sig_ml_dsa_44, perk_sig_ml_dsa_65, perk_sig_ml_dsa_87;

#define PERK_ML_DSA_44_PUBLIC_KEY_BYTES 1312
#define PERK_ML_DSA_44_KEY_DIGEST_BYTES 32
#define PERK_ML_DSA_44_SIGNATURE_BYTES 2420
#define PERK_ML_DSA_44_VERIFY_WORKSPACE_MIN 4496

#define PERK_ML_DSA_65_PUBLIC_KEY_BYTES 1952
#define PERK_ML_DSA_65_KEY_DIGEST_BYTES 48
#define PERK_ML_DSA_65_SIGNATURE_BYTES 3309
#define PERK_ML_DSA_65_VERIFY_WORKSPACE_MIN 6032

#define PERK_ML_DSA_87_PUBLIC_KEY_BYTES 2592
#define PERK_ML_DSA_87_KEY_DIGEST_BYTES 64
#define PERK_ML_DSA_87_SIGNATURE_BYTES 4627
#define PERK_ML_DSA_87_VERIFY_WORKSPACE_MIN 7568

#define PERK_ML_DSA_MU_BYTES 64

/* For perk_sig.h's functions: see perk_stack.h. */
#define PERK_SIG_ML_DSA_STACK_BYTES PERK_STACK_OF(768, 1696, 2656)

#ifdef __cplusplus
}
#endif

#endif
