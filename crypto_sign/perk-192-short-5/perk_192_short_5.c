#include "../perk/scheme.h"

#define PARAMETERS .seed_bytes = 24, .n = PERK_N_192_5, .m = 55, .t = 5, .tau = 28, .depth = 8
#define CODE .codec = PERK_RANK, .code_bits = 640
#define QO_CODE .codec = PERK_GROUPS, .grouping = &perk_grouping_116, .code_bits = 643
#define NAME "perk-192-short-5"
#define SYMBOL(prefix, variant) prefix##perk_192_short_5##variant
#define SIZE(what) PERK_192_SHORT_5_##what

#if PERK_HAS_SET(192_SHORT_5)
#include "../perk/variants.h"
#endif
