#include "rank_digits.h"

#include "../base/compiler.h"

/* Cores with byte-parallel instructions take four entries at a time. count_words() and
 * raise_words() return how many entries they took, and leave the rest to the plain loops. */
#if !PERK_PORTABLE && defined(__GNUC__) && defined(__ARM_FEATURE_SIMD32)
#include <arm_acle.h>

#define ONES UINT32_C(0x01010101)

static PERK_INLINE uint32_t load(const uint8_t *entries) {
    uint32_t word;
    __builtin_memcpy(&word, entries, sizeof word);
    return word;
}

/* 1 in each byte that is at least that of `limits`, else 0. USUB8 sets the flags that SEL reads. */
static PERK_INLINE uint32_t at_least(uint32_t word, uint32_t limits) {
    (void)__usub8(word, limits);
    return __sel(ONES, 0);
}

static size_t count_words(uint32_t *below, const uint8_t *entries, size_t count, uint32_t limit) {
    const uint32_t limits = limit * ONES;
    uint32_t sums = 0; /* one in each byte, at most 63 */
    size_t words = count / 4;
    if (words == 0) return 0;
    do {
        sums += at_least(load(entries), limits);
        entries += 4;
    } while (--words);
    *below = count / 4 * 4 - (sums * ONES >> 24);
    return count / 4 * 4;
}

/* The entries are below 255, so nothing carries from one byte to the next. */
static size_t raise_words(uint8_t *entries, size_t count, uint32_t limit) {
    const uint32_t limits = limit * ONES;
    size_t words = count / 4;
    if (words == 0) return 0;
    do {
        uint32_t word = load(entries);
        word += at_least(word, limits);
        __builtin_memcpy(entries, &word, sizeof word);
        entries += 4;
    } while (--words);
    return count / 4 * 4;
}
#else
#define count_words(below, entries, count, limit) 0
#define raise_words(entries, count, limit) 0
#endif

static uint32_t count_below(const uint8_t *entries, size_t count, uint32_t limit) {
    uint32_t below = 0;
    for (size_t i = count_words(&below, entries, count, limit); i < count; i++)
        below += entries[i] < limit;
    return below;
}

static void raise_from(uint8_t *entries, size_t count, uint32_t limit) {
    for (size_t i = raise_words(entries, count, limit); i < count; i++)
        entries[i] = (uint8_t)(entries[i] + (entries[i] >= limit));
}

uint32_t perk_digits_join(const uint8_t *end, size_t low, size_t high) {
    uint32_t value = 0;
    for (size_t radix = high; radix > low; radix--) {
        const uint8_t *entry = end - radix;
        value = value * (uint32_t)radix + count_below(entry + 1, radix - 1, *entry);
    }
    return value;
}

uint32_t perk_digits_split(uint8_t *end, size_t low, size_t high, uint32_t value) {
    for (size_t radix = low + 1; radix <= high; radix++) {
        uint8_t *entry = end - radix;
        uint32_t digit = value % (uint32_t)radix;
        value /= (uint32_t)radix;
        *entry = (uint8_t)digit;
        raise_from(entry + 1, radix - 1, digit);
    }
    return value;
}
