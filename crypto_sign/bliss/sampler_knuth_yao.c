/* The paper's Knuth-Yao sampler: a random walk down the tree of the probabilities' binary places.
 * It branches on its values and indexes tables by them, so it LEAKS THE KEY through timing. */
#include "sampler.h"
#include "words.h"

#if PERK_WITH_BLISS

static uint32_t nth_one(const uint32_t *bitmap, uint32_t n) {
    const uint32_t *word = bitmap;
    for (uint32_t ones; n >= (ones = perk_bliss_count_ones(*word)); word++) n -= ones;
    uint32_t rest = *word;
    PERK_TIMES(n, rest &= rest - 1);
    return 32 * (uint32_t)(word - bitmap) + perk_bliss_leading_zeros(perk_bliss_reverse(rest));
}

/* Walks on from an inner node after the listed columns. Returns 0 if it reaches no leaf. */
static PERK_NOINLINE int walk_bitmaps(perk_bliss_keystream *stream, uint32_t node, int16_t *out) {
    for (size_t i = BLISS_LISTED_COLUMNS; i < BLISS_COLUMNS - BLISS_EMPTY_COLUMNS; i++) {
        const perk_bliss_column *column = &perk_bliss_columns[i];
        node = 2 * node + perk_bliss_keystream_bits(stream, 1);
        if (node < column->leaves) {
            const uint32_t x = nth_one(perk_bliss_leaf_bitmaps + column->start, node);
            *out = perk_bliss_signed(x, perk_bliss_keystream_bits(stream, 1));
            return 1;
        }
        node -= column->leaves;
    }
    return 0;
}

static void run(const perk_bliss_sampler *sampler, perk_bliss_keystream *stream, int16_t *out,
                const int16_t *end) {
    size_t at = stream->at;
    (void)sampler;
    while (out != end) {
        at = perk_bliss_keystream_refill(stream, at);
        uint32_t path = perk_bliss_reverse(perk_bliss_keystream_peek(stream, at));
        uint32_t node = path >> (32 - BLISS_EMPTY_COLUMNS);
        path <<= BLISS_EMPTY_COLUMNS;
        at += BLISS_EMPTY_COLUMNS;
        for (const perk_bliss_column *column = perk_bliss_columns;;) {
            node = 2 * node + (path >> 31);
            path <<= 1, at++;
            if (node < column->leaves) {
                *out++ = perk_bliss_signed(perk_bliss_leaf_list[column->start + node], path >> 31);
                at++;
                break;
            }
            node -= column->leaves;
            if (++column == perk_bliss_columns + BLISS_LISTED_COLUMNS) {
                stream->at = at;
                out += walk_bitmaps(stream, node, out);
                at = stream->at;
                break;
            }
        }
    }
}

BLISS_SIGNER(bliss_i_ky, run, NULL, 2);

#endif
