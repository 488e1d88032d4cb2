#include "records.h"

#include "../../common/secret/secret.h"
#include "halves.h"
#include "scheme.h"

/* Below a whole key lies an element, or a label and a position. */
enum { KEY_AT = 16, SHORT_KEY_AT = 17, LABEL_AT = 8 };

/* In each loop all loads come first, as a store would stall the next load. */

static PERK_INLINE perk_halves load_four(const uint16_t *items) {
    return (perk_halves){perk_load_halves(items), perk_load_halves(items + 2)};
}

typedef struct {
    uint32_t at[4];
} four_records;

static PERK_INLINE four_records load_records(const uint32_t *records) {
    const PERK_SINGLY uint32_t *from = records;
    four_records four;
    PERK_UNROLL(4) for (size_t j = 0; j < 4; j++) four.at[j] = from[j];
    return four;
}

static PERK_INLINE four_records join(perk_halves keys, perk_halves riders) {
    const perk_halves first = perk_exchange_words((perk_halves){riders.low, keys.low});
    const perk_halves last = perk_exchange_words((perk_halves){riders.high, keys.high});
    return (four_records){{first.low, first.high, last.low, last.high}};
}

static PERK_INLINE uint32_t *store_records(uint32_t *records, four_records four) {
    PERK_SINGLY uint32_t *to = records;
    PERK_UNROLL(4) for (size_t j = 0; j < 4; j++) to[j] = four.at[j];
    return records + 4;
}

static PERK_INLINE uint32_t low_halves(uint32_t first, uint32_t second) {
    return perk_exchange_words((perk_halves){first, second}).low;
}

void perk_join_positions(uint32_t *records, const uint16_t *keys, size_t n) {
    const uint32_t *end = records + perk_known(n);
    perk_halves positions = {0x10000, 0x30002};
    do {
        records = store_records(records, join(load_four(keys), positions));
        positions.low += PERK_BOTH(4u), positions.high += PERK_BOTH(4u), keys += 4;
    } while (records < end);
}

void perk_join_elements(uint32_t *records, const uint16_t *keys, const uint16_t *v, size_t n) {
    const uint32_t *end = records + perk_known(n);
    do {
        records = store_records(records, join(load_four(keys), load_four(v)));
        keys += 4, v += 4;
    } while (records < end);
}

static PERK_INLINE uint32_t *store_with_labels(uint32_t *records, perk_halves keys,
                                               perk_halves riders, const uint8_t *labels,
                                               unsigned label_at) {
    const PERK_SINGLY uint8_t *from = labels;
    uint32_t label[4];
    PERK_UNROLL(4) for (size_t j = 0; j < 4; j++) label[j] = from[j];
    four_records four = join(keys, riders);
    PERK_UNROLL(4) for (size_t j = 0; j < 4; j++) four.at[j] |= label[j] << label_at;
    return store_records(records, four);
}

void perk_join_labels(uint32_t *records, const uint16_t *keys, const uint8_t *labels, size_t n) {
    const uint32_t *end = records + perk_known(n);
    perk_halves positions = {0x10000, 0x30002};
    do {
        records = store_with_labels(records, load_four(keys), positions, labels, LABEL_AT);
        positions.low += PERK_BOTH(4u), positions.high += PERK_BOTH(4u), keys += 4, labels += 4;
    } while (records < end);
}

void perk_join_both(uint32_t *records, const uint16_t *keys, const uint16_t *v,
                    const uint8_t *labels, size_t n) {
    const uint32_t *end = records + perk_known(n);
    do {
        const perk_halves whole = load_four(keys), elements = load_four(v);
        const perk_halves cut = {whole.low & ~PERK_BOTH(1u), whole.high & ~PERK_BOTH(1u)};
        records = store_with_labels(records, cut, elements, labels, PERK_ELEMENT_BITS);
        keys += 4, v += 4, labels += 4;
    } while (records < end);
}

void perk_join_places(uint32_t *records, const uint8_t *p, const uint16_t *v, size_t n) {
    PERK_TIMES(perk_known(n), *records++ = (uint32_t)*p++ << KEY_AT | *v++);
}

