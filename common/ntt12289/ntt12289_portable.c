/* The kernels' twins: one layer to a pass, and every sum reduced. */
#include "ntt12289.h"

enum { ROOT = 7 };

static uint32_t factor_of(const int16_t *zetas, size_t k) {
    const int32_t zeta = k < PERK_NTT12289_ZETAS ? zetas[k] : ROOT * zetas[k - PERK_NTT12289_ZETAS];
    return (uint32_t)zeta * PERK_NTT12289_Q_INVERSE;
}

void perk_ntt12289_forward_portable(int16_t *a, size_t n, const int16_t *zetas) {
    size_t k = 1;
    for (size_t distance = n / 2; distance; distance /= 2)
        for (int16_t *x = a; x < a + n; x += distance) {
            const uint32_t factor = factor_of(zetas, k++);
            for (const int16_t *end = x + distance; x < end; x++) {
                const int32_t u = perk_ntt12289_centre(x[0]);
                const int32_t v = perk_ntt12289_times(x[distance], factor);
                x[0] = (int16_t)(u + v);
                x[distance] = (int16_t)(u - v);
            }
        }
}

/* Within a layer, the inverses of the zetas are the zetas, negated and backwards. */
void perk_ntt12289_inverse_portable(int16_t *a, size_t n, const int16_t *zetas) {
    size_t k = n;
    for (size_t distance = 1; distance < n; distance *= 2)
        for (int16_t *x = a; x < a + n; x += distance) {
            const uint32_t factor = factor_of(zetas, --k);
            for (const int16_t *end = x + distance; x < end; x++) {
                const int32_t u = x[0], v = x[distance];
                x[0] = (int16_t)perk_ntt12289_centre(u + v);
                x[distance] = (int16_t)perk_ntt12289_times(v - u, factor);
            }
        }
}

void perk_ntt12289_multiply_portable(int16_t *a, const int16_t *b, size_t n, uint32_t scale) {
    for (size_t i = 0; i < n; i++) {
        const int32_t product = perk_ntt12289_times(a[i], (uint32_t)b[i] * PERK_NTT12289_Q_INVERSE);
        a[i] = (int16_t)perk_ntt12289_times(product, scale);
    }
}
