/* Keccak-f[1600] for any core: the twin of the kernels. */
#include "keccak.h"

#if !PERK_EXTERNAL_KECCAK

typedef perk_lane word;
#define ROTATE perk_lane_rotate
#define ROUND_TRAITS
#include "keccak_rounds.h"

void perk_keccak_portable(perk_lane lanes[PERK_KECCAK_LANES]) {
    keccak_rounds(lanes);
}

#endif
