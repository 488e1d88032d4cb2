/* Views of elements in memory. None owns what it shows, and steps count int16_t.
 *
 * An entry is one element, or PERK_MEDS_LANES of them side by side: its lanes. The lanes hold as
 * many matrices, which vector instructions then treat at once. */
#ifndef PERK_MEDS_MATRIX_H
#define PERK_MEDS_MATRIX_H

#include <stddef.h>
#include <stdint.h>

#include "../../common/base/compiler.h"

#define PERK_MEDS_LANES ((size_t)8)

typedef struct {
    int16_t *at;
    size_t step;
} perk_meds_vector;

typedef struct {
    int16_t *at;
    size_t down, across;
} perk_meds_matrix;

static PERK_INLINE int16_t *perk_meds_entry(perk_meds_matrix m, size_t row, size_t column) {
    return m.at + row * m.down + column * m.across;
}

/* These three start at the given entry, and go right, down, or both ways. */

static PERK_INLINE perk_meds_vector perk_meds_row(perk_meds_matrix m, size_t row, size_t column) {
    return (perk_meds_vector){perk_meds_entry(m, row, column), m.across};
}

static PERK_INLINE perk_meds_vector perk_meds_column(perk_meds_matrix m, size_t row,
                                                     size_t column) {
    return (perk_meds_vector){perk_meds_entry(m, row, column), m.down};
}

static PERK_INLINE perk_meds_matrix perk_meds_block(perk_meds_matrix m, size_t row, size_t column) {
    return (perk_meds_matrix){perk_meds_entry(m, row, column), m.down, m.across};
}

static PERK_INLINE perk_meds_matrix perk_meds_transposed(perk_meds_matrix m) {
    return (perk_meds_matrix){m.at, m.across, m.down};
}

/* The matrix in one lane. */
static PERK_INLINE perk_meds_matrix perk_meds_lane(perk_meds_matrix m, size_t lane) {
    return (perk_meds_matrix){m.at + lane, m.down, m.across};
}

#endif
