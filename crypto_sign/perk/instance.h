/* The public instance: the matrix H and the vectors x_j, from a public key's seed. What there is
 * room for is kept, and the rest is expanded again at each use. */
#ifndef PERK_INSTANCE_H
#define PERK_INSTANCE_H

#include "packing.h"
#include "symmetric.h"

typedef struct {
    const uint8_t *public_key;
    uint8_t *rows; /* the last `kept_rows` of H, so that expanding the others can stop early */
    size_t kept_rows;
    uint8_t *xs;             /* all x_j, or null */
    perk_sponge *x_stream;   /* where they start in the stream; needed only if `xs` is null */
    perk_progress *progress; /* ticks at each row; once it stops, what comes out is of no use */
} perk_instance;

/* These take what room is left for the x_j, or for rows. */
void perk_instance_plan_xs(perk_instance *instance, const perk_scheme *scheme, perk_arena *arena);
void perk_instance_plan_rows(perk_instance *instance, const perk_scheme *scheme, perk_arena *arena);

/* Fills `rows`, and leaves the scratch sponge at x_0. */
void perk_instance_expand_rows(const perk_instance *instance, const perk_scratch *scratch);

/* From there, fills `xs` or `x_stream`. */
void perk_instance_expand_xs(const perk_instance *instance, const perk_scratch *scratch);

/* Row i of H, in the scratch vector. Ask for rows from 0 up, leaving the scratch sponge alone. */
const uint16_t *perk_instance_row(const perk_instance *instance, const perk_scratch *scratch,
                                  size_t i);

/* The start of a round's chain: the sum of kappa_j x_j. */
void perk_instance_start(const perk_instance *instance, const perk_scratch *scratch,
                         uint16_t *start, const uint16_t *kappa);

/* A round's commitment to H v, less the sum of kappa_j y_j unless `kappa` is null. `product` is
 * scratch for 2m bytes. The digest lies in the scratch sponge. With `kappa`, an instance that keeps
 * no row gets its `x_stream` anew. */
const perk_lane *perk_round_commitment(const perk_instance *instance, const perk_scratch *scratch,
                                       unsigned round, const uint16_t *v, const uint16_t *kappa,
                                       uint8_t *product);

/* Room for a permutation, or for that product. */
static inline uint8_t *perk_take_permutation(perk_arena *arena, const perk_scheme *scheme) {
    return perk_arena_take(arena, scheme->n > 2 * scheme->m ? scheme->n : (size_t)2 * scheme->m);
}

#endif
