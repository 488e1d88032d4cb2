/* GeMSS, as in round 3 of NIST's process, for perk_sig.h. Verification only.
 *
 * GEMSS IS BROKEN: an attack is put at 2^72 steps, and no repair is known. It is here to reproduce
 * a paper, and must protect nothing. The library holds it only with `gemss` in PERK_SCHEMES and
 * PERK_ALLOW_BROKEN=1. See docs/schemes/multivariate.md.
 *
 * Under a key digest, perk_sig_verify_storage() fetches the key four times: see perk_sig.h. */
#ifndef PERK_SIG_GEMSS_H
#define PERK_SIG_GEMSS_H

#include "perk_sig.h"

#ifdef __cplusplus
extern "C" {
#endif

/* For perk_sig.h's functions: see perk_stack.h. */
#define PERK_SIG_GEMSS_STACK_BYTES PERK_STACK_OF(896, 1696, 2656)

extern const perk_sig perk_sig_gemss_128;
#define PERK_GEMSS_128_PUBLIC_KEY_BYTES 352188
#define PERK_GEMSS_128_KEY_DIGEST_BYTES 32
#define PERK_GEMSS_128_SIGNATURE_BYTES 33
#define PERK_GEMSS_128_VERIFY_WORKSPACE_MIN 2176

#ifdef __cplusplus
}
#endif

#endif
