/* A coefficient's code is z1's sign, the low 8 bits of its magnitude, and a Huffman word for the
 * rest of the magnitude and h. The words are ranked: that of rank n below 8 follows ESCAPE for n
 * bits and then departs from it. The others are ESCAPE, and n - 8 in four bits. */
#include "encoding.h"

#include "words.h"

#if PERK_WITH_BLISS

enum { ESCAPE = 0xCB, SIGN_AND_LOW_BITS = 9 };
enum { LONGEST = PERK_BLISS_I_SIGNATURE_BYTES, MALFORMED = LONGEST + 1 };

/* Each rank, with its |z1| >> 8 and its h. */
/* clang-format off */
#define WORDS(X) \
    X(0, 0, 0)   X(1, 1, 0)   X(2, 2, 0)   X(3, 0, 1)   X(4, 0, -1)  X(5, 1, 1) \
    X(6, 1, -1)  X(7, 3, 0)   X(8, 2, 1)   X(9, 2, -1)  X(10, 3, 1)  X(11, 3, -1) \
    X(12, 4, 0)  X(13, 4, 1)  X(14, 4, -1) X(15, 5, 0)  X(16, 5, 1)  X(17, 5, -1) \
    X(18, 6, 0)  X(19, 6, 1)  X(20, 6, -1) X(21, 7, 0)  X(22, 7, 1)  X(23, 7, -1)
/* clang-format on */

/* ---- Writing ---- */

typedef struct {
    uint8_t *next;
    uint32_t window, bits; /* the lowest `bits` of the window belong to the byte at `next` */
} writer;

/* Writes a whole word, or if the field is an index, only the two bytes that it touches. */
static PERK_INLINE void put(writer *w, uint32_t value, uint32_t bits, int is_index) {
    w->window = w->window << bits | value;
    w->bits += bits;
    const uint32_t word = w->window << (32 - w->bits);
    if (is_index)
        w->next[0] = (uint8_t)(word >> 24), w->next[1] = (uint8_t)(word >> 16);
    else
        perk_store32_big(w->next, word);
    w->next += w->bits / 8;
    w->bits %= 8;
}

void perk_bliss_encode_key(uint8_t key[PERK_BLISS_I_PUBLIC_KEY_BYTES], const int16_t *a) {
    for (uint32_t i = 0, window = 0, bits = 0; i < BLISS_N; i++) {
        const int32_t entry = a[perk_bliss_reverse(i) >> (32 - BLISS_INDEX_BITS)];
        window = window << BLISS_KEY_ENTRY_BITS | (uint32_t)(entry + (entry >> 31 & BLISS_Q));
        bits += BLISS_KEY_ENTRY_BITS;
        do *key++ = (uint8_t)(window >> (bits -= 8));
        while (bits >= 8);
    }
}

/* A word, then its length in four bits. */
#define CODE(rank, top, h)                                                                         \
    [(h) + 1][top] = (rank) < 8 ? (ESCAPE >> (7 - (rank) % 8) ^ 1) << 4 | ((rank) + 1)             \
                                : (ESCAPE << 4 | ((rank) + 8) % 16) << 4 | 12,

size_t perk_bliss_encode(uint8_t signature[PERK_BLISS_I_SIGNATURE_BYTES], const int16_t *z1_and_h,
                         const perk_bliss_challenge c) {
    static const uint16_t codes[3][8] = {WORDS(CODE)};
    writer w = {signature, 0, 0};
    uint32_t squares = 0;
    int32_t spare_bits =
        8 * LONGEST - BLISS_N * BLISS_SHORTEST_CODE - BLISS_KAPPA * BLISS_INDEX_BITS;
    memset(signature, 0, LONGEST);

    const int16_t *z1 = z1_and_h;
    do {
        const int32_t z = *z1, h = z1[BLISS_N];
        const uint32_t size = (uint32_t)(z < 0 ? -z : z);
        uint32_t value = 2 * size | (uint32_t)z >> 31 << SIGN_AND_LOW_BITS,
                 bits = BLISS_SHORTEST_CODE;
        squares += size * size;
        if (size >> 8 | (uint32_t)h) { /* any word but the commonest, which is one 0 */
            if (size > BLISS_Z1_MAX || h < -1 || h > 1) return 0;
            const uint32_t code = codes[h + 1][size >> 8], length = code & 15;
            value = ((uint32_t)z >> 31 << 8 | (size & 255)) << length | code >> 4;
            bits = SIGN_AND_LOW_BITS + length;
            squares += (uint32_t)(h & 1) << 2 * BLISS_D;
            if ((spare_bits -= (int32_t)length - 1) < 0) return 0;
        }
        put(&w, value, bits, 0);
    } while (++z1 != z1_and_h + BLISS_N);
    if (squares >= BLISS_NORM_BOUND) return 0;
    for (size_t i = 0; i < BLISS_KAPPA; i++) put(&w, c[i], BLISS_INDEX_BITS, 1);
    return (size_t)(w.next - signature) + (w.bits != 0);
}

/* ---- Reading ---- */

#define SYMBOL(rank, top, h) [rank] = (top) << 2 | ((h)&3),

/* The sum of the squares cannot wrap: it stays below 2^9 (2^22 + 2^20). */
size_t perk_bliss_decode(perk_bliss_decoder *decoder, int16_t *z1, const uint8_t *bytes,
                         size_t size) {
    static const uint8_t symbols[] = {WORDS(SYMBOL)};
    uint32_t i = decoder->count, at = decoder->at, squares = decoder->squares;
    for (; i < BLISS_N && at / 8 + 4 <= size; i++) {
        const uint32_t code = perk_load32_big(bytes + at / 8) << at % 8;
        uint32_t rank =
            perk_bliss_leading_zeros(code << SIGN_AND_LOW_BITS ^ (uint32_t)ESCAPE << 24);
        uint32_t magnitude = code >> 23 & 255;
        at += BLISS_SHORTEST_CODE;
        if (rank) {
            if (PERK_RARELY(rank >= 8)) {
                rank = 8 + (code >> 11 & 15);
                at += 11;
            } else {
                at += rank;
            }
            const uint32_t h = symbols[rank] & 3u;
            magnitude += (uint32_t)symbols[rank] >> 2 << 8;
            if (magnitude > BLISS_Z1_MAX) return MALFORMED;
            decoder->h[i / 16] |= h << 30 >> 2 * (i % 16);
            squares += (h & 1) << 2 * BLISS_D;
        }
        squares += magnitude * magnitude;
        if (code >> 31 && !(magnitude = 0 - magnitude)) return MALFORMED; /* minus zero */
        z1[i] = (int16_t)magnitude;
    }
    decoder->count = i, decoder->at = at, decoder->squares = squares;
    if (squares >= BLISS_NORM_BOUND) return MALFORMED;

    const size_t least =
        (at + (BLISS_N - i) * BLISS_SHORTEST_CODE + BLISS_KAPPA * BLISS_INDEX_BITS + 7) / 8;
    if (least > size) return least;
    uint32_t pair = 0;
    for (i = 0; i < BLISS_KAPPA; i++, at += BLISS_INDEX_BITS) {
        pair = (uint32_t)(bytes[at / 8] << 8 | bytes[at / 8 + 1]) << (16 + at % 8);
        decoder->c[i] = (uint16_t)(pair >> (32 - BLISS_INDEX_BITS));
    }
    return pair << BLISS_INDEX_BITS ? MALFORMED : least; /* what is left of it is the padding */
}

#endif
