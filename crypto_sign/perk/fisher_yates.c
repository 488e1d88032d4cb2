/* The sampler of the -fy schemes: Bettaieb et al., "Enabling PERK on Resource-Constrained
 * Devices", algorithm 1, with Lemire's method for a number in a range. */
#include "../../common/secret/secret.h"
#include "permutation.h"

/* 2^16 modulo each range from 1 up: a word whose product falls below that is rejected. */
#define ONE(range) (0x10000 % (range))
#define FIVE(range)                                                                                \
    ONE(range), ONE((range) + 1), ONE((range) + 2), ONE((range) + 3), ONE((range) + 4)
#define THIRTY(range)                                                                              \
    FIVE(range), FIVE((range) + 5), FIVE((range) + 10), FIVE((range) + 15), FIVE((range) + 20),    \
        FIVE((range) + 25)
static const uint8_t thresholds[PERK_MAX_N] = {THIRTY(1), THIRTY(31), THIRTY(61), THIRTY(91),
                                               THIRTY(121)};

void perk_fisher_yates_draw(const perk_scratch *scratch) {
    const uint32_t n = scratch->scheme->n;
    uint16_t *words = scratch->vector;
    for (uint32_t i = 0;;) {
        const uint16_t *next = words + i;
        do {
            uint32_t product = *next++ * (i + 1);
            uint32_t threshold = PERK_FAST_PATHS ? thresholds[i] : ONE(i + 1);
            words[i] = (uint16_t)(product >> 16);
            /* Public: that a word is rejected tells nothing of those that are kept. Lemire's
             * shortcut, which first compares with the range, would tell something of them. */
            i += 1 - perk_declassify(perk_opaque((product & 0xFFFF) - threshold) >> 31);
        } while (next < words + n);
        if (i == n) return;
        perk_sponge_squeeze_words(scratch->sponge, words + i, n - i);
    }
}

void perk_fisher_yates(const perk_scratch *scratch, uint8_t *p) {
    const uint16_t *draws = scratch->vector;
    const size_t n = scratch->scheme->n;
    perk_fisher_yates_draw(scratch);
    size_t i = 0;
    do {
        size_t j = *draws++;
        p[i] = p[j];
        p[j] = (uint8_t)i;
    } while (++i < n);
}
