/* Two 16-bit numbers in a word, with the first in the low half. */
#ifndef PERK_HALVES_H
#define PERK_HALVES_H

#include "../../common/keccak/lane.h"

#define PERK_BOTH(half) ((half)*0x10001u)

/* Keeps a Cortex-M's compiler from merging loads or stores into double ones, which are slower, and
 * from moving a load behind a store, which would stall it. */
#if defined(__arm__)
#define PERK_SINGLY volatile
#else
#define PERK_SINGLY
#endif

/* The numbers are aligned to 4 bytes. */
#if defined(__GNUC__) && PERK_LITTLE_ENDIAN

typedef uint32_t __attribute__((may_alias)) perk_two_halves;

static PERK_INLINE uint32_t perk_load_halves(const uint16_t *from) {
    return *(const PERK_SINGLY perk_two_halves *)(const void *)from;
}

static PERK_INLINE void perk_store_halves(uint16_t *to, uint32_t word) {
    *(PERK_SINGLY perk_two_halves *)(void *)to = word;
}

#else

static PERK_INLINE uint32_t perk_load_halves(const uint16_t *from) {
    return from[0] | (uint32_t)from[1] << 16;
}

static PERK_INLINE void perk_store_halves(uint16_t *to, uint32_t word) {
    to[0] = (uint16_t)word;
    to[1] = (uint16_t)(word >> 16);
}

#endif

#endif
