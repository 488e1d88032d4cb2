/* Operations on a word that are one instruction on some cores, each with its twin in C. None
 * branches on its operands or takes a time that depends on them. */
#ifndef PERK_BLISS_WORDS_H
#define PERK_BLISS_WORDS_H

#include "../../common/keccak/lane.h"
#include "../../common/secret/secret.h"
#include "../../common/sha2/big_endian.h"

/* 1 if x is negative, else 0. A compiler that knew x's range could make a comparison of this, and
 * for the Cortex-M0 a branch. */
static PERK_INLINE uint32_t perk_bliss_is_negative(uint32_t x) {
    return perk_opaque(x) >> 31;
}

/* All ones if x is negative, else 0. */
static PERK_INLINE uint32_t perk_bliss_sign_mask(uint32_t x) {
    return perk_opaque(0 - perk_bliss_is_negative(x));
}

#if PERK_THUMB2 && defined(__GNUC__)

static PERK_INLINE uint32_t perk_bliss_leading_zeros(uint32_t x) {
    __asm__("clz %0, %1" : "=r"(x) : "r"(x));
    return x;
}

static PERK_INLINE uint32_t perk_bliss_reverse(uint32_t x) {
    __asm__("rbit %0, %1" : "=r"(x) : "r"(x));
    return x;
}

#define BLISS_CLAMP(x, bits)                                                                       \
    __extension__({                                                                                \
        uint32_t clamped_;                                                                         \
        __asm__("usat %0, %2, %1" : "=r"(clamped_) : "r"(x), "n"(bits));                           \
        clamped_;                                                                                  \
    })

#else

/* 32 for 0. */
static inline uint32_t perk_bliss_leading_zeros(uint32_t x) {
    uint32_t zeros = 0;
    for (uint32_t step = 16; step; step /= 2) {
        const uint32_t shift = step & perk_bliss_sign_mask((x >> (32 - step)) - 1);
        x <<= shift;
        zeros += shift;
    }
    return zeros + (~x >> 31);
}

static inline uint32_t perk_bliss_reverse(uint32_t x) {
    x = (x & 0x55555555u) << 1 | (x >> 1 & 0x55555555u);
    x = (x & 0x33333333u) << 2 | (x >> 2 & 0x33333333u);
    return perk_swap32((x & 0x0F0F0F0Fu) << 4 | (x >> 4 & 0x0F0F0F0Fu));
}

static inline uint32_t perk_bliss_clamp(uint32_t x, uint32_t most) {
    x &= ~perk_bliss_sign_mask(x);
    return (x | perk_bliss_sign_mask(most - x)) & most;
}

/* The nearest number from 0 to 2^bits - 1, to x taken as signed. */
#define BLISS_CLAMP(x, bits) perk_bliss_clamp((uint32_t)(x), (1u << (bits)) - 1)

#endif

#if PERK_DSP

static PERK_INLINE uint64_t perk_bliss_long_product(uint32_t a, uint32_t b) {
    return (uint64_t)a * b;
}

static PERK_INLINE uint64_t perk_bliss_scale_and_add(uint64_t a, uint32_t x, uint64_t b) {
    uint32_t low = (uint32_t)b, high = (uint32_t)((uint64_t)(uint32_t)a * x >> 32);
    __asm__("umaal %0, %1, %2, %3" : "+r"(low), "+r"(high) : "r"((uint32_t)(a >> 32)), "r"(x));
    return (uint64_t)(high + (uint32_t)(b >> 32)) << 32 | low;
}

static PERK_INLINE uint32_t perk_bliss_excess8(uint32_t a, uint32_t b) {
    __asm__("uqsub8 %0, %1, %2" : "=r"(a) : "r"(a), "r"(b));
    return a;
}

static PERK_INLINE uint32_t perk_bliss_excess16(uint32_t a, uint32_t b) {
    __asm__("uqsub16 %0, %1, %2" : "=r"(a) : "r"(a), "r"(b));
    return a;
}

static PERK_INLINE uint32_t perk_bliss_add_bytes(uint32_t sum, uint32_t bytes) {
    __asm__("usada8 %0, %1, %2, %3" : "=r"(sum) : "r"(bytes), "r"(0), "r"(sum));
    return sum;
}

#else

/* By halves: a long multiplication ends early on the Cortex-M3, and on the M0 it is a library
 * routine that branches. */
static inline uint64_t perk_bliss_long_product(uint32_t a, uint32_t b) {
    const uint32_t a0 = a & 0xFFFF, a1 = a >> 16, b0 = b & 0xFFFF, b1 = b >> 16;
    const uint32_t first = a1 * b0 + (a0 * b0 >> 16), second = a0 * b1 + (first & 0xFFFF);
    return (uint64_t)perk_opaque(a1 * b1 + (first >> 16) + (second >> 16)) << 32 |
           perk_opaque(a * b);
}

/* a x / 2^32 + b */
static inline uint64_t perk_bliss_scale_and_add(uint64_t a, uint32_t x, uint64_t b) {
    return perk_bliss_long_product((uint32_t)(a >> 32), x) +
           (perk_bliss_long_product((uint32_t)a, x) >> 32) + b;
}

/* `tops` has the highest bit of each lane. */
static inline uint32_t perk_bliss_excess(uint32_t a, uint32_t b, uint32_t tops, unsigned bits) {
    const uint32_t low = (a | tops) - (b & ~tops), same = ~(a ^ b);
    const uint32_t no_borrow = ((a & ~b) | (same & low)) & tops;
    return (low ^ (same & tops)) & (2 * no_borrow - (no_borrow >> (bits - 1)));
}

/* In each byte, or each halfword, by how much a exceeds b. */
static inline uint32_t perk_bliss_excess8(uint32_t a, uint32_t b) {
    return perk_bliss_excess(a, b, 0x80808080u, 8);
}

static inline uint32_t perk_bliss_excess16(uint32_t a, uint32_t b) {
    return perk_bliss_excess(a, b, 0x80008000u, 16);
}

static inline uint32_t perk_bliss_add_bytes(uint32_t sum, uint32_t bytes) {
    const uint32_t pairs = (bytes & 0x00FF00FFu) + (bytes >> 8 & 0x00FF00FFu);
    return sum + (pairs * 0x00010001u >> 16);
}

#endif

/* Keeps the compiler from putting work between the loads, as loads in a row overlap. */
static PERK_INLINE void perk_bliss_load_four(uint32_t words[4], const uint8_t *from) {
    PERK_UNROLL(4) for (size_t i = 0; i < 4; i++) words[i] = perk_load32(from + 4 * i);
#if PERK_THUMB2 && defined(__GNUC__)
    __asm__("" : "+r"(words[0]), "+r"(words[1]), "+r"(words[2]), "+r"(words[3]));
#endif
}

static PERK_INLINE uint32_t perk_bliss_high_product(uint32_t a, uint32_t b) {
    return (uint32_t)(perk_bliss_long_product(a, b) >> 32);
}

static inline uint32_t perk_bliss_count_ones(uint32_t x) {
    x -= x >> 1 & 0x55555555u;
    x = (x & 0x33333333u) + (x >> 2 & 0x33333333u);
    return perk_bliss_add_bytes(0, (x + (x >> 4)) & 0x0F0F0F0Fu);
}

#endif
