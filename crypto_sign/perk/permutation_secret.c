/* Secret permutations are applied by sorting records: a 16-bit key above a 16-bit payload.
 * With PERK_CACHELESS they index RAM instead, as in section 4.1 of Bettaieb et al., "Enabling
 * PERK on Resource-Constrained Devices". */
#include "../../common/secret.h"
#include "permutation.h"

#define EACH_BYTE(byte) ((byte)*0x01010101u)

/* Each of four places that equals the draw becomes the step. */
static PERK_INLINE uint32_t move_places(uint32_t places, uint32_t draw, uint32_t step) {
    uint32_t x = places ^ EACH_BYTE(draw);
    uint32_t equal = ~(((x & EACH_BYTE(0x7Fu)) + EACH_BYTE(0x7Fu)) | x) & EACH_BYTE(0x80u);
    return places ^ ((places ^ EACH_BYTE(step)) & ((equal << 1) - (perk_opaque(equal) >> 7)));
}

/* Fisher-Yates without secret addresses. It follows where each entry ends up, four entries at a
 * time: entry i starts at its draw, and moves to each later step that draws its place. Those
 * places are keys that sort to the permutation. */
static void fisher_yates_keys(const perk_scratch *scratch) {
    const uint32_t n = scratch->scheme->n;
    uint16_t *draws = scratch->vector;
    perk_fisher_yates_draw(scratch);
    for (uint32_t first = 0; first < n; first += 4) {
        uint32_t places = UINT32_MAX; /* no step draws place 255 */
        const uint32_t last = (uint32_t)perk_min(first + 4, n);
        uint32_t i = first;
        for (; i < last; i++)
            places = move_places(places, draws[i], i) ^ (draws[i] ^ 0xFFu) << 8 * (i - first);
        if (i < n) do
                places = move_places(places, draws[i], i);
            while (++i < n);
        for (i = first; i < last; i++, places >>= 8) draws[i] = places & 0xFF;
    }
}

/* ---- Records. Each loop has a function to itself, and so all the registers. ---- */

static PERK_NOINLINE void join_positions(uint32_t *records, const uint16_t *keys,
                                         const uint8_t *labels, size_t n) {
    uint32_t position = 0;
    if (labels)
        PERK_TIMES(n, *records++ = (uint32_t)*keys++ << 16 | (uint32_t)*labels++ << 8 | position++);
    else
        PERK_TIMES(n, *records++ = (uint32_t)*keys++ << 16 | position++);
}

static PERK_NOINLINE void join_payloads(uint32_t *records, const uint16_t *keys, const uint16_t *v,
                                        size_t n) {
    PERK_TIMES(n, *records++ = (uint32_t)*keys++ << 16 | *v++);
}

static PERK_NOINLINE void take_labels(uint8_t *labels, const uint32_t *records, size_t n) {
    PERK_TIMES(n, *labels++ = (uint8_t)(*records++ >> (PERK_CACHELESS ? 16 : 8)));
}

static PERK_NOINLINE void take_payloads(uint16_t *out, const uint32_t *records, size_t n) {
    PERK_TIMES(n, *out++ = (uint16_t)*records++);
}

/* Returns whether the keys rise strictly. */
static PERK_NOINLINE uint32_t take_positions(uint8_t *p, const uint32_t *records, size_t n) {
    uint32_t rising = UINT32_MAX, previous = UINT32_MAX;
    PERK_TIMES(n, {
        uint32_t record = *records++;
        *p++ = (uint8_t)record;
        rising &= previous - (record >> 16);
        previous = record >> 16;
    });
    /* Public: keys that are drawn again tell nothing of the keys that are kept. */
    return perk_declassify(rising >> 31);
}

/* ---- Permutations ---- */

/* Draws distinct keys into the scratch vector. Sorts each one's position along with it, which is
 * the permutation, and above that its label if there are labels. */
static void sort_fresh_keys(const perk_scratch *scratch, uint8_t *p, const uint8_t *labels) {
    const size_t n = scratch->scheme->n;
    do {
        if (perk_is_fisher_yates(scratch->scheme))
            fisher_yates_keys(scratch);
        else
            perk_sponge_squeeze_words(scratch->sponge, scratch->vector, n);
        join_positions(scratch->sorting, scratch->vector, labels, n);
        perk_sort(scratch->sorting, n);
    } while (!take_positions(p, scratch->sorting, n));
}

void perk_sample_secret(const perk_scratch *scratch, uint8_t *p) {
    if (PERK_CACHELESS && perk_is_fisher_yates(scratch->scheme))
        perk_fisher_yates(scratch, p);
    else
        sort_fresh_keys(scratch, p, NULL);
}

void perk_permute(const perk_scratch *scratch, const uint8_t *p, uint16_t *v) {
    const size_t n = scratch->scheme->n;
    const uint16_t *in = v;
    uint32_t *records = scratch->sorting;
    if (PERK_CACHELESS) {
        PERK_TIMES(n, records[*p++] = *in++);
    } else {
        PERK_TIMES(n, *records++ = (uint32_t)*p++ << 16 | *in++);
        perk_sort(scratch->sorting, n);
    }
    take_payloads(v, scratch->sorting, n);
}

void perk_sample_and_undo(const perk_scratch *scratch, uint8_t *p, uint16_t *v, uint8_t *labels) {
    const size_t n = scratch->scheme->n;
    uint32_t *records = scratch->sorting;
    if (PERK_CACHELESS) {
        const uint8_t *riders = labels ? labels : p;
        perk_sample_secret(scratch, p);
        PERK_TIMES(n, (*records++ = (uint32_t)riders[*p] << 16 | v[*p], p++));
        if (labels) take_labels(labels, scratch->sorting, n);
    } else {
        sort_fresh_keys(scratch, p, labels);
        if (labels) take_labels(labels, records, n);
        join_payloads(records, scratch->vector, v, n);
        perk_sort(records, n);
    }
    take_payloads(v, scratch->sorting, n);
}

void perk_identity(uint8_t *p, size_t n) {
    for (size_t j = 0; j < n; j++) p[j] = (uint8_t)j;
}

void perk_permute_bytes(const perk_scratch *scratch, uint8_t *out, const uint8_t *p,
                        const uint8_t *in) {
    const size_t n = scratch->scheme->n;
    for (size_t j = 0; j < n; j++) scratch->vector[j] = in[j];
    perk_permute(scratch, p, scratch->vector);
    for (size_t j = 0; j < n; j++) out[j] = (uint8_t)scratch->vector[j];
}
