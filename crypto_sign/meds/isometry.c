/* The small work of a Move: its isometry (A, B) and the inverse of its leading block L.
 *
 * A factor on A or B drops out of the moved code, and so do those of Montgomery's products. */
#include "../../common/secret/secret.h"
#include "meds.h"

#if PERK_WITH_MEDS

enum { SET, ADD };

static PERK_INLINE int has_lanes(const perk_meds_work *work) {
    return PERK_MEDS_BATCHES && work->lanes > 1;
}

static PERK_INLINE void combine(const perk_meds_work *work, perk_meds_vector out, int adds,
                                perk_meds_vector x, perk_meds_matrix m, size_t terms,
                                size_t columns) {
    if (has_lanes(work))
        PERK_MEDS_KERNEL(combine)(out, adds, x, &m, terms, columns);
    else
        perk_meds_combine_single(out, adds, x, &m, terms, columns);
}

static size_t bytes_of(const perk_meds_work *work, size_t entries) {
    return entries * work->lanes * sizeof(int16_t);
}

static void set_entry(const perk_meds_work *work, int16_t *entry, int16_t value) {
    for (size_t lane = 0; lane < work->lanes; lane++) entry[lane] = value;
}

static int has_zero(const perk_meds_work *work, const int16_t *entry) {
    int found = 0;
    for (size_t lane = 0; lane < work->lanes; lane++) found |= entry[lane] == 0;
    return found;
}

/* Crout's LU decomposition over the first `pivots` columns, so that each entry is one sum, reduced
 * once. Right of the diagonal it leaves -U, whose diagonal is not stored.
 *
 * A zero pivot is mended by adding the first row below it that has none. Which one is secret, so
 * all of them are added, with weights that are zero but for that one. */
static void decompose(const perk_meds_work *work, perk_meds_matrix w, size_t rows, size_t pivots,
                      size_t columns) {
    const perk_meds_vector weights = {work->weights, work->lanes};
    for (size_t c = 0; c < pivots; c++) {
        const perk_meds_vector candidates = perk_meds_column(w, c, c);
        const perk_meds_vector lower_weights = {weights.at + c * weights.step, weights.step};
        const perk_meds_matrix lower = perk_meds_block(w, c, 0);
        combine(work, candidates, ADD, perk_meds_column(w, 0, c), perk_meds_transposed(lower), c,
                rows - c);

        const size_t reach = work->is_public && !has_zero(work, candidates.at) ? 1 : rows - c;
        if (has_lanes(work))
            PERK_MEDS_KERNEL(pivot)(lower_weights.at, work->state->singular, candidates, reach);
        else
            perk_meds_pivot_single(lower_weights.at, work->state->singular, candidates, reach);

        /* The mended row's part of L weighs the finished rows above it. */
        combine(work, weights, SET, lower_weights, lower, reach, c);
        combine(work, perk_meds_row(w, c, c + 1), SET, weights, perk_meds_block(w, 0, c + 1),
                c + reach, columns - c - 1);
    }
}

/* Row-reduces (X | Y), where X has `pivots` columns. Where the result is (I | Z), this leaves -Z in
 * place of Y. Any row below that is (0 | v), and it leaves v. */
static void solve(const perk_meds_work *work, perk_meds_matrix w, size_t rows, size_t pivots,
                  size_t columns) {
    decompose(work, w, rows, pivots, columns);
    for (size_t r = pivots; r < rows; r++) {
        combine(work, perk_meds_row(w, r, pivots), ADD, perk_meds_row(w, r, 0),
                perk_meds_block(w, 0, pivots), pivots, columns - pivots);
    }
    for (size_t r = pivots - 1; r-- > 0;) {
        combine(work, perk_meds_row(w, r, pivots), ADD, perk_meds_row(w, r, r + 1),
                perk_meds_block(w, r + 1, pivots), pivots - 1 - r, columns - pivots);
    }
}

void perk_meds_invert(const perk_meds_work *work, size_t size) {
    const perk_meds_matrix right = perk_meds_square(work, work->right);
    memset(right.at, 0, bytes_of(work, size * work->n));
    for (size_t i = 0; i < size; i++) set_entry(work, perk_meds_entry(right, i, i), -1);
    solve(work, perk_meds_operand(work, size), size, size, 2 * size);
}

void perk_meds_test_rank(const perk_meds_work *work, size_t size) {
    decompose(work, perk_meds_operand(work, size), size, size, size);
}

/* Sets `spare` to G x, column after column. G is each lane's own code, read as a matrix of `rows`
 * rows and m columns with the given steps. A batch with both codes needs `left` and `right` too. */
