/* The NIST API for perk-256-fast-3. Its signing is not hedged: see perk_nist_set.h. */
#ifndef PERK_API_H
#define PERK_API_H

#define PERK_NIST_SET "perk-256-fast-3"
#define PERK_NIST_SYMBOL(variant) perk_256_fast_3##variant
#define PERK_NIST_SIZE(what) PERK_256_FAST_3_##what

/* The default build's RAM: pqm4's to make a key, and half of pqm4's to sign and to verify. */
#define PERK_NIST_KEYGEN_RAM 25508
#define PERK_NIST_SIGN_RAM 40160
#define PERK_NIST_VERIFY_RAM 34960

#include "perk_nist_set.h"

#endif
