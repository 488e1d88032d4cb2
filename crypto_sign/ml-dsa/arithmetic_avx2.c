/* The kernels of arithmetic.h and secret_arithmetic.h with AVX2, eight coefficients at a time. */
#include "secret_arithmetic.h"

#if PERK_WITH_ML_DSA && PERK_X86_64
#include "../../common/base/avx2.h"

#define WIDTH ((size_t)8)
#define FIELDS_BYTES (WIDTH * ML_DSA_FIELD_BYTES)

PERK_AVX2_PART __m256i load(const int32_t *from) {
    return _mm256_loadu_si256((const void *)from);
}

PERK_AVX2_PART void store(int32_t *to, __m256i x) {
    _mm256_storeu_si256((void *)to, x);
}

/* Long products take the even words, so the odd ones are moved there, and back. */
PERK_AVX2_PART __m256i odd_words(__m256i x) {
    return _mm256_shuffle_epi32(x, 0xF5);
}

PERK_AVX2_PART __m256i high_words(__m256i even, __m256i odd) {
    return _mm256_blend_epi32(odd_words(even), odd, 0xAA);
}

PERK_AVX2_PART __m256i high_product(__m256i a, __m256i b) {
    return high_words(_mm256_mul_epi32(a, b), _mm256_mul_epi32(odd_words(a), odd_words(b)));
}

/* ---- The NTT ---- */

typedef struct {
    __m256i zeta, quotient;
} factor;

PERK_AVX2_PART factor factors_of(__m256i quotients) {
    return (factor){high_product(quotients, _mm256_set1_epi32(ML_DSA_Q)), quotients};
}

PERK_AVX2_PART factor factor_of(int32_t quotient) {
    return (factor){_mm256_set1_epi32(perk_ml_dsa_high_product(quotient, ML_DSA_Q)),
                    _mm256_set1_epi32(quotient)};
}

/* Barrett's product. */
PERK_AVX2_PART __m256i times(__m256i x, factor by) {
    const __m256i multiples = high_product(x, by.quotient);
    return _mm256_sub_epi32(_mm256_mullo_epi32(x, by.zeta),
                            _mm256_mullo_epi32(multiples, _mm256_set1_epi32(ML_DSA_Q)));
}

typedef enum { FORWARD, INVERSE } direction;

PERK_AVX2_PART void butterfly(direction way, __m256i *a, __m256i *b, factor zeta) {
    const __m256i first = *a, second = way == FORWARD ? times(*b, zeta) : *b;
    *a = _mm256_add_epi32(first, second);
    *b = way == FORWARD ? _mm256_sub_epi32(first, second)
                        : times(_mm256_sub_epi32(second, first), zeta);
}

/* A triple's two layers, on four vectors. The inverse takes the last two zetas the other way round.
 */
PERK_AVX2_PART void two_layers(direction way, __m256i x[4], const factor zetas[3]) {
    if (way == INVERSE) {
        butterfly(way, &x[0], &x[1], zetas[2]);
        butterfly(way, &x[2], &x[3], zetas[1]);
    }
    butterfly(way, &x[0], &x[2], zetas[0]);
    butterfly(way, &x[1], &x[3], zetas[0]);
    if (way == FORWARD) {
        butterfly(way, &x[0], &x[1], zetas[1]);
        butterfly(way, &x[2], &x[3], zetas[2]);
    }
}

/* The blocks whose quarters are whole vectors. The inverse takes the triples from the last. */
PERK_AVX2_PART void wide_blocks(direction way, int32_t *poly, size_t quarter,
                                const perk_ml_dsa_triple *triples) {
    const size_t blocks = ML_DSA_N / 4 / quarter;
    for (size_t block = 0; block < blocks; block++, poly += 4 * quarter) {
        const int32_t *triple = triples[way == FORWARD ? block : blocks - 1 - block];
        const factor zetas[] = {factor_of(triple[0]), factor_of(triple[1]), factor_of(triple[2])};
        for (size_t at = 0; at < quarter; at += WIDTH) {
            __m256i x[4];
            PERK_UNROLL(4) for (size_t i = 0; i < 4; i++) x[i] = load(poly + i * quarter + at);
            two_layers(way, x, zetas);
            PERK_UNROLL(4) for (size_t i = 0; i < 4; i++) store(poly + i * quarter + at, x[i]);
        }
    }
}

