/* Written by tools/kernels/sha2.py. Change that, then run `make kernels`.
 * SHA-512's compression function; sha2_portable.c has its twin. */
#include "../base/kernel.h"
#include "sha2_options.h"
#if PERK_THUMB2
    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_sha512_thumb2)
    .balign 4
    .global perk_sha512_thumb2
    .type perk_sha512_thumb2, %function
perk_sha512_thumb2:
#if PERK_COMPACT
    add r3, r2, #640
    push {r0, r3-r8, r10, r11, lr}
    sub sp, sp, #320
    mov lr, r2
    mov r6, sp
    ldr r8, [r0, #0]
    ldr r10, [r0, #4]
    ldr r11, [r0, #32]
    ldr r12, [r0, #36]
    ldm r0!, {r2-r5}
    stm r6!, {r2-r5}
    ldm r0!, {r2-r5}
    stm r6!, {r2-r5}
    ldm r0!, {r2-r5}
    stm r6!, {r2-r5}
    ldm r0!, {r2-r5}
    stm r6!, {r2-r5}
    add r7, sp, #192
1:
    ldm r1!, {r2-r5}
    rev r2, r2
    rev r3, r3
    rev r4, r4
    rev r5, r5
    stm r6!, {r2-r5}
    cmp r6, r7
    bne 1b
    b 3f
2:
    add r6, sp, #64
1:
    ldr r4, [r6, #0]
    ldr r5, [r6, #4]
    ldr r2, [r6, #72]
    ldr r3, [r6, #76]
    ldr r0, [r6, #8]
    ldr r1, [r6, #12]
    adds r5, r5, r3
    adcs r4, r4, r2
    eor r3, r1, r0
    lsl r2, r3, #31
    eor r2, r2, r3, lsl #24
    eor r3, r2, r1, ror #1
    eor r3, r3, r1, ror #8
    eor r3, r3, r1, lsr #7
    eor r2, r2, r0, ror #1
    eor r2, r2, r0, ror #8
    eor r2, r2, r0, lsr #7
    eor r3, r3, r0, lsl #25
    adds r5, r5, r3
    adcs r4, r4, r2
    ldr r0, [r6, #112]
    ldr r1, [r6, #116]
    eor r3, r1, r0
    lsl r2, r3, #13
    eor r2, r2, r3, lsr #29
    eor r3, r2, r1, ror #19
    eor r3, r3, r1, ror #29
    eor r3, r3, r1, lsr #6
    eor r2, r2, r0, ror #19
    eor r2, r2, r0, ror #29
    eor r2, r2, r0, lsr #6
    eor r3, r3, r0, lsl #26
    adds r5, r5, r3
    adcs r4, r4, r2
    str r4, [r6, #0]
    str r5, [r6, #4]
    str r4, [r6, #128]
    str r5, [r6, #132]
    adds r6, r6, #8
    add r7, sp, #192
    cmp r6, r7
    bne 1b
3:
    add r6, sp, #64
1:
    ldr r1, [lr, #0]
    ldr r0, [lr, #4]
    ldr r2, [r6, #0]
    ldr r3, [r6, #4]
    ldr r4, [sp, #56]
    ldr r5, [sp, #60]
    adds r5, r5, r1
    adcs r4, r4, r0
    adds r5, r5, r3
    adcs r4, r4, r2
    ldr r0, [sp, #40]
    ldr r1, [sp, #44]
    ldr r2, [sp, #48]
    ldr r3, [sp, #52]
    str r11, [sp, #40]
    str r12, [sp, #44]
    str r0, [sp, #48]
    str r1, [sp, #52]
    str r2, [sp, #56]
    str r3, [sp, #60]
    eors r0, r2
    and r0, r0, r11
    eors r0, r2
    eors r1, r3
    and r1, r1, r12
    eors r1, r3
    adds r5, r5, r1
    adcs r4, r4, r0
    eor r1, r12, r11
    lsl r0, r1, #18
    eor r0, r0, r1, lsl #14
    eor r0, r0, r1, lsr #9
    eor r1, r0, r12, ror #14
    eor r1, r1, r12, ror #18
    eor r1, r1, r12, ror #9
    eor r0, r0, r11, ror #14
    eor r0, r0, r11, ror #18
    eor r0, r0, r11, ror #9
    adds r5, r5, r1
    adcs r4, r4, r0
    ldr r11, [sp, #24]
    ldr r12, [sp, #28]
    ldr r0, [sp, #8]
    ldr r1, [sp, #12]
    ldr r2, [sp, #16]
    ldr r3, [sp, #20]
    str r8, [sp, #8]
    str r10, [sp, #12]
    str r0, [sp, #16]
    str r1, [sp, #20]
    str r2, [sp, #24]
    str r3, [sp, #28]
    adds r12, r12, r5
    adcs r11, r11, r4
    eors r2, r0
    eor r7, r8, r0
    ands r2, r7
    eors r2, r0
    eors r3, r1
    eor r7, r10, r1
    ands r3, r7
    eors r3, r1
    adds r5, r5, r3
    adcs r4, r4, r2
    eor r1, r10, r8
    lsl r0, r1, #4
    eor r0, r0, r1, lsr #2
    eor r0, r0, r1, lsr #7
    eor r1, r0, r10, ror #28
    eor r1, r1, r10, ror #2
    eor r1, r1, r10, ror #7
    eor r0, r0, r8, ror #28
    eor r0, r0, r8, ror #2
    eor r0, r0, r8, ror #7
    adds r10, r5, r1
    adcs r8, r4, r0
    adds r6, r6, #8
    adds lr, lr, #8
    add r7, sp, #192
    cmp r6, r7
    bne 1b
    ldr r0, [sp, #324]
    cmp r0, lr
    bne 2b
    str r8, [sp, #0]
    str r10, [sp, #4]
    str r11, [sp, #32]
    str r12, [sp, #36]
    mov r6, sp
    add r5, sp, #64
    ldr r4, [sp, #320]
1:
    ldm r6!, {r0, r1}
    ldr r2, [r4, #0]
    ldr r3, [r4, #4]
    adds r1, r1, r3
    adcs r0, r0, r2
    stm r4!, {r0, r1}
    cmp r6, r5
    bne 1b
    add sp, sp, #328
    pop {r4-r8, r10, r11, pc}
#else
    add.w r3, r2, #640
    push.w {r0, r3-r8, r10, r11, lr}
    sub.w sp, sp, #320
    mov.w lr, r2
    mov.w r6, sp
    ldr.w r8, [r0, #0]
    ldr.w r10, [r0, #4]
    ldr.w r11, [r0, #32]
    ldr.w r12, [r0, #36]
    ldm.w r0!, {r2-r5}
    stm.w r6!, {r2-r5}
    ldm.w r0!, {r2-r5}
    stm.w r6!, {r2-r5}
    ldm.w r0!, {r2-r5}
    stm.w r6!, {r2-r5}
    ldm.w r0!, {r2-r5}
    stm.w r6!, {r2-r5}
    add.w r7, sp, #192
1:
    ldm.w r1!, {r2-r5}
    rev.w r2, r2
    rev.w r3, r3
    rev.w r4, r4
    rev.w r5, r5
    stm.w r6!, {r2-r5}
    cmp.w r6, r7
    bne.w 1b
    b.w 3f
2:
    add.w r6, sp, #64
1:
    ldr.w r4, [r6, #0]
    ldr.w r5, [r6, #4]
    ldr.w r2, [r6, #72]
    ldr.w r3, [r6, #76]
    ldr.w r0, [r6, #8]
    ldr.w r1, [r6, #12]
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    eor.w r3, r1, r0
    lsl.w r2, r3, #31
    eor.w r2, r2, r3, lsl #24
    eor.w r3, r2, r1, ror #1
    eor.w r3, r3, r1, ror #8
    eor.w r3, r3, r1, lsr #7
    eor.w r2, r2, r0, ror #1
    eor.w r2, r2, r0, ror #8
    eor.w r2, r2, r0, lsr #7
    eor.w r3, r3, r0, lsl #25
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    ldr.w r0, [r6, #112]
    ldr.w r1, [r6, #116]
    eor.w r3, r1, r0
    lsl.w r2, r3, #13
    eor.w r2, r2, r3, lsr #29
    eor.w r3, r2, r1, ror #19
    eor.w r3, r3, r1, ror #29
    eor.w r3, r3, r1, lsr #6
    eor.w r2, r2, r0, ror #19
    eor.w r2, r2, r0, ror #29
    eor.w r2, r2, r0, lsr #6
    eor.w r3, r3, r0, lsl #26
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    str.w r4, [r6, #0]
    str.w r5, [r6, #4]
    str.w r4, [r6, #128]
    str.w r5, [r6, #132]
    ldr.w r4, [r6, #8]
    ldr.w r5, [r6, #12]
    ldr.w r2, [r6, #80]
    ldr.w r3, [r6, #84]
    ldr.w r0, [r6, #16]
    ldr.w r1, [r6, #20]
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    eor.w r3, r1, r0
    lsl.w r2, r3, #31
    eor.w r2, r2, r3, lsl #24
    eor.w r3, r2, r1, ror #1
    eor.w r3, r3, r1, ror #8
    eor.w r3, r3, r1, lsr #7
    eor.w r2, r2, r0, ror #1
    eor.w r2, r2, r0, ror #8
    eor.w r2, r2, r0, lsr #7
    eor.w r3, r3, r0, lsl #25
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    ldr.w r0, [r6, #120]
    ldr.w r1, [r6, #124]
    eor.w r3, r1, r0
    lsl.w r2, r3, #13
    eor.w r2, r2, r3, lsr #29
    eor.w r3, r2, r1, ror #19
    eor.w r3, r3, r1, ror #29
    eor.w r3, r3, r1, lsr #6
    eor.w r2, r2, r0, ror #19
    eor.w r2, r2, r0, ror #29
    eor.w r2, r2, r0, lsr #6
    eor.w r3, r3, r0, lsl #26
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    str.w r4, [r6, #8]
    str.w r5, [r6, #12]
    str.w r4, [r6, #136]
    str.w r5, [r6, #140]
    ldr.w r4, [r6, #16]
    ldr.w r5, [r6, #20]
    ldr.w r2, [r6, #88]
    ldr.w r3, [r6, #92]
    ldr.w r0, [r6, #24]
    ldr.w r1, [r6, #28]
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    eor.w r3, r1, r0
    lsl.w r2, r3, #31
    eor.w r2, r2, r3, lsl #24
    eor.w r3, r2, r1, ror #1
    eor.w r3, r3, r1, ror #8
    eor.w r3, r3, r1, lsr #7
    eor.w r2, r2, r0, ror #1
    eor.w r2, r2, r0, ror #8
    eor.w r2, r2, r0, lsr #7
    eor.w r3, r3, r0, lsl #25
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    ldr.w r0, [r6, #128]
    ldr.w r1, [r6, #132]
    eor.w r3, r1, r0
    lsl.w r2, r3, #13
    eor.w r2, r2, r3, lsr #29
    eor.w r3, r2, r1, ror #19
    eor.w r3, r3, r1, ror #29
    eor.w r3, r3, r1, lsr #6
    eor.w r2, r2, r0, ror #19
    eor.w r2, r2, r0, ror #29
    eor.w r2, r2, r0, lsr #6
    eor.w r3, r3, r0, lsl #26
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    str.w r4, [r6, #16]
    str.w r5, [r6, #20]
    str.w r4, [r6, #144]
    str.w r5, [r6, #148]
    ldr.w r4, [r6, #24]
    ldr.w r5, [r6, #28]
    ldr.w r2, [r6, #96]
    ldr.w r3, [r6, #100]
    ldr.w r0, [r6, #32]
    ldr.w r1, [r6, #36]
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    eor.w r3, r1, r0
    lsl.w r2, r3, #31
    eor.w r2, r2, r3, lsl #24
    eor.w r3, r2, r1, ror #1
    eor.w r3, r3, r1, ror #8
    eor.w r3, r3, r1, lsr #7
    eor.w r2, r2, r0, ror #1
    eor.w r2, r2, r0, ror #8
    eor.w r2, r2, r0, lsr #7
    eor.w r3, r3, r0, lsl #25
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    ldr.w r0, [r6, #136]
    ldr.w r1, [r6, #140]
    eor.w r3, r1, r0
    lsl.w r2, r3, #13
    eor.w r2, r2, r3, lsr #29
    eor.w r3, r2, r1, ror #19
    eor.w r3, r3, r1, ror #29
    eor.w r3, r3, r1, lsr #6
    eor.w r2, r2, r0, ror #19
    eor.w r2, r2, r0, ror #29
    eor.w r2, r2, r0, lsr #6
    eor.w r3, r3, r0, lsl #26
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    str.w r4, [r6, #24]
    str.w r5, [r6, #28]
    str.w r4, [r6, #152]
    str.w r5, [r6, #156]
    adds.w r6, r6, #32
    add.w r7, sp, #192
    cmp.w r6, r7
    bne.w 1b
3:
    add.w r6, sp, #64
1:
    ldr.w r1, [lr, #0]
    ldr.w r0, [lr, #4]
    ldr.w r2, [r6, #0]
    ldr.w r3, [r6, #4]
    ldr.w r4, [sp, #56]
    ldr.w r5, [sp, #60]
    str.w r11, [sp, #32]
    adds.w r5, r5, r1
    adcs.w r4, r4, r0
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    ldr.w r0, [sp, #40]
    ldr.w r1, [sp, #44]
    ldr.w r2, [sp, #48]
    ldr.w r3, [sp, #52]
    str.w r12, [sp, #36]
    eor.w r0, r0, r2
    and.w r0, r0, r11
    eor.w r0, r0, r2
    eor.w r1, r1, r3
    and.w r1, r1, r12
    eor.w r1, r1, r3
    adds.w r5, r5, r1
    adcs.w r4, r4, r0
    eor.w r1, r12, r11
    lsl.w r0, r1, #18
    eor.w r0, r0, r1, lsl #14
    eor.w r0, r0, r1, lsr #9
    eor.w r1, r0, r12, ror #14
    eor.w r1, r1, r12, ror #18
    eor.w r1, r1, r12, ror #9
    eor.w r0, r0, r11, ror #14
    eor.w r0, r0, r11, ror #18
    eor.w r0, r0, r11, ror #9
    adds.w r5, r5, r1
    adcs.w r4, r4, r0
    ldr.w r11, [sp, #24]
    ldr.w r12, [sp, #28]
    ldr.w r0, [sp, #8]
    ldr.w r1, [sp, #12]
    ldr.w r2, [sp, #16]
    ldr.w r3, [sp, #20]
    str.w r8, [sp, #0]
    str.w r10, [sp, #4]
    adds.w r12, r12, r5
    adcs.w r11, r11, r4
    eor.w r2, r2, r0
    eor.w r7, r8, r0
    and.w r2, r2, r7
    eor.w r2, r2, r0
    eor.w r3, r3, r1
    eor.w r7, r10, r1
    and.w r3, r3, r7
    eor.w r3, r3, r1
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    eor.w r1, r10, r8
    lsl.w r0, r1, #4
    eor.w r0, r0, r1, lsr #2
    eor.w r0, r0, r1, lsr #7
    eor.w r1, r0, r10, ror #28
    eor.w r1, r1, r10, ror #2
    eor.w r1, r1, r10, ror #7
    eor.w r0, r0, r8, ror #28
    eor.w r0, r0, r8, ror #2
    eor.w r0, r0, r8, ror #7
    adds.w r10, r5, r1
    adcs.w r8, r4, r0
    ldr.w r1, [lr, #8]
    ldr.w r0, [lr, #12]
    ldr.w r2, [r6, #8]
    ldr.w r3, [r6, #12]
    ldr.w r4, [sp, #48]
    ldr.w r5, [sp, #52]
    str.w r11, [sp, #56]
    adds.w r5, r5, r1
    adcs.w r4, r4, r0
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    ldr.w r0, [sp, #32]
    ldr.w r1, [sp, #36]
    ldr.w r2, [sp, #40]
    ldr.w r3, [sp, #44]
    str.w r12, [sp, #60]
    eor.w r0, r0, r2
    and.w r0, r0, r11
    eor.w r0, r0, r2
    eor.w r1, r1, r3
    and.w r1, r1, r12
    eor.w r1, r1, r3
    adds.w r5, r5, r1
    adcs.w r4, r4, r0
    eor.w r1, r12, r11
    lsl.w r0, r1, #18
    eor.w r0, r0, r1, lsl #14
    eor.w r0, r0, r1, lsr #9
    eor.w r1, r0, r12, ror #14
    eor.w r1, r1, r12, ror #18
    eor.w r1, r1, r12, ror #9
    eor.w r0, r0, r11, ror #14
    eor.w r0, r0, r11, ror #18
    eor.w r0, r0, r11, ror #9
    adds.w r5, r5, r1
    adcs.w r4, r4, r0
    ldr.w r11, [sp, #16]
    ldr.w r12, [sp, #20]
    ldr.w r0, [sp, #0]
    ldr.w r1, [sp, #4]
    ldr.w r2, [sp, #8]
    ldr.w r3, [sp, #12]
    str.w r8, [sp, #24]
    str.w r10, [sp, #28]
    adds.w r12, r12, r5
    adcs.w r11, r11, r4
    eor.w r2, r2, r0
    eor.w r7, r8, r0
    and.w r2, r2, r7
    eor.w r2, r2, r0
    eor.w r3, r3, r1
    eor.w r7, r10, r1
    and.w r3, r3, r7
    eor.w r3, r3, r1
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    eor.w r1, r10, r8
    lsl.w r0, r1, #4
    eor.w r0, r0, r1, lsr #2
    eor.w r0, r0, r1, lsr #7
    eor.w r1, r0, r10, ror #28
    eor.w r1, r1, r10, ror #2
    eor.w r1, r1, r10, ror #7
    eor.w r0, r0, r8, ror #28
    eor.w r0, r0, r8, ror #2
    eor.w r0, r0, r8, ror #7
    adds.w r10, r5, r1
    adcs.w r8, r4, r0
    ldr.w r1, [lr, #16]
    ldr.w r0, [lr, #20]
    ldr.w r2, [r6, #16]
    ldr.w r3, [r6, #20]
    ldr.w r4, [sp, #40]
    ldr.w r5, [sp, #44]
    str.w r11, [sp, #48]
    adds.w r5, r5, r1
    adcs.w r4, r4, r0
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    ldr.w r0, [sp, #56]
    ldr.w r1, [sp, #60]
    ldr.w r2, [sp, #32]
    ldr.w r3, [sp, #36]
    str.w r12, [sp, #52]
    eor.w r0, r0, r2
    and.w r0, r0, r11
    eor.w r0, r0, r2
    eor.w r1, r1, r3
    and.w r1, r1, r12
    eor.w r1, r1, r3
    adds.w r5, r5, r1
    adcs.w r4, r4, r0
    eor.w r1, r12, r11
    lsl.w r0, r1, #18
    eor.w r0, r0, r1, lsl #14
    eor.w r0, r0, r1, lsr #9
    eor.w r1, r0, r12, ror #14
    eor.w r1, r1, r12, ror #18
    eor.w r1, r1, r12, ror #9
    eor.w r0, r0, r11, ror #14
    eor.w r0, r0, r11, ror #18
    eor.w r0, r0, r11, ror #9
    adds.w r5, r5, r1
    adcs.w r4, r4, r0
    ldr.w r11, [sp, #8]
    ldr.w r12, [sp, #12]
    ldr.w r0, [sp, #24]
    ldr.w r1, [sp, #28]
    ldr.w r2, [sp, #0]
    ldr.w r3, [sp, #4]
    str.w r8, [sp, #16]
    str.w r10, [sp, #20]
    adds.w r12, r12, r5
    adcs.w r11, r11, r4
    eor.w r2, r2, r0
    eor.w r7, r8, r0
    and.w r2, r2, r7
    eor.w r2, r2, r0
    eor.w r3, r3, r1
    eor.w r7, r10, r1
    and.w r3, r3, r7
    eor.w r3, r3, r1
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    eor.w r1, r10, r8
    lsl.w r0, r1, #4
    eor.w r0, r0, r1, lsr #2
    eor.w r0, r0, r1, lsr #7
    eor.w r1, r0, r10, ror #28
    eor.w r1, r1, r10, ror #2
    eor.w r1, r1, r10, ror #7
    eor.w r0, r0, r8, ror #28
    eor.w r0, r0, r8, ror #2
    eor.w r0, r0, r8, ror #7
    adds.w r10, r5, r1
    adcs.w r8, r4, r0
    ldr.w r1, [lr, #24]
    ldr.w r0, [lr, #28]
    ldr.w r2, [r6, #24]
    ldr.w r3, [r6, #28]
    ldr.w r4, [sp, #32]
    ldr.w r5, [sp, #36]
    str.w r11, [sp, #40]
    adds.w r5, r5, r1
    adcs.w r4, r4, r0
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    ldr.w r0, [sp, #48]
    ldr.w r1, [sp, #52]
    ldr.w r2, [sp, #56]
    ldr.w r3, [sp, #60]
    str.w r12, [sp, #44]
    eor.w r0, r0, r2
    and.w r0, r0, r11
    eor.w r0, r0, r2
    eor.w r1, r1, r3
    and.w r1, r1, r12
    eor.w r1, r1, r3
    adds.w r5, r5, r1
    adcs.w r4, r4, r0
    eor.w r1, r12, r11
    lsl.w r0, r1, #18
    eor.w r0, r0, r1, lsl #14
    eor.w r0, r0, r1, lsr #9
    eor.w r1, r0, r12, ror #14
    eor.w r1, r1, r12, ror #18
    eor.w r1, r1, r12, ror #9
    eor.w r0, r0, r11, ror #14
    eor.w r0, r0, r11, ror #18
    eor.w r0, r0, r11, ror #9
    adds.w r5, r5, r1
    adcs.w r4, r4, r0
    ldr.w r11, [sp, #0]
    ldr.w r12, [sp, #4]
    ldr.w r0, [sp, #16]
    ldr.w r1, [sp, #20]
    ldr.w r2, [sp, #24]
    ldr.w r3, [sp, #28]
    str.w r8, [sp, #8]
    str.w r10, [sp, #12]
    adds.w r12, r12, r5
    adcs.w r11, r11, r4
    eor.w r2, r2, r0
    eor.w r7, r8, r0
    and.w r2, r2, r7
    eor.w r2, r2, r0
    eor.w r3, r3, r1
    eor.w r7, r10, r1
    and.w r3, r3, r7
    eor.w r3, r3, r1
    adds.w r5, r5, r3
    adcs.w r4, r4, r2
    eor.w r1, r10, r8
    lsl.w r0, r1, #4
    eor.w r0, r0, r1, lsr #2
    eor.w r0, r0, r1, lsr #7
    eor.w r1, r0, r10, ror #28
    eor.w r1, r1, r10, ror #2
    eor.w r1, r1, r10, ror #7
    eor.w r0, r0, r8, ror #28
    eor.w r0, r0, r8, ror #2
    eor.w r0, r0, r8, ror #7
    adds.w r10, r5, r1
    adcs.w r8, r4, r0
    adds.w r6, r6, #32
    adds.w lr, lr, #32
    add.w r7, sp, #192
    cmp.w r6, r7
    bne.w 1b
    ldr.w r0, [sp, #324]
    cmp.w r0, lr
    bne.w 2b
    str.w r8, [sp, #0]
    str.w r10, [sp, #4]
    str.w r11, [sp, #32]
    str.w r12, [sp, #36]
    mov.w r6, sp
    add.w r5, sp, #64
    ldr.w r4, [sp, #320]
1:
    ldm.w r6!, {r0, r1}
    ldr.w r2, [r4, #0]
    ldr.w r3, [r4, #4]
    adds.w r1, r1, r3
    adcs.w r0, r0, r2
    stm.w r4!, {r0, r1}
    cmp.w r6, r5
    bne.w 1b
    add.w sp, sp, #328
    pop.w {r4-r8, r10, r11, pc}
#endif
    .size perk_sha512_thumb2, . - perk_sha512_thumb2
#endif
