/* Vectors modulo q, in constant time. Every element that goes in or comes out is fully reduced.
 * Sums and products have the n of a set in this build, and sums take vectors from the arena. */
#ifndef PERK_FIELD_H
#define PERK_FIELD_H

#include "../../common/secret/secret.h"
#include "scheme.h"

/* For any x below 2^28. It neither divides nor multiplies long: both leak on some cores. */
uint16_t perk_reduce(uint32_t x);

void perk_vector_add(uint16_t *sum, const uint16_t *term, size_t n);
void perk_vector_subtract(uint16_t *difference, const uint16_t *term, size_t n);
void perk_vector_add_scaled(uint16_t *sum, const uint16_t *term, uint32_t scalar, size_t n);
uint16_t perk_vector_dot(const uint16_t *a, const uint16_t *b, size_t n);

/* Keeps the elements among one word of a stream or more, and returns their number. The vector may
 * be the words. */
static inline size_t perk_vector_sift(uint16_t *vector, const uint16_t *words, size_t count) {
    uint16_t *next = vector;
    do {
        const uint32_t element = *words++ & PERK_ELEMENT_MASK;
        *next = (uint16_t)element;
        /* Public: that a word is rejected tells nothing of the words that are kept. */
        next += perk_declassify((element - PERK_Q) >> 31);
    } while (--count);
    return (size_t)(next - vector);
}

/* The next n elements of a stream, of which only whole words have been read. */
void perk_vector_sample(uint16_t *vector, perk_sponge *stream, size_t n);

#endif
