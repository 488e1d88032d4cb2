/* The NIST API for perk-128-short-5. Its signing is not hedged: see perk_nist_set.h. */
#ifndef PERK_API_H
#define PERK_API_H

#define PERK_NIST_SET "perk-128-short-5"
#define PERK_NIST_SYMBOL(variant) perk_128_short_5##variant
#define PERK_NIST_SIZE(what) PERK_128_SHORT_5_##what

/* The default build's RAM: pqm4's to make a key, and half of pqm4's to sign and to verify. */
#define PERK_NIST_KEYGEN_RAM 9040
#define PERK_NIST_SIGN_RAM 14308
#define PERK_NIST_VERIFY_RAM 13028

#include "perk_nist_set.h"

#endif
