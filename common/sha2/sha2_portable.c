/* The compression functions in C: FIPS 180-4, sections 6.2.2 and 6.4.2. Only the latest 16 words of
 * the message schedule are kept. */
#include "compress.h"

#define CH(x, y, z) ((z) ^ ((x) & ((y) ^ (z))))
#define MAJ(x, y, z) ((y) ^ (((x) ^ (y)) & ((y) ^ (z))))

static PERK_INLINE uint32_t rotr32(uint32_t x, unsigned bits) {
    return x >> bits | x << (32 - bits);
}

static PERK_INLINE uint64_t rotr64(uint64_t x, unsigned bits) {
    return x >> bits | x << (64 - bits);
}

void perk_sha256_portable(uint32_t out[8], const uint32_t state[8], const uint8_t block[64]) {
    uint32_t w[16];
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    uint32_t e = state[4], f = state[5], g = state[6], h = state[7];
    for (size_t t = 0; t < 16; t++) w[t] = perk_load32_big(block + 4 * t);
    for (size_t t = 0; t < 64; t++) {
        if (t >= 16) {
            const uint32_t x = w[(t - 15) % 16], y = w[(t - 2) % 16];
            w[t % 16] += (rotr32(x, 7) ^ rotr32(x, 18) ^ x >> 3) + w[(t - 7) % 16] +
                         (rotr32(y, 17) ^ rotr32(y, 19) ^ y >> 10);
        }
        const uint32_t t1 = h + (rotr32(e, 6) ^ rotr32(e, 11) ^ rotr32(e, 25)) + CH(e, f, g) +
                            perk_sha256_k[t] + w[t % 16];
        const uint32_t t2 = (rotr32(a, 2) ^ rotr32(a, 13) ^ rotr32(a, 22)) + MAJ(a, b, c);
        h = g, g = f, f = e, e = d + t1, d = c, c = b, b = a, a = t1 + t2;
    }
    w[0] = a, w[1] = b, w[2] = c, w[3] = d, w[4] = e, w[5] = f, w[6] = g, w[7] = h;
    for (size_t i = 0; i < 8; i++) out[i] = state[i] + w[i];
}

static PERK_INLINE uint64_t join(const uint32_t halves[2]) {
    return (uint64_t)halves[0] << 32 | halves[1];
}

void perk_sha512_portable(uint32_t state[16], const uint8_t block[128]) {
    uint64_t w[16];
    uint64_t a = join(state), b = join(state + 2), c = join(state + 4), d = join(state + 6);
    uint64_t e = join(state + 8), f = join(state + 10), g = join(state + 12), h = join(state + 14);
    for (size_t t = 0; t < 16; t++)
        w[t] = (uint64_t)perk_load32_big(block + 8 * t) << 32 | perk_load32_big(block + 8 * t + 4);
    for (size_t t = 0; t < 80; t++) {
        if (t >= 16) {
            const uint64_t x = w[(t - 15) % 16], y = w[(t - 2) % 16];
            w[t % 16] += (rotr64(x, 1) ^ rotr64(x, 8) ^ x >> 7) + w[(t - 7) % 16] +
                         (rotr64(y, 19) ^ rotr64(y, 61) ^ y >> 6);
        }
        const uint64_t t1 = h + (rotr64(e, 14) ^ rotr64(e, 18) ^ rotr64(e, 41)) + CH(e, f, g) +
                            perk_sha512_k[t] + w[t % 16];
        const uint64_t t2 = (rotr64(a, 28) ^ rotr64(a, 34) ^ rotr64(a, 39)) + MAJ(a, b, c);
        h = g, g = f, f = e, e = d + t1, d = c, c = b, b = a, a = t1 + t2;
    }
    w[0] = a, w[1] = b, w[2] = c, w[3] = d, w[4] = e, w[5] = f, w[6] = g, w[7] = h;
    for (size_t i = 0; i < 8; i++) {
        const uint64_t sum = join(state + 2 * i) + w[i];
        state[2 * i] = (uint32_t)(sum >> 32);
        state[2 * i + 1] = (uint32_t)sum;
    }
}
