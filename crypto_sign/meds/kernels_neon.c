/* The kernels for AArch64's NEON, where one register holds an entry's eight lanes. Every tile has a
 * fixed shape, so its loops unroll and its sums stay in registers. */
#include "kernels.h"

#if PERK_WITH_MEDS && PERK_NEON

#include <arm_neon.h>

#include "../../common/base/bytes.h"

#define LANES PERK_MEDS_LANES

/* Given a number, Clang would unroll a loop before inlining has told it the count. GCC would start
 * all rows of a tile at once, and run out of registers. */
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wpass-failed"
#define UNROLLED _Pragma("clang loop unroll(full)")
#define KEEP_ORDER() (void)0
#else
#define UNROLLED PERK_UNROLL(10)
#define KEEP_ORDER() __asm__ volatile("")
#endif
#define EACH(i, count) UNROLLED for (size_t i = 0; (i) < (count); (i)++)

/* ---- field.h, in the lanes ---- */

typedef struct {
    int32x4_t low, high;
} sum;

static PERK_INLINE sum all(int32_t value) {
    return (sum){vdupq_n_s32(value), vdupq_n_s32(value)};
}

static PERK_INLINE sum plus_product(sum s, int16x8_t a, int16x8_t b) {
    return (sum){vmlal_s16(s.low, vget_low_s16(a), vget_low_s16(b)), vmlal_high_s16(s.high, a, b)};
}

static PERK_INLINE sum minus_product(sum s, int16x8_t a, int16x8_t b) {
    return (sum){vmlsl_s16(s.low, vget_low_s16(a), vget_low_s16(b)), vmlsl_high_s16(s.high, a, b)};
}

static PERK_INLINE int16x8_t montgomery(sum s) {
    const int16x8_t low = vuzp1q_s16(vreinterpretq_s16_s32(s.low), vreinterpretq_s16_s32(s.high));
    s = minus_product(s, vmulq_n_s16(low, PERK_MEDS_Q_INVERSE), vdupq_n_s16(PERK_MEDS_Q));
    return vuzp2q_s16(vreinterpretq_s16_s32(s.low), vreinterpretq_s16_s32(s.high));
}

static PERK_INLINE int16x8_t reduce(int16x8_t x) {
    return vmlsq_n_s16(x, vrshrq_n_s16(x, PERK_MEDS_ELEMENT_BITS), PERK_MEDS_Q);
}

static PERK_INLINE uint16x8_t canonical(int16x8_t x) {
    const uint16x8_t reduced = vreinterpretq_u16_s16(reduce(x));
    return vminq_u16(reduced, vaddq_u16(reduced, vdupq_n_u16(PERK_MEDS_Q)));
}

static PERK_INLINE int16x8_t times(int16x8_t a, int16x8_t b) {
    return montgomery((sum){vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)});
}

/* ---- The large products ----
 *
 * Winograd's identity is x0 y0 + x1 y1 = (x0 + y1)(x1 + y0) - x0 x1 - y0 y1. Its last two terms
 * belong to a whole row and a whole column, so a sum starts from them. */

enum { TILE = PERK_MEDS_LEAST_ROWS, WIDEST = 2 }; /* a tile has at most TILE entries */

/* A copy of one or two columns of the right factor, row by row. */
typedef struct {
    int16x8_t entries[PERK_MEDS_MOST_TERMS * WIDEST];
    sum minus_pair_sums[WIDEST];
} panel;

static PERK_INLINE void fill_panel(panel *p, perk_meds_matrix right, size_t terms, size_t width,
                                   int winograd) {
    sum sums[WIDEST] = {all(0), all(0)};
    int16x8_t *y = p->entries;
    for (size_t i = 0; i < terms / 2; i++, y += 2 * width, right.at += 2 * right.down) {
        EACH(j, width) {
            const int16x8_t y0 = vld1q_s16(perk_meds_entry(right, 0, j));
            const int16x8_t y1 = vld1q_s16(perk_meds_entry(right, 1, j));
            y[j] = y0, y[width + j] = y1;
            if (winograd) sums[j] = minus_product(sums[j], y0, y1);
        }
    }
    if (terms % 2) EACH(j, width) y[j] = vld1q_s16(perk_meds_entry(right, 0, j));
    EACH(j, width) p->minus_pair_sums[j] = sums[j];
}

