/* Two signed coefficients in a word, the first in its low half. A core with DSP instructions works
 * on both at once, and each operation has its twin in C. In memory, a pair is aligned to 4 bytes.
 */
#ifndef PERK_BLISS_PAIRS_H
#define PERK_BLISS_PAIRS_H

#include "../../common/keccak/lane.h"
#include "bliss.h"

#define BLISS_BOTH(halfword) (0x00010001u * (uint16_t)(halfword))

static PERK_INLINE uint32_t perk_bliss_pair(int32_t first, int32_t second) {
    return (uint16_t)first | (uint32_t)second << 16;
}

#if PERK_DSP

static PERK_INLINE uint32_t perk_bliss_load_pair(const int16_t *from) {
    return perk_load_native(__builtin_assume_aligned(from, 4));
}

static PERK_INLINE void perk_bliss_store_pair(int16_t *to, uint32_t pair) {
    perk_store_native(__builtin_assume_aligned(to, 4), pair);
}

static PERK_INLINE uint32_t perk_bliss_firsts(uint32_t a, uint32_t b) {
    __asm__("pkhbt %0, %1, %2, lsl #16" : "=r"(a) : "r"(a), "r"(b));
    return a;
}

static PERK_INLINE uint32_t perk_bliss_seconds(uint32_t a, uint32_t b) {
    __asm__("pkhtb %0, %2, %1, asr #16" : "=r"(a) : "r"(a), "r"(b));
    return a;
}

static PERK_INLINE uint32_t perk_bliss_add_pairs(uint32_t a, uint32_t b) {
    __asm__("sadd16 %0, %1, %2" : "=r"(a) : "r"(a), "r"(b));
    return a;
}

static PERK_INLINE int32_t perk_bliss_add_products(int32_t sum, uint32_t a, uint32_t b) {
    __asm__("smlad %0, %1, %2, %3" : "=r"(sum) : "r"(a), "r"(b), "r"(sum));
    return sum;
}

static PERK_INLINE uint32_t perk_bliss_pair_times(uint32_t pair, uint32_t factor) {
    uint32_t low;
    __asm__("smulwb %1, %2, %0\n smulwt %0, %2, %0\n"
            "smlabb %1, %1, %3, %4\n smlabb %0, %0, %3, %4\n pkhtb %0, %0, %1, asr #16"
            : "+&r"(pair), "=&r"(low)
            : "r"(factor), "r"(BLISS_Q), "r"(3 * BLISS_Q));
    return pair;
}

#else

static inline uint32_t perk_bliss_load_pair(const int16_t *from) {
    return perk_bliss_pair(from[0], from[1]);
}

static inline void perk_bliss_store_pair(int16_t *to, uint32_t pair) {
    to[0] = (int16_t)pair, to[1] = (int16_t)(pair >> 16);
}

/* The pair of a's and b's first coefficients, and that of their second ones. */
static inline uint32_t perk_bliss_firsts(uint32_t a, uint32_t b) {
    return (a & 0xFFFF) | b << 16;
}

static inline uint32_t perk_bliss_seconds(uint32_t a, uint32_t b) {
    return a >> 16 | (b & 0xFFFF0000u);
}

static inline uint32_t perk_bliss_add_pairs(uint32_t a, uint32_t b) {
    return (uint16_t)(a + b) | ((a >> 16) + (b >> 16)) << 16;
}

static inline int32_t perk_bliss_add_products(int32_t sum, uint32_t a, uint32_t b) {
    return sum + (int16_t)a * (int16_t)b + (int16_t)(a >> 16) * (int16_t)(b >> 16);
}

/* perk_ntt12289_times() on each. */
static inline uint32_t perk_bliss_pair_times(uint32_t pair, uint32_t factor) {
    return perk_bliss_pair(perk_ntt12289_times((int16_t)pair, factor),
                           perk_ntt12289_times((int16_t)(pair >> 16), factor));
}

#endif

#endif
