/* Batcher's bitonic sort, on a matrix whose rows lie in vectors. Records count down the columns, so
 * most comparators join two rows, and need no shuffle. perk_sort_portable() is its twin.
 *
 * The file that includes this has its own type `sort_row`, and defines the steps declared here. */
#ifndef PERK_SORT_SIMD_H
#define PERK_SORT_SIMD_H

#include "networks.h"

enum { COLUMNS = 8, MOST_ROWS = 20 };

PERK_SIMD_STEP void order(sort_row *low, sort_row *high);

/* Column c goes to column c ^ bits, which are 1, 2, 3 or 7. */
PERK_SIMD_STEP sort_row exchange(sort_row row, unsigned bits);

/* The columns whose number has the bit come from `set`. */
PERK_SIMD_STEP sort_row blend(sort_row clear, sort_row set, unsigned bit);

/* Beyond the room there are only the largest records, which are neither loaded nor stored. Four
 * rows are stored at once, by columns, which begin `stride` records apart. */
PERK_SIMD_STEP sort_row load_row(const uint32_t *records, size_t room, size_t at);
PERK_SIMD_STEP void store_columns(uint32_t *records, size_t room, size_t at, size_t stride,
                                  sort_row rows[4]);

/* For up to five rows: odd-even transposition. */
PERK_SIMD_STEP void sort_few(sort_row *rows, size_t count) {
    PERK_UNROLL(5) for (size_t pass = 0; pass < count; pass++) {
        PERK_UNROLL(2)
        for (size_t r = pass % 2; r + 1 < count; r += 2) order(&rows[r], &rows[r + 1]);
    }
}

typedef enum { SHIFTED, MIRRORED } pairing;

/* The rows are one block or two. In each, the first half meets the second. */
PERK_SIMD_STEP void halve(sort_row *rows, size_t count, size_t block, pairing how) {
    PERK_UNROLL(20) for (size_t r = 0; r < count; r++) {
        const size_t place = r < block ? r : r - block;
        if (place < block / 2)
            order(&rows[r], &rows[how == MIRRORED ? r + block - 1 - 2 * place : r + block / 2]);
    }
}

/* Sorts each quarter of each column. */
PERK_SIMD_STEP void sort_quarters(sort_row *rows, size_t count) {
    PERK_UNROLL(4)
    for (size_t quarter = 0; quarter < 4; quarter++)
        sort_few(rows + quarter * count / 4, count / 4);
}

PERK_SIMD_STEP void sort_columns(sort_row *rows, size_t count) {
    sort_quarters(rows, count);
    halve(rows, count, count / 2, MIRRORED);
    sort_quarters(rows, count);
    halve(rows, count, count, MIRRORED);
    halve(rows, count, count / 2, SHIFTED);
    sort_quarters(rows, count);
}

/* Merges sorted runs of `half` columns in pairs. */
PERK_SIMD_STEP void merge_columns(sort_row *rows, size_t count, unsigned half) {
    PERK_UNROLL(10) for (size_t r = 0; r < count / 2; r++) {
        sort_row low = rows[r], high = exchange(rows[count - 1 - r], 2 * half - 1);
        order(&low, &high);
        rows[r] = blend(low, high, half);
        rows[count - 1 - r] = exchange(blend(high, low, half), 2 * half - 1);
    }
    PERK_UNROLL(2) for (unsigned distance = 2; distance; distance--) {
        if (distance >= half) continue;
        PERK_UNROLL(20) for (size_t r = 0; r < count; r++) {
            sort_row low = rows[r], high = exchange(low, distance);
            order(&low, &high);
            rows[r] = blend(low, high, distance);
        }
    }
    halve(rows, count, count, SHIFTED);
    halve(rows, count, count / 2, SHIFTED);
    sort_quarters(rows, count);
}

PERK_SIMD_STEP void sort_rows(uint32_t *records, size_t room, size_t count) {
    sort_row rows[MOST_ROWS];
    PERK_UNROLL(20)
    for (size_t r = 0; r < count; r++) rows[r] = load_row(records, room, COLUMNS * r);
    sort_columns(rows, count);
    merge_columns(rows, count, 1);
    merge_columns(rows, count, 2);
    merge_columns(rows, count, 4);
    PERK_UNROLL(5)
    for (size_t r = 0; r < count; r += 4) store_columns(records, room, r, count, rows + r);
}

PERK_SIMD_STEP void sort(uint32_t *records, size_t room) {
    if (room <= (size_t)12 * COLUMNS)
        sort_rows(records, room, 12);
    else if (room <= (size_t)16 * COLUMNS)
        sort_rows(records, room, 16);
    else
        sort_rows(records, room, MOST_ROWS);
}

#endif
