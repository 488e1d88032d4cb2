#include "../perk/scheme.h"

#define PARAMETERS .seed_bytes = 16, .n = PERK_N_128_5, .m = 36, .t = 5, .tau = 18, .depth = 8
#define CODE .codec = PERK_RANK, .code_bits = 416
#define QO_CODE .codec = PERK_GROUPS, .grouping = &perk_grouping_83, .code_bits = 421
#define NAME "perk-128-short-5"
#define SYMBOL(prefix, variant) prefix##perk_128_short_5##variant
#define SIZE(what) PERK_128_SHORT_5_##what

#if PERK_HAS_SET(128_SHORT_5)
#include "../perk/variants.h"
#endif