void perk_take_labels(uint8_t *labels, const uint32_t *records, size_t n) {
    const uint32_t *end = records + perk_known(n);
    do {
        const four_records four = load_records(records);
        const uint32_t even = low_halves(four.at[0], four.at[2]) & PERK_BOTH(0xFF00u);
        const uint32_t odd = low_halves(four.at[1], four.at[3]) & PERK_BOTH(0xFF00u);
        perk_store32(labels, even >> 8 | odd);
        labels += 4;
    } while ((records += 4) < end);
}

void perk_take_elements(uint16_t *v, const uint32_t *records, size_t n) {
    const uint32_t *end = records + perk_known(n);
    do {
        const four_records four = load_records(records);
        perk_store_halves(v, low_halves(four.at[0], four.at[1]));
        perk_store_halves(v + 2, low_halves(four.at[2], four.at[3]));
        v += 4;
    } while ((records += 4) < end);
}

void perk_take_both(uint16_t *v, uint8_t *labels, const uint32_t *records, size_t n) {
    const uint32_t *end = records + perk_known(n), elements = PERK_BOTH(PERK_ELEMENT_MASK);
    PERK_SINGLY uint8_t *to = labels;
    do {
        const four_records four = load_records(records);
        perk_store_halves(v, low_halves(four.at[0], four.at[1]) & elements);
        perk_store_halves(v + 2, low_halves(four.at[2], four.at[3]) & elements);
        PERK_UNROLL(4) for (size_t j = 0; j < 4; j++) {
            to[j] = (four.at[j] >> PERK_ELEMENT_BITS) % PERK_MOST_SHORT_KEYS;
        }
        v += 4, to += 4;
    } while ((records += 4) < end);
}

/* ---- Ties ---- */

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

static PERK_INLINE four_records watch_four(tie_watch *watch, const uint32_t *records,
                                           unsigned key_at) {
    const four_records four = load_records(records);
    PERK_UNROLL(4) for (size_t j = 0; j < 4; j++) watch_key(watch, four.at[j] >> key_at);
    return four;
}

/* Spare records would tie, so these loops take the last few one by one. */

static PERK_INLINE uint32_t keys_differ(const uint32_t *records, size_t n, unsigned key_at) {
    tie_watch watch = {UINT32_MAX, UINT32_MAX};
    const uint32_t *end = records + perk_known(n) / 4 * 4;
    do watch_four(&watch, records, key_at);
    while ((records += 4) != end);
    PERK_UNROLL(3) for (size_t j = 0; j < 3; j++) {
        if (j < perk_known(n) % 4) watch_key(&watch, records[j] >> key_at);
    }
    return saw_no_tie(&watch);
}

uint32_t perk_keys_differ(const uint32_t *records, size_t n) {
    return keys_differ(records, n, KEY_AT);
}

uint32_t perk_short_keys_differ(const uint32_t *records, size_t n) {
    return keys_differ(records, n, SHORT_KEY_AT);
}

uint32_t perk_take_positions(uint8_t *p, const uint32_t *records, size_t n) {
    tie_watch watch = {UINT32_MAX, UINT32_MAX};
    const uint32_t *end = records + perk_known(n) / 4 * 4;
    do {
        const four_records four = watch_four(&watch, records, KEY_AT);
        PERK_UNROLL(4) for (size_t j = 0; j < 4; j++) p[j] = (uint8_t)four.at[j];
    } while (p += 4, (records += 4) != end);
    for (size_t j = 0; j < perk_known(n) % 4; j++) {
        watch_key(&watch, records[j] >> KEY_AT);
        p[j] = (uint8_t)records[j];
    }
    return saw_no_tie(&watch);
}

uint32_t perk_positions_to_keys(uint32_t *records, const uint16_t *v, size_t n) {
    tie_watch watch = {UINT32_MAX, UINT32_MAX};
    const uint32_t *end = records + perk_known(n) / 4 * 4;
    do {
        const perk_halves elements = load_four(v);
        four_records four = watch_four(&watch, records, KEY_AT);
        four.at[0] = low_halves(elements.low, four.at[0]);
        four.at[1] = four.at[1] << KEY_AT | elements.low >> 16;
        four.at[2] = low_halves(elements.high, four.at[2]);
        four.at[3] = four.at[3] << KEY_AT | elements.high >> 16;
        records = store_records(records, four);
    } while (v += 4, records != end);
    for (size_t j = 0; j < perk_known(n) % 4; j++) {
        watch_key(&watch, records[j] >> KEY_AT);
        records[j] = records[j] << KEY_AT | v[j];
    }
    return saw_no_tie(&watch);
}
