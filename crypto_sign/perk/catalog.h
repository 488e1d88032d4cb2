/* The initialiser of a list of all 48 schemes, with null for those that the build leaves out.
 * Their names start with `prefix`. */
#ifndef PERK_CATALOG_H
#define PERK_CATALOG_H

#include "set_options.h"

#define PERK_ONE(set, variant, symbol)                                                             \
    (PERK_HAS_SET(set) && PERK_HAS_VARIANT(variant) ? &(symbol) : NULL)
#define PERK_FOUR(set, symbol)                                                                     \
    PERK_ONE(set, PLAIN, symbol), PERK_ONE(set, QO, symbol##_qo), PERK_ONE(set, FY, symbol##_fy),  \
        PERK_ONE(set, FY_QO, symbol##_fy_qo)
#define PERK_CATALOG(prefix)                                                                       \
    PERK_FOUR(128_FAST_3, prefix##128_fast_3), PERK_FOUR(128_FAST_5, prefix##128_fast_5),          \
        PERK_FOUR(128_SHORT_3, prefix##128_short_3), PERK_FOUR(128_SHORT_5, prefix##128_short_5),  \
        PERK_FOUR(192_FAST_3, prefix##192_fast_3), PERK_FOUR(192_FAST_5, prefix##192_fast_5),      \
        PERK_FOUR(192_SHORT_3, prefix##192_short_3), PERK_FOUR(192_SHORT_5, prefix##192_short_5),  \
        PERK_FOUR(256_FAST_3, prefix##256_fast_3), PERK_FOUR(256_FAST_5, prefix##256_fast_5),      \
        PERK_FOUR(256_SHORT_3, prefix##256_short_3), PERK_FOUR(256_SHORT_5, prefix##256_short_5)

#endif
