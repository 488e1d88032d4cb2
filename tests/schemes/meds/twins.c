/* Each kernel that this build picks, against its portable twin and against plain arithmetic, on
 * random and extreme inputs. Prints "ok". */
#include <string.h>

#include "../../../common/verify/family.h"
#include "../../../crypto_sign/meds/meds.h"
#include "../../support/check.h"

#define LANES PERK_MEDS_LANES
enum { Q = PERK_MEDS_Q, R = 65536 % Q, MOST = PERK_MEDS_MOST_TERMS, ROOM = 48 * 48 * 8 };
enum { REDUCED = 2072, UNREDUCED = 13400 }; /* the largest operands that the library has */
enum { RANDOM, HIGHEST, LOWEST, EITHER, SPARSE, PATTERNS };

static int16_t x[ROOM], y[ROOM], got[ROOM], wanted[ROOM];
static unsigned calls;

static uint32_t next(void) {
    static uint64_t state;
    state = state * 6364136223846793005u + 1;
    return (uint32_t)(state >> 33);
}

static void fill(int16_t *to, size_t count, int bound, int pattern) {
    for (size_t i = 0; i < count; i++) {
        int value = (int)(next() % (2 * (unsigned)bound + 1)) - bound;
        if (pattern == SPARSE && next() % 4) value = 0;
        if (pattern == HIGHEST || (pattern == EITHER && value >= 0)) value = bound;
        if (pattern == LOWEST || (pattern == EITHER && value < 0)) value = -bound;
        to[i] = (int16_t)value;
    }
}

static void compare(size_t count) {
    CHECK(memcmp(got, wanted, count * sizeof *got) == 0);
    calls++;
}

static int64_t dot(perk_meds_vector a, perk_meds_vector b, size_t terms) {
    int64_t sum = 0;
    for (size_t i = 0; i < terms; i++) sum += (int64_t)a.at[i * a.step] * b.at[i * b.step];
    return sum;
}

/* In place, as the library does it, and with entries to spare around the result. */
static void check_multiply(size_t rows, size_t terms, size_t columns, int pattern, int winograd) {
    int32_t pair_sums[48];
    const size_t down = (columns + 1) * LANES, count = 48 * down;
    const perk_meds_factor left = {winograd || !PERK_MEDS_BATCHES ? (perk_meds_matrix){x, terms, 1}
                                                                  : (perk_meds_matrix){x, 1, rows},
                                   winograd ? pair_sums : NULL};
    const perk_meds_matrix right = {y, down, LANES}, a = {got, down, LANES},
                           b = {wanted, down, LANES};
    fill(x, rows * terms, REDUCED, pattern == LOWEST ? HIGHEST : pattern);
    fill(y, count, UNREDUCED, pattern);
    perk_meds_sum_pairs(&left, rows, terms);
    memcpy(got, y, count * sizeof *y);
    memcpy(wanted, y, count * sizeof *y);
    PERK_MEDS_MULTIPLY(&a, &left, &a, rows, terms, columns);
    perk_meds_multiply_portable(&b, &left, &right, rows, terms, columns);
    compare(count);
    for (size_t i = 0; i < rows; i++) {
        const size_t j = next() % columns, lane = next() % LANES;
        const int64_t sum = dot(perk_meds_row(left.matrix, i, 0),
                                perk_meds_column(perk_meds_lane(right, lane), 0, j), terms);
        CHECK((sum - (int64_t)R * perk_meds_entry(a, i, j)[lane]) % Q == 0);
    }
}

static void check_combine(size_t terms, size_t columns, int pattern, int adds) {
    const perk_meds_matrix m = {y, LANES, MOST * LANES};
    const size_t count = (2 * columns + 1) * LANES, lane = next() % LANES;
    int16_t old[2 * 12 * 8], single[2 * 12 * 8], contiguous[2 * 12 * 8], copy[12 * MOST];
    fill(x, terms * LANES, REDUCED, pattern == LOWEST ? HIGHEST : pattern);
    fill(y, columns * MOST * LANES, adds ? REDUCED : UNREDUCED, pattern);
    fill(old, count, UNREDUCED, pattern);
    memcpy(got, old, count * sizeof *old);
    memcpy(wanted, old, count * sizeof *old);
    memcpy(single, old, count * sizeof *old);
    const perk_meds_vector weights = {x, LANES}, its_weights = {x + lane, LANES};
    const perk_meds_matrix its_m = perk_meds_lane(m, lane);
    PERK_MEDS_KERNEL(combine)
    ((perk_meds_vector){got, 2 * LANES}, adds, weights, &m, terms, columns);
    perk_meds_combine_portable((perk_meds_vector){wanted, 2 * LANES}, adds, weights, &m, terms,
                               columns);
    perk_meds_combine_single((perk_meds_vector){single + lane, 2 * LANES}, adds, its_weights,
                             &its_m, terms, columns);
    memcpy(contiguous, old, count * sizeof *old);
    for (size_t i = 0; i < columns * MOST; i++) copy[i] = its_m.at[i * LANES];
    perk_meds_combine_single((perk_meds_vector){contiguous + lane, 2 * LANES}, adds, its_weights,
                             &(perk_meds_matrix){copy, 1, MOST}, terms, columns);
    compare(count);
    for (size_t j = 0; j < columns; j++) {
        const size_t at = 2 * j * LANES + lane;
        const int64_t sum = dot(its_weights, perk_meds_column(its_m, 0, j), terms);
        CHECK(contiguous[at] == got[at] && single[at] == got[at] && abs(got[at]) <= REDUCED);
        CHECK((sum - (int64_t)R * (got[at] - adds * old[at])) % Q == 0);
    }
}

