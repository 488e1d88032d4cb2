/* The NIST API for BLISS-I, with the sampler that `make nist-lib` names at the top of its copy of
 * this file. Signing is hedged. Every sampler but that of bliss-i itself LEAKS THE KEY through
 * timing. */
#ifndef PERK_API_H
#define PERK_API_H

#include "perk_sig_bliss.h"

#ifndef PERK_NIST_SIGNER
#define PERK_NIST_SIGNER perk_signer_bliss_i
#define CRYPTO_ALGNAME "bliss-i"
#endif

#define PERK_NIST_SIZE(what) PERK_BLISS_I_##what
#define PERK_NIST_WORKSPACE(operation) PERK_NIST_SIZE(operation##_WORKSPACE_MIN)
#define PERK_NIST_SIZE_VARIES 1
#define CRYPTO_BYTES PERK_NIST_SIZE(SIGNATURE_BYTES) /* the most */

#include "perk_nist.h"

#endif