static void apply_code(const perk_meds_work *work, size_t rows, size_t down, size_t across,
                       perk_meds_matrix x, size_t columns) {
    const size_t lanes = work->lanes;
    const int is_mixed = work->public_lanes != 0 && work->public_lanes != (1u << lanes) - 1;
    const perk_meds_factor *code =
        work->public_lanes && !is_mixed ? &work->public_code : &work->base_code;
    perk_meds_factor g = {{code->matrix.at, down, across}, across == 1 ? code->pair_sums : NULL};
    perk_meds_matrix out = {work->spare, lanes, rows * lanes};
    if (!has_lanes(work)) {
        for (size_t j = 0; j < columns; j++) {
            combine(work, perk_meds_column(out, 0, j), SET, perk_meds_column(x, 0, j),
                    perk_meds_transposed(g.matrix), work->m, rows);
        }
        return;
    }
    PERK_MEDS_MULTIPLY(&out, &g, &x, rows, work->m, columns);
    if (!is_mixed) return;

    g.matrix.at = work->public_code.matrix.at;
    if (g.pair_sums) g.pair_sums = work->public_code.pair_sums;
    out.at = work->left;
    PERK_MEDS_MULTIPLY(&out, &g, &x, rows, work->m, columns);
    for (size_t lane = 0; lane < lanes; lane++) {
        if (!(work->public_lanes >> lane & 1)) continue;
        for (size_t i = lane; i < rows * columns * lanes; i += lanes) work->spare[i] = out.at[i];
    }
}

/* A and B with A C0 B = (I | 0) and A C1 B = (0 | I), where C0 and C1 are the rows of the pair
 * times the code. With a_i for the rows of A, that means a_i C0 = a_(i-1) C1. */
void perk_meds_find_isometry(const perk_meds_work *work) {
    const size_t m = work->m, n = work->n, lanes = work->lanes;
    const perk_meds_matrix c0 = {work->spare, n * lanes, lanes}, c1 = perk_meds_block(c0, m, 0);
    const perk_meds_matrix a = perk_meds_a(work);
    apply_code(work, m * n, m, 1, perk_meds_transposed(perk_meds_pair(work)), 2);

    /* (C1^T | C0^T) reduces to (I | N) above (0 | v). Then a_(i-1) = N a_i and v a_i = 0. */
    const perk_meds_matrix both = perk_meds_operand(work, m), step = perk_meds_block(both, 0, m);
    memcpy(both.at, c1.at, bytes_of(work, m * n));
    for (size_t i = 0; i < m * n * lanes; i++) step.at[i] = (int16_t)-c0.at[i];
    solve(work, both, n, m, 2 * m);

    /* So the last row of A has a product of 0 with v, vN, ..., vN^(m-2). With vN^(m-1) it must not,
     * or A and B are singular. One system says both, and fails if there is no such row. */
    const perk_meds_matrix krylov = perk_meds_square(work, work->left);
    for (size_t j = 0; j < m; j++)
        memcpy(perk_meds_entry(krylov, 0, j), perk_meds_entry(step, m, j), bytes_of(work, 1));
    for (size_t i = 1; i < m; i++)
        combine(work, perk_meds_row(krylov, i, 0), SET, perk_meds_row(krylov, i - 1, 0), step, m,
                m);
    memset(perk_meds_entry(krylov, 0, m), 0, bytes_of(work, m));
    set_entry(work, perk_meds_entry(krylov, m - 1, m), 1);
    solve(work, krylov, m, m, n);

    for (size_t j = 0; j < m; j++)
        memcpy(perk_meds_entry(a, m - 1, j), perk_meds_entry(krylov, j, m), bytes_of(work, 1));
    for (size_t i = m - 1; i > 0; i--) {
        combine(work, perk_meds_row(a, i - 1, 0), SET, perk_meds_row(a, i, 0),
                perk_meds_transposed(step), m, m);
    }

    /* B^-1 is A C0 above the last row of A C1. */
    const perk_meds_matrix b_inverse = perk_meds_operand(work, n);
    for (size_t i = 0; i < m; i++)
        combine(work, perk_meds_row(b_inverse, i, 0), SET, perk_meds_row(a, i, 0), c0, m, n);
    combine(work, perk_meds_row(b_inverse, m, 0), SET, perk_meds_row(a, m - 1, 0), c1, m, n);
}

/* Row i of L is the first k entries of A G_i B, which lie in a_0 G_i B. */
void perk_meds_find_lead(const perk_meds_work *work) {
    const size_t m = work->m, n = work->n, lanes = work->lanes;
    const perk_meds_matrix a = perk_meds_a(work), lead = perk_meds_operand(work, m);
    const perk_meds_matrix top_rows = {work->spare, lanes, m * lanes}; /* row i is a_0 G_i */
    perk_meds_invert(work, n);
    memcpy(work->b, work->right, bytes_of(work, n * n));
    apply_code(work, n * m, 1, n * m, perk_meds_transposed(a), 1);
    for (size_t i = 0; i < m; i++) {
        combine(work, perk_meds_row(lead, i, 0), SET, perk_meds_row(top_rows, i, 0),
                perk_meds_square(work, work->b), n, m);
    }
}

unsigned perk_meds_take_failures(const perk_meds_work *work) {
    int16_t *singular = work->state->singular;
    uint32_t failures = 0;
    for (size_t lane = 0; lane < work->lanes; lane++) {
        failures |= ((uint32_t)singular[lane] & 1) << lane;
        singular[lane] = 0;
    }
    /* Public: a failed attempt is thrown away, and is independent of the one that is kept. */
    return perk_declassify(failures);
}

unsigned perk_meds_move(const perk_meds_work *work) {
    perk_meds_find_isometry(work);
    perk_meds_find_lead(work);
    perk_meds_invert(work, work->m);
    return perk_meds_take_failures(work);
}

#endif
