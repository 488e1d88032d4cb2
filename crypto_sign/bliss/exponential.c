#include "exponential.h"

#include "tables.h"
#include "words.h"

#if PERK_WITH_BLISS

/* mantissa / 2^(64 + zeros) */
typedef struct {
    uint64_t mantissa;
    uint32_t zeros;
} floating;

/* Horner's rule. The budget has its own copy, as a signature needs some 640 budgets. */
static PERK_INLINE uint64_t power(uint32_t t) {
    const uint32_t x = ~t << 16;
    uint64_t sum = perk_bliss_exponential[0];
    PERK_UNROLL(10)
    for (size_t i = 1; i <= BLISS_EXPONENTIAL_DEGREE; i++)
        sum = perk_bliss_scale_and_add(sum, x, perk_bliss_exponential[i]);
    return sum;
}

uint64_t perk_bliss_power(uint32_t t) {
    return power(t);
}

/* U, with the mantissa's top bit set. Setting U's last bit makes sure that there is one. */
static PERK_INLINE floating normalised(const uint8_t *uniform) {
    const uint32_t words[] = {perk_load32(uniform) | 1, perk_load32(uniform + 4),
                              perk_load32(uniform + 8)};
    const uint32_t one_empty = perk_bliss_sign_mask(~words[2] & (words[2] - 1));
    uint32_t high = words[2] | (words[1] & one_empty);
    uint32_t middle = words[1] ^ ((words[1] ^ words[0]) & one_empty);
    const uint32_t low = words[0] & ~one_empty,
                   two_empty = perk_bliss_sign_mask(~high & (high - 1));
    high |= middle & two_empty;
    middle &= ~two_empty;
    const uint32_t shift = perk_bliss_leading_zeros(high);
    return (floating){perk_bliss_scale_and_add((uint64_t)middle << 32 | low, 1u << shift,
                                               (uint64_t)(high << shift) << 32),
                      shift - 32 * (one_empty + two_empty)};
}

/* A short polynomial gives the whole number nearest to the mantissa's logarithm, or nearly so. The
 * budget is that or one less, and one exponential tells which. */
uint32_t perk_bliss_budget(const uint8_t uniform[BLISS_UNIFORM_BYTES]) {
    const floating u = normalised(uniform);
    const uint32_t x = (uint32_t)(u.mantissa >> 32) << 1;
    uint32_t t = perk_bliss_logarithm[0];
    PERK_UNROLL(6)
    for (size_t i = 1; i <= BLISS_LOGARITHM_DEGREE; i++)
        t = perk_bliss_logarithm[i] - perk_bliss_high_product(t, x);
    t >>= BLISS_LOGARITHM_POINT;
    return u.zeros * BLISS_K + t - (uint32_t)((power(t) - (u.mantissa >> 1)) >> 63);
}

/* x / 2^count. The count is taken as signed, and brought into 0 to 63. By halves, as a compiler's
 * own shift of 64 bits may branch. */
static uint64_t halved(uint64_t x, uint32_t count) {
    count = BLISS_CLAMP(count, 6);
    const uint32_t far = perk_bliss_sign_mask(count << 26), near = count % 32;
    const uint32_t high = (uint32_t)(x >> 32) >> near;
    const uint32_t low = (uint32_t)x >> near | (uint32_t)(x >> 32) << 1 << (31 - near);
    return (uint64_t)(high & ~far) << 32 | (low ^ ((low ^ high) & far));
}

/* t / K by a multiplication, for t below 2^24. It may be one short, but leaves less than 2^16. */
static uint32_t halvings_in(uint32_t t) {
    return (t >> 8) * ((1u << 31) / BLISS_K) >> 23;
}

/* With o = |overlap|, the test is U (1 + E(4o)) / 2 < E(sigma^2 - shift + 2o). */
uint32_t perk_bliss_keeps(const uint8_t uniform[BLISS_UNIFORM_BYTES], int32_t shift,
                          int32_t overlap) {
    const uint32_t negative = perk_bliss_sign_mask((uint32_t)overlap);
    const uint32_t o =
        BLISS_CLAMP(((uint32_t)overlap ^ negative) - negative, 22); /* no U passes there */
    const uint32_t room = BLISS_SIGMA_SQUARED - (uint32_t)shift;
    const floating u = normalised(uniform);

    /* Both sides are scaled so that 2^63 stands for the 1 of U's mantissa. */
    uint32_t t = 4 * o, halvings = halvings_in(t);
    const uint64_t factor =
        (1ull << 62) + halved(perk_bliss_power(t - halvings * BLISS_K), halvings + 1);
    const uint64_t left = perk_bliss_scale_and_add(
        u.mantissa, (uint32_t)(factor >> 32),
        perk_bliss_high_product((uint32_t)(u.mantissa >> 32), (uint32_t)factor));
    t = room + 2 * o, halvings = halvings_in(t);
    const uint64_t right = perk_bliss_power(t - halvings * BLISS_K);

    /* `left` is at least 1/4, so the test fails where the count below is not positive. */
    const uint64_t difference = halved(left, u.zeros - halvings + 3) - (right >> 3);
    return ((uint32_t)(difference >> 32) & ~room) >> 31;
}

#endif
