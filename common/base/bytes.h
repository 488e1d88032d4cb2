/* Numbers in byte strings: little-endian, at any address, on any host. */
#ifndef PERK_BYTES_H
#define PERK_BYTES_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Firmware is often built freestanding, where plain memcpy is never inlined. */
#if defined(__GNUC__)
#define PERK_COPY_SMALL __builtin_memcpy
#else
#define PERK_COPY_SMALL memcpy
#endif

/* Four bytes in the host's own order: for work that treats both halves alike. */
static inline uint32_t perk_load_native(const void *from) {
    uint32_t value;
    PERK_COPY_SMALL(&value, from, sizeof value);
    return value;
}

static inline void perk_store_native(void *to, uint32_t value) {
    PERK_COPY_SMALL(to, &value, sizeof value);
}

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define PERK_LITTLE_ENDIAN 1
#else
#define PERK_LITTLE_ENDIAN 0 /* or unknown, which only costs time */
#endif

static inline uint32_t perk_load32(const uint8_t *from) {
    if (PERK_LITTLE_ENDIAN) return perk_load_native(from);
    return from[0] | (uint32_t)from[1] << 8 | (uint32_t)from[2] << 16 | (uint32_t)from[3] << 24;
}

static inline void perk_store32(uint8_t *to, uint32_t value) {
    if (PERK_LITTLE_ENDIAN) {
        perk_store_native(to, value);
        return;
    }
    for (unsigned i = 0; i < 4; i++) to[i] = (uint8_t)(value >> 8 * i);
}

static inline size_t perk_min(size_t a, size_t b) {
    return a < b ? a : b;
}

#endif
