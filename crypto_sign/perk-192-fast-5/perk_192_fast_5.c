#include "../perk/scheme.h"

#define PARAMETERS .seed_bytes = 24, .n = PERK_N_192_5, .m = 55, .t = 5, .tau = 43, .depth = 5
#define CODE .codec = PERK_PAIRS, .radix = 128, .code_bits = 14
#define QO_CODE .codec = PERK_GROUPS, .grouping = &perk_grouping_116, .code_bits = 643
#define NAME "perk-192-fast-5"
#define SYMBOL(prefix, variant) prefix##perk_192_fast_5##variant
#define SIZE(what) PERK_192_FAST_5_##what

#if PERK_HAS_SET(192_FAST_5)
#include "../perk/variants.h"
#endif
