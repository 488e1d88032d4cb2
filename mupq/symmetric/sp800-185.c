#include "sp800-185.h"

#include "sponge_context.h"

enum { SHAKE_SUFFIX = 0x1F, CSHAKE_SUFFIX = 0x04 };

static void left_encode(perk_sponge *sponge, uint64_t value) {
    unsigned bytes = 1;
    while (bytes < 8 && value >> 8 * bytes) bytes++;
    perk_sponge_absorb_byte(sponge, bytes);
    while (bytes--) perk_sponge_absorb_byte(sponge, (uint8_t)(value >> 8 * bytes));
}

static void encode_string(perk_sponge *sponge, const uint8_t *string, size_t size) {
    left_encode(sponge, 8 * (uint64_t)size);
    perk_sponge_absorb(sponge, string, size);
}

/* Section 3.3: bytepad(encode_string(N) || encode_string(S), rate). */
static void start(perk_sponge *sponge, unsigned rate, const uint8_t *name, size_t name_size,
                  const uint8_t *custom, size_t custom_size) {
    perk_sponge_init(sponge, rate);
    left_encode(sponge, rate);
    encode_string(sponge, name, name_size);
    encode_string(sponge, custom, custom_size);
    if (sponge->position) perk_sponge_next_block(sponge);
}

/* The sponge knows only SHAKE's suffix, so the difference goes in first. */
static void end(perk_sponge *sponge) {
    const perk_lane difference = perk_lane_from_byte(SHAKE_SUFFIX ^ CSHAKE_SUFFIX);
    sponge->lanes[sponge->position / PERK_LANE_BYTES] ^=
        perk_lane_up(difference, sponge->position % PERK_LANE_BYTES);
    perk_sponge_shake(sponge);
}

static void absorb_simple(perk_sponge *sponge, unsigned rate, uint16_t custom, const uint8_t *in,
                          size_t size) {
    const uint8_t string[] = {(uint8_t)custom, (uint8_t)(custom >> 8)};
    start(sponge, rate, NULL, 0, string, sizeof string);
    perk_sponge_absorb(sponge, in, size);
    end(sponge);
}

#define DEFINE_CSHAKE(hash, shake, rate)                                                           \
    DEFINE_EXTENDABLE(hash, shake, rate, end)                                                      \
    OFFERED void hash##_inc_init(shake##incctx *state, const uint8_t *name, size_t name_size,      \
                                 const uint8_t *custom, size_t custom_size) {                      \
        start((perk_sponge *)state->ctx, rate, name, name_size, custom, custom_size);              \
        state->ctx[COUNT] = 0;                                                                     \
    }                                                                                              \
    OFFERED void hash(uint8_t *out, size_t out_size, const uint8_t *name, size_t name_size,        \
                      const uint8_t *custom, size_t custom_size, const uint8_t *in, size_t size) { \
        perk_sponge sponge;                                                                        \
        start(&sponge, rate, name, name_size, custom, custom_size);                                \
        perk_sponge_absorb(&sponge, in, size);                                                     \
        end(&sponge);                                                                              \
        perk_sponge_squeeze(&sponge, out, out_size);                                               \
    }                                                                                              \
    OFFERED void hash##_simple_absorb(shake##ctx *state, uint16_t custom, const uint8_t *in,       \
                                      size_t size) {                                               \
        perk_sponge sponge;                                                                        \
        absorb_simple(&sponge, rate, custom, in, size);                                            \
        perk_lanes_copy(state->ctx, sponge.lanes, PERK_KECCAK_LANES);                              \
    }                                                                                              \
    OFFERED void hash##_simple_squeezeblocks(uint8_t *out, size_t blocks, shake##ctx *state) {     \
        squeeze_blocks(state->ctx, rate, out, blocks);                                             \
    }                                                                                              \
    OFFERED void hash##_simple(uint8_t *out, size_t out_size, uint16_t custom, const uint8_t *in,  \
                               size_t size) {                                                      \
        perk_sponge sponge;                                                                        \
        absorb_simple(&sponge, rate, custom, in, size);                                            \
        perk_sponge_squeeze(&sponge, out, out_size);                                               \
    }

DEFINE_CSHAKE(cshake128, shake128, SHAKE128_RATE)
DEFINE_CSHAKE(cshake256, shake256, SHAKE256_RATE)
