/* The SHA2 sets with n = 24 or 32, where all but F is SHA-512. */
#include "sha2_chain.h"

#if PERK_WITH_SLH_DSA

#define SUITE perk_slh_sha512
#define SHA(name) perk_sha512_##name
#define SHA_BYTES PERK_SHA512_BYTES
typedef perk_sha512 sha;

static PERK_INLINE perk_slh_sha512_state *own(perk_slh_state *s) {
    return (void *)s;
}

static PERK_INLINE sha *hash_of(perk_slh_state *s, perk_slh_hash which) {
    return &own(s)->hashes[which];
}

static PERK_INLINE const uint32_t *seeded(perk_slh_state *s) {
    return own(s)->seeded;
}

static PERK_INLINE void seed(perk_slh_state *s) {
    uint8_t *block = hash_of(s, PERK_SLH_SHORT)->block;
    memset(block, 0, PERK_SHA512_BLOCK_BYTES);
    memcpy(block, s->key, s->n);
    memcpy(own(s)->seeded, perk_sha512_initial, sizeof perk_sha512_initial);
    perk_sha512_compress(own(s)->seeded, block);
    perk_slh_sha2_seed(s);
}

#include "sha2_suite.h"

#endif
