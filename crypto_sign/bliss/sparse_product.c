/* The paper's sparse multiplication: S c is a sum of kappa rotations of the key. c is public.
 *
 * A table holds f + 1 and g + 1 as the two nibbles of a byte, so that adding a word adds eight
 * coefficients. The product is made a block at a time, goes into y at once, and is never stored. */
#include "pairs.h"
#include "secret_key.h"
#include "words.h"

#if PERK_WITH_BLISS

enum { BLOCK = 16, WORDS = BLOCK / 4 };
enum { GROUPS = 4, GROUP = 6 }; /* of rotations whose sum fits a nibble. The first is one short. */
#define NIBBLES(value) (0x11111111u * (value))
#define LOW_NIBBLES 0x0F0F0F0Fu

/* A byte's four fields, each at the bottom of a byte. */
static PERK_INLINE uint32_t spread(uint32_t byte) {
    return (byte >> 6 | byte * 0x01004010u) & 0x03030303u;
}

/* Of sign f and sign g. One block before the start goes on from the end, negated, as x^n = -1. */
static PERK_INLINE void fill_table(uint8_t *table, const uint8_t *secret_key, int32_t sign) {
    for (size_t i = 0; i < BLISS_TERNARY_BYTES; i++) {
        const uint32_t fields = spread(secret_key[i]) | spread(secret_key[BLISS_TERNARY_BYTES + i])
                                                            << 4;
        perk_store32(table + BLOCK + 4 * i, (NIBBLES(5) + (uint32_t)sign * fields) & NIBBLES(3));
    }
    for (size_t i = 0; i < BLOCK; i++) table[i] = (uint8_t)(0x22 - table[BLISS_N + i]);
}

/* Sums a group of rotations, for the block that begins at entry `start` of the table. What wraps
 * around is negated, which turns a nibble x into 2 - x. */
static PERK_INLINE void sum_group(uint32_t *sums, const uint8_t *table, size_t start,
                                  const uint16_t *c, const uint16_t *end) {
    uint32_t sum[WORDS] = {0}, words[WORDS], bias = 0;
    do {
        const ptrdiff_t from = (ptrdiff_t)start - *c++;
        if (from < 0) {
            perk_bliss_load_four(words, table + (from + BLISS_N));
            PERK_UNROLL(4) for (size_t i = 0; i < WORDS; i++) sum[i] -= words[i];
            bias += NIBBLES(2);
        } else {
            perk_bliss_load_four(words, table + from);
            PERK_UNROLL(4) for (size_t i = 0; i < WORDS; i++) sum[i] += words[i];
        }
    } while (c != end);
    PERK_UNROLL(4) for (size_t i = 0; i < WORDS; i++) sums[i] = sum[i] + bias;
}

static PERK_NOINLINE void sum_rotations(uint32_t *sums, const uint8_t *table, size_t start,
                                        const uint16_t *c) {
    const uint16_t *end = c + GROUP - 1;
    const uint32_t *last = sums + (size_t)GROUPS * WORDS;
    do {
        sum_group(sums, table, start, c, end);
        c = end;
    } while ((sums += WORDS) != last && (end += GROUP));
}

/* Adds `bytes`, each less `bias`, to four coefficients. */
static PERK_INLINE void add_four(perk_bliss_products *products, int16_t *y, uint32_t bytes,
                                 int32_t bias) {
    const uint32_t even = bytes & BLISS_BOTH(255), odd = bytes >> 8 & BLISS_BOTH(255);
    const uint32_t pairs[] = {perk_bliss_firsts(even, odd), perk_bliss_seconds(even, odd)};
    const uint32_t old[] = {perk_bliss_load_pair(y), perk_bliss_load_pair(y + 2)};
    PERK_UNROLL(2)
    for (size_t i = 0; i < 2; i++) {
        const uint32_t v = perk_bliss_add_pairs(pairs[i], BLISS_BOTH(-bias));
        const uint32_t z = perk_bliss_add_pairs(old[i], v);
        perk_bliss_store_pair(y + 2 * i, z);
        products->shift = perk_bliss_add_products(products->shift, v, v);
        products->overlap = perk_bliss_add_products(products->overlap, z, v);
    }
}

/* Adds (f c, 2 g c) to a block of y1 and of y2. */
static PERK_NOINLINE void add_block(perk_bliss_products *products, int16_t *y,
                                    const uint32_t *sums) {
    perk_bliss_products total = *products;
    const uint32_t *end = sums + WORDS;
    do {
        uint32_t f = 0, g = 0;
        PERK_UNROLL(4)
        for (size_t i = 0; i < GROUPS; i++) {
            f += sums[WORDS * i] & LOW_NIBBLES;
            g += sums[WORDS * i] >> 4;
        }
        g -= f >> 8 << 4; /* the low nibbles that came along */
        add_four(&total, y, f, BLISS_KAPPA);
        add_four(&total, y + BLISS_N, 2 * g, 2 * BLISS_KAPPA);
    } while (y += 4, ++sums != end);
    *products = total;
}

/* Adds `step` times c to y2, and returns <y2, c> as it was. */
static PERK_NOINLINE int32_t add_challenge(int16_t *y2, const uint16_t *c, int32_t step) {
    int32_t sum = 0;
    for (const uint16_t *end = c + BLISS_KAPPA; c != end; c++) {
        sum += y2[*c];
        y2[*c] = (int16_t)(y2[*c] + step);
    }
    return sum;
}

void perk_bliss_add_sparse_product(perk_bliss_products *products, int16_t *y,
                                   const uint8_t *secret_key, const perk_bliss_challenge c,
                                   uint32_t flip) {
    const int32_t sign = (int32_t)perk_opaque(1 - 2 * flip);
    uint8_t table[BLOCK + BLISS_N];
    uint32_t sums[GROUPS * WORDS];
    fill_table(table, secret_key, sign);

    /* s2 c is 2 g c + c. That last c goes into y2 first, and the blocks leave it out of their two
     * products. The sums of y2 at c's ones, before and after, give the missing terms. */
    const int32_t before = add_challenge(y + BLISS_N, c, sign);
    *products = (perk_bliss_products){0, 0};
    for (size_t start = 0; start < BLISS_N; start += BLOCK) {
        sum_rotations(sums, table, BLOCK + start, c);
        add_block(products, y + start, sums);
    }
    const int32_t after = add_challenge(y + BLISS_N, c, 0);
    products->shift += 2 * sign * (after - before) - BLISS_KAPPA;
    products->overlap += sign * after;
}

#endif
