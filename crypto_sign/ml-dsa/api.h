/* The NIST API for the set of ML-DSA that `make nist-lib` names at the top of its copy of this
 * file. The secret key is the expanded one. Signing is hedged, in pure mode, with no context. */
#ifndef PERK_API_H
#define PERK_API_H

#include "perk_sig_ml_dsa.h"

#define PERK_NIST_SIZE(what) PERK_NIST_OF_SCHEME(_##what)
#define PERK_NIST_WORKSPACE(operation) PERK_NIST_##operation##_WORKSPACE
#define PERK_NIST_VERIFY_WORKSPACE PERK_NIST_SIZE(VERIFY_WORKSPACE_MIN)
#if !defined(PERK_NIST_RAM) /* m4 and ref: 12 kB with the stack */
#define PERK_NIST_KEYGEN_WORKSPACE PERK_NIST_SIZE(KEYGEN_WORKSPACE_MAX)
#define PERK_NIST_SIGN_WORKSPACE 11208
#elif PERK_NIST_RAM <= 4096 /* m4stack: two rows of w */
#define PERK_NIST_KEYGEN_WORKSPACE (PERK_NIST_SIZE(KEYGEN_WORKSPACE_MIN) + 768)
#define PERK_NIST_SIGN_WORKSPACE (PERK_NIST_SIZE(SIGN_WORKSPACE_MIN) + 768 - 416)
#else /* m4speed: all but the room to expand a seed */
#define PERK_NIST_KEYGEN_WORKSPACE PERK_NIST_SIZE(KEYGEN_WORKSPACE_MAX)
#define PERK_NIST_SIGN_WORKSPACE (PERK_NIST_SIZE(SIGN_WORKSPACE_MAX) - CRYPTO_SECRETKEYBYTES)
#endif
#define CRYPTO_BYTES PERK_NIST_SIZE(SIGNATURE_BYTES)

#include "perk_nist.h"

#endif
