/* The twins of kernels_neon.c. Their innermost loops run over the lanes, for the compiler to
 * vectorise. */
#include "../../common/base/bytes.h"
#include "../../common/secret/secret.h"
#include "encoding.h"
#include "kernels.h"

#if PERK_WITH_MEDS

#define LANES PERK_MEDS_LANES

/* Without vectors, only unrolling keeps the lanes in registers. With them it hides the loop. */
#if defined(__arm__)
#define EACH_LANE(lane, lanes) PERK_UNROLL(8) for (size_t lane = 0; (lane) < (lanes); (lane)++)
#else
#define EACH_LANE(lane, lanes) for (size_t lane = 0; (lane) < (lanes); (lane)++)
#endif

static PERK_NOINLINE void multiply_row(int16_t *out, perk_meds_vector row, const int16_t *column,
                                       size_t terms) {
    int32_t sums[LANES];
    EACH_LANE(lane, LANES) sums[lane] = 0;
    for (const int16_t *end = column + terms * LANES; column != end; column += LANES) {
        const int16_t x = *row.at;
        EACH_LANE(lane, LANES) sums[lane] += x * column[lane];
        row.at += row.step;
    }
    EACH_LANE(lane, LANES) out[lane] = perk_meds_montgomery(sums[lane]);
}

void perk_meds_multiply_portable(const perk_meds_matrix *out, const perk_meds_factor *left,
                                 const perk_meds_matrix *right, size_t rows, size_t terms,
                                 size_t columns) {
    int16_t column[PERK_MEDS_MOST_TERMS * LANES];
    for (size_t j = 0; j < columns; j++) {
        for (size_t i = 0; i < terms; i++)
            PERK_COPY_SMALL(column + i * LANES, perk_meds_entry(*right, i, j), 2 * LANES);
        for (size_t i = 0; i < rows; i++)
            multiply_row(perk_meds_entry(*out, i, j), perk_meds_row(left->matrix, i, 0), column,
                         terms);
    }
}

static PERK_INLINE int16_t finish(int32_t sum, int16_t old) {
    return perk_meds_reduce((int16_t)(perk_meds_montgomery(sum) + old));
}

void perk_meds_combine_portable(perk_meds_vector out, int adds, perk_meds_vector x,
                                const perk_meds_matrix *m, size_t terms, size_t columns) {
    for (size_t j = 0; j < columns; j++, out.at += out.step) {
        int32_t sums[LANES] = {0};
        int16_t old[LANES] = {0};
        for (size_t i = 0; i < terms; i++) {
            const int16_t *a = x.at + i * x.step, *b = perk_meds_entry(*m, i, j);
            EACH_LANE(lane, LANES) sums[lane] += a[lane] * b[lane];
        }
        if (adds) PERK_COPY_SMALL(old, out.at, sizeof old);
        EACH_LANE(lane, LANES) out.at[lane] = finish(sums[lane], old[lane]);
    }
}

static PERK_INLINE void put(int16_t *out, int adds, int32_t sum) {
    *out = finish(sum, (int16_t)(adds ? *out : 0));
}

/* Four columns share each load of x. Apart from its caller, and with two pointers for the four,
 * this loop fits a Cortex-M's registers. */
enum { WIDTH = 4 };
static PERK_NOINLINE void combine_four(const perk_meds_vector *out, int adds,
                                       const perk_meds_vector *x, const perk_meds_matrix *m,
                                       size_t terms) {
    const int16_t *factor = x->at, *near = m->at, *far = near + 2 * m->across;
    const size_t step = x->step, down = m->down, across = m->across;
    int32_t sums[WIDTH] = {0};
    if (terms) {
        do {
            sums[0] += *factor * near[0], sums[1] += *factor * near[across];
            sums[2] += *factor * far[0], sums[3] += *factor * far[across];
            factor += step, near += down, far += down;
        } while (--terms);
    }
    PERK_UNROLL(4) for (size_t j = 0; j < WIDTH; j++) put(out->at + j * out->step, adds, sums[j]);
}

