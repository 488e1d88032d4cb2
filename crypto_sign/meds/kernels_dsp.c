/* The large products for a Cortex-M with DSP instructions, which takes two terms at a time. */
#include "../../common/base/bytes.h"
#include "kernels.h"

#if PERK_WITH_MEDS && PERK_DSP

#define LANES PERK_MEDS_LANES
#define EACH_LANE(lane) PERK_UNROLL(8) for (size_t lane = 0; (lane) < LANES; (lane)++)

/* Adds the product of the low halves and that of the high halves. */
static PERK_INLINE int32_t plus_two_products(int32_t sum, uint32_t x, uint32_t y) {
    __asm__("smlad %0, %1, %2, %0" : "+r"(sum) : "r"(x), "r"(y));
    return sum;
}

/* An entry of `pairs` has two terms in each lane. After them comes the last term, alone. */
static PERK_NOINLINE void multiply_row(int16_t *out, const int16_t *row, const uint32_t *pairs,
                                       size_t terms) {
    int32_t sums[LANES];
    const uint32_t *end = pairs + terms / 2 * LANES;
    const int32_t last = terms % 2 ? row[terms - 1] : 0;
    EACH_LANE(lane) sums[lane] = last * (int16_t)end[lane];
    do {
        const uint32_t x = perk_load_native(row);
        EACH_LANE(lane) sums[lane] = plus_two_products(sums[lane], x, pairs[lane]);
        row += 2;
        pairs += LANES;
    } while (pairs != end);
    EACH_LANE(lane) out[lane] = perk_meds_montgomery(sums[lane]);
}

void perk_meds_multiply_dsp(const perk_meds_matrix *out, const perk_meds_factor *left,
                            const perk_meds_matrix *right, size_t rows, size_t terms,
                            size_t columns) {
    uint32_t pairs[(PERK_MEDS_MOST_TERMS / 2 + 1) * LANES];
    for (size_t j = 0; j < columns; j++) {
        uint32_t *pair = pairs;
        for (size_t i = 0; i + 1 < terms; i += 2, pair += LANES) {
            const int16_t *low = perk_meds_entry(*right, i, j), *high = low + right->down;
            EACH_LANE(lane) pair[lane] = (uint16_t)low[lane] | (uint32_t)(uint16_t)high[lane] << 16;
        }
        const int16_t *last = perk_meds_entry(*right, terms - 1, j);
        EACH_LANE(lane) pair[lane] = (uint16_t)last[lane];
        for (size_t i = 0; i < rows; i++) {
            multiply_row(perk_meds_entry(*out, i, j), perk_meds_entry(left->matrix, i, 0), pairs,
                         terms);
        }
    }
}

#endif
