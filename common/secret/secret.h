/* Handling secrets: hiding them from the optimiser, making them public, and wiping them. */
#ifndef PERK_SECRET_H
#define PERK_SECRET_H

#include "../base/compiler.h"
#include "../perk_base.h"
#include "declassify.h"

/* Hides a value's origin, so that the compiler cannot turn a mask back into a branch. */
static PERK_INLINE uint32_t perk_opaque(uint32_t value) {
#if defined(__GNUC__)
    __asm__("" : "+r"(value));
    return value;
#else
    volatile uint32_t hidden = value;
    return hidden;
#endif
}

/* Wipes the stack that the caller's PERK_NOINLINE callees used, and the scratch registers. */
void perk_wipe_stack(void);

#endif
