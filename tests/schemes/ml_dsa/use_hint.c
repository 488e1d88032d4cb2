/* Holds perk_ml_dsa_encode_w1() to the standard's UseHint: for every w, with and without a hint, as
 * the least and the greatest word that stand for it. Prints how many agreed. */
#include "../../../crypto_sign/ml-dsa/encoding.h"
#include "board.h"
#include "verify/sig.h"

enum { Q = ML_DSA_Q, N = ML_DSA_N };

/* Algorithms 36 and 40. */
static uint32_t use_hint(int hint, int32_t r, int32_t m) {
    const int32_t gamma2 = (Q - 1) / (2 * m);
    int32_t r0 = r % (2 * gamma2);
    if (r0 > gamma2) r0 -= 2 * gamma2;
    int32_t r1 = (r - r0) / (2 * gamma2);
    if (r - r0 == Q - 1) r1 = 0, r0--;
    return (uint32_t)((r1 + m + (!hint ? 0 : r0 > 0 ? 1 : -1)) % m);
}

/* `first` + i stands for w = (first + i) R / 256, so q words in a row are every w. */
static uint32_t agreeing(const perk_ml_dsa_set *set, int32_t first, int hint) {
    perk_ml_dsa_poly poly;
    uint8_t indices[N];
    for (int32_t i = 0; i < N; i++) poly[i] = first + i, indices[i] = (uint8_t)i;
    perk_ml_dsa_encode_w1(poly, indices, hint ? N : 0, set);
    uint32_t agreed = 0;
    int32_t w = (int32_t)((int64_t)(first % Q + Q) * (1 << 24) % Q);
    for (size_t bit = 0; bit < (size_t)N * set->w1_bits; bit += set->w1_bits) {
        const uint32_t field = perk_load32((uint8_t *)poly + bit / 8) >> bit % 8;
        agreed += (field & ((1u << set->w1_bits) - 1)) == use_hint(hint, w, set->w1_range);
        w = (w + (1 << 24)) % Q;
    }
    return agreed;
}

int main(void) {
    const perk_sig *const schemes[] = {&perk_sig_ml_dsa_44, &perk_sig_ml_dsa_65};
    uint32_t agreed = 0;
    for (size_t i = 0; i < 2; i++)
        for (int32_t at = 0; at < Q; at += N)
            for (int hint = 0; hint < 2; hint++)
                agreed += agreeing(schemes[i]->parameters, INT32_MIN + at, hint) +
                          agreeing(schemes[i]->parameters, INT32_MAX - (N - 1) - at, hint);
    board_print_number(agreed);
    board_print("\n");
    return 0;
}
