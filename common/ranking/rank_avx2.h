/* The AVX2 twins of perk_rank_groups() and perk_unrank_groups(). */
#ifndef PERK_RANK_AVX2_H
#define PERK_RANK_AVX2_H

#include "../options.h"
#include "../perk_ranking.h"

#if !PERK_PORTABLE && defined(__GNUC__) && defined(__x86_64__) && defined(__SSE2__)
#define PERK_RANK_AVX2 1

/* The compiler's runtime asks the CPU and the operating system once, at start-up, so the library
 * keeps no state for this. Before then the answer is 0. */
static inline int perk_has_avx2(void) {
    return __builtin_cpu_supports("avx2") != 0;
}

void perk_rank_groups_avx2(uint32_t *values, const uint8_t *perm, const perk_grouping *grouping);
int perk_unrank_groups_avx2(uint8_t *perm, const uint32_t *values, const perk_grouping *grouping);
#else
#define PERK_RANK_AVX2 0
#endif

#endif
