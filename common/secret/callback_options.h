/* Which code for callbacks a build has. Assembly includes this file too. */
#ifndef PERK_CALLBACK_OPTIONS_H
#define PERK_CALLBACK_OPTIONS_H

#include "../options.h"

/* 1: the build is for the NIST API, so save the flash of what that cannot reach: progress
 * callbacks, writers, derived public keys, key digests, seeds as keys, context strings,
 * pre-hashes and mu. A request for any of them is refused. */
#ifndef PERK_NIST_ONLY
#define PERK_NIST_ONLY 0
#endif
#define PERK_CALLBACKS (!PERK_NIST_ONLY)

#if PERK_CALLBACKS && defined(__GNUC__) && defined(__ARM_ARCH_PROFILE) &&                          \
    !defined(__ARM_ARCH_ISA_ARM) && !defined(__aarch64__) && !PERK_RESERVED_OTHER
#define PERK_CLEARS_FOR_CALLBACKS 1
#else
#define PERK_CLEARS_FOR_CALLBACKS 0
#endif

#endif
