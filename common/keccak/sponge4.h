/* Up to PERK_WAYS sponges in step, which is faster where a core has vectors. A Cortex-M has one
 * way.
 *
 * The sponges are an array, in which all have the same rate and position. Start and end each as
 * sponge.h says, and go on with any of them alone at any time. */
#ifndef PERK_SPONGE4_H
#define PERK_SPONGE4_H

#include "sponge.h"

/* How many of one or more inputs to take at once. */
static PERK_INLINE unsigned perk_ways_for(unsigned left) {
    return PERK_WAYS > 1 && left < PERK_WAYS ? left : PERK_WAYS;
}

#if PERK_WAYS > 1

/* Declares `name`, the sponges of a function that has only one in its workspace. */
#define PERK_SPONGES(name, only)                                                                   \
    (void)(only);                                                                                  \
    perk_sponge name[PERK_WAYS]

/* Each does for `count` sponges what its namesake in sponge.h does for one. */
void perk_sponge4_permute(perk_sponge *sponges, size_t count, unsigned wanted);
void perk_sponge4_absorb(perk_sponge *sponges, size_t count, const uint8_t *const *bytes,
                         size_t size);
void perk_sponge4_squeeze(perk_sponge *sponges, size_t count, uint8_t *const *bytes, size_t size);

#else

#define PERK_SPONGES(name, only) perk_sponge *const name = (only)
#define perk_sponge4_permute(sponges, count, wanted) perk_sponge_permute(sponges, wanted)
#define perk_sponge4_absorb(sponges, count, bytes, size)                                           \
    perk_sponge_absorb(sponges, (bytes)[0], size)
#define perk_sponge4_squeeze(sponges, count, bytes, size)                                          \
    perk_sponge_squeeze(sponges, (bytes)[0], size)

#endif

#endif
