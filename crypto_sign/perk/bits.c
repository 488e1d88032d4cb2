#include "bits.h"

#include "../../common/options.h"

uint32_t perk_bits_get(const uint8_t *string, size_t at, unsigned width) {
    if (width == 0) return 0;
    const uint8_t *byte = string + at / 8;
    uint32_t value = (uint32_t)*byte >> at % 8;
    for (unsigned have = 8 - at % 8; have < width; have += 8) value |= (uint32_t) * ++byte << have;
    return value & UINT32_MAX >> (32 - width);
}

void perk_bits_put(uint8_t *string, size_t at, unsigned width, uint32_t value) {
    if (width == 0) return;
    uint8_t *byte = string + at / 8;
    uint32_t field = UINT32_MAX >> (32 - width);
    for (unsigned skip = at % 8; field; skip = 0, byte++) {
        *byte = (uint8_t)((*byte & ~(field << skip)) | (value & field) << skip);
        field >>= 8 - skip;
        value >>= 8 - skip;
    }
}
