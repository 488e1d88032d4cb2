#include "sha2.h"

#include "crypto_hashblocks_sha512.h"
#include "offered.h"
#include "sha2/sha2.h"

/* FIPS 180-4, sections 5.3.2 and 5.3.4. */
static const uint32_t sha224_initial[8] = {0xC1059ED8, 0x367CD507, 0x3070DD17, 0xF70E5939,
                                           0xFFC00B31, 0x68581511, 0x64F98FA7, 0xBEFA4FA4};
static const uint32_t sha384_initial[16] = {
    0xCBBB9D5D, 0xC1059ED8, 0x629A292A, 0x367CD507, 0x9159015A, 0x3070DD17, 0x152FECD8, 0xF70E5939,
    0x67332667, 0xFFC00B31, 0x8EB44A87, 0x68581511, 0xDB0C2E0D, 0x64F98FA7, 0x47B5481D, 0xBEFA4FA4};

#define START(hash, initial) ((hash).size = 0, memcpy((hash).state, initial, sizeof(hash).state))

/* Between whole blocks, the library's hash needs only its size and state. They come first in it,
 * and just fill a context. */
#define DEFINE_SHA2(name, base, initial, digest_bytes)                                             \
    _Static_assert(offsetof(base, block) == sizeof(name##ctx), "a context is size and state");     \
    OFFERED void name##_inc_init(name##ctx *state) {                                               \
        base hash;                                                                                 \
        START(hash, initial);                                                                      \
        memcpy(state, &hash, sizeof *state);                                                       \
    }                                                                                              \
    OFFERED void name##_inc_blocks(name##ctx *state, const uint8_t *in, size_t blocks) {           \
        base hash;                                                                                 \
        memcpy(&hash, state, sizeof *state);                                                       \
        base##_absorb(&hash, in, blocks * sizeof hash.block);                                      \
        memcpy(state, &hash, sizeof *state);                                                       \
    }                                                                                              \
    OFFERED void name##_inc_finalize(uint8_t *out, name##ctx *state, const uint8_t *in,            \
                                     size_t size) {                                                \
        base hash;                                                                                 \
        memcpy(&hash, state, sizeof *state);                                                       \
        base##_absorb(&hash, in, size);                                                            \
        base##_finish(&hash, out, digest_bytes);                                                   \
    }                                                                                              \
    OFFERED void name##_inc_ctx_clone(name##ctx *to, const name##ctx *from) {                      \
        *to = *from;                                                                               \
    }                                                                                              \
    OFFERED void name##_inc_ctx_release(name##ctx *state) {                                        \
        (void)state;                                                                               \
    }                                                                                              \
    OFFERED void name(uint8_t *out, const uint8_t *in, size_t size) {                              \
        base hash;                                                                                 \
        START(hash, initial);                                                                      \
        base##_absorb(&hash, in, size);                                                            \
        base##_finish(&hash, out, digest_bytes);                                                   \
    }

DEFINE_SHA2(sha224, perk_sha256, sha224_initial, 28)
DEFINE_SHA2(sha256, perk_sha256, perk_sha256_initial, 32)
DEFINE_SHA2(sha384, perk_sha512, sha384_initial, 48)
DEFINE_SHA2(sha512, perk_sha512, perk_sha512_initial, 64)

OFFERED int crypto_hashblocks_sha512(unsigned char *state, const unsigned char *in,
                                     unsigned long long size) {
    const size_t left = (size_t)size % PERK_SHA512_BLOCK_BYTES;
    perk_sha512 hash;
    hash.size = 0;
    for (size_t i = 0; i < 16; i++) hash.state[i] = perk_load32_big(state + 4 * i);
    perk_sha512_absorb(&hash, in, (size_t)size - left);
    for (size_t i = 0; i < 16; i++) perk_store32_big(state + 4 * i, hash.state[i]);
    return (int)left;
}
