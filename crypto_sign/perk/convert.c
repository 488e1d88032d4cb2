/* Converting signatures. They pass through the verifier's decoder, so both are equally strict. */
#include "../../common/base/overlap.h"
#include "../../common/base/source.h"
#include "challenge.h"
#include "codec.h"

enum { MAX_DEPTH = 8 };

/* Decodes a whole signature. If `out` is given, writes each permutation there in `to`'s code. */
static int decode_all(const perk_scheme *from, const uint8_t *in, uint32_t in_stream_order,
                      const perk_scheme *to, uint8_t *out) {
    perk_sponge sponge;
    uint8_t hidden[PERK_MAX_TAU], buffer[2 * PERK_MAX_N];
    union {
        perk_lane path[MAX_DEPTH * PERK_MAX_SEED_BYTES / PERK_LANE_BYTES];
        uint8_t p[PERK_MAX_N];
        uint16_t share[PERK_MAX_N];
    } field;
    perk_source source = {perk_memory_reader(in), perk_section_at(from, PERK_OPENINGS),
                          in_stream_order};
    perk_decoder decoder = {.scheme = from, .source = &source, .buffer = buffer};

    perk_lanes_load(field.path, in + 2 * perk_digest_bytes(from), perk_seed_lanes(from));
    perk_second_challenge(&sponge, from, hidden, field.path);
    int result = PERK_OK;
    for (size_t round = 0; result == PERK_OK && round < from->tau; round++) {
        result = perk_read_opening(&decoder, round, buffer, field.path);
        if (result == PERK_OK)
            result = perk_read_permutation(&decoder, round, hidden[round], field.p);
        if (result == PERK_OK && out) perk_write_permutation(to, out, 0, round, field.p);
        if (result == PERK_OK) result = perk_read_share(&decoder, round, field.share);
    }
    return result;
}

static int check_arguments(const perk_scheme *to, const uint8_t *out, size_t out_size,
                           const perk_scheme *from, const uint8_t *in, size_t in_size) {
    if (!to || !from || !out || !in || out_size != perk_signature_bytes(to) || to->n != from->n ||
        to->depth != from->depth || to->fisher_yates != from->fisher_yates)
        return PERK_ERR_ARGUMENT;
    return in_size == perk_signature_bytes(from) ? PERK_OK : PERK_ERR_SIGNATURE;
}

int perk_convert_signature(const perk_scheme *to, uint8_t *out, size_t out_size,
                           const perk_scheme *from, const uint8_t *in, size_t in_size) {
    if (perk_overlap(out, out_size, in, in_size)) return PERK_ERR_ARGUMENT;
    int result = check_arguments(to, out, out_size, from, in, in_size);
    if (result == PERK_OK) result = decode_all(from, in, 0, to, out);
    if (result == PERK_OK)
        memcpy(out, in, perk_section_at(from, PERK_PERMUTATIONS));
    else
        perk_wipe(out, out_size);
    return result;
}

static int reorder(const perk_scheme *scheme, uint8_t *out, size_t out_size, const uint8_t *in,
                   size_t in_size, uint32_t in_stream_order) {
    static const perk_section order[] = {PERK_OPENINGS, PERK_PERMUTATIONS, PERK_SHARES};
    if (perk_overlap(out, out_size, in, in_size)) return PERK_ERR_ARGUMENT;
    int result = check_arguments(scheme, out, out_size, scheme, in, in_size);
    if (result == PERK_OK) result = decode_all(scheme, in, in_stream_order, NULL, NULL);
    if (result != PERK_OK) {
        perk_wipe(out, out_size);
        return result;
    }
    size_t streamed = perk_section_at(scheme, PERK_OPENINGS);
    memcpy(out, in, streamed);
    for (size_t round = 0; round < scheme->tau; round++) {
        for (size_t i = 0; i < PERK_SECTIONS; i++) {
            perk_slice slice = perk_round_slice(scheme, order[i], round);
            if (in_stream_order)
                memcpy(out + slice.at, in + streamed, slice.size);
            else
                memcpy(out + streamed, in + slice.at, slice.size);
            streamed += slice.size;
        }
    }
    return PERK_OK;
}

int perk_to_stream_order(const perk_scheme *scheme, uint8_t *out, size_t out_size,
                         const uint8_t *in, size_t in_size) {
    return reorder(scheme, out, out_size, in, in_size, 0);
}

int perk_from_stream_order(const perk_scheme *scheme, uint8_t *out, size_t out_size,
                           const uint8_t *in, size_t in_size) {
    return reorder(scheme, out, out_size, in, in_size, 1);
}
