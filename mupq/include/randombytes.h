#ifndef RANDOMBYTES_H
#define RANDOMBYTES_H

#include <stddef.h>
#include <stdint.h>

/* Fills `out` and returns 0. pqm4's schemes know it from here, ours from perk_nist.h as well. */
// NOLINTNEXTLINE(readability-redundant-declaration)
int randombytes(uint8_t *out, size_t size);

#endif
