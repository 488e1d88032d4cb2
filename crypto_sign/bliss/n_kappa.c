/* The paper's N_kappa(S), in constant time and without its matrix.
 *
 * Let t_k = <S, x^k S>. Row i of the Gram matrix holds t_|i-j|, and N_kappa is the total of the
 * kappa largest among the rows' sums of their kappa largest entries. As t_(n-k) = -t_k, rows i and
 * n - 1 - i agree. For i below n / 2, row i's sum is t_0 plus the kappa - 1 largest of:
 *
 *     near: t_k twice, for k from 1 to i        far: |t_k|, for k from i + 1 to n / 2 - 1
 *
 * Each part is a sorted list of bytes, four to a word, which changes by one entry from row to row.
 * If d_j is by how much x exceeds entry j of a falling list, then inserting x adds d_j - d_(j-1) to
 * that entry, and removing x adds d_j - d_(j+1).
 *
 * Bytes err only towards refusing a key that no seed will give: one with a |t_k| above 255, which
 * is nine deviations out, or with fewer than 11 of the t_k at or above 0. */
#include "secret_key.h"
#include "words.h"

#if PERK_WITH_BLISS

enum { ROWS = BLISS_N / 2, WORDS = 3, BEST_WORDS = (BLISS_KAPPA + 1) / 4 };
#define EACH_BYTE 0x01010101u
#define EACH_HALF 0x00010001u

/* `near` has 11 entries, each for two, and rises up to a last byte of 255. `far` falls, and has its
 * entries in two lists by turns. So the lanes pair the smallest of one part with the largest of the
 * other, and the larger of each pair belongs to the row's sum. */
typedef struct {
    uint32_t near[WORDS], far_even[WORDS], far_odd[WORDS];
} lists;

/* NTT(t) is NTT(S) times its mirror image. */
static void correlate(perk_bliss_key_values *values) {
    const int16_t *s1 = values->s1, *s2 = values->s2;
    int16_t *t = values->spare;
    for (size_t i = 0, j = BLISS_N - 1; i < j; i++, j--) {
        const int32_t sum = perk_bliss_times(s1[i], s1[j]) + perk_bliss_times(s2[i], s2[j]);
        t[i] = t[j] = (int16_t)perk_ntt12289_times(sum, perk_ntt12289_scale(BLISS_N));
    }
    perk_ntt12289_inverse(t, BLISS_N);
}

/* Returns the entry that drops out. */
static PERK_INLINE uint32_t insert_near(lists *l, uint32_t x) {
    uint32_t above = 0;
    PERK_UNROLL(3)
    for (size_t i = WORDS; i--;) {
        const uint32_t d = perk_bliss_excess8(x * EACH_BYTE, l->near[i]);
        l->near[i] += d - (d >> 8) - (above << 24);
        above = d;
    }
    return x - (above & 255);
}

static PERK_INLINE void remove_near(lists *l, uint32_t x, uint32_t dropped) {
    uint32_t below = x - dropped;
    PERK_UNROLL(3)
    for (size_t i = 0; i < WORDS; i++) {
        const uint32_t d = perk_bliss_excess8(x * EACH_BYTE, l->near[i]);
        l->near[i] += d - (d << 8) - below;
        below = d >> 24;
    }
}

static PERK_INLINE void insert_far(lists *l, uint32_t x) {
    uint32_t before = 0;
    PERK_UNROLL(3)
    for (size_t i = 0; i < WORDS; i++) {
        const uint32_t even = perk_bliss_excess8(x * EACH_BYTE, l->far_even[i]);
        const uint32_t odd = perk_bliss_excess8(x * EACH_BYTE, l->far_odd[i]);
        l->far_even[i] += even - (odd << 8) - (before >> 24);
        l->far_odd[i] += odd - even;
        before = odd;
    }
}

/* Without t_0. */
static PERK_INLINE uint32_t row_sum(const lists *l) {
    uint32_t sum = 0;
    PERK_UNROLL(3)
    for (size_t i = 0; i < WORDS; i++) {
        const uint32_t near = l->near[i];
        sum = perk_bliss_add_bytes(sum, near + perk_bliss_excess8(l->far_even[i], near));
        sum = perk_bliss_add_bytes(sum, near + perk_bliss_excess8(l->far_odd[i], near));
    }
    return sum - 2 * 255;
}

/* Each sum stands for two rows: so twice the best 11, and the twelfth. This list has halfwords. */
static PERK_NOINLINE uint32_t total_of_best(const int16_t *sums) {
    uint32_t best[BEST_WORDS] = {0}, total = 0;
    for (size_t row = 0; row < ROWS; row++) {
        uint32_t before = 0;
        PERK_UNROLL(6)
        for (size_t i = 0; i < BEST_WORDS; i++) {
            const uint32_t d = perk_bliss_excess16((uint32_t)sums[row] * EACH_HALF, best[i]);
            best[i] += d - (d << 16) - (before >> 16);
            before = d;
        }
    }
    PERK_UNROLL(6)
    for (size_t i = 0; i < BEST_WORDS; i++) total += best[i];
    return 2 * (total * EACH_HALF >> 16) - (best[BEST_WORDS - 1] >> 16);
}

/* `near` grows upwards and `far` downwards. So `near` is built first, and then taken apart again.
 * t's second half holds what dropped out of it, and then the rows' sums. */
uint32_t perk_bliss_passes_n_kappa(perk_bliss_key_values *values) {
    int16_t *t = values->spare, *notes = t + ROWS;
    lists l = {{0, 0, 255u << 24}, {0}, {0}};
    uint32_t sizes = 0;
    correlate(values);
    const uint32_t t_0 = (uint32_t)perk_ntt12289_centre(t[0]);
    t[0] = 0;
    for (size_t k = 0; k < ROWS; k++) {
        t[k] = (int16_t)perk_ntt12289_centre(t[k]);
        notes[k] = (int16_t)insert_near(&l, BLISS_CLAMP((int32_t)t[k], 8));
    }
    for (size_t i = ROWS; i--;) {
        const uint32_t x = (uint32_t)t[i], dropped = (uint32_t)notes[i];
        const uint32_t negative = perk_bliss_sign_mask(x), size = (x ^ negative) - negative;
        notes[i] = (int16_t)row_sum(&l);
        remove_near(&l, BLISS_CLAMP(x, 8), dropped);
        insert_far(&l, size);
        sizes |= size;
    }
    const uint32_t n_kappa = BLISS_KAPPA * t_0 + total_of_best(notes);
    return ~((BLISS_N_KAPPA_MAX - n_kappa) | (255 - sizes)) >> 31;
}

#endif
