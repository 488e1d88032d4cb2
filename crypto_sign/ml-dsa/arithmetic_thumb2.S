/* Written by tools/kernels/ml_dsa.py. Change that, then run `make kernels`.
 * ML-DSA's NTTs and products; arithmetic_portable.c has their twins. */
#include "../../common/base/kernel.h"
#if PERK_WITH_ML_DSA && PERK_THUMB2_WITH_R9
    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_ml_dsa_ntt_thumb2)
    .balign 4
    .global perk_ml_dsa_ntt_thumb2
    .type perk_ml_dsa_ntt_thumb2, %function
perk_ml_dsa_ntt_thumb2:
#if defined(__ARM_FEATURE_DSP) && !PERK_COMPACT
    add r2, r0, #1024
    push {r1-r11, lr}
    movw r12, #0xe001
    movt r12, #0x7f
    mov lr, r1
    .balign 4
1:
    ldmia lr!, {r9, r10, r11}
    smmul r6, r9, r12
    smmul r7, r10, r12
    smmul r8, r11, r12
    add r5, r0, #256
    str r5, [sp, #8]
    .balign 4
2:
    ldr.w r1, [r0, #0]
    ldr.w r2, [r0, #256]
    ldr.w r3, [r0, #512]
    ldr.w r4, [r0, #768]
    smmul r5, r3, r9
    mla r3, r3, r6, r1
    mls r3, r5, r12, r3
    rsb r1, r3, r1, lsl #1
    smmul r5, r4, r9
    mla r4, r4, r6, r2
    mls r4, r5, r12, r4
    rsb r2, r4, r2, lsl #1
    smmul r5, r4, r10
    mla r4, r4, r7, r3
    mls r4, r5, r12, r4
    rsb r3, r4, r3, lsl #1
    str.w r3, [r0, #256]
    smmul r5, r2, r11
    str.w r4, [r0, #0]
    mla r2, r2, r8, r1
    mls r2, r5, r12, r2
    str.w r2, [r0, #512]
    rsb r1, r2, r1, lsl #1
    ldr.w r3, [r0, #516]
    ldr.w r4, [r0, #772]
    str.w r1, [r0, #768]
    smmul r5, r3, r9
    ldr.w r2, [r0, #260]
    ldr.w r1, [r0, #4]
    mla r3, r3, r6, r1
    mls r3, r5, r12, r3
    rsb r1, r3, r1, lsl #1
    smmul r5, r4, r9
    mla r4, r4, r6, r2
    mls r4, r5, r12, r4
    rsb r2, r4, r2, lsl #1
    smmul r5, r4, r10
    mla r4, r4, r7, r3
    mls r4, r5, r12, r4
    rsb r3, r4, r3, lsl #1
    str.w r3, [r0, #260]
    smmul r5, r2, r11
    str.w r4, [r0, #4]
    mla r2, r2, r8, r1
    mls r2, r5, r12, r2
    str.w r2, [r0, #516]
    rsb r1, r2, r1, lsl #1
    ldr.w r3, [r0, #520]
    ldr.w r4, [r0, #776]
    str.w r1, [r0, #772]
    smmul r5, r3, r9
    ldr.w r2, [r0, #264]
    ldr.w r1, [r0, #8]
    mla r3, r3, r6, r1
    mls r3, r5, r12, r3
    rsb r1, r3, r1, lsl #1
    smmul r5, r4, r9
    mla r4, r4, r6, r2
    mls r4, r5, r12, r4
    rsb r2, r4, r2, lsl #1
    smmul r5, r4, r10
    mla r4, r4, r7, r3
    mls r4, r5, r12, r4
    rsb r3, r4, r3, lsl #1
    str.w r3, [r0, #264]
    smmul r5, r2, r11
    str.w r4, [r0, #8]
    mla r2, r2, r8, r1
    mls r2, r5, r12, r2
    str.w r2, [r0, #520]
    rsb r1, r2, r1, lsl #1
    ldr.w r3, [r0, #524]
    ldr.w r4, [r0, #780]
    str.w r1, [r0, #776]
    smmul r5, r3, r9
    ldr.w r2, [r0, #268]
    ldr.w r1, [r0, #12]
    mla r3, r3, r6, r1
    mls r3, r5, r12, r3
    rsb r1, r3, r1, lsl #1
    smmul r5, r4, r9
    mla r4, r4, r6, r2
    mls r4, r5, r12, r4
    rsb r2, r4, r2, lsl #1
    smmul r5, r4, r10
    mla r4, r4, r7, r3
    mls r4, r5, r12, r4
    smmul r5, r2, r11
    str.w r4, [r0, #12]
    rsb r3, r4, r3, lsl #1
    mla r2, r2, r8, r1
    mls r2, r5, r12, r2
    rsb r1, r2, r1, lsl #1
    ldr.w r5, [sp, #8]
    str.w r1, [r0, #780]
    str.w r2, [r0, #524]
    str.w r3, [r0, #268]
    adds r0, #16
    cmp r0, r5
    bne 2b
    sub r0, #256
    .balign 4
1:
    ldmia lr!, {r9, r10, r11}
    smmul r6, r9, r12
    smmul r7, r10, r12
    smmul r8, r11, r12
    add r5, r0, #64
    str r5, [sp, #8]
    .balign 4
2:
    ldr.w r1, [r0, #0]
    ldr.w r2, [r0, #64]
    ldr.w r3, [r0, #128]
    ldr.w r4, [r0, #192]
    smmul r5, r3, r9
    mla r3, r3, r6, r1
    mls r3, r5, r12, r3
    rsb r1, r3, r1, lsl #1
    smmul r5, r4, r9
    mla r4, r4, r6, r2
    mls r4, r5, r12, r4
    rsb r2, r4, r2, lsl #1
    smmul r5, r4, r10
    mla r4, r4, r7, r3
    mls r4, r5, r12, r4
    rsb r3, r4, r3, lsl #1
    str.w r3, [r0, #64]
    smmul r5, r2, r11
    str.w r4, [r0, #0]
    mla r2, r2, r8, r1
    mls r2, r5, r12, r2
    str.w r2, [r0, #128]
    rsb r1, r2, r1, lsl #1
    ldr.w r3, [r0, #132]
    ldr.w r4, [r0, #196]
    str.w r1, [r0, #192]
    smmul r5, r3, r9
    ldr.w r2, [r0, #68]
    ldr.w r1, [r0, #4]
    mla r3, r3, r6, r1
    mls r3, r5, r12, r3
    rsb r1, r3, r1, lsl #1
    smmul r5, r4, r9
    mla r4, r4, r6, r2
    mls r4, r5, r12, r4
    rsb r2, r4, r2, lsl #1
    smmul r5, r4, r10
    mla r4, r4, r7, r3
    mls r4, r5, r12, r4
    rsb r3, r4, r3, lsl #1
    str.w r3, [r0, #68]
    smmul r5, r2, r11
    str.w r4, [r0, #4]
    mla r2, r2, r8, r1
    mls r2, r5, r12, r2
    str.w r2, [r0, #132]
    rsb r1, r2, r1, lsl #1
    ldr.w r3, [r0, #136]
    ldr.w r4, [r0, #200]
    str.w r1, [r0, #196]
    smmul r5, r3, r9
    ldr.w r2, [r0, #72]
    ldr.w r1, [r0, #8]
    mla r3, r3, r6, r1
    mls r3, r5, r12, r3
    rsb r1, r3, r1, lsl #1
    smmul r5, r4, r9
    mla r4, r4, r6, r2
    mls r4, r5, r12, r4
    rsb r2, r4, r2, lsl #1
    smmul r5, r4, r10
    mla r4, r4, r7, r3
    mls r4, r5, r12, r4
    rsb r3, r4, r3, lsl #1
    str.w r3, [r0, #72]
    smmul r5, r2, r11
    str.w r4, [r0, #8]
    mla r2, r2, r8, r1
    mls r2, r5, r12, r2
    str.w r2, [r0, #136]
    rsb r1, r2, r1, lsl #1
    ldr.w r3, [r0, #140]
    ldr.w r4, [r0, #204]
    str.w r1, [r0, #200]
    smmul r5, r3, r9
    ldr.w r2, [r0, #76]
    ldr.w r1, [r0, #12]
    mla r3, r3, r6, r1
    mls r3, r5, r12, r3
    rsb r1, r3, r1, lsl #1
    smmul r5, r4, r9
    mla r4, r4, r6, r2
    mls r4, r5, r12, r4
    rsb r2, r4, r2, lsl #1
    smmul r5, r4, r10
    mla r4, r4, r7, r3
    mls r4, r5, r12, r4
    smmul r5, r2, r11
    str.w r4, [r0, #12]
    rsb r3, r4, r3, lsl #1
    mla r2, r2, r8, r1
    mls r2, r5, r12, r2
    rsb r1, r2, r1, lsl #1
    ldr.w r5, [sp, #8]
    str.w r1, [r0, #204]
    str.w r2, [r0, #140]
    str.w r3, [r0, #76]
    adds r0, #16
    cmp r0, r5
    bne 2b
    ldr r5, [sp, #4]
    adds r0, #192
    cmp r0, r5
    bne 1b
    sub r0, #1024
    .balign 4
1:
    ldmia lr!, {r9, r10, r11}
    smmul r6, r9, r12
    smmul r7, r10, r12
    smmul r8, r11, r12
    ldr.w r1, [r0, #0]
    ldr.w r2, [r0, #16]
    ldr.w r3, [r0, #32]
    ldr.w r4, [r0, #48]
    smmul r5, r3, r9
    mla r3, r3, r6, r1
    mls r3, r5, r12, r3
    rsb r1, r3, r1, lsl #1
    smmul r5, r4, r9
    mla r4, r4, r6, r2
    mls r4, r5, r12, r4
    rsb r2, r4, r2, lsl #1
    smmul r5, r4, r10
    mla r4, r4, r7, r3
    mls r4, r5, r12, r4
    rsb r3, r4, r3, lsl #1
    str.w r3, [r0, #16]
    smmul r5, r2, r11
    str.w r4, [r0, #0]
    mla r2, r2, r8, r1
    mls r2, r5, r12, r2
    str.w r2, [r0, #32]
    rsb r1, r2, r1, lsl #1
    ldr.w r3, [r0, #36]
    ldr.w r4, [r0, #52]
    str.w r1, [r0, #48]
    smmul r5, r3, r9
    ldr.w r2, [r0, #20]
    ldr.w r1, [r0, #4]
    mla r3, r3, r6, r1
    mls r3, r5, r12, r3
    rsb r1, r3, r1, lsl #1
    smmul r5, r4, r9
    mla r4, r4, r6, r2
    mls r4, r5, r12, r4
    rsb r2, r4, r2, lsl #1
    smmul r5, r4, r10
    mla r4, r4, r7, r3
    mls r4, r5, r12, r4
    rsb r3, r4, r3, lsl #1
    str.w r3, [r0, #20]
    smmul r5, r2, r11
    str.w r4, [r0, #4]
    mla r2, r2, r8, r1
    mls r2, r5, r12, r2
    str.w r2, [r0, #36]
    rsb r1, r2, r1, lsl #1
    ldr.w r3, [r0, #40]
    ldr.w r4, [r0, #56]
    str.w r1, [r0, #52]
    smmul r5, r3, r9
    ldr.w r2, [r0, #24]
    ldr.w r1, [r0, #8]
    mla r3, r3, r6, r1
    mls r3, r5, r12, r3
    rsb r1, r3, r1, lsl #1
    smmul r5, r4, r9
    mla r4, r4, r6, r2
    mls r4, r5, r12, r4
    rsb r2, r4, r2, lsl #1
    smmul r5, r4, r10
    mla r4, r4, r7, r3
    mls r4, r5, r12, r4
    rsb r3, r4, r3, lsl #1
    str.w r3, [r0, #24]
    smmul r5, r2, r11
    str.w r4, [r0, #8]
    mla r2, r2, r8, r1
    mls r2, r5, r12, r2
    str.w r2, [r0, #40]
    rsb r1, r2, r1, lsl #1
    ldr.w r3, [r0, #44]
    ldr.w r4, [r0, #60]
    str.w r1, [r0, #56]
    smmul r5, r3, r9
    ldr.w r2, [r0, #28]
    ldr.w r1, [r0, #12]
    mla r3, r3, r6, r1
    mls r3, r5, r12, r3
    rsb r1, r3, r1, lsl #1
    smmul r5, r4, r9
    mla r4, r4, r6, r2
    mls r4, r5, r12, r4
    rsb r2, r4, r2, lsl #1
    smmul r5, r4, r10
    mla r4, r4, r7, r3
    mls r4, r5, r12, r4
    smmul r5, r2, r11
    str.w r4, [r0, #12]
    rsb r3, r4, r3, lsl #1
    mla r2, r2, r8, r1
    mls r2, r5, r12, r2
    rsb r1, r2, r1, lsl #1
    ldr.w r5, [sp, #4]
    str.w r1, [r0, #60]
    str.w r2, [r0, #44]
    str.w r3, [r0, #28]
    adds r0, #64
    cmp r0, r5
    bne 1b
    sub r0, #1024
    .balign 4
1:
    ldmia lr!, {r9, r10, r11}
    smmul r6, r9, r12
    smmul r7, r10, r12
    smmul r8, r11, r12
    ldr.w r1, [r0, #0]
    ldr.w r2, [r0, #4]
    ldr.w r3, [r0, #8]
    ldr.w r4, [r0, #12]
    smmul r5, r3, r9
    mla r3, r3, r6, r1
    mls r3, r5, r12, r3
    rsb r1, r3, r1, lsl #1
    smmul r5, r4, r9
    mla r4, r4, r6, r2
    mls r4, r5, r12, r4
    rsb r2, r4, r2, lsl #1
    smmul r5, r4, r10
    mla r4, r4, r7, r3
    mls r4, r5, r12, r4
    smmul r5, r2, r11
    str.w r4, [r0, #0]
    rsb r3, r4, r3, lsl #1
    mla r2, r2, r8, r1
    mls r2, r5, r12, r2
    rsb r1, r2, r1, lsl #1
    ldr.w r5, [sp, #4]
    str.w r1, [r0, #12]
    str.w r2, [r0, #8]
    str.w r3, [r0, #4]
    adds r0, #16
    cmp r0, r5
    bne 1b
    pop {r1-r11, pc}
#else
    add r2, r0, #1024
    push {r1-r11, lr}
    movw r12, #0xe001
    movt r12, #0x7f
1:
    ldr r5, [sp]
    ldmia r5!, {r9, r10, r11}
    str r5, [sp]
    smull lr, r6, r9, r12
    smull lr, r7, r10, r12
    smull lr, r8, r11, r12
    add r5, r0, #256
    str r5, [sp, #8]
2:
    ldr r1, [r0, #0]
    ldr r2, [r0, #256]
    ldr r3, [r0, #512]
    ldr r4, [r0, #768]
    smull lr, r5, r3, r9
    muls r3, r6, r3
    mls r5, r5, r12, r3
    subs r3, r1, r5
    adds r1, r1, r5
    smull lr, r5, r4, r9
    muls r4, r6, r4
    mls r5, r5, r12, r4
    subs r4, r2, r5
    adds r2, r2, r5
    smull lr, r5, r2, r10
    muls r2, r7, r2
    mls r5, r5, r12, r2
    subs r2, r1, r5
    adds r1, r1, r5
    smull lr, r5, r4, r11
    mul r4, r8, r4
    mls r5, r5, r12, r4
    subs r4, r3, r5
    adds r3, r3, r5
    ldr r5, [sp, #8]
    str r1, [r0, #0]
    str r2, [r0, #256]
    str r3, [r0, #512]
    str r4, [r0, #768]
    adds r0, #4
    cmp r0, r5
    bne 2b
    sub r0, #256
1:
    ldr r5, [sp]
    ldmia r5!, {r9, r10, r11}
    str r5, [sp]
    smull lr, r6, r9, r12
    smull lr, r7, r10, r12
    smull lr, r8, r11, r12
    add r5, r0, #64
    str r5, [sp, #8]
2:
    ldr r1, [r0, #0]
    ldr r2, [r0, #64]
    ldr r3, [r0, #128]
    ldr r4, [r0, #192]
    smull lr, r5, r3, r9
    muls r3, r6, r3
    mls r5, r5, r12, r3
    subs r3, r1, r5
    adds r1, r1, r5
    smull lr, r5, r4, r9
    muls r4, r6, r4
    mls r5, r5, r12, r4
    subs r4, r2, r5
    adds r2, r2, r5
    smull lr, r5, r2, r10
    muls r2, r7, r2
    mls r5, r5, r12, r2
    subs r2, r1, r5
    adds r1, r1, r5
    smull lr, r5, r4, r11
    mul r4, r8, r4
    mls r5, r5, r12, r4
    subs r4, r3, r5
    adds r3, r3, r5
    ldr r5, [sp, #8]
    str r1, [r0, #0]
    str r2, [r0, #64]
    str r3, [r0, #128]
    str r4, [r0, #192]
    adds r0, #4
    cmp r0, r5
    bne 2b
    ldr r5, [sp, #4]
    adds r0, #192
    cmp r0, r5
    bne 1b
    sub r0, #1024
1:
    ldr r5, [sp]
    ldmia r5!, {r9, r10, r11}
    str r5, [sp]
    smull lr, r6, r9, r12
    smull lr, r7, r10, r12
    smull lr, r8, r11, r12
    add r5, r0, #16
    str r5, [sp, #8]
2:
    ldr r1, [r0, #0]
    ldr r2, [r0, #16]
    ldr r3, [r0, #32]
    ldr r4, [r0, #48]
    smull lr, r5, r3, r9
    muls r3, r6, r3
    mls r5, r5, r12, r3
    subs r3, r1, r5
    adds r1, r1, r5
    smull lr, r5, r4, r9
    muls r4, r6, r4
    mls r5, r5, r12, r4
    subs r4, r2, r5
    adds r2, r2, r5
    smull lr, r5, r2, r10
    muls r2, r7, r2
    mls r5, r5, r12, r2
    subs r2, r1, r5
    adds r1, r1, r5
    smull lr, r5, r4, r11
    mul r4, r8, r4
    mls r5, r5, r12, r4
    subs r4, r3, r5
    adds r3, r3, r5
    ldr r5, [sp, #8]
    str r1, [r0, #0]
    str r2, [r0, #16]
    str r3, [r0, #32]
    str r4, [r0, #48]
    adds r0, #4
    cmp r0, r5
    bne 2b
    ldr r5, [sp, #4]
    adds r0, #48
    cmp r0, r5
    bne 1b
    sub r0, #1024
1:
    ldr r5, [sp]
    ldmia r5!, {r9, r10, r11}
    str r5, [sp]
    smull lr, r6, r9, r12
    smull lr, r7, r10, r12
    smull lr, r8, r11, r12
    ldmia r0, {r1, r2, r3, r4}
    smull lr, r5, r3, r9
    muls r3, r6, r3
    mls r5, r5, r12, r3
    subs r3, r1, r5
    adds r1, r1, r5
    smull lr, r5, r4, r9
    muls r4, r6, r4
    mls r5, r5, r12, r4
    subs r4, r2, r5
    adds r2, r2, r5
    smull lr, r5, r2, r10
    muls r2, r7, r2
    mls r5, r5, r12, r2
    subs r2, r1, r5
    adds r1, r1, r5
    smull lr, r5, r4, r11
    mul r4, r8, r4
    mls r5, r5, r12, r4
    subs r4, r3, r5
    adds r3, r3, r5
    stmia r0!, {r1, r2, r3, r4}
    ldr r5, [sp, #4]
    cmp r0, r5
    bne 1b
    pop {r1-r11, pc}
#endif
    .size perk_ml_dsa_ntt_thumb2, . - perk_ml_dsa_ntt_thumb2
    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_ml_dsa_inverse_ntt_thumb2)
    .balign 4
    .global perk_ml_dsa_inverse_ntt_thumb2
    .type perk_ml_dsa_inverse_ntt_thumb2, %function
perk_ml_dsa_inverse_ntt_thumb2:
#if defined(__ARM_FEATURE_DSP) && !PERK_COMPACT
    add r1, #1020
    add r2, r0, #1024
    push {r1-r11, lr}
    movw r12, #0xe001
    movt r12, #0x7f
    mov lr, r1
    .balign 4
1:
    ldmdb lr!, {r9, r10, r11}
    smmul r6, r9, r12
    smmul r7, r10, r12
    smmul r8, r11, r12
    ldr.w r1, [r0, #0]
    ldr.w r2, [r0, #4]
    ldr.w r3, [r0, #8]
    ldr.w r4, [r0, #12]
    sub r5, r2, r1
    add r1, r2, r1
    smmul r2, r5, r11
    mul r5, r8, r5
    mls r2, r2, r12, r5
    sub r5, r4, r3
    add r3, r4, r3
    smmul r4, r5, r10
    mul r5, r7, r5
    mls r4, r4, r12, r5
    sub r5, r3, r1
    add r1, r3, r1
    smmul r3, r5, r9
    mul r5, r6, r5
    mls r3, r3, r12, r5
    sub r5, r4, r2
    add r2, r4, r2
    smmul r4, r5, r9
    str.w r2, [r0, #4]
    mul r5, r6, r5
    mls r4, r4, r12, r5
    ldr.w r5, [sp, #4]
    str.w r4, [r0, #12]
    str.w r3, [r0, #8]
    str.w r1, [r0, #0]
    adds r0, #16
    cmp r0, r5
    bne 1b
    sub r0, #1024
    .balign 4
1:
    ldmdb lr!, {r9, r10, r11}
    smmul r6, r9, r12
    smmul r7, r10, r12
    smmul r8, r11, r12
    ldr.w r1, [r0, #0]
    ldr.w r2, [r0, #16]
    ldr.w r3, [r0, #32]
    ldr.w r4, [r0, #48]
    sub r5, r2, r1
    add r1, r2, r1
    smmul r2, r5, r11
    mul r5, r8, r5
    mls r2, r2, r12, r5
    sub r5, r4, r3
    add r3, r4, r3
    smmul r4, r5, r10
    mul r5, r7, r5
    mls r4, r4, r12, r5
    sub r5, r3, r1
    add r1, r3, r1
    smmul r3, r5, r9
    mul r5, r6, r5
    str.w r1, [r0, #0]
    mls r3, r3, r12, r5
    sub r5, r4, r2
    add r2, r4, r2
    smmul r4, r5, r9
    mul r5, r6, r5
    str.w r2, [r0, #16]
    mls r4, r4, r12, r5
    ldr.w r1, [r0, #4]
    ldr.w r2, [r0, #20]
    str.w r4, [r0, #48]
    str.w r3, [r0, #32]
    sub r5, r2, r1
    add r1, r2, r1
    ldr.w r4, [r0, #52]
    ldr.w r3, [r0, #36]
    smmul r2, r5, r11
    mul r5, r8, r5
    mls r2, r2, r12, r5
    sub r5, r4, r3
    add r3, r4, r3
    smmul r4, r5, r10
    mul r5, r7, r5
    mls r4, r4, r12, r5
    sub r5, r3, r1
    add r1, r3, r1
    smmul r3, r5, r9
    mul r5, r6, r5
    str.w r1, [r0, #4]
    mls r3, r3, r12, r5
    sub r5, r4, r2
    add r2, r4, r2
    smmul r4, r5, r9
    mul r5, r6, r5
    str.w r2, [r0, #20]
    mls r4, r4, r12, r5
    ldr.w r1, [r0, #8]
    ldr.w r2, [r0, #24]
    str.w r4, [r0, #52]
    str.w r3, [r0, #36]
    sub r5, r2, r1
    add r1, r2, r1
    ldr.w r4, [r0, #56]
    ldr.w r3, [r0, #40]
    smmul r2, r5, r11
    mul r5, r8, r5
    mls r2, r2, r12, r5
    sub r5, r4, r3
    add r3, r4, r3
    smmul r4, r5, r10
    mul r5, r7, r5
    mls r4, r4, r12, r5
    sub r5, r3, r1
    add r1, r3, r1
    smmul r3, r5, r9
    mul r5, r6, r5
    str.w r1, [r0, #8]
    mls r3, r3, r12, r5
    sub r5, r4, r2
    add r2, r4, r2
    smmul r4, r5, r9
    mul r5, r6, r5
    str.w r2, [r0, #24]
    mls r4, r4, r12, r5
    ldr.w r1, [r0, #12]
    ldr.w r2, [r0, #28]
    str.w r4, [r0, #56]
    str.w r3, [r0, #40]
    sub r5, r2, r1
    add r1, r2, r1
    ldr.w r4, [r0, #60]
    ldr.w r3, [r0, #44]
    smmul r2, r5, r11
    mul r5, r8, r5
    mls r2, r2, r12, r5
    sub r5, r4, r3
    add r3, r4, r3
    smmul r4, r5, r10
    mul r5, r7, r5
    mls r4, r4, r12, r5
    sub r5, r3, r1
    add r1, r3, r1
    smmul r3, r5, r9
    mul r5, r6, r5
    mls r3, r3, r12, r5
    sub r5, r4, r2
    add r2, r4, r2
    smmul r4, r5, r9
    str.w r2, [r0, #28]
    mul r5, r6, r5
    mls r4, r4, r12, r5
    ldr.w r5, [sp, #4]
    str.w r4, [r0, #60]
    str.w r3, [r0, #44]
    str.w r1, [r0, #12]
    adds r0, #64
    cmp r0, r5
    bne 1b
    sub r0, #1024
    .balign 4
1:
    ldmdb lr!, {r9, r10, r11}
    smmul r6, r9, r12
    smmul r7, r10, r12
    smmul r8, r11, r12
    add r5, r0, #64
    str r5, [sp, #8]
    .balign 4
2:
    ldr.w r1, [r0, #0]
    ldr.w r2, [r0, #64]
    ldr.w r3, [r0, #128]
    ldr.w r4, [r0, #192]
    sub r5, r2, r1
    add r1, r2, r1
    smmul r2, r5, r11
    mul r5, r8, r5
    mls r2, r2, r12, r5
    sub r5, r4, r3
    add r3, r4, r3
    smmul r4, r5, r10
    mul r5, r7, r5
    mls r4, r4, r12, r5
    sub r5, r3, r1
    add r1, r3, r1
    smmul r3, r5, r9
    mul r5, r6, r5
    str.w r1, [r0, #0]
    mls r3, r3, r12, r5
    sub r5, r4, r2
    add r2, r4, r2
    smmul r4, r5, r9
    mul r5, r6, r5
    str.w r2, [r0, #64]
    mls r4, r4, r12, r5
    ldr.w r1, [r0, #4]
    ldr.w r2, [r0, #68]
    str.w r4, [r0, #192]
    str.w r3, [r0, #128]
    sub r5, r2, r1
    add r1, r2, r1
    ldr.w r4, [r0, #196]
    ldr.w r3, [r0, #132]
    smmul r2, r5, r11
    mul r5, r8, r5
    mls r2, r2, r12, r5
    sub r5, r4, r3
    add r3, r4, r3
    smmul r4, r5, r10
    mul r5, r7, r5
    mls r4, r4, r12, r5
    sub r5, r3, r1
    add r1, r3, r1
    smmul r3, r5, r9
    mul r5, r6, r5
    str.w r1, [r0, #4]
    mls r3, r3, r12, r5
    sub r5, r4, r2
    add r2, r4, r2
    smmul r4, r5, r9
    mul r5, r6, r5
    str.w r2, [r0, #68]
    mls r4, r4, r12, r5
    ldr.w r1, [r0, #8]
    ldr.w r2, [r0, #72]
    str.w r4, [r0, #196]
    str.w r3, [r0, #132]
    sub r5, r2, r1
    add r1, r2, r1
    ldr.w r4, [r0, #200]
    ldr.w r3, [r0, #136]
    smmul r2, r5, r11
    mul r5, r8, r5
    mls r2, r2, r12, r5
    sub r5, r4, r3
    add r3, r4, r3
    smmul r4, r5, r10
    mul r5, r7, r5
    mls r4, r4, r12, r5
    sub r5, r3, r1
    add r1, r3, r1
    smmul r3, r5, r9
    mul r5, r6, r5
    str.w r1, [r0, #8]
    mls r3, r3, r12, r5
    sub r5, r4, r2
    add r2, r4, r2
    smmul r4, r5, r9
    mul r5, r6, r5
    str.w r2, [r0, #72]
    mls r4, r4, r12, r5
    ldr.w r1, [r0, #12]
    ldr.w r2, [r0, #76]
    str.w r4, [r0, #200]
    str.w r3, [r0, #136]
    sub r5, r2, r1
    add r1, r2, r1
    ldr.w r4, [r0, #204]
    ldr.w r3, [r0, #140]
    smmul r2, r5, r11
    mul r5, r8, r5
    mls r2, r2, r12, r5
    sub r5, r4, r3
    add r3, r4, r3
    smmul r4, r5, r10
    mul r5, r7, r5
    mls r4, r4, r12, r5
    sub r5, r3, r1
    add r1, r3, r1
    smmul r3, r5, r9
    mul r5, r6, r5
    mls r3, r3, r12, r5
    sub r5, r4, r2
    add r2, r4, r2
    smmul r4, r5, r9
    str.w r2, [r0, #76]
    mul r5, r6, r5
    mls r4, r4, r12, r5
    ldr.w r5, [sp, #8]
    str.w r4, [r0, #204]
    str.w r3, [r0, #140]
    str.w r1, [r0, #12]
    adds r0, #16
    cmp r0, r5
    bne 2b
    ldr r5, [sp, #4]
    adds r0, #192
    cmp r0, r5
    bne 1b
    sub r0, #1024
    .balign 4
1:
    ldmdb lr!, {r9, r10, r11}
    smmul r6, r9, r12
    smmul r7, r10, r12
    smmul r8, r11, r12
    add r5, r0, #256
    str r5, [sp, #8]
    .balign 4
2:
    ldr.w r1, [r0, #0]
    ldr.w r2, [r0, #256]
    ldr.w r3, [r0, #512]
    ldr.w r4, [r0, #768]
    sub r5, r2, r1
    add r1, r2, r1
    smmul r2, r5, r11
    mul r5, r8, r5
    mls r2, r2, r12, r5
    sub r5, r4, r3
    add r3, r4, r3
    smmul r4, r5, r10
    mul r5, r7, r5
    mls r4, r4, r12, r5
    sub r5, r3, r1
    add r1, r3, r1
    smmul r3, r5, r9
    mul r5, r6, r5
    str.w r1, [r0, #0]
    mls r3, r3, r12, r5
    sub r5, r4, r2
    add r2, r4, r2
    smmul r4, r5, r9
    mul r5, r6, r5
    str.w r2, [r0, #256]
    mls r4, r4, r12, r5
    ldr.w r1, [r0, #4]
    ldr.w r2, [r0, #260]
    str.w r4, [r0, #768]
    str.w r3, [r0, #512]
    sub r5, r2, r1
    add r1, r2, r1
    ldr.w r4, [r0, #772]
    ldr.w r3, [r0, #516]
    smmul r2, r5, r11
    mul r5, r8, r5
    mls r2, r2, r12, r5
    sub r5, r4, r3
    add r3, r4, r3
    smmul r4, r5, r10
    mul r5, r7, r5
    mls r4, r4, r12, r5
    sub r5, r3, r1
    add r1, r3, r1
    smmul r3, r5, r9
    mul r5, r6, r5
    str.w r1, [r0, #4]
    mls r3, r3, r12, r5
    sub r5, r4, r2
    add r2, r4, r2
    smmul r4, r5, r9
    mul r5, r6, r5
    str.w r2, [r0, #260]
    mls r4, r4, r12, r5
    ldr.w r1, [r0, #8]
    ldr.w r2, [r0, #264]
    str.w r4, [r0, #772]
    str.w r3, [r0, #516]
    sub r5, r2, r1
    add r1, r2, r1
    ldr.w r4, [r0, #776]
    ldr.w r3, [r0, #520]
    smmul r2, r5, r11
    mul r5, r8, r5
    mls r2, r2, r12, r5
    sub r5, r4, r3
    add r3, r4, r3
    smmul r4, r5, r10
    mul r5, r7, r5
    mls r4, r4, r12, r5
    sub r5, r3, r1
    add r1, r3, r1
    smmul r3, r5, r9
    mul r5, r6, r5
    str.w r1, [r0, #8]
    mls r3, r3, r12, r5
    sub r5, r4, r2
    add r2, r4, r2
    smmul r4, r5, r9
    mul r5, r6, r5
    str.w r2, [r0, #264]
    mls r4, r4, r12, r5
    ldr.w r1, [r0, #12]
    ldr.w r2, [r0, #268]
    str.w r4, [r0, #776]
    str.w r3, [r0, #520]
    sub r5, r2, r1
    add r1, r2, r1
    ldr.w r4, [r0, #780]
    ldr.w r3, [r0, #524]
    smmul r2, r5, r11
    mul r5, r8, r5
    mls r2, r2, r12, r5
    sub r5, r4, r3
    add r3, r4, r3
    smmul r4, r5, r10
    mul r5, r7, r5
    mls r4, r4, r12, r5
    sub r5, r3, r1
    add r1, r3, r1
    smmul r3, r5, r9
    mul r5, r6, r5
    mls r3, r3, r12, r5
    sub r5, r4, r2
    add r2, r4, r2
    smmul r4, r5, r9
    str.w r2, [r0, #268]
    mul r5, r6, r5
    mls r4, r4, r12, r5
    ldr.w r5, [sp, #8]
    str.w r4, [r0, #780]
    str.w r3, [r0, #524]
    str.w r1, [r0, #12]
    adds r0, #16
    cmp r0, r5
    bne 2b
    pop {r1-r11, pc}
#else
    add r1, #1020
    add r2, r0, #1024
    push {r1-r11, lr}
    movw r12, #0xe001
    movt r12, #0x7f
1:
    ldr r5, [sp]
    ldmdb r5!, {r9, r10, r11}
    str r5, [sp]
    smull lr, r6, r9, r12
    smull lr, r7, r10, r12
    smull lr, r8, r11, r12
    ldmia r0, {r1, r2, r3, r4}
    subs r5, r2, r1
    adds r1, r2, r1
    smull lr, r2, r5, r11
    mul r5, r8, r5
    mls r2, r2, r12, r5
    subs r5, r4, r3
    adds r3, r4, r3
    smull lr, r4, r5, r10
    muls r5, r7, r5
    mls r4, r4, r12, r5
    subs r5, r3, r1
    adds r1, r3, r1
    smull lr, r3, r5, r9
    muls r5, r6, r5
    mls r3, r3, r12, r5
    subs r5, r4, r2
    adds r2, r4, r2
    smull lr, r4, r5, r9
    muls r5, r6, r5
    mls r4, r4, r12, r5
    stmia r0!, {r1, r2, r3, r4}
    ldr r5, [sp, #4]
    cmp r0, r5
    bne 1b
    sub r0, #1024
1:
    ldr r5, [sp]
    ldmdb r5!, {r9, r10, r11}
    str r5, [sp]
    smull lr, r6, r9, r12
    smull lr, r7, r10, r12
    smull lr, r8, r11, r12
    add r5, r0, #16
    str r5, [sp, #8]
2:
    ldr r1, [r0, #0]
    ldr r2, [r0, #16]
    ldr r3, [r0, #32]
    ldr r4, [r0, #48]
    subs r5, r2, r1
    adds r1, r2, r1
    smull lr, r2, r5, r11
    mul r5, r8, r5
    mls r2, r2, r12, r5
    subs r5, r4, r3
    adds r3, r4, r3
    smull lr, r4, r5, r10
    muls r5, r7, r5
    mls r4, r4, r12, r5
    subs r5, r3, r1
    adds r1, r3, r1
    smull lr, r3, r5, r9
    muls r5, r6, r5
    mls r3, r3, r12, r5
    subs r5, r4, r2
    adds r2, r4, r2
    smull lr, r4, r5, r9
    muls r5, r6, r5
    mls r4, r4, r12, r5
    ldr r5, [sp, #8]
    str r1, [r0, #0]
    str r2, [r0, #16]
    str r3, [r0, #32]
    str r4, [r0, #48]
    adds r0, #4
    cmp r0, r5
    bne 2b
    ldr r5, [sp, #4]
    adds r0, #48
    cmp r0, r5
    bne 1b
    sub r0, #1024
1:
    ldr r5, [sp]
    ldmdb r5!, {r9, r10, r11}
    str r5, [sp]
    smull lr, r6, r9, r12
    smull lr, r7, r10, r12
    smull lr, r8, r11, r12
    add r5, r0, #64
    str r5, [sp, #8]
2:
    ldr r1, [r0, #0]
    ldr r2, [r0, #64]
    ldr r3, [r0, #128]
    ldr r4, [r0, #192]
    subs r5, r2, r1
    adds r1, r2, r1
    smull lr, r2, r5, r11
    mul r5, r8, r5
    mls r2, r2, r12, r5
    subs r5, r4, r3
    adds r3, r4, r3
    smull lr, r4, r5, r10
    muls r5, r7, r5
    mls r4, r4, r12, r5
    subs r5, r3, r1
    adds r1, r3, r1
    smull lr, r3, r5, r9
    muls r5, r6, r5
    mls r3, r3, r12, r5
    subs r5, r4, r2
    adds r2, r4, r2
    smull lr, r4, r5, r9
    muls r5, r6, r5
    mls r4, r4, r12, r5
    ldr r5, [sp, #8]
    str r1, [r0, #0]
    str r2, [r0, #64]
    str r3, [r0, #128]
    str r4, [r0, #192]
    adds r0, #4
    cmp r0, r5
    bne 2b
    ldr r5, [sp, #4]
    adds r0, #192
    cmp r0, r5
    bne 1b
    sub r0, #1024
1:
    ldr r5, [sp]
    ldmdb r5!, {r9, r10, r11}
    str r5, [sp]
    smull lr, r6, r9, r12
    smull lr, r7, r10, r12
    smull lr, r8, r11, r12
    add r5, r0, #256
    str r5, [sp, #8]
2:
    ldr r1, [r0, #0]
    ldr r2, [r0, #256]
    ldr r3, [r0, #512]
    ldr r4, [r0, #768]
    subs r5, r2, r1
    adds r1, r2, r1
    smull lr, r2, r5, r11
    mul r5, r8, r5
    mls r2, r2, r12, r5
    subs r5, r4, r3
    adds r3, r4, r3
    smull lr, r4, r5, r10
    muls r5, r7, r5
    mls r4, r4, r12, r5
    subs r5, r3, r1
    adds r1, r3, r1
    smull lr, r3, r5, r9
    muls r5, r6, r5
    mls r3, r3, r12, r5
    subs r5, r4, r2
    adds r2, r4, r2
    smull lr, r4, r5, r9
    muls r5, r6, r5
    mls r4, r4, r12, r5
    ldr r5, [sp, #8]
    str r1, [r0, #0]
    str r2, [r0, #256]
    str r3, [r0, #512]
    str r4, [r0, #768]
    adds r0, #4
    cmp r0, r5
    bne 2b
    pop {r1-r11, pc}
#endif
    .size perk_ml_dsa_inverse_ntt_thumb2, . - perk_ml_dsa_inverse_ntt_thumb2
    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_ml_dsa_multiply_add_thumb2)
    .balign 4
    .global perk_ml_dsa_multiply_add_thumb2
    .type perk_ml_dsa_multiply_add_thumb2, %function
perk_ml_dsa_multiply_add_thumb2:
#if defined(__ARM_FEATURE_DSP)
    push {r1, r4-r8, lr}
    movw lr, #0xe001
    movt lr, #0x7f
    movw r8, #0xdfff
    movt r8, #0xfc7f
    lsl r5, lr, #9
    subs r0, #1
    subs r2, #1
    .balign 4
2:
    ldr r6, [r2], #3
    ubfx r6, r6, #8, #23
    cmp r6, lr
    bhs 1f
    ldr r12, [r1], #4
    ldr.w r4, [r0]
    umull r7, r12, r6, r12
    mul r6, r7, r8
    umlal r7, r12, r6, lr
    adds r4, r4, r12, lsl #8
    it cs
    subcs r4, r5
    str r4, [r0], #3
1:
    subs r3, #1
    bne 2b
    ldr r0, [sp], #4
    subs r0, r1, r0
    lsrs r0, #2
    pop {r4-r8, pc}
#else
    push {r1, r4-r8, lr}
    movw lr, #0xe001
    movt lr, #0x7f
    movw r8, #0xdfff
    movt r8, #0xfc7f
    lsl r5, lr, #9
    subs r0, #1
    subs r2, #1
    .balign 4
2:
    ldr r6, [r2], #3
    ubfx r6, r6, #8, #23
    cmp r6, lr
    bhs 1f
    ldr r12, [r1], #4
    ldr.w r4, [r0]
    umull r7, r12, r6, r12
    mul r6, r7, r8
    adds r7, r6
    adc r12, r12, r6, lsr #9
    adds r7, r7, r6, lsl #23
    adc r12, r12, #0
    sub r12, r12, r6, lsr #19
    adds r4, r4, r12, lsl #8
    it cs
    subcs r4, r5
    str r4, [r0], #3
1:
    subs r3, #1
    bne 2b
    ldr r0, [sp], #4
    subs r0, r1, r0
    lsrs r0, #2
    pop {r4-r8, pc}
#endif
    .size perk_ml_dsa_multiply_add_thumb2, . - perk_ml_dsa_multiply_add_thumb2
#if !PERK_COMPACT
    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_ml_dsa_multiply_add_lanes_thumb2)
    .balign 4
    .global perk_ml_dsa_multiply_add_lanes_thumb2
    .type perk_ml_dsa_multiply_add_lanes_thumb2, %function
perk_ml_dsa_multiply_add_lanes_thumb2:
#if defined(__ARM_FEATURE_DSP)
    push {r1, r4-r11, lr}
    movw lr, #0xe001
    movt lr, #0x7f
    movw r8, #0xdfff
    movt r8, #0xfc7f
    lsl r5, lr, #9
    subs r0, #1
    .balign 4
2:
    ldrd r9, r10, [r2], #8
    eor r7, r10, r9, lsr #1
    and r7, r7, #0x55555555
    eor r10, r10, r7
    eor r9, r9, r7, lsl #1
    eor r7, r10, r9, lsr #2
    and r7, r7, #0x33333333
    eor r10, r10, r7
    eor r9, r9, r7, lsl #2
    eor r7, r10, r9, lsr #4
    and r7, r7, #0x0f0f0f0f
    eor r10, r10, r7
    eor r9, r9, r7, lsl #4
    eor r7, r10, r9, lsr #8
    and r7, r7, #0x00ff00ff
    eor r10, r10, r7
    eor r9, r9, r7, lsl #8
    lsr r7, r9, #16
    bfi r9, r10, #16, #16
    bfi r10, r7, #0, #16
    ubfx r6, r9, #0, #23
    cmp r6, lr
    bhs 1f
    ldr r12, [r1], #4
    ldr.w r4, [r0]
    umull r7, r12, r6, r12
    mul r6, r7, r8
    umlal r7, r12, r6, lr
    adds r4, r4, r12, lsl #8
    it cs
    subcs r4, r5
    str r4, [r0], #3
1:
    ubfx r6, r9, #24, #8
    bfi r6, r10, #8, #15
    cmp r6, lr
    bhs 1f
    ldr r12, [r1], #4
    ldr.w r4, [r0]
    umull r7, r12, r6, r12
    mul r6, r7, r8
    umlal r7, r12, r6, lr
    adds r4, r4, r12, lsl #8
    it cs
    subcs r4, r5
    str r4, [r0], #3
1:
    ldrd r11, r9, [r2], #8
    eor r7, r9, r11, lsr #1
    and r7, r7, #0x55555555
    eor r9, r9, r7
    eor r11, r11, r7, lsl #1
    eor r7, r9, r11, lsr #2
    and r7, r7, #0x33333333
    eor r9, r9, r7
    eor r11, r11, r7, lsl #2
    eor r7, r9, r11, lsr #4
    and r7, r7, #0x0f0f0f0f
    eor r9, r9, r7
    eor r11, r11, r7, lsl #4
    eor r7, r9, r11, lsr #8
    and r7, r7, #0x00ff00ff
    eor r9, r9, r7
    eor r11, r11, r7, lsl #8
    lsr r7, r11, #16
    bfi r11, r9, #16, #16
    bfi r9, r7, #0, #16
    ubfx r6, r10, #16, #16
    bfi r6, r11, #16, #7
    cmp r6, lr
    bhs 1f
    ldr r12, [r1], #4
    ldr.w r4, [r0]
    umull r7, r12, r6, r12
    mul r6, r7, r8
    umlal r7, r12, r6, lr
    adds r4, r4, r12, lsl #8
    it cs
    subcs r4, r5
    str r4, [r0], #3
1:
    ubfx r6, r11, #8, #23
    cmp r6, lr
    bhs 1f
    ldr r12, [r1], #4
    ldr.w r4, [r0]
    umull r7, r12, r6, r12
    mul r6, r7, r8
    umlal r7, r12, r6, lr
    adds r4, r4, r12, lsl #8
    it cs
    subcs r4, r5
    str r4, [r0], #3
1:
    ubfx r6, r9, #0, #23
    cmp r6, lr
    bhs 1f
    ldr r12, [r1], #4
    ldr.w r4, [r0]
    umull r7, r12, r6, r12
    mul r6, r7, r8
    umlal r7, r12, r6, lr
    adds r4, r4, r12, lsl #8
    it cs
    subcs r4, r5
    str r4, [r0], #3
1:
    ldrd r10, r11, [r2], #8
    eor r7, r11, r10, lsr #1
    and r7, r7, #0x55555555
    eor r11, r11, r7
    eor r10, r10, r7, lsl #1
    eor r7, r11, r10, lsr #2
    and r7, r7, #0x33333333
    eor r11, r11, r7
    eor r10, r10, r7, lsl #2
    eor r7, r11, r10, lsr #4
    and r7, r7, #0x0f0f0f0f
    eor r11, r11, r7
    eor r10, r10, r7, lsl #4
    eor r7, r11, r10, lsr #8
    and r7, r7, #0x00ff00ff
    eor r11, r11, r7
    eor r10, r10, r7, lsl #8
    lsr r7, r10, #16
    bfi r10, r11, #16, #16
    bfi r11, r7, #0, #16
    ubfx r6, r9, #24, #8
    bfi r6, r10, #8, #15
    cmp r6, lr
    bhs 1f
    ldr r12, [r1], #4
    ldr.w r4, [r0]
    umull r7, r12, r6, r12
    mul r6, r7, r8
    umlal r7, r12, r6, lr
    adds r4, r4, r12, lsl #8
    it cs
    subcs r4, r5
    str r4, [r0], #3
1:
    ubfx r6, r10, #16, #16
    bfi r6, r11, #16, #7
    cmp r6, lr
    bhs 1f
    ldr r12, [r1], #4
    ldr.w r4, [r0]
    umull r7, r12, r6, r12
    mul r6, r7, r8
    umlal r7, r12, r6, lr
    adds r4, r4, r12, lsl #8
    it cs
    subcs r4, r5
    str r4, [r0], #3
1:
    ubfx r6, r11, #8, #23
    cmp r6, lr
    bhs 1f
    ldr r12, [r1], #4
    ldr.w r4, [r0]
    umull r7, r12, r6, r12
    mul r6, r7, r8
    umlal r7, r12, r6, lr
    adds r4, r4, r12, lsl #8
    it cs
    subcs r4, r5
    str r4, [r0], #3
1:
    subs r3, #1
    bne 2b
    ldr r0, [sp], #4
    subs r0, r1, r0
    lsrs r0, #2
    pop {r4-r11, pc}
#else
    push {r1, r4-r11, lr}
    movw lr, #0xe001
    movt lr, #0x7f
    movw r8, #0xdfff
    movt r8, #0xfc7f
    lsl r5, lr, #9
    subs r0, #1
    .balign 4
2:
    ldrd r9, r10, [r2], #8
    eor r7, r10, r9, lsr #1
    and r7, r7, #0x55555555
    eor r10, r10, r7
    eor r9, r9, r7, lsl #1
    eor r7, r10, r9, lsr #2
    and r7, r7, #0x33333333
    eor r10, r10, r7
    eor r9, r9, r7, lsl #2
    eor r7, r10, r9, lsr #4
    and r7, r7, #0x0f0f0f0f
    eor r10, r10, r7
    eor r9, r9, r7, lsl #4
    eor r7, r10, r9, lsr #8
    and r7, r7, #0x00ff00ff
    eor r10, r10, r7
    eor r9, r9, r7, lsl #8
    lsr r7, r9, #16
    bfi r9, r10, #16, #16
    bfi r10, r7, #0, #16
    ubfx r6, r9, #0, #23
    cmp r6, lr
    bhs 1f
    ldr r12, [r1], #4
    ldr.w r4, [r0]
    umull r7, r12, r6, r12
    mul r6, r7, r8
    adds r7, r6
    adc r12, r12, r6, lsr #9
    adds r7, r7, r6, lsl #23
    adc r12, r12, #0
    sub r12, r12, r6, lsr #19
    adds r4, r4, r12, lsl #8
    it cs
    subcs r4, r5
    str r4, [r0], #3
1:
    ubfx r6, r9, #24, #8
    bfi r6, r10, #8, #15
    cmp r6, lr
    bhs 1f
    ldr r12, [r1], #4
    ldr.w r4, [r0]
    umull r7, r12, r6, r12
    mul r6, r7, r8
    adds r7, r6
    adc r12, r12, r6, lsr #9
    adds r7, r7, r6, lsl #23
    adc r12, r12, #0
    sub r12, r12, r6, lsr #19
    adds r4, r4, r12, lsl #8
    it cs
    subcs r4, r5
    str r4, [r0], #3
1:
    ldrd r11, r9, [r2], #8
    eor r7, r9, r11, lsr #1
    and r7, r7, #0x55555555
    eor r9, r9, r7
    eor r11, r11, r7, lsl #1
    eor r7, r9, r11, lsr #2
    and r7, r7, #0x33333333
    eor r9, r9, r7
    eor r11, r11, r7, lsl #2
    eor r7, r9, r11, lsr #4
    and r7, r7, #0x0f0f0f0f
    eor r9, r9, r7
    eor r11, r11, r7, lsl #4
    eor r7, r9, r11, lsr #8
    and r7, r7, #0x00ff00ff
    eor r9, r9, r7
    eor r11, r11, r7, lsl #8
    lsr r7, r11, #16
    bfi r11, r9, #16, #16
    bfi r9, r7, #0, #16
    ubfx r6, r10, #16, #16
    bfi r6, r11, #16, #7
    cmp r6, lr
    bhs 1f
    ldr r12, [r1], #4
    ldr.w r4, [r0]
    umull r7, r12, r6, r12
    mul r6, r7, r8
    adds r7, r6
    adc r12, r12, r6, lsr #9
    adds r7, r7, r6, lsl #23
    adc r12, r12, #0
    sub r12, r12, r6, lsr #19
    adds r4, r4, r12, lsl #8
    it cs
    subcs r4, r5
    str r4, [r0], #3
1:
    ubfx r6, r11, #8, #23
    cmp r6, lr
    bhs 1f
    ldr r12, [r1], #4
    ldr.w r4, [r0]
    umull r7, r12, r6, r12
    mul r6, r7, r8
    adds r7, r6
    adc r12, r12, r6, lsr #9
    adds r7, r7, r6, lsl #23
    adc r12, r12, #0
    sub r12, r12, r6, lsr #19
    adds r4, r4, r12, lsl #8
    it cs
    subcs r4, r5
    str r4, [r0], #3
1:
    ubfx r6, r9, #0, #23
    cmp r6, lr
    bhs 1f
    ldr r12, [r1], #4
    ldr.w r4, [r0]
    umull r7, r12, r6, r12
    mul r6, r7, r8
    adds r7, r6
    adc r12, r12, r6, lsr #9
    adds r7, r7, r6, lsl #23
    adc r12, r12, #0
    sub r12, r12, r6, lsr #19
    adds r4, r4, r12, lsl #8
    it cs
    subcs r4, r5
    str r4, [r0], #3
1:
    ldrd r10, r11, [r2], #8
    eor r7, r11, r10, lsr #1
    and r7, r7, #0x55555555
    eor r11, r11, r7
    eor r10, r10, r7, lsl #1
    eor r7, r11, r10, lsr #2
    and r7, r7, #0x33333333
    eor r11, r11, r7
    eor r10, r10, r7, lsl #2
    eor r7, r11, r10, lsr #4
    and r7, r7, #0x0f0f0f0f
    eor r11, r11, r7
    eor r10, r10, r7, lsl #4
    eor r7, r11, r10, lsr #8
    and r7, r7, #0x00ff00ff
    eor r11, r11, r7
    eor r10, r10, r7, lsl #8
    lsr r7, r10, #16
    bfi r10, r11, #16, #16
    bfi r11, r7, #0, #16
    ubfx r6, r9, #24, #8
    bfi r6, r10, #8, #15
    cmp r6, lr
    bhs 1f
    ldr r12, [r1], #4
    ldr.w r4, [r0]
    umull r7, r12, r6, r12
    mul r6, r7, r8
    adds r7, r6
    adc r12, r12, r6, lsr #9
    adds r7, r7, r6, lsl #23
    adc r12, r12, #0
    sub r12, r12, r6, lsr #19
    adds r4, r4, r12, lsl #8
    it cs
    subcs r4, r5
    str r4, [r0], #3
1:
    ubfx r6, r10, #16, #16
    bfi r6, r11, #16, #7
    cmp r6, lr
    bhs 1f
    ldr r12, [r1], #4
    ldr.w r4, [r0]
    umull r7, r12, r6, r12
    mul r6, r7, r8
    adds r7, r6
    adc r12, r12, r6, lsr #9
    adds r7, r7, r6, lsl #23
    adc r12, r12, #0
    sub r12, r12, r6, lsr #19
    adds r4, r4, r12, lsl #8
    it cs
    subcs r4, r5
    str r4, [r0], #3
1:
    ubfx r6, r11, #8, #23
    cmp r6, lr
    bhs 1f
    ldr r12, [r1], #4
    ldr.w r4, [r0]
    umull r7, r12, r6, r12
    mul r6, r7, r8
    adds r7, r6
    adc r12, r12, r6, lsr #9
    adds r7, r7, r6, lsl #23
    adc r12, r12, #0
    sub r12, r12, r6, lsr #19
    adds r4, r4, r12, lsl #8
    it cs
    subcs r4, r5
    str r4, [r0], #3
1:
    subs r3, #1
    bne 2b
    ldr r0, [sp], #4
    subs r0, r1, r0
    lsrs r0, #2
    pop {r4-r11, pc}
#endif
    .size perk_ml_dsa_multiply_add_lanes_thumb2, . - perk_ml_dsa_multiply_add_lanes_thumb2
#endif
#endif