/* With no lanes to vectorise over, contiguous columns offer their terms. The last vector of a
 * column ends with it, and has zeros in x for the terms that it repeats. */
static void combine_along_columns(perk_meds_vector out, int adds, perk_meds_vector x,
                                  perk_meds_matrix m, size_t terms, size_t columns) {
    const size_t whole = (terms - 1) / LANES * LANES, last = terms - LANES;
    int16_t head[PERK_MEDS_MOST_TERMS], tail[LANES] = {0};
    for (size_t i = 0; i < whole; i++) head[i] = x.at[i * x.step];
    for (size_t i = whole; i < terms; i++) tail[i - last] = x.at[i * x.step];
    for (; columns; columns--, out.at += out.step, m.at += m.across) {
        int32_t sum = 0;
        for (size_t i = 0; i < whole; i++) sum += head[i] * m.at[i];
        for (size_t i = 0; i < LANES; i++) sum += tail[i] * m.at[last + i];
        put(out.at, adds, sum);
    }
}

void perk_meds_combine_single(perk_meds_vector out, int adds, perk_meds_vector x,
                              const perk_meds_matrix *m, size_t terms, size_t columns) {
    if (PERK_MEDS_BATCHES && m->down == 1 && terms >= LANES) {
        combine_along_columns(out, adds, x, *m, terms, columns);
        return;
    }
    perk_meds_matrix rest = *m;
    for (; columns >= WIDTH; columns -= WIDTH, rest.at += WIDTH * rest.across) {
        combine_four(&out, adds, &x, &rest, terms);
        out.at += WIDTH * out.step;
    }
    for (; columns; columns--, rest.at += rest.across, out.at += out.step) {
        int32_t sum = 0;
        for (size_t i = 0; i < terms; i++) sum += x.at[i * x.step] * rest.at[i * rest.down];
        put(out.at, adds, sum);
    }
}

static int16_t square_then_times(int16_t x, unsigned squarings, int16_t factor) {
    while (squarings--) x = perk_meds_times(x, x);
    return perk_meds_times(x, factor);
}

/* x^(q - 2), where 4091 = (255 * 4 + 2) * 4 + 3. */
int16_t perk_meds_inverse(int16_t x) {
    const int16_t x2 = perk_meds_times(x, x), x3 = perk_meds_times(x2, x);
    const int16_t x15 = square_then_times(x3, 2, x3), x255 = square_then_times(x15, 4, x15);
    return perk_meds_reduce(square_then_times(square_then_times(x255, 2, x2), 2, x3));
}

static void pivot(perk_meds_vector weights, int16_t *singular, perk_meds_vector candidates,
                  size_t count) {
    uint32_t missing = UINT32_MAX, found = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t candidate = (uint16_t)candidates.at[i * candidates.step];
        const uint32_t takes = missing & perk_opaque(0 - ((0 - candidate) >> 31));
        weights.at[i * weights.step] = (int16_t)takes;
        found |= takes & candidate;
        missing ^= takes;
    }
    const int16_t weight = (int16_t)-perk_meds_inverse((int16_t)found);
    *weights.at = weight;
    for (size_t i = 1; i < count; i++)
        weights.at[i * weights.step] = (int16_t)(weights.at[i * weights.step] & weight);
    *singular = (int16_t)(*singular | (int16_t)missing);
}

void perk_meds_pivot_single(int16_t *weights, int16_t *singular, perk_meds_vector candidates,
                            size_t count) {
    pivot((perk_meds_vector){weights, 1}, singular, candidates, count);
}

void perk_meds_pivot_portable(int16_t *weights, int16_t *singular, perk_meds_vector candidates,
                              size_t count) {
    for (size_t lane = 0; lane < LANES; lane++, candidates.at++)
        pivot((perk_meds_vector){weights + lane, LANES}, singular + lane, candidates, count);
}

void perk_meds_pack_lanes_portable(uint8_t *out, int16_t *entries, size_t lanes, size_t count) {
    perk_meds_pack(out, (perk_meds_matrix){entries, 1, LANES}, lanes, count);
}

#endif
