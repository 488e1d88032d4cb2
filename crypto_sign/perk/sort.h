/* Sorting in constant time, by Batcher's merge exchange (Knuth, TAOCP 5.2.2, algorithm M). */
#ifndef PERK_SORT_H
#define PERK_SORT_H

#include <stddef.h>
#include <stdint.h>

/* Ascending, for any count. */
void perk_sort_portable(uint32_t *records, size_t count);

#endif
