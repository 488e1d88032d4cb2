/* The build options that choose among PERK's schemes. They are set like those of options.h.
 * Assembly includes this file too. */
#ifndef PERK_SET_OPTIONS_H
#define PERK_SET_OPTIONS_H

#include "../../common/options.h"

/* The parameter sets to build, as a sum of these. A signer links one sorting network for each
 * length of permutation among them, so leave out the sets that you do not use. */
#define PERK_SET_128_FAST_3 0x001
#define PERK_SET_128_FAST_5 0x002
#define PERK_SET_128_SHORT_3 0x004
#define PERK_SET_128_SHORT_5 0x008
#define PERK_SET_192_FAST_3 0x010
#define PERK_SET_192_FAST_5 0x020
#define PERK_SET_192_SHORT_3 0x040
#define PERK_SET_192_SHORT_5 0x080
#define PERK_SET_256_FAST_3 0x100
#define PERK_SET_256_FAST_5 0x200
#define PERK_SET_256_SHORT_3 0x400
#define PERK_SET_256_SHORT_5 0x800
#ifndef PERK_SETS
#define PERK_SETS 0xFFF
#endif
#define PERK_HAS_SET(set) (((PERK_SETS)&PERK_SET_##set) != 0)

/* The variants of each set to build, as a sum of these. Each one left out saves some flash. */
#define PERK_VARIANT_PLAIN 1
#define PERK_VARIANT_QO 2
#define PERK_VARIANT_FY 4
#define PERK_VARIANT_FY_QO 8
#ifndef PERK_VARIANTS
#define PERK_VARIANTS 0xF
#endif
#define PERK_HAS_VARIANT(variant) (((PERK_VARIANTS)&PERK_VARIANT_##variant) != 0)

/* 0: leave out the constants for perk_sig.h and perk_signing.h, as a build without their drivers
 * must. */
#ifndef PERK_WITH_DRIVERS
#define PERK_WITH_DRIVERS 1
#endif

/* The length n of a permutation, which a fast and a short set share. */
#define PERK_N_128_3 79
#define PERK_N_128_5 83
#define PERK_N_192_3 112
#define PERK_N_192_5 116
#define PERK_N_256_3 146
#define PERK_N_256_5 150

/* The sorting networks that those sets need, by their number of records. */
#define PERK_HAS_EITHER(level, t)                                                                  \
    (PERK_HAS_SET(level##_FAST_##t) || PERK_HAS_SET(level##_SHORT_##t))
#define PERK_SORTS_80 PERK_HAS_EITHER(128, 3)
#define PERK_SORTS_84 PERK_HAS_EITHER(128, 5)
#define PERK_SORTS_112 PERK_HAS_EITHER(192, 3)
#define PERK_SORTS_116 PERK_HAS_EITHER(192, 5)
#define PERK_SORTS_152 (PERK_HAS_EITHER(256, 3) || PERK_HAS_EITHER(256, 5))

#endif
