/* The records by which secret permutations are sampled and applied: a sorting key of 16 bits, above
 * what rides along.
 *
 * These loops take four records at a time. So each array needs room for a multiple of four items,
 * as the arena gives, and what lies in the spare ones means nothing. Only a `p` needs none. */
#ifndef PERK_RECORDS_H
#define PERK_RECORDS_H

#include <stddef.h>
#include <stdint.h>

/* A short key lacks the lowest bit, which makes room for both an element and a label below this. */
enum { PERK_MOST_SHORT_KEYS = 128 };

void perk_join_positions(uint32_t *records, const uint16_t *keys, size_t n);
void perk_join_elements(uint32_t *records, const uint16_t *keys, const uint16_t *v, size_t n);

/* Labels and positions. */
void perk_join_labels(uint32_t *records, const uint16_t *keys, const uint8_t *labels, size_t n);

/* Elements and labels, under short keys. */
void perk_join_both(uint32_t *records, const uint16_t *keys, const uint16_t *v,
                    const uint8_t *labels, size_t n);

/* Elements under the entries of a permutation. */
void perk_join_places(uint32_t *records, const uint8_t *p, const uint16_t *v, size_t n);

void perk_take_labels(uint8_t *labels, const uint32_t *records, size_t n);
void perk_take_elements(uint16_t *v, const uint32_t *records, size_t n);
void perk_take_both(uint16_t *v, uint8_t *labels, const uint32_t *records, size_t n);

/* ---- For sorted records. Each returns whether their keys all differ, which becomes public. ----
 */

uint32_t perk_keys_differ(const uint32_t *records, size_t n);
uint32_t perk_short_keys_differ(const uint32_t *records, size_t n);
uint32_t perk_take_positions(uint8_t *p, const uint32_t *records, size_t n);

/* Each position becomes the key of an element. */
uint32_t perk_positions_to_keys(uint32_t *records, const uint16_t *v, size_t n);

#endif
