/* Between a permutation and the digits of its rank. Digit i, from 0 to i, counts the entries after
 * position n - 1 - i that are smaller than the entry there. */
#ifndef PERK_RANK_DIGITS_H
#define PERK_RANK_DIGITS_H

#include "../perk_base.h"

/* Digits `low` to `high` - 1 as one number in mixed radix. The permutation ends before `end`. */
uint32_t perk_digits_join(const uint8_t *end, size_t low, size_t high);

/* The reverse. The `low` entries before `end` hold a permutation, which grows to `high` entries.
 * Returns what is left of `value`: 0 unless it was out of range. */
uint32_t perk_digits_split(uint8_t *end, size_t low, size_t high, uint32_t value);

#endif
