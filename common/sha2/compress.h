/* The compression functions of SHA-256 and SHA-512. A block must be aligned to 4 bytes.
 * SHA-512's state is kept as 32-bit words, each high half before its low half. */
#ifndef PERK_SHA2_COMPRESS_H
#define PERK_SHA2_COMPRESS_H

#include "../base/cpu.h"
#include "big_endian.h"
#include "sha2_options.h"

extern const uint32_t perk_sha256_initial[8], perk_sha256_k[64], perk_sha512_initial[16];
extern const uint64_t perk_sha512_k[80];

void perk_sha256_thumb2(uint32_t out[8], const uint32_t state[8], const uint8_t block[64],
                        const uint32_t k[64]);
void perk_sha256_x86(uint32_t out[8], const uint32_t state[8], const uint8_t block[64]);
void perk_sha256_portable(uint32_t out[8], const uint32_t state[8], const uint8_t block[64]);
void perk_sha256_external(uint32_t state[8], const uint8_t block[64]);

void perk_sha512_thumb2(uint32_t state[16], const uint8_t block[128], const uint64_t k[80]);
void perk_sha512_portable(uint32_t state[16], const uint8_t block[128]);

/* A profiler may define this, to put its own code around each compression. */
#ifndef PERK_AROUND_SHA2
#define PERK_AROUND_SHA2(call) (call)
#endif

/* The new state goes to `out`, which may be `state` itself. */
static PERK_INLINE void perk_sha256_compress(uint32_t out[8], const uint32_t state[8],
                                             const uint8_t block[64]) {
#if PERK_EXTERNAL_SHA256
    if (out != state) memcpy(out, state, 8 * sizeof *state);
    PERK_AROUND_SHA2(perk_sha256_external(out, block));
#elif PERK_SHA256_THUMB2
    PERK_AROUND_SHA2(perk_sha256_thumb2(out, state, block, perk_sha256_k));
#else
    PERK_AROUND_SHA2(PERK_PICK(SHA, perk_sha256_x86, perk_sha256_portable)(out, state, block));
#endif
}

static PERK_INLINE void perk_sha512_compress(uint32_t state[16], const uint8_t block[128]) {
#if PERK_THUMB2
    PERK_AROUND_SHA2(perk_sha512_thumb2(state, block, perk_sha512_k));
#else
    PERK_AROUND_SHA2(perk_sha512_portable(state, block));
#endif
}

#endif
