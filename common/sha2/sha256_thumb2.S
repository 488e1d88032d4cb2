/* Written by tools/kernels/sha2.py. Change that, then run `make kernels`.
 * SHA-256's compression function; sha2_portable.c has its twin. */
#include "../base/kernel.h"
#include "sha2_options.h"
#if PERK_SHA256_THUMB2
    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_sha256_thumb2)
    .balign 4
    .global perk_sha256_thumb2
    .type perk_sha256_thumb2, %function
perk_sha256_thumb2:
#if PERK_COMPACT
    push {r0, r1, r3-r8, r10, r11, lr}
    sub sp, sp, #256
    mov r3, sp
    add r0, sp, #64
1:
    ldm r2!, {r5, r6, r7, r8, r10, r11, r12, lr}
    rev r5, r5
    rev r6, r6
    rev r7, r7
    rev r8, r8
    rev r10, r10
    rev r11, r11
    rev r12, r12
    rev lr, lr
    stm r3!, {r5, r6, r7, r8, r10, r11, r12, lr}
    cmp r3, r0
    bne 1b
    mov r3, sp
    add r4, sp, #192
    ldr r1, [sp]
1:
    ldr r2, [r3, #4]
    ldr r5, [r3, #36]
    str lr, [r3, #60]
    lsr r0, r12, #10
    eor r0, r0, r12, ror #17
    eor r0, r0, r12, ror #19
    add r10, r1, r0
    lsr r0, r2, #3
    eor r0, r0, r2, ror #7
    eor r0, r0, r2, ror #18
    add r10, r10, r0
    add r10, r10, r5
    ldr r1, [r3, #8]
    ldr r5, [r3, #40]
    str r10, [r3, #64]
    lsr r0, lr, #10
    eor r0, r0, lr, ror #17
    eor r0, r0, lr, ror #19
    add r11, r2, r0
    lsr r0, r1, #3
    eor r0, r0, r1, ror #7
    eor r0, r0, r1, ror #18
    add r11, r11, r0
    add r11, r11, r5
    ldr r2, [r3, #12]
    ldr r5, [r3, #44]
    str r11, [r3, #68]
    lsr r0, r10, #10
    eor r0, r0, r10, ror #17
    eor r0, r0, r10, ror #19
    add r12, r1, r0
    lsr r0, r2, #3
    eor r0, r0, r2, ror #7
    eor r0, r0, r2, ror #18
    add r12, r12, r0
    add r12, r12, r5
    ldr r1, [r3, #16]
    ldr r5, [r3, #48]
    str r12, [r3, #72]
    lsr r0, r11, #10
    eor r0, r0, r11, ror #17
    eor r0, r0, r11, ror #19
    add lr, r2, r0
    lsr r0, r1, #3
    eor r0, r0, r1, ror #7
    eor r0, r0, r1, ror #18
    add lr, lr, r0
    add lr, lr, r5
    adds r3, r3, #16
    cmp r3, r4
    bne 1b
    str lr, [sp, #252]
    ldr r0, [sp, #260]
    ldr r4, [sp, #264]
    ldm r0, {r5, r6, r7, r8, r10, r11, r12, lr}
    mov r3, sp
    eor r1, r6, r7
2:
    ldr r0, [r3, #0]
    ldr r2, [r4, #0]
    add lr, lr, r0
    add lr, lr, r2
    eor r0, r10, r10, ror #5
    eor r0, r0, r10, ror #19
    add lr, lr, r0, ror #6
    eor r0, r11, r12
    and r0, r0, r10
    eor r0, r0, r12
    add lr, lr, r0
    add r8, r8, lr
    eor r0, r5, r5, ror #11
    eor r0, r0, r5, ror #20
    add lr, lr, r0, ror #2
    eor r2, r5, r6
    ands r1, r2
    eors r1, r6
    add lr, lr, r1
    ldr r0, [r3, #4]
    ldr r1, [r4, #4]
    add r12, r12, r0
    add r12, r12, r1
    eor r0, r8, r8, ror #5
    eor r0, r0, r8, ror #19
    add r12, r12, r0, ror #6
    eor r0, r10, r11
    and r0, r0, r8
    eor r0, r0, r11
    add r12, r12, r0
    add r7, r7, r12
    eor r0, lr, lr, ror #11
    eor r0, r0, lr, ror #20
    add r12, r12, r0, ror #2
    eor r1, lr, r5
    ands r2, r1
    eors r2, r5
    add r12, r12, r2
    ldr r0, [r3, #8]
    ldr r2, [r4, #8]
    add r11, r11, r0
    add r11, r11, r2
    eor r0, r7, r7, ror #5
    eor r0, r0, r7, ror #19
    add r11, r11, r0, ror #6
    eor r0, r8, r10
    ands r0, r7
    eor r0, r0, r10
    add r11, r11, r0
    add r6, r6, r11
    eor r0, r12, r12, ror #11
    eor r0, r0, r12, ror #20
    add r11, r11, r0, ror #2
    eor r2, r12, lr
    ands r1, r2
    eor r1, r1, lr
    add r11, r11, r1
    ldr r0, [r3, #12]
    ldr r1, [r4, #12]
    add r10, r10, r0
    add r10, r10, r1
    eor r0, r6, r6, ror #5
    eor r0, r0, r6, ror #19
    add r10, r10, r0, ror #6
    eor r0, r7, r8
    ands r0, r6
    eor r0, r0, r8
    add r10, r10, r0
    add r5, r5, r10
    eor r0, r11, r11, ror #11
    eor r0, r0, r11, ror #20
    add r10, r10, r0, ror #2
    eor r1, r11, r12
    ands r2, r1
    eor r2, r2, r12
    add r10, r10, r2
    ldr r0, [r3, #16]
    ldr r2, [r4, #16]
    add r8, r8, r0
    add r8, r8, r2
    eor r0, r5, r5, ror #5
    eor r0, r0, r5, ror #19
    add r8, r8, r0, ror #6
    eor r0, r6, r7
    ands r0, r5
    eors r0, r7
    add r8, r8, r0
    add lr, lr, r8
    eor r0, r10, r10, ror #11
    eor r0, r0, r10, ror #20
    add r8, r8, r0, ror #2
    eor r2, r10, r11
    ands r1, r2
    eor r1, r1, r11
    add r8, r8, r1
    ldr r0, [r3, #20]
    ldr r1, [r4, #20]
    add r7, r7, r0
    add r7, r7, r1
    eor r0, lr, lr, ror #5
    eor r0, r0, lr, ror #19
    add r7, r7, r0, ror #6
    eor r0, r5, r6
    and r0, r0, lr
    eors r0, r6
    add r7, r7, r0
    add r12, r12, r7
    eor r0, r8, r8, ror #11
    eor r0, r0, r8, ror #20
    add r7, r7, r0, ror #2
    eor r1, r8, r10
    ands r2, r1
    eor r2, r2, r10
    add r7, r7, r2
    ldr r0, [r3, #24]
    ldr r2, [r4, #24]
    add r6, r6, r0
    add r6, r6, r2
    eor r0, r12, r12, ror #5
    eor r0, r0, r12, ror #19
    add r6, r6, r0, ror #6
    eor r0, lr, r5
    and r0, r0, r12
    eors r0, r5
    add r6, r6, r0
    add r11, r11, r6
    eor r0, r7, r7, ror #11
    eor r0, r0, r7, ror #20
    add r6, r6, r0, ror #2
    eor r2, r7, r8
    ands r1, r2
    eor r1, r1, r8
    add r6, r6, r1
    ldr r0, [r3, #28]
    ldr r1, [r4, #28]
    add r5, r5, r0
    add r5, r5, r1
    eor r0, r11, r11, ror #5
    eor r0, r0, r11, ror #19
    add r5, r5, r0, ror #6
    eor r0, r12, lr
    and r0, r0, r11
    eor r0, r0, lr
    add r5, r5, r0
    add r10, r10, r5
    eor r0, r6, r6, ror #11
    eor r0, r0, r6, ror #20
    add r5, r5, r0, ror #2
    eor r1, r6, r7
    ands r2, r1
    eors r2, r7
    add r5, r5, r2
    adds r3, r3, #32
    adds r4, r4, #32
    add r0, sp, #256
    cmp r3, r0
    bne 2b
    ldr r4, [sp, #260]
    ldm r4!, {r0, r1, r2, r3}
    add r5, r5, r0
    add r6, r6, r1
    add r7, r7, r2
    add r8, r8, r3
    ldm r4!, {r0, r1, r2, r3}
    add r10, r10, r0
    add r11, r11, r1
    add r12, r12, r2
    add lr, lr, r3
    ldr r0, [sp, #256]
    stm r0, {r5, r6, r7, r8, r10, r11, r12, lr}
    add sp, sp, #268
    pop {r4-r8, r10, r11, pc}
#else
    push.w {r0, r1, r3-r8, r10, r11, lr}
    sub.w sp, sp, #256
    mov.w r3, sp
    add.w r0, sp, #64
1:
    ldm.w r2!, {r5, r6, r7, r8, r10, r11, r12, lr}
    rev.w r5, r5
    rev.w r6, r6
    rev.w r7, r7
    rev.w r8, r8
    rev.w r10, r10
    rev.w r11, r11
    rev.w r12, r12
    rev.w lr, lr
    stm.w r3!, {r5, r6, r7, r8, r10, r11, r12, lr}
    cmp.w r3, r0
    bne.w 1b
    mov.w r3, sp
    add.w r4, sp, #192
    ldr.w r1, [sp]
1:
    ldr.w r2, [r3, #4]
    str.w lr, [r3, #60]
    lsr.w r0, r12, #10
    eor.w r0, r0, r12, ror #17
    eor.w r0, r0, r12, ror #19
    add.w r5, r1, r0
    lsr.w r0, r2, #3
    eor.w r0, r0, r2, ror #7
    eor.w r0, r0, r2, ror #18
    add.w r5, r5, r0
    add.w r5, r5, r6
    ldr.w r1, [r3, #8]
    str.w r5, [r3, #64]
    lsr.w r0, lr, #10
    eor.w r0, r0, lr, ror #17
    eor.w r0, r0, lr, ror #19
    add.w r6, r2, r0
    lsr.w r0, r1, #3
    eor.w r0, r0, r1, ror #7
    eor.w r0, r0, r1, ror #18
    add.w r6, r6, r0
    add.w r6, r6, r7
    ldr.w r2, [r3, #12]
    str.w r6, [r3, #68]
    lsr.w r0, r5, #10
    eor.w r0, r0, r5, ror #17
    eor.w r0, r0, r5, ror #19
    add.w r7, r1, r0
    lsr.w r0, r2, #3
    eor.w r0, r0, r2, ror #7
    eor.w r0, r0, r2, ror #18
    add.w r7, r7, r0
    add.w r7, r7, r8
    ldr.w r1, [r3, #16]
    str.w r7, [r3, #72]
    lsr.w r0, r6, #10
    eor.w r0, r0, r6, ror #17
    eor.w r0, r0, r6, ror #19
    add.w r8, r2, r0
    lsr.w r0, r1, #3
    eor.w r0, r0, r1, ror #7
    eor.w r0, r0, r1, ror #18
    add.w r8, r8, r0
    add.w r8, r8, r10
    ldr.w r2, [r3, #20]
    str.w r8, [r3, #76]
    lsr.w r0, r7, #10
    eor.w r0, r0, r7, ror #17
    eor.w r0, r0, r7, ror #19
    add.w r10, r1, r0
    lsr.w r0, r2, #3
    eor.w r0, r0, r2, ror #7
    eor.w r0, r0, r2, ror #18
    add.w r10, r10, r0
    add.w r10, r10, r11
    ldr.w r1, [r3, #24]
    str.w r10, [r3, #80]
    lsr.w r0, r8, #10
    eor.w r0, r0, r8, ror #17
    eor.w r0, r0, r8, ror #19
    add.w r11, r2, r0
    lsr.w r0, r1, #3
    eor.w r0, r0, r1, ror #7
    eor.w r0, r0, r1, ror #18
    add.w r11, r11, r0
    add.w r11, r11, r12
    ldr.w r2, [r3, #28]
    str.w r11, [r3, #84]
    lsr.w r0, r10, #10
    eor.w r0, r0, r10, ror #17
    eor.w r0, r0, r10, ror #19
    add.w r12, r1, r0
    lsr.w r0, r2, #3
    eor.w r0, r0, r2, ror #7
    eor.w r0, r0, r2, ror #18
    add.w r12, r12, r0
    add.w r12, r12, lr
    ldr.w r1, [r3, #32]
    str.w r12, [r3, #88]
    lsr.w r0, r11, #10
    eor.w r0, r0, r11, ror #17
    eor.w r0, r0, r11, ror #19
    add.w lr, r2, r0
    lsr.w r0, r1, #3
    eor.w r0, r0, r1, ror #7
    eor.w r0, r0, r1, ror #18
    add.w lr, lr, r0
    add.w lr, lr, r5
    adds.w r3, r3, #32
    cmp.w r3, r4
    bne.w 1b
    str.w lr, [sp, #252]
    ldr.w r0, [sp, #260]
    ldr.w r4, [sp, #264]
    ldm.w r0, {r5, r6, r7, r8, r10, r11, r12, lr}
    mov.w r3, sp
    eor.w r1, r6, r7
2:
    ldr.w r0, [r3, #0]
    ldr.w r2, [r4, #0]
    add.w lr, lr, r0
    add.w lr, lr, r2
    eor.w r0, r10, r10, ror #5
    eor.w r0, r0, r10, ror #19
    add.w lr, lr, r0, ror #6
    eor.w r0, r11, r12
    and.w r0, r0, r10
    eor.w r0, r0, r12
    add.w lr, lr, r0
    add.w r8, r8, lr
    eor.w r0, r5, r5, ror #11
    eor.w r0, r0, r5, ror #20
    add.w lr, lr, r0, ror #2
    eor.w r2, r5, r6
    and.w r1, r1, r2
    eor.w r1, r1, r6
    add.w lr, lr, r1
    ldr.w r0, [r3, #4]
    ldr.w r1, [r4, #4]
    add.w r12, r12, r0
    add.w r12, r12, r1
    eor.w r0, r8, r8, ror #5
    eor.w r0, r0, r8, ror #19
    add.w r12, r12, r0, ror #6
    eor.w r0, r10, r11
    and.w r0, r0, r8
    eor.w r0, r0, r11
    add.w r12, r12, r0
    add.w r7, r7, r12
    eor.w r0, lr, lr, ror #11
    eor.w r0, r0, lr, ror #20
    add.w r12, r12, r0, ror #2
    eor.w r1, lr, r5
    and.w r2, r2, r1
    eor.w r2, r2, r5
    add.w r12, r12, r2
    ldr.w r0, [r3, #8]
    ldr.w r2, [r4, #8]
    add.w r11, r11, r0
    add.w r11, r11, r2
    eor.w r0, r7, r7, ror #5
    eor.w r0, r0, r7, ror #19
    add.w r11, r11, r0, ror #6
    eor.w r0, r8, r10
    and.w r0, r0, r7
    eor.w r0, r0, r10
    add.w r11, r11, r0
    add.w r6, r6, r11
    eor.w r0, r12, r12, ror #11
    eor.w r0, r0, r12, ror #20
    add.w r11, r11, r0, ror #2
    eor.w r2, r12, lr
    and.w r1, r1, r2
    eor.w r1, r1, lr
    add.w r11, r11, r1
    ldr.w r0, [r3, #12]
    ldr.w r1, [r4, #12]
    add.w r10, r10, r0
    add.w r10, r10, r1
    eor.w r0, r6, r6, ror #5
    eor.w r0, r0, r6, ror #19
    add.w r10, r10, r0, ror #6
    eor.w r0, r7, r8
    and.w r0, r0, r6
    eor.w r0, r0, r8
    add.w r10, r10, r0
    add.w r5, r5, r10
    eor.w r0, r11, r11, ror #11
    eor.w r0, r0, r11, ror #20
    add.w r10, r10, r0, ror #2
    eor.w r1, r11, r12
    and.w r2, r2, r1
    eor.w r2, r2, r12
    add.w r10, r10, r2
    ldr.w r0, [r3, #16]
    ldr.w r2, [r4, #16]
    add.w r8, r8, r0
    add.w r8, r8, r2
    eor.w r0, r5, r5, ror #5
    eor.w r0, r0, r5, ror #19
    add.w r8, r8, r0, ror #6
    eor.w r0, r6, r7
    and.w r0, r0, r5
    eor.w r0, r0, r7
    add.w r8, r8, r0
    add.w lr, lr, r8
    eor.w r0, r10, r10, ror #11
    eor.w r0, r0, r10, ror #20
    add.w r8, r8, r0, ror #2
    eor.w r2, r10, r11
    and.w r1, r1, r2
    eor.w r1, r1, r11
    add.w r8, r8, r1
    ldr.w r0, [r3, #20]
    ldr.w r1, [r4, #20]
    add.w r7, r7, r0
    add.w r7, r7, r1
    eor.w r0, lr, lr, ror #5
    eor.w r0, r0, lr, ror #19
    add.w r7, r7, r0, ror #6
    eor.w r0, r5, r6
    and.w r0, r0, lr
    eor.w r0, r0, r6
    add.w r7, r7, r0
    add.w r12, r12, r7
    eor.w r0, r8, r8, ror #11
    eor.w r0, r0, r8, ror #20
    add.w r7, r7, r0, ror #2
    eor.w r1, r8, r10
    and.w r2, r2, r1
    eor.w r2, r2, r10
    add.w r7, r7, r2
    ldr.w r0, [r3, #24]
    ldr.w r2, [r4, #24]
    add.w r6, r6, r0
    add.w r6, r6, r2
    eor.w r0, r12, r12, ror #5
    eor.w r0, r0, r12, ror #19
    add.w r6, r6, r0, ror #6
    eor.w r0, lr, r5
    and.w r0, r0, r12
    eor.w r0, r0, r5
    add.w r6, r6, r0
    add.w r11, r11, r6
    eor.w r0, r7, r7, ror #11
    eor.w r0, r0, r7, ror #20
    add.w r6, r6, r0, ror #2
    eor.w r2, r7, r8
    and.w r1, r1, r2
    eor.w r1, r1, r8
    add.w r6, r6, r1
    ldr.w r0, [r3, #28]
    ldr.w r1, [r4, #28]
    add.w r5, r5, r0
    add.w r5, r5, r1
    eor.w r0, r11, r11, ror #5
    eor.w r0, r0, r11, ror #19
    add.w r5, r5, r0, ror #6
    eor.w r0, r12, lr
    and.w r0, r0, r11
    eor.w r0, r0, lr
    add.w r5, r5, r0
    add.w r10, r10, r5
    eor.w r0, r6, r6, ror #11
    eor.w r0, r0, r6, ror #20
    add.w r5, r5, r0, ror #2
    eor.w r1, r6, r7
    and.w r2, r2, r1
    eor.w r2, r2, r7
    add.w r5, r5, r2
    adds.w r3, r3, #32
    adds.w r4, r4, #32
    add.w r0, sp, #256
    cmp.w r3, r0
    bne.w 2b
    ldr.w r4, [sp, #260]
    ldm.w r4!, {r0, r1, r2, r3}
    add.w r5, r5, r0
    add.w r6, r6, r1
    add.w r7, r7, r2
    add.w r8, r8, r3
    ldm.w r4!, {r0, r1, r2, r3}
    add.w r10, r10, r0
    add.w r11, r11, r1
    add.w r12, r12, r2
    add.w lr, lr, r3
    ldr.w r0, [sp, #256]
    stm.w r0, {r5, r6, r7, r8, r10, r11, r12, lr}
    add.w sp, sp, #268
    pop.w {r4-r8, r10, r11, pc}
#endif
    .size perk_sha256_thumb2, . - perk_sha256_thumb2
#endif
