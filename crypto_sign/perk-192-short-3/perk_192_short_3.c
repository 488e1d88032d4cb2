#include "../perk/scheme.h"

#define PARAMETERS .seed_bytes = 24, .n = PERK_N_192_3, .m = 54, .t = 3, .tau = 31, .depth = 8
#define CODE .codec = PERK_RANK, .code_bits = 608
#define QO_CODE .codec = PERK_GROUPS, .grouping = &perk_grouping_112, .code_bits = 615
#define NAME "perk-192-short-3"
#define SYMBOL(prefix, variant) prefix##perk_192_short_3##variant
#define SIZE(what) PERK_192_SHORT_3_##what

#if PERK_HAS_SET(192_SHORT_3)
#include "../perk/variants.h"
#endif
