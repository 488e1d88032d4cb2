/* Keccak's 64-bit lanes, in the form that the permutation wants (options.h). Only this file knows
 * the difference, so seeds and digests can stay in that form from one hash to the next. */
#ifndef PERK_LANE_H
#define PERK_LANE_H

#include "../base/bytes.h"
#include "../base/compiler.h"

/* Whether C may use the DSP instructions of the Cortex-M4 and up. */
#if PERK_THUMB2 && defined(__ARM_FEATURE_DSP) && defined(__GNUC__)
#define PERK_DSP 1
#else
#define PERK_DSP 0
#endif

typedef uint64_t perk_lane;
#define PERK_LANE_BYTES 8u

/* The pieces in which lanes are cleared and copied. On a Cortex-M, single loads and stores in a row
 * beat both double ones and a call of memset. */
#if defined(__GNUC__) && PERK_FAST_PATHS && SIZE_MAX == UINT32_MAX
typedef uint32_t __attribute__((may_alias)) perk_piece;
#else
typedef perk_lane perk_piece;
#endif
#define PERK_LANE_PIECES ((size_t)PERK_LANE_BYTES / sizeof(perk_piece))

/* The 32-bit halves of a lane as FIPS 202 numbers it. */
typedef struct {
    uint32_t low, high;
} perk_halves;

static PERK_INLINE perk_lane perk_lane_join(uint32_t low, uint32_t high) {
    return low | (perk_lane)high << 32;
}

/* Joins the low 16 bits of both in `low`, and the high 16 bits in `high`. */
static PERK_INLINE perk_halves perk_exchange_words(perk_halves x) {
#if PERK_DSP
    perk_halves y;
    __asm__("pkhbt %0, %1, %2, lsl #16" : "=r"(y.low) : "r"(x.low), "r"(x.high));
    __asm__("pkhtb %0, %2, %1, asr #16" : "=r"(y.high) : "r"(x.low), "r"(x.high));
    return y;
#else
    return (perk_halves){(x.low & 0xFFFFu) | x.high << 16, x.low >> 16 | (x.high & 0xFFFF0000u)};
#endif
}

#if PERK_INTERLEAVED

/* Exchanges the bits of `high` under the mask with the bits of `low` just above them. */
static PERK_INLINE perk_halves perk_exchange(perk_halves x, unsigned distance, uint32_t mask) {
    uint32_t change = ((x.low >> distance) ^ x.high) & mask;
    x.high ^= change;
    x.low ^= change << distance;
    return x;
}

/* Interleaving rotates each bit's 6-bit index by one place, which is five exchanges. */
static PERK_INLINE perk_lane perk_lane_from(uint32_t low, uint32_t high) {
    perk_halves x = perk_exchange_words((perk_halves){low, high});
    x = perk_exchange(x, 8, 0x00FF00FFu);
    x = perk_exchange(x, 4, 0x0F0F0F0Fu);
    x = perk_exchange(x, 2, 0x33333333u);
    x = perk_exchange(x, 1, 0x55555555u);
    return perk_lane_join(x.low, x.high);
}

static PERK_INLINE perk_halves perk_lane_halves(perk_lane lane) {
    perk_halves x = {(uint32_t)lane, (uint32_t)(lane >> 32)};
    x = perk_exchange(x, 1, 0x55555555u);
    x = perk_exchange(x, 2, 0x33333333u);
    x = perk_exchange(x, 4, 0x0F0F0F0Fu);
    x = perk_exchange(x, 8, 0x00FF00FFu);
    return perk_exchange_words(x);
}

/* Gathers the even bits in the low half of a word and the odd bits in the high half, together. */
static PERK_INLINE perk_lane perk_lane_from_byte(uint32_t byte) {
    uint32_t x = (byte | byte << 15) & 0x00550055u;
    x = (x | x >> 1) & 0x00330033u;
    x = (x | x >> 2) & 0x000F000Fu;
    return perk_lane_join(x & 0xFFu, x >> 16);
}

/* The same for 16 bits. */
static PERK_INLINE perk_lane perk_lane_from_word(uint32_t word) {
    uint32_t x = (word | word << 15) & 0x55555555u;
    x = (x | x >> 1) & 0x33333333u;
    x = (x | x >> 2) & 0x0F0F0F0Fu;
    x |= x >> 4;
    return perk_lane_join(x & 0xFFu, x >> 16 & 0xFFu);
}

