/* Exact reads through a caller's read callback. */
#ifndef PERK_SOURCE_H
#define PERK_SOURCE_H

#include "../perk_base.h"

/* A reader of memory. It has no end, so check sizes first. */
perk_reader perk_memory_reader(const uint8_t *bytes);

/* Reads all `size` bytes or gives PERK_ERR_READ. A forward-only source ignores `offset`. */
int perk_source_fetch(perk_source *source, size_t offset, uint8_t *out, size_t size);

/* PERK_OK if nothing is left to read, else PERK_ERR_FORMAT or PERK_ERR_READ. */
int perk_source_expect_end(const perk_source *source);

#endif
