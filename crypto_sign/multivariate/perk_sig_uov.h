/* UOV's set Is with an uncompressed key, for perk_sig.h. Verification only. The library must be
 * built with `uov` in PERK_SCHEMES.
 *
 * UOV is a candidate and no standard. Its bytes were checked against round-2 code only, and later
 * rounds may differ: see docs/schemes/multivariate.md. */
#ifndef PERK_SIG_UOV_H
#define PERK_SIG_UOV_H

#include "perk_sig.h"

#ifdef __cplusplus
extern "C" {
#endif

/* For perk_sig.h's functions: see perk_stack.h. */
#define PERK_SIG_UOV_STACK_BYTES PERK_STACK_OF(896, 1696, 2656)

extern const perk_sig perk_sig_uov_is_classic;
#define PERK_UOV_IS_CLASSIC_PUBLIC_KEY_BYTES 412160
#define PERK_UOV_IS_CLASSIC_KEY_DIGEST_BYTES 32
#define PERK_UOV_IS_CLASSIC_SIGNATURE_BYTES 96
#define PERK_UOV_IS_CLASSIC_VERIFY_WORKSPACE_MIN 2112

#ifdef __cplusplus
}
#endif

#endif
