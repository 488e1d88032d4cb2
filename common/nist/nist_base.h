/* What the NIST API has in common for every scheme. Only a family's nist.c includes this. */
#ifndef PERK_NIST_BASE_H
#define PERK_NIST_BASE_H

#include "../base/bytes.h"
#include "../base/compiler.h"
#include "../base/move.h"
#include "../base/overlap.h"
#include "../perk_base.h"

#ifdef MUPQ
#include "randombytes.h" /* which renames the function */
#elif SIZE_MAX > UINT32_MAX || defined(randombytes)
int randombytes(uint8_t *out, size_t size);
#endif

static int draw(void *user, uint8_t *out, size_t size) {
    (void)user;
    return randombytes(out, size);
}

/* Zeroes the length, if it lies apart from all three buffers. The output may overlap the input, but
 * not the key. Not inlined: the list would then lie on the stack throughout the call. */
static PERK_NOINLINE int check_overlaps(size_t *length, const void *out, size_t out_size,
                                        const void *in, size_t in_size, const void *key,
                                        size_t key_size) {
    const perk_span spans[] = {
        {length, sizeof *length}, {out, out_size}, {in, in_size}, {key, key_size}};
    if (PERK_ANY_OVERLAP(spans, 1)) return PERK_ERR_ARGUMENT;
    if (length) *length = 0;
    return perk_overlap(out, out_size, key, key_size) ? PERK_ERR_ARGUMENT : PERK_OK;
}

#endif
