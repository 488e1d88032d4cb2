/* Products of polynomials modulo q = 12289 and x^n + 1, for n = 512 or 1024, by the NTT.
 *
 * Coefficients may be secret: no branch, address, division or long multiplication depends on one.
 * Nothing is wiped. A polynomial must be aligned to 4 bytes. "Centred" means from -6144 to 6144.
 */
#ifndef PERK_NTT12289_H
#define PERK_NTT12289_H

#include <stddef.h>
#include <stdint.h>

#include "../base/compiler.h"

#define PERK_NTT12289_Q 12289

/* ---- Plantard's multiplication, in the signed form of Huang et al., "Improved Plantard Arithmetic
 * for Lattice-based Cryptography". It needs only the low 32 bits of two products. ---- */

#define PERK_NTT12289_RADIX 1337            /* -2^32 modulo q */
#define PERK_NTT12289_Q_INVERSE 0x08FFD001u /* modulo 2^32 */

/* x w / RADIX modulo q, centred, where `factor` is w Q_INVERSE and |x w| is at most 2^17 q. */
static PERK_INLINE int32_t perk_ntt12289_times(int32_t x, uint32_t factor) {
    const int32_t quotient = (int32_t)((uint32_t)x * factor) >> 16;
    return (quotient + 3) * PERK_NTT12289_Q >> 16;
}

/* x modulo q, centred, for |x| up to 2^20. */
static PERK_INLINE int32_t perk_ntt12289_centre(int32_t x) {
    return perk_ntt12289_times(x, PERK_NTT12289_RADIX * PERK_NTT12289_Q_INVERSE);
}

/* ---- The kernels and their twins, whose results agree modulo q ---- */

/* zeta[k] is RADIX 7^reverse(k), centred, where k is reversed as 10 bits. The second half, which
 * only n = 1024 needs, is not stored: it is 7 times the first. */
#define PERK_NTT12289_ZETAS 512u
extern const int16_t perk_ntt12289_zetas[PERK_NTT12289_ZETAS];

void perk_ntt12289_forward_thumb2(int16_t *a, size_t n, const int16_t *zetas);
void perk_ntt12289_forward_portable(int16_t *a, size_t n, const int16_t *zetas);
void perk_ntt12289_inverse_thumb2(int16_t *a, size_t n, const int16_t *zetas);
void perk_ntt12289_inverse_portable(int16_t *a, size_t n, const int16_t *zetas);
void perk_ntt12289_multiply_thumb2(int16_t *a, const int16_t *b, size_t n, uint32_t scale);
void perk_ntt12289_multiply_portable(int16_t *a, const int16_t *b, size_t n, uint32_t scale);

#if PERK_THUMB2_WITH_R9
#define PERK_NTT12289_KERNEL(name) perk_ntt12289_##name##_thumb2
#else
#define PERK_NTT12289_KERNEL(name) perk_ntt12289_##name##_portable
#endif

/* The factor that divides by n, and makes up for two divisions by RADIX. */
static inline uint32_t perk_ntt12289_scale(size_t n) {
    enum { OVER_1024 = -12 };
    enum { FOR_1024 = PERK_NTT12289_RADIX * PERK_NTT12289_RADIX * OVER_1024 % PERK_NTT12289_Q };
    return (uint32_t)(n == 1024 ? FOR_1024 : 2 * FOR_1024) * PERK_NTT12289_Q_INVERSE;
}

/* ---- The product of a and b is inverse(multiply(forward(a), forward(b))). ---- */

/* Takes coefficients from -q to q. Entry i becomes the polynomial's value at r^(2 reverse(i) + 1),
 * not reduced. The root r is 49 for n = 512 and 7 for 1024, and i is reversed as log2(n) bits. */
static inline void perk_ntt12289_forward(int16_t *a, size_t n) {
    PERK_NTT12289_KERNEL(forward)(a, n, perk_ntt12289_zetas);
}

/* a becomes a b / n, entry by entry, and centred. Takes any entries. */
static inline void perk_ntt12289_multiply(int16_t *a, const int16_t *b, size_t n) {
    PERK_NTT12289_KERNEL(multiply)(a, b, n, perk_ntt12289_scale(n));
}

/* Takes centred entries. Gives n times the polynomial that has those values, not reduced. */
static inline void perk_ntt12289_inverse(int16_t *a, size_t n) {
    PERK_NTT12289_KERNEL(inverse)(a, n, perk_ntt12289_zetas);
}

#endif
