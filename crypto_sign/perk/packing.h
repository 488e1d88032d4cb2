/* Vectors in less room: as keys and signatures have them, and as rows, which only we read. */
#ifndef PERK_PACKING_H
#define PERK_PACKING_H

#include "scheme.h"

/* Ten bits an element, from bit `at` of a string. That is even, so an element spans two bytes. */
void perk_vector_pack(uint8_t *string, size_t at, const uint16_t *vector, size_t n);
void perk_vector_unpack(uint16_t *vector, const uint8_t *string, size_t at, size_t n);

static PERK_INLINE uint16_t perk_element_at(const uint8_t *string, size_t at) {
    const uint8_t *byte = string + at / 8;
    return (uint16_t)((byte[0] | (uint32_t)byte[1] << 8) >> at % 8 & PERK_ELEMENT_MASK);
}

/* A row has three pairs of elements in two words, and any further pair in one. It is larger, but
 * quicker to keep and recall. */
static inline size_t perk_row_bytes(const perk_scheme *scheme) {
    const size_t pairs = (perk_known_n(scheme) + 1) / 2;
    return (pairs - pairs / 3) * 4;
}

/* The vector is one from the arena. After an odd n, both overwrite one more element. */
void perk_row_keep(uint8_t *row, uint16_t *vector, size_t n);
void perk_row_recall(uint16_t *vector, const uint8_t *row, size_t n);

#endif
