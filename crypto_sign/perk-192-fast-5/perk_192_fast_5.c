#include "../perk/scheme.h"

#define PARAMETERS .seed_bytes = 24, .n = 116, .m = 55, .t = 5, .tau = 43, .depth = 5
#define CODE .codec = PERK_PAIRS, .radix = 128, .code_bits = 14
#define QO_CODE .codec = PERK_GROUPS, .grouping = &perk_grouping_116, .code_bits = 643
#define NAME "perk-192-fast-5"
#define SYMBOL(variant) perk_192_fast_5##variant

#if PERK_HAS_SET(192_FAST_5)
#include "../perk/variants.h"
#endif
