/* Wiping the stack, to a depth that each family chooses for itself. */
#ifndef PERK_WIPE_STACK_H
#define PERK_WIPE_STACK_H

#include <stddef.h>

#include "../base/compiler.h"
#include "stack_class.h"

#if defined(__GNUC__) && (defined(__aarch64__) || defined(__x86_64__))
#define PERK_WIPES_WIDE_REGISTERS 1
void perk_wipe_wide_registers(void);
#else
#define PERK_WIPES_WIDE_REGISTERS 0
#endif

/* Additions of pairs set the GE flags. */
#if defined(__ARM_FEATURE_SIMD32)
#define PERK_CLEAR_GE_FLAGS "uadd8 r0, r0, r0\n"
#else
#define PERK_CLEAR_GE_FLAGS ""
#endif

static PERK_INLINE void perk_clear_scratch_registers(void) {
#if defined(__GNUC__) && defined(__arm__)
    __asm__ volatile(
        ".syntax unified\n"
        "movs r0, #0\n movs r1, #0\n movs r2, #0\n movs r3, #0\n mov r12, r0\n" PERK_CLEAR_GE_FLAGS
        "cmp r0, #0"
        :
        :
        : "r0", "r1", "r2", "r3", "r12", "cc", "memory");
#elif PERK_WIPES_WIDE_REGISTERS
    perk_wipe_wide_registers();
#endif
}

/* Defines `void name(void)`. It wipes the scratch registers, and then the `work` bytes of stack
 * that its caller's PERK_NOINLINE callees used. The array has a function of its own, so that the
 * registers are clear before its frame takes an interrupt out of the wipe's reach. */
#define PERK_DEFINE_STACK_WIPE(name, work)                                                         \
    static PERK_NOINLINE void name##_below(void) {                                                 \
        volatile size_t below[((work) + PERK_STACK_EXCEPTION_FRAME) / sizeof(size_t)];             \
        size_t i = sizeof below / sizeof *below;                                                   \
        if (i % 2) below[--i] = 0;                                                                 \
        do below[i - 1] = 0, below[i - 2] = 0;                                                     \
        while ((i -= 2) != 0);                                                                     \
    }                                                                                              \
    PERK_NOINLINE void name(void) {                                                                \
        perk_clear_scratch_registers();                                                            \
        name##_below();                                                                            \
    }

#endif
