/* BLISS-I for perk_sig.h, with the keys and signatures of strongSwan 5.9. perk_bliss.h signs.
 *
 * BLISS is a research scheme and no standard: see docs/schemes/bliss.md. A signature varies in
 * size, up to _SIGNATURE_BYTES. This one scheme verifies the signatures of every sampler. */
#ifndef PERK_SIG_BLISS_H
#define PERK_SIG_BLISS_H

#include "perk_sig.h"

#ifdef __cplusplus
extern "C" {
#endif

/* For perk_sig.h's functions on a Cortex-M3 or later with the assembly kernels, at -Os, -O2 or -O3.
 * Callbacks are not counted. */
#define PERK_SIG_BLISS_STACK_BYTES 896

extern const perk_sig perk_sig_bliss_i;
#define PERK_BLISS_I_PUBLIC_KEY_BYTES 896
#define PERK_BLISS_I_KEY_DIGEST_BYTES 32
#define PERK_BLISS_I_SIGNATURE_BYTES 784
#define PERK_BLISS_I_SHORTEST_SIGNATURE_BYTES 666
#define PERK_BLISS_I_VERIFY_WORKSPACE_MIN 1552

#ifdef __cplusplus
}
#endif

#endif
