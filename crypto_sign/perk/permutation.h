/* Sampling and applying permutations. p(v) is the vector with p(v)[p[j]] = v[j].
 * Before a sampler runs, perk_draw_words() has drawn for it. It draws any more for itself. */
#ifndef PERK_PERMUTATION_H
#define PERK_PERMUTATION_H

#include "networks.h"
#include "symmetric.h"

/* ---- Public permutations, as a verifier has them: permutation_public.c ---- */

#define PERK_PUBLIC_SORTING_BYTES 128u

/* Puts p(v) in the scratch vector. */
void perk_scatter(const perk_scratch *scratch, const uint8_t *p, const uint16_t *v);

/* The same for a p that it samples. It overwrites the n `spare` bytes. */
void perk_sample_and_scatter(const perk_scratch *scratch, uint8_t *spare, const uint16_t *v);

/* ---- Fisher-Yates, for both kinds: fisher_yates.c ---- */

/* The position j that each step i exchanges with, in the scratch vector. In constant time. */
void perk_fisher_yates_draw(const perk_scratch *scratch);

/* Draws and shuffles, with the positions in the addresses. */
void perk_fisher_yates(const perk_scratch *scratch, uint8_t *p);

/* ---- Secret permutations: permutation_secret.c ---- */

#define PERK_SECRET_SORTING_BYTES(n) (PERK_SORT_ROOM(n) * sizeof(uint32_t))

void perk_sample_secret(const perk_scratch *scratch, uint8_t *p);

/* v = p(v). It may be the scratch vector. */
void perk_permute(const perk_scratch *scratch, const uint8_t *p, uint16_t *v);

/* v = p(v) for a p that it samples. */
void perk_sample_and_permute(const perk_scratch *scratch, uint16_t *v);

/* Samples p and applies its inverse, which sorting does for free, to v and to any `labels`,
 * each below n. A null `p` saves a sort. */
void perk_sample_and_undo(const perk_scratch *scratch, uint8_t *p, uint16_t *v, uint8_t *labels);

void perk_identity(uint8_t *p, size_t n);

/* out = p(the bytes of `in`). Either input may be `out`. */
void perk_permute_bytes(const perk_scratch *scratch, uint8_t *out, const uint8_t *p,
                        const uint8_t *in);

#endif
