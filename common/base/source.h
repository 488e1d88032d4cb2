/* Reads through a caller's read callback. */
#ifndef PERK_SOURCE_H
#define PERK_SOURCE_H

#include "../perk_base.h"
#include "overlap.h"

/* A reader of memory. It has no end, so check sizes first. */
perk_reader perk_memory_reader(const uint8_t *bytes);

/* The callback of a reader that does end. Its user is a perk_span. */
ptrdiff_t perk_read_span(void *span, size_t offset, uint8_t *out, size_t size);

/* One call of the reader. Returns how many bytes came, 0 at the end, or PERK_ERR_READ. A source may
 * lie in a context that the callback wipes, and that gives PERK_ERR_STATE. */
ptrdiff_t perk_source_read(perk_source *source, uint8_t *out, size_t size);

/* Reads all `size` bytes or gives PERK_ERR_READ. A forward-only source ignores `offset`. */
int perk_source_fetch(perk_source *source, size_t offset, uint8_t *out, size_t size);

/* PERK_OK if nothing is left to read, else PERK_ERR_FORMAT or PERK_ERR_READ. */
int perk_source_expect_end(perk_source *source);

#endif
