/* What tools/kernels/bliss_tables.py writes. */
#ifndef PERK_BLISS_TABLES_H
#define PERK_BLISS_TABLES_H

#include "bliss.h"

/* ---- Polynomials, with the highest coefficient first ---- */

/* 2^63 E(65535 - 65536 x), for x from 0 to 1. */
enum { BLISS_EXPONENTIAL_DEGREE = 10 };
extern const uint64_t perk_bliss_exponential[BLISS_EXPONENTIAL_DEGREE + 1];

/* 2^14 (K - K log2(1 - x) + 1/2) for x from -1 to 0, to within 2^12. */
enum { BLISS_LOGARITHM_DEGREE = 6, BLISS_LOGARITHM_POINT = 14 };
extern const uint32_t perk_bliss_logarithm[BLISS_LOGARITHM_DEGREE + 1];

/* ---- The paper's samplers, whose values lie below TAIL. Every entry is an exact floor. ---- */

enum { BLISS_TAIL = 2580, BLISS_FRACTION_WORDS = 4 };

typedef struct {
    uint32_t words[BLISS_FRACTION_WORDS]; /* 128 binary places, the highest first */
} perk_bliss_fraction;

/* Entry j is E(2^j). */
extern const perk_bliss_fraction perk_bliss_powers[21];

/* Knuth-Yao. A column's leaves are the magnitudes whose probability has a one in that binary place.
 * The first columns are EMPTY and left out. Most walks end in the next few, whose leaves are
 * LISTED. Each other column is a bitmap, lowest bit first, that ends with its last leaf. */
enum { BLISS_COLUMNS = 96, BLISS_EMPTY_COLUMNS = 8, BLISS_LISTED_COLUMNS = 5 };

typedef struct {
    uint16_t leaves, start; /* in the list, or in the bitmaps */
} perk_bliss_column;

extern const perk_bliss_column perk_bliss_columns[BLISS_COLUMNS - BLISS_EMPTY_COLUMNS];
extern const uint16_t perk_bliss_leaf_list[];
extern const uint32_t perk_bliss_leaf_bitmaps[];

/* Ziggurats of m rectangles, from the bottom up: each one's width and lower edge. Entry m holds a
 * width of 0, and the top edge less 1. */
extern const uint16_t perk_bliss_widths128[129], perk_bliss_widths256[257],
    perk_bliss_widths512[513];
extern const perk_bliss_fraction perk_bliss_edges128[129], perk_bliss_edges256[257],
    perk_bliss_edges512[513];

#endif