/* The candidates are in x. */
static void check_pivot(size_t count) {
    const size_t weights = count * LANES;
    memset(got, 0, (weights + LANES) * sizeof *got);
    got[weights + 3] = -1;
    memcpy(wanted, got, (weights + LANES) * sizeof *got);
    PERK_MEDS_KERNEL(pivot)(got, got + weights, (perk_meds_vector){x, LANES}, count);
    perk_meds_pivot_portable(wanted, wanted + weights, (perk_meds_vector){x, LANES}, count);
    compare(weights + LANES);
    for (size_t lane = 0; lane < LANES; lane++) {
        size_t first = 0;
        while (first < count && x[first * LANES + lane] == 0) first++;
        CHECK(got[weights + lane] == -(first == count || lane == 3));
        CHECK(first == count ? got[lane] == 0
                             : (got[lane] * x[first * LANES + lane] + R * R) % Q == 0);
        for (size_t i = 1; i < count; i++) CHECK(got[i * LANES + lane] == (i == first) * got[lane]);
    }
}

/* The entries are in x. */
static void check_pack(size_t lanes, size_t count) {
    memset(got, 0xA5, sizeof got);
    memset(wanted, 0xA5, sizeof got);
    PERK_MEDS_KERNEL(pack_lanes)((uint8_t *)got + 1, x, lanes, count);
    perk_meds_pack_lanes_portable((uint8_t *)wanted + 1, x, lanes, count);
    compare(ROOM);
    CHECK(!perk_meds_unpack((perk_meds_matrix){y, 1, LANES}, lanes, count, (uint8_t *)got + 1));
    for (size_t i = 0; i < count * LANES; i++) CHECK(i % LANES >= lanes || (x[i] - y[i]) % Q == 0);
}

/* The header's sizes must hold whatever this build's kernels need, from the worst address. */
static void check_workspaces(void) {
    extern const perk_sig_family perk_sig_family_meds;
    static uint64_t workspace[PERK_MEDS_122000_PH_VERIFY_WORKSPACE_MAX / 8 + 1];
    for (size_t i = 0; i < perk_sig_family_meds.count; i++) {
        const perk_sig_signer *signer = perk_sig_family_meds.signers[i];
        for (perk_operation o = PERK_KEYGEN; o <= PERK_VERIFY; o++) {
            const size_t least = signer->workspace_min[o], most = signer->workspace_max[o];
            uint8_t *at = (uint8_t *)workspace + 1;
            perk_meds_work work;
            perk_meds_plan(&work, signer->scheme->parameters, o, at, least);
            CHECK(work.lanes == 1 && work.end <= at + least);
            perk_meds_plan(&work, signer->scheme->parameters, o, at, most);
            CHECK(work.lanes == (most > least ? LANES : 1) && work.end <= at + most);
        }
        CHECK(signer->workspace_min[PERK_KEYGEN] <= signer->workspace_min[PERK_SIGN]);
    }
}

int main(void) {
    static const size_t sizes[] = {PERK_MEDS_LEAST_ROWS, 11, 12, 13, 25, 26, 34, 35, 44, MOST};
    static const size_t counts[] = {8, 9, 10, 11, 23, 625, 1156};
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
        for (int option = 0; option < 2; option++) {
            for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
                for (size_t columns = 1; columns <= 5; columns++)
                    check_multiply(sizes[i], sizes[i] - columns / 4, columns, pattern, option);
            }
            for (size_t terms = 0; terms <= MOST; terms += terms < 9 ? 1 : 4) {
                for (size_t columns = 0; columns < 12; columns++)
                    check_combine(terms, columns, pattern, option);
            }
        }
        for (size_t count = 1; count <= MOST; count++) {
            fill(x, count * LANES, REDUCED, pattern);
            check_pivot(count);
        }
        for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
            fill(x, counts[i] * LANES, INT16_MAX, pattern);
            for (size_t lanes = 1; lanes <= LANES; lanes++) check_pack(lanes, counts[i]);
        }
    }
    /* Every reduced element as a pivot, and every element packed. */
    for (int value = -REDUCED; value <= REDUCED; check_pivot(1)) {
        for (size_t lane = 0; lane < LANES; lane++) x[lane] = (int16_t)value++;
    }
    for (int value = INT16_MIN; value <= INT16_MAX; check_pack(LANES, 2048)) {
        for (size_t i = 0; i < 2048 * LANES; i++) x[i] = (int16_t)value++;
    }
    check_workspaces();
    CHECK(calls > 2000);
    PRINT("ok");
    return 0;
}
