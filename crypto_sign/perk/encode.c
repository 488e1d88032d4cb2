#include "codec.h"
#include "packing.h"

/* The bit of `out` at which a section's first `rounds` rounds end. */
static size_t bit_after(const perk_scheme *scheme, size_t from, perk_section section,
                        size_t rounds) {
    return 8 * perk_section_at(scheme, section) + perk_section_bits(scheme, section, rounds) -
           8 * from;
}

static void pad_after_last(const perk_scheme *scheme, uint8_t *out, size_t from,
                           perk_section section, size_t round) {
    const size_t end = bit_after(scheme, from, section, round + 1);
    if (round + 1 == scheme->tau) perk_bits_put(out, end, perk_bits_padding(end), 0);
}

void perk_write_share(const perk_scheme *scheme, uint8_t *out, size_t from, size_t round,
                      const uint16_t *share) {
    perk_vector_pack(out, bit_after(scheme, from, PERK_SHARES, round), share, scheme->n);
    pad_after_last(scheme, out, from, PERK_SHARES, round);
}

/* Pairs run across rounds, so a pair's first entry waits in its field for the second. */
static void write_pairs(const perk_scheme *scheme, uint8_t *out, size_t at, size_t round,
                        const uint8_t *p) {
    const unsigned width = scheme->code_bits;
    const uint8_t *end = p + scheme->n;
    if (round * scheme->n % 2) {
        const uint8_t pair[2] = {(uint8_t)perk_bits_get(out, at - width, width), *p++};
        perk_bits_put(out, at - width, width, perk_pair_join(pair, scheme->radix));
    }
    for (; end - p >= 2; p += 2, at += width)
        perk_bits_put(out, at, width, perk_pair_join(p, scheme->radix));
    if (p < end) perk_bits_put(out, at, width, *p);
}

static void write_groups(const perk_grouping *grouping, uint8_t *out, size_t at, const uint8_t *p) {
    uint32_t values[PERK_GROUPING_MAX_GROUPS];
    perk_rank_groups(values, p, grouping);
    for (size_t g = 0; g < grouping->groups; at += grouping->bits[g++])
        perk_bits_put(out, at, grouping->bits[g], values[g]);
}

/* Not inlined: its array would then lie on the stack all the while that Keccak runs. */
PERK_NOINLINE void perk_write_permutation(const perk_scheme *scheme, uint8_t *out, size_t from,
                                          size_t round, const uint8_t *p) {
    const size_t at = bit_after(scheme, from, PERK_PERMUTATIONS, round);
    if (perk_codec_of(scheme) == PERK_PAIRS)
        write_pairs(scheme, out, at, round, p);
    else if (perk_codec_of(scheme) == PERK_RANK)
        perk_rank_optimal(out + at / 8, scheme->code_bits / 8u, p, scheme->n);
    else
        write_groups(scheme->grouping, out, at, p);
    pad_after_last(scheme, out, from, PERK_PERMUTATIONS, round);
}
