/* Holds the build's kernels to their twins, and to the bounds in their headers. Prints each check
 * that fails, then how many were made. */
#include "../../../crypto_sign/ml-dsa/sparse.h"

#include "board.h"

/* Size-first builds leave it out. */
#pragma weak perk_ml_dsa_multiply_add_lanes_thumb2

enum { Q = ML_DSA_Q, N = ML_DSA_N, TRIALS = 60, FIELD_MAX = (1 << 24) - 1, GROUPS = 7 };

static uint32_t checks;

static void check(int holds, const char *complaint) {
    checks++;
    if (!holds) board_print(complaint);
}

static uint32_t next_random(void) {
    static uint32_t state = 1;
    state ^= state << 13;
    state ^= state >> 17;
    return state ^= state << 5;
}

/* The first trials take one end of the range throughout, or follow one bit of the index, which
 * makes that layer's differences greatest. Then come random ends, and random values. */
static int32_t value_of(uint32_t trial, size_t i, int32_t least, int32_t most) {
    if (trial < 18) return ((i >> trial / 2 ^ trial) & 1) ? least : most;
    if (trial % 2) return next_random() & 1 ? least : most;
    return least + (int32_t)(next_random() % (uint32_t)(most - least + 1));
}

/* Of a result of the inverse NTT. */
static int32_t residue(const int32_t *poly, size_t i) {
    return i ? poly[i] % Q : (int32_t)((uint32_t)poly[0] % Q);
}

static void check_ntt(uint32_t trial) {
    perk_ml_dsa_poly given, ours, twin;
    for (size_t i = 0; i < N; i++)
        given[i] = ours[i] = twin[i] = value_of(trial, i, -(1 << 19), 1 << 19);
    perk_ml_dsa_ntt(ours, perk_ml_dsa_zetas);
    perk_ml_dsa_ntt_portable(twin, perk_ml_dsa_zetas);
    check(memcmp(ours, twin, sizeof ours) == 0, "the NTT differs from its twin\n");
    memcpy(twin, given, sizeof twin);
    perk_ml_dsa_ntt_narrow(twin, perk_ml_dsa_zetas);
    check(memcmp(ours, twin, sizeof ours) == 0, "the narrow NTT differs\n");

    int bounded = 1, undone = 1;
    for (size_t i = 0; i < N; i++) {
        bounded &= ours[i] < Q * 83 / 10 && ours[i] > -Q * 83 / 10;
        ours[i] = (ours[i] + 9 * Q) % Q;
    }
    perk_ml_dsa_inverse_ntt(ours, perk_ml_dsa_zetas);
    for (size_t i = 0; i < N; i++) undone &= (residue(ours, i) - 256 * given[i]) % Q == 0;
    check(bounded, "the NTT passes its bound\n");
    check(undone, "the inverse does not undo the NTT\n");
}

/* A sum that wrapped would differ from that of the same numbers, reduced. */
static void check_inverse_ntt(uint32_t trial) {
    perk_ml_dsa_poly ours, twin, narrow, small;
    for (size_t i = 0; i < N; i++) {
        ours[i] = twin[i] = narrow[i] = value_of(trial, i, 0, FIELD_MAX);
        small[i] = ours[i] % Q;
    }
    perk_ml_dsa_inverse_ntt(ours, perk_ml_dsa_zetas);
    perk_ml_dsa_inverse_ntt_portable(twin, perk_ml_dsa_zetas);
    perk_ml_dsa_inverse_ntt_portable(small, perk_ml_dsa_zetas);
    check(memcmp(ours, twin, sizeof ours) == 0, "the inverse NTT differs from its twin\n");
    perk_ml_dsa_inverse_ntt_narrow(narrow, perk_ml_dsa_zetas);
    check(memcmp(ours, narrow, sizeof ours) == 0, "the narrow inverse NTT differs\n");
    int congruent = 1;
    for (size_t i = 0; i < N; i++) congruent &= (residue(ours, i) - residue(small, i)) % Q == 0;
    check(congruent, "the inverse NTT overflows\n");
}

