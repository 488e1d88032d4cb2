/* Written by tools/kernels/bliss_chacha20.py. Change that, then run `make kernels`.
 * ChaCha20's block function; keystream.c has its twin. */
#include "../../common/base/kernel.h"
#if defined(PERK_WITH_BLISS) && PERK_WITH_BLISS && PERK_THUMB2_WITH_R9
    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_bliss_chacha20_thumb2)
    .balign 4
    .global perk_bliss_chacha20_thumb2
    .type perk_bliss_chacha20_thumb2, %function
perk_bliss_chacha20_thumb2:
    push {r0, r1, r4-r11, lr}
    sub sp, #20
    mov lr, r1
    movs r0, #10
    str r0, [sp, #16]
    ldm lr!, {r0-r11}
    str r10, [sp, #8]
    str r11, [sp, #12]
    ror r4, r4, #7
    ror r5, r5, #7
    ror r6, r6, #7
    ror r7, r7, #7
    ldm lr, {r10-r12, lr}
    ror r10, r10, #8
    ror r11, r11, #8
    ror r12, r12, #8
    ror lr, lr, #8
    .balign 4
1:
    add r0, r0, r4, ror #25
    eor r10, r0, r10, ror #24
    add r8, r8, r10, ror #16
    eor r4, r8, r4, ror #25
    add r0, r0, r4, ror #20
    eor r10, r0, r10, ror #16
    add r8, r8, r10, ror #24
    eor r4, r8, r4, ror #20
    add r1, r1, r5, ror #25
    eor r11, r1, r11, ror #24
    add r9, r9, r11, ror #16
    eor r5, r9, r5, ror #25
    add r1, r1, r5, ror #20
    eor r11, r1, r11, ror #16
    add r9, r9, r11, ror #24
    eor r5, r9, r5, ror #20
    str.w r8, [sp, #0]
    str.w r9, [sp, #4]
    add r2, r2, r6, ror #25
    ldr.w r8, [sp, #8]
    ldr.w r9, [sp, #12]
    eor r12, r2, r12, ror #24
    add r8, r8, r12, ror #16
    eor r6, r8, r6, ror #25
    add r2, r2, r6, ror #20
    eor r12, r2, r12, ror #16
    add r8, r8, r12, ror #24
    eor r6, r8, r6, ror #20
    add r3, r3, r7, ror #25
    eor lr, r3, lr, ror #24
    add r9, r9, lr, ror #16
    eor r7, r9, r7, ror #25
    add r3, r3, r7, ror #20
    eor lr, r3, lr, ror #16
    add r9, r9, lr, ror #24
    eor r7, r9, r7, ror #20
    add r0, r0, r5, ror #25
    eor lr, r0, lr, ror #24
    add r8, r8, lr, ror #16
    eor r5, r8, r5, ror #25
    add r0, r0, r5, ror #20
    eor lr, r0, lr, ror #16
    add r8, r8, lr, ror #24
    eor r5, r8, r5, ror #20
    add r1, r1, r6, ror #25
    eor r10, r1, r10, ror #24
    add r9, r9, r10, ror #16
    eor r6, r9, r6, ror #25
    add r1, r1, r6, ror #20
    eor r10, r1, r10, ror #16
    add r9, r9, r10, ror #24
    eor r6, r9, r6, ror #20
    str.w r8, [sp, #8]
    add r2, r2, r7, ror #25
    ldr.w r8, [sp, #16]
    str.w r9, [sp, #12]
    subs r8, #1
    str.w r8, [sp, #16]
    eor r11, r2, r11, ror #24
    ldr.w r8, [sp, #0]
    ldr.w r9, [sp, #4]
    add r8, r8, r11, ror #16
    eor r7, r8, r7, ror #25
    add r2, r2, r7, ror #20
    eor r11, r2, r11, ror #16
    add r8, r8, r11, ror #24
    eor r7, r8, r7, ror #20
    add r3, r3, r4, ror #25
    eor r12, r3, r12, ror #24
    add r9, r9, r12, ror #16
    eor r4, r9, r4, ror #25
    add r3, r3, r4, ror #20
    eor r12, r3, r12, ror #16
    add r9, r9, r12, ror #24
    eor r4, r9, r4, ror #20
    bne 1b
    str r8, [sp, #0]
    str r9, [sp, #4]
    ldr r8, [sp, #24]
    ldr r9, [r8, #0]
    add r0, r9
    ldr r9, [r8, #4]
    add r1, r9
    ldr r9, [r8, #8]
    add r2, r9
    ldr r9, [r8, #12]
    add r3, r9
    ldr r9, [sp, #20]
    add r8, #16
    stm r9!, {r0-r3}
    ldm r8!, {r0-r3}
    add r0, r0, r4, ror #25
    add r1, r1, r5, ror #25
    add r2, r2, r6, ror #25
    add r3, r3, r7, ror #25
    stm r9!, {r0-r3}
    ldm r8!, {r0-r3}
    ldm sp, {r4-r7}
    add r0, r0, r4
    add r1, r1, r5
    add r2, r2, r6
    add r3, r3, r7
    stm r9!, {r0-r3}
    ldm r8!, {r0-r3}
    adds r4, r0, #1
    str r4, [r8, #-16]
    add r0, r0, r10, ror #24
    add r1, r1, r11, ror #24
    add r2, r2, r12, ror #24
    add r3, r3, lr, ror #24
    stm r9!, {r0-r3}
    add sp, #28
    pop {r4-r11, pc}
    .size perk_bliss_chacha20_thumb2, . - perk_bliss_chacha20_thumb2
#endif
