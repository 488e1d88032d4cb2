/* Vectors modulo q, in constant time. Every element that goes in or comes out is fully reduced.
 * Sums and products need two elements or more. */
#ifndef PERK_FIELD_H
#define PERK_FIELD_H

#include "scheme.h"

/* For any x below 2^28. It neither divides nor multiplies long: both leak on some cores. */
uint16_t perk_reduce(uint32_t x);

void perk_vector_add(uint16_t *sum, const uint16_t *term, size_t n);
void perk_vector_subtract(uint16_t *difference, const uint16_t *term, size_t n);
void perk_vector_add_scaled(uint16_t *sum, const uint16_t *term, uint32_t scalar, size_t n);
uint16_t perk_vector_dot(const uint16_t *a, const uint16_t *b, size_t n);

/* The next n elements of a stream, of which only whole words have been read. */
void perk_vector_sample(uint16_t *vector, perk_sponge *stream, size_t n);

/* Ten bits an element, from bit `at` of a string. */
void perk_vector_pack(uint8_t *string, size_t at, const uint16_t *vector, size_t n);
void perk_vector_unpack(uint16_t *vector, const uint8_t *string, size_t at, size_t n);

#endif
