/* Written by tools/kernels/ntt12289.py. Change that, then run `make kernels`.
 * The NTT modulo 12289: see ntt12289.h. */
#include "../base/kernel.h"
#if PERK_THUMB2_WITH_R9 && defined(__ARM_FEATURE_DSP)

    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_ntt12289_forward_thumb2)
    .balign 4
    .global perk_ntt12289_forward_thumb2
    .type perk_ntt12289_forward_thumb2, %function
perk_ntt12289_forward_thumb2:
    movs r3, #2
    add r1, r0, r1, lsl #1
    push {r0-r11, lr}
    subs r2, r1, r0
    lsrs r2, #1
    movw r3, #53249
    movt r3, #2303
    mov r4, r3
    cmp r2, #1024
    it eq
    rsbeq r4, r3, r3, lsl #3
    push {r3-r5}
    movw r11, #12289
    movw r12, #36867
    movw lr, #21817
    movt lr, #5
    beq 5f
    movw r8, #42066
    movt r8, #57648
    add r1, r0, #512
    .balign 4
1:
    ldr r4, [r0, #512]
    ldr r3, [r0]
    smulwb r7, r8, r4
    smulwt r4, r8, r4
    smlabb r7, r7, r11, r12
    smlabb r4, r4, r11, r12
    pkhtb r7, r4, r7, asr #16
    usub16 r4, r3, r7
    uadd16 r3, r3, r7
    str r4, [r0, #512]
    str r3, [r0], #4
    cmp r0, r1
    bne 1b
    movs r3, #2
    lsrs r2, #1
6:
    lsls r3, #1
    str r3, [sp, #24]
5:
    ldr r0, [sp, #12]
2:
    ldr r3, [sp, #24]
    ldr r4, [sp, #20]
    ldr r5, [sp, #0]
    adds r4, r3
    adds r6, r4, r3
    adds r3, #2
    ldrsh r8, [r4, #0]
    ldrsh r9, [r6, #0]
    ldrsh r10, [r6, #2]
    str r3, [sp, #24]
    add r1, r0, r2, lsr #1
    subs r7, r1, #4
    str r7, [sp, #8]
    mul r8, r8, r5
    mul r9, r9, r5
    mul r10, r10, r5
    .balign 4
3:
    ldr r6, [r1, r2]
    ldr r5, [r0, r2]
    ldr.w r4, [r1]
    ldr.w r3, [r0]
    ldr r7, [sp, #8]
    cmp r0, r7
    smulwb r7, lr, r3
    smulwt r3, lr, r3
    smlabb r7, r7, r11, r12
    smlabb r3, r3, r11, r12
    pkhtb r3, r3, r7, asr #16
    smulwb r7, r8, r5
    smulwt r5, r8, r5
    smlabb r7, r7, r11, r12
    smlabb r5, r5, r11, r12
    pkhtb r7, r5, r7, asr #16
    usub16 r5, r3, r7
    uadd16 r3, r3, r7
    smulwb r7, r8, r6
    smulwt r6, r8, r6
    smlabb r7, r7, r11, r12
    smlabb r6, r6, r11, r12
    pkhtb r7, r6, r7, asr #16
    usub16 r6, r4, r7
    uadd16 r4, r4, r7
    smulwb r7, r9, r4
    smulwt r4, r9, r4
    smlabb r7, r7, r11, r12
    smlabb r4, r4, r11, r12
    pkhtb r7, r4, r7, asr #16
    usub16 r4, r3, r7
    uadd16 r3, r3, r7
    smulwb r7, r10, r6
    smulwt r6, r10, r6
    smlabb r7, r7, r11, r12
    smlabb r6, r6, r11, r12
    pkhtb r7, r6, r7, asr #16
    usub16 r6, r5, r7
    uadd16 r5, r5, r7
    str r6, [r1, r2]
    str r5, [r0, r2]
    str r4, [r1], #4
    str r3, [r0], #4
    bne 3b
    ldr r7, [sp, #16]
    ldr r3, [sp, #24]
    adds r0, r1, r2
    cmp r0, r7
    bne 2b
    lsrs r2, #2
    cmp r2, #4
    bne 6b
    ldr r0, [sp, #12]
    ldr r4, [sp, #20]
    add r1, r4, r3, lsl #1
    uxtb r3, r3
    add r2, r4, r3, lsl #2
    .balign 4
4:
    ldr r5, [sp, #0]
    ldr r6, [sp, #4]
    ldrsh r8, [r1], #2
    ldrsh r10, [r2, #2]
    ldrsh r9, [r2], #4
    mul r8, r8, r5
    mul r9, r9, r6
    mul r10, r10, r6
    ldr r7, [sp, #16]
    ldr r4, [r0, #4]
    ldr r3, [r0], #8
    cmp r0, r7
    smulwb r7, r8, r4
    smulwt r4, r8, r4
    smlabb r7, r7, r11, r12
    smlabb r4, r4, r11, r12
    pkhtb r7, r4, r7, asr #16
    usub16 r4, r3, r7
    uadd16 r3, r3, r7
    pkhbt r5, r3, r4, lsl #16
    pkhtb r6, r4, r3, asr #16
    smulwb r7, r9, r6
    smulwt r6, r10, r6
    smlabb r7, r7, r11, r12
    smlabb r6, r6, r11, r12
    pkhtb r7, r6, r7, asr #16
    usub16 r6, r5, r7
    uadd16 r5, r5, r7
    pkhbt r3, r5, r6, lsl #16
    pkhtb r4, r6, r5, asr #16
    str r3, [r0, #-8]
    str r4, [r0, #-4]
    bne 4b
    add sp, #28
    pop {r4-r11, pc}
    .size perk_ntt12289_forward_thumb2, . - perk_ntt12289_forward_thumb2

    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_ntt12289_inverse_thumb2)
    .balign 4
    .global perk_ntt12289_inverse_thumb2
    .type perk_ntt12289_inverse_thumb2, %function
perk_ntt12289_inverse_thumb2:
    lsrs r3, r1, #2
    add r1, r0, r1, lsl #1
    push {r0-r11, lr}
    subs r2, r1, r0
    lsrs r2, #1
    movw r3, #53249
    movt r3, #2303
    mov r4, r3
    cmp r2, #1024
    it eq
    rsbeq r4, r3, r3, lsl #3
    push {r3-r5}
    movw r11, #12289
    movw r12, #36867
    movw lr, #21817
    movt lr, #5
    ldr r4, [sp, #20]
    adds r1, r4, r2
    add r2, r4, #1024
    .balign 4
4:
    ldr r5, [sp, #0]
    ldr r6, [sp, #4]
    ldrsh r8, [r1, #-2]!
    ldrsh r10, [r2, #-2]
    ldrsh r9, [r2, #-4]!
    mul r8, r8, r5
    mul r9, r9, r6
    mul r10, r10, r6
    ldr r7, [sp, #16]
    ldr r4, [r0, #4]
    ldr r3, [r0], #8
    cmp r0, r7
    pkhbt r5, r3, r4, lsl #16
    pkhtb r6, r4, r3, asr #16
    usub16 r7, r6, r5
    uadd16 r5, r5, r6
    smulwb r6, r10, r7
    smulwt r7, r9, r7
    smlabb r6, r6, r11, r12
    smlabb r7, r7, r11, r12
    pkhtb r6, r7, r6, asr #16
    pkhbt r3, r5, r6, lsl #16
    pkhtb r4, r6, r5, asr #16
    usub16 r7, r4, r3
    uadd16 r3, r3, r4
    smulwb r4, r8, r7
    smulwt r7, r8, r7
    smlabb r4, r4, r11, r12
    smlabb r7, r7, r11, r12
    pkhtb r4, r7, r4, asr #16
    smulwb r7, lr, r3
    smulwt r3, lr, r3
    smlabb r7, r7, r11, r12
    smlabb r3, r3, r11, r12
    pkhtb r3, r3, r7, asr #16
    str r3, [r0, #-8]
    str r4, [r0, #-4]
    bne 4b
    movs r2, #16
5:
    ldr r0, [sp, #12]
2:
    ldr r3, [sp, #24]
    ldr r4, [sp, #20]
    ldr r5, [sp, #0]
    adds r4, r3
    adds r6, r4, r3
    subs r3, #2
    ldrsh r8, [r4, #-2]
    ldrsh r9, [r6, #-4]
    ldrsh r10, [r6, #-2]
    str r3, [sp, #24]
    add r1, r0, r2, lsr #1
    subs r7, r1, #4
    str r7, [sp, #8]
    mul r8, r8, r5
    mul r9, r9, r5
    mul r10, r10, r5
    .balign 4
3:
    ldr r6, [r1, r2]
    ldr r5, [r0, r2]
    ldr.w r4, [r1]
    ldr.w r3, [r0]
    ldr r7, [sp, #8]
    cmp r0, r7
    usub16 r7, r4, r3
    uadd16 r3, r3, r4
    smulwb r4, r10, r7
    smulwt r7, r10, r7
    smlabb r4, r4, r11, r12
    smlabb r7, r7, r11, r12
    pkhtb r4, r7, r4, asr #16
    usub16 r7, r6, r5
    uadd16 r5, r5, r6
    smulwb r6, r9, r7
    smulwt r7, r9, r7
    smlabb r6, r6, r11, r12
    smlabb r7, r7, r11, r12
    pkhtb r6, r7, r6, asr #16
    usub16 r7, r5, r3
    uadd16 r3, r3, r5
    smulwb r5, r8, r7
    smulwt r7, r8, r7
    smlabb r5, r5, r11, r12
    smlabb r7, r7, r11, r12
    pkhtb r5, r7, r5, asr #16
    usub16 r7, r6, r4
    uadd16 r4, r4, r6
    smulwb r6, r8, r7
    smulwt r7, r8, r7
    smlabb r6, r6, r11, r12
    smlabb r7, r7, r11, r12
    pkhtb r6, r7, r6, asr #16
    smulwb r7, lr, r3
    smulwt r3, lr, r3
    smlabb r7, r7, r11, r12
    smlabb r3, r3, r11, r12
    pkhtb r3, r3, r7, asr #16
    smulwb r7, lr, r4
    smulwt r4, lr, r4
    smlabb r7, r7, r11, r12
    smlabb r4, r4, r11, r12
    pkhtb r4, r4, r7, asr #16
    str r6, [r1, r2]
    str r5, [r0, r2]
    str r4, [r1], #4
    str r3, [r0], #4
    bne 3b
    ldr r7, [sp, #16]
    ldr r3, [sp, #24]
    adds r0, r1, r2
    cmp r0, r7
    bne 2b
    lsls r2, #2
    lsrs r3, #1
    str r3, [sp, #24]
    cmp r3, #2
    bhi 5b
    bne 6f
    ldr r0, [sp, #12]
    movw r8, #42066
    movt r8, #57648
    add r1, r0, #512
    .balign 4
1:
    ldr r4, [r0, #512]
    ldr r3, [r0]
    usub16 r7, r4, r3
    uadd16 r3, r3, r4
    smulwb r4, r8, r7
    smulwt r7, r8, r7
    smlabb r4, r4, r11, r12
    smlabb r7, r7, r11, r12
    pkhtb r4, r7, r4, asr #16
    str r4, [r0, #512]
    str r3, [r0], #4
    cmp r0, r1
    bne 1b
6:
    add sp, #28
    pop {r4-r11, pc}
    .size perk_ntt12289_inverse_thumb2, . - perk_ntt12289_inverse_thumb2

    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_ntt12289_multiply_thumb2)
    .balign 4
    .global perk_ntt12289_multiply_thumb2
    .type perk_ntt12289_multiply_thumb2, %function
perk_ntt12289_multiply_thumb2:
    push {r4-r7, r11, lr}
    add r2, r0, r2, lsl #1
    movw r11, #12289
    movw r12, #36867
    movw r6, #53249
    movt r6, #2303
    .balign 4
1:
    ldr r5, [r1], #4
    ldr.w r4, [r0]
    smulbb r7, r4, r5
    smultt r4, r4, r5
    mul r7, r7, r6
    mul r4, r4, r6
    smlatb r7, r7, r11, r12
    smlatb r4, r4, r11, r12
    smulwt r7, r3, r7
    smulwt r4, r3, r4
    smlabb r7, r7, r11, r12
    smlabb r4, r4, r11, r12
    pkhtb r4, r4, r7, asr #16
    str r4, [r0], #4
    cmp r0, r2
    bne 1b
    pop {r4-r7, r11, pc}
    .size perk_ntt12289_multiply_thumb2, . - perk_ntt12289_multiply_thumb2
#elif PERK_THUMB2_WITH_R9

    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_ntt12289_forward_thumb2)
    .balign 4
    .global perk_ntt12289_forward_thumb2
    .type perk_ntt12289_forward_thumb2, %function
perk_ntt12289_forward_thumb2:
    movs r3, #2
    add r1, r0, r1, lsl #1
    push {r0-r11, lr}
    subs r2, r1, r0
    lsrs r2, #1
    movw r3, #53249
    movt r3, #2303
    mov r4, r3
    cmp r2, #1024
    it eq
    rsbeq r4, r3, r3, lsl #3
    push {r3-r5}
    movw r11, #12289
    movw r12, #3
    movw lr, #21817
    movt lr, #5
    beq 5f
    movw r8, #42066
    movt r8, #57648
    add r1, r0, #512
    .balign 4
1:
    ldrsh r4, [r0, #512]
    ldrsh r3, [r0]
    mul r7, r4, r8
    add r7, r12, r7, asr #16
    mul r7, r7, r11
    sub r4, r3, r7, asr #16
    add r3, r3, r7, asr #16
    strh r4, [r0, #512]
    strh r3, [r0], #2
    cmp r0, r1
    bne 1b
    movs r3, #2
    lsrs r2, #1
6:
    lsls r3, #1
    str r3, [sp, #24]
5:
    ldr r0, [sp, #12]
2:
    ldr r3, [sp, #24]
    ldr r4, [sp, #20]
    ldr r5, [sp, #0]
    adds r4, r3
    adds r6, r4, r3
    adds r3, #2
    ldrsh r8, [r4, #0]
    ldrsh r9, [r6, #0]
    ldrsh r10, [r6, #2]
    str r3, [sp, #24]
    add r1, r0, r2, lsr #1
    subs r7, r1, #2
    str r7, [sp, #8]
    mul r8, r8, r5
    mul r9, r9, r5
    mul r10, r10, r5
    .balign 4
3:
    ldrsh r6, [r1, r2]
    ldrsh r5, [r0, r2]
    ldrsh.w r4, [r1]
    ldrsh.w r3, [r0]
    ldr r7, [sp, #8]
    cmp r0, r7
    mul r3, r3, lr
    add r3, r12, r3, asr #16
    mul r3, r3, r11
    mov r3, r3, asr #16
    mul r7, r5, r8
    add r7, r12, r7, asr #16
    mul r7, r7, r11
    sub r5, r3, r7, asr #16
    add r3, r3, r7, asr #16
    mul r7, r6, r8
    add r7, r12, r7, asr #16
    mul r7, r7, r11
    sub r6, r4, r7, asr #16
    add r4, r4, r7, asr #16
    mul r7, r4, r9
    add r7, r12, r7, asr #16
    mul r7, r7, r11
    sub r4, r3, r7, asr #16
    add r3, r3, r7, asr #16
    mul r7, r6, r10
    add r7, r12, r7, asr #16
    mul r7, r7, r11
    sub r6, r5, r7, asr #16
    add r5, r5, r7, asr #16
    strh r6, [r1, r2]
    strh r5, [r0, r2]
    strh r4, [r1], #2
    strh r3, [r0], #2
    bne 3b
    ldr r7, [sp, #16]
    ldr r3, [sp, #24]
    adds r0, r1, r2
    cmp r0, r7
    bne 2b
    lsrs r2, #2
    cmp r2, #4
    bne 6b
    ldr r0, [sp, #12]
    ldr r4, [sp, #20]
    add r1, r4, r3, lsl #1
    uxtb r3, r3
    add r2, r4, r3, lsl #2
    .balign 4
4:
    ldr r5, [sp, #0]
    ldr r6, [sp, #4]
    ldrsh r8, [r1], #2
    ldrsh r10, [r2, #2]
    ldrsh r9, [r2], #4
    mul r8, r8, r5
    mul r9, r9, r6
    mul r10, r10, r6
    ldr r7, [sp, #16]
    ldrsh r4, [r0, #2]
    ldrsh r5, [r0, #4]
    ldrsh r6, [r0, #6]
    ldrsh r3, [r0], #8
    cmp r0, r7
    mul r7, r5, r8
    add r7, r12, r7, asr #16
    mul r7, r7, r11
    sub r5, r3, r7, asr #16
    add r3, r3, r7, asr #16
    mul r7, r6, r8
    add r7, r12, r7, asr #16
    mul r7, r7, r11
    sub r6, r4, r7, asr #16
    add r4, r4, r7, asr #16
    mul r7, r4, r9
    add r7, r12, r7, asr #16
    mul r7, r7, r11
    sub r4, r3, r7, asr #16
    add r3, r3, r7, asr #16
    mul r7, r6, r10
    add r7, r12, r7, asr #16
    mul r7, r7, r11
    sub r6, r5, r7, asr #16
    add r5, r5, r7, asr #16
    strh r3, [r0, #-8]
    strh r4, [r0, #-6]
    strh r5, [r0, #-4]
    strh r6, [r0, #-2]
    bne 4b
    add sp, #28
    pop {r4-r11, pc}
    .size perk_ntt12289_forward_thumb2, . - perk_ntt12289_forward_thumb2

    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_ntt12289_inverse_thumb2)
    .balign 4
    .global perk_ntt12289_inverse_thumb2
    .type perk_ntt12289_inverse_thumb2, %function
perk_ntt12289_inverse_thumb2:
    lsrs r3, r1, #2
    add r1, r0, r1, lsl #1
    push {r0-r11, lr}
    subs r2, r1, r0
    lsrs r2, #1
    movw r3, #53249
    movt r3, #2303
    mov r4, r3
    cmp r2, #1024
    it eq
    rsbeq r4, r3, r3, lsl #3
    push {r3-r5}
    movw r11, #12289
    movw r12, #3
    movw lr, #21817
    movt lr, #5
    ldr r4, [sp, #20]
    adds r1, r4, r2
    add r2, r4, #1024
    .balign 4
4:
    ldr r5, [sp, #0]
    ldr r6, [sp, #4]
    ldrsh r8, [r1, #-2]!
    ldrsh r10, [r2, #-2]
    ldrsh r9, [r2, #-4]!
    mul r8, r8, r5
    mul r9, r9, r6
    mul r10, r10, r6
    ldr r7, [sp, #16]
    ldrsh r4, [r0, #2]
    ldrsh r5, [r0, #4]
    ldrsh r6, [r0, #6]
    ldrsh r3, [r0], #8
    cmp r0, r7
    sub r7, r4, r3
    add r3, r3, r4
    mul r4, r7, r10
    add r4, r12, r4, asr #16
    mul r4, r4, r11
    mov r4, r4, asr #16
    sub r7, r6, r5
    add r5, r5, r6
    mul r6, r7, r9
    add r6, r12, r6, asr #16
    mul r6, r6, r11
    mov r6, r6, asr #16
    sub r7, r5, r3
    add r3, r3, r5
    mul r5, r7, r8
    add r5, r12, r5, asr #16
    mul r5, r5, r11
    mov r5, r5, asr #16
    sub r7, r6, r4
    add r4, r4, r6
    mul r6, r7, r8
    add r6, r12, r6, asr #16
    mul r6, r6, r11
    mov r6, r6, asr #16
    mul r3, r3, lr
    add r3, r12, r3, asr #16
    mul r3, r3, r11
    mov r3, r3, asr #16
    strh r3, [r0, #-8]
    strh r4, [r0, #-6]
    strh r5, [r0, #-4]
    strh r6, [r0, #-2]
    bne 4b
    movs r2, #16
5:
    ldr r0, [sp, #12]
2:
    ldr r3, [sp, #24]
    ldr r4, [sp, #20]
    ldr r5, [sp, #0]
    adds r4, r3
    adds r6, r4, r3
    subs r3, #2
    ldrsh r8, [r4, #-2]
    ldrsh r9, [r6, #-4]
    ldrsh r10, [r6, #-2]
    str r3, [sp, #24]
    add r1, r0, r2, lsr #1
    subs r7, r1, #2
    str r7, [sp, #8]
    mul r8, r8, r5
    mul r9, r9, r5
    mul r10, r10, r5
    .balign 4
3:
    ldrsh r6, [r1, r2]
    ldrsh r5, [r0, r2]
    ldrsh.w r4, [r1]
    ldrsh.w r3, [r0]
    ldr r7, [sp, #8]
    cmp r0, r7
    sub r7, r4, r3
    add r3, r3, r4
    mul r4, r7, r10
    add r4, r12, r4, asr #16
    mul r4, r4, r11
    mov r4, r4, asr #16
    sub r7, r6, r5
    add r5, r5, r6
    mul r6, r7, r9
    add r6, r12, r6, asr #16
    mul r6, r6, r11
    mov r6, r6, asr #16
    sub r7, r5, r3
    add r3, r3, r5
    mul r5, r7, r8
    add r5, r12, r5, asr #16
    mul r5, r5, r11
    mov r5, r5, asr #16
    sub r7, r6, r4
    add r4, r4, r6
    mul r6, r7, r8
    add r6, r12, r6, asr #16
    mul r6, r6, r11
    mov r6, r6, asr #16
    mul r3, r3, lr
    add r3, r12, r3, asr #16
    mul r3, r3, r11
    mov r3, r3, asr #16
    strh r6, [r1, r2]
    strh r5, [r0, r2]
    strh r4, [r1], #2
    strh r3, [r0], #2
    bne 3b
    ldr r7, [sp, #16]
    ldr r3, [sp, #24]
    adds r0, r1, r2
    cmp r0, r7
    bne 2b
    lsls r2, #2
    lsrs r3, #1
    str r3, [sp, #24]
    cmp r3, #2
    bhi 5b
    bne 6f
    ldr r0, [sp, #12]
    movw r8, #42066
    movt r8, #57648
    add r1, r0, #512
    .balign 4
1:
    ldrsh r4, [r0, #512]
    ldrsh r3, [r0]
    sub r7, r4, r3
    add r3, r3, r4
    mul r4, r7, r8
    add r4, r12, r4, asr #16
    mul r4, r4, r11
    mov r4, r4, asr #16
    strh r4, [r0, #512]
    strh r3, [r0], #2
    cmp r0, r1
    bne 1b
6:
    add sp, #28
    pop {r4-r11, pc}
    .size perk_ntt12289_inverse_thumb2, . - perk_ntt12289_inverse_thumb2

    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_ntt12289_multiply_thumb2)
    .balign 4
    .global perk_ntt12289_multiply_thumb2
    .type perk_ntt12289_multiply_thumb2, %function
perk_ntt12289_multiply_thumb2:
    push {r4-r7, r11, lr}
    add r2, r0, r2, lsl #1
    movw r11, #12289
    movw r12, #3
    movw r6, #53249
    movt r6, #2303
    .balign 4
1:
    ldrsh r5, [r1], #2
    ldrsh.w r4, [r0]
    muls r5, r6
    mul r4, r4, r5
    add r4, r12, r4, asr #16
    mul r4, r4, r11
    mov r4, r4, asr #16
    mul r4, r4, r3
    add r4, r12, r4, asr #16
    mul r4, r4, r11
    mov r4, r4, asr #16
    strh r4, [r0], #2
    cmp r0, r2
    bne 1b
    pop {r4-r7, r11, pc}
    .size perk_ntt12289_multiply_thumb2, . - perk_ntt12289_multiply_thumb2
#endif
