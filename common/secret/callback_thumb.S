/* Written by tools/kernels/callback.py. Change that, then run `make kernels`.
 * callback.h has its twin. */
#include "../base/kernel.h"
#include "callback_options.h"
#if PERK_CLEARS_FOR_CALLBACKS
    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_call_progress)
    .balign 4
    .global perk_call_progress
    .type perk_call_progress, %function
perk_call_progress:
    push {r4-r7, lr}
    mov r4, r8
#if !PERK_RESERVED_R9
    mov r5, r9
#endif
    mov r6, r10
    mov r7, r11
    push {r3-r7}
    movs r4, #0
    movs r5, #0
    movs r6, #0
    adds r7, r4, r4
    mov r8, r4
    mov r10, r4
    mov r11, r4
    mov r12, r4
#if !PERK_RESERVED_R9
    mov r9, r4
#endif
#if defined(__ARM_FEATURE_SIMD32)
    uadd8 r4, r4, r4
#endif
    blx r3
    pop {r3-r7}
    mov r8, r4
#if !PERK_RESERVED_R9
    mov r9, r5
#endif
    mov r10, r6
    mov r11, r7
    pop {r4-r7, pc}
    .size perk_call_progress, . - perk_call_progress
    .global perk_call_write
    .thumb_set perk_call_write, perk_call_progress
    .global perk_call_fill
    .thumb_set perk_call_fill, perk_call_progress
#endif
