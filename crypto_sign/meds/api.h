/* The NIST API for the MEDS scheme that `make nist-lib` names at the top of its copy of this file.
 *
 * Signing here is NOT hedged, as it must match the known answers: if randombytes() ever repeats
 * itself, two signatures give the key away. Firmware should prefer perk_sig_sign(). */
#ifndef PERK_API_H
#define PERK_API_H

#include "perk_sig_meds.h"

#define PERK_NIST_SIZE(what) PERK_NIST_OF_SCHEME(_##what)
#define PERK_NIST_WORKSPACE(operation) PERK_NIST_##operation##_WORKSPACE
#define PERK_NIST_KEYGEN_WORKSPACE PERK_NIST_SIZE(KEYGEN_WORKSPACE_MIN)
#if !defined(__arm__) /* which gains nothing from more */
#define PERK_NIST_SIGN_WORKSPACE PERK_NIST_SIZE(SIGN_WORKSPACE_MAX)
#define PERK_NIST_VERIFY_WORKSPACE PERK_NIST_SIZE(VERIFY_WORKSPACE_MAX)
#else
#define PERK_NIST_SIGN_WORKSPACE PERK_NIST_SIZE(SIGN_WORKSPACE_MIN)
#define PERK_NIST_VERIFY_WORKSPACE PERK_NIST_SIZE(VERIFY_WORKSPACE_MIN)
#endif
#define CRYPTO_BYTES PERK_NIST_SIZE(SIGNATURE_BYTES)

#include "perk_nist.h"

#endif
