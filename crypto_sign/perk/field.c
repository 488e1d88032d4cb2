#include "field.h"

#include "../../common/keccak/sponge.h"
#include "../../common/secret/secret.h"

/* q is 2^10 - 3, so adding 3 carries into bit 10 exactly when a number is q or more. The same
 * works on both halves of a 32-bit word at once. */
#define ELEMENT 0x3FFu
#define BOTH(half) ((half)*0x10001u)

/* For halves below 2q. */
static PERK_INLINE uint32_t reduce_once(uint32_t pair, uint32_t ones) {
    return pair - PERK_Q * perk_opaque((pair + BOTH(3u)) >> PERK_ELEMENT_BITS & ones);
}

static PERK_INLINE uint32_t fold(uint32_t x) {
    return x - PERK_Q * (x >> PERK_ELEMENT_BITS);
}

uint16_t perk_reduce(uint32_t x) {
    return (uint16_t)reduce_once(fold(fold(fold(x))), 1);
}

/* sum += sign * term + offset, two elements at a time. */
static PERK_INLINE void add_signed(uint16_t *sum, const uint16_t *term, size_t n, uint32_t sign,
                                   uint32_t offset) {
    const uint32_t ones = perk_opaque(BOTH(1u)); /* in a register, it masks and shifts at once */
    if (n % 2) sum[n - 1] = (uint16_t)reduce_once(sum[n - 1] + sign * term[n - 1] + offset, ones);
    size_t pairs = n / 2;
    do {
        uint32_t pair = perk_load_native(sum) + sign * perk_load_native(term) + offset;
        perk_store_native(sum, reduce_once(pair, ones));
        sum += 2;
        term += 2;
    } while (--pairs);
}

void perk_vector_add(uint16_t *sum, const uint16_t *term, size_t n) {
    add_signed(sum, term, n, 1, 0);
}

void perk_vector_subtract(uint16_t *difference, const uint16_t *term, size_t n) {
    add_signed(difference, term, n, UINT32_MAX, perk_opaque(BOTH((uint32_t)PERK_Q)));
}

void perk_vector_add_scaled(uint16_t *sum, const uint16_t *term, uint32_t scalar, size_t n) {
    do *sum = (uint16_t)reduce_once(fold(fold(*sum + scalar * *term++)), 1);
    while (sum++, --n);
}

static PERK_INLINE uint32_t add_two_products(uint32_t sum, const uint16_t *a, const uint16_t *b) {
#if PERK_DSP
    __asm__("smlad %0, %1, %2, %0"
            : "+r"(sum)
            : "r"(perk_load_native(a)), "r"(perk_load_native(b)));
    return sum;
#else
    return sum + (uint32_t)a[0] * b[0] + (uint32_t)a[1] * b[1];
#endif
}

uint16_t perk_vector_dot(const uint16_t *a, const uint16_t *b, size_t n) {
    uint32_t sum = 0;
    size_t pairs = n / 2;
    do {
        sum = add_two_products(sum, a, b);
        a += 2;
        b += 2;
    } while (--pairs);
    return perk_reduce(n % 2 ? sum + (uint32_t)*a * *b : sum);
}

#if PERK_FAST_PATHS && PERK_LITTLE_ENDIAN

/* Takes a lane's words one by one, from the stream's position on. Returns the vector's rest. */
static PERK_INLINE uint16_t *take_words(uint16_t *vector, const uint16_t *end, perk_halves words,
                                        uint32_t *position) {
    do {
        const uint32_t half = *position & 4 ? words.high : words.low;
        const uint16_t element = (uint16_t)(half >> 8 * (*position & 2));
        *vector = element;
        /* Public: that a word is rejected tells nothing of the words that are kept. */
        vector += perk_declassify(((uint32_t)element - PERK_Q) >> 31);
        *position += 2;
    } while (*position % PERK_LANE_BYTES && vector < end);
    return vector;
}

/* It reads the stream's lanes where they lie, and takes a whole one if it can keep all four words.
 * Where only part of a lane is wanted, a larger margin makes every word carry. */
void perk_vector_sample(uint16_t *vector, perk_sponge *stream, size_t n) {
    const uint16_t *end = vector + n;
    while (vector < end) {
        if (stream->position == stream->rate) perk_sponge_next_block(stream);
        uint32_t position = stream->position;
        const perk_lane *lane = &stream->lanes[position / PERK_LANE_BYTES];
        size_t lanes = perk_min((stream->rate - position) / 2, (size_t)(end - vector)) / 4;
        const uint32_t margin =
            lanes && position % PERK_LANE_BYTES == 0 ? BOTH(3u) : BOTH(ELEMENT + 1);
        do {
            perk_halves words = perk_lane_halves(*lane++);
            words.low &= BOTH(ELEMENT);
            words.high &= BOTH(ELEMENT);
            const uint32_t carries = (words.low + margin) | (words.high + margin);
            /* Public: as above. */
            if (PERK_RARELY(perk_declassify(carries & BOTH(ELEMENT + 1)) != 0)) {
                vector = take_words(vector, end, words, &position);
                break;
            }
            perk_store_native(vector, words.low);
            perk_store_native(vector + 2, words.high);
            vector += 4;
            position += PERK_LANE_BYTES;
        } while (--lanes);
        stream->position = position;
    }
}

#else

void perk_vector_sample(uint16_t *vector, perk_sponge *stream, size_t n) {
    for (const uint16_t *end = vector + n; vector < end;) {
        const uint16_t *word = vector;
        perk_sponge_squeeze_words(stream, vector, (size_t)(end - vector));
        do {
            uint32_t element = *word++ & ELEMENT;
            *vector = (uint16_t)element;
            /* Public: that a word is rejected tells nothing of the words that are kept. */
            vector += perk_declassify((element - PERK_Q) >> 31);
        } while (word < end);
    }
}

#endif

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
    for (size_t i = 0; i < n; i++, at += PERK_ELEMENT_BITS)
        vector[i] = (uint16_t)perk_bits_get(string, at, PERK_ELEMENT_BITS);
}
