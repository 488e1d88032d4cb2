#include "overlap.h"

#include <stdint.h>

#include "compiler.h"

/* One copy serves all callers. */
PERK_NOINLINE int perk_overlap(const void *a, size_t a_size, const void *b, size_t b_size) {
    uintptr_t from_a = (uintptr_t)b - (uintptr_t)a, from_b = (uintptr_t)a - (uintptr_t)b;
    return a && b && a_size && b_size && (from_a < a_size || from_b < b_size);
}

int perk_any_overlap(const perk_span *spans, size_t written, size_t count) {
    for (const perk_span *a = spans; a < spans + written; a++)
        for (const perk_span *b = a + 1; b < spans + count; b++)
            if (perk_overlap(a->at, a->size, b->at, b->size)) return 1;
    return 0;
}
