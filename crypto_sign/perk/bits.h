/* Fields of up to 32 bits in a bit string, lowest bit first. Time depends on no field's value. */
#ifndef PERK_BITS_H
#define PERK_BITS_H

#include <stddef.h>
#include <stdint.h>

static inline size_t perk_bits_to_bytes(size_t bits) {
    return (bits + 7) / 8;
}

uint32_t perk_bits_get(const uint8_t *string, size_t at, unsigned width);

/* Leaves every other bit as it was. */
void perk_bits_put(uint8_t *string, size_t at, unsigned width, uint32_t value);

/* The padding of a string of `length` bits: from there to the end of the byte. */
static inline unsigned perk_bits_padding(size_t length) {
    return (unsigned)(0 - length) % 8;
}

#endif
