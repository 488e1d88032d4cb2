/* Blocks and padding. The two hashes share this text but no code, so each links alone. */
#include "sha2.h"

/* Either hash, as the inlined functions below see it. */
typedef struct {
    uint64_t *size;
    uint32_t *state;
    uint8_t *block;
} view;

/* Two arguments. The block's size travels apart, as -Og does not see a constant in a struct. */
#define VIEW(hash) (view){&(hash)->size, (hash)->state, (hash)->block}, sizeof(hash)->block

static PERK_INLINE void compress(view hash, size_t block_bytes, const uint8_t *block) {
    if (block_bytes == PERK_SHA256_BLOCK_BYTES)
        perk_sha256_compress(hash.state, hash.state, block);
    else
        perk_sha512_compress(hash.state, block);
}

static PERK_INLINE void absorb(view hash, size_t block_bytes, const uint8_t *bytes, size_t size) {
    size_t at = (size_t)*hash.size % block_bytes;
    *hash.size += size;
    while (size) {
        const size_t taken = perk_min(size, block_bytes - at);
        if (PERK_FAST_PATHS && taken == block_bytes && (uintptr_t)bytes % 4 == 0) {
            compress(hash, block_bytes, bytes);
        } else {
            memcpy(hash.block + at, bytes, taken);
            if (at + taken == block_bytes) compress(hash, block_bytes, hash.block);
        }
        at = 0;
        bytes += taken;
        size -= taken;
    }
}

/* Section 5.1: a one, zeros, and the size in bits, which takes the last eighth of a block. */
static PERK_INLINE void finish(view hash, size_t block_bytes, uint8_t *digest, size_t size) {
    size_t at = (size_t)*hash.size % block_bytes;
    hash.block[at++] = 0x80;
    memset(hash.block + at, 0, block_bytes - at);
    if (at > block_bytes - block_bytes / 8) {
        compress(hash, block_bytes, hash.block);
        memset(hash.block, 0, block_bytes);
    }
    perk_store32_big(hash.block + block_bytes - 8, (uint32_t)(*hash.size >> 29));
    perk_store32_big(hash.block + block_bytes - 4, (uint32_t)*hash.size << 3);
    compress(hash, block_bytes, hash.block);
    for (size_t i = 0; i < size / 4; i++) perk_store32_big(digest + 4 * i, hash.state[i]);
}

void perk_sha256_init(perk_sha256 *hash) {
    hash->size = 0;
    memcpy(hash->state, perk_sha256_initial, sizeof hash->state);
}

void perk_sha256_absorb(perk_sha256 *hash, const uint8_t *bytes, size_t size) {
    absorb(VIEW(hash), bytes, size);
}

void perk_sha256_finish(perk_sha256 *hash, uint8_t *digest, size_t size) {
    finish(VIEW(hash), digest, size);
}

void perk_sha512_init(perk_sha512 *hash) {
    hash->size = 0;
    memcpy(hash->state, perk_sha512_initial, sizeof hash->state);
}

void perk_sha512_absorb(perk_sha512 *hash, const uint8_t *bytes, size_t size) {
    absorb(VIEW(hash), bytes, size);
}

void perk_sha512_finish(perk_sha512 *hash, uint8_t *digest, size_t size) {
    finish(VIEW(hash), digest, size);
}
