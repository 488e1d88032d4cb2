/* The permutation Keccak-f[1600] of FIPS 202. */
#ifndef PERK_KECCAK_H
#define PERK_KECCAK_H

#include "../base/cpu.h"
#include "lane.h"

#define PERK_KECCAK_LANES 25u
#define PERK_KECCAK_ROUNDS 24u

extern const perk_lane perk_keccak_iota[PERK_KECCAK_ROUNDS];

/* Only the first `wanted` lanes of the result need be right, which shortens the last round. */
void perk_keccak_thumb2(perk_lane lanes[PERK_KECCAK_LANES], unsigned wanted,
                        const perk_lane iota[PERK_KECCAK_ROUNDS]);
void perk_keccak_aarch64(perk_lane lanes[PERK_KECCAK_LANES]);
void perk_keccak_bmi(perk_lane lanes[PERK_KECCAK_LANES]);
void perk_keccak_portable(perk_lane lanes[PERK_KECCAK_LANES]);
void perk_keccak_external(uint64_t lanes[PERK_KECCAK_LANES]);

/* Four states at once. With AVX2, one state may stand in several places. */
void perk_keccak4_avx2(perk_lane *const states[4]);
void perk_keccak4_neon(perk_lane *const states[4]);

/* A profiler may define this, to put its own code around each permutation. */
#ifndef PERK_AROUND_KECCAK
#define PERK_AROUND_KECCAK(call) (call)
#endif

static inline void perk_keccak(perk_lane lanes[PERK_KECCAK_LANES], unsigned wanted) {
    (void)wanted;
#if PERK_EXTERNAL_KECCAK
    perk_keccak_external(lanes);
#elif PERK_KECCAK_THUMB2
    perk_keccak_thumb2(lanes, wanted, perk_keccak_iota);
#elif PERK_KECCAK_AARCH64
    perk_keccak_aarch64(lanes);
#elif PERK_KECCAK_X86_64
    PERK_PICK(AVX2, perk_keccak_bmi, perk_keccak_portable)(lanes);
#else
    perk_keccak_portable(lanes);
#endif
}

#endif
