/* Written by tools/kernels/keccak.py. Change that, then run `make kernels`.
 * Keccak-f[1600]; keccak_portable.c is its twin. */
#include "../base/kernel.h"
#if PERK_KECCAK_THUMB2
    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_keccak_thumb2)
    .balign 4
    .global perk_keccak_thumb2
    .type perk_keccak_thumb2, %function
perk_keccak_thumb2:
#if PERK_KECCAK_KERNEL == PERK_KECCAK_SMALL
    add r3, r2, #192
    push {r3-r7, lr}
    sub sp, #240
    mov lr, r2
.Lloop:
    add r1, sp, #200
    mov r2, r0
    movs r6, #5
1:
    ldrd r3, r4, [r2], #8
    ldrd r5, r7, [r2, #32]
    eors r3, r5
    eors r4, r7
    ldrd r5, r7, [r2, #72]
    eors r3, r5
    eors r4, r7
    ldrd r5, r7, [r2, #112]
    eors r3, r5
    eors r4, r7
    ldrd r5, r7, [r2, #152]
    eors r3, r5
    eors r4, r7
    stmia r1!, {r3, r4}
    subs r6, #1
    bne 1b
    add r7, r0, #120
    ldr r2, [sp, #212]
    ldr r1, [sp, #232]
    ldr r5, [r7, #0]
    ldr r6, [r7, #40]
    eor r1, r1, r2, ror #31
    eors r5, r1
    ror r5, r5, #12
    ldr r2, [r0, #0]
    ldr r4, [r0, #80]
    ldr r3, [r0, #40]
    str r5, [sp, #192]
    eors r4, r1
    eors r2, r1
    str r2, [sp, #0]
    eors r6, r1
    ror r4, r4, #31
    eors r3, r1
    ldr r2, [sp, #208]
    ldr r1, [sp, #236]
    str r4, [sp, #68]
    eors r1, r2
    ror r6, r6, #23
    ldr r4, [r0, #84]
    ldr r5, [r7, #4]
    str r6, [sp, #96]
    eors r4, r1
    ror r4, r4, #30
    ldr r6, [r7, #44]
    ldr r2, [r0, #4]
    str r4, [sp, #48]
    eors r5, r1
    ror r5, r5, #11
    str r5, [sp, #172]
    eors r6, r1
    ror r3, r3, #14
    str r3, [sp, #124]
    eors r2, r1
    ldr r3, [r0, #44]
    str r2, [sp, #20]
    eors r3, r1
    ror r3, r3, #14
    ldr r2, [sp, #220]
    ldr r1, [sp, #200]
    str r3, [sp, #144]
    ror r6, r6, #23
    ldr r3, [r0, #48]
    str r6, [sp, #116]
    eor r1, r1, r2, ror #31
    eors r3, r1
    ror r3, r3, #10
    ldr r4, [r0, #88]
    ldr r2, [r0, #8]
    ldr r6, [r7, #48]
    str r3, [sp, #4]
    eors r2, r1
    eors r4, r1
    ror r4, r4, #27
    ldr r5, [r7, #8]
    str r2, [sp, #100]
    eors r6, r1
    ror r6, r6, #31
    str r6, [sp, #176]
    eors r5, r1
    ldr r6, [r7, #52]
    ldr r2, [sp, #216]
    ldr r1, [sp, #204]
    str r4, [sp, #128]
    eors r1, r2
    eors r6, r1
    ror r6, r6, #31
    ldr r2, [r0, #12]
    ldr r4, [r0, #92]
    ldr r3, [r0, #52]
    str r6, [sp, #196]
    eors r2, r1
    ror r5, r5, #10
    str r5, [sp, #72]
    ror r2, r2, #31
    ldr r5, [r7, #12]
    str r2, [sp, #80]
    eors r5, r1
    eors r4, r1
    eors r3, r1
    ror r4, r4, #27
    ldr r6, [r7, #56]
    ldr r1, [sp, #208]
    ldr r2, [sp, #228]
    str r4, [sp, #148]
    eor r1, r1, r2, ror #31
    eors r6, r1
    ror r6, r6, #2
    ldr r2, [r0, #16]
    str r6, [sp, #76]
    eors r2, r1
    ror r2, r2, #1
    ror r3, r3, #10
    str r3, [sp, #24]
    ror r5, r5, #9
    ldr r3, [r0, #56]
    ldr r4, [r0, #96]
    str r5, [sp, #52]
    eors r4, r1
    eors r3, r1
    ror r4, r4, #11
    ldr r6, [r7, #60]
    ldr r5, [r7, #16]
    str r2, [sp, #160]
    eors r5, r1
    ldr r1, [sp, #212]
    ldr r2, [sp, #224]
    str r4, [sp, #28]
    eors r1, r2
    eors r6, r1
    ror r6, r6, #1
    ldr r2, [r0, #20]
    str r6, [sp, #56]
    eors r2, r1
    ror r2, r2, #1
    ror r3, r3, #29
    str r3, [sp, #84]
    ror r5, r5, #25
    ldr r3, [r0, #60]
    ldr r4, [r0, #100]
    str r5, [sp, #152]
    eors r4, r1
    eors r3, r1
    ror r4, r4, #10
    ldr r6, [r7, #64]
    ldr r5, [r7, #20]
    str r2, [sp, #180]
    eors r5, r1
    ldr r1, [sp, #216]
    ldr r2, [sp, #236]
    str r4, [sp, #8]
    eor r1, r1, r2, ror #31
    eors r6, r1
    ror r6, r6, #4
    ldr r2, [r0, #24]
    str r6, [sp, #136]
    eors r2, r1
    ror r2, r2, #18
    ror r3, r3, #29
    str r3, [sp, #104]
    ror r5, r5, #24
    ldr r3, [r0, #64]
    ldr r4, [r0, #104]
    str r5, [sp, #132]
    eors r4, r1
    eors r3, r1
    ror r4, r4, #20
    ldr r6, [r7, #68]
    ldr r5, [r7, #24]
    str r2, [sp, #40]
    eors r5, r1
    ldr r1, [sp, #220]
    ldr r2, [sp, #232]
    str r4, [sp, #108]
    ror r5, r5, #22
    eors r1, r2
    eors r6, r1
    ror r6, r6, #4
    ldr r2, [r0, #28]
    str r6, [sp, #156]
    eors r2, r1
    str r5, [sp, #32]
    ror r2, r2, #18
    ldr r5, [r7, #28]
    str r2, [sp, #60]
    eors r5, r1
    ror r5, r5, #21
    ror r3, r3, #5
    ldr r4, [r0, #108]
    str r3, [sp, #184]
    eors r4, r1
    ror r4, r4, #19
    ldr r2, [sp, #204]
    ldr r3, [r0, #68]
    str r5, [sp, #12]
    eors r3, r1
    ldr r5, [r7, #32]
    ldr r1, [sp, #224]
    str r4, [sp, #88]
    ror r3, r3, #4
    eor r1, r1, r2, ror #31
    eors r5, r1
    ror r5, r5, #28
    ldr r2, [r0, #32]
    str r5, [sp, #92]
    eors r2, r1
    ror r2, r2, #19
    ldr r6, [r7, #72]
    ldr r4, [r0, #112]
    str r3, [sp, #164]
    eors r4, r1
    eors r6, r1
    ror r4, r4, #13
    ldr r3, [r0, #72]
    str r2, [sp, #140]
    eors r3, r1
    ldr r2, [sp, #200]
    ldr r5, [r7, #36]
    ldr r1, [sp, #228]
    str r4, [sp, #188]
    ror r6, r6, #25
    eors r1, r2
    eors r5, r1
    ror r5, r5, #28
    ldr r4, [r0, #116]
    str r5, [sp, #112]
    eors r4, r1
    str r6, [sp, #16]
    ror r4, r4, #12
    ldr r6, [r7, #76]
    str r4, [sp, #168]
    eors r6, r1
    ror r6, r6, #25
    ror r3, r3, #22
    ldr r2, [r0, #36]
    str r6, [sp, #36]
    eors r2, r1
    str r3, [sp, #44]
    ror r2, r2, #18
    ldr r3, [r0, #76]
    str r2, [sp, #120]
    eors r3, r1
    ror r3, r3, #22
    str r3, [sp, #64]
    mov r1, sp
    add r12, sp, #200
2:
    ldmia r1!, {r2-r6}
    bic r7, r4, r3
    eors r7, r2
    str r7, [r0, #0]
    bic r7, r5, r4
    eors r7, r3
    str r7, [r0, #8]
    bic r7, r6, r5
    eors r7, r4
    str r7, [r0, #16]
    bic r7, r2, r6
    eors r7, r5
    str r7, [r0, #24]
    bic r7, r3, r2
    eors r7, r6
    ldmia r1!, {r2-r6}
    str r7, [r0, #32]
    bic r7, r4, r3
    eors r7, r2
    str r7, [r0, #4]
    bic r7, r5, r4
    eors r7, r3
    str r7, [r0, #12]
    bic r7, r6, r5
    eors r7, r4
    str r7, [r0, #20]
    bic r7, r2, r6
    eors r7, r5
    str r7, [r0, #28]
    bic r7, r3, r2
    eors r7, r6
    str r7, [r0, #36]
    adds r0, #40
    cmp r1, r12
    bne 2b
    subs r0, #200
    ldrd r1, r2, [lr], #8
    ldrd r3, r4, [r0]
    eors r1, r3
    eors r2, r4
    strd r1, r2, [r0]
    ldr r1, [sp, #240]
    cmp lr, r1
    bne .Lloop
    add sp, #240
    pop {r3-r7, pc}
#elif PERK_KECCAK_KERNEL == PERK_KECCAK_MEDIUM
    add.w r3, r2, #192
    push.w {r1, r3-r11, lr}
    sub sp, #264
    str r2, [sp, #60]
    mov r7, r0
    add.w lr, r7, #200
    ldrd r2, r8, [r7], #8
    ldrd r3, r9, [r7], #8
    ldrd r4, r10, [r7], #8
    ldrd r5, r11, [r7], #8
    ldrd r6, r12, [r7], #8
1:
    ldmia r7!, {r0, r1}
    eors r2, r0
    eor.w r8, r8, r1
    ldmia r7!, {r0, r1}
    eors r3, r0
    eor.w r9, r9, r1
    ldmia r7!, {r0, r1}
    eors r4, r0
    eor.w r10, r10, r1
    ldmia r7!, {r0, r1}
    eors r5, r0
    eor.w r11, r11, r1
    ldmia r7!, {r0, r1}
    eors r6, r0
    eor.w r12, r12, r1
    cmp r7, lr
    bne 1b
    subs r7, #200
    add r0, sp, #40
    ror.w r3, r3, #22
    ror.w r4, r4, #5
    ror.w r5, r5, #23
    ror.w r6, r6, #1
    ror.w r9, r9, #22
    ror.w r10, r10, #5
    ror.w r11, r11, #22
    ror.w r12, r12, #1
    stmia r0!, {r2-r6}
    ldmia r7, {r0, r1, r2, r3, r4, r5, r6}
    ror.w r2, r2, #22
    ror.w r3, r3, #22
    ror.w r4, r4, #12
    ror.w r5, r5, #11
    ror.w r6, r6, #16
    stmia r7!, {r0, r1, r2, r3, r4, r5, r6}
    ldmia r7, {r0, r1, r2, r3, r4, r5, r6}
    ror.w r0, r0, #15
    ror.w r1, r1, #30
    ror.w r2, r2, #29
    ror.w r3, r3, #19
    ror.w r4, r4, #19
    ror.w r5, r5, #1
    stmia r7!, {r0, r1, r2, r3, r4, r5, r6}
    ldmia r7, {r0, r1, r2, r3, r4, r5, r6}
    ror.w r0, r0, #3
    ror.w r1, r1, #2
    ror.w r2, r2, #23
    ror.w r3, r3, #22
    ror.w r4, r4, #21
    ror.w r5, r5, #20
    ror.w r6, r6, #1
    stmia r7!, {r0, r1, r2, r3, r4, r5, r6}
    ldmia r7, {r0, r1, r2, r3, r4, r5, r6}
    ror.w r1, r1, #25
    ror.w r2, r2, #25
    ror.w r3, r3, #18
    ror.w r4, r4, #17
    ror.w r5, r5, #27
    ror.w r6, r6, #26
    stmia r7!, {r0, r1, r2, r3, r4, r5, r6}
    ldmia r7, {r0, r1, r2, r3, r4, r5, r6}
    ror.w r0, r0, #10
    ror.w r1, r1, #10
    ror.w r2, r2, #4
    ror.w r3, r3, #4
    ror.w r4, r4, #19
    ror.w r5, r5, #19
    ror.w r6, r6, #5
    stmia r7!, {r0, r1, r2, r3, r4, r5, r6}
    ldmia r7, {r0, r1, r2, r3, r4, r5, r6}
    ror.w r0, r0, #5
    ror.w r1, r1, #30
    ror.w r2, r2, #29
    ror.w r3, r3, #1
    ror.w r4, r4, #1
    ror.w r5, r5, #21
    ror.w r6, r6, #21
    stmia r7!, {r0, r1, r2, r3, r4, r5, r6}
    ldmia r7, {r0, r1, r2, r3, r4, r5, r6}
    ror.w r0, r0, #1
    ror.w r2, r2, #10
    ror.w r3, r3, #10
    ror.w r4, r4, #22
    ror.w r5, r5, #21
    ror.w r6, r6, #1
    stmia r7!, {r0, r1, r2, r3, r4, r5, r6}
    ldmia r7, {r0}
    ror.w r0, r0, #1
    stmia r7!, {r0}
    subs r7, #200
    add.w lr, sp, #64
    .balign 4
.Lloop:
    ldr.n r2, [sp, #40]
    ldr.n r0, [sp, #44]
    eor.w r4, r11, r2, ror #22
    eor.w r1, r12, r0, ror #11
    ldr.n r3, [sp, #48]
    str.n r4, [sp, #36]
    eor.w r0, r0, r11, ror #31
    ldr.n r6, [sp, #56]
    ldr.n r4, [sp, #52]
    str.n r1, [sp, #4]
    str.n r0, [sp, #16]
    eor.w r1, r6, r9, ror #10
    eor.w r2, r2, r10, ror #26
    eor.w r5, r8, r3, ror #27
    eor.w r3, r3, r12, ror #3
    ldr.n r0, [r7, #48]
    str.n r2, [sp, #8]
    str.n r5, [sp, #12]
    str.n r3, [sp, #24]
    eor.w r3, r9, r4, ror #31
    eor.w r9, r2, r0, ror #31
    ldr.n r0, [r7, #100]
    ldr.n r5, [sp, #60]
    ldr.w r2, [r7, #148]
    ldr.n r5, [r5, #0]
    str.n r3, [sp, #20]
    eor.w r6, r10, r6, ror #4
    eor.w r4, r4, r8, ror #22
    eor.w r10, r3, r0, ror #5
    eor.w r11, r6, r2, ror #8
    ldr.w r2, [r7, #192]
    ldr.n r0, [r7, #0]
    str.n r4, [sp, #32]
    eor.w r2, r4, r2, ror #22
    eor.w r0, r0, r1, ror #31
    bic.w r3, r9, r0, ror #22
    eor.w r12, r2, r3, ror #8
    bic.w r3, r10, r9, ror #22
    eor.w r3, r0, r3, ror #20
    bic.w r0, r0, r2, ror #2
    eor.w r8, r3, r5
    bic.w r3, r11, r10, ror #4
    eor.w r9, r9, r3, ror #6
    bic.w r3, r2, r11, ror #14
    eor.w r11, r11, r0, ror #16
    eor.w r10, r10, r3, ror #14
    ldr.w r2, [r7, #152]
    str.w r8, [lr, #0]
    eor.w r2, r4, r2, ror #22
    ldr.n r4, [r7, #12]
    ldr.n r5, [sp, #12]
    ldr.n r0, [r7, #108]
    str.n r6, [sp, #28]
    eor.w r4, r5, r4, ror #10
    eor.w r0, r6, r0, ror #11
    ldr.w r3, [r7, #160]
    ldr.n r6, [r7, #56]
    ldr.n r5, [sp, #16]
    str.w r12, [lr, #32]
    eor.w r6, r5, r6, ror #19
    str.w r11, [lr, #24]
    eor.w r3, r1, r3, ror #12
    bic.w r5, r6, r4, ror #24
    str.w r9, [lr, #8]
    eor.w r5, r3, r5, ror #17
    str.w r5, [lr, #112]
    eor.w r12, r12, r5, ror #20
    bic.w r5, r0, r6, ror #25
    eor.w r5, r4, r5, ror #15
    eor.w r8, r8, r5, ror #31
    str.w r5, [lr, #80]
    bic.w r5, r2, r0, ror #9
    eor.w r5, r6, r5, ror #30
    bic.w r6, r3, r2, ror #15
    eor.w r9, r9, r5, ror #29
    bic.w r3, r4, r3, ror #23
    eor.w r2, r2, r3, ror #26
    ldr.n r4, [sp, #20]
    str.n r1, [sp, #0]
    eor.w r0, r0, r6, ror #8
    ldr.w r6, [r7, #140]
    str.w r5, [lr, #88]
    eor.w r5, r4, r6, ror #17
    ldr.n r6, [sp, #24]
    ldr.n r3, [r7, #40]
    str.w r0, [lr, #96]
    eor.w r11, r11, r2, ror #21
    eor.w r3, r1, r3, ror #14
    str.w r10, [lr, #16]
    eor.w r10, r10, r0, ror #26
    ldr.w r0, [r7, #184]
    str.w r2, [lr, #104]
    eor.w r0, r6, r0, ror #15
    ldr.n r6, [sp, #8]
    ldr.n r2, [sp, #36]
    ldr.n r1, [r7, #36]
    ldr.n r4, [r7, #88]
    eor.w r1, r2, r1, ror #25
    eor.w r4, r6, r4, ror #7
    bic.w r6, r3, r1, ror #15
    eor.w r6, r0, r6, ror #14
    eor.w r12, r12, r6, ror #29
    str.w r6, [lr, #152]
    bic.w r6, r4, r3, ror #18
    eor.w r6, r1, r6, ror #31
    eor.w r8, r8, r6, ror #28
    str.w r6, [lr, #120]
    bic.w r6, r5, r4, ror #25
    eor.w r3, r3, r6, ror #21
    bic.w r6, r0, r5, ror #3
    str.w r3, [lr, #128]
    eor.w r4, r4, r6, ror #4
    bic.w r0, r1, r0, ror #3
    eor.w r0, r5, r0, ror #26
    ldr.w r6, [r7, #168]
    ldr.n r5, [sp, #8]
    ldr.n r1, [r7, #116]
    str.w r4, [lr, #136]
    eor.w r11, r11, r0, ror #18
    eor.w r10, r4, r10, ror #25
    eor.w r9, r9, r3, ror #3
    eor.w r3, r5, r6, ror #31
    ldr.n r6, [sp, #16]
    ldr.n r4, [r7, #16]
    str.w r0, [lr, #144]
    eor.w r0, r6, r4, ror #10
    eor.w r1, r2, r1, ror #12
    ldr.n r4, [sp, #28]
    ldr.n r5, [r7, #68]
    eor.w r5, r4, r5, ror #15
    bic.w r6, r5, r0, ror #12
    eor.w r6, r3, r6
    ldr.n r4, [sp, #4]
    ldr.n r2, [r7, #124]
    str.w r6, [lr, #192]
    eor.w r2, r4, r2, ror #29
    eor.w r12, r6, r12, ror #3
    bic.w r6, r1, r5, ror #9
    eor.w r6, r0, r6, ror #11
    str.w r6, [lr, #160]
    eor.w r8, r8, r6, ror #11
    bic.w r0, r0, r3, ror #20
    bic.w r6, r2, r1, ror #12
    eor.w r5, r5, r6, ror #11
    bic.w r6, r3, r2, ror #11
    eor.w r9, r9, r5, ror #21
    eor.w r1, r1, r6, ror #9
    str.w r1, [lr, #176]
    eor.w r0, r2, r0, ror #1
    ldr.n r6, [r7, #72]
    ldr.n r3, [sp, #32]
    str.w r5, [lr, #168]
    eor.w r5, r3, r6, ror #2
    eor.w r10, r10, r1, ror #27
    ldr.w r1, [r7, #180]
    ldr.n r6, [sp, #20]
    ldr.n r2, [r7, #84]
    str.w r0, [lr, #184]
    eor.w r11, r11, r0, ror #26
    eor.w r0, r6, r1, ror #12
    eor.w r2, r4, r2, ror #1
    ldr.n r1, [sp, #24]
    ldr.n r3, [r7, #24]
    eor.w r3, r1, r3, ror #21
    bic.w r4, r5, r3, ror #14
    eor.w r4, r0, r4, ror #20
    str.w r4, [lr, #72]
    eor.w r12, r12, r4, ror #12
    bic.w r4, r2, r5, ror #2
    eor.w r4, r3, r4, ror #16
    eor.w r8, r8, r4, ror #13
    ldr.w r1, [r7, #132]
    ldr.w r6, [sp, #12]
    str.w r4, [lr, #40]
    eor.w r1, r6, r1, ror #13
    bic.w r4, r1, r2, ror #20
    eor.w r4, r5, r4, ror #10
    eor.w r9, r9, r4, ror #21
    bic.w r5, r0, r1, ror #30
    str.w r4, [lr, #48]
    eor.w r2, r2, r5, ror #14
    bic.w r0, r3, r0, ror #30
    eor.w r0, r1, r0, ror #4
    eor.w r10, r10, r2, ror #2
    ldr.w r4, [r7, #144]
    ldr.n r1, [r7, #52]
    ldr.n r3, [r7, #4]
    ldr.w r5, [sp, #4]
    str.w r10, [sp, #48]
    str.w r2, [lr, #56]
    str.w r9, [sp, #44]
    eor.w r9, r6, r1
    eor.w r1, r3, r5, ror #31
    bic.w r6, r9, r1, ror #22
    eor.w r11, r0, r11, ror #7
    ldr.w r3, [sp, #24]
    str.w r11, [sp, #52]
    eor.w r11, r3, r4, ror #7
    ldr.n r4, [r7, #96]
    ldr.n r2, [sp, #16]
    str.w r0, [lr, #64]
    eor.w r10, r2, r4, ror #4
    ldr.n r0, [sp, #36]
    ldr.n r2, [sp, #60]
    ldr.w r4, [r7, #196]
    ldr.w r2, [r2, #4]
    str.w r12, [sp, #56]
    str.w r8, [sp, #40]
    eor.w r4, r0, r4, ror #21
    eor.w r12, r4, r6, ror #7
    bic.w r6, r10, r9, ror #21
    eor.w r6, r1, r6, ror #21
    bic.w r1, r1, r4, ror #3
    eor.w r8, r6, r2
    bic.w r2, r11, r10, ror #4
    eor.w r9, r9, r2, ror #7
    bic.w r2, r4, r11, ror #14
    eor.w r11, r11, r1, ror #15
    ldr.w r1, [r7, #104]
    str.w r8, [lr, #4]
    eor.w r1, r3, r1, ror #10
    ldr.n r3, [r7, #60]
    ldr.n r6, [sp, #20]
    ldr.w r4, [r7, #156]
    str.w r12, [lr, #36]
    eor.w r3, r6, r3, ror #20
    eor.w r10, r10, r2, ror #14
    ldr.w r2, [r7, #164]
    str.w r10, [lr, #20]
    eor.w r2, r5, r2, ror #12
    ldr.n r6, [sp, #8]
    ldr.n r5, [r7, #8]
    str.w r11, [lr, #28]
    eor.w r4, r0, r4, ror #21
    eor.w r5, r6, r5, ror #10
    bic.w r6, r3, r5, ror #25
    eor.w r6, r2, r6, ror #17
    eor.w r12, r12, r6, ror #19
    str.w r6, [lr, #116]
    bic.w r6, r1, r3, ror #24
    eor.w r6, r5, r6, ror #15
    eor.w r8, r8, r6
    str.w r6, [lr, #84]
    bic.w r6, r4, r1, ror #9
    eor.w r3, r3, r6, ror #31
    bic.w r6, r2, r4, ror #16
    eor.w r1, r1, r6, ror #7
    bic.w r2, r5, r2, ror #22
    eor.w r2, r4, r2, ror #26
    ldr.n r4, [r7, #76]
    ldr.n r5, [sp, #8]
    str.w r9, [lr, #12]
    eor.w r0, r0, r4, ror #2
    eor.w r9, r9, r3, ror #29
    eor.w r10, r10, r1, ror #26
    ldr.w r6, [r7, #128]
    str.w r3, [lr, #92]
    eor.w r3, r5, r6, ror #13
    ldr.n r4, [sp, #0]
    ldr.n r5, [r7, #80]
    str.w r1, [lr, #100]
    eor.w r1, r4, r5
    eor.w r11, r11, r2, ror #21
    ldr.n r6, [r7, #28]
    ldr.n r5, [sp, #28]
    str.w r2, [lr, #108]
    eor.w r2, r5, r6, ror #22
    bic.w r5, r0, r2, ror #13
    ldr.w r6, [sp, #16]
    ldr.w r4, [r7, #176]
    eor.w r4, r6, r4, ror #12
    eor.w r5, r4, r5, ror #20
    eor.w r12, r12, r5, ror #9
    str.w r5, [lr, #76]
    bic.w r5, r1, r0, ror #2
    eor.w r5, r2, r5, ror #17
    eor.w r8, r8, r5, ror #13
    bic.w r2, r2, r4, ror #31
    str.w r5, [lr, #44]
    eor.w r2, r3, r2, ror #3
    bic.w r5, r3, r1, ror #20
    eor.w r0, r0, r5, ror #10
    bic.w r5, r4, r3, ror #30
    eor.w r1, r1, r5, ror #14
    ldr.w r4, [sp, #28]
    ldr.w r5, [r7, #188]
    ldr.w r3, [r7, #136]
    str.w r0, [lr, #52]
    eor.w r10, r10, r1, ror #9
    eor.w r9, r9, r0, ror #22
    eor.w r0, r6, r3, ror #17
    eor.w r3, r4, r5, ror #16
    ldr.n r4, [sp, #4]
    ldr.n r5, [r7, #44]
    str.w r1, [lr, #60]
    eor.w r1, r4, r5, ror #14
    eor.w r11, r2, r11, ror #7
    ldr.n r4, [sp, #32]
    ldr.n r5, [r7, #32]
    str.w r2, [lr, #68]
    eor.w r2, r4, r5, ror #25
    ldr.n r5, [sp, #12]
    ldr.n r6, [r7, #92]
    eor.w r6, r5, r6, ror #7
    bic.w r5, r1, r2, ror #15
    eor.w r5, r3, r5, ror #14
    eor.w r12, r12, r5, ror #28
    str.w r5, [lr, #156]
    bic.w r5, r6, r1, ror #18
    eor.w r5, r2, r5, ror #31
    str.w r5, [lr, #124]
    bic.w r2, r2, r3, ror #3
    eor.w r8, r8, r5, ror #28
    bic.w r5, r0, r6, ror #24
    eor.w r1, r1, r5, ror #22
    bic.w r5, r3, r0, ror #4
    eor.w r0, r0, r2, ror #25
    eor.w r5, r6, r5, ror #4
    ldr.w r6, [r7, #172]
    ldr.n r2, [r7, #112]
    ldr.n r3, [sp, #12]
    str.w r1, [lr, #132]
    eor.w r9, r9, r1, ror #3
    eor.w r1, r4, r2, ror #13
    eor.w r2, r3, r6
    ldr.n r3, [sp, #20]
    ldr.n r4, [r7, #20]
    str.w r5, [lr, #140]
    eor.w r3, r3, r4, ror #11
    eor.w r10, r5, r10, ror #26
    eor.w r11, r11, r0, ror #25
    ldr.n r4, [sp, #24]
    ldr.n r5, [r7, #64]
    str.w r0, [lr, #148]
    eor.w r0, r4, r5, ror #14
    bic.w r6, r1, r0, ror #10
    eor.w r6, r3, r6, ror #11
    ldr.n r4, [sp, #0]
    ldr.n r5, [r7, #120]
    str.w r6, [lr, #164]
    eor.w r4, r4, r5, ror #29
    bic.w r5, r0, r3, ror #11
    eor.w r5, r2, r5, ror #1
    eor.w r12, r5, r12, ror #4
    str.w r5, [lr, #196]
    bic.w r5, r4, r1, ror #11
    eor.w r0, r0, r5, ror #11
    eor.w r9, r9, r0, ror #22
    bic.w r5, r2, r4, ror #12
    str.w r0, [lr, #172]
    bic.w r2, r3, r2, ror #20
    eor.w r2, r4, r2
    ldr.w r0, [sp, #60]
    str.w r2, [lr, #188]
    eor.w r11, r11, r2, ror #1
    add.w r0, r0, #8
    eor.w r8, r8, r6, ror #11
    eor.w r1, r1, r5, ror #9
    str.w r1, [lr, #180]
    eor.w r10, r10, r1, ror #27
    ldr.n r1, [sp, #268]
    str.n r0, [sp, #60]
    mov r2, r7
    mov r7, lr
    mov lr, r2
    cmp r0, r1
    bne.w .Lloop
    ldr.w lr, [sp, #264]
    ldmia r7, {r0, r1, r2, r3, r4, r5, r6, r8, r9, r10}
    ror.w r2, r2, #10
    ror.w r3, r3, #10
    ror.w r4, r4, #20
    ror.w r5, r5, #21
    ror.w r6, r6, #16
    ror.w r8, r8, #17
    ror.w r9, r9, #2
    ror.w r10, r10, #3
    stmia r7!, {r0, r1, r2, r3, r4, r5, r6, r8, r9, r10}
    cmp.w lr, #5
    bls .Ldone
    ldmia r7, {r0, r1, r2, r3, r4, r5, r6, r8, r9, r10}
    ror.w r0, r0, #13
    ror.w r1, r1, #13
    ror.w r2, r2, #31
    ror.w r4, r4, #29
    ror.w r5, r5, #30
    ror.w r6, r6, #9
    ror.w r8, r8, #10
    ror.w r9, r9, #11
    ror.w r10, r10, #12
    stmia r7!, {r0, r1, r2, r3, r4, r5, r6, r8, r9, r10}
    cmp.w lr, #10
    bls .Ldone
    ldmia r7, {r0, r1, r2, r3, r4, r5, r6, r8, r9, r10, r11, r12}
    ror.w r0, r0, #31
    ror.w r2, r2, #7
    ror.w r3, r3, #7
    ror.w r4, r4, #14
    ror.w r5, r5, #15
    ror.w r6, r6, #5
    ror.w r8, r8, #6
    ror.w r9, r9, #22
    ror.w r10, r10, #22
    ror.w r11, r11, #28
    ror.w r12, r12, #28
    stmia r7!, {r0, r1, r2, r3, r4, r5, r6, r8, r9, r10, r11, r12}
    ldmia r7, {r0, r1, r2, r3, r4, r5, r6, r8, r9, r10, r11, r12}
    ror.w r0, r0, #13
    ror.w r1, r1, #13
    ror.w r2, r2, #27
    ror.w r3, r3, #27
    ror.w r4, r4, #2
    ror.w r5, r5, #3
    ror.w r6, r6, #31
    ror.w r8, r8, #31
    ror.w r9, r9, #11
    ror.w r10, r10, #11
    ror.w r11, r11, #31
    stmia r7!, {r0, r1, r2, r3, r4, r5, r6, r8, r9, r10, r11, r12}
    ldmia r7, {r0, r1, r2, r3, r4, r5}
    ror.w r0, r0, #22
    ror.w r1, r1, #22
    ror.w r2, r2, #10
    ror.w r3, r3, #11
    ror.w r4, r4, #31
    ror.w r5, r5, #31
    stmia r7!, {r0, r1, r2, r3, r4, r5}
.Ldone:
    add sp, #272
    pop.w {r4-r11, pc}
#else
    push.w {r0, r1, r4-r11, lr}
    sub.w sp, sp, #280
    mov.w lr, r0
    str.w r2, [sp, #60]
    ldr.w r3, [lr, #120]
    ldr.w r5, [lr, #8]
    ldr.w r2, [lr, #80]
    ldr.w r1, [lr, #40]
    ldr.w r0, [lr, #0]
    ldr.w r6, [lr, #48]
    eor.w r0, r0, r1
    eor.w r0, r0, r2
    eor.w r0, r0, r3
    ldr.w r2, [lr, #128]
    ldr.w r7, [lr, #88]
    ldr.w r4, [lr, #160]
    ldr.w r3, [lr, #168]
    eor.w r0, r0, r4
    eor.w r1, r5, r6
    eor.w r1, r1, r7
    eor.w r1, r1, r2
    eor.w r1, r1, r3
    ldr.w r4, [lr, #96]
    ldr.w r2, [lr, #16]
    ldr.w r5, [lr, #136]
    ldr.w r3, [lr, #56]
    eor.w r2, r2, r3
    eor.w r2, r2, r4
    eor.w r2, r2, r5
    ldr.w r4, [lr, #64]
    ldr.w r6, [lr, #176]
    ldr.w r5, [lr, #104]
    ldr.w r7, [lr, #184]
    ldr.w r3, [lr, #24]
    eor.w r2, r2, r6
    eor.w r3, r3, r4
    eor.w r3, r3, r5
    ldr.w r4, [lr, #32]
    ldr.w r6, [lr, #144]
    ldr.w r5, [lr, #72]
    eor.w r4, r4, r5
    eor.w r3, r3, r6
    eor.w r3, r3, r7
    ldr.w r6, [lr, #112]
    ldr.w r5, [lr, #192]
    ldr.w r7, [lr, #152]
    eor.w r4, r4, r6
    eor.w r4, r4, r7
    eor.w r4, r4, r5
    ldr.w r7, [lr, #84]
    ldr.w r5, [lr, #4]
    ldr.w r6, [lr, #44]
    eor.w r5, r5, r6
    eor.w r5, r5, r7
    ldr.w r6, [lr, #124]
    ldr.w r7, [lr, #164]
    eor.w r5, r5, r6
    eor.w r8, r5, r7
    ldr.w r6, [lr, #52]
    ldr.w r7, [lr, #92]
    ldr.w r5, [lr, #12]
    eor.w r5, r5, r6
    eor.w r5, r5, r7
    ldr.w r6, [lr, #132]
    ldr.w r7, [lr, #172]
    eor.w r5, r5, r6
    eor.w r5, r5, r7
    ror.w r9, r5, #22
    ldr.w r6, [lr, #60]
    ldr.w r7, [lr, #100]
    ldr.w r5, [lr, #20]
    eor.w r5, r5, r6
    eor.w r5, r5, r7
    ldr.w r6, [lr, #140]
    ldr.w r7, [lr, #180]
    str.w r0, [sp, #40]
    eor.w r5, r5, r6
    ror.w r1, r1, #22
    eor.w r5, r5, r7
    ror.w r10, r5, #5
    ldr.w r6, [lr, #68]
    ldr.w r7, [lr, #108]
    ldr.w r5, [lr, #28]
    str.w r1, [sp, #44]
    ror.w r2, r2, #5
    eor.w r5, r5, r6
    eor.w r5, r5, r7
    ldr.w r6, [lr, #148]
    ldr.w r7, [lr, #188]
    str.w r2, [sp, #48]
    eor.w r5, r5, r6
    ror.w r3, r3, #23
    eor.w r5, r5, r7
    ror.w r11, r5, #22
    ldr.w r7, [lr, #116]
    ldr.w r5, [lr, #36]
    ldr.w r6, [lr, #76]
    str.w r3, [sp, #52]
    ror.w r4, r4, #1
    eor.w r5, r5, r6
    eor.w r5, r5, r7
    ldr.w r6, [lr, #156]
    ldr.w r7, [lr, #196]
    str.w r4, [sp, #56]
    eor.w r5, r5, r6
    eor.w r6, r9, r3, ror #31
    eor.w r5, r5, r7
    eor.w r7, r11, r0, ror #22
    ror.w r12, r5, #1
    eor.w r5, r12, r1, ror #11
    eor.w r1, r1, r11, ror #31
    str.n r6, [sp, #20]
    str.n r7, [sp, #36]
    eor.w r7, r4, r9, ror #10
    eor.w r0, r0, r10, ror #26
    ldr.w r6, [lr, #56]
    str.n r5, [sp, #4]
    str.n r1, [sp, #16]
    eor.w r9, r1, r6, ror #22
    eor.w r4, r10, r4, ror #4
    ldr.w r6, [lr, #108]
    str.n r0, [sp, #8]
    str.n r4, [sp, #28]
    eor.w r10, r4, r6, ror #5
    eor.w r0, r2, r12, ror #3
    eor.w r2, r8, r2, ror #27
    ldr.w r1, [lr, #12]
    ldr.w r4, [lr, #152]
    ldr.w r6, [lr, #160]
    str.n r2, [sp, #12]
    str.n r7, [sp, #0]
    eor.w r1, r2, r1
    eor.w r3, r3, r8, ror #22
    eor.w r11, r3, r4, ror #23
    eor.w r6, r7, r6, ror #1
    bic.w r4, r9, r1, ror #24
    eor.w r12, r6, r4, ror #17
    bic.w r4, r10, r9, ror #25
    eor.w r8, r1, r4, ror #15
    bic.w r1, r1, r6, ror #23
    bic.w r4, r11, r10, ror #9
    eor.w r9, r9, r4, ror #30
    bic.w r4, r6, r11, ror #15
    eor.w r10, r10, r4, ror #8
    eor.w r11, r11, r1, ror #26
    ldr.w r1, [lr, #72]
    ldr.w r4, [lr, #132]
    str.w r12, [sp, #176]
    eor.w r1, r3, r1, ror #23
    ldr.w r6, [lr, #84]
    str.w r8, [sp, #144]
    eor.w r6, r5, r6, ror #1
    ldr.n r5, [sp, #20]
    str.n r3, [sp, #32]
    eor.w r4, r2, r4
    ldr.w r3, [lr, #180]
    ldr.w r2, [lr, #24]
    str.w r9, [sp, #152]
    eor.w r3, r5, r3, ror #22
    eor.w r2, r0, r2, ror #5
    bic.w r7, r1, r2, ror #14
    eor.w r7, r3, r7, ror #20
    str.w r7, [sp, #136]
    eor.w r12, r12, r7, ror #21
    bic.w r7, r6, r1, ror #2
    eor.w r7, r2, r7, ror #16
    str.n r7, [sp, #104]
    str.n r0, [sp, #24]
    eor.w r8, r8, r7, ror #14
    bic.w r2, r2, r3, ror #30
    eor.w r2, r4, r2, ror #4
    bic.w r7, r4, r6, ror #20
    eor.w r1, r1, r7, ror #10
    str.n r1, [sp, #112]
    str.n r2, [sp, #128]
    bic.w r7, r3, r4, ror #30
    ldr.w r3, [lr, #184]
    ldr.w r4, [lr, #140]
    str.w r11, [sp, #168]
    eor.w r11, r2, r11, ror #28
    eor.w r9, r9, r1, ror #24
    eor.w r1, r0, r3, ror #5
    eor.w r3, r5, r4, ror #22
    eor.w r6, r6, r7, ror #14
    ldr.w r2, [lr, #40]
    ldr.w r7, [lr, #36]
    str.w r10, [sp, #160]
    eor.w r10, r10, r6, ror #15
    ldr.n r4, [sp, #36]
    str.n r6, [sp, #120]
    eor.w r6, r4, r7, ror #22
    ldr.w r4, [lr, #88]
    ldr.n r7, [sp, #0]
    ldr.n r0, [sp, #8]
    eor.w r2, r7, r2, ror #1
    eor.w r4, r0, r4
    bic.w r0, r2, r6, ror #15
    eor.w r0, r1, r0, ror #14
    eor.w r12, r12, r0, ror #9
    str.w r0, [sp, #216]
    bic.w r0, r4, r2, ror #18
    eor.w r0, r6, r0, ror #31
    eor.w r8, r8, r0, ror #29
    str.w r0, [sp, #184]
    bic.w r0, r3, r4, ror #25
    eor.w r0, r2, r0, ror #21
    bic.w r2, r1, r3, ror #3
    eor.w r2, r4, r2, ror #4
    bic.w r1, r6, r1, ror #3
    eor.w r1, r3, r1, ror #26
    ldr.w r4, [lr, #100]
    ldr.w r3, [lr, #0]
    str.n r1, [sp, #208]
    str.n r0, [sp, #192]
    eor.w r9, r9, r0, ror #6
    eor.w r10, r2, r10, ror #19
    eor.w r0, r3, r7, ror #31
    eor.w r3, r5, r4, ror #22
    eor.w r11, r11, r1, ror #25
    ldr.w r6, [lr, #48]
    ldr.n r4, [sp, #8]
    str.n r2, [sp, #200]
    eor.w r2, r4, r6
    ldr.w r6, [sp, #32]
    ldr.w r1, [lr, #192]
    ldr.w r7, [lr, #148]
    eor.w r1, r6, r1, ror #23
    bic.w r5, r2, r0, ror #22
    eor.w r5, r1, r5, ror #8
    ldr.n r4, [sp, #60]
    ldr.n r6, [sp, #28]
    ldr.n r4, [r4, #0]
    str.n r5, [sp, #96]
    eor.w r12, r12, r5, ror #12
    eor.w r7, r6, r7, ror #5
    bic.w r5, r3, r2, ror #22
    eor.w r5, r0, r5, ror #20
    bic.w r0, r0, r1, ror #2
    eor.w r4, r5, r4
    eor.w r8, r4, r8, ror #31
    eor.w r0, r7, r0, ror #16
    bic.w r5, r7, r3, ror #4
    eor.w r2, r2, r5, ror #6
    bic.w r5, r1, r7, ror #14
    eor.w r3, r3, r5, ror #14
    eor.w r9, r2, r9, ror #29
    ldr.w r7, [lr, #168]
    ldr.n r5, [sp, #8]
    str.n r2, [sp, #72]
    eor.w r10, r10, r3, ror #25
    str.n r0, [sp, #88]
    str.n r4, [sp, #64]
    eor.w r4, r5, r7
    ldr.w r2, [lr, #16]
    ldr.n r7, [sp, #16]
    str.n r3, [sp, #80]
    eor.w r2, r7, r2, ror #22
    eor.w r11, r11, r0, ror #7
    ldr.w r1, [lr, #68]
    ldr.w r3, [sp, #36]
    ldr.w r0, [lr, #116]
    eor.w r0, r3, r0, ror #22
    eor.w r1, r6, r1, ror #5
    bic.w r3, r1, r2, ror #12
    eor.w r3, r4, r3
    str.w r3, [sp, #256]
    eor.w r12, r3, r12, ror #23
    bic.w r3, r0, r1, ror #9
    eor.w r3, r2, r3, ror #11
    bic.w r2, r2, r4, ror #20
    eor.w r8, r8, r3, ror #11
    ldr.w r5, [lr, #124]
    ldr.n r6, [sp, #4]
    str.n r3, [sp, #224]
    eor.w r5, r6, r5, ror #1
    eor.w r2, r5, r2, ror #1
    bic.w r3, r5, r0, ror #12
    eor.w r1, r1, r3, ror #11
    eor.w r9, r9, r1, ror #21
    bic.w r3, r4, r5, ror #11
    ldr.w r4, [lr, #4]
    str.n r1, [sp, #232]
    str.n r2, [sp, #248]
    eor.w r1, r4, r6, ror #31
    eor.w r0, r0, r3, ror #9
    eor.w r10, r10, r0, ror #27
    ldr.w r3, [lr, #96]
    ldr.w r4, [lr, #196]
    str.w r10, [sp, #48]
    eor.w r10, r7, r3, ror #22
    ldr.n r3, [sp, #36]
    str.n r0, [sp, #240]
    eor.w r0, r3, r4, ror #22
    ldr.w r4, [sp, #12]
    ldr.w r5, [lr, #52]
    str.w r9, [sp, #44]
    eor.w r9, r4, r5
    eor.w r11, r11, r2, ror #1
    ldr.n r2, [sp, #24]
    ldr.n r4, [sp, #60]
    ldr.w r5, [lr, #144]
    str.w r11, [sp, #52]
    eor.w r11, r2, r5, ror #5
    bic.w r5, r9, r1, ror #22
    ldr.w r4, [r4, #4]
    str.w r12, [sp, #56]
    str.w r8, [sp, #40]
    eor.w r12, r0, r5, ror #7
    bic.w r5, r10, r9, ror #21
    eor.w r5, r1, r5, ror #21
    eor.w r8, r5, r4
    str.w r8, [sp, #68]
    bic.w r4, r11, r10, ror #4
    eor.w r9, r9, r4, ror #7
    bic.w r4, r0, r11, ror #14
    bic.w r0, r1, r0, ror #3
    eor.w r11, r11, r0, ror #15
    ldr.w r0, [lr, #104]
    ldr.w r1, [lr, #164]
    str.w r11, [sp, #92]
    eor.w r0, r2, r0, ror #5
    eor.w r10, r10, r4, ror #14
    ldr.w r2, [lr, #60]
    ldr.w r5, [sp, #20]
    str.w r9, [sp, #76]
    eor.w r2, r5, r2, ror #22
    eor.w r1, r6, r1, ror #1
    ldr.w r4, [lr, #156]
    ldr.w r5, [sp, #8]
    ldr.w r6, [lr, #8]
    str.w r12, [sp, #100]
    eor.w r4, r3, r4, ror #22
    eor.w r6, r5, r6
    bic.w r7, r2, r6, ror #25
    eor.w r7, r1, r7, ror #17
    eor.w r12, r12, r7, ror #19
    str.w r7, [sp, #180]
    bic.w r7, r0, r2, ror #24
    eor.w r7, r6, r7, ror #15
    eor.w r8, r8, r7
    str.w r7, [sp, #148]
    bic.w r7, r4, r0, ror #9
    eor.w r2, r2, r7, ror #31
    bic.w r7, r1, r4, ror #16
    eor.w r0, r0, r7, ror #7
    bic.w r1, r6, r1, ror #22
    eor.w r1, r4, r1, ror #26
    ldr.w r6, [lr, #128]
    ldr.w r4, [lr, #76]
    str.n r2, [sp, #156]
    str.n r0, [sp, #164]
    eor.w r9, r9, r2, ror #29
    eor.w r2, r3, r4, ror #22
    eor.w r3, r5, r6
    ldr.w r5, [lr, #80]
    ldr.w r7, [lr, #28]
    ldr.n r4, [sp, #0]
    ldr.n r6, [sp, #28]
    str.w r10, [sp, #84]
    eor.w r10, r10, r0, ror #26
    eor.w r11, r11, r1, ror #21
    eor.w r0, r4, r5, ror #1
    eor.w r5, r6, r7, ror #5
    ldr.n r7, [sp, #16]
    str.n r1, [sp, #172]
    bic.w r4, r2, r5, ror #13
    ldr.w r1, [lr, #176]
    eor.w r1, r7, r1, ror #22
    eor.w r4, r1, r4, ror #20
    eor.w r12, r12, r4, ror #9
    str.w r4, [sp, #140]
    bic.w r4, r0, r2, ror #2
    eor.w r4, r5, r4, ror #17
    eor.w r8, r8, r4, ror #13
    str.w r4, [sp, #108]
    bic.w r4, r3, r0, ror #20
    eor.w r2, r2, r4, ror #10
    bic.w r4, r1, r3, ror #30
    eor.w r9, r9, r2, ror #22
    eor.w r0, r0, r4, ror #14
    bic.w r1, r5, r1, ror #31
    eor.w r1, r3, r1, ror #3
    ldr.w r3, [lr, #136]
    ldr.w r4, [lr, #188]
    str.w r2, [sp, #116]
    eor.w r2, r7, r3, ror #22
    eor.w r3, r6, r4, ror #5
    ldr.w r4, [sp, #4]
    ldr.w r7, [lr, #32]
    ldr.w r5, [lr, #44]
    ldr.n r6, [sp, #32]
    str.n r0, [sp, #124]
    eor.w r11, r1, r11, ror #7
    eor.w r10, r10, r0, ror #9
    eor.w r0, r4, r5, ror #1
    eor.w r4, r6, r7, ror #23
    ldr.w r7, [lr, #92]
    ldr.n r5, [sp, #12]
    str.n r1, [sp, #132]
    eor.w r1, r5, r7
    bic.w r7, r0, r4, ror #15
    eor.w r7, r3, r7, ror #14
    eor.w r12, r12, r7, ror #28
    str.w r7, [sp, #220]
    bic.w r7, r1, r0, ror #18
    eor.w r7, r4, r7, ror #31
    eor.w r8, r8, r7, ror #28
    str.w r7, [sp, #188]
    bic.w r7, r2, r1, ror #24
    eor.w r0, r0, r7, ror #22
    bic.w r7, r3, r2, ror #4
    eor.w r1, r1, r7, ror #4
    bic.w r3, r4, r3, ror #3
    eor.w r2, r2, r3, ror #25
    eor.w r9, r9, r0, ror #3
    ldr.w r3, [lr, #112]
    ldr.w r4, [lr, #172]
    str.w r0, [sp, #196]
    eor.w r0, r6, r3, ror #23
    eor.w r3, r5, r4
    ldr.w r6, [sp, #24]
    ldr.w r5, [lr, #20]
    ldr.w r7, [lr, #64]
    ldr.n r4, [sp, #20]
    str.n r1, [sp, #204]
    eor.w r11, r11, r2, ror #25
    eor.w r10, r1, r10, ror #26
    eor.w r1, r4, r5, ror #22
    eor.w r4, r6, r7, ror #5
    ldr.w r6, [lr, #120]
    ldr.n r5, [sp, #0]
    str.n r2, [sp, #212]
    eor.w r2, r5, r6, ror #1
    bic.w r5, r4, r1, ror #11
    bic.w r6, r0, r4, ror #10
    eor.w r5, r3, r5, ror #1
    eor.w r12, r5, r12, ror #4
    bic.w r7, r2, r0, ror #11
    eor.w r4, r4, r7, ror #11
    str.n r5, [sp, #260]
    str.n r4, [sp, #236]
    bic.w r7, r3, r2, ror #12
    eor.w r0, r0, r7, ror #9
    eor.w r6, r1, r6, ror #11
    bic.w r1, r1, r3, ror #20
    eor.w r1, r2, r1
    str.n r6, [sp, #228]
    str.n r0, [sp, #244]
    eor.w r10, r10, r0, ror #27
    str.w r1, [sp, #252]
    eor.w r11, r11, r1, ror #1
    eor.w r8, r8, r6, ror #11
    eor.w r9, r9, r4, ror #22
.Lloop:
    ldr.n r2, [sp, #40]
    ldr.n r0, [sp, #44]
    ldr.n r7, [sp, #56]
    ldr.n r6, [sp, #48]
    eor.w r3, r12, r0, ror #11
    eor.w r0, r0, r11, ror #31
    eor.w lr, r6, r12, ror #3
    eor.w r6, r8, r6, ror #27
    eor.w r5, r11, r2, ror #22
    eor.w r2, r2, r10, ror #26
    str.n r3, [sp, #4]
    str.n r2, [sp, #8]
    eor.w r2, r7, r9, ror #10
    eor.w r7, r10, r7, ror #4
    ldr.n r1, [sp, #52]
    str.n r5, [sp, #36]
    eor.w r4, r9, r1, ror #31
    ldr.n r5, [sp, #120]
    str.n r0, [sp, #16]
    eor.w r9, r0, r5, ror #19
    ldr.n r0, [sp, #76]
    ldr.n r5, [sp, #172]
    str.n r6, [sp, #12]
    str.n r7, [sp, #28]
    eor.w r10, r7, r5, ror #11
    eor.w r0, r6, r0, ror #10
    eor.w r1, r1, r8, ror #22
    ldr.n r7, [sp, #216]
    ldr.n r5, [sp, #224]
    str.w lr, [sp, #24]
    eor.w r11, r1, r7, ror #22
    eor.w r5, r2, r5, ror #12
    bic.w r7, r9, r0, ror #24
    eor.w r12, r5, r7, ror #17
    bic.w r7, r10, r9, ror #25
    eor.w r8, r0, r7, ror #15
    bic.w r0, r0, r5, ror #23
    bic.w r7, r11, r10, ror #9
    eor.w r9, r9, r7, ror #30
    bic.w r7, r5, r11, ror #15
    eor.w r10, r10, r7, ror #8
    eor.w r11, r11, r0, ror #26
    ldr.n r7, [sp, #148]
    ldr.n r0, [sp, #136]
    str.w r10, [sp, #76]
    eor.w r7, r3, r7, ror #1
    ldr.n r3, [sp, #244]
    ldr.n r5, [sp, #196]
    str.w r11, [sp, #172]
    eor.w r5, r6, r5, ror #13
    ldr.n r6, [sp, #88]
    str.n r1, [sp, #32]
    eor.w r6, lr, r6, ror #21
    eor.w r3, r4, r3, ror #12
    str.w r8, [sp, #264]
    eor.w r0, r1, r0, ror #2
    bic.w r1, r0, r6, ror #14
    str.w r9, [sp, #224]
    eor.w r1, r3, r1, ror #20
    str.w r1, [sp, #120]
    str.w r12, [sp, #268]
    eor.w r12, r12, r1, ror #21
    bic.w r1, r7, r0, ror #2
    eor.w r1, r6, r1, ror #16
    eor.w r8, r8, r1, ror #14
    str.w r1, [sp, #216]
    bic.w r1, r5, r7, ror #20
    eor.w r0, r0, r1, ror #10
    bic.w r1, r3, r5, ror #30
    eor.w r1, r7, r1, ror #14
    eor.w r10, r10, r1, ror #15
    bic.w r3, r6, r3, ror #30
    eor.w r9, r9, r0, ror #24
    eor.w r3, r5, r3, ror #4
    ldr.n r7, [sp, #100]
    ldr.n r6, [sp, #204]
    ldr.n r5, [sp, #248]
    str.n r0, [sp, #88]
    eor.w r0, lr, r5, ror #15
    eor.w r5, r4, r6, ror #17
    eor.w r11, r3, r11, ror #28
    ldr.n r6, [sp, #36]
    str.n r1, [sp, #136]
    eor.w r1, r6, r7, ror #25
    ldr.n r7, [sp, #104]
    str.n r3, [sp, #244]
    eor.w r3, r2, r7, ror #14
    bic.w r6, r3, r1, ror #15
    eor.w r6, r0, r6, ror #14
    ldr.w lr, [sp, #152]
    ldr.n r7, [sp, #8]
    str.n r6, [sp, #152]
    eor.w lr, r7, lr, ror #7
    eor.w r12, r12, r6, ror #9
    bic.w r6, lr, r3, ror #18
    eor.w r6, r1, r6, ror #31
    eor.w r8, r8, r6, ror #29
    str.n r6, [sp, #272]
    str.n r4, [sp, #20]
    bic.w r6, r5, lr, ror #25
    eor.w r3, r3, r6, ror #21
    bic.w r6, r0, r5, ror #3
    eor.w r9, r9, r3, ror #6
    eor.w r6, lr, r6, ror #4
    bic.w lr, r1, r0, ror #3
    eor.w r0, r5, lr, ror #26
    str.n r3, [sp, #204]
    str.n r6, [sp, #196]
    eor.w r10, r6, r10, ror #19
    ldr.n r5, [sp, #164]
    str.n r0, [sp, #148]
    eor.w r3, r4, r5, ror #5
    ldr.w lr, [sp, #112]
    ldr.n r5, [sp, #32]
    ldr.n r1, [sp, #64]
    ldr.n r6, [sp, #256]
    str.n r2, [sp, #0]
    eor.w r1, r1, r2, ror #31
    eor.w r11, r11, r0, ror #25
    eor.w lr, r7, lr, ror #31
    eor.w r0, r5, r6, ror #22
    bic.w r2, lr, r1, ror #22
    eor.w r2, r0, r2, ror #8
    ldr.n r6, [sp, #28]
    ldr.n r4, [sp, #60]
    ldr.n r5, [sp, #212]
    ldr.n r4, [r4, #8]
    str.w r2, [sp, #212]
    eor.w r5, r6, r5, ror #8
    eor.w r12, r12, r2, ror #12
    bic.w r2, r3, lr, ror #22
    eor.w r2, r1, r2, ror #20
    eor.w r2, r2, r4
    eor.w r8, r2, r8, ror #31
    bic.w r4, r5, r3, ror #4
    eor.w r4, lr, r4, ror #6
    bic.w lr, r0, r5, ror #14
    eor.w r3, r3, lr, ror #14
    bic.w lr, r1, r0, ror #2
    eor.w r0, r5, lr, ror #16
    ldr.n r1, [sp, #132]
    str.n r2, [sp, #248]
    eor.w lr, r6, r1, ror #15
    ldr.n r5, [sp, #232]
    str.n r0, [sp, #112]
    eor.w r1, r7, r5, ror #31
    ldr.n r6, [sp, #188]
    ldr.n r5, [sp, #80]
    ldr.n r2, [sp, #16]
    str.n r4, [sp, #164]
    eor.w r9, r4, r9, ror #29
    eor.w r10, r10, r3, ror #25
    eor.w r4, r2, r5, ror #10
    ldr.n r5, [sp, #36]
    str.n r3, [sp, #256]
    bic.w r7, lr, r4, ror #12
    eor.w r7, r1, r7
    eor.w r11, r11, r0, ror #7
    eor.w r12, r7, r12, ror #23
    ldr.n r3, [sp, #180]
    str.n r7, [sp, #64]
    eor.w r0, r5, r3, ror #12
    bic.w r7, r0, lr, ror #9
    eor.w r7, r4, r7, ror #11
    eor.w r8, r8, r7, ror #11
    ldr.n r3, [sp, #4]
    str.n r7, [sp, #104]
    eor.w r6, r3, r6, ror #29
    bic.w r7, r6, r0, ror #12
    eor.w r7, lr, r7, ror #11
    eor.w r9, r9, r7, ror #21
    bic.w lr, r1, r6, ror #11
    eor.w r0, r0, lr, ror #9
    bic.w lr, r4, r1, ror #20
    eor.w r10, r10, r0, ror #27
    ldr.n r4, [sp, #160]
    str.n r0, [sp, #132]
    str.w r10, [sp, #48]
    eor.w r10, r2, r4, ror #4
    eor.w r1, r6, lr, ror #1
    ldr.n r6, [sp, #68]
    str.n r7, [sp, #100]
    eor.w r4, r6, r3, ror #31
    ldr.n r7, [sp, #116]
    ldr.n r6, [sp, #12]
    ldr.w lr, [sp, #260]
    str.w r9, [sp, #44]
    eor.w r9, r6, r7
    eor.w r11, r11, r1, ror #1
    ldr.n r7, [sp, #208]
    ldr.n r0, [sp, #24]
    str.w r11, [sp, #52]
    eor.w r11, r0, r7, ror #7
    ldr.n r7, [sp, #60]
    ldr.n r6, [sp, #72]
    ldr.n r7, [r7, #12]
    str.n r1, [sp, #80]
    str.w r12, [sp, #56]
    eor.w lr, r5, lr, ror #21
    str.w r8, [sp, #40]
    bic.w r1, r9, r4, ror #22
    eor.w r12, lr, r1, ror #7
    bic.w r1, r10, r9, ror #21
    eor.w r1, r4, r1, ror #21
    eor.w r8, r1, r7
    bic.w r1, r11, r10, ror #4
    eor.w r9, r9, r1, ror #7
    bic.w r1, lr, r11, ror #14
    eor.w r10, r10, r1, ror #14
    bic.w lr, r4, lr, ror #3
    ldr.n r1, [sp, #168]
    ldr.n r4, [sp, #228]
    ldr.w r7, [sp, #220]
    str.w r9, [sp, #160]
    eor.w r11, r11, lr, ror #15
    str.w r12, [sp, #208]
    eor.w lr, r0, r1, ror #10
    eor.w r1, r3, r4, ror #12
    eor.w r4, r5, r7, ror #21
    ldr.n r7, [sp, #20]
    ldr.n r0, [sp, #124]
    str.w r11, [sp, #116]
    eor.w r0, r7, r0, ror #20
    ldr.w r7, [sp, #8]
    str.w r10, [sp, #260]
    eor.w r6, r7, r6, ror #10
    bic.w r3, r0, r6, ror #25
    eor.w r3, r1, r3, ror #17
    str.w r3, [sp, #232]
    eor.w r12, r12, r3, ror #19
    str.w r8, [sp, #180]
    bic.w r3, lr, r0, ror #24
    eor.w r3, r6, r3, ror #15
    eor.w r8, r8, r3
    str.w r3, [sp, #72]
    bic.w r3, r4, lr, ror #9
    eor.w r0, r0, r3, ror #31
    bic.w r3, r1, r4, ror #16
    eor.w r3, lr, r3, ror #7
    eor.w r9, r9, r0, ror #29
    bic.w lr, r6, r1, ror #22
    eor.w r1, r4, lr, ror #26
    eor.w r11, r11, r1, ror #21
    ldr.n r4, [sp, #140]
    ldr.n r6, [sp, #192]
    str.w r0, [sp, #228]
    eor.w r0, r7, r6, ror #13
    eor.w lr, r5, r4, ror #2
    ldr.n r6, [sp, #28]
    ldr.n r5, [sp, #144]
    ldr.n r4, [sp, #0]
    ldr.n r7, [sp, #92]
    str.w r3, [sp, #68]
    eor.w r10, r10, r3, ror #26
    eor.w r3, r4, r5
    eor.w r5, r6, r7, ror #22
    ldr.n r7, [sp, #240]
    str.n r1, [sp, #168]
    eor.w r1, r2, r7, ror #12
    bic.w r7, lr, r5, ror #13
    eor.w r7, r1, r7, ror #20
    eor.w r12, r12, r7, ror #9
    str.w r7, [sp, #140]
    bic.w r7, r3, lr, ror #2
    eor.w r7, r5, r7, ror #17
    eor.w r8, r8, r7, ror #13
    str.w r7, [sp, #220]
    bic.w r7, r0, r3, ror #20
    eor.w r7, lr, r7, ror #10
    eor.w r9, r9, r7, ror #22
    bic.w lr, r1, r0, ror #30
    eor.w r3, r3, lr, ror #14
    bic.w lr, r5, r1, ror #31
    eor.w r0, r0, lr, ror #3
    ldr.n r1, [sp, #200]
    ldr.n r5, [sp, #252]
    str.w r7, [sp, #92]
    eor.w lr, r2, r1, ror #17
    eor.w r1, r6, r5, ror #16
    ldr.n r2, [sp, #4]
    ldr.n r5, [sp, #108]
    ldr.n r6, [sp, #32]
    ldr.n r7, [sp, #96]
    str.w r3, [sp, #124]
    eor.w r11, r0, r11, ror #7
    eor.w r2, r2, r5, ror #14
    eor.w r10, r10, r3, ror #9
    eor.w r3, r6, r7, ror #25
    ldr.n r5, [sp, #12]
    ldr.n r7, [sp, #156]
    str.w r0, [sp, #240]
    eor.w r0, r5, r7, ror #7
    bic.w r7, r2, r3, ror #15
    eor.w r7, r1, r7, ror #14
    eor.w r12, r12, r7, ror #28
    str.w r7, [sp, #252]
    bic.w r7, r0, r2, ror #18
    eor.w r7, r3, r7, ror #31
    eor.w r8, r8, r7, ror #28
    str.w r7, [sp, #156]
    bic.w r7, lr, r0, ror #24
    eor.w r2, r2, r7, ror #22
    bic.w r7, r1, lr, ror #4
    bic.w r1, r3, r1, ror #3
    eor.w r0, r0, r7, ror #4
    eor.w r1, lr, r1, ror #25
    ldr.n r3, [sp, #176]
    ldr.n r7, [sp, #236]
    str.w r2, [sp, #200]
    eor.w lr, r6, r3, ror #13
    eor.w r9, r9, r2, ror #3
    eor.w r2, r5, r7
    ldr.n r7, [sp, #128]
    ldr.n r3, [sp, #20]
    ldr.n r5, [sp, #84]
    ldr.n r6, [sp, #24]
    str.w r0, [sp, #192]
    eor.w r10, r0, r10, ror #26
    eor.w r0, r3, r5, ror #11
    ldr.n r5, [sp, #184]
    str.n r1, [sp, #96]
    eor.w r3, r6, r7, ror #14
    eor.w r11, r11, r1, ror #25
    eor.w r1, r4, r5, ror #29
    bic.w r4, r3, r0, ror #11
    bic.w r6, r1, lr, ror #11
    bic.w r5, lr, r3, ror #10
    eor.w r5, r0, r5, ror #11
    eor.w r4, r2, r4, ror #1
    eor.w r3, r3, r6, ror #11
    bic.w r6, r2, r1, ror #12
    eor.w r6, lr, r6, ror #9
    bic.w lr, r0, r2, ror #20
    eor.w r10, r10, r6, ror #27
    str.n r4, [sp, #84]
    str.n r6, [sp, #128]
    eor.w r0, r1, lr
    ldr.n r6, [sp, #48]
    ldr.n r2, [sp, #40]
    ldr.n r1, [sp, #52]
    str.n r5, [sp, #108]
    eor.w r8, r8, r5, ror #11
    eor.w r12, r4, r12, ror #4
    eor.w r9, r9, r3, ror #22
    eor.w r11, r11, r0, ror #1
    eor.w r5, r11, r2, ror #22
    eor.w r2, r2, r10, ror #26
    ldr.n r7, [sp, #56]
    str.n r2, [sp, #8]
    eor.w r2, r7, r9, ror #10
    eor.w r4, r9, r1, ror #31
    eor.w lr, r6, r12, ror #3
    str.n r0, [sp, #188]
    str.n r3, [sp, #236]
    eor.w r6, r8, r6, ror #27
    ldr.n r0, [sp, #44]
    str.n r5, [sp, #36]
    eor.w r3, r12, r0, ror #11
    eor.w r0, r0, r11, ror #31
    eor.w r7, r10, r7, ror #4
    ldr.n r5, [sp, #136]
    str.n r6, [sp, #12]
    eor.w r9, r0, r5, ror #19
    ldr.n r5, [sp, #168]
    str.n r0, [sp, #16]
    eor.w r10, r7, r5, ror #11
    ldr.n r5, [sp, #104]
    ldr.n r0, [sp, #160]
    str.n r4, [sp, #20]
    str.n r7, [sp, #28]
    eor.w r5, r2, r5, ror #12
    eor.w r1, r1, r8, ror #22
    eor.w r0, r6, r0, ror #10
    ldr.n r7, [sp, #152]
    str.n r1, [sp, #32]
    eor.w r11, r1, r7, ror #22
    bic.w r7, r9, r0, ror #24
    eor.w r12, r5, r7, ror #17
    bic.w r7, r10, r9, ror #25
    eor.w r8, r0, r7, ror #15
    bic.w r0, r0, r5, ror #23
    bic.w r7, r11, r10, ror #9
    eor.w r9, r9, r7, ror #30
    bic.w r7, r5, r11, ror #15
    eor.w r10, r10, r7, ror #8
    ldr.n r7, [sp, #72]
    ldr.n r5, [sp, #200]
    str.w r9, [sp, #152]
    eor.w r5, r6, r5, ror #13
    eor.w r11, r11, r0, ror #26
    eor.w r7, r3, r7, ror #1
    ldr.n r6, [sp, #112]
    str.n r3, [sp, #4]
    eor.w r6, lr, r6, ror #21
    ldr.n r3, [sp, #128]
    ldr.n r0, [sp, #120]
    str.w r11, [sp, #168]
    str.w r8, [sp, #144]
    eor.w r0, r1, r0, ror #2
    eor.w r3, r4, r3, ror #12
    str.w r12, [sp, #176]
    bic.w r1, r0, r6, ror #14
    eor.w r1, r3, r1, ror #20
    str.w r1, [sp, #136]
    eor.w r12, r12, r1, ror #21
    bic.w r1, r7, r0, ror #2
    eor.w r1, r6, r1, ror #16
    str.w r1, [sp, #104]
    eor.w r8, r8, r1, ror #14
    bic.w r1, r5, r7, ror #20
    eor.w r0, r0, r1, ror #10
    bic.w r1, r3, r5, ror #30
    eor.w r9, r9, r0, ror #24
    eor.w r1, r7, r1, ror #14
    bic.w r3, r6, r3, ror #30
    eor.w r3, r5, r3, ror #4
    ldr.n r5, [sp, #80]
    str.n r0, [sp, #112]
    eor.w r11, r3, r11, ror #28
    eor.w r0, lr, r5, ror #15
    str.w r10, [sp, #160]
    eor.w r10, r10, r1, ror #15
    ldr.n r6, [sp, #192]
    ldr.n r7, [sp, #208]
    str.w lr, [sp, #24]
    eor.w r5, r4, r6, ror #17
    ldr.n r6, [sp, #36]
    str.n r1, [sp, #120]
    eor.w r1, r6, r7, ror #25
    ldr.n r7, [sp, #216]
    str.n r3, [sp, #128]
    eor.w r3, r2, r7, ror #14
    bic.w r6, r3, r1, ror #15
    eor.w r6, r0, r6, ror #14
    ldr.w lr, [sp, #224]
    ldr.n r7, [sp, #8]
    str.n r6, [sp, #216]
    eor.w lr, r7, lr, ror #7
    eor.w r12, r12, r6, ror #9
    bic.w r6, lr, r3, ror #18
    eor.w r6, r1, r6, ror #31
    eor.w r8, r8, r6, ror #29
    str.n r6, [sp, #184]
    str.n r2, [sp, #0]
    bic.w r6, r5, lr, ror #25
    eor.w r3, r3, r6, ror #21
    bic.w r6, r0, r5, ror #3
    eor.w r9, r9, r3, ror #6
    eor.w r6, lr, r6, ror #4
    bic.w lr, r1, r0, ror #3
    eor.w r0, r5, lr, ror #26
    eor.w r10, r6, r10, ror #19
    ldr.n r5, [sp, #68]
    ldr.n r1, [sp, #248]
    ldr.w lr, [sp, #88]
    str.n r6, [sp, #200]
    str.n r3, [sp, #192]
    eor.w r3, r4, r5, ror #5
    ldr.n r4, [sp, #60]
    ldr.n r5, [sp, #32]
    ldr.n r6, [sp, #64]
    str.n r0, [sp, #208]
    eor.w r1, r1, r2, ror #31
    eor.w r11, r11, r0, ror #25
    eor.w lr, r7, lr, ror #31
    eor.w r0, r5, r6, ror #22
    bic.w r2, lr, r1, ror #22
    eor.w r2, r0, r2, ror #8
    ldr.n r4, [r4, #16]
    ldr.n r5, [sp, #96]
    ldr.n r6, [sp, #28]
    str.n r2, [sp, #96]
    eor.w r5, r6, r5, ror #8
    eor.w r12, r12, r2, ror #12
    bic.w r2, r3, lr, ror #22
    eor.w r2, r1, r2, ror #20
    eor.w r2, r2, r4
    eor.w r8, r2, r8, ror #31
    bic.w r4, r5, r3, ror #4
    eor.w r4, lr, r4, ror #6
    bic.w lr, r0, r5, ror #14
    eor.w r3, r3, lr, ror #14
    bic.w lr, r1, r0, ror #2
    eor.w r0, r5, lr, ror #16
    ldr.n r1, [sp, #240]
    str.n r2, [sp, #64]
    eor.w lr, r6, r1, ror #15
    ldr.n r5, [sp, #100]
    str.n r0, [sp, #88]
    eor.w r1, r7, r5, ror #31
    ldr.n r6, [sp, #156]
    ldr.n r5, [sp, #256]
    ldr.n r2, [sp, #16]
    str.n r4, [sp, #72]
    eor.w r9, r4, r9, ror #29
    eor.w r10, r10, r3, ror #25
    eor.w r4, r2, r5, ror #10
    ldr.n r5, [sp, #36]
    str.n r3, [sp, #80]
    bic.w r7, lr, r4, ror #12
    eor.w r7, r1, r7
    eor.w r11, r11, r0, ror #7
    eor.w r12, r7, r12, ror #23
    ldr.n r3, [sp, #232]
    str.n r7, [sp, #256]
    eor.w r0, r5, r3, ror #12
    bic.w r7, r0, lr, ror #9
    eor.w r7, r4, r7, ror #11
    eor.w r8, r8, r7, ror #11
    ldr.n r3, [sp, #4]
    str.n r7, [sp, #224]
    eor.w r6, r3, r6, ror #29
    bic.w r7, r6, r0, ror #12
    eor.w r7, lr, r7, ror #11
    bic.w lr, r1, r6, ror #11
    eor.w r0, r0, lr, ror #9
    bic.w lr, r4, r1, ror #20
    eor.w r10, r10, r0, ror #27
    eor.w r1, r6, lr, ror #1
    eor.w r11, r11, r1, ror #1
    ldr.n r4, [sp, #76]
    ldr.n r6, [sp, #180]
    str.w r10, [sp, #48]
    eor.w r10, r2, r4, ror #4
    eor.w r4, r6, r3, ror #31
    ldr.n r6, [sp, #12]
    str.n r7, [sp, #232]
    eor.w r9, r9, r7, ror #21
    ldr.n r7, [sp, #92]
    str.n r0, [sp, #240]
    str.w r9, [sp, #44]
    eor.w r9, r6, r7
    ldr.n r7, [sp, #148]
    ldr.n r0, [sp, #24]
    str.w r11, [sp, #52]
    eor.w r11, r0, r7, ror #7
    ldr.w lr, [sp, #84]
    str.w r12, [sp, #56]
    eor.w lr, r5, lr, ror #21
    ldr.n r7, [sp, #60]
    str.n r1, [sp, #248]
    bic.w r1, r9, r4, ror #22
    eor.w r12, lr, r1, ror #7
    bic.w r1, r10, r9, ror #21
    add.w r7, r7, #16
    str.w r8, [sp, #40]
    str.w r7, [sp, #60]
    eor.w r1, r4, r1, ror #21
    ldr.w r7, [r7, #4]
    str.w r12, [sp, #100]
    cmp.w r7, #32768
    eor.w r8, r1, r7
    bic.w r1, r11, r10, ror #4
    eor.w r9, r9, r1, ror #7
    bic.w r1, lr, r11, ror #14
    eor.w r10, r10, r1, ror #14
    bic.w lr, r4, lr, ror #3
    ldr.n r7, [sp, #252]
    ldr.n r1, [sp, #172]
    ldr.w r4, [sp, #108]
    str.w r10, [sp, #84]
    eor.w r11, r11, lr, ror #15
    str.w r8, [sp, #68]
    eor.w lr, r0, r1, ror #10
    eor.w r1, r3, r4, ror #12
    eor.w r4, r5, r7, ror #21
    ldr.n r7, [sp, #20]
    ldr.n r0, [sp, #124]
    str.w r11, [sp, #92]
    eor.w r0, r7, r0, ror #20
    ldr.n r7, [sp, #8]
    ldr.n r6, [sp, #164]
    str.w r9, [sp, #76]
    eor.w r6, r7, r6, ror #10
    bic.w r3, r0, r6, ror #25
    eor.w r3, r1, r3, ror #17
    eor.w r12, r12, r3, ror #19
    str.w r3, [sp, #180]
    bic.w r3, lr, r0, ror #24
    eor.w r3, r6, r3, ror #15
    eor.w r8, r8, r3
    str.w r3, [sp, #148]
    bic.w r3, r4, lr, ror #9
    eor.w r0, r0, r3, ror #31
    bic.w r3, r1, r4, ror #16
    eor.w r3, lr, r3, ror #7
    eor.w r9, r9, r0, ror #29
    bic.w lr, r6, r1, ror #22
    eor.w r1, r4, lr, ror #26
    eor.w r11, r11, r1, ror #21
    ldr.n r4, [sp, #140]
    ldr.n r6, [sp, #204]
    str.w r0, [sp, #156]
    eor.w lr, r5, r4, ror #2
    eor.w r0, r7, r6, ror #13
    ldr.n r5, [sp, #264]
    ldr.n r6, [sp, #28]
    ldr.n r4, [sp, #0]
    ldr.n r7, [sp, #116]
    str.w r3, [sp, #164]
    eor.w r10, r10, r3, ror #26
    eor.w r3, r4, r5
    eor.w r5, r6, r7, ror #22
    ldr.n r7, [sp, #132]
    str.n r1, [sp, #172]
    eor.w r1, r2, r7, ror #12
    bic.w r7, lr, r5, ror #13
    eor.w r7, r1, r7, ror #20
    eor.w r12, r12, r7, ror #9
    str.w r7, [sp, #140]
    bic.w r7, r3, lr, ror #2
    eor.w r7, r5, r7, ror #17
    eor.w r8, r8, r7, ror #13
    str.w r7, [sp, #108]
    bic.w r7, r0, r3, ror #20
    eor.w r7, lr, r7, ror #10
    eor.w r9, r9, r7, ror #22
    bic.w lr, r1, r0, ror #30
    eor.w r3, r3, lr, ror #14
    bic.w lr, r5, r1, ror #31
    eor.w r0, r0, lr, ror #3
    ldr.n r1, [sp, #196]
    ldr.n r5, [sp, #188]
    str.w r7, [sp, #116]
    eor.w lr, r2, r1, ror #17
    eor.w r1, r6, r5, ror #16
    ldr.n r2, [sp, #4]
    ldr.n r5, [sp, #220]
    ldr.n r6, [sp, #32]
    ldr.n r7, [sp, #212]
    str.w r3, [sp, #124]
    eor.w r11, r0, r11, ror #7
    eor.w r2, r2, r5, ror #14
    eor.w r10, r10, r3, ror #9
    eor.w r3, r6, r7, ror #25
    ldr.n r5, [sp, #12]
    ldr.n r7, [sp, #228]
    str.w r0, [sp, #132]
    eor.w r0, r5, r7, ror #7
    bic.w r7, r2, r3, ror #15
    eor.w r7, r1, r7, ror #14
    eor.w r12, r12, r7, ror #28
    str.w r7, [sp, #220]
    bic.w r7, r0, r2, ror #18
    eor.w r7, r3, r7, ror #31
    eor.w r8, r8, r7, ror #28
    str.w r7, [sp, #188]
    bic.w r7, lr, r0, ror #24
    eor.w r2, r2, r7, ror #22
    bic.w r7, r1, lr, ror #4
    bic.w r1, r3, r1, ror #3
    eor.w r0, r0, r7, ror #4
    eor.w r1, lr, r1, ror #25
    ldr.n r3, [sp, #268]
    ldr.n r7, [sp, #236]
    str.w r2, [sp, #196]
    eor.w lr, r6, r3, ror #13
    eor.w r9, r9, r2, ror #3
    eor.w r2, r5, r7
    ldr.n r6, [sp, #24]
    ldr.n r5, [sp, #260]
    ldr.n r3, [sp, #20]
    ldr.n r7, [sp, #244]
    str.w r0, [sp, #204]
    eor.w r10, r0, r10, ror #26
    eor.w r0, r3, r5, ror #11
    ldr.n r5, [sp, #272]
    str.n r1, [sp, #212]
    eor.w r3, r6, r7, ror #14
    eor.w r11, r11, r1, ror #25
    eor.w r1, r4, r5, ror #29
    bic.w r6, r1, lr, ror #11
    bic.w r5, lr, r3, ror #10
    bic.w r4, r3, r0, ror #11
    eor.w r5, r0, r5, ror #11
    eor.w r3, r3, r6, ror #11
    bic.w r6, r2, r1, ror #12
    eor.w r6, lr, r6, ror #9
    bic.w lr, r0, r2, ror #20
    eor.w r0, r1, lr
    str.n r0, [sp, #252]
    str.n r6, [sp, #244]
    eor.w r11, r11, r0, ror #1
    str.n r5, [sp, #228]
    str.n r3, [sp, #236]
    eor.w r10, r10, r6, ror #27
    eor.w r9, r9, r3, ror #22
    eor.w r8, r8, r5, ror #11
    eor.w r4, r2, r4, ror #1
    str.w r4, [sp, #260]
    eor.w r12, r4, r12, ror #4
    bne.w .Lloop
    ldr.n r1, [sp, #44]
    ldr.n r0, [sp, #56]
    eor.w r2, r0, r9, ror #10
    eor.w r3, r12, r1, ror #11
    eor.w r1, r1, r11, ror #31
    ldr.n r6, [sp, #48]
    str.n r1, [sp, #16]
    eor.w r1, r8, r6, ror #27
    ldr.n r4, [sp, #52]
    str.n r1, [sp, #12]
    eor.w r0, r10, r0, ror #4
    ldr.n r5, [sp, #40]
    str.n r0, [sp, #28]
    eor.w r6, r6, r12, ror #3
    ldr.n r0, [sp, #64]
    str.n r6, [sp, #24]
    str.n r3, [sp, #4]
    str.n r2, [sp, #0]
    eor.w r3, r11, r5, ror #22
    eor.w r5, r5, r10, ror #26
    ldr.n r6, [sp, #28]
    str.n r5, [sp, #8]
    eor.w r2, r9, r4, ror #31
    ldr.n r1, [sp, #0]
    str.n r2, [sp, #20]
    eor.w r0, r0, r1, ror #31
    ldr.n r7, [sp, #212]
    str.n r3, [sp, #36]
    eor.w r4, r4, r8, ror #22
    ldr.n r3, [sp, #112]
    ldr.n r2, [sp, #8]
    str.w r4, [sp, #32]
    eor.w r1, r2, r3, ror #31
    eor.w r3, r6, r7, ror #8
    ldr.w r8, [sp, #32]
    ldr.w r9, [sp, #256]
    ldr.w lr, [sp, #280]
    ldr.n r6, [sp, #60]
    ldr.n r4, [sp, #20]
    ldr.n r5, [sp, #164]
    ldr.n r6, [r6, #8]
    eor.w r2, r4, r5, ror #5
    bic.w r5, r2, r1, ror #22
    eor.w r4, r8, r9, ror #22
    bic.w r7, r4, r3, ror #14
    eor.w r5, r0, r5, ror #20
    eor.w r5, r5, r6
    bic.w r6, r3, r2, ror #4
    eor.w r2, r2, r7, ror #14
    bic.w r7, r0, r4, ror #2
    bic.w r0, r1, r0, ror #22
    eor.w r3, r3, r7, ror #16
    eor.w r0, r4, r0, ror #8
    ror.w r0, r0, #2
    str.w r0, [lr, #32]
    eor.w r6, r1, r6, ror #6
    ldr.n r4, [sp, #4]
    ldr.n r1, [sp, #68]
    ldr.n r0, [sp, #284]
    ldr.n r7, [sp, #12]
    ldr.w r10, [sp, #160]
    ldr.w r8, [sp, #116]
    ldr.w r9, [sp, #16]
    str.w r5, [lr, #0]
    ror.w r6, r6, #10
    eor.w r1, r1, r4, ror #31
    eor.w r4, r7, r8
    eor.w r5, r9, r10, ror #4
    ldr.w r8, [sp, #36]
    ldr.w r9, [sp, #260]
    ldr.w r12, [sp, #208]
    str.w r6, [lr, #8]
    eor.w r6, r8, r9, ror #21
    ror.w r3, r3, #16
    ldr.w r9, [sp, #60]
    ldr.w r11, [sp, #24]
    str.w r3, [lr, #24]
    bic.w r8, r5, r4, ror #21
    eor.w r7, r11, r12, ror #7
    bic.w r3, r7, r5, ror #4
    eor.w r3, r4, r3, ror #7
    eor.w r8, r1, r8, ror #21
    ror.w r2, r2, #20
    str.w r2, [lr, #16]
    ror.w r3, r3, #10
    ldr.w r2, [r9, #12]
    str.w r3, [lr, #12]
    eor.w r2, r8, r2
    bic.w r8, r6, r7, ror #14
    eor.w r5, r5, r8, ror #14
    bic.w r8, r1, r6, ror #3
    bic.w r1, r4, r1, ror #22
    eor.w r1, r6, r1, ror #7
    ror.w r1, r1, #3
    str.w r1, [lr, #36]
    ror.w r5, r5, #21
    str.w r5, [lr, #20]
    str.w r2, [lr, #4]
    eor.w r7, r7, r8, ror #15
    ror.w r7, r7, #17
    str.w r7, [lr, #28]
    cmp.w r0, #5
    bls.w .Ldone
    ldr.n r6, [sp, #12]
    ldr.n r3, [sp, #136]
    ldr.n r1, [sp, #88]
    ldr.n r7, [sp, #196]
    ldr.w r9, [sp, #244]
    ldr.n r0, [sp, #24]
    ldr.n r5, [sp, #148]
    ldr.w r8, [sp, #20]
    ldr.n r2, [sp, #32]
    ldr.n r4, [sp, #4]
    eor.w r0, r0, r1, ror #21
    eor.w r1, r2, r3, ror #2
    eor.w r2, r4, r5, ror #1
    eor.w r3, r6, r7, ror #13
    bic.w r5, r2, r1, ror #2
    eor.w r4, r8, r9, ror #12
    eor.w r5, r0, r5, ror #16
    bic.w r7, r4, r3, ror #30
    bic.w r6, r3, r2, ror #20
    eor.w r6, r1, r6, ror #10
    eor.w r2, r2, r7, ror #14
    bic.w r7, r0, r4, ror #30
    eor.w r3, r3, r7, ror #4
    ror.w r3, r3, #9
    str.w r3, [lr, #64]
    ror.w r6, r6, #31
    ror.w r2, r2, #29
    bic.w r0, r1, r0, ror #14
    eor.w r0, r4, r0, ror #20
    ror.w r0, r0, #11
    ldr.n r4, [sp, #92]
    ldr.n r1, [sp, #28]
    ldr.w r11, [sp, #8]
    str.w r2, [lr, #56]
    ror.w r5, r5, #13
    ldr.w r10, [sp, #144]
    str.w r0, [lr, #72]
    eor.w r1, r1, r4, ror #22
    ldr.n r0, [sp, #284]
    ldr.n r7, [sp, #36]
    ldr.w r8, [sp, #140]
    ldr.w r9, [sp, #0]
    ldr.w r12, [sp, #192]
    str.w r5, [lr, #40]
    eor.w r4, r7, r8, ror #2
    eor.w r5, r9, r10
    eor.w r7, r11, r12, ror #13
    ldr.w r8, [sp, #16]
    ldr.w r9, [sp, #240]
    str.w r6, [lr, #48]
    eor.w r6, r8, r9, ror #12
    bic.w r8, r5, r4, ror #2
    eor.w r8, r1, r8, ror #17
    bic.w r9, r7, r5, ror #20
    bic.w r10, r6, r7, ror #30
    eor.w r5, r5, r10, ror #14
    bic.w r10, r1, r6, ror #31
    bic.w r1, r4, r1, ror #13
    eor.w r7, r7, r10, ror #3
    ror.w r7, r7, #10
    str.w r7, [lr, #68]
    eor.w r9, r4, r9, ror #10
    str.w r9, [lr, #52]
    ror.w r8, r8, #13
    str.w r8, [lr, #44]
    ror.w r5, r5, #30
    str.w r5, [lr, #60]
    eor.w r1, r6, r1, ror #20
    ror.w r1, r1, #12
    str.w r1, [lr, #76]
    cmp.w r0, #10
    bls.w .Ldone
    ldr.n r4, [sp, #28]
    ldr.n r0, [sp, #12]
    ldr.n r3, [sp, #120]
    ldr.n r6, [sp, #32]
    ldr.n r2, [sp, #16]
    ldr.n r7, [sp, #216]
    ldr.n r5, [sp, #172]
    ldr.n r1, [sp, #76]
    eor.w r7, r6, r7, ror #22
    eor.w r5, r4, r5, ror #11
    eor.w r3, r2, r3, ror #19
    eor.w r1, r0, r1, ror #10
    bic.w r10, r5, r3, ror #25
    eor.w r10, r1, r10, ror #15
    ror.w r10, r10, #31
    ldr.w r9, [sp, #224]
    ldr.w r8, [sp, #0]
    str.w r10, [lr, #80]
    eor.w r9, r8, r9, ror #12
    bic.w r12, r9, r7, ror #15
    bic.w r11, r7, r5, ror #9
    eor.w r11, r3, r11, ror #30
    ror.w r11, r11, #7
    eor.w r5, r5, r12, ror #8
    bic.w r12, r1, r9, ror #23
    bic.w r1, r3, r1, ror #24
    eor.w r1, r9, r1, ror #17
    eor.w r7, r7, r12, ror #26
    ldr.w r12, [sp, #124]
    str.w r11, [lr, #88]
    ror.w r7, r7, #5
    ror.w r5, r5, #14
    ldr.w r10, [sp, #20]
    str.w r5, [lr, #96]
    eor.w r11, r10, r12, ror #20
    ldr.w r9, [sp, #72]
    str.w r7, [lr, #104]
    ror.w r1, r1, #22
    ldr.n r2, [sp, #228]
    ldr.n r7, [sp, #36]
    ldr.w r12, [sp, #24]
    ldr.n r3, [sp, #8]
    ldr.n r5, [sp, #168]
    str.w r1, [lr, #112]
    eor.w r9, r3, r9, ror #10
    eor.w r5, r12, r5, ror #10
    bic.w r0, r5, r11, ror #24
    eor.w r0, r9, r0, ror #15
    ldr.n r1, [sp, #220]
    ldr.n r4, [sp, #4]
    str.w r0, [lr, #84]
    eor.w r1, r7, r1, ror #21
    eor.w r2, r4, r2, ror #12
    bic.w r0, r1, r5, ror #9
    eor.w r0, r11, r0, ror #31
    ror.w r0, r0, #7
    str.w r0, [lr, #92]
    bic.w r0, r2, r1, ror #16
    eor.w r0, r5, r0, ror #7
    ror.w r0, r0, #15
    bic.w r5, r9, r2, ror #22
    eor.w r1, r1, r5, ror #26
    bic.w r5, r11, r9, ror #25
    eor.w r2, r2, r5, ror #17
    ldr.w r9, [sp, #104]
    ldr.w r11, [sp, #152]
    ldr.w r5, [sp, #100]
    str.w r0, [lr, #100]
    eor.w r0, r7, r5, ror #25
    ror.w r2, r2, #22
    ror.w r1, r1, #6
    eor.w r5, r8, r9, ror #14
    eor.w r9, r3, r11, ror #7
    ldr.w r11, [sp, #204]
    str.w r1, [lr, #108]
    eor.w r1, r10, r11, ror #17
    ldr.w r11, [sp, #248]
    str.w r2, [lr, #116]
    eor.w r2, r12, r11, ror #15
    bic.w r11, r9, r5, ror #18
    eor.w r11, r0, r11, ror #31
    ror.w r11, r11, #28
    str.w r11, [lr, #120]
    bic.w r11, r1, r9, ror #25
    eor.w r11, r5, r11, ror #21
    ror.w r11, r11, #13
    str.w r11, [lr, #128]
    bic.w r11, r2, r1, ror #3
    eor.w r9, r9, r11, ror #4
    ror.w r9, r9, #27
    str.w r9, [lr, #136]
    bic.w r11, r0, r2, ror #3
    bic.w r0, r5, r0, ror #15
    eor.w r0, r2, r0, ror #14
    eor.w r1, r1, r11, ror #26
    ror.w r1, r1, #2
    ldr.w r9, [sp, #12]
    ldr.w r11, [sp, #156]
    str.w r1, [lr, #144]
    eor.w r1, r9, r11, ror #7
    ror.w r0, r0, #31
    ldr.w r11, [sp, #16]
    ldr.n r2, [sp, #96]
    ldr.n r5, [sp, #108]
    str.w r0, [lr, #152]
    eor.w r5, r4, r5, ror #14
    eor.w r2, r6, r2, ror #25
    bic.w r6, r1, r5, ror #18
    eor.w r6, r2, r6, ror #31
    ror.w r6, r6, #28
    ldr.w r0, [sp, #200]
    str.w r6, [lr, #124]
    eor.w r0, r11, r0, ror #17
    bic.w r6, r0, r1, ror #24
    eor.w r6, r5, r6, ror #22
    ror.w r6, r6, #13
    ldr.w r9, [sp, #28]
    ldr.w r8, [sp, #252]
    str.w r6, [lr, #132]
    eor.w r8, r9, r8, ror #16
    bic.w r6, r8, r0, ror #4
    eor.w r1, r1, r6, ror #4
    ror.w r1, r1, #27
    bic.w r6, r2, r8, ror #3
    bic.w r2, r5, r2, ror #15
    eor.w r0, r0, r6, ror #25
    eor.w r2, r8, r2, ror #14
    ror.w r2, r2, #31
    ldr.n r5, [sp, #80]
    ldr.n r6, [sp, #132]
    str.w r1, [lr, #140]
    eor.w r1, r11, r5, ror #10
    eor.w r5, r9, r6, ror #15
    ror.w r0, r0, #3
    ldr.w r8, [sp, #180]
    str.w r0, [lr, #148]
    eor.w r6, r7, r8, ror #12
    ldr.w r8, [sp, #232]
    ldr.w r7, [sp, #188]
    str.w r2, [lr, #156]
    eor.w r0, r4, r7, ror #29
    bic.w r4, r6, r5, ror #9
    eor.w r4, r1, r4, ror #11
    bic.w r7, r0, r6, ror #12
    eor.w r7, r5, r7, ror #11
    eor.w r3, r3, r8, ror #31
    bic.w r8, r3, r0, ror #11
    eor.w r6, r6, r8, ror #9
    bic.w r8, r1, r3, ror #20
    eor.w r0, r0, r8, ror #1
    ror.w r0, r0, #10
    bic.w r1, r5, r1, ror #12
    eor.w r1, r3, r1
    ldr.n r3, [sp, #84]
    ldr.n r5, [sp, #128]
    str.w r0, [lr, #184]
    eor.w r2, r10, r3, ror #11
    ror.w r1, r1, #31
    ror.w r4, r4, #11
    eor.w r3, r12, r5, ror #14
    ldr.w r8, [sp, #32]
    ldr.w r9, [sp, #176]
    str.w r1, [lr, #192]
    eor.w r5, r8, r9, ror #13
    ldr.w r11, [sp, #236]
    ldr.w r9, [sp, #184]
    ldr.w r8, [sp, #0]
    ldr.w r10, [sp, #12]
    str.w r4, [lr, #160]
    eor.w r4, r8, r9, ror #29
    ror.w r6, r6, #22
    str.w r6, [lr, #176]
    ror.w r7, r7, #31
    bic.w r9, r5, r3, ror #10
    str.w r7, [lr, #168]
    eor.w r8, r10, r11
    eor.w r9, r2, r9, ror #11
    bic.w r10, r4, r5, ror #11
    bic.w r11, r8, r4, ror #12
    eor.w r5, r5, r11, ror #9
    bic.w r11, r2, r8, ror #20
    bic.w r2, r3, r2, ror #11
    eor.w r4, r4, r11
    ror.w r4, r4, #11
    str.w r4, [lr, #188]
    ror.w r9, r9, #11
    str.w r9, [lr, #164]
    eor.w r2, r8, r2, ror #1
    ror.w r2, r2, #31
    str.w r2, [lr, #196]
    eor.w r10, r3, r10, ror #11
    str.w r10, [lr, #172]
    ror.w r5, r5, #22
    str.w r5, [lr, #180]
.Ldone:
    add.w sp, sp, #288
    pop.w {r4-r11, pc}
#endif
    .size perk_keccak_thumb2, . - perk_keccak_thumb2
#endif
