/* Keccak's round constants (FIPS 202, algorithm 6), as lanes in the form of lane.h. */
#include "keccak.h"

#if !PERK_EXTERNAL_KECCAK

/* A round constant has bits only at places 0, 1, 3, 7, 15, 31 and 63: seven flags for each. */
#define FLAG(flags, j, place) ((perk_lane)((flags) >> (j)&1) << (place))
#define ODD(flags, j, bit) FLAG(flags, j, PERK_INTERLEAVED ? 32 + (bit) / 2 : (bit))
#define IOTA(f)                                                                                    \
    (FLAG(f, 0, 0) | ODD(f, 1, 1) | ODD(f, 2, 3) | ODD(f, 3, 7) | ODD(f, 4, 15) | ODD(f, 5, 31) |  \
     ODD(f, 6, 63))

const perk_lane perk_keccak_iota[PERK_KECCAK_ROUNDS] = {
    IOTA(0x01), IOTA(0x1A), IOTA(0x5E), IOTA(0x70), IOTA(0x1F), IOTA(0x21), IOTA(0x79), IOTA(0x55),
    IOTA(0x0E), IOTA(0x0C), IOTA(0x35), IOTA(0x26), IOTA(0x3F), IOTA(0x4F), IOTA(0x5D), IOTA(0x53),
    IOTA(0x52), IOTA(0x48), IOTA(0x16), IOTA(0x66), IOTA(0x79), IOTA(0x58), IOTA(0x21), IOTA(0x74)};

#endif
