#include "../perk/scheme.h"

#define PARAMETERS .seed_bytes = 16, .n = PERK_N_128_3, .m = 35, .t = 3, .tau = 20, .depth = 8
#define CODE .codec = PERK_RANK, .code_bits = 392
#define QO_CODE .codec = PERK_GROUPS, .grouping = &perk_grouping_79, .code_bits = 394
#define NAME "perk-128-short-3"
#define SYMBOL(prefix, variant) prefix##perk_128_short_3##variant
#define SIZE(what) PERK_128_SHORT_3_##what

#if PERK_HAS_SET(128_SHORT_3)
#include "../perk/variants.h"
#endif
