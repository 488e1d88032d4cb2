/* Sorting in constant time, with the best network that the core has for each of PERK's lengths. */
#ifndef PERK_NETWORKS_H
#define PERK_NETWORKS_H

#include <stddef.h>
#include <stdint.h>

#include "../../common/base/cpu.h"

/* The networks sort a round number of records, so the array must have room for this many. */
#define PERK_SORT_ROOM(count) ((count) > 128u ? ((count) + 7u) / 8u * 8u : ((count) + 3u) / 4u * 4u)

/* Ascending, for the n of a set in this build. Overwrites the spare room. */
void perk_sort(uint32_t *records, size_t count);

/* For a multiple of four records, up to 160. */
void perk_sort_avx2(uint32_t *records, size_t room);
void perk_sort_neon(uint32_t *records, size_t room);

/* From sort_thumb2.S, each for exactly that many records. */
void perk_sort_thumb2_80(uint32_t *records);
void perk_sort_thumb2_84(uint32_t *records);
void perk_sort_thumb2_112(uint32_t *records);
void perk_sort_thumb2_116(uint32_t *records);
void perk_sort_thumb2_152(uint32_t *records);

#endif