/* Two blocks with quarters of four words, one in each half of the vectors. */
PERK_AVX2_PART void half_blocks(direction way, __m256i x[4], const perk_ml_dsa_triple *triples) {
    const __m256i both = perk_avx2_load_halves(triples[way == INVERSE], triples[way == FORWARD]);
    const factor all = factors_of(both);
    const factor zetas[] = {
        {_mm256_shuffle_epi32(all.zeta, 0x00), _mm256_shuffle_epi32(both, 0x00)},
        {_mm256_shuffle_epi32(all.zeta, 0x55), _mm256_shuffle_epi32(both, 0x55)},
        {_mm256_shuffle_epi32(all.zeta, 0xAA), _mm256_shuffle_epi32(both, 0xAA)}};
    two_layers(way, x, zetas);
}

/* Eight blocks with quarters of one word, one in each word of the vectors. */
PERK_AVX2_PART void word_blocks(direction way, __m256i x[4], const perk_ml_dsa_triple *triples) {
    /* Word w of the eight triples lies in vector w / 8, so every third one has a place to itself.
     */
    const int32_t *words = (const int32_t *)triples;
    const __m256i rows[] = {load(words), load(words + WIDTH), load(words + 2 * WIDTH)};
    const __m256i thirds = way == FORWARD ? _mm256_setr_epi32(0, 3, 6, 9, 12, 15, 18, 21)
                                          : _mm256_setr_epi32(21, 18, 15, 12, 9, 6, 3, 0);
    factor zetas[3];
    PERK_UNROLL(3) for (int i = 0; i < 3; i++) {
        const __m256i found =
            _mm256_blend_epi32(_mm256_blend_epi32(rows[(3 - i) % 3], rows[(4 - i) % 3], 0x92),
                               rows[(5 - i) % 3], 0x24);
        zetas[i] = factors_of(
            _mm256_permutevar8x32_epi32(found, _mm256_add_epi32(thirds, _mm256_set1_epi32(i))));
    }
    two_layers(way, x, zetas);
}

/* The four layers with the shortest distances, on 32 coefficients at a time. */
PERK_AVX2_PART void narrow_blocks(direction way, int32_t *poly, const perk_ml_dsa_triple *zetas) {
    for (size_t turn = 0; turn < WIDTH; turn++, poly += 4 * WIDTH) {
        const size_t place = way == FORWARD ? turn : WIDTH - 1 - turn;
        __m256i x[4];
        PERK_UNROLL(4)
        for (size_t i = 0; i < 4; i++)
            x[i] = perk_avx2_load_halves(poly + 4 * i, poly + 16 + 4 * i);
        if (way == FORWARD) half_blocks(way, x, zetas + 5 + 2 * place);
        perk_avx2_transpose(x);
        word_blocks(way, x, zetas + 21 + WIDTH * place);
        perk_avx2_transpose(x);
        if (way == INVERSE) half_blocks(way, x, zetas + 5 + 2 * place);
        PERK_UNROLL(4)
        for (size_t i = 0; i < 4; i++)
            perk_avx2_store_halves(poly + 4 * i, poly + 16 + 4 * i, x[i]);
    }
}

/* The triples of 1, 4, 16 and 64 blocks follow each other, and so start at 0, 1, 5 and 21. */
PERK_AVX2 void perk_ml_dsa_ntt_avx2(perk_ml_dsa_poly poly, const perk_ml_dsa_triple *zetas) {
    wide_blocks(FORWARD, poly, 64, zetas);
    wide_blocks(FORWARD, poly, 16, zetas + 1);
    narrow_blocks(FORWARD, poly, zetas);
}

PERK_AVX2 void perk_ml_dsa_inverse_ntt_avx2(perk_ml_dsa_poly poly,
                                            const perk_ml_dsa_triple *zetas) {
    narrow_blocks(INVERSE, poly, zetas);
    wide_blocks(INVERSE, poly, 16, zetas + 1);
    wide_blocks(INVERSE, poly, 64, zetas);
}

/* ---- Products ---- */

