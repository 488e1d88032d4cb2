/* Written by tools/kernels/slh_dsa.py. Change that, then run `make kernels`.
 * A chain of F for the SHA2 sets; sha2_chain.c has its twin. */
#include "../../common/base/kernel.h"
#include "../../common/sha2/sha2_options.h"
#if PERK_WITH_SLH_DSA && PERK_SHA256_THUMB2 && !PERK_COMPACT
    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_slh_chain_thumb2)
    .balign 4
    .global perk_slh_chain_thumb2
    .type perk_slh_chain_thumb2, %function
perk_slh_chain_thumb2:
    push.w {r0-r8, r10, r11, lr}
    sub.w sp, sp, #296
    ldr.w r0, [sp, #344]
    ldm.w r0, {r5, r6, r7, r8, r10, r11, r12, lr}
    rev.w r5, r5
    rev.w r6, r6
    rev.w r7, r7
    rev.w r8, r8
    rev.w r10, r10
    rev.w r11, r11
    rev.w r12, r12
    rev.w lr, lr
    mov.w r0, r5, lsl #24
    orr.w r0, r0, r7, lsr #8
    str.w r0, [sp, #0]
    mov.w r0, r7, lsl #24
    orr.w r0, r0, r8, lsr #8
    str.w r0, [sp, #4]
    mov.w r0, r8, lsl #24
    orr.w r0, r0, r10, lsl #16
    orr.w r0, r0, r11, lsr #16
    str.w r0, [sp, #8]
    mov.w r0, r11, lsl #16
    orr.w r0, r0, r12, lsr #16
    str.w r0, [sp, #12]
    mov.w r0, r12, lsl #16
    orr.w r0, r0, lr, lsr #16
    str.w r0, [sp, #16]
    mov.w r0, lr, lsl #16
    str.w r0, [sp, #288]
    mov.w r0, #0
    str.w r0, [sp, #40]
    str.w r0, [sp, #44]
    str.w r0, [sp, #48]
    str.w r0, [sp, #52]
    str.w r0, [sp, #56]
    add.w r1, r1, #86
    lsl.w r1, r1, #3
    str.w r1, [sp, #60]
    ldr.w r4, [sp, #348]
    ldm.w r3, {r5, r6, r7, r8, r10, r11, r12, lr}
    mov.w r3, sp
    eor.w r1, r6, r7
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
    add.w r0, sp, #256
    stm.w r0, {r5, r6, r7, r8, r10, r11, r12, lr}
    ldr.w r0, [sp, #296]
    ldm.w r0, {r5, r6, r7, r8, r10, r11, r12, lr}
    rev.w r5, r5
    rev.w r6, r6
    rev.w r7, r7
    rev.w r8, r8
    rev.w r10, r10
    rev.w r11, r11
    rev.w r12, r12
    rev.w lr, lr
4:
    ldr.w r0, [sp, #288]
    ldr.w r1, [sp, #300]
    add.w r2, r0, #65536
    str.w r2, [sp, #288]
    add.w r2, sp, r1
    orr.w r0, r0, r5, lsr #16
    str.w r0, [sp, #20]
    lsl.w r0, r5, #16
    orr.w r0, r0, r6, lsr #16
    str.w r0, [sp, #24]
    lsl.w r0, r6, #16
    orr.w r0, r0, r7, lsr #16
    str.w r0, [sp, #28]
    lsl.w r0, r7, #16
    orr.w r0, r0, r8, lsr #16
    str.w r0, [sp, #32]
    lsl.w r0, r8, #16
    cmp.w r1, #16
    beq.w 5f
    orr.w r0, r0, r10, lsr #16
    str.w r0, [sp, #36]
    lsl.w r0, r10, #16
    orr.w r0, r0, r11, lsr #16
    str.w r0, [sp, #40]
    lsl.w r0, r11, #16
    cmp.w r1, #24
    beq.w 5f
    orr.w r0, r0, r12, lsr #16
    str.w r0, [sp, #44]
    lsl.w r0, r12, #16
    orr.w r0, r0, lr, lsr #16
    str.w r0, [sp, #48]
    lsl.w r0, lr, #16
5:
    orr.w r0, r0, #32768
    str.w r0, [r2, #20]
    add.w r0, sp, #32
    ldm.w r0, {r5, r6, r7, r8, r10, r11, r12, lr}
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
    ldr.w r4, [sp, #348]
    add.w r0, sp, #256
    ldm.w r0, {r5, r6, r7, r8, r10, r11, r12, lr}
    mov.w r3, sp
    eor.w r2, r10, r11
    b.w 3f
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
3:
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
    ldr.w r4, [sp, #308]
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
    ldr.w r0, [sp, #304]
    subs.w r0, r0, #1
    str.w r0, [sp, #304]
    bne.w 4b
    ldr.w r0, [sp, #296]
    rev.w r5, r5
    rev.w r6, r6
    rev.w r7, r7
    rev.w r8, r8
    rev.w r10, r10
    rev.w r11, r11
    rev.w r12, r12
    rev.w lr, lr
    stm.w r0, {r5, r6, r7, r8, r10, r11, r12, lr}
    add.w sp, sp, #312
    pop.w {r4-r8, r10, r11, pc}
    .size perk_slh_chain_thumb2, . - perk_slh_chain_thumb2
#endif
