/* A verifier holds no secret, so it sorts in linear time on average: into buckets by the keys' top
 * bits, each a sorted list. A signature's author chooses the seeds, so no bucket has a capacity,
 * and no redraw is the last. */
#include "../../common/base/compiler.h"
#include "permutation.h"

/* Lists count positions from 1, so that zero ends them. */
enum { BUCKETS = PERK_PUBLIC_SORTING_BYTES, BUCKET_SHIFT = 9 };

/* Returns 0 as soon as it meets two equal keys. */
static PERK_NOINLINE int fill_buckets(uint8_t *heads, uint8_t *links, const uint16_t *keys,
                                      size_t n) {
    memset(heads, 0, BUCKETS);
    const uint16_t *unsorted = keys + n;
    uint8_t *own_link = links + n;
    do {
        const uint32_t key = *--unsorted;
        uint8_t *link = heads + (key >> BUCKET_SHIFT);
        size_t next = *link;
        if (PERK_RARELY(next != 0)) {
            do {
                const size_t at = next - 1;
                if (keys[at] == key) return 0;
                if (keys[at] > key) break;
                link = links + at;
            } while ((next = *link) != 0);
        }
        *--own_link = (uint8_t)next;
        *link = (uint8_t)n;
    } while (--n);
    return 1;
}

/* The j-th smallest key's position gets v[j]. */
static PERK_NOINLINE void empty_buckets(uint16_t *out, const uint8_t *heads, const uint8_t *links,
                                        const uint16_t *v) {
    const uint8_t *end = heads + BUCKETS;
    do {
        PERK_UNROLL(4)
        for (size_t b = 0; b < 4; b++) {
            size_t position = heads[b];
            if (!position) continue;
            do {
                const size_t at = position - 1;
                const uint16_t element = *v++;
                position = links[at];
                out[at] = element;
            } while (position);
        }
    } while ((heads += 4) < end);
}

/* With vectors, a network costs less than the branches that the buckets mispredict. */
static inline void sample_by_network(const perk_scratch *scratch, uint8_t *p) {
    uint32_t records[PERK_SORT_ROOM(PERK_MAX_N)];
    perk_scratch with_room = *scratch;
    with_room.sorting = records;
    perk_sample_secret(&with_room, p);
}

void perk_sample_and_scatter(const perk_scratch *scratch, uint8_t *spare, const uint16_t *v) {
    const size_t n = perk_known_n(scratch->scheme);
    if (perk_is_fisher_yates(scratch->scheme)) {
        perk_fisher_yates(scratch, spare);
    } else if (PERK_HAS_AVX2) {
        sample_by_network(scratch, spare);
    } else {
        while (!fill_buckets(scratch->sorting, spare, scratch->vector, n)) perk_draw_words(scratch);
        empty_buckets(scratch->vector, scratch->sorting, spare, v);
        return;
    }
    perk_scatter(scratch, spare, v);
}

void perk_scatter(const perk_scratch *scratch, const uint8_t *p, const uint16_t *v) {
    uint16_t *out = scratch->vector;
    size_t n = perk_known_n(scratch->scheme);
    do out[*p++] = *v++;
    while (--n);
}
