/* The paper's Bernoulli sampler: algorithms 8 and 10 to 12 of Ducas, Durmus, Lepoint and
 * Lyubashevsky. It branches on its values, so it LEAKS THE KEY through timing. */
#include "sampler.h"
#include "words.h"

#if PERK_WITH_BLISS

enum { STEP = 254, LAST_STEP = 10 };

static PERK_INLINE uint32_t peek(perk_bliss_keystream *stream, size_t *at) {
    return perk_bliss_keystream_peek(stream, *at = perk_bliss_keystream_refill(stream, *at));
}

static PERK_INLINE uint32_t take(perk_bliss_keystream *stream, size_t *at, unsigned count) {
    const uint32_t window = peek(stream, at);
    *at += count;
    return window & ((1u << count) - 1);
}

/* Algorithm 10: i with a probability proportional to 2^(-i^2). Step i takes 2i - 1 bits, and step 0
 * takes one. A 0 keeps this i, a 1 goes on, and all else starts afresh. */
static PERK_INLINE uint32_t binary_gaussian(perk_bliss_keystream *stream, size_t *at) {
    for (;;) {
        const uint32_t first_two = peek(stream, at) & 3;
        *at += 1 + (first_two & 1);
        if (first_two != 3) return first_two & 1;
        for (uint32_t i = 2, value = 1; value == 1 && i <= LAST_STEP; i++)
            if ((value = take(stream, at, 2 * i - 1)) == 0) return i;
    }
}

/* Whether a uniform fraction is below p. It is drawn only up to the first bit that differs. */
static PERK_NOINLINE uint32_t coin(perk_bliss_keystream *stream, const perk_bliss_fraction *p) {
    for (size_t i = 0; i < (size_t)32 * BLISS_FRACTION_WORDS; i++) {
        const uint32_t bit = p->words[i / 32] << i % 32 >> 31;
        if (perk_bliss_keystream_bits(stream, 1) != bit) return bit;
    }
    return 0;
}

/* Algorithm 8: true with probability E(t), by a coin for each of t's ones. Most coins end within
 * the bits of one peek, and there a count of leading zeros does what coin() does. */
static PERK_INLINE int passes(perk_bliss_keystream *stream, size_t *at, uint32_t t) {
    while (t) {
        uint32_t drawn = perk_bliss_reverse(peek(stream, at));
        const size_t limit = *at + BLISS_PEEKED_BITS;
        const perk_bliss_fraction *p;
        for (;;) {
            const uint32_t j = 31 - perk_bliss_leading_zeros(t);
            p = &perk_bliss_powers[j];
            t ^= 1u << j;
            const uint32_t used = perk_bliss_leading_zeros(drawn ^ p->words[0]);
            if (PERK_RARELY(*at + used >= limit)) break;
            *at += used + 1;
            drawn <<= used;
            if (drawn >> 31) return 0;
            if (!t) return 1;
            drawn <<= 1;
        }
        stream->at = *at;
        const uint32_t is_below = coin(stream, p);
        *at = stream->at;
        if (!is_below) return 0;
    }
    return 1;
}

/* Algorithms 11 and 12. */
static void run(const perk_bliss_sampler *sampler, perk_bliss_keystream *stream, int16_t *out,
                const int16_t *end) {
    size_t at = stream->at;
    (void)sampler;
    for (;;) {
        const uint32_t base = STEP * binary_gaussian(stream, &at);
        uint32_t low;
        do low = take(stream, &at, 8);
        while (low >= STEP);
        const uint32_t x = base + low;
        if (x >= BLISS_TAIL || !passes(stream, &at, low * (x + base))) continue;
        const uint32_t sign = take(stream, &at, 1);
        if (x < sign) continue; /* minus zero */
        *out++ = perk_bliss_signed(x, sign);
        if (out == end) return;
    }
}

BLISS_SIGNER(bliss_i_ber, run, NULL, 1);

#endif
