#include "encoding.h"

#if PERK_WITH_ML_DSA

/* Four fields of an even width fill whole bytes. */
enum { RUN = 4 };

/* A fast build has a copy of this function for each width, in which every shift is a constant. */
#if PERK_FAST_PATHS
#define FOR_EACH_WIDTH PERK_INLINE
#else
#define FOR_EACH_WIDTH
#endif

/* Works from the end, so that no coefficient lands on a field that is still to be read. Each is
 * `from` less its field. Returns whether all are at most `limit` in size. */
static FOR_EACH_WIDTH int unpack(perk_ml_dsa_poly poly, unsigned bits, int32_t from,
                                 uint32_t limit) {
    enum { TURN = PERK_FAST_PATHS ? RUN : ML_DSA_N };
    const uint8_t *bytes = (const uint8_t *)poly + ML_DSA_PACKED_BYTES(bits);
    int32_t *out = poly + ML_DSA_N;
    do {
        bytes -= TURN * bits / 8;
        PERK_UNROLL(4) for (unsigned i = TURN; i--;) {
            const uint32_t field = perk_load32(bytes + i * bits / 8) >> i * bits % 8;
            *--out = from - (int32_t)(field & ((1u << bits) - 1));
            if (PERK_RARELY((uint32_t)*out + limit > 2 * limit)) return 0;
        }
    } while (TURN != ML_DSA_N && out != poly);
    return 1;
}

void perk_ml_dsa_unpack_minus_t1(perk_ml_dsa_poly poly) {
    unpack(poly, ML_DSA_T1_BITS, 0, 1u << ML_DSA_T1_BITS);
}

int perk_ml_dsa_unpack_z(perk_ml_dsa_poly poly, const perk_ml_dsa_set *set) {
    const int32_t gamma1 = 1 << (set->z_bits - 1);
    const uint32_t limit = (uint32_t)gamma1 - set->beta - 1;
    if (!PERK_FAST_PATHS) return unpack(poly, set->z_bits, gamma1, limit);
    return set->z_bits == 18 ? unpack(poly, 18, gamma1, limit) : unpack(poly, 20, gamma1, limit);
}

int perk_ml_dsa_z_is_short(const perk_ml_dsa_poly poly, const perk_ml_dsa_set *set) {
    const uint32_t limit = (1u << (set->z_bits - 1)) - set->beta - 1;
    for (const int32_t *at = poly; at != poly + ML_DSA_N; at++)
        if ((uint32_t)*at + limit > 2 * limit) return 0;
    return 1;
}

int perk_ml_dsa_hints_are_valid(const uint8_t *hints, const perk_ml_dsa_set *set) {
    size_t at = 0;
    for (size_t row = 0; row < set->k; row++) {
        const size_t end = hints[set->omega + row];
        if (end < at || end > set->omega) return 0;
        for (int last = -1; at < end; last = hints[at++])
            if (hints[at] <= last) return 0;
    }
    for (; at < set->omega; at++)
        if (hints[at]) return 0;
    return 1;
}

static PERK_INLINE uint32_t fraction_of(int32_t x) {
    return (uint32_t)x * ML_DSA_FRACTION_WHOLE +
           (uint32_t)perk_ml_dsa_high_product(x, ML_DSA_FRACTION_PART) - 1;
}

/* With m for w1's range, the high bits of w are m w / q, rounded, modulo m, and a hint gives the
 * next nearest whole number instead. No w / q is within 5.8 units of where the rounding turns,
 * which is more than all errors here. A w with no low bits lies just under a whole number, so goes
 * down. */
void perk_ml_dsa_encode_w1(perk_ml_dsa_poly poly, const uint8_t *indices, size_t count,
                           const perk_ml_dsa_set *set) {
    const uint32_t m = set->w1_range, bits = set->w1_bits;
    const uint32_t half = set->w1_half_step;
    uint32_t *const fractions = (uint32_t *)poly, *at = fractions;
    PERK_TIMES(ML_DSA_N, (*at = fraction_of((int32_t)*at) + half, at++));

    while (count--) {
        at = &fractions[*indices++];
        const uint32_t was_rounded_down = *at * m >> 31;
        *at += was_rounded_down ? 2 * half : 0 - 2 * half;
    }

    uint8_t *out = (uint8_t *)poly;
    for (at = fractions; at != fractions + ML_DSA_N; at += RUN, out += RUN * bits / 8) {
        uint32_t run = 0;
        PERK_UNROLL(4)
        for (unsigned i = RUN; i--;) run = run << bits | (uint32_t)((uint64_t)at[i] * m >> 32);
        perk_store32(out, run);
    }
}

#endif
