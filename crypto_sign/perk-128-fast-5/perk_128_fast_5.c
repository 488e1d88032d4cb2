#include "../perk/scheme.h"

#define PARAMETERS .seed_bytes = 16, .n = PERK_N_128_5, .m = 36, .t = 5, .tau = 28, .depth = 5
#define CODE .codec = PERK_PAIRS, .radix = 90, .code_bits = 13
#define QO_CODE .codec = PERK_GROUPS, .grouping = &perk_grouping_83, .code_bits = 421
#define NAME "perk-128-fast-5"
#define SYMBOL(prefix, variant) prefix##perk_128_fast_5##variant
#define SIZE(what) PERK_128_FAST_5_##what

#if PERK_HAS_SET(128_FAST_5)
#include "../perk/variants.h"
#endif
