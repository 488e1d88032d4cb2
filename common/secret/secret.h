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

/* 1 if the bytes differ, else 0, in constant time. */
static inline uint32_t perk_differ(const uint8_t *a, const uint8_t *b, size_t size) {
    uint32_t bits = 0;
    while (size--) bits |= (uint32_t)(*a++ ^ *b++);
    return (0 - bits) >> 31;
}

/* Wipes the stack that the caller's PERK_NOINLINE callees used, and the scratch registers. */
void perk_wipe_stack(void);

#endif
