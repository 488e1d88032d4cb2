#include "field.h"

#include "../../common/keccak/sponge.h"
#include "../../common/secret/secret.h"
#include "halves.h"

/* q is 2^10 - 3, so adding 3 carries into bit 10 exactly when a number is q or more. The same
 * works on both halves of a 32-bit word at once. */

/* For halves below 2q. */
static PERK_INLINE uint32_t reduce_once(uint32_t pair, uint32_t ones) {
    return pair - PERK_Q * perk_opaque((pair + PERK_BOTH(3u)) >> PERK_ELEMENT_BITS & ones);
}

static PERK_INLINE uint32_t fold(uint32_t x) {
    return x - PERK_Q * (x >> PERK_ELEMENT_BITS);
}

uint16_t perk_reduce(uint32_t x) {
    return (uint16_t)reduce_once(fold(fold(fold(x))), 1);
}

enum { PAIRS = PERK_FAST_PATHS ? 3 : 1, ELEMENTS = 2 * PAIRS }; /* in a turn of a loop */

/* All loads come first, as a store would stall the next load. */
static PERK_INLINE void add_pairs(uint16_t *sum, const uint16_t *term, size_t count, uint32_t sign,
                                  uint32_t offset, uint32_t ones) {
    uint32_t a[PAIRS], b[PAIRS];
    PERK_UNROLL(4) for (size_t i = 0; i < count; i++) {
        a[i] = perk_load_halves(sum + 2 * i), b[i] = perk_load_halves(term + 2 * i);
    }
    PERK_UNROLL(4) for (size_t i = 0; i < count; i++) {
        perk_store_halves(sum + 2 * i, reduce_once(a[i] + sign * b[i] + offset, ones));
    }
}

/* sum += sign * term + offset, two elements at a time. */
static PERK_INLINE void add_signed(uint16_t *sum, const uint16_t *term, size_t n, uint32_t sign,
                                   uint32_t offset) {
    /* In a register, this masks and shifts at once. */
    const uint32_t ones = perk_opaque(PERK_BOTH(1u));
    if (n % 2) sum[n - 1] = (uint16_t)reduce_once(sum[n - 1] + sign * term[n - 1] + offset, ones);
    const uint16_t *end = sum + n / 2 * 2, *last_turn = end - ELEMENTS;
    do add_pairs(sum, term, PAIRS, sign, offset, ones);
    while (term += ELEMENTS, (sum += ELEMENTS) <= last_turn);
    for (; sum != end; sum += 2, term += 2) add_pairs(sum, term, 1, sign, offset, ones);
}

void perk_vector_add(uint16_t *sum, const uint16_t *term, size_t n) {
    add_signed(sum, term, perk_known(n), 1, 0);
}

void perk_vector_subtract(uint16_t *difference, const uint16_t *term, size_t n) {
    add_signed(difference, term, perk_known(n), UINT32_MAX,
               perk_opaque(PERK_BOTH((uint32_t)PERK_Q)));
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
    n = perk_known(n);
    PERK_TIMES(n / 2, (sum = add_two_products(sum, a, b), a += 2, b += 2));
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
        /* Public: as in perk_vector_sift(). */
        vector += perk_declassify(((uint32_t)element - PERK_Q) >> 31);
        *position += 2;
    } while (*position % PERK_LANE_BYTES && vector < end);
    return vector;
}

static PERK_INLINE perk_halves elements_of(perk_lane lane) {
    const perk_halves words = perk_lane_halves(lane);
    return (perk_halves){words.low & PERK_BOTH(PERK_ELEMENT_MASK),
                         words.high & PERK_BOTH(PERK_ELEMENT_MASK)};
}

/* It reads the stream's lanes where they lie, and takes a whole one if it can keep all four words.
 * Where only part of a lane is wanted, a larger margin makes every word carry. */
void perk_vector_sample(uint16_t *vector, perk_sponge *stream, size_t n) {
    const uint16_t *end = vector + n;
    while (vector < end) {
        if (stream->position == stream->rate) perk_sponge_next_block(stream);
        uint32_t position = stream->position;
        const perk_lane *lane = &stream->lanes[position / PERK_LANE_BYTES];
        const size_t lanes = perk_min((stream->rate - position) / 2, (size_t)(end - vector)) / 4;
        const uint32_t margin = lanes && position % PERK_LANE_BYTES == 0
                                    ? PERK_BOTH(3u)
                                    : PERK_BOTH(PERK_ELEMENT_MASK + 1);
        uint16_t *const first = vector, *const last = vector + 4 * lanes;
        perk_halves words;
        uint32_t carries;
        for (;;) {
            words = elements_of(*lane++);
            /* Public: as in perk_vector_sift(). */
            carries = perk_declassify(((words.low + margin) | (words.high + margin)) &
                                      PERK_BOTH(PERK_ELEMENT_MASK + 1));
            if (PERK_RARELY(carries != 0)) break;
            perk_store_native(vector, words.low);
            perk_store_native(vector + 2, words.high);
            if ((vector += 4) == last) break;
        }
        position += 2 * (uint32_t)(vector - first);
        if (carries) vector = take_words(vector, end, words, &position);
        stream->position = position;
    }
}

#else

void perk_vector_sample(uint16_t *vector, perk_sponge *stream, size_t n) {
    for (size_t done = 0; done < n;
         done += perk_vector_sift(vector + done, vector + done, n - done))
        perk_sponge_squeeze_words(stream, vector + done, n - done);
}

#endif