static PERK_INLINE void multiply_tile(perk_meds_matrix out, const perk_meds_factor *left,
                                      size_t top, const panel *p, size_t terms, size_t height,
                                      size_t width, int winograd) {
    sum sums[TILE];
    const int16_t *x[TILE];
    const int16x8_t *y = p->entries;
    EACH(i, height) {
        const int32x4_t row = vdupq_n_s32(winograd ? left->pair_sums[top + i] : 0);
        x[i] = perk_meds_entry(left->matrix, top + i, 0);
        EACH(j, width) {
            const sum column = winograd ? p->minus_pair_sums[j] : all(0);
            sums[i * width + j] = (sum){vsubq_s32(column.low, row), vsubq_s32(column.high, row)};
        }
    }
    for (; winograd && terms >= 2; terms -= 2, y += 2 * width) {
        EACH(i, height) {
            const int16x8x2_t pair = vld2q_dup_s16(x[i]);
            x[i] += 2;
            EACH(j, width) {
                sums[i * width + j] =
                    plus_product(sums[i * width + j], vaddq_s16(pair.val[0], y[width + j]),
                                 vaddq_s16(pair.val[1], y[j]));
            }
            if (width > 1) KEEP_ORDER();
        }
    }
    for (size_t at = 0; terms; terms--, y += width, at += left->matrix.across) {
        EACH(i, height) {
            const int16x8_t single = vdupq_n_s16(x[i][at]);
            EACH(j, width) sums[i * width + j] = plus_product(sums[i * width + j], single, y[j]);
        }
    }
    EACH(i, height) {
        EACH(j, width) vst1q_s16(perk_meds_entry(out, top + i, j), montgomery(sums[i * width + j]));
    }
}

/* The last tile may repeat rows of the one before it, unless just one row is left. */
static PERK_INLINE void multiply_columns(perk_meds_matrix out, perk_meds_factor left,
                                         perk_meds_matrix right, size_t rows, size_t terms,
                                         size_t width, int winograd) {
    const size_t height = TILE / width;
    panel p;
    size_t top = 0;
    fill_panel(&p, right, terms, width, winograd);
    for (; top + 1 < rows; top += height) {
        top = perk_min(top, rows - height);
        multiply_tile(out, &left, top, &p, terms, height, width, winograd);
    }
    if (top < rows) multiply_tile(out, &left, top, &p, terms, 1, width, winograd);
}

#define DEFINE_COLUMNS(name, width, winograd)                                                      \
    static PERK_NOINLINE void name(perk_meds_matrix out, const perk_meds_factor *left,             \
                                   perk_meds_matrix right, size_t rows, size_t terms) {            \
        multiply_columns(out, *left, right, rows, terms, width, winograd);                         \
    }
DEFINE_COLUMNS(one_plainly, 1, 0)
DEFINE_COLUMNS(two_plainly, 2, 0)
DEFINE_COLUMNS(one_by_winograd, 1, 1)
DEFINE_COLUMNS(two_by_winograd, 2, 1)

void perk_meds_multiply_neon(const perk_meds_matrix *out, const perk_meds_factor *left,
                             const perk_meds_matrix *right, size_t rows, size_t terms,
                             size_t columns) {
    const int winograd = PERK_MEDS_WINOGRAD && left->pair_sums;
    for (size_t j = 0; j < columns; j += WIDEST) {
        const perk_meds_matrix to = perk_meds_block(*out, 0, j);
        const perk_meds_matrix from = perk_meds_block(*right, 0, j);
        if (j + 1 < columns && winograd)
            two_by_winograd(to, left, from, rows, terms);
        else if (j + 1 < columns)
            two_plainly(to, left, from, rows, terms);
        else if (winograd)
            one_by_winograd(to, left, from, rows, terms);
        else
            one_plainly(to, left, from, rows, terms);
    }
}

/* ---- The small work ---- */

enum { COMBINED = 4 }; /* columns that share each load of x */

static PERK_INLINE void combine_columns(perk_meds_vector out, int adds, perk_meds_vector x,
                                        perk_meds_matrix m, size_t terms, size_t width) {
    sum sums[COMBINED];
    int16x8_t results[COMBINED];
    EACH(j, width) sums[j] = all(0);
    for (; terms; terms--, x.at += x.step, m.at += m.down) {
        const int16x8_t a = vld1q_s16(x.at);
        EACH(j, width) sums[j] = plus_product(sums[j], a, vld1q_s16(m.at + j * m.across));
    }
    EACH(j, width) results[j] = montgomery(sums[j]);
    if (adds) EACH(j, width) results[j] = vaddq_s16(results[j], vld1q_s16(out.at + j * out.step));
    EACH(j, width) vst1q_s16(out.at + j * out.step, reduce(results[j]));
}

void perk_meds_combine_neon(perk_meds_vector out, int adds, perk_meds_vector x,
                            const perk_meds_matrix *matrix, size_t terms, size_t columns) {
    const perk_meds_matrix m = *matrix;
    size_t j = 0;
    for (; j + COMBINED <= columns; j += COMBINED, out.at += COMBINED * out.step)
        combine_columns(out, adds, x, perk_meds_block(m, 0, j), terms, COMBINED);
    for (; j < columns; j++, out.at += out.step)
        combine_columns(out, adds, x, perk_meds_block(m, 0, j), terms, 1);
}

static PERK_INLINE int16x8_t square_then_times(int16x8_t x, size_t squarings, int16x8_t factor) {
    EACH(i, squarings) x = times(x, x);
    return times(x, factor);
}

