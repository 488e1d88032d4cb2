/* The workspace of each hash suite. */
#ifndef PERK_SLH_SUITES_H
#define PERK_SLH_SUITES_H

#include "../../common/keccak/sponge.h"
#include "../../common/sha2/sha2.h"
#include "slh_dsa.h"

/* The SHA2 sets fill PK.seed with zeros to a whole block, so that it is compressed only once. F is
 * SHA-256 in all of them, and this is the state that it starts from. */
typedef struct {
    perk_slh_state common;
    uint32_t seeded[8];
} perk_slh_sha2_state;

typedef struct {
    perk_slh_sha2_state f;
    perk_sha256 hashes[2];
} perk_slh_sha256_state;

typedef struct {
    perk_slh_sha2_state f;
    uint32_t seeded[16];
    perk_sha512 hashes[2];
} perk_slh_sha512_state;

typedef struct {
    perk_slh_state common;
    perk_lane prefix[(PERK_SLH_MAX_N + PERK_SLH_ADDRESS_BYTES) / PERK_LANE_BYTES];
    perk_sponge hashes[2];
} perk_slh_shake_state;

#endif
