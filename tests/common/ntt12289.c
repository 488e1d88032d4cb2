/* Entry points for test_ntt12289.py: what the build chooses, and the twins. */
#include "ntt12289/ntt12289.h"

void chosen_forward(int16_t *a, size_t n) {
    perk_ntt12289_forward(a, n);
}

void twin_forward(int16_t *a, size_t n) {
    perk_ntt12289_forward_portable(a, n, perk_ntt12289_zetas);
}

void chosen_inverse(int16_t *a, size_t n) {
    perk_ntt12289_inverse(a, n);
}

void twin_inverse(int16_t *a, size_t n) {
    perk_ntt12289_inverse_portable(a, n, perk_ntt12289_zetas);
}

void chosen_multiply(int16_t *a, size_t n, const int16_t *b) {
    perk_ntt12289_multiply(a, b, n);
}

void twin_multiply(int16_t *a, size_t n, const int16_t *b) {
    perk_ntt12289_multiply_portable(a, b, n, perk_ntt12289_scale(n));
}

void centre(int16_t *a, size_t n) {
    for (size_t i = 0; i < n; i++) a[i] = (int16_t)perk_ntt12289_centre(a[i]);
}
