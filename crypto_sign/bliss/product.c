/* The product of a polynomial and the public key, which stays packed. */
#include "pairs.h"
#include "words.h"

#if PERK_WITH_BLISS

/* Seven bytes hold four entries of A. They are in natural order, and the NTT's in bit-reversed. */
int perk_bliss_multiply_by_key(int16_t *values, const uint8_t *key, size_t offset, size_t size) {
    const uint8_t *end = key + size;
    uint32_t group = (uint32_t)(offset / 7), below_q = UINT32_MAX;
    do {
        const uint32_t first = perk_load32_big(key), second = perk_load32_big(key + 3);
        const uint32_t a[] = {first >> 18, second >> 14 & 0x3FFF, first >> 4 & 0x3FFF,
                              second & 0x3FFF};
        int16_t *value = values + (perk_bliss_reverse(group++) >> 25);
        PERK_UNROLL(4)
        for (size_t i = 0; i < 4; i++, value += BLISS_N / 4) {
            below_q &= a[i] - BLISS_Q;
            *value = (int16_t)perk_bliss_times(*value, (int32_t)a[i]);
        }
    } while ((key += 7) != end);
    return (int)(below_q >> 31);
}

/* Halving modulo q and then doubling gives the even number. The scale for 1024 does the first. */
void perk_bliss_lift(int16_t *values, const int16_t *y2) {
    const uint32_t half_scale = perk_ntt12289_scale((size_t)2 * BLISS_N);
    perk_ntt12289_inverse(values, BLISS_N);
    const int16_t *end = values + BLISS_N;
    do {
        const uint32_t halves = perk_bliss_pair_times(perk_bliss_load_pair(values), half_scale);
        uint32_t pair = perk_bliss_add_pairs(halves, halves);
        if (y2) pair = perk_bliss_add_pairs(pair, perk_bliss_load_pair(y2)), y2 += 2;
        perk_bliss_store_pair(values, pair);
    } while ((values += 2) != end);
}

#endif
