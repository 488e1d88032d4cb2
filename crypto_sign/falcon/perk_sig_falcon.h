/* Falcon, as in version 1.2 of its specification, for perk_sig.h. Verification only.
 *
 * NIST has chosen Falcon but has published no standard for it, and the standard's keys and
 * signatures may differ from these: see docs/schemes/falcon.md.
 *
 * A signature of falcon-512 or falcon-1024 varies in size, up to _SIGNATURE_BYTES. One of a padded
 * scheme has exactly that size. Each scheme accepts only its own form. */
#ifndef PERK_SIG_FALCON_H
#define PERK_SIG_FALCON_H

#include "perk_sig.h"

#ifdef __cplusplus
extern "C" {
#endif

/* For perk_sig.h's functions: see perk_stack.h. */
#define PERK_SIG_FALCON_STACK_BYTES PERK_STACK_OF(768, 1696, 2656)

extern const perk_sig perk_sig_falcon_512;
#define PERK_FALCON_512_PUBLIC_KEY_BYTES 897
#define PERK_FALCON_512_KEY_DIGEST_BYTES 32
#define PERK_FALCON_512_SIGNATURE_BYTES 746
#define PERK_FALCON_512_VERIFY_WORKSPACE_MIN 2336

extern const perk_sig perk_sig_falcon_padded_512;
#define PERK_FALCON_PADDED_512_PUBLIC_KEY_BYTES 897
#define PERK_FALCON_PADDED_512_KEY_DIGEST_BYTES 32
#define PERK_FALCON_PADDED_512_SIGNATURE_BYTES 666
#define PERK_FALCON_PADDED_512_VERIFY_WORKSPACE_MIN 2336

extern const perk_sig perk_sig_falcon_1024;
#define PERK_FALCON_1024_PUBLIC_KEY_BYTES 1793
#define PERK_FALCON_1024_KEY_DIGEST_BYTES 64
#define PERK_FALCON_1024_SIGNATURE_BYTES 1454
#define PERK_FALCON_1024_VERIFY_WORKSPACE_MIN 4384

extern const perk_sig perk_sig_falcon_padded_1024;
#define PERK_FALCON_PADDED_1024_PUBLIC_KEY_BYTES 1793
#define PERK_FALCON_PADDED_1024_KEY_DIGEST_BYTES 64
#define PERK_FALCON_PADDED_1024_SIGNATURE_BYTES 1280
#define PERK_FALCON_PADDED_1024_VERIFY_WORKSPACE_MIN 4384

#ifdef __cplusplus
}
#endif

#endif
