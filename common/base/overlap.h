/* The one test of whether a call's buffers overlap. A null or empty buffer overlaps nothing. */
#ifndef PERK_OVERLAP_H
#define PERK_OVERLAP_H

#include <stddef.h>

typedef struct {
    const void *at;
    size_t size;
} perk_span;

/* It reads neither buffer. Unless told so, GCC warns of one that is yet to be written. */
#if defined(__GNUC__) && __GNUC__ >= 11
__attribute__((access(none, 1), access(none, 3)))
#endif
int perk_overlap(const void *a, size_t a_size, const void *b, size_t b_size);

/* The first `written` spans are those that the call writes, and each must lie apart from every
 * other. The rest are only read, and may overlap each other. */
int perk_any_overlap(const perk_span *spans, size_t written, size_t count);

#define PERK_ANY_OVERLAP(spans, written)                                                           \
    perk_any_overlap(spans, written, sizeof(spans) / sizeof(perk_span))

#endif
