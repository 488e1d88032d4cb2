/* Runs the library's sponge within a context of fips202.h. The two agree but for the last word,
 * which holds the sponge's rate and position for the length of a call. */
#ifndef SPONGE_CONTEXT_H
#define SPONGE_CONTEXT_H

#include "keccak/keccak.h"
#include "keccak/sponge.h"
#include "offered.h"

enum { COUNT = PERK_KECCAK_LANES };

static inline perk_sponge *as_sponge(uint64_t *context, unsigned rate, uint64_t position) {
    perk_sponge *sponge = (perk_sponge *)context;
    sponge->rate = rate;
    sponge->position = (uint32_t)position;
    return sponge;
}

static inline void context_absorb(uint64_t *context, unsigned rate, const uint8_t *in,
                                  size_t size) {
    perk_sponge *sponge = as_sponge(context, rate, context[COUNT]);
    perk_sponge_absorb(sponge, in, size);
    context[COUNT] = sponge->position;
}

static inline void context_squeeze(uint64_t *context, unsigned rate, uint8_t *out, size_t size) {
    perk_sponge *sponge = as_sponge(context, rate, rate - context[COUNT]);
    perk_sponge_squeeze(sponge, out, size);
    context[COUNT] = rate - sponge->position;
}

static inline void squeeze_blocks(uint64_t *lanes, unsigned rate, uint8_t *out, size_t blocks) {
    for (size_t i = 0; i < blocks; i++) {
        PERK_AROUND_KECCAK(perk_keccak(lanes, PERK_KECCAK_LANES));
        perk_lanes_store(out + i * rate, lanes, rate / PERK_LANE_BYTES);
    }
}

/* What SHA-3, SHAKE and cSHAKE have in common. The context is that of `kind`. */
#define DEFINE_INCREMENTAL(name, kind, rate)                                                       \
    OFFERED void name##_inc_absorb(kind##incctx *state, const uint8_t *in, size_t size) {          \
        context_absorb(state->ctx, rate, in, size);                                                \
    }                                                                                              \
    OFFERED void name##_inc_ctx_clone(kind##incctx *to, const kind##incctx *from) {                \
        *to = *from;                                                                               \
    }                                                                                              \
    OFFERED void name##_inc_ctx_release(kind##incctx *state) {                                     \
        (void)state;                                                                               \
    }

/* `end` pads the sponge. */
#define DEFINE_EXTENDABLE(name, kind, rate, end)                                                   \
    DEFINE_INCREMENTAL(name, kind, rate)                                                           \
    OFFERED void name##_inc_finalize(kind##incctx *state) {                                        \
        end(as_sponge(state->ctx, rate, state->ctx[COUNT]));                                       \
        state->ctx[COUNT] = 0;                                                                     \
    }                                                                                              \
    OFFERED void name##_inc_squeeze(uint8_t *out, size_t size, kind##incctx *state) {              \
        context_squeeze(state->ctx, rate, out, size);                                              \
    }

#endif
