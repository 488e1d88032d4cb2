#include "../perk/scheme.h"

#define PARAMETERS .seed_bytes = 32, .n = 146, .m = 75, .t = 3, .tau = 61, .depth = 5
#define CODE .codec = PERK_PAIRS, .radix = 181, .code_bits = 15
#define QO_CODE .codec = PERK_GROUPS, .grouping = &perk_grouping_146, .code_bits = 860
#define NAME "perk-256-fast-3"
#define SYMBOL(variant) perk_256_fast_3##variant

#if PERK_HAS_SET(256_FAST_3)
#include "../perk/variants.h"
#endif