static PERK_INLINE int16x8_t inverse(int16x8_t x) {
    const int16x8_t x2 = times(x, x), x3 = times(x2, x);
    const int16x8_t x15 = square_then_times(x3, 2, x3), x255 = square_then_times(x15, 4, x15);
    return reduce(square_then_times(square_then_times(x255, 2, x2), 2, x3));
}

void perk_meds_pivot_neon(int16_t *weights, int16_t *singular, perk_meds_vector candidates,
                          size_t count) {
    int16x8_t found = vdupq_n_s16(0);
    for (size_t i = 0; i < count; i++) {
        const int16x8_t candidate = vld1q_s16(candidates.at + i * candidates.step);
        const uint16x8_t missing = vceqzq_s16(found);
        const uint16x8_t takes = vandq_u16(missing, vtstq_s16(candidate, candidate));
        vst1q_s16(weights + i * LANES, vreinterpretq_s16_u16(takes));
        found = vbslq_s16(missing, candidate, found);
    }
    const int16x8_t weight = vnegq_s16(inverse(found));
    vst1q_s16(weights, weight);
    for (size_t i = 1; i < count; i++)
        vst1q_s16(weights + i * LANES, vandq_s16(vld1q_s16(weights + i * LANES), weight));
    vst1q_s16(singular, vorrq_s16(vld1q_s16(singular), vreinterpretq_s16_u16(vceqzq_s16(found))));
}

/* ---- Packing ---- */

enum { RUN = 8, RUN_BYTES = 12 }; /* elements that are packed at once, in each lane */

/* Writes a run to `at` bytes past each lane's start, the last lane first. Lanes under `late` take
 * their elements one entry later. */
static PERK_INLINE void pack_run(uint8_t *const starts[LANES], size_t at, const int16_t *entries,
                                 uint16x8_t late, size_t lateness) {
    uint16x8_t e[RUN], halves[RUN_BYTES / 2];
    EACH(i, RUN) {
        const int16x8_t entry = vld1q_s16(entries + i * LANES);
        e[i] = canonical(lateness ? vbslq_s16(late, vld1q_s16(entries + (i + 1) * LANES), entry)
                                  : entry);
    }
    EACH(i, 2) {
        halves[3 * i] = vsliq_n_u16(e[4 * i], e[4 * i + 1], 12);
        halves[3 * i + 1] = vsliq_n_u16(vshrq_n_u16(e[4 * i + 1], 4), e[4 * i + 2], 8);
        halves[3 * i + 2] = vsliq_n_u16(vshrq_n_u16(e[4 * i + 2], 8), e[4 * i + 3], 4);
    }
    uint32x4_t words[3][2]; /* of the first four lanes, and of the last four */
    EACH(i, 3) {
        words[i][0] = vreinterpretq_u32_u16(vzip1q_u16(halves[2 * i], halves[2 * i + 1]));
        words[i][1] = vreinterpretq_u32_u16(vzip2q_u16(halves[2 * i], halves[2 * i + 1]));
    }
    EACH(i, LANES) {
        const size_t lane = LANES - 1 - i, side = lane / 4;
        const uint32x4_t two_heads = lane % 4 < 2 ? vzip1q_u32(words[0][side], words[1][side])
                                                  : vzip2q_u32(words[0][side], words[1][side]);
        const uint32x2_t head = lane % 2 ? vget_high_u32(two_heads) : vget_low_u32(two_heads);
        vst1_u8(starts[lane] + at, vreinterpret_u8_u32(head));
        perk_store32(starts[lane] + at + 8, words[2][side][lane % 4]);
    }
}

/* With an odd count, an even lane's last element shares three bytes with the next lane's first. The
 * runs leave out both, so that they start on whole bytes. */
void perk_meds_pack_lanes_neon(uint8_t *out, int16_t *entries, size_t lanes, size_t count) {
    const size_t odd = count % 2, even_count = count - odd;
    const uint16x8_t odd_lanes = vreinterpretq_u16_u32(vdupq_n_u32(0xFFFF0000u));
    uint8_t *starts[LANES]; /* lanes that are not wanted go where lane 0 then overwrites them */
    EACH(lane, LANES)
    starts[lane] = out + (lane < lanes ? (lane * count + lane % 2 * odd) / 2 * 3 : 0);
    for (size_t i = 0; i < even_count; i += RUN) {
        i = perk_min(i, even_count - RUN);
        if (odd)
            pack_run(starts, i / 2 * 3, entries + i * LANES, odd_lanes, 1);
        else
            pack_run(starts, i / 2 * 3, entries + i * LANES, odd_lanes, 0);
    }
    for (size_t lane = 0; odd && lane < lanes; lane += 2) {
        uint8_t *seam = out + (lane * count + even_count) / 2 * 3;
        const uint32_t last = perk_meds_canonical(entries[even_count * LANES + lane]);
        const uint32_t first = lane + 1 < lanes ? perk_meds_canonical(entries[lane + 1]) : 0;
        seam[0] = (uint8_t)last;
        seam[1] = (uint8_t)(last >> 8 | first << 4);
        if (lane + 1 < lanes) seam[2] = (uint8_t)(first >> 4);
    }
}

#endif
