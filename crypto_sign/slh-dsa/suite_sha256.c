/* The SHA2 sets with n = 16, which need only SHA-256. */
#include "sha2_chain.h"

#if PERK_WITH_SLH_DSA

#define SUITE perk_slh_sha256
#define SHA(name) perk_sha256_##name
#define SHA_BYTES PERK_SHA256_BYTES
typedef perk_sha256 sha;

static PERK_INLINE perk_slh_sha256_state *own(perk_slh_state *s) {
    return (void *)s;
}

static PERK_INLINE sha *hash_of(perk_slh_state *s, perk_slh_hash which) {
    return &own(s)->hashes[which];
}

static PERK_INLINE const uint32_t *seeded(perk_slh_state *s) {
    return own(s)->f.seeded;
}

static PERK_INLINE void seed(perk_slh_state *s) {
    perk_slh_sha2_seed(s);
}

#include "sha2_suite.h"

#endif
