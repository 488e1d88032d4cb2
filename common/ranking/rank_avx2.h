/* The AVX2 twins of perk_rank_groups() and perk_unrank_groups(). */
#ifndef PERK_RANK_AVX2_H
#define PERK_RANK_AVX2_H

#include "../base/cpu.h"
#include "../perk_ranking.h"

void perk_rank_groups_avx2(uint32_t *values, const uint8_t *perm, const perk_grouping *grouping);
int perk_unrank_groups_avx2(uint8_t *perm, const uint32_t *values, const perk_grouping *grouping);

#endif
