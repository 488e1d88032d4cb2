#include "../perk/scheme.h"

#define PARAMETERS .seed_bytes = 24, .n = PERK_N_192_3, .m = 54, .t = 3, .tau = 46, .depth = 5
#define CODE .codec = PERK_PAIRS, .radix = 128, .code_bits = 14
#define QO_CODE .codec = PERK_GROUPS, .grouping = &perk_grouping_112, .code_bits = 615
#define NAME "perk-192-fast-3"
#define SYMBOL(prefix, variant) prefix##perk_192_fast_3##variant
#define SIZE(what) PERK_192_FAST_3_##what

#if PERK_HAS_SET(192_FAST_3)
#include "../perk/variants.h"
#endif
