/* The evaluator: adds each column of the key to one of 16 buckets. Bucket 0 would be multiplied by
 * zero, so its columns are skipped. They are hashed all the same. */
#include "multivariate.h"

#if PERK_MV_GF16 || PERK_MV_GF2

/* Even in a compact build: besides the hash, this loop is nearly all of the time. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define UNROLLED PERK_PRAGMA(GCC unroll 8)
#else
#define UNROLLED
#endif

void perk_mv_multiples(uint8_t multiples[PERK_MV_LABELS], const perk_mv_map *map, unsigned label) {
    unsigned by_powers = 0; /* nibble j is the product with 2^j */
    for (unsigned i = 0; i < 4; i++)
        if (label >> i & 1) by_powers ^= map->basis[i];
    multiples[0] = 0;
    for (unsigned t = 1, power = 1; t < PERK_MV_LABELS; t++) {
        if (t == 2 * power) { /* `power` is the top bit of t */
            power = t;
            by_powers >>= 4;
        }
        multiples[t] = (uint8_t)(multiples[t - power] ^ (by_powers & 15));
    }
}

/* Each sum is stored behind the next two loads, where a Cortex-M's store takes no time. Without
 * `volatile`, compilers choose a slower order. */
static PERK_INLINE void add_column(volatile uint32_t *bucket, const volatile uint32_t *column,
                                   size_t words) {
    uint32_t sum = bucket[0];
    sum ^= column[0];
    UNROLLED
    for (size_t k = 1; k < words; k++) {
        const uint32_t old = bucket[k], added = column[k];
        bucket[k - 1] = sum;
        sum = old ^ added;
    }
    bucket[words - 1] = sum;
}

static PERK_INLINE void add_run_of(perk_mv_evaluator *e, const uint32_t *column,
                                   const uint8_t *label, const uint8_t *end, size_t words) {
    do {
        const unsigned product = e->multiples[*label++];
        if (product) add_column(e->u.buckets[product], column, words);
        column += words;
    } while (label != end);
}

/* `count` columns of one row, from the start of what is unused of the piece. */
static PERK_NOINLINE void add_run(perk_mv_evaluator *e, const uint8_t *labels, size_t count,
                                  size_t column_bytes) {
    const uint32_t *columns = (const void *)e->pass.at;
    if (!PERK_MV_GF2 || (PERK_MV_GF16 && column_bytes == PERK_MV_WIDE))
        add_run_of(e, columns, labels, labels + count, PERK_MV_WIDE / 4);
    else
        add_run_of(e, columns, labels, labels + count, PERK_MV_NARROW / 4);
}

static void add_row(perk_mv_evaluator *e, const perk_mv_map *map, size_t i, size_t j, size_t end) {
    perk_mv_pass *pass = &e->pass;
    const size_t width = map->column_bytes;
    perk_mv_multiples(e->multiples, map, e->labels[i]);
    while (j < end) {
        if ((size_t)(pass->end - pass->at) < width) perk_mv_next_piece(pass);
        const size_t count = perk_min(end - j, (size_t)(pass->end - pass->at) / width);
        if (e->labels[i]) add_run(e, e->labels + j, count, width);
        pass->at += count * width;
        j += count;
    }
}

void perk_mv_add_columns(perk_mv_evaluator *e, const perk_mv_map *map) {
    for (const perk_mv_block *b = map->blocks; b != map->blocks + map->block_count; b++)
        for (size_t i = b->first_i; i < b->end_i && e->pass.result == PERK_OK; i++)
            add_row(e, map, i, i > b->first_j ? i : b->first_j, b->end_j);
}

#endif
