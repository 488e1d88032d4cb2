/* The NIST API for the set that an api.h names.
 *
 * Signing here is NOT hedged, as it must match the known answers: if randombytes() ever repeats
 * itself, two signatures give the key away. Firmware should prefer perk_sign() of perk.h. */
#ifndef PERK_NIST_SET_H
#define PERK_NIST_SET_H

#include "perk_nist.h"
#include "perk_sets.h"

/* The variant: `make nist-lib` defines these at the top of the api.h that it writes. */
#ifndef PERK_NIST_FY
#define PERK_NIST_FY 0
#endif
#ifndef PERK_NIST_QO
#define PERK_NIST_QO 0
#endif

#if PERK_NIST_FY && PERK_NIST_QO
#define PERK_NIST_SCHEME PERK_NIST_SYMBOL(_fy_qo)
#define CRYPTO_ALGNAME PERK_NIST_SET "-fy-qo"
#elif PERK_NIST_FY
#define PERK_NIST_SCHEME PERK_NIST_SYMBOL(_fy)
#define CRYPTO_ALGNAME PERK_NIST_SET "-fy"
#elif PERK_NIST_QO
#define PERK_NIST_SCHEME PERK_NIST_SYMBOL(_qo)
#define CRYPTO_ALGNAME PERK_NIST_SET "-qo"
#else
#define PERK_NIST_SCHEME PERK_NIST_SYMBOL()
#define CRYPTO_ALGNAME PERK_NIST_SET
#endif

#if PERK_NIST_QO
#define CRYPTO_BYTES PERK_NIST_SIZE(QO_SIGNATURE_BYTES)
#else
#define CRYPTO_BYTES PERK_NIST_SIZE(SIGNATURE_BYTES)
#endif

#endif
