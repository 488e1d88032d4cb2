/* Written by tools/kernels/ml_dsa_signer.py. Change that, then run `make kernels`.
 * The kernels of ML-DSA's signer; signer_portable.c has their twins. */
#include "../../common/base/kernel.h"
#if PERK_WITH_ML_DSA && PERK_THUMB2_WITH_R9
    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_ml_dsa_sum_terms_thumb2)
    .balign 4
    .global perk_ml_dsa_sum_terms_thumb2
    .type perk_ml_dsa_sum_terms_thumb2, %function
perk_ml_dsa_sum_terms_thumb2:
    push {r0, r4-r11, lr}
    ldr r12, [sp, #44]
    ldrb r0, [r2], #1
    add r3, r12, r3, lsl #16
    mov r4, #0
    mov r5, #0
    mov r6, #0
    mov r7, #0
    mov r8, #0
    mov r9, #0
    mov r10, #0
    mov r11, #0
0:
    subs r3, #0x10000
    bcc.w 3f
    add r0, r3
    lsls r0, #24
    add r0, r1, r0, lsr #22
    bcs.w 2f
    .balign 4
1:
    ldr.w r12, [r0, #0]
    ldr.w lr, [r0, #4]
    add.w r4, r4, r12
    add.w r5, r5, lr
    ldr.w r12, [r0, #8]
    ldr.w lr, [r0, #12]
    add.w r6, r6, r12
    add.w r7, r7, lr
    ldr.w r12, [r0, #16]
    ldr.w lr, [r0, #20]
    add.w r8, r8, r12
    add.w r9, r9, lr
    ldr.w r12, [r0, #24]
    ldr.w lr, [r0, #28]
    ldrb r0, [r2], #1
    add.w r10, r10, r12
    add.w r11, r11, lr
    subs r3, #0x10000
    bcc.w 3f
    add r0, r3
    lsls r0, #24
    add r0, r1, r0, lsr #22
    bcc.w 1b
2:
    ldr.w r12, [r0, #0]
    ldr.w lr, [r0, #4]
    sub.w r4, r4, r12
    sub.w r5, r5, lr
    ldr.w r12, [r0, #8]
    ldr.w lr, [r0, #12]
    sub.w r6, r6, r12
    sub.w r7, r7, lr
    ldr.w r12, [r0, #16]
    ldr.w lr, [r0, #20]
    sub.w r8, r8, r12
    sub.w r9, r9, lr
    ldr.w r12, [r0, #24]
    ldr.w lr, [r0, #28]
    ldrb r0, [r2], #1
    sub.w r10, r10, r12
    sub.w r11, r11, lr
    subs r3, #0x10000
    bcc.w 3f
    add r0, r3
    lsls r0, #24
    add r0, r1, r0, lsr #22
    bcs.w 2b
    b.w 1b
3:
    ldr r12, [sp, #40]
    mov lr, #0
    str lr, [sp, #40]
    add r3, #0x10000
    add r3, #256
    add r3, r3, r12, lsl #16
    cmp r12, #0
    bne 0b
    ldr r0, [sp], #4
    stmia r0, {r4-r11}
    pop {r4-r11, pc}
    .size perk_ml_dsa_sum_terms_thumb2, . - perk_ml_dsa_sum_terms_thumb2
    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_ml_dsa_dot_thumb2)
    .balign 4
    .global perk_ml_dsa_dot_thumb2
    .type perk_ml_dsa_dot_thumb2, %function
perk_ml_dsa_dot_thumb2:
    add r12, r0, #1024
    push {r4-r11, lr}
    push {r0, r12}
    .balign 4
1:
    ldr.w r0, [r1, #0]
    ldr.w lr, [r2, #0]
    ubfx r12, r0, #0, #23
    umull r4, r5, r12, lr
    ldr.w r12, [r1, #4]
    ldr.w lr, [r2, #4]
    lsr.w r0, r0, #24
    bfi r0, r12, #8, #15
    umull r6, r7, r0, lr
    ldr.w r0, [r1, #8]
    ldr.w lr, [r2, #8]
    lsr r12, r12, #16
    bfi r12, r0, #16, #7
    umull r8, r9, r12, lr
    ldr.w lr, [r2, #12]
    ubfx r0, r0, #8, #23
    umull r10, r11, r0, lr
    ldr.w r0, [r1, #768]
    ldr.w lr, [r2, #1024]
    ubfx r12, r0, #0, #23
    umlal r4, r5, r12, lr
    ldr.w r12, [r1, #772]
    ldr.w lr, [r2, #1028]
    lsr.w r0, r0, #24
    bfi r0, r12, #8, #15
    umlal r6, r7, r0, lr
    ldr.w r0, [r1, #776]
    ldr.w lr, [r2, #1032]
    lsr r12, r12, #16
    bfi r12, r0, #16, #7
    umlal r8, r9, r12, lr
    ldr.w lr, [r2, #1036]
    ubfx r0, r0, #8, #23
    umlal r10, r11, r0, lr
    ldr.w r0, [r1, #1536]
    ldr.w lr, [r2, #2048]
    ubfx r12, r0, #0, #23
    umlal r4, r5, r12, lr
    ldr.w r12, [r1, #1540]
    ldr.w lr, [r2, #2052]
    lsr.w r0, r0, #24
    bfi r0, r12, #8, #15
    umlal r6, r7, r0, lr
    ldr.w r0, [r1, #1544]
    ldr.w lr, [r2, #2056]
    lsr r12, r12, #16
    bfi r12, r0, #16, #7
    umlal r8, r9, r12, lr
    ldr.w lr, [r2, #2060]
    ubfx r0, r0, #8, #23
    umlal r10, r11, r0, lr
    ldr.w r0, [r1, #2304]
    ldr.w lr, [r2, #3072]
    ubfx r12, r0, #0, #23
    umlal r4, r5, r12, lr
    ldr.w r12, [r1, #2308]
    ldr.w lr, [r2, #3076]
    lsr.w r0, r0, #24
    bfi r0, r12, #8, #15
    umlal r6, r7, r0, lr
    ldr.w r0, [r1, #2312]
    ldr.w lr, [r2, #3080]
    lsr r12, r12, #16
    bfi r12, r0, #16, #7
    umlal r8, r9, r12, lr
    ldr.w lr, [r2, #3084]
    ubfx r0, r0, #8, #23
    umlal r10, r11, r0, lr
    add r1, #3072
    add r2, #4096
    cmp.w r3, #4
    beq.w 2f
    ldr.w r0, [r1, #0]
    ldr.w lr, [r2, #0]
    ubfx r12, r0, #0, #23
    umlal r4, r5, r12, lr
    ldr.w r12, [r1, #4]
    ldr.w lr, [r2, #4]
    lsr.w r0, r0, #24
    bfi r0, r12, #8, #15
    umlal r6, r7, r0, lr
    ldr.w r0, [r1, #8]
    ldr.w lr, [r2, #8]
    lsr r12, r12, #16
    bfi r12, r0, #16, #7
    umlal r8, r9, r12, lr
    ldr.w lr, [r2, #12]
    ubfx r0, r0, #8, #23
    umlal r10, r11, r0, lr
    cmp.w r3, #5
    beq.w 2f
    ldr.w r0, [r1, #768]
    ldr.w lr, [r2, #1024]
    ubfx r12, r0, #0, #23
    umlal r4, r5, r12, lr
    ldr.w r12, [r1, #772]
    ldr.w lr, [r2, #1028]
    lsr.w r0, r0, #24
    bfi r0, r12, #8, #15
    umlal r6, r7, r0, lr
    ldr.w r0, [r1, #776]
    ldr.w lr, [r2, #1032]
    lsr r12, r12, #16
    bfi r12, r0, #16, #7
    umlal r8, r9, r12, lr
    ldr.w lr, [r2, #1036]
    ubfx r0, r0, #8, #23
    umlal r10, r11, r0, lr
    cmp.w r3, #6
    beq.w 2f
    ldr.w r0, [r1, #1536]
    ldr.w lr, [r2, #2048]
    ubfx r12, r0, #0, #23
    umlal r4, r5, r12, lr
    ldr.w r12, [r1, #1540]
    ldr.w lr, [r2, #2052]
    lsr.w r0, r0, #24
    bfi r0, r12, #8, #15
    umlal r6, r7, r0, lr
    ldr.w r0, [r1, #1544]
    ldr.w lr, [r2, #2056]
    lsr r12, r12, #16
    bfi r12, r0, #16, #7
    umlal r8, r9, r12, lr
    ldr.w lr, [r2, #2060]
    ubfx r0, r0, #8, #23
    umlal r10, r11, r0, lr
2:
    movw r0, #0xdfff
    movt r0, #0xfc7f
    movw r12, #0xe001
    movt r12, #0x7f
    mul lr, r4, r0
    umlal r4, r5, lr, r12
    mul lr, r6, r0
    umlal r6, r7, lr, r12
    mul lr, r8, r0
    umlal r8, r9, lr, r12
    mul lr, r10, r0
    umlal r10, r11, lr, r12
    ldr r0, [sp]
    ldr r12, [sp, #4]
    str r5, [r0, #0]
    str r7, [r0, #4]
    str r9, [r0, #8]
    str r11, [r0, #12]
    adds r0, #16
    str r0, [sp]
    sub r2, #4080
    subw r1, r1, #3060
    cmp r0, r12
    bne 1b
    add sp, #8
    pop {r4-r11, pc}
    .size perk_ml_dsa_dot_thumb2, . - perk_ml_dsa_dot_thumb2
#endif
