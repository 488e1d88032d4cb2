/* BLISS-I for perk_sig.h and perk_signing.h, with the keys and signatures of strongSwan 5.9.
 *
 * BLISS is a research scheme and no standard: see docs/schemes/bliss.md. A signature varies in
 * size, up to _SIGNATURE_BYTES. It binds neither the public key nor a context string.
 *
 * Making a key and signing repeat until a random test passes, so neither has a hard time bound.
 * `progress` is called before each try, and stands still until the end. Signing makes every check
 * of the key that perk_sig_public_key() makes, but for the N_kappa test. */
#ifndef PERK_SIG_BLISS_H
#define PERK_SIG_BLISS_H

#include "perk_signing.h"

#ifdef __cplusplus
extern "C" {
#endif

/* For perk_sig.h and for perk_signing.h: see perk_stack.h. */
#define PERK_SIG_BLISS_STACK_BYTES PERK_STACK_OF(896, 1696, 2656)
#define PERK_SIGNER_BLISS_STACK_BYTES PERK_STACK_OF(1536, 1536, 2688)

extern const perk_sig perk_sig_bliss_i;
#define PERK_BLISS_I_PUBLIC_KEY_BYTES 896
#define PERK_BLISS_I_SECRET_KEY_BYTES 1152 /* f, g, then the public key */
#define PERK_BLISS_I_KEY_DIGEST_BYTES 32
#define PERK_BLISS_I_SIGNATURE_BYTES 784
#define PERK_BLISS_I_SHORTEST_SIGNATURE_BYTES 666
#define PERK_BLISS_I_KEYGEN_WORKSPACE_MIN 3112
#define PERK_BLISS_I_SIGN_WORKSPACE_MIN 3224
#define PERK_BLISS_I_SIGN_WRITER_WORKSPACE_MIN 4008
#define PERK_BLISS_I_VERIFY_WORKSPACE_MIN 1552

/* Constant time. Take this one. */
extern const perk_sig_signer perk_signer_bliss_i;

/* With the samplers of Oder, Pöppelmann and Güneysu, for comparisons: Bernoulli, Knuth-Yao, and
 * three Ziggurats. Each LEAKS THE KEY through timing. They share keys and verifier with the first.
 */
extern const perk_sig_signer perk_signer_bliss_i_ber, perk_signer_bliss_i_ky,
    perk_signer_bliss_i_zig128, perk_signer_bliss_i_zig256, perk_signer_bliss_i_zig512;

#ifdef __cplusplus
}
#endif

#endif
