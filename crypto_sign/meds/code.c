/* Codes, and the large products that move one. */
#include "meds.h"

#if PERK_WITH_MEDS

#define LANES PERK_MEDS_LANES

/* D0 has ones at (i, i), and D1 at (i, i + 1). Those of row 0 lie among the first k entries. */
static size_t place_of_one(size_t m, size_t codeword, size_t row) {
    return row * (m + 2) + codeword - m;
}

perk_meds_matrix perk_meds_start_code(const perk_meds_work *work, const perk_meds_factor *code,
                                      int has_fixed) {
    const size_t m = work->m;
    const perk_meds_matrix whole = perk_meds_transposed(code->matrix);
    const perk_meds_matrix rest = perk_meds_block(whole, 0, m);
    memset(whole.at, 0, (has_fixed ? m * work->n : m) * m * sizeof *whole.at);
    for (size_t i = 0; i < m; i++) *perk_meds_entry(whole, i, i) = 1;
    for (size_t c = 0; has_fixed && c < PERK_MEDS_FIXED_CODEWORDS; c++) {
        for (size_t i = 1; i < m; i++) *perk_meds_entry(rest, c, place_of_one(m, c, i)) = 1;
    }
    return rest;
}

void perk_meds_pack_fixed_codewords(uint8_t *out, size_t m) {
    memset(out, 0, perk_meds_codeword_bytes(m, PERK_MEDS_FIXED_CODEWORDS));
    for (size_t c = 0; c < PERK_MEDS_FIXED_CODEWORDS; c++) {
        for (size_t i = 1; i < m; i++) {
            const size_t bit = (c * m * m + place_of_one(m, c, i)) * PERK_MEDS_ELEMENT_BITS;
            out[bit / 8] = (uint8_t)(1 << bit % 8);
        }
    }
}

void perk_meds_sum_pairs(const perk_meds_factor *factor, size_t rows, size_t terms) {
    for (size_t i = 0; factor->pair_sums && i < rows; i++) {
        const int16_t *x = perk_meds_entry(factor->matrix, i, 0);
        int32_t sum = 0;
        for (size_t j = 0; j + 1 < terms; j += 2) sum += x[j] * x[j + 1];
        factor->pair_sums[i] = sum;
    }
}

void perk_meds_expand_base_code(perk_meds_work *work, const uint8_t *public_seed) {
    const size_t m = work->m;
    perk_sponge *stream = &work->state->stream;
    perk_meds_stream(stream, public_seed, PERK_MEDS_SEED_BYTES);
    perk_meds_sample(perk_meds_start_code(work, &work->base_code, 0), m, m * m, stream);
    perk_meds_sum_pairs(&work->base_code, m * work->n, m);
}

/* Where Winograd's identity is used, this copies the matrix into one of the compact squares. */
static perk_meds_factor as_factor(const perk_meds_work *work, perk_meds_matrix matrix, size_t size,
                                  size_t square) {
    if (!PERK_NEON || !work->compact) return (perk_meds_factor){matrix, NULL};
    const perk_meds_factor factor = {{work->compact + square * work->n * work->n, size, 1},
                                     work->pair_sums + square * work->n};
    for (size_t i = 0; i < size; i++) {
        for (size_t j = 0; j < size; j++)
            *perk_meds_entry(factor.matrix, i, j) = *perk_meds_entry(matrix, i, j);
    }
    perk_meds_sum_pairs(&factor, size, size);
    return factor;
}

void perk_meds_take_map(perk_meds_map *map, const perk_meds_work *work, size_t lane, size_t way) {
    const perk_meds_matrix b = perk_meds_square(work, work->b + lane);
    map->code = work->public_lanes >> lane & 1 ? &work->public_code : &work->base_code;
    map->a = as_factor(work, perk_meds_lane(perk_meds_a(work), lane), work->m, 2 * way);
    map->b_transposed = as_factor(work, perk_meds_transposed(b), work->n, 2 * way + 1);
    map->lead_inverse = perk_meds_square(work, work->right + lane);
}

/* Moved codeword j is A X B, where X is the sum over i of L^-1[j][i] G_i. Mixing first lets a few
 * codewords be finished, hashed and forgotten. Magnitudes grow to at most 7740, 12820 and 20290. */
size_t perk_meds_map_codewords(const perk_meds_work *work, const perk_meds_map *map, size_t first) {
    const size_t m = work->m, n = work->n, count = perk_min(m - first, LANES);
    const perk_meds_matrix mix = {work->mix, LANES, 0}, flat = {work->codewords, LANES, 0};
    const perk_meds_matrix x = {work->codewords, n * LANES, LANES};
    const perk_meds_matrix x_transposed = perk_meds_transposed(x);
    memset(mix.at, 0, m * LANES * sizeof *mix.at);
    for (size_t j = 0; j < count; j++) {
        for (size_t i = 0; i < m; i++)
            mix.at[i * LANES + j] = *perk_meds_entry(map->lead_inverse, first + j, i);
    }
    PERK_MEDS_MULTIPLY(&flat, map->code, &mix, m * n, m, 1);
    PERK_MEDS_MULTIPLY(&x, &map->a, &x, m, m, n);
    PERK_MEDS_MULTIPLY(&x_transposed, &map->b_transposed, &x_transposed, n, n, m);
    return count;
}

#endif
