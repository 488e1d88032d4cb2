/* Each kernel that this build picks, against its portable twin or plain arithmetic, on random and
 * extreme inputs. A build has an operation on words or its twin, never both, so both are held to
 * the same arithmetic. Prints "ok". tests/core has the NTT and SHA-512. */
#include <string.h>

#include "../../../crypto_sign/bliss/keystream.h"
#include "../../../crypto_sign/bliss/pairs.h"
#include "../../../crypto_sign/bliss/words.h"
#include "../../support/check.h"

static uint32_t next(void) {
    static uint64_t state;
    state = state * 6364136223846793005u + 1;
    return (uint32_t)(state >> 32);
}

/* Random, or short, or made of extreme bytes. */
static uint32_t operand(void) {
    static const uint8_t extremes[] = {0, 0, 1, 0x7F, 0x80, 0xFE, 0xFF, 0xFF};
    const uint32_t kind = next() % 3;
    uint32_t x = next();
    if (kind == 1) x >>= next() % 32;
    for (int i = 0; kind == 2 && i < 4; i++) x = x << 8 | extremes[next() % sizeof extremes];
    return x;
}

static uint32_t excess(uint32_t a, uint32_t b, unsigned bits) {
    uint32_t result = 0;
    for (unsigned at = 0; at < 32; at += bits) {
        const uint32_t x = a >> at & ((1u << bits) - 1), y = b >> at & ((1u << bits) - 1);
        result |= (x > y ? x - y : 0) << at;
    }
    return result;
}

static uint32_t clamped(uint32_t x, uint32_t most) {
    return x >> 31 ? 0 : x > most ? most : x;
}

static void check_words(uint32_t a, uint32_t b, uint32_t x, uint32_t y) {
    uint32_t zeros = 32, ones = 0, reversed = 0, bytes = 0;
    for (unsigned i = 0; i < 32; i++) {
        if (a >> i & 1) zeros = 31 - i, ones++, reversed |= 1u << (31 - i);
        if (i % 8 == 0) bytes += a >> i & 255;
    }
    CHECK(perk_bliss_sign_mask(a) == (a >> 31 ? UINT32_MAX : 0));
    CHECK(perk_bliss_leading_zeros(a) == zeros && perk_bliss_count_ones(a) == ones);
    CHECK(perk_bliss_reverse(a) == reversed && perk_bliss_add_bytes(b, a) == b + bytes);
    CHECK(BLISS_CLAMP(a, 5) == clamped(a, 31) && BLISS_CLAMP(a, 6) == clamped(a, 63));
    CHECK(BLISS_CLAMP(a, 8) == clamped(a, 255) && BLISS_CLAMP(a, 22) == clamped(a, 0x3FFFFF));
    CHECK(perk_bliss_excess8(a, b) == excess(a, b, 8));
    CHECK(perk_bliss_excess16(a, b) == excess(a, b, 16));
    CHECK(perk_bliss_long_product(a, b) == (uint64_t)a * b);
    CHECK(perk_bliss_high_product(a, b) == (uint64_t)a * b >> 32);
    const uint64_t addend = (uint64_t)y << 32 | (a ^ x);
    CHECK(perk_bliss_scale_and_add((uint64_t)a << 32 | b, x, addend) ==
          (uint64_t)a * x + ((uint64_t)b * x >> 32) + addend);
}

static void check_pairs(uint32_t a, uint32_t b) {
    const int32_t a0 = (int16_t)a, a1 = (int16_t)(a >> 16), b0 = (int16_t)b,
                  b1 = (int16_t)(b >> 16);
    int16_t stored[2] __attribute__((aligned(4)));
    perk_bliss_store_pair(stored, a);
    CHECK(stored[0] == a0 && stored[1] == a1 && perk_bliss_load_pair(stored) == a);
    CHECK(perk_bliss_pair(a0, a1) == a);
    CHECK(perk_bliss_firsts(a, b) == perk_bliss_pair(a0, b0));
    CHECK(perk_bliss_seconds(a, b) == perk_bliss_pair(a1, b1));
    CHECK(perk_bliss_add_pairs(a, b) == perk_bliss_pair(a0 + b0, a1 + b1));
    CHECK(perk_bliss_add_products(b0, a, perk_bliss_pair(b0 / 4, b1 / 4)) ==
          b0 + a0 * (b0 / 4) + a1 * (b1 / 4));
}

static int is_centred_product(int32_t product, int32_t x, int32_t w) {
    return abs(product) <= BLISS_Q / 2 && (product * PERK_NTT12289_RADIX - x * w) % BLISS_Q == 0;
}

/* By the two factors that the library has, and by the largest entry of a key. */
static void check_products(int32_t x) {
    const uint32_t factors[] = {PERK_NTT12289_Q_INVERSE, perk_ntt12289_scale((size_t)2 * BLISS_N)};
    for (size_t i = 0; i < 2; i++) {
        const uint32_t pair = perk_bliss_pair_times(perk_bliss_pair(x, ~x), factors[i]);
        const int32_t w = (int32_t)(factors[i] * BLISS_Q);
        CHECK(is_centred_product((int16_t)pair, x, w));
        CHECK(is_centred_product((int16_t)(pair >> 16), ~x, w));
    }
    CHECK(is_centred_product(perk_bliss_times(x, BLISS_Q - 1), x, BLISS_Q - 1));
}

#if PERK_THUMB2_WITH_R9
static void check_cipher(void) {
    uint32_t inputs[2][16], blocks[2][BLISS_BLOCK_BYTES / 4 + 2] = {{0}};
    for (size_t i = 0; i < 16; i++) inputs[0][i] = inputs[1][i] = operand();
    perk_bliss_chacha20_thumb2((uint8_t *)(blocks[0] + 1), inputs[0]);
    perk_bliss_chacha20_portable((uint8_t *)(blocks[1] + 1), inputs[1]);
    CHECK(memcmp(blocks[0], blocks[1], sizeof *blocks) == 0);
    CHECK(memcmp(inputs[0], inputs[1], sizeof *inputs) == 0);
}
#else
static void check_cipher(void) {}
#endif

int main(void) {
    for (int i = 0; i < 20000; i++) {
        check_words(operand(), operand(), operand(), operand());
        check_pairs(operand(), operand());
        if (i % 64 == 0) check_cipher();
    }
    for (int32_t x = INT16_MIN; x <= INT16_MAX; x++) check_products(x);
    PRINT("ok");
    return 0;
}
