/* The paper's Ziggurat sampler: rectangles of equal area cover the curve, and most points lie where
 * a rectangle is wholly under it. It branches on its values and indexes tables by them, so it LEAKS
 * THE KEY through timing. */
#include "sampler.h"
#include "words.h"

#if PERK_WITH_BLISS

typedef struct {
    const uint16_t *widths;
    const perk_bliss_fraction *edges;
    unsigned index_bits;
} ziggurat;

typedef perk_bliss_fraction fraction;
enum { WORDS = BLISS_FRACTION_WORDS, PICK_RANGE = 1 << 15 };

/* ---- Arithmetic to 128 binary places ---- */

/* a becomes a + b, or with `minus` all ones, 1 + a - b. Returns the whole part. */
static uint32_t add(fraction *a, const fraction *b, uint32_t minus) {
    uint64_t carry = minus & 1;
    for (size_t i = WORDS; i--; carry >>= 32) {
        carry += (uint64_t)a->words[i] + (b->words[i] ^ minus);
        a->words[i] = (uint32_t)carry;
    }
    return (uint32_t)carry;
}

static void multiply(fraction *a, const fraction *b) {
    uint32_t product[2 * WORDS] = {0};
    for (size_t i = WORDS; i--;) {
        uint64_t carry = 0;
        for (size_t j = WORDS; j--; carry >>= 32) {
            carry += (uint64_t)a->words[i] * b->words[j] + product[i + j + 1];
            product[i + j + 1] = (uint32_t)carry;
        }
        product[i] = (uint32_t)carry;
    }
    memcpy(a->words, product, sizeof a->words);
}

/* Whether edge + place (next edge - edge) is below E(t), at the paper's full precision. */
static PERK_NOINLINE int is_below_exactly(const fraction *edge, const fraction *place, uint32_t t) {
    fraction height = edge[1], curve, half = {{1u << 31}};
    add(&height, edge, UINT32_MAX);
    multiply(&height, place);
    if (add(&height, edge, 0)) return 0; /* the top edge lies a little above 1 */
    if (t == 0) return 1;
    memset(&curve, 0xFF, sizeof curve);
    for (uint32_t j = 0, rest = t % BLISS_K; rest; j++, rest >>= 1)
        if (rest & 1) multiply(&curve, &perk_bliss_powers[j]);
    for (; t >= BLISS_K; t -= BLISS_K) multiply(&curve, &half);
    return !add(&height, &curve, UINT32_MAX);
}

/* Draws a height within a rectangle, and tells whether it is under the curve at x. The top words
 * settle all but a near tie: each product loses at most two units, and there are at most 17. */
static int is_under_curve(perk_bliss_keystream *stream, const fraction *edge, uint32_t x) {
    enum { MARGIN = 32 }; /* in units of 2^-30, which leaves room for a carry and a sign */
    fraction place;
    for (size_t i = WORDS; i--; stream->at += 32) {
        const size_t at = stream->at = perk_bliss_keystream_refill(stream, stream->at);
        place.words[i] = (perk_bliss_keystream_peek(stream, at) & 0xFFFF) |
                         perk_bliss_keystream_peek(stream, at + 16) << 16;
    }
    const uint32_t t = x * x, halvings = t / BLISS_K, bottom = edge[0].words[0];
    const uint32_t rise = perk_bliss_high_product(edge[1].words[0] - bottom, place.words[0]);
    uint32_t curve = halvings < 30 ? 1u << (30 - halvings) : 0;
    for (uint32_t j = 0, rest = t % BLISS_K; rest; j++, rest >>= 1)
        if (rest & 1) curve = perk_bliss_high_product(curve, perk_bliss_powers[j].words[0]);
    const int32_t gap = (int32_t)(curve - bottom / 4 - rise / 4);
    return gap > MARGIN || (gap >= -MARGIN && is_below_exactly(edge, &place, t));
}

/* Scales 15 bits to a number below the width, but draws again where that would be uneven. Returns
 * the word that passes. */
static uint32_t pick(perk_bliss_keystream *stream, uint32_t word, uint32_t width) {
    while (word * width % PICK_RANGE < PICK_RANGE % width)
        word = perk_bliss_keystream_bits(stream, 16);
    return word;
}

/* The rest of a trial that may need more bits. Returns how many values it gives. */
static PERK_NOINLINE int finish_trial(const ziggurat *table, perk_bliss_keystream *stream,
                                      uint32_t bits, int16_t *out) {
    const uint32_t i = bits & ((1u << table->index_bits) - 1), width = table->widths[i];
    const uint32_t word = pick(stream, bits >> table->index_bits, width);
    const uint32_t x = word % PICK_RANGE * width / PICK_RANGE, sign = word / PICK_RANGE % 2;
    *out = perk_bliss_signed(x, sign);
    if (x < sign) return 0; /* minus zero */
    return x < table->widths[i + 1] || is_under_curve(stream, &table->edges[i], x);
}

/* A trial takes a rectangle's index, 15 bits for x, and a sign. */
static void run(const perk_bliss_sampler *sampler, perk_bliss_keystream *stream, int16_t *out,
                const int16_t *end) {
    const ziggurat *table = sampler->parameters;
    const uint16_t *widths = table->widths;
    const unsigned index_bits = table->index_bits;
    for (size_t at = stream->at; out != end;) {
        at = perk_bliss_keystream_refill(stream, at);
        const uint32_t bits = perk_bliss_keystream_peek(stream, at);
        at += index_bits + 16;
        const uint32_t word = bits >> index_bits;
        const uint16_t *width = widths + (bits ^ word << index_bits);
        const uint32_t outer = width[0], inner = width[1];
        const uint32_t scaled = word % PICK_RANGE * outer, x = scaled / PICK_RANGE;
        if (scaled % PICK_RANGE >= outer && x < inner && x != 0) {
            *out++ = perk_bliss_signed(x, word / PICK_RANGE % 2);
            continue;
        }
        stream->at = at;
        out += finish_trial(table, stream, bits, out);
        at = stream->at;
    }
}

static const ziggurat small = {perk_bliss_widths128, perk_bliss_edges128, 7};
static const ziggurat medium = {perk_bliss_widths256, perk_bliss_edges256, 8};
static const ziggurat large = {perk_bliss_widths512, perk_bliss_edges512, 9};

BLISS_SIGNER(bliss_i_zig128, run, &small, 3);
BLISS_SIGNER(bliss_i_zig256, run, &medium, 4);
BLISS_SIGNER(bliss_i_zig512, run, &large, 5);

#endif
