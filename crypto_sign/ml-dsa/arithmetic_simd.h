/* The loops of the kernels for AVX2 and NEON, on WIDTH coefficients at a time. The file that
 * includes this has its own type `simd`, and defines the steps declared here. */
#ifndef PERK_ML_DSA_ARITHMETIC_SIMD_H
#define PERK_ML_DSA_ARITHMETIC_SIMD_H

#include "secret_arithmetic.h"

#define WIDTH (sizeof(simd) / sizeof(int32_t))

/* The same bits, for C's operators. */
typedef uint32_t words __attribute__((vector_size(sizeof(simd))));
typedef int32_t signed_words __attribute__((vector_size(sizeof(simd))));

/* Sums of 64 bits, in whichever order suits the core. */
typedef struct {
    simd first, second;
} long_sums;

/* As perk_ml_dsa_high_product(), unless both are INT32_MIN. */
PERK_SIMD_STEP simd high_product(simd a, simd b);
PERK_SIMD_STEP long_sums add_products(long_sums sums, simd a, simd b);
PERK_SIMD_STEP simd montgomery(long_sums x);
PERK_SIMD_STEP int any(simd mask);

/* Neither touches a byte beyond its fields. */
PERK_SIMD_STEP simd load_fields(const uint8_t *fields);
PERK_SIMD_STEP void store_fields(uint8_t *fields, simd x);

PERK_SIMD_STEP simd load(const int32_t *from) {
    simd x;
    PERK_COPY_SMALL(&x, from, sizeof x);
    return x;
}

PERK_SIMD_STEP void store(int32_t *to, simd x) {
    PERK_COPY_SMALL(to, &x, sizeof x);
}

PERK_SIMD_STEP simd each(int32_t x) {
    return (simd)((signed_words){0} + x);
}

/* ---- The NTT ---- */

typedef struct {
    simd zeta, quotient;
} factor;

PERK_SIMD_STEP factor factors_of(simd quotients) {
    return (factor){high_product(quotients, each(ML_DSA_Q)), quotients};
}

PERK_SIMD_STEP factor factor_of(int32_t quotient) {
    return (factor){each(perk_ml_dsa_high_product(quotient, ML_DSA_Q)), each(quotient)};
}

/* Barrett's product. */
PERK_SIMD_STEP words times(words x, factor by) {
    const words multiples = (words)high_product((simd)x, by.quotient);
    return x * (words)by.zeta - multiples * (uint32_t)ML_DSA_Q;
}

typedef enum { FORWARD, INVERSE } direction;

PERK_SIMD_STEP void butterfly(direction way, simd *a, simd *b, factor zeta) {
    const words first = (words)*a, second = way == FORWARD ? times((words)*b, zeta) : (words)*b;
    *a = (simd)(first + second);
    *b = (simd)(way == FORWARD ? first - second : times(second - first, zeta));
}

/* A triple's two layers, on four vectors. The inverse takes the last two zetas the other way round.
 */
PERK_SIMD_STEP void two_layers(direction way, simd x[4], const factor zetas[3]) {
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
PERK_SIMD_STEP void wide_blocks(direction way, int32_t *poly, size_t quarter,
                                const perk_ml_dsa_triple *triples) {
    const size_t blocks = ML_DSA_N / 4 / quarter;
    for (size_t block = 0; block < blocks; block++, poly += 4 * quarter) {
        const int32_t *triple = triples[way == FORWARD ? block : blocks - 1 - block];
        const factor zetas[] = {factor_of(triple[0]), factor_of(triple[1]), factor_of(triple[2])};
        for (size_t at = 0; at < quarter; at += WIDTH) {
            simd x[4];
            PERK_UNROLL(4) for (size_t i = 0; i < 4; i++) x[i] = load(poly + i * quarter + at);
            two_layers(way, x, zetas);
            PERK_UNROLL(4) for (size_t i = 0; i < 4; i++) store(poly + i * quarter + at, x[i]);
        }
    }
}

/* ---- Products ---- */

PERK_SIMD_STEP simd load_candidates(const uint8_t *fields) {
    return (simd)((words)load_fields(fields) & 0x7FFFFF);
}

PERK_SIMD_STEP size_t multiply_add(uint8_t *row, const int32_t *poly, const uint8_t *candidates,
                                   size_t count) {
    const long_sums zero = {each(0), each(0)};
    size_t taken = 0;
    for (; count >= WIDTH; count -= WIDTH, candidates += ML_DSA_FIELD_BYTES * WIDTH) {
        uint8_t *const fields = row + ML_DSA_FIELD_BYTES * taken;
        const simd a = load_candidates(candidates), b = load(poly + taken);
        if (PERK_RARELY(any((simd)((signed_words)a > ML_DSA_Q - 1)))) {
            taken += perk_ml_dsa_multiply_add_portable(fields, poly + taken, candidates, WIDTH);
            continue;
        }
        const signed_words sum =
            (signed_words)load_fields(fields) + (signed_words)montgomery(add_products(zero, a, b));
        store_fields(fields, (simd)(sum - ((sum > 0xFFFFFF) & 2 * ML_DSA_Q)));
        taken += WIDTH;
    }
    if (!count) return taken;
    return taken + perk_ml_dsa_multiply_add_portable(row + ML_DSA_FIELD_BYTES * taken, poly + taken,
                                                     candidates, count);
}

PERK_SIMD_STEP void dot(int32_t *out, const perk_ml_dsa_row *entries, const int32_t *vector,
                        size_t count) {
    for (size_t i = 0; i < ML_DSA_N; i += WIDTH) {
        long_sums sums = {each(0), each(0)};
        for (size_t j = 0; j < count; j++)
            sums = add_products(sums, load_candidates(entries[j].bytes + ML_DSA_FIELD_BYTES * i),
                                load(vector + j * ML_DSA_N + i));
        store(out + i, montgomery(sums));
    }
}

#endif
