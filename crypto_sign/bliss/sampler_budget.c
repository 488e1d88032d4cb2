/* The constant-time sampler: rejection sampling under a staircase whose heights are powers of two.
 *
 * Bucket b holds the magnitudes from 64b to 64b + 63. Its level is min(6, (64b)^2 / K), and it owns
 * 64 >> level slots:
 *
 *     bucket  0-3    4, 5     6        7        8        9         10-32
 *     level   0      1        2        3        4        5         6
 *     slots   0-255  256-319  320-335  336-343  344-347  348, 349  350-372
 *
 * A trial passes with probability E(x^2 - K level). As E(a) E(b) = E(a + b), one uniform number
 * serves all trials up to the first that fails: it becomes a budget, from which each trial pays. */
#include "exponential.h"
#include "sampler.h"
#include "words.h"

#if PERK_WITH_BLISS

enum { LAST_SLOT = 372 };

typedef struct {
    uint32_t bucket, level;
} step;

/* By arithmetic, as a table would be indexed by a secret. Up to slot 319, a bucket begins every 64
 * slots, and then after 32. Up to slot 350, one begins each time that the distance to 352 halves.
 * Beyond that, each slot is a bucket. */
static PERK_INLINE step step_of(uint32_t slot) {
    const uint32_t beyond = BLISS_CLAMP(slot - 350, 5), within = slot - beyond, late = within >> 8;
    const uint32_t halvings = perk_bliss_leading_zeros(BLISS_CLAMP(351 - within, 6) << 26);
    return (step){((within + 32 * late) >> 6) + halvings + beyond, late + halvings};
}

/* A word is a sign, 9 bits of slot, and the 6 low bits of the magnitude. */
static void run(const perk_bliss_sampler *sampler, perk_bliss_keystream *stream, int16_t *out,
                const int16_t *end) {
    const uint8_t *next = stream->bytes + stream->at / 8;
    uint32_t budget = 0, has_failed = 1;
    (void)sampler;
    for (;;) {
        next = perk_bliss_keystream_refill_bytes(stream, next);
        if (has_failed) {
            budget = perk_bliss_budget(next);
            next += BLISS_UNIFORM_BYTES;
            has_failed = 0;
        }
        do {
            const uint32_t word = perk_bliss_take_halfword(&next), slot = word >> 6 & 511;
            /* Public: a word that is dropped is independent of those that are kept. */
            if (perk_declassify(perk_bliss_is_negative(LAST_SLOT - slot))) continue;
            const step s = step_of(slot);
            const uint32_t x = 64 * s.bucket + word % 64, sign = word >> 15;
            budget -= x * x - BLISS_K * s.level;
            /* Public: the trials are independent, and one that fails is dropped. */
            if ((has_failed = perk_declassify(budget >> 31))) break;
            /* Public: minus zero is dropped too, and has cost nothing. */
            if (perk_declassify(perk_bliss_is_negative(x - sign))) continue;
            *out++ = perk_bliss_signed(x, sign);
            if (out == end) return;
        } while (next < stream->bytes + BLISS_BLOCK_BYTES);
    }
}

BLISS_SIGNER(bliss_i, run, NULL, 0);

#endif
