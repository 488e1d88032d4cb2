#include "../../common/base/compiler.h"
#include "../../common/base/source.h"
#include "codec.h"
#include "packing.h"

int perk_read_lanes(perk_source *source, size_t offset, perk_lane *lanes, size_t count) {
    uint8_t bytes[2 * PERK_MAX_SEED_BYTES];
    int result = perk_source_fetch(source, offset, bytes, count * PERK_LANE_BYTES);
    if (result == PERK_OK) perk_lanes_load(lanes, bytes, count);
    return result;
}

int perk_read_opening(perk_decoder *decoder, size_t round, uint8_t *commitment, perk_lane *path) {
    const perk_scheme *scheme = decoder->scheme;
    const size_t lanes = perk_seed_lanes(scheme);
    size_t at = perk_round_slice(scheme, PERK_OPENINGS, round).at;
    int result = perk_source_fetch(decoder->source, at, commitment, perk_digest_bytes(scheme));
    for (size_t level = 0; result == PERK_OK && level < scheme->depth; level++) {
        result = perk_read_lanes(decoder->source, at + (2 + level) * scheme->seed_bytes,
                                 path + level * lanes, lanes);
    }
    return result;
}

/* Puts a round's new bytes in the buffer, behind the byte that ended the round before.
 * Returns the bit at which the round starts there, or an error. */
static int fetch_bits(perk_decoder *decoder, perk_section section, size_t round) {
    const perk_scheme *scheme = decoder->scheme;
    const perk_slice slice = perk_round_slice(scheme, section, round);
    uint8_t *buffer = decoder->buffer;
    int result = perk_source_fetch(decoder->source, slice.at, buffer + 1, slice.size);
    if (result != PERK_OK) return result;
    buffer[0] = decoder->last_byte[section];
    decoder->last_byte[section] = buffer[slice.size];

    unsigned left_over = perk_bits_padding(perk_section_bits(scheme, section, round + 1));
    if (round + 1 == scheme->tau && buffer[slice.size] >> (8 - left_over))
        return PERK_ERR_SIGNATURE;
    return 8 - (int)perk_bits_padding(perk_section_bits(scheme, section, round));
}

/* These three return 0 for a permutation. */
static int decode_pairs(perk_decoder *decoder, size_t round, size_t at, uint8_t *p) {
    const perk_scheme *scheme = decoder->scheme;
    for (size_t j = 0, entry = round * scheme->n; j < scheme->n; j++, entry++) {
        if (entry % 2 == 0) {
            uint32_t value = perk_bits_get(decoder->buffer, at, scheme->code_bits);
            if (perk_pair_split(decoder->last_pair, value, scheme->radix, scheme->n)) return -1;
            at += scheme->code_bits;
        }
        p[j] = decoder->last_pair[entry % 2];
    }
    return perk_is_permutation(p, scheme->n) ? 0 : -1;
}

static int decode_rank(const perk_decoder *decoder, size_t at, uint8_t *p) {
    const perk_scheme *scheme = decoder->scheme;
    return perk_unrank_optimal(p, scheme->n, decoder->buffer + at / 8, scheme->code_bits / 8u);
}

static int decode_groups(const perk_decoder *decoder, size_t at, uint8_t *p) {
    const perk_grouping *grouping = decoder->scheme->grouping;
    uint32_t values[PERK_GROUPING_MAX_GROUPS];
    for (size_t g = 0; g < grouping->groups; at += grouping->bits[g++])
        values[g] = perk_bits_get(decoder->buffer, at, grouping->bits[g]);
    return perk_unrank_groups(p, values, grouping);
}

/* Not inlined: its array would then lie on the stack all the while that Keccak runs. */
PERK_NOINLINE int perk_read_permutation(perk_decoder *decoder, size_t round, unsigned hidden,
                                        uint8_t *p) {
    const perk_scheme *scheme = decoder->scheme;
    int at = fetch_bits(decoder, PERK_PERMUTATIONS, round), malformed;
    if (at < 0) return at;
    if (perk_codec_of(scheme) == PERK_PAIRS)
        malformed = decode_pairs(decoder, round, (size_t)at, p);
    else if (perk_codec_of(scheme) == PERK_RANK)
        malformed = decode_rank(decoder, (size_t)at, p);
    else
        malformed = decode_groups(decoder, (size_t)at, p);
    /* Nothing hashes the permutation where party 0 is hidden, so only one value may stand there. */
    for (size_t j = 0; hidden == 0 && !malformed && j < scheme->n; j++) malformed = p[j] != j;
    return malformed ? PERK_ERR_SIGNATURE : PERK_OK;
}

int perk_read_share(perk_decoder *decoder, size_t round, uint16_t *share) {
    const size_t n = decoder->scheme->n;
    int at = fetch_bits(decoder, PERK_SHARES, round);
    if (at < 0) return at;
    perk_vector_unpack(share, decoder->buffer, (size_t)at, n);
    for (size_t j = 0; j < n; j++)
        if (share[j] >= PERK_Q) return PERK_ERR_SIGNATURE;
    return PERK_OK;
}
