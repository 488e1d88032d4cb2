/* The arithmetic that takes the time. Each kernel has a NEON form and a portable twin, which give
 * the same bits. No branch or address depends on an element. Every sum of products must be one that
 * perk_meds_montgomery() takes. */
#ifndef PERK_MEDS_KERNELS_H
#define PERK_MEDS_KERNELS_H

#include "../../common/keccak/lane.h"
#include "field.h"
#include "matrix.h"

/* 0: NEON multiplies plainly. Winograd's identity trades half of the products for additions, which
 * gains on a core that multiplies in only one of its vector pipes, such as the Cortex-A72. */
#ifndef PERK_MEDS_WINOGRAD
#define PERK_MEDS_WINOGRAD 1
#endif

#if PERK_NEON
#define PERK_MEDS_KERNEL(name) perk_meds_##name##_neon
#else
#define PERK_MEDS_KERNEL(name) perk_meds_##name##_portable
#endif

/* Whether a large workspace puts eight rounds in the lanes. A Cortex-M has no use for that. */
#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
#define PERK_MEDS_BATCHES 0
#else
#define PERK_MEDS_BATCHES 1
#endif

#define PERK_MEDS_LEAST_ROWS 10
#define PERK_MEDS_MOST_TERMS 45

/* A matrix of single elements. If it has `pair_sums`, its rows are contiguous, and for each row x
 * these hold x[0] x[1] + x[2] x[3] + ..., which Winograd's identity needs. */
typedef struct {
    perk_meds_matrix matrix;
    int32_t *pair_sums;
} perk_meds_factor;

/* out = left right, in every lane of `right`, and not reduced. `left` is rows x terms, within the
 * two limits above, and has two terms or more. `out` may be `right`. */
typedef void perk_meds_multiply_fn(const perk_meds_matrix *out, const perk_meds_factor *left,
                                   const perk_meds_matrix *right, size_t rows, size_t terms,
                                   size_t columns);
perk_meds_multiply_fn perk_meds_multiply_portable, perk_meds_multiply_neon;

/* The same where the rows of `left` are contiguous, as they all are on a Cortex-M. */
perk_meds_multiply_fn perk_meds_multiply_dsp;
#if PERK_DSP && !PERK_MEDS_BATCHES
#define PERK_MEDS_MULTIPLY perk_meds_multiply_dsp
#else
#define PERK_MEDS_MULTIPLY PERK_MEDS_KERNEL(multiply)
#endif

/* out = x m, or with `adds` out += x m, lane by lane, and reduced. `m` is terms x columns, and
 * `out` may be one of its rows. The sum must fit an element before it is reduced. */
typedef void perk_meds_combine_fn(perk_meds_vector out, int adds, perk_meds_vector x,
                                  const perk_meds_matrix *m, size_t terms, size_t columns);
perk_meds_combine_fn perk_meds_combine_portable, perk_meds_combine_neon;

/* In each lane, the pivot is the first of `count` reduced candidates that is not zero. Sets the
 * contiguous `weights` to -1 / pivot in its place and in place 0, and to 0 elsewhere. Without a
 * pivot they are all 0, and that lane of `singular` becomes -1. */
typedef void perk_meds_pivot_fn(int16_t *weights, int16_t *singular, perk_meds_vector candidates,
                                size_t count);
perk_meds_pivot_fn perk_meds_pivot_portable, perk_meds_pivot_neon;

/* The same two for entries without lanes. */
perk_meds_combine_fn perk_meds_combine_single;
perk_meds_pivot_fn perk_meds_pivot_single;

/* Packs the first `lanes` lanes of `count` contiguous entries, one lane after the other. It may
 * read all the lanes. `count` is 8 or more. */
typedef void perk_meds_pack_lanes_fn(uint8_t *out, int16_t *entries, size_t lanes, size_t count);
perk_meds_pack_lanes_fn perk_meds_pack_lanes_portable, perk_meds_pack_lanes_neon;

/* For perk_meds_times(), which makes that 2^32 / x. 0 gives 0. */
int16_t perk_meds_inverse(int16_t x);

#endif
