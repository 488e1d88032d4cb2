/* Keccak-f[1600] of four states at once; keccak_portable.c, four times, is its twin. */
#include "keccak.h"

#if PERK_KECCAK_X86_64
#include "../base/avx2.h"

typedef perk_lane word __attribute__((vector_size(32)));
#define ROTATE(x, bits) ((x) << (bits) | (x) >> (64 - (bits)) % 64)
#define ROUND_TRAITS PERK_AVX2
#include "keccak_rounds.h"

enum { LAST = PERK_KECCAK_LANES - 1 };

PERK_AVX2 void perk_keccak4_avx2(perk_lane *const states[4]) {
    perk_lane *const a = states[0], *const b = states[1], *const c = states[2],
                     *const d = states[3];
    word lanes[PERK_KECCAK_LANES];
    for (size_t i = 0; i < LAST; i += 2) {
        const __m256i even = perk_avx2_load_halves(a + i, c + i),
                      odd = perk_avx2_load_halves(b + i, d + i);
        lanes[i] = (word)_mm256_unpacklo_epi64(even, odd);
        lanes[i + 1] = (word)_mm256_unpackhi_epi64(even, odd);
    }
    lanes[LAST] = (word){a[LAST], b[LAST], c[LAST], d[LAST]};
    keccak_rounds(lanes);
    for (size_t i = 0; i < LAST; i += 2) {
        perk_avx2_store_halves(a + i, c + i,
                               _mm256_unpacklo_epi64((__m256i)lanes[i], (__m256i)lanes[i + 1]));
        perk_avx2_store_halves(b + i, d + i,
                               _mm256_unpackhi_epi64((__m256i)lanes[i], (__m256i)lanes[i + 1]));
    }
    for (size_t way = 0; way < 4; way++) states[way][LAST] = lanes[LAST][way];
}

#endif