/* Neither touches a byte beyond the eight fields. */
PERK_AVX2_PART __m256i load_fields(const uint8_t *fields) {
    const __m256i spread = _mm256_setr_epi8(0, 1, 2, -1, 3, 4, 5, -1, 6, 7, 8, -1, 9, 10, 11, -1, 4,
                                            5, 6, -1, 7, 8, 9, -1, 10, 11, 12, -1, 13, 14, 15, -1);
    return _mm256_shuffle_epi8(perk_avx2_load_halves(fields, fields + 8), spread);
}

PERK_AVX2_PART void store_fields(uint8_t *fields, __m256i x) {
    const __m128i close = _mm_setr_epi8(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, -1, -1, -1, -1);
    x = _mm256_shuffle_epi8(x, perk_avx2_join(close, close));
    x = _mm256_permutevar8x32_epi32(x, _mm256_setr_epi32(0, 1, 2, 4, 5, 6, 3, 7));
    _mm_storeu_si128((void *)fields, _mm256_castsi256_si128(x));
    _mm_storel_epi64((void *)(fields + 16), _mm256_extracti128_si256(x, 1));
}

PERK_AVX2_PART __m256i load_candidates(const uint8_t *fields) {
    return _mm256_and_si256(load_fields(fields), _mm256_set1_epi32(0x7FFFFF));
}

/* perk_ml_dsa_montgomery(), of four numbers. Each result is a high word. */
PERK_AVX2_PART __m256i montgomery(__m256i x) {
    const __m256i m = _mm256_mul_epu32(x, _mm256_set1_epi64x(ML_DSA_MINUS_Q_INVERSE));
    return _mm256_add_epi64(x, _mm256_mul_epu32(m, _mm256_set1_epi64x(ML_DSA_Q)));
}

PERK_AVX2 size_t perk_ml_dsa_multiply_add_avx2(uint8_t *row, const int32_t *poly,
                                               const uint8_t *candidates, size_t count) {
    const __m256i most = _mm256_set1_epi32(ML_DSA_Q - 1), two_q = _mm256_set1_epi32(2 * ML_DSA_Q);
    size_t taken = 0;
    for (; count >= WIDTH; count -= WIDTH, candidates += FIELDS_BYTES) {
        uint8_t *const fields = row + ML_DSA_FIELD_BYTES * taken;
        const __m256i a = load_candidates(candidates), b = load(poly + taken);
        if (PERK_RARELY(_mm256_movemask_epi8(_mm256_cmpgt_epi32(a, most)))) {
            taken += perk_ml_dsa_multiply_add_portable(fields, poly + taken, candidates, WIDTH);
            continue;
        }
        const __m256i product =
            high_words(montgomery(_mm256_mul_epu32(a, b)),
                       montgomery(_mm256_mul_epu32(odd_words(a), odd_words(b))));
        const __m256i sum = _mm256_add_epi32(load_fields(fields), product);
        const __m256i is_over = _mm256_cmpgt_epi32(sum, _mm256_set1_epi32(0xFFFFFF));
        store_fields(fields, _mm256_sub_epi32(sum, _mm256_and_si256(is_over, two_q)));
        taken += WIDTH;
    }
    if (!count) return taken;
    return taken + perk_ml_dsa_multiply_add_portable(row + ML_DSA_FIELD_BYTES * taken, poly + taken,
                                                     candidates, count);
}

PERK_AVX2 void perk_ml_dsa_dot_avx2(perk_ml_dsa_poly out, const perk_ml_dsa_row *entries,
                                    const int32_t *vector, size_t count) {
    for (size_t i = 0; i < ML_DSA_N; i += WIDTH) {
        __m256i even = _mm256_setzero_si256(), odd = even;
        for (size_t j = 0; j < count; j++) {
            const __m256i a = load_candidates(entries[j].bytes + ML_DSA_FIELD_BYTES * i);
            const __m256i b = load(vector + j * ML_DSA_N + i);
            even = _mm256_add_epi64(even, _mm256_mul_epu32(a, b));
            odd = _mm256_add_epi64(odd, _mm256_mul_epu32(odd_words(a), odd_words(b)));
        }
        store(out + i, high_words(montgomery(even), montgomery(odd)));
    }
}

#endif
