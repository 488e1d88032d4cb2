#include "fips202.h"

#include "sponge_context.h"

static void clear(uint64_t *context) {
    perk_sponge_init((perk_sponge *)context, 0);
    context[COUNT] = 0;
}

static void absorb_shake(perk_sponge *sponge, unsigned rate, const uint8_t *in, size_t size) {
    perk_sponge_init(sponge, rate);
    perk_sponge_absorb(sponge, in, size);
    perk_sponge_shake(sponge);
}

static void finish_sha3(uint8_t *out, size_t size, perk_sponge *sponge) {
    perk_lanes_store(out, perk_sponge_hash(sponge), size / PERK_LANE_BYTES);
}

#define DEFINE_SHAKE(name, rate)                                                                   \
    DEFINE_EXTENDABLE(name, name, rate, perk_sponge_shake)                                         \
    OFFERED void name##_inc_init(name##incctx *state) {                                            \
        clear(state->ctx);                                                                         \
    }                                                                                              \
    OFFERED void name##_absorb(name##ctx *state, const uint8_t *in, size_t size) {                 \
        perk_sponge sponge;                                                                        \
        absorb_shake(&sponge, rate, in, size);                                                     \
        perk_lanes_copy(state->ctx, sponge.lanes, PERK_KECCAK_LANES);                              \
    }                                                                                              \
    OFFERED void name##_squeezeblocks(uint8_t *out, size_t blocks, name##ctx *state) {             \
        squeeze_blocks(state->ctx, rate, out, blocks);                                             \
    }                                                                                              \
    OFFERED void name##_ctx_clone(name##ctx *to, const name##ctx *from) {                          \
        *to = *from;                                                                               \
    }                                                                                              \
    OFFERED void name##_ctx_release(name##ctx *state) {                                            \
        (void)state;                                                                               \
    }                                                                                              \
    OFFERED void name(uint8_t *out, size_t out_size, const uint8_t *in, size_t size) {             \
        perk_sponge sponge;                                                                        \
        absorb_shake(&sponge, rate, in, size);                                                     \
        perk_sponge_squeeze(&sponge, out, out_size);                                               \
    }

#define DEFINE_SHA3(name, rate, digest_bytes)                                                      \
    DEFINE_INCREMENTAL(name, name, rate)                                                           \
    OFFERED void name##_inc_init(name##incctx *state) {                                            \
        clear(state->ctx);                                                                         \
    }                                                                                              \
    OFFERED void name##_inc_finalize(uint8_t *out, name##incctx *state) {                          \
        finish_sha3(out, digest_bytes, as_sponge(state->ctx, rate, state->ctx[COUNT]));            \
    }                                                                                              \
    OFFERED void name(uint8_t *out, const uint8_t *in, size_t size) {                              \
        perk_sponge sponge;                                                                        \
        perk_sponge_init(&sponge, rate);                                                           \
        perk_sponge_absorb(&sponge, in, size);                                                     \
        finish_sha3(out, digest_bytes, &sponge);                                                   \
    }

DEFINE_SHAKE(shake128, SHAKE128_RATE)
DEFINE_SHAKE(shake256, SHAKE256_RATE)
DEFINE_SHA3(sha3_256, SHA3_256_RATE, 32)
DEFINE_SHA3(sha3_384, SHA3_384_RATE, 48)
DEFINE_SHA3(sha3_512, SHA3_512_RATE, 64)