/* Shifts by 0 to 7 bytes. A byte has four bits in each half. */
static PERK_INLINE perk_lane perk_lane_up(perk_lane lane, unsigned bytes) {
    return perk_lane_join((uint32_t)lane << 4 * bytes, (uint32_t)(lane >> 32) << 4 * bytes);
}

/* What that shifts out. */
static PERK_INLINE perk_lane perk_lane_spill(perk_lane lane, unsigned bytes) {
    unsigned rest = 31 - 4 * bytes;
    return perk_lane_join((uint32_t)lane >> 1 >> rest, (uint32_t)(lane >> 33) >> rest);
}

static inline uint32_t perk_rotate32(uint32_t x, unsigned bits) {
    return x << bits % 32 | x >> (32 - bits) % 32;
}

static PERK_INLINE perk_lane perk_lane_rotate(perk_lane lane, unsigned bits) {
    uint32_t even = (uint32_t)lane, odd = (uint32_t)(lane >> 32);
    if (bits % 2)
        return perk_lane_join(perk_rotate32(odd, bits / 2 + 1), perk_rotate32(even, bits / 2));
    return perk_lane_join(perk_rotate32(even, bits / 2), perk_rotate32(odd, bits / 2));
}

#else

static PERK_INLINE perk_lane perk_lane_from(uint32_t low, uint32_t high) {
    return perk_lane_join(low, high);
}

static PERK_INLINE perk_halves perk_lane_halves(perk_lane lane) {
    return (perk_halves){(uint32_t)lane, (uint32_t)(lane >> 32)};
}

static PERK_INLINE perk_lane perk_lane_from_byte(uint32_t byte) {
    return byte;
}

static PERK_INLINE perk_lane perk_lane_from_word(uint32_t word) {
    return word;
}

static PERK_INLINE perk_lane perk_lane_up(perk_lane lane, unsigned bytes) {
    return lane << 8 * bytes;
}

static PERK_INLINE perk_lane perk_lane_spill(perk_lane lane, unsigned bytes) {
    return lane >> 1 >> (63 - 8 * bytes);
}

static PERK_INLINE perk_lane perk_lane_rotate(perk_lane lane, unsigned bits) {
    return lane << bits | lane >> (64 - bits) % 64;
}

#endif

/* For one lane or more, with eight bytes for each. Adding is exclusive or. */
void perk_lanes_add(perk_lane *lanes, const uint8_t *bytes, size_t count);
void perk_lanes_load(perk_lane *lanes, const uint8_t *bytes, size_t count);
void perk_lanes_store(uint8_t *bytes, const perk_lane *lanes, size_t count);

/* Whether a state in memory is its own string of bytes, on a machine that is quick with 64 bits at
 * any address. A sponge then need not mind where its lanes begin. */
#if PERK_LITTLE_ENDIAN && !PERK_INTERLEAVED && SIZE_MAX > UINT32_MAX
#define PERK_FLAT_LANES 1

static PERK_INLINE void perk_add_piece(uint8_t *to, const uint8_t *from, size_t size) {
    uint64_t sum[2] = {0, 0}, term[2] = {0, 0};
    PERK_COPY_SMALL(sum, to, size);
    PERK_COPY_SMALL(term, from, size);
    sum[0] ^= term[0];
    sum[1] ^= term[1];
    PERK_COPY_SMALL(to, sum, size);
}

/* Adds bytes to a state, from its byte `at` on. */
static PERK_INLINE void perk_flat_lanes_add(perk_lane *lanes, size_t at, const uint8_t *bytes,
                                            size_t size) {
    uint8_t *to = (uint8_t *)lanes + at;
    size_t i = 0;
    for (; i < (size & ~(size_t)15); i += 16) perk_add_piece(to + i, bytes + i, 16);
    if (size & 8) perk_add_piece(to + i, bytes + i, 8);
    for (i = size & ~(size_t)7; i < size; i++) to[i] ^= bytes[i];
}
#else
#define PERK_FLAT_LANES 0
#endif

/* Faster than memcpy for the few lanes of a seed or a salt. */
void perk_lanes_copy(perk_lane *to, const perk_lane *from, size_t count);

#endif
