/* Rainbow, as in round 3 of NIST's process, for perk_sig.h. Verification only.
 *
 * RAINBOW IS BROKEN: its secret key can be computed from the public one. It is here to reproduce a
 * paper, and must protect nothing. The library holds it only with `rainbow` in PERK_SCHEMES and
 * PERK_ALLOW_BROKEN=1. See docs/schemes/multivariate.md. */
#ifndef PERK_SIG_RAINBOW_H
#define PERK_SIG_RAINBOW_H

#include "perk_sig.h"

#ifdef __cplusplus
extern "C" {
#endif

/* For perk_sig.h's functions: see perk_stack.h. */
#define PERK_SIG_RAINBOW_STACK_BYTES PERK_STACK_OF(896, 1696, 2656)

extern const perk_sig perk_sig_rainbow_i_classic;
#define PERK_RAINBOW_I_CLASSIC_PUBLIC_KEY_BYTES 161600
#define PERK_RAINBOW_I_CLASSIC_KEY_DIGEST_BYTES 32
#define PERK_RAINBOW_I_CLASSIC_SIGNATURE_BYTES 66
#define PERK_RAINBOW_I_CLASSIC_VERIFY_WORKSPACE_MIN 2112

#ifdef __cplusplus
}
#endif

#endif
