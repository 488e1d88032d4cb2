/* keccak_portable.c again, for an x86-64 whose rotations and and-not keep their operands. */
#include "keccak.h"

#if PERK_KECCAK_X86_64

typedef perk_lane word;
#define ROTATE perk_lane_rotate
#define ROUND_TRAITS PERK_AVX2
#include "keccak_rounds.h"

PERK_AVX2 void perk_keccak_bmi(perk_lane lanes[PERK_KECCAK_LANES]) {
    keccak_rounds(lanes);
}

#endif
