#include "sha2_chain.h"

#if PERK_WITH_SLH_DSA

typedef union {
    uint32_t words[PERK_SHA256_BLOCK_BYTES / 4];
    uint8_t bytes[PERK_SHA256_BLOCK_BYTES];
} aligned_block;

static PERK_INLINE uint32_t *seeded(perk_slh_state *s) {
    return ((perk_slh_sha2_state *)(void *)s)->seeded;
}

/* ADRS^c keeps one byte of the layer, eight of the tree and one of the type. */
PERK_NOINLINE void perk_slh_compress_address(uint8_t *out, const uint8_t *address) {
    out[0] = address[PERK_SLH_LAYER + 3];
    PERK_COPY_SMALL(out + 1, address + PERK_SLH_TREE, 8);
    out[9] = address[PERK_SLH_TYPE + 3];
    PERK_COPY_SMALL(out + 10, address + PERK_SLH_KEY_PAIR, 12);
}

void perk_slh_sha2_seed(perk_slh_state *s) {
    aligned_block block = {{0}};
    memcpy(block.bytes, s->key, s->n);
    perk_sha256_compress(seeded(s), perk_sha256_initial, block.bytes);
}

/* Address, node and padding are one block, of which a step changes only the node and one byte. */
static PERK_INLINE void chain(uint8_t *node, size_t n, unsigned steps, const uint32_t state[8],
                              const uint8_t *address) {
    const size_t size = PERK_SHA256_BLOCK_BYTES + PERK_SLH_COMPRESSED_ADDRESS_BYTES + n;
    aligned_block block = {{0}};
    uint8_t *const input = block.bytes + PERK_SLH_COMPRESSED_ADDRESS_BYTES;
    perk_slh_compress_address(block.bytes, address);
    memcpy(input, node, n);
    input[n] = 0x80;
    perk_store32_big(block.bytes + sizeof block - 4, 8 * (uint32_t)size);
    do {
        uint32_t out[8];
        perk_sha256_compress(out, state, block.bytes);
        input[-1]++;
        uint8_t *to = --steps ? input : node;
        const uint32_t *from = out;
        do {
            perk_store32_big(to, from[0]);
            perk_store32_big(to + 4, from[1]);
            to += 8, from += 2;
        } while (from != out + n / 4);
    } while (steps);
}

void perk_slh_chain_portable(uint8_t node[PERK_SLH_MAX_N], size_t n, unsigned steps,
                             const uint32_t state[8], const uint8_t *address) {
    chain(node, n, steps, state, address);
}

void perk_slh_sha2_chain(perk_slh_state *s, unsigned steps) {
#if PERK_SHA256_THUMB2 && !PERK_COMPACT
    perk_slh_chain_thumb2(s->node, s->n, steps, seeded(s), s->address, perk_sha256_k);
#else
    chain(s->node, s->n, steps, seeded(s), s->address);
#endif
}

#endif
