#include "packing.h"

#include "halves.h"

void perk_vector_pack(uint8_t *string, size_t at, const uint16_t *vector, size_t n) {
    uint8_t *byte = string + at / 8;
    unsigned waiting = at % 8;
    uint32_t bits = *byte & ((1u << waiting) - 1);
    do {
        bits |= (uint32_t)*vector++ << waiting;
        waiting += PERK_ELEMENT_BITS;
        do {
            *byte++ = (uint8_t)bits;
            bits >>= 8;
        } while ((waiting -= 8) >= 8);
    } while (--n);
    perk_bits_put(byte, 0, waiting, bits);
}

void perk_vector_unpack(uint16_t *vector, const uint8_t *string, size_t at, size_t n) {
    do *vector++ = perk_element_at(string, at);
    while (at += PERK_ELEMENT_BITS, --n);
}

/* Each third pair is cut in two, and its pieces lie above the elements of the other two. */
enum { PIECE_BITS = PERK_ELEMENT_BITS / 2 };
#define LOW_PIECES PERK_BOTH((1u << PIECE_BITS) - 1)
#define HIGH_PIECES (LOW_PIECES << PIECE_BITS)

void perk_row_keep(uint8_t *row, uint16_t *vector, size_t n) {
    n = perk_known(n);
    const uint16_t *end = vector + n, *last_three = end - 5;
    if (n % 2) vector[n] = 0;
    do {
        const uint32_t first = perk_load_halves(vector), second = perk_load_halves(vector + 2);
        const uint32_t third = perk_load_halves(vector + 4);
        perk_store32(row, first | (third & LOW_PIECES) << PERK_ELEMENT_BITS);
        perk_store32(row + 4, second | (third & HIGH_PIECES) << PIECE_BITS);
        row += 8;
    } while ((vector += 6) <= last_three);
    for (; vector < end; vector += 2, row += 4) perk_store32(row, perk_load_halves(vector));
}

void perk_row_recall(uint16_t *vector, const uint8_t *row, size_t n) {
    const uint16_t *end = vector + perk_known(n), *last_three = end - 5;
    const uint32_t elements = PERK_BOTH(PERK_ELEMENT_MASK);
    do {
        const uint32_t first = perk_load32(row), second = perk_load32(row + 4);
        perk_store_halves(vector, first & elements);
        perk_store_halves(vector + 2, second & elements);
        perk_store_halves(vector + 4, (first >> PERK_ELEMENT_BITS & LOW_PIECES) |
                                          (second & ~elements) >> PIECE_BITS);
        row += 8;
    } while ((vector += 6) <= last_three);
    for (; vector < end; vector += 2, row += 4) perk_store_halves(vector, perk_load32(row));
}
