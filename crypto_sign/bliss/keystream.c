#include "keystream.h"

#include "words.h"

#if PERK_WITH_BLISS

enum { KEY_WORD = 4, COUNTER_WORD = 12, NONCE_WORD = 13 };

static PERK_INLINE void mix(uint32_t *sum, uint32_t addend, uint32_t *mixed, unsigned turn) {
    const uint32_t x = *mixed ^ (*sum += addend);
    *mixed = x << turn | x >> (32 - turn);
}

/* Sections 2.1 to 2.3. Even rounds take the columns, and odd rounds the diagonals. */
void perk_bliss_chacha20_portable(uint8_t out[BLISS_BLOCK_BYTES], uint32_t input[16]) {
    uint32_t x[16];
    memcpy(x, input, sizeof x);
    for (size_t round = 0; round < 20; round++)
        for (size_t i = 0, slant = round % 2; i < 4; i++) {
            uint32_t *a = &x[i], *b = &x[4 + (i + slant) % 4];
            uint32_t *c = &x[8 + (i + 2 * slant) % 4], *d = &x[12 + (i + 3 * slant) % 4];
            mix(a, *b, d, 16);
            mix(c, *d, b, 12);
            mix(a, *b, d, 8);
            mix(c, *d, b, 7);
        }
    for (size_t i = 0; i < 16; i++) perk_store32(out + 4 * i, x[i] + input[i]);
    input[COUNTER_WORD]++;
}

void perk_bliss_keystream_advance(perk_bliss_keystream *stream) {
    uint32_t carried[BLISS_CARRY_BYTES / 4];
    perk_bliss_load_four(carried, stream->bytes + BLISS_BLOCK_BYTES);
    PERK_UNROLL(4) for (size_t i = 0; i < 4; i++) perk_store32(stream->bytes + 4 * i, carried[i]);
#if PERK_THUMB2_WITH_R9
    perk_bliss_chacha20_thumb2(stream->bytes + BLISS_CARRY_BYTES, stream->input);
#else
    perk_bliss_chacha20_portable(stream->bytes + BLISS_CARRY_BYTES, stream->input);
#endif
}

void perk_bliss_keystream_start(perk_bliss_keystream *stream, const uint8_t key[BLISS_SEED_BYTES],
                                uint32_t nonce) {
    static const uint8_t constant[] = "expand 32-byte k";
    memset(stream, 0, sizeof *stream);
    for (size_t i = 0; i < COUNTER_WORD; i++)
        stream->input[i] = perk_load32(i < KEY_WORD ? constant + 4 * i : key + 4 * (i - KEY_WORD));
    stream->input[NONCE_WORD] = nonce;
    stream->at = (size_t)8 * BLISS_CARRY_BYTES;
    perk_bliss_keystream_advance(stream);
}

uint32_t perk_bliss_keystream_bits(perk_bliss_keystream *stream, unsigned count) {
    const size_t at = perk_bliss_keystream_refill(stream, stream->at);
    stream->at = at + count;
    return perk_bliss_keystream_peek(stream, at) & ((1u << count) - 1);
}

#endif
