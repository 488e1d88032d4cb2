#include "packing.h"

#if PERK_WITH_ML_DSA

/* Eight fields fill whole bytes, as many as a field has bits. */
enum { TURN = 8 };

/* A fast build has a copy of each loop for each width, in which every shift is a constant. */
#define FOR_WIDTH(bits, loop, ...)                                                                 \
    (!PERK_FAST_PATHS ? loop(__VA_ARGS__, bits)                                                    \
     : (bits) == 3    ? loop(__VA_ARGS__, 3)                                                       \
     : (bits) == 4    ? loop(__VA_ARGS__, 4)                                                       \
     : (bits) == 18   ? loop(__VA_ARGS__, 18)                                                      \
     : (bits) == 20   ? loop(__VA_ARGS__, 20)                                                      \
     : (bits) == 13   ? loop(__VA_ARGS__, 13)                                                      \
                      : loop(__VA_ARGS__, 10))

static PERK_INLINE void pack(uint8_t *bytes, const int32_t *in, const int32_t *end, int32_t from,
                             unsigned bits) {
    do {
        uint32_t word = 0;
        PERK_UNROLL(8) for (unsigned at = 0; at < TURN * bits; at += bits) {
            const uint32_t field = (uint32_t)(from - *in++) & ((1u << bits) - 1);
            word |= field << at % 32;
            if (at % 32 + bits < 32) continue;
            perk_store32(bytes, word);
            bytes += 4;
            word = field >> (32 - at % 32);
        }
        PERK_UNROLL(3) for (unsigned i = 0; i < bits % 4; i++) *bytes++ = (uint8_t)(word >> 8 * i);
    } while (in != end);
}

/* A turn reads the words that end in its last byte, so as never to read past a key. */
static PERK_INLINE void unpack(int32_t *out, const uint8_t *bytes, const int32_t *end, int32_t from,
                               unsigned bits) {
    const unsigned early = (4 - bits % 4) % 4;
    do {
        const uint8_t *next = bytes - early;
        uint32_t word = perk_load32(next);
        PERK_UNROLL(8) for (unsigned i = 0; i < TURN; i++) {
            const unsigned shift = (8 * early + i * bits) % 32;
            if (i && !shift) word = perk_load32(next += 4);
            uint32_t field = word >> shift;
            if (shift + bits > 32) {
                word = perk_load32(next += 4);
                field |= word << (32 - shift);
            }
            *out++ = from - (int32_t)(field & ((1u << bits) - 1));
        }
        bytes += bits;
    } while (out != end);
}

PERK_NOINLINE void perk_ml_dsa_pack(uint8_t *bytes, const int32_t *coefficients, size_t count,
                                    const perk_ml_dsa_code *code) {
    FOR_WIDTH(code->bits, pack, bytes, coefficients, coefficients + count, code->from);
}

void perk_ml_dsa_unpack(int32_t *coefficients, const uint8_t *bytes, size_t count,
                        const perk_ml_dsa_code *code) {
    FOR_WIDTH(code->bits, unpack, coefficients, bytes, coefficients + count, code->from);
}

/* 2 eta is a field's top bit, so no other may be set with it. */
uint32_t perk_ml_dsa_exceeds_eta(const uint8_t *bytes, size_t size, unsigned bits) {
    const uint32_t others = bits == 3 ? 0x6DB6DB : 0x77777777;
    uint32_t found = 0;
    for (const uint8_t *const end = bytes + size; bytes != end; bytes += bits) {
        const uint32_t fields = perk_load32(bytes + bits - 4) >> (32 - 8 * bits);
        found |= fields & ((fields & others) + others);
    }
    return found & ~others;
}

#endif
