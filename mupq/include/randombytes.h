#ifndef RANDOMBYTES_H
#define RANDOMBYTES_H

#include <stddef.h>
#include <stdint.h>

/* Fills `out` and returns 0. pqm4's schemes know it from here, ours from perk_nist.h as well. */
#ifdef PQM4
/* pqm4 renames it too, so a folder may already have declared the plain name with NIST's types. */
#define randombytes harness_randombytes
int randombytes(uint8_t *out, size_t size) __asm__("randombytes");
#else
// NOLINTNEXTLINE(readability-redundant-declaration)
int randombytes(uint8_t *out, size_t size);
#endif

#endif
