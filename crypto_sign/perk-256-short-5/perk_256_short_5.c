#include "../perk/scheme.h"

#define PARAMETERS .seed_bytes = 32, .n = PERK_N_256_5, .m = 76, .t = 5, .tau = 37, .depth = 8
#define CODE .codec = PERK_RANK, .code_bits = 880
#define QO_CODE .codec = PERK_GROUPS, .grouping = &perk_grouping_150, .code_bits = 889
#define NAME "perk-256-short-5"
#define SYMBOL(prefix, variant) prefix##perk_256_short_5##variant
#define SIZE(what) PERK_256_SHORT_5_##what

#if PERK_HAS_SET(256_SHORT_5)
#include "../perk/variants.h"
#endif
