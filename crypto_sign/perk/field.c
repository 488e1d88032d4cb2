#include "field.h"

#include "../../common/secret.h"
#include "../../common/sponge.h"

/* q is 2^10 - 3, so adding 3 carries into bit 10 exactly when a number is q or more. The same
 * works on both halves of a 32-bit word at once. */
#define ELEMENT 0x3FFu
#define BOTH(half) ((half)*0x10001u)

static PERK_INLINE uint32_t too_large(uint32_t pair) {
    return (pair + BOTH(3u)) >> PERK_ELEMENT_BITS & BOTH(1u);
}

/* For halves below 2q. */
static PERK_INLINE uint32_t reduce_once(uint32_t pair) {
    return (pair + 3 * perk_opaque(too_large(pair))) & BOTH(ELEMENT);
}

uint16_t perk_reduce(uint32_t x) {
    for (int fold = 0; fold < 3; fold++) x = 3 * (x >> PERK_ELEMENT_BITS) + (x & ELEMENT);
    return (uint16_t)reduce_once(x);
}

void perk_vector_add(uint16_t *sum, const uint16_t *term, size_t n) {
    if (n % 2) sum[n - 1] = perk_reduce((uint32_t)sum[n - 1] + term[n - 1]);
    size_t pairs = n / 2;
    do {
        perk_store_native(sum, reduce_once(perk_load_native(sum) + perk_load_native(term)));
        sum += 2;
        term += 2;
    } while (--pairs);
}

void perk_vector_subtract(uint16_t *difference, const uint16_t *term, size_t n) {
    for (size_t i = 0; i < n; i++)
        difference[i] = (uint16_t)reduce_once((uint32_t)difference[i] + PERK_Q - term[i]);
}

void perk_vector_add_scaled(uint16_t *sum, const uint16_t *term, uint32_t scalar, size_t n) {
    for (size_t i = 0; i < n; i++) sum[i] = perk_reduce(sum[i] + scalar * term[i]);
}

uint16_t perk_vector_dot(const uint16_t *a, const uint16_t *b, size_t n) {
    uint32_t sum = n % 2 ? (uint32_t)a[n - 1] * b[n - 1] : 0;
    size_t pairs = n / 2;
    do {
        sum += (uint32_t)a[0] * b[0] + (uint32_t)a[1] * b[1];
        a += 2;
        b += 2;
    } while (--pairs);
    return perk_reduce(sum);
}

/* Turns words into elements in place, and returns how many were kept. */
static size_t keep_elements(uint16_t *words, size_t count) {
    uint16_t *in = words, *end = words + count;
    for (size_t fours = PERK_FAST_PATHS ? count / 4 : 0; fours; fours--, in += 4) {
        uint32_t first = perk_load_native(in) & BOTH(ELEMENT);
        uint32_t second = perk_load_native(in + 2) & BOTH(ELEMENT);
        /* Public: that a word is rejected tells nothing of the words that are kept. */
        if (perk_declassify(((first + BOTH(3u)) | (second + BOTH(3u))) & BOTH(ELEMENT + 1))) break;
        perk_store_native(in, first);
        perk_store_native(in + 2, second);
    }
    uint16_t *out = in;
    while (in < end) {
        uint32_t element = *in++ & ELEMENT;
        *out = (uint16_t)element;
        /* Public: as above. */
        out += perk_declassify((element - PERK_Q) >> 31);
    }
    return (size_t)(out - words);
}

void perk_vector_sample(uint16_t *vector, perk_sponge *stream, size_t n) {
    for (size_t have = 0; have < n; have += keep_elements(vector + have, n - have))
        perk_sponge_squeeze_words(stream, vector + have, n - have);
}

void perk_vector_pack(uint8_t *string, size_t at, const uint16_t *vector, size_t n) {
    for (size_t i = 0; i < n; i++, at += PERK_ELEMENT_BITS)
        perk_bits_put(string, at, PERK_ELEMENT_BITS, vector[i]);
}

void perk_vector_unpack(uint16_t *vector, const uint8_t *string, size_t at, size_t n) {
    for (size_t i = 0; i < n; i++, at += PERK_ELEMENT_BITS)
        vector[i] = (uint16_t)perk_bits_get(string, at, PERK_ELEMENT_BITS);
}
