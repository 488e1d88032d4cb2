/* SHA-3 and SHAKE under pqm4's names. The contexts have pqm4's layout, as some folders bring their
 * own copy of this header, and others reach into a context. */
#ifndef FIPS202_H
#define FIPS202_H

#include <stddef.h>
#include <stdint.h>

#define SHAKE128_RATE 168
#define SHAKE256_RATE 136
#define SHA3_256_RATE 136
#define SHA3_384_RATE 104
#define SHA3_512_RATE 72

/* The state of keccakf1600.h, then the bytes absorbed into this block, or left to squeeze. */
#define FIPS202_DECLARE_INCREMENTAL(name)                                                          \
    typedef struct {                                                                               \
        uint64_t ctx[26];                                                                          \
    } name##incctx;                                                                                \
    void name##_inc_init(name##incctx *state);                                                     \
    void name##_inc_absorb(name##incctx *state, const uint8_t *in, size_t size);                   \
    void name##_inc_ctx_clone(name##incctx *to, const name##incctx *from);                         \
    void name##_inc_ctx_release(name##incctx *state)

/* The "simple" cSHAKE has no name, and the two bytes of `custom`, low one first. */
#define FIPS202_DECLARE_SHAKE(name)                                                                \
    FIPS202_DECLARE_INCREMENTAL(name);                                                             \
    typedef struct {                                                                               \
        uint64_t ctx[25];                                                                          \
    } name##ctx;                                                                                   \
    void name##_inc_finalize(name##incctx *state);                                                 \
    void name##_inc_squeeze(uint8_t *out, size_t size, name##incctx *state);                       \
    void name##_absorb(name##ctx *state, const uint8_t *in, size_t size);                          \
    void name##_squeezeblocks(uint8_t *out, size_t blocks, name##ctx *state);                      \
    void name##_ctx_clone(name##ctx *to, const name##ctx *from);                                   \
    void name##_ctx_release(name##ctx *state);                                                     \
    void name(uint8_t *out, size_t out_size, const uint8_t *in, size_t size);                      \
    void c##name##_simple_absorb(name##ctx *state, uint16_t custom, const uint8_t *in,             \
                                 size_t size);                                                     \
    void c##name##_simple_squeezeblocks(uint8_t *out, size_t blocks, name##ctx *state);            \
    void c##name##_simple(uint8_t *out, size_t out_size, uint16_t custom, const uint8_t *in,       \
                          size_t size)

#define FIPS202_DECLARE_SHA3(name)                                                                 \
    FIPS202_DECLARE_INCREMENTAL(name);                                                             \
    void name##_inc_finalize(uint8_t *out, name##incctx *state);                                   \
    void name(uint8_t *out, const uint8_t *in, size_t size)

FIPS202_DECLARE_SHAKE(shake128);
FIPS202_DECLARE_SHAKE(shake256);
FIPS202_DECLARE_SHA3(sha3_256);
FIPS202_DECLARE_SHA3(sha3_384);
FIPS202_DECLARE_SHA3(sha3_512);

#endif
