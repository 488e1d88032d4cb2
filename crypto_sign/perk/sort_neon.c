/* The sort of sort_simd.h with NEON, where a row is two vectors. */
#include "networks.h"

#if PERK_NEON
#include <arm_neon.h>

typedef struct {
    uint32x4_t left, right;
} sort_row;
#include "sort_simd.h"

PERK_SIMD_STEP void order(sort_row *low, sort_row *high) {
    const sort_row a = *low, b = *high;
    *low = (sort_row){vminq_u32(a.left, b.left), vminq_u32(a.right, b.right)};
    *high = (sort_row){vmaxq_u32(a.left, b.left), vmaxq_u32(a.right, b.right)};
}

PERK_SIMD_STEP sort_row exchange(sort_row row, unsigned bits) {
    if (bits & 1) row = (sort_row){vrev64q_u32(row.left), vrev64q_u32(row.right)};
    if (bits & 2)
        row = (sort_row){vextq_u32(row.left, row.left, 2), vextq_u32(row.right, row.right, 2)};
    return bits & 4 ? (sort_row){row.right, row.left} : row;
}

PERK_SIMD_STEP sort_row blend(sort_row clear, sort_row set, unsigned bit) {
    if (bit == 4) return (sort_row){clear.left, set.right};
    const uint32x4_t has_bit = vtstq_u32((uint32x4_t){0, 1, 2, 3}, vdupq_n_u32(bit));
    return (sort_row){vbslq_u32(has_bit, set.left, clear.left),
                      vbslq_u32(has_bit, set.right, clear.right)};
}

PERK_SIMD_STEP uint32x4_t load_four(const uint32_t *records, size_t room, size_t at) {
    return at < room ? vld1q_u32(records + at) : vdupq_n_u32(UINT32_MAX);
}

PERK_SIMD_STEP sort_row load_row(const uint32_t *records, size_t room, size_t at) {
    return (sort_row){load_four(records, room, at), load_four(records, room, at + 4)};
}

PERK_SIMD_STEP void store_square(uint32_t *records, size_t room, size_t at, size_t stride,
                                 uint32x4_t a, uint32x4_t b, uint32x4_t c, uint32x4_t d) {
    const uint32x4x2_t even = vzipq_u32(a, c), odd = vzipq_u32(b, d);
    PERK_UNROLL(4) for (size_t i = 0; i < 4; i++, at += stride) {
        if (at < room)
            vst1q_u32(records + at, vzipq_u32(even.val[i / 2], odd.val[i / 2]).val[i % 2]);
    }
}

PERK_SIMD_STEP void store_columns(uint32_t *records, size_t room, size_t at, size_t stride,
                                  sort_row rows[4]) {
    store_square(records, room, at, stride, rows[0].left, rows[1].left, rows[2].left, rows[3].left);
    store_square(records, room, at + 4 * stride, stride, rows[0].right, rows[1].right,
                 rows[2].right, rows[3].right);
}

void perk_sort_neon(uint32_t *records, size_t room) {
    sort(records, room);
}

#endif
