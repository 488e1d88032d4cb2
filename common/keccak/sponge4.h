/* Four sponges that absorb in step, which is faster where vector pipes would otherwise be idle.
 * Start, end and squeeze each as sponge.h says. */
#ifndef PERK_SPONGE4_H
#define PERK_SPONGE4_H

#include "sponge.h"

#define PERK_SPONGE4_WAYS 4u

/* Otherwise they merely take turns. */
#define PERK_SPONGE4_AT_ONCE (PERK_KECCAK_AARCH64 && PERK_NEON)

/* perk_sponge_absorb for each. All have the same rate, and have absorbed equally much so far. */
void perk_sponge4_absorb(perk_sponge sponges[PERK_SPONGE4_WAYS],
                         const uint8_t *const bytes[PERK_SPONGE4_WAYS], size_t size);

/* Its kernel. */
void perk_keccak4_neon(perk_lane *const states[PERK_SPONGE4_WAYS]);

#endif
