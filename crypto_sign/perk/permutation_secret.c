/* Secret permutations are applied by sorting records: a key above what rides along.
 * With PERK_CACHELESS they index RAM instead, as in section 4.1 of Bettaieb et al., "Enabling
 * PERK on Resource-Constrained Devices". */
#include "../../common/secret/secret.h"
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

/* ---- Records. Each loop has a function to itself, and so all the registers. ---- */

/* Below a whole key lies an element, or a label and a position. A short key lacks the lowest bit,
 * which makes room for both a label below 128 and an element. */
enum { KEY_AT = 16, SHORT_KEY_AT = 17, LABEL_AT = 8, MOST_SHORT_KEYS = 128 };

/* Fills out[0] to out[n - 1], four at a time: `value` gives entry j of a four, and `advance` moves
 * the inputs on by `step`. The first two fours overlap unless four divides n. All four loads come
 * before the stores, which would stall them. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define FILL(type, out, n, value, advance)                                                         \
    do {                                                                                           \
        volatile type *to_ = (out), *end_ = to_ + (n); /* single stores are the fastest */         \
        for (size_t step = ((n)-1) % 4 + 1;; step = 4) {                                           \
            uint32_t four_[4];                                                                     \
            PERK_UNROLL(4) for (uint32_t j = 0; j < 4; j++) four_[j] = (value);                    \
            PERK_UNROLL(4) for (uint32_t j = 0; j < 4; j++) to_[j] = (type)four_[j];               \
            advance;                                                                               \
            if ((to_ += step) == end_) break;                                                      \
        }                                                                                          \
    } while (0)
/* NOLINTEND(bugprone-macro-parentheses) */

static PERK_NOINLINE void join_positions(uint32_t *records, const uint16_t *keys, size_t n) {
    uint32_t first = 0;
    FILL(uint32_t, records, n, ((uint32_t)keys[j] << KEY_AT | first) + j,
         (keys += step, first += (uint32_t)step));
}

static PERK_NOINLINE void join_labels(uint32_t *records, const uint16_t *keys,
                                      const uint8_t *labels, size_t n) {
    uint32_t first = 0;
    FILL(uint32_t, records, n,
         (perk_opaque((uint32_t)keys[j] << (KEY_AT - LABEL_AT) | labels[j]) << LABEL_AT | first) +
             j,
         (keys += step, labels += step, first += (uint32_t)step));
}

static PERK_NOINLINE void join_elements(uint32_t *records, const uint16_t *keys, const uint16_t *v,
                                        size_t n) {
    FILL(uint32_t, records, n, (uint32_t)keys[j] << KEY_AT | v[j], (keys += step, v += step));
}

static PERK_NOINLINE void join_both(uint32_t *records, const uint16_t *keys, const uint16_t *v,
                                    const uint8_t *labels, size_t n) {
    FILL(uint32_t, records, n,
         (uint32_t)keys[j] >> 1 << SHORT_KEY_AT | (uint32_t)labels[j] << PERK_ELEMENT_BITS | v[j],
         (keys += step, v += step, labels += step));
}

static PERK_NOINLINE void take_bytes(uint8_t *out, const uint32_t *records, size_t n, unsigned at) {
    FILL(uint8_t, out, n, records[j] >> at, records += step);
}

static PERK_NOINLINE void take_elements(uint16_t *v, const uint32_t *records, size_t n) {
    PERK_TIMES(n, *v++ = (uint16_t)*records++);
}

static PERK_NOINLINE void take_both(uint16_t *v, uint8_t *labels, const uint32_t *records,
                                    size_t n) {
    PERK_TIMES(n, {
        const uint32_t record = *records++;
        *v++ = record % (1u << PERK_ELEMENT_BITS);
        *labels++ = (record >> PERK_ELEMENT_BITS) % MOST_SHORT_KEYS;
    });
}

/* Follows sorted keys. The top bit of `rising` stays set while no two tie. */
typedef struct {
    uint32_t rising, previous;
} tie_watch;

static PERK_INLINE void watch_key(tie_watch *watch, uint32_t key) {
    watch->rising &= watch->previous - key;
    watch->previous = key;
}

static PERK_INLINE uint32_t saw_no_tie(const tie_watch *watch) {
    /* Public: whether keys tie, whole or short, depends only on which values were drawn. The
     * permutation depends only on the order in which they came, and every order is as likely. */
    return perk_declassify(watch->rising >> 31);
}