/* `cut` candidates are missing from the last group. Without `drops`, all are below q. */
static void check_multiply_add(uint32_t trial, size_t cut, int drops) {
    enum {
        TOP = 1 << 23,
        MOST = GROUPS * ML_DSA_GROUP_CANDIDATES,
        BYTES = ML_DSA_FIELD_BYTES * MOST
    };
    static const int32_t edges[] = {0, Q - 1, TOP, TOP + Q - 1, 1, Q, TOP - 1, TOP + Q};
    const size_t groups = 1 + trial % GROUPS, count = groups * ML_DSA_GROUP_CANDIDATES - cut;
    const size_t start = 1 + trial % 4; /* of the row, which then has every alignment */
    uint8_t before[BYTES + 8], ours[BYTES + 8], twin[BYTES + 8], bytes[1 + BYTES] = {0};
    int32_t poly[MOST];
    for (size_t i = 0; i < sizeof before; i++) before[i] = (uint8_t)next_random();
    for (size_t i = 0; i < MOST; i++) {
        const uint32_t random = next_random();
        poly[i] = value_of(trial, i, 0, INT32_MAX - 1);
        perk_ml_dsa_set_field(before + start + 3 * i, value_of(trial, i / 2, 0, FIELD_MAX));
        perk_ml_dsa_set_field(bytes + 1 + 3 * i,
                              random & 1 ? edges[random >> (drops ? 29 : 30)]
                                         : (int32_t)(random >> 8) % (drops ? 2 * TOP : Q));
    }
    memcpy(twin, before, sizeof twin);
    const size_t taken = perk_ml_dsa_multiply_add_portable(twin + start, poly, bytes + 1, count);

    size_t at = 0;
    int exact = 1;
    for (size_t i = 0; i < count; i++) {
        const int64_t candidate = perk_ml_dsa_field(bytes + 1 + 3 * i) % TOP;
        if (candidate >= Q) continue;
        const int64_t added =
            perk_ml_dsa_field(twin + start + 3 * at) - perk_ml_dsa_field(before + start + 3 * at);
        exact &= (added * ML_DSA_R - candidate * poly[at++]) % Q == 0;
    }
    check(exact && at == taken, "the product is wrong\n");

    memcpy(ours, before, sizeof ours);
    at = perk_ml_dsa_multiply_add(ours + start, poly, bytes + 1, count);
    check(at == taken && memcmp(ours, twin, sizeof ours) == 0,
          "the product differs from its twin\n");

    memcpy(ours, before, sizeof ours);
    at = perk_ml_dsa_multiply_add_narrow(ours + start, poly, bytes + 1, count);
    check(at == taken && memcmp(ours, twin, sizeof ours) == 0, "the narrow product differs\n");

    if (cut || !perk_ml_dsa_multiply_add_lanes_thumb2) return;
    perk_lane lanes[GROUPS * ML_DSA_GROUP_LANES];
    perk_lanes_load(lanes, bytes + 1, sizeof lanes / sizeof *lanes);
    memcpy(ours, before, sizeof ours);
    at = perk_ml_dsa_multiply_add_lanes_thumb2(ours + start, poly, lanes, groups);
    check(at == taken && memcmp(ours, twin, sizeof ours) == 0, "lanes differ from bytes\n");
}

static void check_dot(uint32_t trial) {
    enum { COLUMNS = 7 };
    static perk_ml_dsa_row rows[1 + COLUMNS];
    static int32_t vector[COLUMNS * N];
    const size_t count = 4 + trial % 4;
    uint8_t *const fields = (uint8_t *)&rows[1];
    perk_ml_dsa_poly ours, twin;
    for (size_t i = 0; i < count * N; i++) {
        const int32_t ignored = (int32_t)(next_random() & 1 << 23);
        perk_ml_dsa_set_field(fields + 3 * i, value_of(trial, i, 0, Q - 1) | ignored);
        vector[i] = value_of(trial, i, 0, Q * 173 / 10);
    }
    perk_ml_dsa_dot(ours, &rows[1], vector, count);
    perk_ml_dsa_dot_portable(twin, &rows[1], vector, count);
    int exact = memcmp(ours, twin, sizeof ours) == 0;
    for (size_t i = 0; i < N; i++) {
        int64_t sum = -(int64_t)ours[i] * ML_DSA_R;
        for (size_t j = i; j < count * N; j += N)
            sum += (int64_t)perk_ml_dsa_candidate(fields + 3 * j) * vector[j];
        exact &= sum % Q == 0 && (uint32_t)ours[i] <= FIELD_MAX;
    }
    check(exact, "a row's product is wrong\n");
}

/* In the first trials all terms have one sign, so that every lane is as full as it can be. */
static void check_sparse_product(uint32_t trial, unsigned eta, size_t tau) {
    perk_ml_dsa_poly dense = {0}, given, product = {0};
    perk_ml_dsa_wide_poly spread;
    perk_ml_dsa_challenge c;
    for (size_t placed = 0, i; placed < tau; placed++) {
        do i = trial < 18 ? placed : next_random() % N;
        while (dense[i]);
        dense[i] = (trial < 18 ? trial / 2 : next_random()) & 1 ? -1 : 1;
    }
    for (size_t i = 0; i < N; i++)
        spread[i] = given[i] =
            value_of(trial, i, eta ? -(int32_t)eta : -4095, eta ? (int32_t)eta : 4096);
    perk_ml_dsa_list_terms(&c, dense, (uint8_t)tau);
    perk_ml_dsa_spread(spread, &c, eta);
    for (size_t i = 0; i < N; i += ML_DSA_RUN) perk_ml_dsa_add_product(product + i, spread, &c, i);

    uint32_t ours[ML_DSA_SUMS], twin[ML_DSA_SUMS];
    const size_t count = trial % 8, opposite = trial / 8, first = 4 * (size_t)trial;
    perk_ml_dsa_sum_terms(ours, (uint32_t *)spread, c.terms, count, opposite, first);
    perk_ml_dsa_sum_terms_portable(twin, (uint32_t *)spread, c.terms, count, opposite, first);
    int exact = memcmp(ours, twin, sizeof ours) == 0;
    for (size_t i = 0; i < N; i++)
        for (size_t j = 0; j < N && dense[i]; j++)
            product[(i + j) % N] -= (i + j < N ? 1 : -1) * dense[i] * given[j];
    for (size_t i = 0; i < N; i++) exact &= product[i] == 0;
    check(exact, "a product with c is wrong\n");
}

int main(void) {
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        check_ntt(trial);
        check_inverse_ntt(trial);
        check_multiply_add(trial, 0, 1);
        check_multiply_add(trial, 0, 0);
        check_multiply_add(trial, 1 + trial / 2 % 7, trial % 2 != 0);
        check_dot(trial);
        check_sparse_product(trial, 2, 60);
        check_sparse_product(trial, 4, 49);
        check_sparse_product(trial, 0, 60);
    }
    board_print_number(checks);
    board_print("\n");
    return 0;
}
