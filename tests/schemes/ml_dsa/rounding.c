/* Holds rounding.h to the standard: for every w, and at the edges of each check. Prints "ok". */
#include "../../../crypto_sign/ml-dsa/rounding.h"

#include "../../support/check.h"
#include "verify/sig.h"

enum { Q = ML_DSA_Q, N = ML_DSA_N, RADIX = 1 << 24, RADIX_INVERSE = 4186116 };

static const perk_ml_dsa_set *set;
static int32_t gamma2;
static struct {
    uint64_t before;
    perk_ml_dsa_row row;
} kept;

/* Algorithm 36. */
static int32_t decompose(int32_t r, int32_t *r0) {
    r = (r + Q) % Q;
    *r0 = r % (2 * gamma2);
    if (*r0 > gamma2) *r0 -= 2 * gamma2;
    if (r - *r0 != Q - 1) return (r - *r0) / (2 * gamma2);
    --*r0;
    return 0;
}

/* The word x stands for w = x R / 256, so q words in a row are every w. */
static void check_words(int32_t first) {
    perk_ml_dsa_poly poly, t;
    for (int32_t i = 0; i < N; i++) poly[i] = first + i, t[i] = (first + i) % 5;
    perk_ml_dsa_reduce(&kept.row, poly);
    perk_ml_dsa_add_reduced(t, &kept.row);
    perk_ml_dsa_decompose(&kept.row, poly, set);
    int32_t w = (int32_t)((int64_t)(first % Q + Q) * RADIX % Q), w0;
    for (size_t i = 0, bit = 0; i < N; i++, bit += set->w1_bits, w = (w + RADIX) % Q) {
        const int32_t w1 = decompose(w, &w0);
        CHECK(t[i] == (w + (first + (int32_t)i) % 5 + Q) % Q);
        CHECK(perk_ml_dsa_field((uint8_t *)&kept.row + 3 * i) == (w1 << set->z_bits) + w0 + gamma2);
        CHECK((perk_load32((uint8_t *)poly + bit / 8) >> bit % 8) % (1u << set->w1_bits) ==
              (uint32_t)w1);
    }
}

/* With c = 1, and zeros in all but one place. Only the sum of its terms counts, so `times` of them
 * make c t0 large. */
static void check_edge(int32_t w, int32_t s2, int32_t t0, uint8_t times) {
    static size_t at;
    perk_ml_dsa_challenge c = {.tau = 1};
    perk_ml_dsa_wide_poly poly = {0};
    uint32_t hints[N / ML_DSA_RUN];
    int32_t r0, unused;
    memset(c.terms, N - 1, sizeof c.terms);
    at = (at + 37) % N;
    poly[at] = (int32_t)((int64_t)w * RADIX_INVERSE % Q);
    perk_ml_dsa_decompose(&kept.row, poly, set);

    memset(poly, 0, sizeof poly), poly[at] = s2;
    perk_ml_dsa_spread(poly, &c, 4);
    const int32_t r1 = decompose(w - s2, &r0), is_long = abs(r0) >= gamma2 - set->beta;
    CHECK(perk_ml_dsa_subtract_cs2(&kept.row, poly, &c, set) == (uint32_t)is_long);
    if (is_long) return;

    memset(poly, 0, sizeof poly), poly[at] = t0, c.tau = times;
    perk_ml_dsa_spread(poly, &c, 0);
    const uint32_t too_large = perk_ml_dsa_make_hints(hints, &kept.row, poly, &c, set);
    CHECK(too_large == (abs(times * t0) >= gamma2));
    hints[at / 32] ^= (uint32_t)(decompose(w - s2 + times * t0, &unused) != r1) << at % 32;
    for (size_t i = 0; i < N / ML_DSA_RUN; i++) CHECK(too_large || !hints[i]);
}

static void check_edges(void) {
    const int32_t beta = set->beta, gamma1 = 1 << (set->z_bits - 1);
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        for (int32_t step = -6; step <= 6; step++) {
            int32_t z[ML_DSA_RUN] = {0};
            z[sign + step + 7] = sign * (gamma1 - beta + step);
            CHECK(perk_ml_dsa_z_is_long(z, set) == (step >= 0));
            for (int32_t centre = 0; centre < Q; centre += 2 * gamma2)
                for (int32_t s2 = -4; s2 <= 4; s2 += 4) {
                    check_edge(centre + sign * (gamma2 - beta + step), s2, 0, 1);
                    check_edge(centre + sign * (gamma2 + step), s2, 0, 1);
                    check_edge(centre + sign * (gamma2 - 1000 + step), s2, sign * 1000, 1);
                }
        }
        /* ML-DSA-44's gamma2 is 24 * 3968, and 27 * 3527 falls just short. */
        check_edge(0, 0, sign * 3968, 24);
        check_edge(0, 0, sign * 3527, 27);
    }
}

int main(void) {
    const perk_sig *const schemes[] = {&perk_sig_ml_dsa_44, &perk_sig_ml_dsa_65};
    CHECK((int64_t)RADIX * RADIX_INVERSE % Q == 1);
    for (size_t i = 0; i < 2; i++) {
        set = schemes[i]->parameters;
        gamma2 = (Q - 1) / (2 * set->w1_range);
        check_edges();
        for (int32_t at = 0; at < Q; at += N) {
            check_words(INT32_MIN + at);
            check_words(INT32_MAX - (N - 1) - at);
        }
    }
    PRINT("ok");
    return 0;
}
