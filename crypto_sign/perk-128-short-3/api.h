/* The NIST API for perk-128-short-3. Its signing is not hedged: see perk_nist_set.h. */
#ifndef PERK_API_H
#define PERK_API_H

#define PERK_NIST_SET "perk-128-short-3"
#define PERK_NIST_SYMBOL(variant) perk_128_short_3##variant
#define PERK_NIST_SIZE(what) PERK_128_SHORT_3_##what

/* The default build's RAM: pqm4's to make a key, and half of pqm4's to sign and to verify. */
#define PERK_NIST_KEYGEN_RAM 7700
#define PERK_NIST_SIGN_RAM 13888
#define PERK_NIST_VERIFY_RAM 12612

#include "perk_nist_set.h"

#endif
