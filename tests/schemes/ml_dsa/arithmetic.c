/* Holds the build's kernels to their twins, and to the bounds in arithmetic.h. Prints each check
 * that fails, then how many were made. */
#include "../../../crypto_sign/ml-dsa/arithmetic.h"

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
    perk_ml_dsa_poly ours, twin, small;
    for (size_t i = 0; i < N; i++) {
        ours[i] = twin[i] = value_of(trial, i, 0, FIELD_MAX);
        small[i] = ours[i] % Q;
    }
    perk_ml_dsa_inverse_ntt(ours, perk_ml_dsa_zetas);
    perk_ml_dsa_inverse_ntt_portable(twin, perk_ml_dsa_zetas);
    perk_ml_dsa_inverse_ntt_portable(small, perk_ml_dsa_zetas);
    check(memcmp(ours, twin, sizeof ours) == 0, "the inverse NTT differs from its twin\n");
    int congruent = 1;
    for (size_t i = 0; i < N; i++) congruent &= (residue(ours, i) - residue(small, i)) % Q == 0;
    check(congruent, "the inverse NTT overflows\n");
}

static void check_multiply_add(uint32_t trial) {
    enum {
        TOP = 1 << 23,
        MOST = GROUPS * ML_DSA_GROUP_CANDIDATES,
        BYTES = ML_DSA_FIELD_BYTES * MOST
    };
    static const int32_t edges[] = {0, 1, Q - 1, Q, TOP - 1, TOP, TOP + Q - 1, TOP + Q};
    const size_t groups = 1 + trial % GROUPS, count = groups * ML_DSA_GROUP_CANDIDATES;
    const size_t start = 1 + trial % 4; /* of the row, which then has every alignment */
    uint8_t before[BYTES + 8], ours[BYTES + 8], twin[BYTES + 8], bytes[1 + BYTES] = {0};
    int32_t poly[MOST];
    for (size_t i = 0; i < sizeof before; i++) before[i] = (uint8_t)next_random();
    for (size_t i = 0; i < MOST; i++) {
        const uint32_t random = next_random();
        poly[i] = value_of(trial, i, 0, INT32_MAX - 1);
        perk_ml_dsa_set_field(before + start + 3 * i, value_of(trial, i / 2, 0, FIELD_MAX));
        perk_ml_dsa_set_field(bytes + 1 + 3 * i,
                              random & 1 ? edges[random >> 29] : (int32_t)(random >> 8));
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

    if (!perk_ml_dsa_multiply_add_lanes_thumb2) return;
    perk_lane lanes[GROUPS * ML_DSA_GROUP_LANES];
    perk_lanes_load(lanes, bytes + 1, sizeof lanes / sizeof *lanes);
    memcpy(ours, before, sizeof ours);
    at = perk_ml_dsa_multiply_add_lanes_thumb2(ours + start, poly, lanes, groups);
    check(at == taken && memcmp(ours, twin, sizeof ours) == 0, "lanes differ from bytes\n");
}

int main(void) {
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        check_ntt(trial);
        check_inverse_ntt(trial);
        check_multiply_add(trial);
    }
    board_print_number(checks);
    board_print("\n");
    return 0;
}
