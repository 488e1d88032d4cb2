/* SHA-256's compression with x86's SHA extensions; perk_sha256_portable() is its twin. */
#include "compress.h"

#if PERK_X86_64 && !PERK_EXTERNAL_SHA256
#include <immintrin.h>

PERK_SHA static PERK_INLINE __m128i load(const void *from) {
    return _mm_loadu_si128(from);
}

/* Section 6.2.2, step 1: the next four words, from the last sixteen, the oldest first. */
PERK_SHA static PERK_INLINE __m128i schedule(__m128i w0, __m128i w4, __m128i w8, __m128i w12) {
    const __m128i w9 = _mm_alignr_epi8(w12, w8, 4);
    return _mm_sha256msg2_epu32(_mm_add_epi32(_mm_sha256msg1_epu32(w0, w4), w9), w12);
}

/* The instructions hold the variables in two vectors, which are named from their top word down. */
PERK_SHA void perk_sha256_x86(uint32_t out[8], const uint32_t state[8], const uint8_t block[64]) {
    const __m128i big_endian = _mm_set_epi64x(0x0C0D0E0F08090A0B, 0x0405060700010203);
    const __m128i dcba = load(state), hgfe = load(state + 4);
    __m128i abef = _mm_shuffle_epi32(_mm_unpacklo_epi64(dcba, hgfe), 0x1B);
    __m128i cdgh = _mm_shuffle_epi32(_mm_unpackhi_epi64(dcba, hgfe), 0x1B);
    __m128i w[4];
    PERK_UNROLL(16) for (size_t i = 0; i < 16; i++) {
        w[i % 4] = i < 4 ? _mm_shuffle_epi8(load(block + 16 * i), big_endian)
                         : schedule(w[i % 4], w[(i + 1) % 4], w[(i + 2) % 4], w[(i + 3) % 4]);
        /* Two rounds turn a, b, e and f into c, d, g and h, so the vectors trade places twice. */
        const __m128i terms = _mm_add_epi32(w[i % 4], load(perk_sha256_k + 4 * i));
        cdgh = _mm_sha256rnds2_epu32(cdgh, abef, terms);
        abef = _mm_sha256rnds2_epu32(abef, cdgh, _mm_unpackhi_epi64(terms, terms));
    }
    const __m128i feba = _mm_shuffle_epi32(abef, 0x1B), hgdc = _mm_shuffle_epi32(cdgh, 0x1B);
    _mm_storeu_si128((void *)out, _mm_add_epi32(dcba, _mm_unpacklo_epi64(feba, hgdc)));
    _mm_storeu_si128((void *)(out + 4), _mm_add_epi32(hgfe, _mm_unpackhi_epi64(feba, hgdc)));
}

#endif
