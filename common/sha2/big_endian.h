/* Numbers in byte strings as SHA-2 has them: big-endian, at any address, on any host. */
#ifndef PERK_BIG_ENDIAN_H
#define PERK_BIG_ENDIAN_H

#include "../base/bytes.h"
#include "../base/compiler.h"

static PERK_INLINE uint32_t perk_swap32(uint32_t x) {
#if defined(__GNUC__)
    return __builtin_bswap32(x);
#else
    return x << 24 | (x & 0xFF00u) << 8 | (x >> 8 & 0xFF00u) | x >> 24;
#endif
}

static PERK_INLINE uint32_t perk_load32_big(const uint8_t *from) {
    return perk_swap32(perk_load32(from));
}

static PERK_INLINE void perk_store32_big(uint8_t *to, uint32_t value) {
    perk_store32(to, perk_swap32(value));
}

#endif
