/* The NIST API for perk-256-fast-5. Its signing is not hedged: see perk_nist_set.h. */
#ifndef PERK_API_H
#define PERK_API_H

#define PERK_NIST_SET "perk-256-fast-5"
#define PERK_NIST_SYMBOL(variant) perk_256_fast_5##variant
#define PERK_NIST_SIZE(what) PERK_256_FAST_5_##what

/* The default build's RAM: pqm4's to make a key, and half of pqm4's to sign and to verify. */
#define PERK_NIST_KEYGEN_RAM 28072
#define PERK_NIST_SIGN_RAM 40448
#define PERK_NIST_VERIFY_RAM 35320

#include "perk_nist_set.h"

#endif
