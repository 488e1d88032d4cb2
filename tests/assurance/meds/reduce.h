/* MEDS with fewer rounds: the same code, in a time that emulators can afford. */
#ifndef MEDS_REDUCE_H
#define MEDS_REDUCE_H

#include "../../../crypto_sign/meds/meds.h"

typedef struct {
    perk_sig scheme;
    perk_meds_set set;
} reduced_meds;

/* `rounds` is a multiple of the lanes in use, or 0 for all. A quarter of them are chosen. */
const perk_sig *reduce_meds(reduced_meds *reduced, const perk_sig *full, unsigned rounds);

#endif
