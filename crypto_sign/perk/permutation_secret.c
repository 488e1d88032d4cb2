/* Secret permutations are applied by sorting records: a key above what rides along.
 * With PERK_CACHELESS they index RAM instead, as in section 4.1 of Bettaieb et al., "Enabling
 * PERK on Resource-Constrained Devices". */
#include "../../common/secret/secret.h"
#include "permutation.h"
#include "records.h"

#define EACH_BYTE(byte) ((byte)*0x01010101u)

/* Each of four places that equals the draw becomes the step. */
static PERK_INLINE uint32_t move_places(uint32_t places, uint32_t draw, uint32_t step) {
    uint32_t x = places ^ EACH_BYTE(draw);
    uint32_t equal = ~(((x & EACH_BYTE(0x7Fu)) + EACH_BYTE(0x7Fu)) | x) & EACH_BYTE(0x80u);
    return places ^ ((places ^ EACH_BYTE(step)) & ((equal << 1) - (perk_opaque(equal) >> 7)));
}

/* Fisher-Yates without secret addresses. It follows where each entry ends up, four entries at a
 * time: entry i starts at its draw, and moves to each later step that draws its place. Those
 * places, as the keys' top bytes, sort to the permutation. Not inlined: its frame would then lie on
 * the stack while the draws are made. */
static PERK_NOINLINE void draws_to_keys(const perk_scratch *scratch) {
    const uint32_t n = (uint32_t)perk_known_n(scratch->scheme);
    uint16_t *draws = scratch->vector;
    for (uint32_t first = 0; first < n; first += 4) {
        uint32_t places = UINT32_MAX; /* no step draws place 255 */
        const uint32_t last = (uint32_t)perk_min(first + 4, n);
        uint32_t i = first;
        for (; i < last; i++)
            places = move_places(places, draws[i], i) ^ (draws[i] ^ 0xFFu) << 8 * (i - first);
        if (i < n) do
                places = move_places(places, draws[i], i);
            while (++i < n);
        for (i = first; i < last; i++, places >>= 8) draws[i] = (uint16_t)(places << 8);
    }
}

/* From the words in the scratch vector. Keys that tie must all be drawn again. */
static void make_keys(const perk_scratch *scratch) {
    if (!perk_is_fisher_yates(scratch->scheme)) return;
    perk_fisher_yates_draw(scratch);
    draws_to_keys(scratch);
}

/* Leaves p in the records' low bytes, unless keys tie. */
static void sort_positions(const perk_scratch *scratch) {
    const size_t n = perk_known_n(scratch->scheme);
    make_keys(scratch);
    perk_join_positions(scratch->sorting, scratch->vector, n);
    perk_sort(scratch->sorting, n);
}

void perk_sample_secret(const perk_scratch *scratch, uint8_t *p) {
    const size_t n = perk_known_n(scratch->scheme);
    if (PERK_CACHELESS && perk_is_fisher_yates(scratch->scheme)) {
        perk_fisher_yates(scratch, p);
        return;
    }
    for (;; perk_draw_words(scratch)) {
        sort_positions(scratch);
        if (perk_take_positions(p, scratch->sorting, n)) return;
    }
}

void perk_permute(const perk_scratch *scratch, const uint8_t *p, uint16_t *v) {
    const size_t n = perk_known_n(scratch->scheme);
    if (PERK_CACHELESS) {
        const uint16_t *in = v;
        uint16_t *moved = scratch->sorting;
        PERK_TIMES(n, moved[*p++] = *in++);
        memcpy(v, moved, n * sizeof *v);
        return;
    }
    uint32_t *records = scratch->sorting;
    perk_join_places(records, p, v, n);
    perk_sort(records, n);
    perk_take_elements(v, records, n);
}

/* Samples a p that is not kept into the scratch vector: a sampler is done with each word there
 * before p reaches it. */
static const uint8_t *sample_for_indexing(const perk_scratch *scratch, uint8_t *p) {
    if (!p) p = (uint8_t *)scratch->vector;
    perk_sample_secret(scratch, p);
    return p;
}

void perk_sample_and_permute(const perk_scratch *scratch, uint16_t *v) {
    const size_t n = perk_known_n(scratch->scheme);
    if (PERK_CACHELESS) {
        perk_permute(scratch, sample_for_indexing(scratch, NULL), v);
        return;
    }
    for (;; perk_draw_words(scratch)) {
        sort_positions(scratch);
        if (perk_positions_to_keys(scratch->sorting, v, n)) break;
    }
    perk_sort(scratch->sorting, n);
    perk_take_elements(v, scratch->sorting, n);
}

static void undo_by_indexing(const perk_scratch *scratch, uint8_t *kept, uint16_t *v,
                             uint8_t *labels) {
    const size_t n = perk_known_n(scratch->scheme);
    const uint8_t *p = sample_for_indexing(scratch, kept), *riders = labels ? labels : p;
    uint16_t *moved = scratch->sorting;
    uint8_t *moved_labels = (uint8_t *)((uint32_t *)scratch->sorting + (n + 1) / 2);
    size_t from = *p++; /* a turn ahead, as a load stalls on an address that has just come */
    PERK_TIMES(n - 1, {
        const uint16_t element = v[from];
        const uint8_t label = riders[from];
        from = *p++;
        *moved++ = element;
        *moved_labels++ = label;
    });
    *moved++ = v[from];
    *moved_labels++ = riders[from];
    memcpy(v, moved - n, n * sizeof *v);
    if (labels) memcpy(labels, moved_labels - n, n);
}

/* One sort moves the elements, and a second the labels and positions. Where no position is wanted,
 * one sort by short keys moves all, unless two of those tie. */
static void undo_by_sorting(const perk_scratch *scratch, uint8_t *p, uint16_t *v, uint8_t *labels) {
    const size_t n = perk_known_n(scratch->scheme);
    const uint16_t *keys = scratch->vector;
    uint32_t *records = scratch->sorting;
    for (;; perk_draw_words(scratch)) {
        make_keys(scratch);
        if (n <= PERK_MOST_SHORT_KEYS && labels && !p) {
            perk_join_both(records, keys, v, labels, n);
            perk_sort(records, n);
            if (perk_short_keys_differ(records, n)) {
                perk_take_both(v, labels, records, n);
                return;
            }
        }
        perk_join_elements(records, keys, v, n);
        perk_sort(records, n);
        if (perk_keys_differ(records, n)) break;
    }
    perk_take_elements(v, records, n);
    if (!p && !labels) return;

    if (labels)
        perk_join_labels(records, keys, labels, n);
    else
        perk_join_positions(records, keys, n);
    perk_sort(records, n);
    if (p) perk_take_positions(p, records, n);
    if (labels) perk_take_labels(labels, records, n);
}

void perk_sample_and_undo(const perk_scratch *scratch, uint8_t *p, uint16_t *v, uint8_t *labels) {
    if (PERK_CACHELESS)
        undo_by_indexing(scratch, p, v, labels);
    else
        undo_by_sorting(scratch, p, v, labels);
}

void perk_identity(uint8_t *p, size_t n) {
    for (size_t j = 0; j < n; j++) p[j] = (uint8_t)j;
}

void perk_permute_bytes(const perk_scratch *scratch, uint8_t *out, const uint8_t *p,
                        const uint8_t *in) {
    const size_t n = perk_known_n(scratch->scheme);
    for (size_t j = 0; j < n; j++) scratch->vector[j] = in[j];
    perk_permute(scratch, p, scratch->vector);
    for (size_t j = 0; j < n; j++) out[j] = (uint8_t)scratch->vector[j];
}