/* Whether sorted records all differ from bit `key_at` up. */
static PERK_NOINLINE uint32_t are_distinct(const uint32_t *records, size_t n, unsigned key_at) {
    tie_watch watch = {UINT32_MAX, UINT32_MAX};
    PERK_TIMES(n, watch_key(&watch, *records++ >> key_at));
    return saw_no_tie(&watch);
}

/* The same for whole keys, while it takes the positions. Only PERK_CACHELESS does that often. */
static PERK_NOINLINE uint32_t take_positions(uint8_t *p, const uint32_t *records, size_t n) {
    if (!PERK_CACHELESS) {
        take_bytes(p, records, n, 0);
        return are_distinct(records, n, KEY_AT);
    }
    tie_watch watch = {UINT32_MAX, UINT32_MAX};
    PERK_TIMES(n, {
        const uint32_t record = *records++;
        *p++ = (uint8_t)record;
        watch_key(&watch, record >> KEY_AT);
    });
    return saw_no_tie(&watch);
}

/* The same for whole keys, while each position becomes the key of an element. */
static PERK_NOINLINE uint32_t positions_to_keys(uint32_t *records, const uint16_t *v, size_t n) {
    tie_watch watch = {UINT32_MAX, UINT32_MAX};
    PERK_TIMES(n, {
        const uint32_t record = *records;
        *records++ = record << KEY_AT | *v++;
        watch_key(&watch, record >> KEY_AT);
    });
    return saw_no_tie(&watch);
}

/* ---- Permutations ---- */

/* Into the scratch vector. Keys that tie must all be drawn again. */
static void draw_keys(const perk_scratch *scratch) {
    if (perk_is_fisher_yates(scratch->scheme)) {
        perk_fisher_yates_draw(scratch);
        draws_to_keys(scratch);
    } else {
        perk_sponge_squeeze_words(scratch->sponge, scratch->vector, perk_known_n(scratch->scheme));
    }
}

/* Leaves p in the records' low bytes, unless keys tie. */
static void sort_positions(const perk_scratch *scratch) {
    const size_t n = perk_known_n(scratch->scheme);
    draw_keys(scratch);
    join_positions(scratch->sorting, scratch->vector, n);
    perk_sort(scratch->sorting, n);
}

void perk_sample_secret(const perk_scratch *scratch, uint8_t *p) {
    const size_t n = perk_known_n(scratch->scheme);
    if (PERK_CACHELESS && perk_is_fisher_yates(scratch->scheme)) {
        perk_fisher_yates(scratch, p);
        return;
    }
    do sort_positions(scratch);
    while (!take_positions(p, scratch->sorting, n));
}

void perk_permute(const perk_scratch *scratch, const uint8_t *p, uint16_t *v) {
    const size_t n = perk_known_n(scratch->scheme);
    const uint16_t *in = v;
    if (PERK_CACHELESS) {
        uint16_t *moved = scratch->sorting;
        PERK_TIMES(n, moved[*p++] = *in++);
        memcpy(v, moved, n * sizeof *v);
        return;
    }
    uint32_t *records = scratch->sorting;
    FILL(uint32_t, records, n, (uint32_t)p[j] << KEY_AT | in[j], (p += step, in += step));
    perk_sort(records, n);
    take_elements(v, records, n);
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
    do sort_positions(scratch);
    while (!positions_to_keys(scratch->sorting, v, n));
    perk_sort(scratch->sorting, n);
    take_elements(v, scratch->sorting, n);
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
    do {
        draw_keys(scratch);
        if (n <= MOST_SHORT_KEYS && labels && !p) {
            join_both(records, keys, v, labels, n);
            perk_sort(records, n);
            if (are_distinct(records, n, SHORT_KEY_AT)) {
                take_both(v, labels, records, n);
                return;
            }
        }
        join_elements(records, keys, v, n);
        perk_sort(records, n);
    } while (!are_distinct(records, n, KEY_AT));
    take_elements(v, records, n);
    if (!p && !labels) return;

    if (labels)
        join_labels(records, keys, labels, n);
    else
        join_positions(records, keys, n);
    perk_sort(records, n);
    if (p) take_bytes(p, records, n, 0);
    if (labels) take_bytes(labels, records, n, LABEL_AT);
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
