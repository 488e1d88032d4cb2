#include "sort.h"

#include "../../common/secret/secret.h"

static void order(uint32_t *low, uint32_t *high) {
    uint32_t a = *low, b = *high;
    uint32_t borrow = (uint32_t)(((uint64_t)b - a) >> 32);
    uint32_t change = (a ^ b) & perk_opaque(borrow);
    *low = a ^ change;
    *high = b ^ change;
}

/* One layer: each record whose index has bit p equal to r meets the one d places on. */
static void layer(uint32_t *records, size_t count, size_t p, size_t r, size_t d) {
    for (size_t i = r; i + d < count; i += ((i + 1) & (p - 1)) ? 1 : p + 1)
        order(&records[i], &records[i + d]);
}

void perk_sort_portable(uint32_t *records, size_t count) {
    size_t top = 1;
    while (2 * top < count) top *= 2;
    for (size_t p = top; p; p /= 2) {
        layer(records, count, p, 0, p);
        for (size_t q = top; q > p; q /= 2) layer(records, count, p, p, q - p);
    }
}
