#include "../perk/scheme.h"

#define PARAMETERS .seed_bytes = 32, .n = PERK_N_256_3, .m = 75, .t = 3, .tau = 41, .depth = 8
#define CODE .codec = PERK_RANK, .code_bits = 848
#define QO_CODE .codec = PERK_GROUPS, .grouping = &perk_grouping_146, .code_bits = 860
#define NAME "perk-256-short-3"
#define SYMBOL(prefix, variant) prefix##perk_256_short_3##variant
#define SIZE(what) PERK_256_SHORT_3_##what

#if PERK_HAS_SET(256_SHORT_3)
#include "../perk/variants.h"
#endif
