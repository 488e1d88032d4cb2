/* Written by tools/kernels/sort.py. Change that, then run `make kernels`.
 * Sorting networks; perk_sort_portable() is their twin. */
#include "../../common/kernel.h"
#include "set_options.h"

#if PERK_THUMB2 && PERK_SORTS_80
    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_sort_thumb2_80)
    .balign 4
    .global perk_sort_thumb2_80
    .type perk_sort_thumb2_80, %function
perk_sort_thumb2_80:
    push {r4-r8, lr}
    mov r8, r0
    add r12, r8, #0
    bl .Lsort80_strand0
    add r12, r8, #4
    bl .Lsort80_strand0
    add r12, r8, #8
    bl .Lsort80_strand0
    add r12, r8, #12
    bl .Lsort80_strand0
    add r12, r8, #16
    bl .Lsort80_strand0
    add r12, r8, #20
    bl .Lsort80_strand0
    add r12, r8, #24
    bl .Lsort80_strand0
    add r12, r8, #28
    bl .Lsort80_strand0
    add r12, r8, #0
    bl .Lsort80_strand1
    add r12, r8, #4
    bl .Lsort80_strand1
    add r12, r8, #8
    bl .Lsort80_strand2
    add r12, r8, #12
    bl .Lsort80_strand2
    add r12, r8, #0
    bl .Lsort80_strand3
    add r12, r8, #8
    bl .Lsort80_strand3
    add r12, r8, #16
    bl .Lsort80_strand3
    add r12, r8, #24
    bl .Lsort80_strand3
    add r12, r8, #32
    bl .Lsort80_strand3
    add r12, r8, #40
    bl .Lsort80_strand3
    add r12, r8, #48
    bl .Lsort80_strand3
    add r12, r8, #56
    bl .Lsort80_strand3
    ldr r0, [r8, #4]
    ldr r1, [r8, #32]
    ldr r2, [r8, #16]
    ldr r3, [r8, #8]
    ldr r4, [r8, #12]
    ldr r5, [r8, #40]
    ldr r6, [r8, #24]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r4, r6
    itt hi
    subhi r4, r4, r7
    addhi r6, r6, r7
    str r0, [r8, #4]
    subs r7, r4, r2
    itt hi
    subhi r4, r4, r7
    addhi r2, r2, r7
    ldr r7, [r8, #20]
    ldr r0, [r8, #48]
    str r2, [r8, #16]
    subs r2, r7, r0
    itt hi
    subhi r7, r7, r2
    addhi r0, r0, r2
    subs r2, r7, r1
    itt hi
    subhi r7, r7, r2
    addhi r1, r1, r2
    str r3, [r8, #8]
    subs r2, r7, r6
    itt hi
    subhi r7, r7, r2
    addhi r6, r6, r2
    ldr r2, [r8, #28]
    ldr r3, [r8, #56]
    str r4, [r8, #12]
    subs r4, r2, r3
    itt hi
    subhi r2, r2, r4
    addhi r3, r3, r4
    subs r4, r2, r5
    itt hi
    subhi r2, r2, r4
    addhi r5, r5, r4
    str r6, [r8, #24]
    subs r4, r2, r1
    itt hi
    subhi r2, r2, r4
    addhi r1, r1, r4
    ldr r4, [r8, #36]
    ldr r6, [r8, #64]
    str r1, [r8, #32]
    subs r1, r4, r6
    itt hi
    subhi r4, r4, r1
    addhi r6, r6, r1
    subs r1, r4, r0
    itt hi
    subhi r4, r4, r1
    addhi r0, r0, r1
    str r7, [r8, #20]
    subs r1, r4, r5
    itt hi
    subhi r4, r4, r1
    addhi r5, r5, r1
    ldr r1, [r8, #44]
    ldr r7, [r8, #72]
    str r5, [r8, #40]
    subs r5, r1, r7
    itt hi
    subhi r1, r1, r5
    addhi r7, r7, r5
    subs r5, r1, r3
    itt hi
    subhi r1, r1, r5
    addhi r3, r3, r5
    str r2, [r8, #28]
    subs r5, r1, r0
    itt hi
    subhi r1, r1, r5
    addhi r0, r0, r5
    ldr r5, [r8, #52]
    ldr r2, [r8, #80]
    str r0, [r8, #48]
    subs r0, r5, r2
    itt hi
    subhi r5, r5, r0
    addhi r2, r2, r0
    subs r0, r5, r6
    itt hi
    subhi r5, r5, r0
    addhi r6, r6, r0
    str r4, [r8, #36]
    subs r0, r5, r3
    itt hi
    subhi r5, r5, r0
    addhi r3, r3, r0
    ldr r0, [r8, #60]
    ldr r4, [r8, #88]
    str r3, [r8, #56]
    subs r3, r0, r4
    itt hi
    subhi r0, r0, r3
    addhi r4, r4, r3
    subs r3, r0, r7
    itt hi
    subhi r0, r0, r3
    addhi r7, r7, r3
    str r1, [r8, #44]
    subs r3, r0, r6
    itt hi
    subhi r0, r0, r3
    addhi r6, r6, r3
    ldr r3, [r8, #68]
    ldr r1, [r8, #96]
    str r6, [r8, #64]
    subs r6, r3, r1
    itt hi
    subhi r3, r3, r6
    addhi r1, r1, r6
    subs r6, r3, r2
    itt hi
    subhi r3, r3, r6
    addhi r2, r2, r6
    str r5, [r8, #52]
    subs r6, r3, r7
    itt hi
    subhi r3, r3, r6
    addhi r7, r7, r6
    ldr r6, [r8, #76]
    ldr r5, [r8, #104]
    str r7, [r8, #72]
    subs r7, r6, r5
    itt hi
    subhi r6, r6, r7
    addhi r5, r5, r7
    subs r7, r6, r4
    itt hi
    subhi r6, r6, r7
    addhi r4, r4, r7
    str r0, [r8, #60]
    subs r7, r6, r2
    itt hi
    subhi r6, r6, r7
    addhi r2, r2, r7
    ldr r7, [r8, #84]
    ldr r0, [r8, #112]
    str r2, [r8, #80]
    subs r2, r7, r0
    itt hi
    subhi r7, r7, r2
    addhi r0, r0, r2
    subs r2, r7, r1
    itt hi
    subhi r7, r7, r2
    addhi r1, r1, r2
    str r3, [r8, #68]
    subs r2, r7, r4
    itt hi
    subhi r7, r7, r2
    addhi r4, r4, r2
    ldr r2, [r8, #92]
    ldr r3, [r8, #120]
    str r4, [r8, #88]
    subs r4, r2, r3
    itt hi
    subhi r2, r2, r4
    addhi r3, r3, r4
    subs r4, r2, r5
    itt hi
    subhi r2, r2, r4
    addhi r5, r5, r4
    str r6, [r8, #76]
    subs r4, r2, r1
    itt hi
    subhi r2, r2, r4
    addhi r1, r1, r4
    ldr r4, [r8, #100]
    ldr r6, [r8, #128]
    str r1, [r8, #96]
    subs r1, r4, r6
    itt hi
    subhi r4, r4, r1
    addhi r6, r6, r1
    subs r1, r4, r0
    itt hi
    subhi r4, r4, r1
    addhi r0, r0, r1
    str r7, [r8, #84]
    subs r1, r4, r5
    itt hi
    subhi r4, r4, r1
    addhi r5, r5, r1
    ldr r1, [r8, #108]
    ldr r7, [r8, #136]
    str r5, [r8, #104]
    subs r5, r1, r7
    itt hi
    subhi r1, r1, r5
    addhi r7, r7, r5
    subs r5, r1, r3
    itt hi
    subhi r1, r1, r5
    addhi r3, r3, r5
    str r2, [r8, #92]
    subs r5, r1, r0
    itt hi
    subhi r1, r1, r5
    addhi r0, r0, r5
    ldr r5, [r8, #116]
    ldr r2, [r8, #144]
    str r0, [r8, #112]
    subs r0, r5, r2
    itt hi
    subhi r5, r5, r0
    addhi r2, r2, r0
    subs r0, r5, r6
    itt hi
    subhi r5, r5, r0
    addhi r6, r6, r0
    str r4, [r8, #100]
    subs r0, r5, r3
    itt hi
    subhi r5, r5, r0
    addhi r3, r3, r0
    ldr r0, [r8, #124]
    ldr r4, [r8, #152]
    str r3, [r8, #120]
    subs r3, r0, r4
    itt hi
    subhi r0, r0, r3
    addhi r4, r4, r3
    subs r3, r0, r7
    itt hi
    subhi r0, r0, r3
    addhi r7, r7, r3
    str r1, [r8, #108]
    subs r3, r0, r6
    itt hi
    subhi r0, r0, r3
    addhi r6, r6, r3
    ldr r3, [r8, #132]
    ldr r1, [r8, #160]
    str r6, [r8, #128]
    subs r6, r3, r1
    itt hi
    subhi r3, r3, r6
    addhi r1, r1, r6
    subs r6, r3, r2
    itt hi
    subhi r3, r3, r6
    addhi r2, r2, r6
    str r5, [r8, #116]
    subs r6, r3, r7
    itt hi
    subhi r3, r3, r6
    addhi r7, r7, r6
    ldr r6, [r8, #140]
    ldr r5, [r8, #168]
    str r7, [r8, #136]
    subs r7, r6, r5
    itt hi
    subhi r6, r6, r7
    addhi r5, r5, r7
    subs r7, r6, r4
    itt hi
    subhi r6, r6, r7
    addhi r4, r4, r7
    str r0, [r8, #124]
    subs r7, r6, r2
    itt hi
    subhi r6, r6, r7
    addhi r2, r2, r7
    ldr r7, [r8, #148]
    ldr r0, [r8, #176]
    str r2, [r8, #144]
    subs r2, r7, r0
    itt hi
    subhi r7, r7, r2
    addhi r0, r0, r2
    subs r2, r7, r1
    itt hi
    subhi r7, r7, r2
    addhi r1, r1, r2
    str r3, [r8, #132]
    subs r2, r7, r4
    itt hi
    subhi r7, r7, r2
    addhi r4, r4, r2
    ldr r2, [r8, #156]
    ldr r3, [r8, #184]
    str r4, [r8, #152]
    subs r4, r2, r3
    itt hi
    subhi r2, r2, r4
    addhi r3, r3, r4
    subs r4, r2, r5
    itt hi
    subhi r2, r2, r4
    addhi r5, r5, r4
    str r6, [r8, #140]
    subs r4, r2, r1
    itt hi
    subhi r2, r2, r4
    addhi r1, r1, r4
    ldr r4, [r8, #164]
    ldr r6, [r8, #192]
    str r1, [r8, #160]
    subs r1, r4, r6
    itt hi
    subhi r4, r4, r1
    addhi r6, r6, r1
    subs r1, r4, r0
    itt hi
    subhi r4, r4, r1
    addhi r0, r0, r1
    str r7, [r8, #148]
    subs r1, r4, r5
    itt hi
    subhi r4, r4, r1
    addhi r5, r5, r1
    ldr r1, [r8, #172]
    ldr r7, [r8, #200]
    str r5, [r8, #168]
    subs r5, r1, r7
    itt hi
    subhi r1, r1, r5
    addhi r7, r7, r5
    subs r5, r1, r3
    itt hi
    subhi r1, r1, r5
    addhi r3, r3, r5
    str r2, [r8, #156]
    subs r5, r1, r0
    itt hi
    subhi r1, r1, r5
    addhi r0, r0, r5
    ldr r5, [r8, #180]
    ldr r2, [r8, #208]
    str r0, [r8, #176]
    subs r0, r5, r2
    itt hi
    subhi r5, r5, r0
    addhi r2, r2, r0
    subs r0, r5, r6
    itt hi
    subhi r5, r5, r0
    addhi r6, r6, r0
    str r4, [r8, #164]
    subs r0, r5, r3
    itt hi
    subhi r5, r5, r0
    addhi r3, r3, r0
    ldr r0, [r8, #188]
    ldr r4, [r8, #216]
    str r3, [r8, #184]
    subs r3, r0, r4
    itt hi
    subhi r0, r0, r3
    addhi r4, r4, r3
    subs r3, r0, r7
    itt hi
    subhi r0, r0, r3
    addhi r7, r7, r3
    str r1, [r8, #172]
    subs r3, r0, r6
    itt hi
    subhi r0, r0, r3
    addhi r6, r6, r3
    ldr r3, [r8, #196]
    ldr r1, [r8, #224]
    str r6, [r8, #192]
    subs r6, r3, r1
    itt hi
    subhi r3, r3, r6
    addhi r1, r1, r6
    subs r6, r3, r2
    itt hi
    subhi r3, r3, r6
    addhi r2, r2, r6
    str r5, [r8, #180]
    subs r6, r3, r7
    itt hi
    subhi r3, r3, r6
    addhi r7, r7, r6
    ldr r6, [r8, #204]
    ldr r5, [r8, #232]
    str r7, [r8, #200]
    subs r7, r6, r5
    itt hi
    subhi r6, r6, r7
    addhi r5, r5, r7
    subs r7, r6, r4
    itt hi
    subhi r6, r6, r7
    addhi r4, r4, r7
    str r0, [r8, #188]
    subs r7, r6, r2
    itt hi
    subhi r6, r6, r7
    addhi r2, r2, r7
    ldr r7, [r8, #212]
    ldr r0, [r8, #240]
    str r2, [r8, #208]
    subs r2, r7, r0
    itt hi
    subhi r7, r7, r2
    addhi r0, r0, r2
    subs r2, r7, r1
    itt hi
    subhi r7, r7, r2
    addhi r1, r1, r2
    str r3, [r8, #196]
    subs r2, r7, r4
    itt hi
    subhi r7, r7, r2
    addhi r4, r4, r2
    ldr r2, [r8, #220]
    ldr r3, [r8, #248]
    str r4, [r8, #216]
    subs r4, r2, r3
    itt hi
    subhi r2, r2, r4
    addhi r3, r3, r4
    subs r4, r2, r5
    itt hi
    subhi r2, r2, r4
    addhi r5, r5, r4
    str r6, [r8, #204]
    subs r4, r2, r1
    itt hi
    subhi r2, r2, r4
    addhi r1, r1, r4
    ldr r4, [r8, #228]
    ldr r6, [r8, #256]
    str r1, [r8, #224]
    subs r1, r4, r6
    itt hi
    subhi r4, r4, r1
    addhi r6, r6, r1
    subs r1, r4, r0
    itt hi
    subhi r4, r4, r1
    addhi r0, r0, r1
    str r7, [r8, #212]
    subs r1, r4, r5
    itt hi
    subhi r4, r4, r1
    addhi r5, r5, r1
    ldr r1, [r8, #236]
    ldr r7, [r8, #264]
    str r5, [r8, #232]
    subs r5, r1, r7
    itt hi
    subhi r1, r1, r5
    addhi r7, r7, r5
    subs r5, r1, r3
    itt hi
    subhi r1, r1, r5
    addhi r3, r3, r5
    str r2, [r8, #220]
    subs r5, r1, r0
    itt hi
    subhi r1, r1, r5
    addhi r0, r0, r5
    ldr r5, [r8, #244]
    ldr r2, [r8, #272]
    str r0, [r8, #240]
    subs r0, r5, r2
    itt hi
    subhi r5, r5, r0
    addhi r2, r2, r0
    subs r0, r5, r6
    itt hi
    subhi r5, r5, r0
    addhi r6, r6, r0
    str r4, [r8, #228]
    subs r0, r5, r3
    itt hi
    subhi r5, r5, r0
    addhi r3, r3, r0
    ldr r0, [r8, #252]
    ldr r4, [r8, #280]
    str r3, [r8, #248]
    subs r3, r0, r4
    itt hi
    subhi r0, r0, r3
    addhi r4, r4, r3
    subs r3, r0, r7
    itt hi
    subhi r0, r0, r3
    addhi r7, r7, r3
    str r1, [r8, #236]
    subs r3, r0, r6
    itt hi
    subhi r0, r0, r3
    addhi r6, r6, r3
    ldr r3, [r8, #260]
    ldr r1, [r8, #288]
    str r6, [r8, #256]
    subs r6, r3, r1
    itt hi
    subhi r3, r3, r6
    addhi r1, r1, r6
    subs r6, r3, r2
    itt hi
    subhi r3, r3, r6
    addhi r2, r2, r6
    str r5, [r8, #244]
    subs r6, r3, r7
    itt hi
    subhi r3, r3, r6
    addhi r7, r7, r6
    ldr r6, [r8, #268]
    ldr r5, [r8, #296]
    str r7, [r8, #264]
    subs r7, r6, r5
    itt hi
    subhi r6, r6, r7
    addhi r5, r5, r7
    subs r7, r6, r4
    itt hi
    subhi r6, r6, r7
    addhi r4, r4, r7
    str r0, [r8, #252]
    subs r7, r6, r2
    itt hi
    subhi r6, r6, r7
    addhi r2, r2, r7
    ldr r7, [r8, #276]
    ldr r0, [r8, #304]
    str r2, [r8, #272]
    subs r2, r7, r0
    itt hi
    subhi r7, r7, r2
    addhi r0, r0, r2
    subs r2, r7, r1
    itt hi
    subhi r7, r7, r2
    addhi r1, r1, r2
    str r3, [r8, #260]
    subs r2, r7, r4
    itt hi
    subhi r7, r7, r2
    addhi r4, r4, r2
    ldr r2, [r8, #284]
    ldr r3, [r8, #312]
    str r4, [r8, #280]
    subs r4, r2, r3
    itt hi
    subhi r2, r2, r4
    addhi r3, r3, r4
    subs r4, r2, r5
    itt hi
    subhi r2, r2, r4
    addhi r5, r5, r4
    subs r4, r2, r1
    itt hi
    subhi r2, r2, r4
    addhi r1, r1, r4
    ldr r4, [r8, #292]
    str r1, [r8, #288]
    subs r1, r4, r0
    itt hi
    subhi r4, r4, r1
    addhi r0, r0, r1
    subs r1, r4, r5
    itt hi
    subhi r4, r4, r1
    addhi r5, r5, r1
    ldr r1, [r8, #300]
    str r6, [r8, #268]
    subs r6, r1, r3
    itt hi
    subhi r1, r1, r6
    addhi r3, r3, r6
    subs r6, r1, r0
    itt hi
    subhi r1, r1, r6
    addhi r0, r0, r6
    ldr r6, [r8, #308]
    str r5, [r8, #296]
    subs r5, r6, r3
    itt hi
    subhi r6, r6, r5
    addhi r3, r3, r5
    str r7, [r8, #276]
    str r2, [r8, #284]
    str r4, [r8, #292]
    str r1, [r8, #300]
    str r0, [r8, #304]
    str r6, [r8, #308]
    str r3, [r8, #312]
    pop {r4-r8, pc}
    .balign 4
.Lsort80_strand0:
    ldr r0, [r12, #0]
    ldr r1, [r12, #256]
    ldr r2, [r12, #128]
    ldr r3, [r12, #64]
    ldr r4, [r12, #192]
    ldr r5, [r12, #32]
    ldr r6, [r12, #288]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r3, r4
    itt hi
    subhi r3, r3, r7
    addhi r4, r4, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    subs r7, r5, r6
    itt hi
    subhi r5, r5, r7
    addhi r6, r6, r7
    ldr r7, [r12, #160]
    str r6, [r12, #288]
    str r3, [r12, #64]
    subs r6, r5, r7
    itt hi
    subhi r5, r5, r6
    addhi r7, r7, r6
    ldr r6, [r12, #96]
    ldr r3, [r12, #224]
    str r7, [r12, #160]
    subs r7, r6, r3
    itt hi
    subhi r6, r6, r7
    addhi r3, r3, r7
    subs r7, r5, r6
    itt hi
    subhi r5, r5, r7
    addhi r6, r6, r7
    subs r7, r0, r5
    itt hi
    subhi r0, r0, r7
    addhi r5, r5, r7
    subs r7, r2, r1
    itt hi
    subhi r2, r2, r7
    addhi r1, r1, r7
    subs r7, r2, r4
    itt hi
    subhi r2, r2, r7
    addhi r4, r4, r7
    ldr r7, [r12, #64]
    str r0, [r12, #0]
    subs r0, r7, r1
    itt hi
    subhi r7, r7, r0
    addhi r1, r1, r0
    str r2, [r12, #128]
    subs r0, r4, r1
    itt hi
    subhi r4, r4, r0
    addhi r1, r1, r0
    ldr r0, [r12, #160]
    ldr r2, [r12, #288]
    str r4, [r12, #192]
    subs r4, r0, r2
    itt hi
    subhi r0, r0, r4
    addhi r2, r2, r4
    subs r4, r0, r3
    itt hi
    subhi r0, r0, r4
    addhi r3, r3, r4
    subs r4, r6, r2
    itt hi
    subhi r6, r6, r4
    addhi r2, r2, r4
    subs r4, r3, r2
    itt hi
    subhi r3, r3, r4
    addhi r2, r2, r4
    subs r4, r1, r2
    itt hi
    subhi r1, r1, r4
    addhi r2, r2, r4
    subs r4, r5, r1
    itt hi
    subhi r5, r5, r4
    addhi r1, r1, r4
    ldr r4, [r12, #128]
    str r2, [r12, #288]
    subs r2, r7, r4
    itt hi
    subhi r7, r7, r2
    addhi r4, r4, r2
    subs r2, r6, r0
    itt hi
    subhi r6, r6, r2
    addhi r0, r0, r2
    subs r2, r4, r0
    itt hi
    subhi r4, r4, r2
    addhi r0, r0, r2
    subs r2, r5, r4
    itt hi
    subhi r5, r5, r2
    addhi r4, r4, r2
    subs r2, r7, r6
    itt hi
    subhi r7, r7, r2
    addhi r6, r6, r2
    subs r2, r5, r7
    itt hi
    subhi r5, r5, r2
    addhi r7, r7, r2
    ldr r2, [r12, #192]
    str r5, [r12, #32]
    subs r5, r2, r3
    itt hi
    subhi r2, r2, r5
    addhi r3, r3, r5
    subs r5, r6, r2
    itt hi
    subhi r6, r6, r5
    addhi r2, r2, r5
    subs r5, r6, r4
    itt hi
    subhi r6, r6, r5
    addhi r4, r4, r5
    subs r5, r0, r1
    itt hi
    subhi r0, r0, r5
    addhi r1, r1, r5
    subs r5, r0, r2
    itt hi
    subhi r0, r0, r5
    addhi r2, r2, r5
    subs r5, r3, r1
    itt hi
    subhi r3, r3, r5
    addhi r1, r1, r5
    str r7, [r12, #64]
    str r6, [r12, #96]
    str r4, [r12, #128]
    str r0, [r12, #160]
    str r2, [r12, #192]
    str r3, [r12, #224]
    str r1, [r12, #256]
    bx lr
    .balign 4
.Lsort80_strand1:
    ldr r0, [r12, #0]
    ldr r1, [r12, #16]
    ldr r2, [r12, #8]
    ldr r3, [r12, #24]
    ldr r4, [r12, #256]
    ldr r5, [r12, #272]
    ldr r6, [r12, #128]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r1, r4
    itt hi
    subhi r1, r1, r7
    addhi r4, r4, r7
    ldr r7, [r12, #144]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    str r2, [r12, #8]
    subs r0, r1, r6
    itt hi
    subhi r1, r1, r0
    addhi r6, r6, r0
    ldr r0, [r12, #64]
    ldr r2, [r12, #80]
    str r5, [r12, #272]
    subs r5, r0, r2
    itt hi
    subhi r0, r0, r5
    addhi r2, r2, r5
    str r4, [r12, #256]
    subs r5, r1, r0
    itt hi
    subhi r1, r1, r5
    addhi r0, r0, r5
    ldr r5, [r12, #32]
    ldr r4, [r12, #48]
    str r7, [r12, #144]
    subs r7, r5, r4
    itt hi
    subhi r5, r5, r7
    addhi r4, r4, r7
    str r6, [r12, #128]
    subs r7, r1, r5
    itt hi
    subhi r1, r1, r7
    addhi r5, r5, r7
    ldr r7, [r12, #264]
    ldr r6, [r12, #280]
    str r2, [r12, #80]
    subs r2, r7, r6
    itt hi
    subhi r7, r7, r2
    addhi r6, r6, r2
    str r6, [r12, #280]
    subs r2, r3, r7
    itt hi
    subhi r3, r3, r2
    addhi r7, r7, r2
    ldr r2, [r12, #136]
    ldr r6, [r12, #152]
    str r7, [r12, #264]
    subs r7, r2, r6
    itt hi
    subhi r2, r2, r7
    addhi r6, r6, r7
    str r6, [r12, #152]
    subs r7, r3, r2
    itt hi
    subhi r3, r3, r7
    addhi r2, r2, r7
    ldr r7, [r12, #72]
    ldr r6, [r12, #88]
    str r2, [r12, #136]
    subs r2, r7, r6
    itt hi
    subhi r7, r7, r2
    addhi r6, r6, r2
    str r6, [r12, #88]
    subs r2, r3, r7
    itt hi
    subhi r3, r3, r2
    addhi r7, r7, r2
    ldr r2, [r12, #40]
    ldr r6, [r12, #56]
    str r7, [r12, #72]
    subs r7, r2, r6
    itt hi
    subhi r2, r2, r7
    addhi r6, r6, r7
    subs r7, r3, r2
    itt hi
    subhi r3, r3, r7
    addhi r2, r2, r7
    subs r7, r1, r3
    itt hi
    subhi r1, r1, r7
    addhi r3, r3, r7
    str r1, [r12, #16]
    subs r7, r5, r2
    itt hi
    subhi r5, r5, r7
    addhi r2, r2, r7
    ldr r7, [r12, #288]
    ldr r1, [r12, #304]
    str r3, [r12, #24]
    subs r3, r7, r1
    itt hi
    subhi r7, r7, r3
    addhi r1, r1, r3
    str r5, [r12, #32]
    subs r3, r4, r7
    itt hi
    subhi r4, r4, r3
    addhi r7, r7, r3
    ldr r3, [r12, #160]
    ldr r5, [r12, #176]
    str r2, [r12, #40]
    subs r2, r3, r5
    itt hi
    subhi r3, r3, r2
    addhi r5, r5, r2
    str r1, [r12, #304]
    subs r2, r4, r3
    itt hi
    subhi r4, r4, r2
    addhi r3, r3, r2
    ldr r2, [r12, #96]
    ldr r1, [r12, #112]
    str r7, [r12, #288]
    subs r7, r2, r1
    itt hi
    subhi r2, r2, r7
    addhi r1, r1, r7
    subs r7, r4, r2
    itt hi
    subhi r4, r4, r7
    addhi r2, r2, r7
    str r5, [r12, #176]
    subs r7, r4, r0
    itt hi
    subhi r4, r4, r7
    addhi r0, r0, r7
    ldr r7, [r12, #296]
    ldr r5, [r12, #312]
    str r3, [r12, #160]
    subs r3, r7, r5
    itt hi
    subhi r7, r7, r3
    addhi r5, r5, r3
    str r5, [r12, #312]
    subs r3, r6, r7
    itt hi
    subhi r6, r6, r3
    addhi r7, r7, r3
    ldr r3, [r12, #168]
    ldr r5, [r12, #184]
    str r7, [r12, #296]
    subs r7, r3, r5
    itt hi
    subhi r3, r3, r7
    addhi r5, r5, r7
    str r5, [r12, #184]
    subs r7, r6, r3
    itt hi
    subhi r6, r6, r7
    addhi r3, r3, r7
    ldr r7, [r12, #104]
    ldr r5, [r12, #120]
    str r3, [r12, #168]
    subs r3, r7, r5
    itt hi
    subhi r7, r7, r3
    addhi r5, r5, r3
    subs r3, r6, r7
    itt hi
    subhi r6, r6, r3
    addhi r7, r7, r3
    ldr r3, [r12, #72]
    str r5, [r12, #120]
    subs r5, r6, r3
    itt hi
    subhi r6, r6, r5
    addhi r3, r3, r5
    subs r5, r4, r6
    itt hi
    subhi r4, r4, r5
    addhi r6, r6, r5
    str r4, [r12, #48]
    subs r5, r0, r3
    itt hi
    subhi r0, r0, r5
    addhi r3, r3, r5
    ldr r5, [r12, #192]
    ldr r4, [r12, #208]
    str r0, [r12, #64]
    subs r0, r5, r4
    itt hi
    subhi r5, r5, r0
    addhi r4, r4, r0
    ldr r0, [r12, #80]
    str r6, [r12, #56]
    subs r6, r0, r5
    itt hi
    subhi r0, r0, r6
    addhi r5, r5, r6
    ldr r6, [r12, #128]
    str r3, [r12, #72]
    subs r3, r0, r6
    itt hi
    subhi r0, r0, r3
    addhi r6, r6, r3
    str r4, [r12, #208]
    subs r3, r0, r2
    itt hi
    subhi r0, r0, r3
    addhi r2, r2, r3
    ldr r3, [r12, #200]
    ldr r4, [r12, #216]
    str r5, [r12, #192]
    subs r5, r3, r4
    itt hi
    subhi r3, r3, r5
    addhi r4, r4, r5
    ldr r5, [r12, #88]
    str r4, [r12, #216]
    subs r4, r5, r3
    itt hi
    subhi r5, r5, r4
    addhi r3, r3, r4
    ldr r4, [r12, #136]
    str r3, [r12, #200]
    subs r3, r5, r4
    itt hi
    subhi r5, r5, r3
    addhi r4, r4, r3
    subs r3, r5, r7
    itt hi
    subhi r5, r5, r3
    addhi r7, r7, r3
    subs r3, r0, r5
    itt hi
    subhi r0, r0, r3
    addhi r5, r5, r3
    str r0, [r12, #80]
    subs r3, r2, r7
    itt hi
    subhi r2, r2, r3
    addhi r7, r7, r3
    ldr r3, [r12, #224]
    ldr r0, [r12, #240]
    str r2, [r12, #96]
    subs r2, r3, r0
    itt hi
    subhi r3, r3, r2
    addhi r0, r0, r2
    subs r2, r1, r3
    itt hi
    subhi r1, r1, r2
    addhi r3, r3, r2
    ldr r2, [r12, #160]
    str r7, [r12, #104]
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    str r5, [r12, #88]
    subs r7, r1, r6
    itt hi
    subhi r1, r1, r7
    addhi r6, r6, r7
    ldr r7, [r12, #232]
    ldr r5, [r12, #248]
    str r0, [r12, #240]
    subs r0, r7, r5
    itt hi
    subhi r7, r7, r0
    addhi r5, r5, r0
    ldr r0, [r12, #120]
    str r5, [r12, #248]
    subs r5, r0, r7
    itt hi
    subhi r0, r0, r5
    addhi r7, r7, r5
    ldr r5, [r12, #168]
    str r7, [r12, #232]
    subs r7, r0, r5
    itt hi
    subhi r0, r0, r7
    addhi r5, r5, r7
    subs r7, r0, r4
    itt hi
    subhi r0, r0, r7
    addhi r4, r4, r7
    subs r7, r1, r0
    itt hi
    subhi r1, r1, r7
    addhi r0, r0, r7
    str r1, [r12, #112]
    subs r7, r6, r4
    itt hi
    subhi r6, r6, r7
    addhi r4, r4, r7
    ldr r7, [r12, #144]
    ldr r1, [r12, #256]
    str r6, [r12, #128]
    subs r6, r7, r1
    itt hi
    subhi r7, r7, r6
    addhi r1, r1, r6
    ldr r6, [r12, #192]
    str r4, [r12, #136]
    subs r4, r7, r6
    itt hi
    subhi r7, r7, r4
    addhi r6, r6, r4
    str r0, [r12, #120]
    subs r4, r7, r2
    itt hi
    subhi r7, r7, r4
    addhi r2, r2, r4
    ldr r4, [r12, #152]
    ldr r0, [r12, #264]
    str r1, [r12, #256]
    subs r1, r4, r0
    itt hi
    subhi r4, r4, r1
    addhi r0, r0, r1
    ldr r1, [r12, #200]
    str r0, [r12, #264]
    subs r0, r4, r1
    itt hi
    subhi r4, r4, r0
    addhi r1, r1, r0
    subs r0, r4, r5
    itt hi
    subhi r4, r4, r0
    addhi r5, r5, r0
    subs r0, r7, r4
    itt hi
    subhi r7, r7, r0
    addhi r4, r4, r0
    str r7, [r12, #144]
    subs r0, r2, r5
    itt hi
    subhi r2, r2, r0
    addhi r5, r5, r0
    ldr r0, [r12, #176]
    ldr r7, [r12, #288]
    str r2, [r12, #160]
    subs r2, r0, r7
    itt hi
    subhi r0, r0, r2
    addhi r7, r7, r2
    subs r2, r0, r3
    itt hi
    subhi r0, r0, r2
    addhi r3, r3, r2
    str r5, [r12, #168]
    subs r2, r0, r6
    itt hi
    subhi r0, r0, r2
    addhi r6, r6, r2
    ldr r2, [r12, #184]
    ldr r5, [r12, #296]
    str r4, [r12, #152]
    subs r4, r2, r5
    itt hi
    subhi r2, r2, r4
    addhi r5, r5, r4
    ldr r4, [r12, #232]
    str r5, [r12, #296]
    subs r5, r2, r4
    itt hi
    subhi r2, r2, r5
    addhi r4, r4, r5
    subs r5, r2, r1
    itt hi
    subhi r2, r2, r5
    addhi r1, r1, r5
    subs r5, r0, r2
    itt hi
    subhi r0, r0, r5
    addhi r2, r2, r5
    str r0, [r12, #176]
    subs r5, r6, r1
    itt hi
    subhi r6, r6, r5
    addhi r1, r1, r5
    ldr r5, [r12, #208]
    ldr r0, [r12, #256]
    str r6, [r12, #192]
    subs r6, r5, r0
    itt hi
    subhi r5, r5, r6
    addhi r0, r0, r6
    str r1, [r12, #200]
    subs r6, r5, r3
    itt hi
    subhi r5, r5, r6
    addhi r3, r3, r6
    ldr r6, [r12, #216]
    ldr r1, [r12, #264]
    str r2, [r12, #184]
    subs r2, r6, r1
    itt hi
    subhi r6, r6, r2
    addhi r1, r1, r2
    subs r2, r6, r4
    itt hi
    subhi r6, r6, r2
    addhi r4, r4, r2
    subs r2, r5, r6
    itt hi
    subhi r5, r5, r2
    addhi r6, r6, r2
    subs r2, r3, r4
    itt hi
    subhi r3, r3, r2
    addhi r4, r4, r2
    ldr r2, [r12, #240]
    str r3, [r12, #224]
    subs r3, r2, r7
    itt hi
    subhi r2, r2, r3
    addhi r7, r7, r3
    str r4, [r12, #232]
    subs r3, r2, r0
    itt hi
    subhi r2, r2, r3
    addhi r0, r0, r3
    ldr r3, [r12, #248]
    ldr r4, [r12, #296]
    str r5, [r12, #208]
    subs r5, r3, r4
    itt hi
    subhi r3, r3, r5
    addhi r4, r4, r5
    subs r5, r3, r1
    itt hi
    subhi r3, r3, r5
    addhi r1, r1, r5
    subs r5, r2, r3
    itt hi
    subhi r2, r2, r5
    addhi r3, r3, r5
    subs r5, r0, r1
    itt hi
    subhi r0, r0, r5
    addhi r1, r1, r5
    ldr r5, [r12, #272]
    str r0, [r12, #256]
    subs r0, r5, r7
    itt hi
    subhi r5, r5, r0
    addhi r7, r7, r0
    ldr r0, [r12, #280]
    str r6, [r12, #216]
    subs r6, r0, r4
    itt hi
    subhi r0, r0, r6
    addhi r4, r4, r6
    subs r6, r5, r0
    itt hi
    subhi r5, r5, r6
    addhi r0, r0, r6
    str r1, [r12, #264]
    subs r6, r7, r4
    itt hi
    subhi r7, r7, r6
    addhi r4, r4, r6
    ldr r6, [r12, #304]
    ldr r1, [r12, #312]
    str r7, [r12, #288]
    subs r7, r6, r1
    itt hi
    subhi r6, r6, r7
    addhi r1, r1, r7
    str r2, [r12, #240]
    str r3, [r12, #248]
    str r5, [r12, #272]
    str r0, [r12, #280]
    str r4, [r12, #296]
    str r6, [r12, #304]
    str r1, [r12, #312]
    bx lr
    .balign 4
.Lsort80_strand2:
    ldr r0, [r12, #0]
    ldr r1, [r12, #248]
    ldr r2, [r12, #120]
    ldr r3, [r12, #56]
    ldr r4, [r12, #24]
    ldr r5, [r12, #8]
    ldr r6, [r12, #16]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    subs r7, r0, r4
    itt hi
    subhi r0, r0, r7
    addhi r4, r4, r7
    subs r7, r0, r5
    itt hi
    subhi r0, r0, r7
    addhi r5, r5, r7
    ldr r7, [r12, #264]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    ldr r0, [r12, #136]
    str r5, [r12, #8]
    subs r5, r6, r0
    itt hi
    subhi r6, r6, r5
    addhi r0, r0, r5
    ldr r5, [r12, #72]
    str r7, [r12, #264]
    subs r7, r6, r5
    itt hi
    subhi r6, r6, r7
    addhi r5, r5, r7
    ldr r7, [r12, #40]
    str r1, [r12, #248]
    subs r1, r6, r7
    itt hi
    subhi r6, r6, r1
    addhi r7, r7, r1
    subs r1, r6, r4
    itt hi
    subhi r6, r6, r1
    addhi r4, r4, r1
    ldr r1, [r12, #32]
    str r4, [r12, #24]
    ldr r4, [r12, #280]
    str r6, [r12, #16]
    subs r6, r1, r4
    itt hi
    subhi r1, r1, r6
    addhi r4, r4, r6
    ldr r6, [r12, #152]
    str r4, [r12, #280]
    subs r4, r1, r6
    itt hi
    subhi r1, r1, r4
    addhi r6, r6, r4
    ldr r4, [r12, #88]
    str r6, [r12, #152]
    subs r6, r1, r4
    itt hi
    subhi r1, r1, r6
    addhi r4, r4, r6
    subs r6, r1, r3
    itt hi
    subhi r1, r1, r6
    addhi r3, r3, r6
    subs r6, r1, r7
    itt hi
    subhi r1, r1, r6
    addhi r7, r7, r6
    ldr r6, [r12, #48]
    str r7, [r12, #40]
    ldr r7, [r12, #296]
    str r1, [r12, #32]
    subs r1, r6, r7
    itt hi
    subhi r6, r6, r1
    addhi r7, r7, r1
    ldr r1, [r12, #168]
    str r7, [r12, #296]
    subs r7, r6, r1
    itt hi
    subhi r6, r6, r7
    addhi r1, r1, r7
    ldr r7, [r12, #104]
    str r1, [r12, #168]
    subs r1, r6, r7
    itt hi
    subhi r6, r6, r1
    addhi r7, r7, r1
    subs r1, r6, r5
    itt hi
    subhi r6, r6, r1
    addhi r5, r5, r1
    subs r1, r6, r3
    itt hi
    subhi r6, r6, r1
    addhi r3, r3, r1
    ldr r1, [r12, #64]
    str r3, [r12, #56]
    ldr r3, [r12, #184]
    str r6, [r12, #48]
    subs r6, r1, r3
    itt hi
    subhi r1, r1, r6
    addhi r3, r3, r6
    subs r6, r1, r2
    itt hi
    subhi r1, r1, r6
    addhi r2, r2, r6
    subs r6, r1, r4
    itt hi
    subhi r1, r1, r6
    addhi r4, r4, r6
    subs r6, r1, r5
    itt hi
    subhi r1, r1, r6
    addhi r5, r5, r6
    ldr r6, [r12, #80]
    str r5, [r12, #72]
    ldr r5, [r12, #200]
    str r1, [r12, #64]
    subs r1, r6, r5
    itt hi
    subhi r6, r6, r1
    addhi r5, r5, r1
    subs r1, r6, r0
    itt hi
    subhi r6, r6, r1
    addhi r0, r0, r1
    subs r1, r6, r7
    itt hi
    subhi r6, r6, r1
    addhi r7, r7, r1
    subs r1, r6, r4
    itt hi
    subhi r6, r6, r1
    addhi r4, r4, r1
    ldr r1, [r12, #96]
    str r4, [r12, #88]
    ldr r4, [r12, #216]
    str r6, [r12, #80]
    subs r6, r1, r4
    itt hi
    subhi r1, r1, r6
    addhi r4, r4, r6
    ldr r6, [r12, #152]
    str r4, [r12, #216]
    subs r4, r1, r6
    itt hi
    subhi r1, r1, r4
    addhi r6, r6, r4
    subs r4, r1, r2
    itt hi
    subhi r1, r1, r4
    addhi r2, r2, r4
    subs r4, r1, r7
    itt hi
    subhi r1, r1, r4
    addhi r7, r7, r4
    ldr r4, [r12, #112]
    str r7, [r12, #104]
    ldr r7, [r12, #232]
    str r1, [r12, #96]
    subs r1, r4, r7
    itt hi
    subhi r4, r4, r1
    addhi r7, r7, r1
    ldr r1, [r12, #168]
    str r7, [r12, #232]
    subs r7, r4, r1
    itt hi
    subhi r4, r4, r7
    addhi r1, r1, r7
    subs r7, r4, r0
    itt hi
    subhi r4, r4, r7
    addhi r0, r0, r7
    subs r7, r4, r2
    itt hi
    subhi r4, r4, r7
    addhi r2, r2, r7
    ldr r7, [r12, #128]
    str r2, [r12, #120]
    ldr r2, [r12, #248]
    str r4, [r12, #112]
    subs r4, r7, r2
    itt hi
    subhi r7, r7, r4
    addhi r2, r2, r4
    subs r4, r7, r3
    itt hi
    subhi r7, r7, r4
    addhi r3, r3, r4
    subs r4, r7, r6
    itt hi
    subhi r7, r7, r4
    addhi r6, r6, r4
    subs r4, r7, r0
    itt hi
    subhi r7, r7, r4
    addhi r0, r0, r4
    ldr r4, [r12, #144]
    str r0, [r12, #136]
    ldr r0, [r12, #264]
    str r7, [r12, #128]
    subs r7, r4, r0
    itt hi
    subhi r4, r4, r7
    addhi r0, r0, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r4, r1
    itt hi
    subhi r4, r4, r7
    addhi r1, r1, r7
    subs r7, r4, r6
    itt hi
    subhi r4, r4, r7
    addhi r6, r6, r7
    ldr r7, [r12, #160]
    str r6, [r12, #152]
    ldr r6, [r12, #280]
    str r4, [r12, #144]
    subs r4, r7, r6
    itt hi
    subhi r7, r7, r4
    addhi r6, r6, r4
    ldr r4, [r12, #216]
    str r6, [r12, #280]
    subs r6, r7, r4
    itt hi
    subhi r7, r7, r6
    addhi r4, r4, r6
    subs r6, r7, r3
    itt hi
    subhi r7, r7, r6
    addhi r3, r3, r6
    subs r6, r7, r1
    itt hi
    subhi r7, r7, r6
    addhi r1, r1, r6
    ldr r6, [r12, #176]
    str r1, [r12, #168]
    ldr r1, [r12, #296]
    str r7, [r12, #160]
    subs r7, r6, r1
    itt hi
    subhi r6, r6, r7
    addhi r1, r1, r7
    ldr r7, [r12, #232]
    str r1, [r12, #296]
    subs r1, r6, r7
    itt hi
    subhi r6, r6, r1
    addhi r7, r7, r1
    subs r1, r6, r5
    itt hi
    subhi r6, r6, r1
    addhi r5, r5, r1
    subs r1, r6, r3
    itt hi
    subhi r6, r6, r1
    addhi r3, r3, r1
    ldr r1, [r12, #192]
    str r3, [r12, #184]
    subs r3, r1, r2
    itt hi
    subhi r1, r1, r3
    addhi r2, r2, r3
    subs r3, r1, r4
    itt hi
    subhi r1, r1, r3
    addhi r4, r4, r3
    subs r3, r1, r5
    itt hi
    subhi r1, r1, r3
    addhi r5, r5, r3
    ldr r3, [r12, #208]
    str r5, [r12, #200]
    subs r5, r3, r0
    itt hi
    subhi r3, r3, r5
    addhi r0, r0, r5
    subs r5, r3, r7
    itt hi
    subhi r3, r3, r5
    addhi r7, r7, r5
    str r6, [r12, #176]
    subs r5, r3, r4
    itt hi
    subhi r3, r3, r5
    addhi r4, r4, r5
    ldr r5, [r12, #224]
    ldr r6, [r12, #280]
    str r4, [r12, #216]
    subs r4, r5, r6
    itt hi
    subhi r5, r5, r4
    addhi r6, r6, r4
    subs r4, r5, r2
    itt hi
    subhi r5, r5, r4
    addhi r2, r2, r4
    str r1, [r12, #192]
    subs r4, r5, r7
    itt hi
    subhi r5, r5, r4
    addhi r7, r7, r4
    ldr r4, [r12, #240]
    ldr r1, [r12, #296]
    str r7, [r12, #232]
    subs r7, r4, r1
    itt hi
    subhi r4, r4, r7
    addhi r1, r1, r7
    subs r7, r4, r0
    itt hi
    subhi r4, r4, r7
    addhi r0, r0, r7
    subs r7, r4, r2
    itt hi
    subhi r4, r4, r7
    addhi r2, r2, r7
    ldr r7, [r12, #256]
    str r2, [r12, #248]
    subs r2, r7, r6
    itt hi
    subhi r7, r7, r2
    addhi r6, r6, r2
    subs r2, r7, r0
    itt hi
    subhi r7, r7, r2
    addhi r0, r0, r2
    ldr r2, [r12, #272]
    str r0, [r12, #264]
    subs r0, r2, r1
    itt hi
    subhi r2, r2, r0
    addhi r1, r1, r0
    subs r0, r2, r6
    itt hi
    subhi r2, r2, r0
    addhi r6, r6, r0
    ldr r0, [r12, #288]
    str r3, [r12, #208]
    subs r3, r0, r1
    itt hi
    subhi r0, r0, r3
    addhi r1, r1, r3
    str r5, [r12, #224]
    str r4, [r12, #240]
    str r7, [r12, #256]
    str r2, [r12, #272]
    str r6, [r12, #280]
    str r0, [r12, #288]
    str r1, [r12, #296]
    bx lr
    .balign 4
.Lsort80_strand3:
    ldr r0, [r12, #0]
    ldr r1, [r12, #4]
    ldr r2, [r12, #256]
    ldr r3, [r12, #260]
    ldr r4, [r12, #128]
    ldr r5, [r12, #132]
    ldr r6, [r12, #64]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r1, r4
    itt hi
    subhi r1, r1, r7
    addhi r4, r4, r7
    ldr r7, [r12, #68]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    str r3, [r12, #260]
    subs r0, r1, r6
    itt hi
    subhi r1, r1, r0
    addhi r6, r6, r0
    ldr r0, [r12, #192]
    ldr r3, [r12, #196]
    str r1, [r12, #4]
    subs r1, r0, r3
    itt hi
    subhi r0, r0, r1
    addhi r3, r3, r1
    subs r1, r7, r0
    itt hi
    subhi r7, r7, r1
    addhi r0, r0, r1
    subs r1, r7, r4
    itt hi
    subhi r7, r7, r1
    addhi r4, r4, r1
    subs r1, r5, r2
    itt hi
    subhi r5, r5, r1
    addhi r2, r2, r1
    subs r1, r5, r0
    itt hi
    subhi r5, r5, r1
    addhi r0, r0, r1
    subs r1, r3, r2
    itt hi
    subhi r3, r3, r1
    addhi r2, r2, r1
    str r6, [r12, #64]
    str r7, [r12, #68]
    str r4, [r12, #128]
    str r5, [r12, #132]
    str r0, [r12, #192]
    str r3, [r12, #196]
    str r2, [r12, #256]
    bx lr
    .size perk_sort_thumb2_80, . - perk_sort_thumb2_80
#endif

#if PERK_THUMB2 && PERK_SORTS_84
    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_sort_thumb2_84)
    .balign 4
    .global perk_sort_thumb2_84
    .type perk_sort_thumb2_84, %function
perk_sort_thumb2_84:
    push {r4-r8, lr}
    mov r8, r0
    add r12, r8, #0
    bl .Lsort84_strand0
    add r12, r8, #4
    bl .Lsort84_strand0
    add r12, r8, #8
    bl .Lsort84_strand0
    add r12, r8, #12
    bl .Lsort84_strand0
    add r12, r8, #16
    bl .Lsort84_strand1
    add r12, r8, #20
    bl .Lsort84_strand1
    add r12, r8, #24
    bl .Lsort84_strand1
    add r12, r8, #28
    bl .Lsort84_strand1
    add r12, r8, #0
    bl .Lsort84_strand2
    add r12, r8, #4
    bl .Lsort84_strand2
    add r12, r8, #8
    bl .Lsort84_strand2
    add r12, r8, #12
    bl .Lsort84_strand2
    add r12, r8, #0
    bl .Lsort84_strand3
    add r12, r8, #4
    bl .Lsort84_strand3
    add r12, r8, #0
    bl .Lsort84_strand4
    add r12, r8, #8
    bl .Lsort84_strand4
    add r12, r8, #16
    bl .Lsort84_strand5
    add r12, r8, #24
    bl .Lsort84_strand5
    add r12, r8, #32
    bl .Lsort84_strand5
    add r12, r8, #40
    bl .Lsort84_strand5
    add r12, r8, #48
    bl .Lsort84_strand5
    add r12, r8, #56
    bl .Lsort84_strand5
    add r12, r8, #4
    bl .Lsort84_strand6
    add r12, r8, #76
    bl .Lsort84_strand6
    add r12, r8, #148
    bl .Lsort84_strand6
    add r12, r8, #220
    bl .Lsort84_strand6
    add r12, r8, #292
    bl .Lsort84_strand7
    pop {r4-r8, pc}
    .balign 4
.Lsort84_strand0:
    ldr r0, [r12, #0]
    ldr r1, [r12, #256]
    ldr r2, [r12, #128]
    ldr r3, [r12, #64]
    ldr r4, [r12, #320]
    ldr r5, [r12, #192]
    ldr r6, [r12, #32]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r3, r4
    itt hi
    subhi r3, r3, r7
    addhi r4, r4, r7
    subs r7, r3, r5
    itt hi
    subhi r3, r3, r7
    addhi r5, r5, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    ldr r7, [r12, #288]
    str r3, [r12, #64]
    subs r3, r6, r7
    itt hi
    subhi r6, r6, r3
    addhi r7, r7, r3
    ldr r3, [r12, #160]
    str r7, [r12, #288]
    str r4, [r12, #320]
    subs r7, r6, r3
    itt hi
    subhi r6, r6, r7
    addhi r3, r3, r7
    ldr r7, [r12, #96]
    ldr r4, [r12, #224]
    str r3, [r12, #160]
    subs r3, r7, r4
    itt hi
    subhi r7, r7, r3
    addhi r4, r4, r3
    subs r3, r6, r7
    itt hi
    subhi r6, r6, r3
    addhi r7, r7, r3
    subs r3, r0, r6
    itt hi
    subhi r0, r0, r3
    addhi r6, r6, r3
    subs r3, r2, r1
    itt hi
    subhi r2, r2, r3
    addhi r1, r1, r3
    ldr r3, [r12, #320]
    str r0, [r12, #0]
    subs r0, r5, r3
    itt hi
    subhi r5, r5, r0
    addhi r3, r3, r0
    subs r0, r2, r5
    itt hi
    subhi r2, r2, r0
    addhi r5, r5, r0
    subs r0, r1, r3
    itt hi
    subhi r1, r1, r0
    addhi r3, r3, r0
    ldr r0, [r12, #64]
    str r3, [r12, #320]
    subs r3, r0, r1
    itt hi
    subhi r0, r0, r3
    addhi r1, r1, r3
    str r2, [r12, #128]
    subs r3, r5, r1
    itt hi
    subhi r5, r5, r3
    addhi r1, r1, r3
    ldr r3, [r12, #160]
    ldr r2, [r12, #288]
    str r5, [r12, #192]
    subs r5, r3, r2
    itt hi
    subhi r3, r3, r5
    addhi r2, r2, r5
    subs r5, r3, r4
    itt hi
    subhi r3, r3, r5
    addhi r4, r4, r5
    subs r5, r7, r2
    itt hi
    subhi r7, r7, r5
    addhi r2, r2, r5
    subs r5, r4, r2
    itt hi
    subhi r4, r4, r5
    addhi r2, r2, r5
    subs r5, r1, r2
    itt hi
    subhi r1, r1, r5
    addhi r2, r2, r5
    subs r5, r6, r1
    itt hi
    subhi r6, r6, r5
    addhi r1, r1, r5
    ldr r5, [r12, #128]
    str r2, [r12, #288]
    subs r2, r0, r5
    itt hi
    subhi r0, r0, r2
    addhi r5, r5, r2
    subs r2, r7, r3
    itt hi
    subhi r7, r7, r2
    addhi r3, r3, r2
    subs r2, r5, r3
    itt hi
    subhi r5, r5, r2
    addhi r3, r3, r2
    subs r2, r6, r5
    itt hi
    subhi r6, r6, r2
    addhi r5, r5, r2
    subs r2, r0, r7
    itt hi
    subhi r0, r0, r2
    addhi r7, r7, r2
    subs r2, r6, r0
    itt hi
    subhi r6, r6, r2
    addhi r0, r0, r2
    ldr r2, [r12, #320]
    str r6, [r12, #32]
    subs r6, r7, r2
    itt hi
    subhi r7, r7, r6
    addhi r2, r2, r6
    ldr r6, [r12, #192]
    str r0, [r12, #64]
    subs r0, r6, r4
    itt hi
    subhi r6, r6, r0
    addhi r4, r4, r0
    subs r0, r7, r6
    itt hi
    subhi r7, r7, r0
    addhi r6, r6, r0
    subs r0, r7, r5
    itt hi
    subhi r7, r7, r0
    addhi r5, r5, r0
    subs r0, r3, r1
    itt hi
    subhi r3, r3, r0
    addhi r1, r1, r0
    subs r0, r3, r6
    itt hi
    subhi r3, r3, r0
    addhi r6, r6, r0
    subs r0, r4, r2
    itt hi
    subhi r4, r4, r0
    addhi r2, r2, r0
    subs r0, r4, r1
    itt hi
    subhi r4, r4, r0
    addhi r1, r1, r0
    ldr r0, [r12, #288]
    str r1, [r12, #256]
    subs r1, r0, r2
    itt hi
    subhi r0, r0, r1
    addhi r2, r2, r1
    str r7, [r12, #96]
    str r5, [r12, #128]
    str r3, [r12, #160]
    str r6, [r12, #192]
    str r4, [r12, #224]
    str r0, [r12, #288]
    str r2, [r12, #320]
    bx lr
    .balign 4
.Lsort84_strand1:
    ldr r0, [r12, #0]
    ldr r1, [r12, #256]
    ldr r2, [r12, #128]
    ldr r3, [r12, #64]
    ldr r4, [r12, #192]
    ldr r5, [r12, #32]
    ldr r6, [r12, #288]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r3, r4
    itt hi
    subhi r3, r3, r7
    addhi r4, r4, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    subs r7, r5, r6
    itt hi
    subhi r5, r5, r7
    addhi r6, r6, r7
    ldr r7, [r12, #160]
    str r6, [r12, #288]
    str r3, [r12, #64]
    subs r6, r5, r7
    itt hi
    subhi r5, r5, r6
    addhi r7, r7, r6
    ldr r6, [r12, #96]
    ldr r3, [r12, #224]
    str r7, [r12, #160]
    subs r7, r6, r3
    itt hi
    subhi r6, r6, r7
    addhi r3, r3, r7
    subs r7, r5, r6
    itt hi
    subhi r5, r5, r7
    addhi r6, r6, r7
    subs r7, r0, r5
    itt hi
    subhi r0, r0, r7
    addhi r5, r5, r7
    subs r7, r2, r1
    itt hi
    subhi r2, r2, r7
    addhi r1, r1, r7
    subs r7, r2, r4
    itt hi
    subhi r2, r2, r7
    addhi r4, r4, r7
    ldr r7, [r12, #64]
    str r0, [r12, #0]
    subs r0, r7, r1
    itt hi
    subhi r7, r7, r0
    addhi r1, r1, r0
    str r2, [r12, #128]
    subs r0, r4, r1
    itt hi
    subhi r4, r4, r0
    addhi r1, r1, r0
    ldr r0, [r12, #160]
    ldr r2, [r12, #288]
    str r4, [r12, #192]
    subs r4, r0, r2
    itt hi
    subhi r0, r0, r4
    addhi r2, r2, r4
    subs r4, r0, r3
    itt hi
    subhi r0, r0, r4
    addhi r3, r3, r4
    subs r4, r6, r2
    itt hi
    subhi r6, r6, r4
    addhi r2, r2, r4
    subs r4, r3, r2
    itt hi
    subhi r3, r3, r4
    addhi r2, r2, r4
    subs r4, r1, r2
    itt hi
    subhi r1, r1, r4
    addhi r2, r2, r4
    subs r4, r5, r1
    itt hi
    subhi r5, r5, r4
    addhi r1, r1, r4
    ldr r4, [r12, #128]
    str r2, [r12, #288]
    subs r2, r7, r4
    itt hi
    subhi r7, r7, r2
    addhi r4, r4, r2
    subs r2, r6, r0
    itt hi
    subhi r6, r6, r2
    addhi r0, r0, r2
    subs r2, r4, r0
    itt hi
    subhi r4, r4, r2
    addhi r0, r0, r2
    subs r2, r5, r4
    itt hi
    subhi r5, r5, r2
    addhi r4, r4, r2
    subs r2, r7, r6
    itt hi
    subhi r7, r7, r2
    addhi r6, r6, r2
    subs r2, r5, r7
    itt hi
    subhi r5, r5, r2
    addhi r7, r7, r2
    ldr r2, [r12, #192]
    str r5, [r12, #32]
    subs r5, r2, r3
    itt hi
    subhi r2, r2, r5
    addhi r3, r3, r5
    subs r5, r6, r2
    itt hi
    subhi r6, r6, r5
    addhi r2, r2, r5
    subs r5, r6, r4
    itt hi
    subhi r6, r6, r5
    addhi r4, r4, r5
    subs r5, r0, r1
    itt hi
    subhi r0, r0, r5
    addhi r1, r1, r5
    subs r5, r0, r2
    itt hi
    subhi r0, r0, r5
    addhi r2, r2, r5
    subs r5, r3, r1
    itt hi
    subhi r3, r3, r5
    addhi r1, r1, r5
    str r7, [r12, #64]
    str r6, [r12, #96]
    str r4, [r12, #128]
    str r0, [r12, #160]
    str r2, [r12, #192]
    str r3, [r12, #224]
    str r1, [r12, #256]
    bx lr
    .balign 4
.Lsort84_strand2:
    ldr r0, [r12, #0]
    ldr r1, [r12, #16]
    ldr r2, [r12, #256]
    ldr r3, [r12, #272]
    ldr r4, [r12, #128]
    ldr r5, [r12, #144]
    ldr r6, [r12, #64]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r1, r4
    itt hi
    subhi r1, r1, r7
    addhi r4, r4, r7
    ldr r7, [r12, #80]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    str r3, [r12, #272]
    subs r0, r1, r6
    itt hi
    subhi r1, r1, r0
    addhi r6, r6, r0
    ldr r0, [r12, #32]
    ldr r3, [r12, #48]
    str r2, [r12, #256]
    subs r2, r0, r3
    itt hi
    subhi r0, r0, r2
    addhi r3, r3, r2
    subs r2, r1, r0
    itt hi
    subhi r1, r1, r2
    addhi r0, r0, r2
    ldr r2, [r12, #288]
    str r1, [r12, #16]
    ldr r1, [r12, #304]
    str r0, [r12, #32]
    subs r0, r2, r1
    itt hi
    subhi r2, r2, r0
    addhi r1, r1, r0
    str r1, [r12, #304]
    subs r0, r3, r2
    itt hi
    subhi r3, r3, r0
    addhi r2, r2, r0
    ldr r0, [r12, #160]
    ldr r1, [r12, #176]
    str r2, [r12, #288]
    subs r2, r0, r1
    itt hi
    subhi r0, r0, r2
    addhi r1, r1, r2
    str r1, [r12, #176]
    subs r2, r3, r0
    itt hi
    subhi r3, r3, r2
    addhi r0, r0, r2
    ldr r2, [r12, #96]
    ldr r1, [r12, #112]
    str r5, [r12, #144]
    subs r5, r2, r1
    itt hi
    subhi r2, r2, r5
    addhi r1, r1, r5
    subs r5, r3, r2
    itt hi
    subhi r3, r3, r5
    addhi r2, r2, r5
    subs r5, r3, r6
    itt hi
    subhi r3, r3, r5
    addhi r6, r6, r5
    ldr r5, [r12, #320]
    str r6, [r12, #64]
    str r3, [r12, #48]
    subs r6, r7, r5
    itt hi
    subhi r7, r7, r6
    addhi r5, r5, r6
    ldr r6, [r12, #192]
    ldr r3, [r12, #208]
    str r5, [r12, #320]
    subs r5, r6, r3
    itt hi
    subhi r6, r6, r5
    addhi r3, r3, r5
    subs r5, r7, r6
    itt hi
    subhi r7, r7, r5
    addhi r6, r6, r5
    subs r5, r7, r4
    itt hi
    subhi r7, r7, r5
    addhi r4, r4, r5
    subs r5, r7, r2
    itt hi
    subhi r7, r7, r5
    addhi r2, r2, r5
    ldr r5, [r12, #224]
    str r7, [r12, #80]
    ldr r7, [r12, #240]
    str r2, [r12, #96]
    subs r2, r5, r7
    itt hi
    subhi r5, r5, r2
    addhi r7, r7, r2
    subs r2, r1, r5
    itt hi
    subhi r1, r1, r2
    addhi r5, r5, r2
    subs r2, r1, r0
    itt hi
    subhi r1, r1, r2
    addhi r0, r0, r2
    subs r2, r1, r4
    itt hi
    subhi r1, r1, r2
    addhi r4, r4, r2
    ldr r2, [r12, #144]
    str r4, [r12, #128]
    ldr r4, [r12, #256]
    str r1, [r12, #112]
    subs r1, r2, r4
    itt hi
    subhi r2, r2, r1
    addhi r4, r4, r1
    subs r1, r2, r6
    itt hi
    subhi r2, r2, r1
    addhi r6, r6, r1
    subs r1, r2, r0
    itt hi
    subhi r2, r2, r1
    addhi r0, r0, r1
    ldr r1, [r12, #176]
    str r0, [r12, #160]
    ldr r0, [r12, #288]
    str r2, [r12, #144]
    subs r2, r1, r0
    itt hi
    subhi r1, r1, r2
    addhi r0, r0, r2
    subs r2, r1, r5
    itt hi
    subhi r1, r1, r2
    addhi r5, r5, r2
    subs r2, r1, r6
    itt hi
    subhi r1, r1, r2
    addhi r6, r6, r2
    ldr r2, [r12, #320]
    str r6, [r12, #192]
    subs r6, r3, r2
    itt hi
    subhi r3, r3, r6
    addhi r2, r2, r6
    subs r6, r3, r4
    itt hi
    subhi r3, r3, r6
    addhi r4, r4, r6
    subs r6, r3, r5
    itt hi
    subhi r3, r3, r6
    addhi r5, r5, r6
    subs r6, r7, r0
    itt hi
    subhi r7, r7, r6
    addhi r0, r0, r6
    subs r6, r7, r4
    itt hi
    subhi r7, r7, r6
    addhi r4, r4, r6
    ldr r6, [r12, #272]
    str r3, [r12, #208]
    subs r3, r6, r2
    itt hi
    subhi r6, r6, r3
    addhi r2, r2, r3
    subs r3, r6, r0
    itt hi
    subhi r6, r6, r3
    addhi r0, r0, r3
    ldr r3, [r12, #304]
    str r5, [r12, #224]
    subs r5, r3, r2
    itt hi
    subhi r3, r3, r5
    addhi r2, r2, r5
    str r1, [r12, #176]
    str r7, [r12, #240]
    str r4, [r12, #256]
    str r6, [r12, #272]
    str r0, [r12, #288]
    str r3, [r12, #304]
    str r2, [r12, #320]
    bx lr
    .balign 4
.Lsort84_strand3:
    ldr r0, [r12, #0]
    ldr r1, [r12, #8]
    ldr r2, [r12, #256]
    ldr r3, [r12, #264]
    ldr r4, [r12, #128]
    ldr r5, [r12, #136]
    ldr r6, [r12, #64]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r1, r4
    itt hi
    subhi r1, r1, r7
    addhi r4, r4, r7
    ldr r7, [r12, #72]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    str r3, [r12, #264]
    subs r0, r1, r6
    itt hi
    subhi r1, r1, r0
    addhi r6, r6, r0
    ldr r0, [r12, #32]
    ldr r3, [r12, #40]
    str r2, [r12, #256]
    subs r2, r0, r3
    itt hi
    subhi r0, r0, r2
    addhi r3, r3, r2
    str r5, [r12, #136]
    subs r2, r1, r0
    itt hi
    subhi r1, r1, r2
    addhi r0, r0, r2
    ldr r2, [r12, #16]
    ldr r5, [r12, #24]
    str r4, [r12, #128]
    subs r4, r2, r5
    itt hi
    subhi r2, r2, r4
    addhi r5, r5, r4
    subs r4, r1, r2
    itt hi
    subhi r1, r1, r4
    addhi r2, r2, r4
    ldr r4, [r12, #272]
    str r1, [r12, #8]
    ldr r1, [r12, #280]
    str r2, [r12, #16]
    subs r2, r4, r1
    itt hi
    subhi r4, r4, r2
    addhi r1, r1, r2
    str r1, [r12, #280]
    subs r2, r5, r4
    itt hi
    subhi r5, r5, r2
    addhi r4, r4, r2
    ldr r2, [r12, #144]
    ldr r1, [r12, #152]
    str r4, [r12, #272]
    subs r4, r2, r1
    itt hi
    subhi r2, r2, r4
    addhi r1, r1, r4
    str r1, [r12, #152]
    subs r4, r5, r2
    itt hi
    subhi r5, r5, r4
    addhi r2, r2, r4
    ldr r4, [r12, #80]
    ldr r1, [r12, #88]
    str r2, [r12, #144]
    subs r2, r4, r1
    itt hi
    subhi r4, r4, r2
    addhi r1, r1, r2
    str r1, [r12, #88]
    subs r2, r5, r4
    itt hi
    subhi r5, r5, r2
    addhi r4, r4, r2
    ldr r2, [r12, #48]
    ldr r1, [r12, #56]
    str r7, [r12, #72]
    subs r7, r2, r1
    itt hi
    subhi r2, r2, r7
    addhi r1, r1, r7
    subs r7, r5, r2
    itt hi
    subhi r5, r5, r7
    addhi r2, r2, r7
    subs r7, r5, r0
    itt hi
    subhi r5, r5, r7
    addhi r0, r0, r7
    ldr r7, [r12, #288]
    str r0, [r12, #32]
    ldr r0, [r12, #296]
    str r5, [r12, #24]
    subs r5, r7, r0
    itt hi
    subhi r7, r7, r5
    addhi r0, r0, r5
    str r0, [r12, #296]
    subs r5, r3, r7
    itt hi
    subhi r3, r3, r5
    addhi r7, r7, r5
    ldr r5, [r12, #160]
    ldr r0, [r12, #168]
    str r7, [r12, #288]
    subs r7, r5, r0
    itt hi
    subhi r5, r5, r7
    addhi r0, r0, r7
    str r0, [r12, #168]
    subs r7, r3, r5
    itt hi
    subhi r3, r3, r7
    addhi r5, r5, r7
    ldr r7, [r12, #96]
    ldr r0, [r12, #104]
    str r5, [r12, #160]
    subs r5, r7, r0
    itt hi
    subhi r7, r7, r5
    addhi r0, r0, r5
    subs r5, r3, r7
    itt hi
    subhi r3, r3, r5
    addhi r7, r7, r5
    subs r5, r3, r6
    itt hi
    subhi r3, r3, r5
    addhi r6, r6, r5
    subs r5, r3, r2
    itt hi
    subhi r3, r3, r5
    addhi r2, r2, r5
    ldr r5, [r12, #304]
    str r3, [r12, #40]
    ldr r3, [r12, #312]
    str r2, [r12, #48]
    subs r2, r5, r3
    itt hi
    subhi r5, r5, r2
    addhi r3, r3, r2
    str r3, [r12, #312]
    subs r2, r1, r5
    itt hi
    subhi r1, r1, r2
    addhi r5, r5, r2
    ldr r2, [r12, #176]
    ldr r3, [r12, #184]
    str r5, [r12, #304]
    subs r5, r2, r3
    itt hi
    subhi r2, r2, r5
    addhi r3, r3, r5
    str r3, [r12, #184]
    subs r5, r1, r2
    itt hi
    subhi r1, r1, r5
    addhi r2, r2, r5
    ldr r5, [r12, #112]
    ldr r3, [r12, #120]
    str r2, [r12, #176]
    subs r2, r5, r3
    itt hi
    subhi r5, r5, r2
    addhi r3, r3, r2
    subs r2, r1, r5
    itt hi
    subhi r1, r1, r2
    addhi r5, r5, r2
    subs r2, r1, r4
    itt hi
    subhi r1, r1, r2
    addhi r4, r4, r2
    subs r2, r1, r6
    itt hi
    subhi r1, r1, r2
    addhi r6, r6, r2
    ldr r2, [r12, #320]
    str r6, [r12, #64]
    ldr r6, [r12, #328]
    str r1, [r12, #56]
    subs r1, r2, r6
    itt hi
    subhi r2, r2, r1
    addhi r6, r6, r1
    ldr r1, [r12, #72]
    str r6, [r12, #328]
    str r3, [r12, #120]
    subs r6, r1, r2
    itt hi
    subhi r1, r1, r6
    addhi r2, r2, r6
    ldr r6, [r12, #192]
    ldr r3, [r12, #200]
    str r2, [r12, #320]
    subs r2, r6, r3
    itt hi
    subhi r6, r6, r2
    addhi r3, r3, r2
    subs r2, r1, r6
    itt hi
    subhi r1, r1, r2
    addhi r6, r6, r2
    ldr r2, [r12, #128]
    str r3, [r12, #200]
    subs r3, r1, r2
    itt hi
    subhi r1, r1, r3
    addhi r2, r2, r3
    subs r3, r1, r7
    itt hi
    subhi r1, r1, r3
    addhi r7, r7, r3
    subs r3, r1, r4
    itt hi
    subhi r1, r1, r3
    addhi r4, r4, r3
    ldr r3, [r12, #208]
    str r4, [r12, #80]
    ldr r4, [r12, #216]
    str r1, [r12, #72]
    subs r1, r3, r4
    itt hi
    subhi r3, r3, r1
    addhi r4, r4, r1
    ldr r1, [r12, #88]
    str r4, [r12, #216]
    subs r4, r1, r3
    itt hi
    subhi r1, r1, r4
    addhi r3, r3, r4
    ldr r4, [r12, #144]
    str r3, [r12, #208]
    subs r3, r1, r4
    itt hi
    subhi r1, r1, r3
    addhi r4, r4, r3
    subs r3, r1, r5
    itt hi
    subhi r1, r1, r3
    addhi r5, r5, r3
    subs r3, r1, r7
    itt hi
    subhi r1, r1, r3
    addhi r7, r7, r3
    ldr r3, [r12, #224]
    str r7, [r12, #96]
    ldr r7, [r12, #232]
    str r1, [r12, #88]
    subs r1, r3, r7
    itt hi
    subhi r3, r3, r1
    addhi r7, r7, r1
    subs r1, r0, r3
    itt hi
    subhi r0, r0, r1
    addhi r3, r3, r1
    ldr r1, [r12, #160]
    str r7, [r12, #232]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r0, r5
    itt hi
    subhi r0, r0, r7
    addhi r5, r5, r7
    ldr r7, [r12, #240]
    str r0, [r12, #104]
    ldr r0, [r12, #248]
    str r5, [r12, #112]
    subs r5, r7, r0
    itt hi
    subhi r7, r7, r5
    addhi r0, r0, r5
    ldr r5, [r12, #120]
    str r0, [r12, #248]
    subs r0, r5, r7
    itt hi
    subhi r5, r5, r0
    addhi r7, r7, r0
    ldr r0, [r12, #176]
    str r7, [r12, #240]
    subs r7, r5, r0
    itt hi
    subhi r5, r5, r7
    addhi r0, r0, r7
    subs r7, r5, r4
    itt hi
    subhi r5, r5, r7
    addhi r4, r4, r7
    subs r7, r5, r2
    itt hi
    subhi r5, r5, r7
    addhi r2, r2, r7
    ldr r7, [r12, #136]
    str r2, [r12, #128]
    ldr r2, [r12, #256]
    str r5, [r12, #120]
    subs r5, r7, r2
    itt hi
    subhi r7, r7, r5
    addhi r2, r2, r5
    subs r5, r7, r6
    itt hi
    subhi r7, r7, r5
    addhi r6, r6, r5
    subs r5, r7, r1
    itt hi
    subhi r7, r7, r5
    addhi r1, r1, r5
    subs r5, r7, r4
    itt hi
    subhi r7, r7, r5
    addhi r4, r4, r5
    ldr r5, [r12, #152]
    str r4, [r12, #144]
    ldr r4, [r12, #272]
    str r7, [r12, #136]
    subs r7, r5, r4
    itt hi
    subhi r5, r5, r7
    addhi r4, r4, r7
    ldr r7, [r12, #208]
    str r4, [r12, #272]
    subs r4, r5, r7
    itt hi
    subhi r5, r5, r4
    addhi r7, r7, r4
    subs r4, r5, r0
    itt hi
    subhi r5, r5, r4
    addhi r0, r0, r4
    subs r4, r5, r1
    itt hi
    subhi r5, r5, r4
    addhi r1, r1, r4
    ldr r4, [r12, #168]
    str r1, [r12, #160]
    ldr r1, [r12, #288]
    str r5, [r12, #152]
    subs r5, r4, r1
    itt hi
    subhi r4, r4, r5
    addhi r1, r1, r5
    subs r5, r4, r3
    itt hi
    subhi r4, r4, r5
    addhi r3, r3, r5
    subs r5, r4, r6
    itt hi
    subhi r4, r4, r5
    addhi r6, r6, r5
    subs r5, r4, r0
    itt hi
    subhi r4, r4, r5
    addhi r0, r0, r5
    ldr r5, [r12, #184]
    str r0, [r12, #176]
    ldr r0, [r12, #304]
    str r4, [r12, #168]
    subs r4, r5, r0
    itt hi
    subhi r5, r5, r4
    addhi r0, r0, r4
    ldr r4, [r12, #240]
    str r0, [r12, #304]
    subs r0, r5, r4
    itt hi
    subhi r5, r5, r0
    addhi r4, r4, r0
    subs r0, r5, r7
    itt hi
    subhi r5, r5, r0
    addhi r7, r7, r0
    subs r0, r5, r6
    itt hi
    subhi r5, r5, r0
    addhi r6, r6, r0
    ldr r0, [r12, #200]
    str r6, [r12, #192]
    ldr r6, [r12, #320]
    str r5, [r12, #184]
    subs r5, r0, r6
    itt hi
    subhi r0, r0, r5
    addhi r6, r6, r5
    subs r5, r0, r2
    itt hi
    subhi r0, r0, r5
    addhi r2, r2, r5
    subs r5, r0, r3
    itt hi
    subhi r0, r0, r5
    addhi r3, r3, r5
    subs r5, r0, r7
    itt hi
    subhi r0, r0, r5
    addhi r7, r7, r5
    ldr r5, [r12, #216]
    str r7, [r12, #208]
    ldr r7, [r12, #272]
    str r0, [r12, #200]
    subs r0, r5, r7
    itt hi
    subhi r5, r5, r0
    addhi r7, r7, r0
    subs r0, r5, r4
    itt hi
    subhi r5, r5, r0
    addhi r4, r4, r0
    subs r0, r5, r3
    itt hi
    subhi r5, r5, r0
    addhi r3, r3, r0
    ldr r0, [r12, #232]
    str r3, [r12, #224]
    subs r3, r0, r1
    itt hi
    subhi r0, r0, r3
    addhi r1, r1, r3
    subs r3, r0, r2
    itt hi
    subhi r0, r0, r3
    addhi r2, r2, r3
    str r5, [r12, #216]
    subs r3, r0, r4
    itt hi
    subhi r0, r0, r3
    addhi r4, r4, r3
    ldr r3, [r12, #248]
    ldr r5, [r12, #304]
    str r4, [r12, #240]
    subs r4, r3, r5
    itt hi
    subhi r3, r3, r4
    addhi r5, r5, r4
    subs r4, r3, r7
    itt hi
    subhi r3, r3, r4
    addhi r7, r7, r4
    subs r4, r3, r2
    itt hi
    subhi r3, r3, r4
    addhi r2, r2, r4
    ldr r4, [r12, #264]
    str r2, [r12, #256]
    subs r2, r4, r6
    itt hi
    subhi r4, r4, r2
    addhi r6, r6, r2
    subs r2, r4, r1
    itt hi
    subhi r4, r4, r2
    addhi r1, r1, r2
    subs r2, r4, r7
    itt hi
    subhi r4, r4, r2
    addhi r7, r7, r2
    ldr r2, [r12, #280]
    str r7, [r12, #272]
    subs r7, r2, r5
    itt hi
    subhi r2, r2, r7
    addhi r5, r5, r7
    subs r7, r2, r1
    itt hi
    subhi r2, r2, r7
    addhi r1, r1, r7
    ldr r7, [r12, #296]
    str r1, [r12, #288]
    subs r1, r7, r6
    itt hi
    subhi r7, r7, r1
    addhi r6, r6, r1
    subs r1, r7, r5
    itt hi
    subhi r7, r7, r1
    addhi r5, r5, r1
    ldr r1, [r12, #312]
    str r0, [r12, #232]
    subs r0, r1, r6
    itt hi
    subhi r1, r1, r0
    addhi r6, r6, r0
    str r3, [r12, #248]
    str r4, [r12, #264]
    str r2, [r12, #280]
    str r7, [r12, #296]
    str r5, [r12, #304]
    str r1, [r12, #312]
    str r6, [r12, #320]
    bx lr
    .balign 4
.Lsort84_strand4:
    ldr r0, [r12, #0]
    ldr r1, [r12, #4]
    ldr r2, [r12, #256]
    ldr r3, [r12, #260]
    ldr r4, [r12, #128]
    ldr r5, [r12, #132]
    ldr r6, [r12, #64]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r1, r4
    itt hi
    subhi r1, r1, r7
    addhi r4, r4, r7
    ldr r7, [r12, #68]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    subs r0, r1, r6
    itt hi
    subhi r1, r1, r0
    addhi r6, r6, r0
    ldr r0, [r12, #320]
    str r1, [r12, #4]
    ldr r1, [r12, #324]
    str r6, [r12, #64]
    subs r6, r0, r1
    itt hi
    subhi r0, r0, r6
    addhi r1, r1, r6
    str r1, [r12, #324]
    subs r6, r7, r0
    itt hi
    subhi r7, r7, r6
    addhi r0, r0, r6
    ldr r6, [r12, #192]
    ldr r1, [r12, #196]
    str r3, [r12, #260]
    subs r3, r6, r1
    itt hi
    subhi r6, r6, r3
    addhi r1, r1, r3
    subs r3, r7, r6
    itt hi
    subhi r7, r7, r3
    addhi r6, r6, r3
    subs r3, r7, r4
    itt hi
    subhi r7, r7, r3
    addhi r4, r4, r3
    subs r3, r5, r2
    itt hi
    subhi r5, r5, r3
    addhi r2, r2, r3
    subs r3, r5, r6
    itt hi
    subhi r5, r5, r3
    addhi r6, r6, r3
    subs r3, r1, r0
    itt hi
    subhi r1, r1, r3
    addhi r0, r0, r3
    subs r3, r1, r2
    itt hi
    subhi r1, r1, r3
    addhi r2, r2, r3
    ldr r3, [r12, #260]
    str r2, [r12, #256]
    subs r2, r3, r0
    itt hi
    subhi r3, r3, r2
    addhi r0, r0, r2
    str r7, [r12, #68]
    str r4, [r12, #128]
    str r5, [r12, #132]
    str r6, [r12, #192]
    str r1, [r12, #196]
    str r3, [r12, #260]
    str r0, [r12, #320]
    bx lr
    .balign 4
.Lsort84_strand5:
    ldr r0, [r12, #0]
    ldr r1, [r12, #4]
    ldr r2, [r12, #256]
    ldr r3, [r12, #260]
    ldr r4, [r12, #128]
    ldr r5, [r12, #132]
    ldr r6, [r12, #64]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r1, r4
    itt hi
    subhi r1, r1, r7
    addhi r4, r4, r7
    ldr r7, [r12, #68]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    str r3, [r12, #260]
    subs r0, r1, r6
    itt hi
    subhi r1, r1, r0
    addhi r6, r6, r0
    ldr r0, [r12, #192]
    ldr r3, [r12, #196]
    str r1, [r12, #4]
    subs r1, r0, r3
    itt hi
    subhi r0, r0, r1
    addhi r3, r3, r1
    subs r1, r7, r0
    itt hi
    subhi r7, r7, r1
    addhi r0, r0, r1
    subs r1, r7, r4
    itt hi
    subhi r7, r7, r1
    addhi r4, r4, r1
    subs r1, r5, r2
    itt hi
    subhi r5, r5, r1
    addhi r2, r2, r1
    subs r1, r5, r0
    itt hi
    subhi r5, r5, r1
    addhi r0, r0, r1
    subs r1, r3, r2
    itt hi
    subhi r3, r3, r1
    addhi r2, r2, r1
    str r6, [r12, #64]
    str r7, [r12, #68]
    str r4, [r12, #128]
    str r5, [r12, #132]
    str r0, [r12, #192]
    str r3, [r12, #196]
    str r2, [r12, #256]
    bx lr
    .balign 4
.Lsort84_strand6:
    ldr r0, [r12, #0]
    ldr r1, [r12, #28]
    ldr r2, [r12, #12]
    ldr r3, [r12, #4]
    ldr r4, [r12, #8]
    ldr r5, [r12, #36]
    ldr r6, [r12, #20]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r4, r6
    itt hi
    subhi r4, r4, r7
    addhi r6, r6, r7
    str r0, [r12, #0]
    subs r7, r4, r2
    itt hi
    subhi r4, r4, r7
    addhi r2, r2, r7
    ldr r7, [r12, #16]
    ldr r0, [r12, #44]
    str r2, [r12, #12]
    subs r2, r7, r0
    itt hi
    subhi r7, r7, r2
    addhi r0, r0, r2
    subs r2, r7, r1
    itt hi
    subhi r7, r7, r2
    addhi r1, r1, r2
    str r3, [r12, #4]
    subs r2, r7, r6
    itt hi
    subhi r7, r7, r2
    addhi r6, r6, r2
    ldr r2, [r12, #24]
    ldr r3, [r12, #52]
    str r4, [r12, #8]
    subs r4, r2, r3
    itt hi
    subhi r2, r2, r4
    addhi r3, r3, r4
    subs r4, r2, r5
    itt hi
    subhi r2, r2, r4
    addhi r5, r5, r4
    str r6, [r12, #20]
    subs r4, r2, r1
    itt hi
    subhi r2, r2, r4
    addhi r1, r1, r4
    ldr r4, [r12, #32]
    ldr r6, [r12, #60]
    str r1, [r12, #28]
    subs r1, r4, r6
    itt hi
    subhi r4, r4, r1
    addhi r6, r6, r1
    subs r1, r4, r0
    itt hi
    subhi r4, r4, r1
    addhi r0, r0, r1
    str r7, [r12, #16]
    subs r1, r4, r5
    itt hi
    subhi r4, r4, r1
    addhi r5, r5, r1
    ldr r1, [r12, #40]
    ldr r7, [r12, #68]
    str r5, [r12, #36]
    subs r5, r1, r7
    itt hi
    subhi r1, r1, r5
    addhi r7, r7, r5
    subs r5, r1, r3
    itt hi
    subhi r1, r1, r5
    addhi r3, r3, r5
    str r2, [r12, #24]
    subs r5, r1, r0
    itt hi
    subhi r1, r1, r5
    addhi r0, r0, r5
    ldr r5, [r12, #48]
    ldr r2, [r12, #76]
    str r0, [r12, #44]
    subs r0, r5, r2
    itt hi
    subhi r5, r5, r0
    addhi r2, r2, r0
    subs r0, r5, r6
    itt hi
    subhi r5, r5, r0
    addhi r6, r6, r0
    str r4, [r12, #32]
    subs r0, r5, r3
    itt hi
    subhi r5, r5, r0
    addhi r3, r3, r0
    ldr r0, [r12, #56]
    ldr r4, [r12, #84]
    str r3, [r12, #52]
    subs r3, r0, r4
    itt hi
    subhi r0, r0, r3
    addhi r4, r4, r3
    subs r3, r0, r7
    itt hi
    subhi r0, r0, r3
    addhi r7, r7, r3
    str r1, [r12, #40]
    subs r3, r0, r6
    itt hi
    subhi r0, r0, r3
    addhi r6, r6, r3
    ldr r3, [r12, #64]
    ldr r1, [r12, #92]
    str r6, [r12, #60]
    subs r6, r3, r1
    itt hi
    subhi r3, r3, r6
    addhi r1, r1, r6
    subs r6, r3, r2
    itt hi
    subhi r3, r3, r6
    addhi r2, r2, r6
    subs r6, r3, r7
    itt hi
    subhi r3, r3, r6
    addhi r7, r7, r6
    str r5, [r12, #48]
    str r0, [r12, #56]
    str r3, [r12, #64]
    str r7, [r12, #68]
    str r2, [r12, #76]
    str r4, [r12, #84]
    str r1, [r12, #92]
    bx lr
    .balign 4
.Lsort84_strand7:
    ldr r0, [r12, #0]
    ldr r1, [r12, #28]
    ldr r2, [r12, #12]
    ldr r3, [r12, #4]
    ldr r4, [r12, #8]
    ldr r5, [r12, #36]
    ldr r6, [r12, #20]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r4, r6
    itt hi
    subhi r4, r4, r7
    addhi r6, r6, r7
    subs r7, r4, r2
    itt hi
    subhi r4, r4, r7
    addhi r2, r2, r7
    ldr r7, [r12, #16]
    str r0, [r12, #0]
    subs r0, r7, r1
    itt hi
    subhi r7, r7, r0
    addhi r1, r1, r0
    subs r0, r7, r6
    itt hi
    subhi r7, r7, r0
    addhi r6, r6, r0
    ldr r0, [r12, #24]
    str r2, [r12, #12]
    subs r2, r0, r5
    itt hi
    subhi r0, r0, r2
    addhi r5, r5, r2
    subs r2, r0, r1
    itt hi
    subhi r0, r0, r2
    addhi r1, r1, r2
    ldr r2, [r12, #32]
    str r1, [r12, #28]
    subs r1, r2, r5
    itt hi
    subhi r2, r2, r1
    addhi r5, r5, r1
    str r3, [r12, #4]
    str r4, [r12, #8]
    str r7, [r12, #16]
    str r6, [r12, #20]
    str r0, [r12, #24]
    str r2, [r12, #32]
    str r5, [r12, #36]
    bx lr
    .size perk_sort_thumb2_84, . - perk_sort_thumb2_84
#endif

#if PERK_THUMB2 && PERK_SORTS_112
    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_sort_thumb2_112)
    .balign 4
    .global perk_sort_thumb2_112
    .type perk_sort_thumb2_112, %function
perk_sort_thumb2_112:
    push {r4-r8, lr}
    mov r8, r0
    add r12, r8, #0
    bl .Lsort112_strand0
    add r12, r8, #4
    bl .Lsort112_strand0
    add r12, r8, #8
    bl .Lsort112_strand0
    add r12, r8, #12
    bl .Lsort112_strand0
    add r12, r8, #16
    bl .Lsort112_strand0
    add r12, r8, #20
    bl .Lsort112_strand0
    add r12, r8, #24
    bl .Lsort112_strand0
    add r12, r8, #28
    bl .Lsort112_strand0
    add r12, r8, #0
    bl .Lsort112_strand1
    add r12, r8, #4
    bl .Lsort112_strand1
    add r12, r8, #8
    bl .Lsort112_strand1
    add r12, r8, #12
    bl .Lsort112_strand1
    add r12, r8, #0
    bl .Lsort112_strand2
    add r12, r8, #4
    bl .Lsort112_strand2
    add r12, r8, #0
    bl .Lsort112_strand3
    add r12, r8, #8
    bl .Lsort112_strand3
    add r12, r8, #16
    bl .Lsort112_strand3
    add r12, r8, #24
    bl .Lsort112_strand3
    add r12, r8, #32
    bl .Lsort112_strand3
    add r12, r8, #40
    bl .Lsort112_strand3
    add r12, r8, #48
    bl .Lsort112_strand3
    add r12, r8, #56
    bl .Lsort112_strand3
    add r12, r8, #4
    bl .Lsort112_strand4
    add r12, r8, #76
    bl .Lsort112_strand4
    add r12, r8, #148
    bl .Lsort112_strand4
    add r12, r8, #220
    bl .Lsort112_strand4
    add r12, r8, #292
    bl .Lsort112_strand4
    add r12, r8, #364
    bl .Lsort112_strand5
    pop {r4-r8, pc}
    .balign 4
.Lsort112_strand0:
    ldr r0, [r12, #0]
    ldr r1, [r12, #256]
    ldr r2, [r12, #128]
    ldr r3, [r12, #384]
    ldr r4, [r12, #64]
    ldr r5, [r12, #320]
    ldr r6, [r12, #192]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r4, r6
    itt hi
    subhi r4, r4, r7
    addhi r6, r6, r7
    str r5, [r12, #320]
    subs r7, r0, r4
    itt hi
    subhi r0, r0, r7
    addhi r4, r4, r7
    ldr r7, [r12, #32]
    ldr r5, [r12, #288]
    str r4, [r12, #64]
    str r6, [r12, #192]
    subs r4, r7, r5
    itt hi
    subhi r7, r7, r4
    addhi r5, r5, r4
    ldr r4, [r12, #160]
    ldr r6, [r12, #416]
    str r5, [r12, #288]
    subs r5, r4, r6
    itt hi
    subhi r4, r4, r5
    addhi r6, r6, r5
    str r6, [r12, #416]
    subs r5, r7, r4
    itt hi
    subhi r7, r7, r5
    addhi r4, r4, r5
    ldr r5, [r12, #96]
    ldr r6, [r12, #352]
    str r4, [r12, #160]
    subs r4, r5, r6
    itt hi
    subhi r5, r5, r4
    addhi r6, r6, r4
    ldr r4, [r12, #224]
    str r6, [r12, #352]
    subs r6, r5, r4
    itt hi
    subhi r5, r5, r6
    addhi r4, r4, r6
    subs r6, r7, r5
    itt hi
    subhi r7, r7, r6
    addhi r5, r5, r6
    subs r6, r0, r7
    itt hi
    subhi r0, r0, r6
    addhi r7, r7, r6
    subs r6, r1, r3
    itt hi
    subhi r1, r1, r6
    addhi r3, r3, r6
    str r0, [r12, #0]
    subs r6, r2, r1
    itt hi
    subhi r2, r2, r6
    addhi r1, r1, r6
    ldr r6, [r12, #192]
    ldr r0, [r12, #320]
    str r7, [r12, #32]
    subs r7, r6, r0
    itt hi
    subhi r6, r6, r7
    addhi r0, r0, r7
    subs r7, r2, r6
    itt hi
    subhi r2, r2, r7
    addhi r6, r6, r7
    subs r7, r6, r3
    itt hi
    subhi r6, r6, r7
    addhi r3, r3, r7
    subs r7, r1, r0
    itt hi
    subhi r1, r1, r7
    addhi r0, r0, r7
    ldr r7, [r12, #64]
    str r3, [r12, #384]
    subs r3, r7, r1
    itt hi
    subhi r7, r7, r3
    addhi r1, r1, r3
    str r0, [r12, #320]
    subs r3, r6, r1
    itt hi
    subhi r6, r6, r3
    addhi r1, r1, r3
    ldr r3, [r12, #288]
    ldr r0, [r12, #416]
    str r6, [r12, #192]
    subs r6, r3, r0
    itt hi
    subhi r3, r3, r6
    addhi r0, r0, r6
    ldr r6, [r12, #160]
    str r2, [r12, #128]
    subs r2, r6, r3
    itt hi
    subhi r6, r6, r2
    addhi r3, r3, r2
    ldr r2, [r12, #352]
    str r7, [r12, #64]
    subs r7, r4, r2
    itt hi
    subhi r4, r4, r7
    addhi r2, r2, r7
    subs r7, r6, r4
    itt hi
    subhi r6, r6, r7
    addhi r4, r4, r7
    subs r7, r4, r0
    itt hi
    subhi r4, r4, r7
    addhi r0, r0, r7
    subs r7, r3, r2
    itt hi
    subhi r3, r3, r7
    addhi r2, r2, r7
    subs r7, r5, r3
    itt hi
    subhi r5, r5, r7
    addhi r3, r3, r7
    subs r7, r4, r3
    itt hi
    subhi r4, r4, r7
    addhi r3, r3, r7
    subs r7, r1, r3
    itt hi
    subhi r1, r1, r7
    addhi r3, r3, r7
    ldr r7, [r12, #32]
    str r3, [r12, #288]
    str r4, [r12, #224]
    subs r3, r7, r1
    itt hi
    subhi r7, r7, r3
    addhi r1, r1, r3
    ldr r3, [r12, #64]
    ldr r4, [r12, #128]
    str r1, [r12, #256]
    subs r1, r3, r4
    itt hi
    subhi r3, r3, r1
    addhi r4, r4, r1
    subs r1, r5, r6
    itt hi
    subhi r5, r5, r1
    addhi r6, r6, r1
    subs r1, r4, r6
    itt hi
    subhi r4, r4, r1
    addhi r6, r6, r1
    subs r1, r7, r4
    itt hi
    subhi r7, r7, r1
    addhi r4, r4, r1
    subs r1, r3, r5
    itt hi
    subhi r3, r3, r1
    addhi r5, r5, r1
    subs r1, r7, r3
    itt hi
    subhi r7, r7, r1
    addhi r3, r3, r1
    ldr r1, [r12, #320]
    str r7, [r12, #32]
    ldr r7, [r12, #384]
    str r3, [r12, #64]
    subs r3, r1, r7
    itt hi
    subhi r1, r1, r3
    addhi r7, r7, r3
    subs r3, r2, r0
    itt hi
    subhi r2, r2, r3
    addhi r0, r0, r3
    subs r3, r1, r2
    itt hi
    subhi r1, r1, r3
    addhi r2, r2, r3
    str r2, [r12, #352]
    subs r3, r5, r1
    itt hi
    subhi r5, r5, r3
    addhi r1, r1, r3
    ldr r3, [r12, #192]
    ldr r2, [r12, #224]
    str r1, [r12, #320]
    subs r1, r3, r2
    itt hi
    subhi r3, r3, r1
    addhi r2, r2, r1
    subs r1, r5, r3
    itt hi
    subhi r5, r5, r1
    addhi r3, r3, r1
    subs r1, r5, r4
    itt hi
    subhi r5, r5, r1
    addhi r4, r4, r1
    subs r1, r7, r0
    itt hi
    subhi r7, r7, r1
    addhi r0, r0, r1
    subs r1, r6, r7
    itt hi
    subhi r6, r6, r1
    addhi r7, r7, r1
    ldr r1, [r12, #256]
    str r5, [r12, #96]
    subs r5, r6, r1
    itt hi
    subhi r6, r6, r5
    addhi r1, r1, r5
    subs r5, r6, r3
    itt hi
    subhi r6, r6, r5
    addhi r3, r3, r5
    ldr r5, [r12, #320]
    str r0, [r12, #416]
    subs r0, r2, r5
    itt hi
    subhi r2, r2, r0
    addhi r5, r5, r0
    subs r0, r2, r1
    itt hi
    subhi r2, r2, r0
    addhi r1, r1, r0
    ldr r0, [r12, #288]
    str r6, [r12, #160]
    subs r6, r0, r7
    itt hi
    subhi r0, r0, r6
    addhi r7, r7, r6
    subs r6, r0, r5
    itt hi
    subhi r0, r0, r6
    addhi r5, r5, r6
    ldr r6, [r12, #352]
    str r4, [r12, #128]
    subs r4, r6, r7
    itt hi
    subhi r6, r6, r4
    addhi r7, r7, r4
    str r3, [r12, #192]
    str r2, [r12, #224]
    str r1, [r12, #256]
    str r0, [r12, #288]
    str r5, [r12, #320]
    str r6, [r12, #352]
    str r7, [r12, #384]
    bx lr
    .balign 4
.Lsort112_strand1:
    ldr r0, [r12, #0]
    ldr r1, [r12, #16]
    ldr r2, [r12, #256]
    ldr r3, [r12, #272]
    ldr r4, [r12, #128]
    ldr r5, [r12, #144]
    ldr r6, [r12, #64]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r1, r4
    itt hi
    subhi r1, r1, r7
    addhi r4, r4, r7
    ldr r7, [r12, #80]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    str r3, [r12, #272]
    subs r0, r1, r6
    itt hi
    subhi r1, r1, r0
    addhi r6, r6, r0
    ldr r0, [r12, #32]
    ldr r3, [r12, #48]
    str r2, [r12, #256]
    subs r2, r0, r3
    itt hi
    subhi r0, r0, r2
    addhi r3, r3, r2
    subs r2, r1, r0
    itt hi
    subhi r1, r1, r2
    addhi r0, r0, r2
    ldr r2, [r12, #288]
    str r1, [r12, #16]
    ldr r1, [r12, #304]
    str r0, [r12, #32]
    subs r0, r2, r1
    itt hi
    subhi r2, r2, r0
    addhi r1, r1, r0
    str r1, [r12, #304]
    subs r0, r3, r2
    itt hi
    subhi r3, r3, r0
    addhi r2, r2, r0
    ldr r0, [r12, #160]
    ldr r1, [r12, #176]
    str r2, [r12, #288]
    subs r2, r0, r1
    itt hi
    subhi r0, r0, r2
    addhi r1, r1, r2
    str r1, [r12, #176]
    subs r2, r3, r0
    itt hi
    subhi r3, r3, r2
    addhi r0, r0, r2
    ldr r2, [r12, #96]
    ldr r1, [r12, #112]
    str r5, [r12, #144]
    subs r5, r2, r1
    itt hi
    subhi r2, r2, r5
    addhi r1, r1, r5
    subs r5, r3, r2
    itt hi
    subhi r3, r3, r5
    addhi r2, r2, r5
    subs r5, r3, r6
    itt hi
    subhi r3, r3, r5
    addhi r6, r6, r5
    ldr r5, [r12, #320]
    str r6, [r12, #64]
    ldr r6, [r12, #336]
    str r3, [r12, #48]
    subs r3, r5, r6
    itt hi
    subhi r5, r5, r3
    addhi r6, r6, r3
    str r6, [r12, #336]
    subs r3, r7, r5
    itt hi
    subhi r7, r7, r3
    addhi r5, r5, r3
    ldr r3, [r12, #192]
    ldr r6, [r12, #208]
    str r5, [r12, #320]
    subs r5, r3, r6
    itt hi
    subhi r3, r3, r5
    addhi r6, r6, r5
    subs r5, r7, r3
    itt hi
    subhi r7, r7, r5
    addhi r3, r3, r5
    subs r5, r7, r4
    itt hi
    subhi r7, r7, r5
    addhi r4, r4, r5
    subs r5, r7, r2
    itt hi
    subhi r7, r7, r5
    addhi r2, r2, r5
    ldr r5, [r12, #352]
    str r7, [r12, #80]
    ldr r7, [r12, #368]
    str r2, [r12, #96]
    subs r2, r5, r7
    itt hi
    subhi r5, r5, r2
    addhi r7, r7, r2
    str r7, [r12, #368]
    subs r2, r1, r5
    itt hi
    subhi r1, r1, r2
    addhi r5, r5, r2
    ldr r2, [r12, #224]
    ldr r7, [r12, #240]
    str r5, [r12, #352]
    subs r5, r2, r7
    itt hi
    subhi r2, r2, r5
    addhi r7, r7, r5
    subs r5, r1, r2
    itt hi
    subhi r1, r1, r5
    addhi r2, r2, r5
    subs r5, r1, r0
    itt hi
    subhi r1, r1, r5
    addhi r0, r0, r5
    subs r5, r1, r4
    itt hi
    subhi r1, r1, r5
    addhi r4, r4, r5
    ldr r5, [r12, #384]
    str r4, [r12, #128]
    ldr r4, [r12, #400]
    str r1, [r12, #112]
    subs r1, r5, r4
    itt hi
    subhi r5, r5, r1
    addhi r4, r4, r1
    ldr r1, [r12, #144]
    str r4, [r12, #400]
    subs r4, r1, r5
    itt hi
    subhi r1, r1, r4
    addhi r5, r5, r4
    ldr r4, [r12, #256]
    str r5, [r12, #384]
    subs r5, r1, r4
    itt hi
    subhi r1, r1, r5
    addhi r4, r4, r5
    subs r5, r1, r3
    itt hi
    subhi r1, r1, r5
    addhi r3, r3, r5
    subs r5, r1, r0
    itt hi
    subhi r1, r1, r5
    addhi r0, r0, r5
    ldr r5, [r12, #416]
    str r0, [r12, #160]
    ldr r0, [r12, #432]
    str r1, [r12, #144]
    subs r1, r5, r0
    itt hi
    subhi r5, r5, r1
    addhi r0, r0, r1
    ldr r1, [r12, #176]
    str r0, [r12, #432]
    subs r0, r1, r5
    itt hi
    subhi r1, r1, r0
    addhi r5, r5, r0
    ldr r0, [r12, #288]
    str r5, [r12, #416]
    subs r5, r1, r0
    itt hi
    subhi r1, r1, r5
    addhi r0, r0, r5
    subs r5, r1, r2
    itt hi
    subhi r1, r1, r5
    addhi r2, r2, r5
    subs r5, r1, r3
    itt hi
    subhi r1, r1, r5
    addhi r3, r3, r5
    ldr r5, [r12, #320]
    str r3, [r12, #192]
    subs r3, r6, r5
    itt hi
    subhi r6, r6, r3
    addhi r5, r5, r3
    subs r3, r6, r4
    itt hi
    subhi r6, r6, r3
    addhi r4, r4, r3
    subs r3, r6, r2
    itt hi
    subhi r6, r6, r3
    addhi r2, r2, r3
    ldr r3, [r12, #352]
    str r6, [r12, #208]
    subs r6, r7, r3
    itt hi
    subhi r7, r7, r6
    addhi r3, r3, r6
    subs r6, r7, r0
    itt hi
    subhi r7, r7, r6
    addhi r0, r0, r6
    str r2, [r12, #224]
    subs r6, r7, r4
    itt hi
    subhi r7, r7, r6
    addhi r4, r4, r6
    ldr r6, [r12, #272]
    ldr r2, [r12, #384]
    str r7, [r12, #240]
    subs r7, r6, r2
    itt hi
    subhi r6, r6, r7
    addhi r2, r2, r7
    subs r7, r6, r5
    itt hi
    subhi r6, r6, r7
    addhi r5, r5, r7
    str r4, [r12, #256]
    subs r7, r6, r0
    itt hi
    subhi r6, r6, r7
    addhi r0, r0, r7
    ldr r7, [r12, #304]
    ldr r4, [r12, #416]
    str r1, [r12, #176]
    subs r1, r7, r4
    itt hi
    subhi r7, r7, r1
    addhi r4, r4, r1
    subs r1, r7, r3
    itt hi
    subhi r7, r7, r1
    addhi r3, r3, r1
    subs r1, r7, r5
    itt hi
    subhi r7, r7, r1
    addhi r5, r5, r1
    ldr r1, [r12, #336]
    str r0, [r12, #288]
    subs r0, r1, r2
    itt hi
    subhi r1, r1, r0
    addhi r2, r2, r0
    subs r0, r1, r3
    itt hi
    subhi r1, r1, r0
    addhi r3, r3, r0
    ldr r0, [r12, #368]
    str r5, [r12, #320]
    subs r5, r0, r4
    itt hi
    subhi r0, r0, r5
    addhi r4, r4, r5
    subs r5, r0, r2
    itt hi
    subhi r0, r0, r5
    addhi r2, r2, r5
    ldr r5, [r12, #400]
    str r3, [r12, #352]
    subs r3, r5, r4
    itt hi
    subhi r5, r5, r3
    addhi r4, r4, r3
    str r6, [r12, #272]
    str r7, [r12, #304]
    str r1, [r12, #336]
    str r0, [r12, #368]
    str r2, [r12, #384]
    str r5, [r12, #400]
    str r4, [r12, #416]
    bx lr
    .balign 4
.Lsort112_strand2:
    ldr r0, [r12, #0]
    ldr r1, [r12, #8]
    ldr r2, [r12, #256]
    ldr r3, [r12, #264]
    ldr r4, [r12, #128]
    ldr r5, [r12, #136]
    ldr r6, [r12, #64]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r1, r4
    itt hi
    subhi r1, r1, r7
    addhi r4, r4, r7
    ldr r7, [r12, #72]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    str r3, [r12, #264]
    subs r0, r1, r6
    itt hi
    subhi r1, r1, r0
    addhi r6, r6, r0
    ldr r0, [r12, #32]
    ldr r3, [r12, #40]
    str r2, [r12, #256]
    subs r2, r0, r3
    itt hi
    subhi r0, r0, r2
    addhi r3, r3, r2
    str r5, [r12, #136]
    subs r2, r1, r0
    itt hi
    subhi r1, r1, r2
    addhi r0, r0, r2
    ldr r2, [r12, #16]
    ldr r5, [r12, #24]
    str r4, [r12, #128]
    subs r4, r2, r5
    itt hi
    subhi r2, r2, r4
    addhi r5, r5, r4
    subs r4, r1, r2
    itt hi
    subhi r1, r1, r4
    addhi r2, r2, r4
    ldr r4, [r12, #272]
    str r1, [r12, #8]
    ldr r1, [r12, #280]
    str r2, [r12, #16]
    subs r2, r4, r1
    itt hi
    subhi r4, r4, r2
    addhi r1, r1, r2
    str r1, [r12, #280]
    subs r2, r5, r4
    itt hi
    subhi r5, r5, r2
    addhi r4, r4, r2
    ldr r2, [r12, #144]
    ldr r1, [r12, #152]
    str r4, [r12, #272]
    subs r4, r2, r1
    itt hi
    subhi r2, r2, r4
    addhi r1, r1, r4
    str r1, [r12, #152]
    subs r4, r5, r2
    itt hi
    subhi r5, r5, r4
    addhi r2, r2, r4
    ldr r4, [r12, #80]
    ldr r1, [r12, #88]
    str r2, [r12, #144]
    subs r2, r4, r1
    itt hi
    subhi r4, r4, r2
    addhi r1, r1, r2
    str r1, [r12, #88]
    subs r2, r5, r4
    itt hi
    subhi r5, r5, r2
    addhi r4, r4, r2
    ldr r2, [r12, #48]
    ldr r1, [r12, #56]
    str r7, [r12, #72]
    subs r7, r2, r1
    itt hi
    subhi r2, r2, r7
    addhi r1, r1, r7
    subs r7, r5, r2
    itt hi
    subhi r5, r5, r7
    addhi r2, r2, r7
    subs r7, r5, r0
    itt hi
    subhi r5, r5, r7
    addhi r0, r0, r7
    ldr r7, [r12, #288]
    str r0, [r12, #32]
    ldr r0, [r12, #296]
    str r5, [r12, #24]
    subs r5, r7, r0
    itt hi
    subhi r7, r7, r5
    addhi r0, r0, r5
    str r0, [r12, #296]
    subs r5, r3, r7
    itt hi
    subhi r3, r3, r5
    addhi r7, r7, r5
    ldr r5, [r12, #160]
    ldr r0, [r12, #168]
    str r7, [r12, #288]
    subs r7, r5, r0
    itt hi
    subhi r5, r5, r7
    addhi r0, r0, r7
    str r0, [r12, #168]
    subs r7, r3, r5
    itt hi
    subhi r3, r3, r7
    addhi r5, r5, r7
    ldr r7, [r12, #96]
    ldr r0, [r12, #104]
    str r5, [r12, #160]
    subs r5, r7, r0
    itt hi
    subhi r7, r7, r5
    addhi r0, r0, r5
    subs r5, r3, r7
    itt hi
    subhi r3, r3, r5
    addhi r7, r7, r5
    subs r5, r3, r6
    itt hi
    subhi r3, r3, r5
    addhi r6, r6, r5
    subs r5, r3, r2
    itt hi
    subhi r3, r3, r5
    addhi r2, r2, r5
    ldr r5, [r12, #304]
    str r3, [r12, #40]
    ldr r3, [r12, #312]
    str r2, [r12, #48]
    subs r2, r5, r3
    itt hi
    subhi r5, r5, r2
    addhi r3, r3, r2
    str r3, [r12, #312]
    subs r2, r1, r5
    itt hi
    subhi r1, r1, r2
    addhi r5, r5, r2
    ldr r2, [r12, #176]
    ldr r3, [r12, #184]
    str r5, [r12, #304]
    subs r5, r2, r3
    itt hi
    subhi r2, r2, r5
    addhi r3, r3, r5
    str r3, [r12, #184]
    subs r5, r1, r2
    itt hi
    subhi r1, r1, r5
    addhi r2, r2, r5
    ldr r5, [r12, #112]
    ldr r3, [r12, #120]
    str r2, [r12, #176]
    subs r2, r5, r3
    itt hi
    subhi r5, r5, r2
    addhi r3, r3, r2
    subs r2, r1, r5
    itt hi
    subhi r1, r1, r2
    addhi r5, r5, r2
    subs r2, r1, r4
    itt hi
    subhi r1, r1, r2
    addhi r4, r4, r2
    subs r2, r1, r6
    itt hi
    subhi r1, r1, r2
    addhi r6, r6, r2
    ldr r2, [r12, #320]
    str r6, [r12, #64]
    ldr r6, [r12, #328]
    str r1, [r12, #56]
    subs r1, r2, r6
    itt hi
    subhi r2, r2, r1
    addhi r6, r6, r1
    ldr r1, [r12, #72]
    str r6, [r12, #328]
    str r3, [r12, #120]
    subs r6, r1, r2
    itt hi
    subhi r1, r1, r6
    addhi r2, r2, r6
    ldr r6, [r12, #192]
    ldr r3, [r12, #200]
    str r2, [r12, #320]
    subs r2, r6, r3
    itt hi
    subhi r6, r6, r2
    addhi r3, r3, r2
    subs r2, r1, r6
    itt hi
    subhi r1, r1, r2
    addhi r6, r6, r2
    ldr r2, [r12, #128]
    str r3, [r12, #200]
    subs r3, r1, r2
    itt hi
    subhi r1, r1, r3
    addhi r2, r2, r3
    subs r3, r1, r7
    itt hi
    subhi r1, r1, r3
    addhi r7, r7, r3
    subs r3, r1, r4
    itt hi
    subhi r1, r1, r3
    addhi r4, r4, r3
    ldr r3, [r12, #336]
    str r4, [r12, #80]
    ldr r4, [r12, #344]
    str r1, [r12, #72]
    subs r1, r3, r4
    itt hi
    subhi r3, r3, r1
    addhi r4, r4, r1
    ldr r1, [r12, #88]
    str r4, [r12, #344]
    str r6, [r12, #192]
    subs r4, r1, r3
    itt hi
    subhi r1, r1, r4
    addhi r3, r3, r4
    ldr r4, [r12, #208]
    ldr r6, [r12, #216]
    str r3, [r12, #336]
    subs r3, r4, r6
    itt hi
    subhi r4, r4, r3
    addhi r6, r6, r3
    subs r3, r1, r4
    itt hi
    subhi r1, r1, r3
    addhi r4, r4, r3
    ldr r3, [r12, #144]
    str r6, [r12, #216]
    subs r6, r1, r3
    itt hi
    subhi r1, r1, r6
    addhi r3, r3, r6
    subs r6, r1, r5
    itt hi
    subhi r1, r1, r6
    addhi r5, r5, r6
    subs r6, r1, r7
    itt hi
    subhi r1, r1, r6
    addhi r7, r7, r6
    ldr r6, [r12, #352]
    str r7, [r12, #96]
    ldr r7, [r12, #360]
    str r1, [r12, #88]
    subs r1, r6, r7
    itt hi
    subhi r6, r6, r1
    addhi r7, r7, r1
    str r7, [r12, #360]
    subs r1, r0, r6
    itt hi
    subhi r0, r0, r1
    addhi r6, r6, r1
    ldr r1, [r12, #224]
    ldr r7, [r12, #232]
    str r6, [r12, #352]
    subs r6, r1, r7
    itt hi
    subhi r1, r1, r6
    addhi r7, r7, r6
    subs r6, r0, r1
    itt hi
    subhi r0, r0, r6
    addhi r1, r1, r6
    ldr r6, [r12, #160]
    str r7, [r12, #232]
    subs r7, r0, r6
    itt hi
    subhi r0, r0, r7
    addhi r6, r6, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r0, r5
    itt hi
    subhi r0, r0, r7
    addhi r5, r5, r7
    ldr r7, [r12, #368]
    str r0, [r12, #104]
    ldr r0, [r12, #376]
    str r5, [r12, #112]
    subs r5, r7, r0
    itt hi
    subhi r7, r7, r5
    addhi r0, r0, r5
    ldr r5, [r12, #120]
    str r0, [r12, #376]
    str r1, [r12, #224]
    subs r0, r5, r7
    itt hi
    subhi r5, r5, r0
    addhi r7, r7, r0
    ldr r0, [r12, #240]
    ldr r1, [r12, #248]
    str r7, [r12, #368]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r5, r0
    itt hi
    subhi r5, r5, r7
    addhi r0, r0, r7
    ldr r7, [r12, #176]
    str r1, [r12, #248]
    subs r1, r5, r7
    itt hi
    subhi r5, r5, r1
    addhi r7, r7, r1
    subs r1, r5, r3
    itt hi
    subhi r5, r5, r1
    addhi r3, r3, r1
    subs r1, r5, r2
    itt hi
    subhi r5, r5, r1
    addhi r2, r2, r1
    ldr r1, [r12, #384]
    str r2, [r12, #128]
    ldr r2, [r12, #392]
    str r5, [r12, #120]
    subs r5, r1, r2
    itt hi
    subhi r1, r1, r5
    addhi r2, r2, r5
    ldr r5, [r12, #136]
    str r2, [r12, #392]
    subs r2, r5, r1
    itt hi
    subhi r5, r5, r2
    addhi r1, r1, r2
    ldr r2, [r12, #256]
    str r1, [r12, #384]
    subs r1, r5, r2
    itt hi
    subhi r5, r5, r1
    addhi r2, r2, r1
    ldr r1, [r12, #192]
    str r2, [r12, #256]
    subs r2, r5, r1
    itt hi
    subhi r5, r5, r2
    addhi r1, r1, r2
    subs r2, r5, r6
    itt hi
    subhi r5, r5, r2
    addhi r6, r6, r2
    subs r2, r5, r3
    itt hi
    subhi r5, r5, r2
    addhi r3, r3, r2
    ldr r2, [r12, #400]
    str r3, [r12, #144]
    ldr r3, [r12, #408]
    str r5, [r12, #136]
    subs r5, r2, r3
    itt hi
    subhi r2, r2, r5
    addhi r3, r3, r5
    ldr r5, [r12, #152]
    str r3, [r12, #408]
    subs r3, r5, r2
    itt hi
    subhi r5, r5, r3
    addhi r2, r2, r3
    ldr r3, [r12, #272]
    str r2, [r12, #400]
    subs r2, r5, r3
    itt hi
    subhi r5, r5, r2
    addhi r3, r3, r2
    subs r2, r5, r4
    itt hi
    subhi r5, r5, r2
    addhi r4, r4, r2
    subs r2, r5, r7
    itt hi
    subhi r5, r5, r2
    addhi r7, r7, r2
    subs r2, r5, r6
    itt hi
    subhi r5, r5, r2
    addhi r6, r6, r2
    ldr r2, [r12, #416]
    str r6, [r12, #160]
    ldr r6, [r12, #424]
    str r5, [r12, #152]
    subs r5, r2, r6
    itt hi
    subhi r2, r2, r5
    addhi r6, r6, r5
    ldr r5, [r12, #168]
    str r6, [r12, #424]
    subs r6, r5, r2
    itt hi
    subhi r5, r5, r6
    addhi r2, r2, r6
    ldr r6, [r12, #288]
    str r2, [r12, #416]
    subs r2, r5, r6
    itt hi
    subhi r5, r5, r2
    addhi r6, r6, r2
    ldr r2, [r12, #224]
    str r6, [r12, #288]
    subs r6, r5, r2
    itt hi
    subhi r5, r5, r6
    addhi r2, r2, r6
    subs r6, r5, r1
    itt hi
    subhi r5, r5, r6
    addhi r1, r1, r6
    subs r6, r5, r7
    itt hi
    subhi r5, r5, r6
    addhi r7, r7, r6
    ldr r6, [r12, #432]
    str r7, [r12, #176]
    ldr r7, [r12, #440]
    str r5, [r12, #168]
    subs r5, r6, r7
    itt hi
    subhi r6, r6, r5
    addhi r7, r7, r5
    ldr r5, [r12, #184]
    str r7, [r12, #440]
    subs r7, r5, r6
    itt hi
    subhi r5, r5, r7
    addhi r6, r6, r7
    ldr r7, [r12, #304]
    str r6, [r12, #432]
    subs r6, r5, r7
    itt hi
    subhi r5, r5, r6
    addhi r7, r7, r6
    subs r6, r5, r0
    itt hi
    subhi r5, r5, r6
    addhi r0, r0, r6
    subs r6, r5, r4
    itt hi
    subhi r5, r5, r6
    addhi r4, r4, r6
    subs r6, r5, r1
    itt hi
    subhi r5, r5, r6
    addhi r1, r1, r6
    ldr r6, [r12, #200]
    str r1, [r12, #192]
    ldr r1, [r12, #320]
    str r5, [r12, #184]
    subs r5, r6, r1
    itt hi
    subhi r6, r6, r5
    addhi r1, r1, r5
    ldr r5, [r12, #256]
    str r1, [r12, #320]
    subs r1, r6, r5
    itt hi
    subhi r6, r6, r1
    addhi r5, r5, r1
    subs r1, r6, r2
    itt hi
    subhi r6, r6, r1
    addhi r2, r2, r1
    subs r1, r6, r4
    itt hi
    subhi r6, r6, r1
    addhi r4, r4, r1
    ldr r1, [r12, #216]
    str r4, [r12, #208]
    ldr r4, [r12, #336]
    str r6, [r12, #200]
    subs r6, r1, r4
    itt hi
    subhi r1, r1, r6
    addhi r4, r4, r6
    subs r6, r1, r3
    itt hi
    subhi r1, r1, r6
    addhi r3, r3, r6
    subs r6, r1, r0
    itt hi
    subhi r1, r1, r6
    addhi r0, r0, r6
    subs r6, r1, r2
    itt hi
    subhi r1, r1, r6
    addhi r2, r2, r6
    ldr r6, [r12, #232]
    str r2, [r12, #224]
    ldr r2, [r12, #352]
    str r1, [r12, #216]
    subs r1, r6, r2
    itt hi
    subhi r6, r6, r1
    addhi r2, r2, r1
    ldr r1, [r12, #288]
    str r2, [r12, #352]
    subs r2, r6, r1
    itt hi
    subhi r6, r6, r2
    addhi r1, r1, r2
    subs r2, r6, r5
    itt hi
    subhi r6, r6, r2
    addhi r5, r5, r2
    subs r2, r6, r0
    itt hi
    subhi r6, r6, r2
    addhi r0, r0, r2
    ldr r2, [r12, #248]
    str r0, [r12, #240]
    ldr r0, [r12, #368]
    str r6, [r12, #232]
    subs r6, r2, r0
    itt hi
    subhi r2, r2, r6
    addhi r0, r0, r6
    subs r6, r2, r7
    itt hi
    subhi r2, r2, r6
    addhi r7, r7, r6
    subs r6, r2, r3
    itt hi
    subhi r2, r2, r6
    addhi r3, r3, r6
    subs r6, r2, r5
    itt hi
    subhi r2, r2, r6
    addhi r5, r5, r6
    ldr r6, [r12, #264]
    str r5, [r12, #256]
    ldr r5, [r12, #384]
    str r2, [r12, #248]
    subs r2, r6, r5
    itt hi
    subhi r6, r6, r2
    addhi r5, r5, r2
    ldr r2, [r12, #320]
    str r5, [r12, #384]
    subs r5, r6, r2
    itt hi
    subhi r6, r6, r5
    addhi r2, r2, r5
    subs r5, r6, r1
    itt hi
    subhi r6, r6, r5
    addhi r1, r1, r5
    subs r5, r6, r3
    itt hi
    subhi r6, r6, r5
    addhi r3, r3, r5
    ldr r5, [r12, #280]
    str r3, [r12, #272]
    ldr r3, [r12, #400]
    str r6, [r12, #264]
    subs r6, r5, r3
    itt hi
    subhi r5, r5, r6
    addhi r3, r3, r6
    subs r6, r5, r4
    itt hi
    subhi r5, r5, r6
    addhi r4, r4, r6
    subs r6, r5, r7
    itt hi
    subhi r5, r5, r6
    addhi r7, r7, r6
    subs r6, r5, r1
    itt hi
    subhi r5, r5, r6
    addhi r1, r1, r6
    ldr r6, [r12, #296]
    str r1, [r12, #288]
    ldr r1, [r12, #416]
    str r5, [r12, #280]
    subs r5, r6, r1
    itt hi
    subhi r6, r6, r5
    addhi r1, r1, r5
    ldr r5, [r12, #352]
    str r1, [r12, #416]
    subs r1, r6, r5
    itt hi
    subhi r6, r6, r1
    addhi r5, r5, r1
    subs r1, r6, r2
    itt hi
    subhi r6, r6, r1
    addhi r2, r2, r1
    subs r1, r6, r7
    itt hi
    subhi r6, r6, r1
    addhi r7, r7, r1
    ldr r1, [r12, #312]
    str r7, [r12, #304]
    ldr r7, [r12, #432]
    str r6, [r12, #296]
    subs r6, r1, r7
    itt hi
    subhi r1, r1, r6
    addhi r7, r7, r6
    subs r6, r1, r0
    itt hi
    subhi r1, r1, r6
    addhi r0, r0, r6
    subs r6, r1, r4
    itt hi
    subhi r1, r1, r6
    addhi r4, r4, r6
    subs r6, r1, r2
    itt hi
    subhi r1, r1, r6
    addhi r2, r2, r6
    ldr r6, [r12, #328]
    str r2, [r12, #320]
    ldr r2, [r12, #384]
    str r1, [r12, #312]
    subs r1, r6, r2
    itt hi
    subhi r6, r6, r1
    addhi r2, r2, r1
    subs r1, r6, r5
    itt hi
    subhi r6, r6, r1
    addhi r5, r5, r1
    subs r1, r6, r4
    itt hi
    subhi r6, r6, r1
    addhi r4, r4, r1
    ldr r1, [r12, #344]
    str r4, [r12, #336]
    subs r4, r1, r3
    itt hi
    subhi r1, r1, r4
    addhi r3, r3, r4
    subs r4, r1, r0
    itt hi
    subhi r1, r1, r4
    addhi r0, r0, r4
    str r6, [r12, #328]
    subs r4, r1, r5
    itt hi
    subhi r1, r1, r4
    addhi r5, r5, r4
    ldr r4, [r12, #360]
    ldr r6, [r12, #416]
    str r5, [r12, #352]
    subs r5, r4, r6
    itt hi
    subhi r4, r4, r5
    addhi r6, r6, r5
    subs r5, r4, r2
    itt hi
    subhi r4, r4, r5
    addhi r2, r2, r5
    subs r5, r4, r0
    itt hi
    subhi r4, r4, r5
    addhi r0, r0, r5
    ldr r5, [r12, #376]
    str r0, [r12, #368]
    subs r0, r5, r7
    itt hi
    subhi r5, r5, r0
    addhi r7, r7, r0
    subs r0, r5, r3
    itt hi
    subhi r5, r5, r0
    addhi r3, r3, r0
    subs r0, r5, r2
    itt hi
    subhi r5, r5, r0
    addhi r2, r2, r0
    ldr r0, [r12, #392]
    str r2, [r12, #384]
    subs r2, r0, r6
    itt hi
    subhi r0, r0, r2
    addhi r6, r6, r2
    subs r2, r0, r3
    itt hi
    subhi r0, r0, r2
    addhi r3, r3, r2
    ldr r2, [r12, #408]
    str r3, [r12, #400]
    subs r3, r2, r7
    itt hi
    subhi r2, r2, r3
    addhi r7, r7, r3
    subs r3, r2, r6
    itt hi
    subhi r2, r2, r3
    addhi r6, r6, r3
    ldr r3, [r12, #424]
    str r1, [r12, #344]
    subs r1, r3, r7
    itt hi
    subhi r3, r3, r1
    addhi r7, r7, r1
    str r4, [r12, #360]
    str r5, [r12, #376]
    str r0, [r12, #392]
    str r2, [r12, #408]
    str r6, [r12, #416]
    str r3, [r12, #424]
    str r7, [r12, #432]
    bx lr
    .balign 4
.Lsort112_strand3:
    ldr r0, [r12, #0]
    ldr r1, [r12, #4]
    ldr r2, [r12, #256]
    ldr r3, [r12, #260]
    ldr r4, [r12, #128]
    ldr r5, [r12, #132]
    ldr r6, [r12, #64]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r1, r4
    itt hi
    subhi r1, r1, r7
    addhi r4, r4, r7
    ldr r7, [r12, #68]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    subs r0, r1, r6
    itt hi
    subhi r1, r1, r0
    addhi r6, r6, r0
    ldr r0, [r12, #320]
    str r1, [r12, #4]
    ldr r1, [r12, #324]
    str r6, [r12, #64]
    subs r6, r0, r1
    itt hi
    subhi r0, r0, r6
    addhi r1, r1, r6
    str r1, [r12, #324]
    subs r6, r7, r0
    itt hi
    subhi r7, r7, r6
    addhi r0, r0, r6
    ldr r6, [r12, #192]
    ldr r1, [r12, #196]
    str r3, [r12, #260]
    subs r3, r6, r1
    itt hi
    subhi r6, r6, r3
    addhi r1, r1, r3
    subs r3, r7, r6
    itt hi
    subhi r7, r7, r3
    addhi r6, r6, r3
    subs r3, r7, r4
    itt hi
    subhi r7, r7, r3
    addhi r4, r4, r3
    ldr r3, [r12, #384]
    str r4, [r12, #128]
    ldr r4, [r12, #388]
    str r7, [r12, #68]
    subs r7, r3, r4
    itt hi
    subhi r3, r3, r7
    addhi r4, r4, r7
    subs r7, r5, r3
    itt hi
    subhi r5, r5, r7
    addhi r3, r3, r7
    subs r7, r5, r2
    itt hi
    subhi r5, r5, r7
    addhi r2, r2, r7
    subs r7, r5, r6
    itt hi
    subhi r5, r5, r7
    addhi r6, r6, r7
    subs r7, r1, r0
    itt hi
    subhi r1, r1, r7
    addhi r0, r0, r7
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    ldr r7, [r12, #260]
    str r2, [r12, #256]
    subs r2, r7, r3
    itt hi
    subhi r7, r7, r2
    addhi r3, r3, r2
    subs r2, r7, r0
    itt hi
    subhi r7, r7, r2
    addhi r0, r0, r2
    ldr r2, [r12, #324]
    str r5, [r12, #132]
    subs r5, r2, r3
    itt hi
    subhi r2, r2, r5
    addhi r3, r3, r5
    str r6, [r12, #192]
    str r1, [r12, #196]
    str r7, [r12, #260]
    str r0, [r12, #320]
    str r2, [r12, #324]
    str r3, [r12, #384]
    str r4, [r12, #388]
    bx lr
    .balign 4
.Lsort112_strand4:
    ldr r0, [r12, #0]
    ldr r1, [r12, #28]
    ldr r2, [r12, #12]
    ldr r3, [r12, #4]
    ldr r4, [r12, #8]
    ldr r5, [r12, #36]
    ldr r6, [r12, #20]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r4, r6
    itt hi
    subhi r4, r4, r7
    addhi r6, r6, r7
    str r0, [r12, #0]
    subs r7, r4, r2
    itt hi
    subhi r4, r4, r7
    addhi r2, r2, r7
    ldr r7, [r12, #16]
    ldr r0, [r12, #44]
    str r2, [r12, #12]
    subs r2, r7, r0
    itt hi
    subhi r7, r7, r2
    addhi r0, r0, r2
    subs r2, r7, r1
    itt hi
    subhi r7, r7, r2
    addhi r1, r1, r2
    str r3, [r12, #4]
    subs r2, r7, r6
    itt hi
    subhi r7, r7, r2
    addhi r6, r6, r2
    ldr r2, [r12, #24]
    ldr r3, [r12, #52]
    str r4, [r12, #8]
    subs r4, r2, r3
    itt hi
    subhi r2, r2, r4
    addhi r3, r3, r4
    subs r4, r2, r5
    itt hi
    subhi r2, r2, r4
    addhi r5, r5, r4
    str r6, [r12, #20]
    subs r4, r2, r1
    itt hi
    subhi r2, r2, r4
    addhi r1, r1, r4
    ldr r4, [r12, #32]
    ldr r6, [r12, #60]
    str r1, [r12, #28]
    subs r1, r4, r6
    itt hi
    subhi r4, r4, r1
    addhi r6, r6, r1
    subs r1, r4, r0
    itt hi
    subhi r4, r4, r1
    addhi r0, r0, r1
    str r7, [r12, #16]
    subs r1, r4, r5
    itt hi
    subhi r4, r4, r1
    addhi r5, r5, r1
    ldr r1, [r12, #40]
    ldr r7, [r12, #68]
    str r5, [r12, #36]
    subs r5, r1, r7
    itt hi
    subhi r1, r1, r5
    addhi r7, r7, r5
    subs r5, r1, r3
    itt hi
    subhi r1, r1, r5
    addhi r3, r3, r5
    str r2, [r12, #24]
    subs r5, r1, r0
    itt hi
    subhi r1, r1, r5
    addhi r0, r0, r5
    ldr r5, [r12, #48]
    ldr r2, [r12, #76]
    str r0, [r12, #44]
    subs r0, r5, r2
    itt hi
    subhi r5, r5, r0
    addhi r2, r2, r0
    subs r0, r5, r6
    itt hi
    subhi r5, r5, r0
    addhi r6, r6, r0
    str r4, [r12, #32]
    subs r0, r5, r3
    itt hi
    subhi r5, r5, r0
    addhi r3, r3, r0
    ldr r0, [r12, #56]
    ldr r4, [r12, #84]
    str r3, [r12, #52]
    subs r3, r0, r4
    itt hi
    subhi r0, r0, r3
    addhi r4, r4, r3
    subs r3, r0, r7
    itt hi
    subhi r0, r0, r3
    addhi r7, r7, r3
    str r1, [r12, #40]
    subs r3, r0, r6
    itt hi
    subhi r0, r0, r3
    addhi r6, r6, r3
    ldr r3, [r12, #64]
    ldr r1, [r12, #92]
    str r6, [r12, #60]
    subs r6, r3, r1
    itt hi
    subhi r3, r3, r6
    addhi r1, r1, r6
    subs r6, r3, r2
    itt hi
    subhi r3, r3, r6
    addhi r2, r2, r6
    subs r6, r3, r7
    itt hi
    subhi r3, r3, r6
    addhi r7, r7, r6
    str r5, [r12, #48]
    str r0, [r12, #56]
    str r3, [r12, #64]
    str r7, [r12, #68]
    str r2, [r12, #76]
    str r4, [r12, #84]
    str r1, [r12, #92]
    bx lr
    .balign 4
.Lsort112_strand5:
    ldr r0, [r12, #0]
    ldr r1, [r12, #28]
    ldr r2, [r12, #12]
    ldr r3, [r12, #4]
    ldr r4, [r12, #8]
    ldr r5, [r12, #36]
    ldr r6, [r12, #20]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r4, r6
    itt hi
    subhi r4, r4, r7
    addhi r6, r6, r7
    str r0, [r12, #0]
    subs r7, r4, r2
    itt hi
    subhi r4, r4, r7
    addhi r2, r2, r7
    ldr r7, [r12, #16]
    ldr r0, [r12, #44]
    str r2, [r12, #12]
    subs r2, r7, r0
    itt hi
    subhi r7, r7, r2
    addhi r0, r0, r2
    subs r2, r7, r1
    itt hi
    subhi r7, r7, r2
    addhi r1, r1, r2
    str r3, [r12, #4]
    subs r2, r7, r6
    itt hi
    subhi r7, r7, r2
    addhi r6, r6, r2
    ldr r2, [r12, #24]
    ldr r3, [r12, #52]
    str r4, [r12, #8]
    subs r4, r2, r3
    itt hi
    subhi r2, r2, r4
    addhi r3, r3, r4
    subs r4, r2, r5
    itt hi
    subhi r2, r2, r4
    addhi r5, r5, r4
    str r6, [r12, #20]
    subs r4, r2, r1
    itt hi
    subhi r2, r2, r4
    addhi r1, r1, r4
    ldr r4, [r12, #32]
    ldr r6, [r12, #60]
    str r1, [r12, #28]
    subs r1, r4, r6
    itt hi
    subhi r4, r4, r1
    addhi r6, r6, r1
    subs r1, r4, r0
    itt hi
    subhi r4, r4, r1
    addhi r0, r0, r1
    str r7, [r12, #16]
    subs r1, r4, r5
    itt hi
    subhi r4, r4, r1
    addhi r5, r5, r1
    ldr r1, [r12, #40]
    ldr r7, [r12, #68]
    str r5, [r12, #36]
    subs r5, r1, r7
    itt hi
    subhi r1, r1, r5
    addhi r7, r7, r5
    subs r5, r1, r3
    itt hi
    subhi r1, r1, r5
    addhi r3, r3, r5
    str r2, [r12, #24]
    subs r5, r1, r0
    itt hi
    subhi r1, r1, r5
    addhi r0, r0, r5
    ldr r5, [r12, #48]
    ldr r2, [r12, #76]
    str r0, [r12, #44]
    subs r0, r5, r2
    itt hi
    subhi r5, r5, r0
    addhi r2, r2, r0
    subs r0, r5, r6
    itt hi
    subhi r5, r5, r0
    addhi r6, r6, r0
    subs r0, r5, r3
    itt hi
    subhi r5, r5, r0
    addhi r3, r3, r0
    ldr r0, [r12, #56]
    str r3, [r12, #52]
    subs r3, r0, r7
    itt hi
    subhi r0, r0, r3
    addhi r7, r7, r3
    subs r3, r0, r6
    itt hi
    subhi r0, r0, r3
    addhi r6, r6, r3
    ldr r3, [r12, #64]
    str r4, [r12, #32]
    subs r4, r3, r2
    itt hi
    subhi r3, r3, r4
    addhi r2, r2, r4
    subs r4, r3, r7
    itt hi
    subhi r3, r3, r4
    addhi r7, r7, r4
    ldr r4, [r12, #72]
    str r6, [r12, #60]
    subs r6, r4, r2
    itt hi
    subhi r4, r4, r6
    addhi r2, r2, r6
    str r1, [r12, #40]
    str r5, [r12, #48]
    str r0, [r12, #56]
    str r3, [r12, #64]
    str r7, [r12, #68]
    str r4, [r12, #72]
    str r2, [r12, #76]
    bx lr
    .size perk_sort_thumb2_112, . - perk_sort_thumb2_112
#endif

#if PERK_THUMB2 && PERK_SORTS_116
    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_sort_thumb2_116)
    .balign 4
    .global perk_sort_thumb2_116
    .type perk_sort_thumb2_116, %function
perk_sort_thumb2_116:
    push {r4-r8, lr}
    mov r8, r0
    add r12, r8, #0
    bl .Lsort116_strand0
    add r12, r8, #4
    bl .Lsort116_strand0
    add r12, r8, #8
    bl .Lsort116_strand0
    add r12, r8, #12
    bl .Lsort116_strand0
    add r12, r8, #16
    bl .Lsort116_strand1
    add r12, r8, #20
    bl .Lsort116_strand1
    add r12, r8, #24
    bl .Lsort116_strand1
    add r12, r8, #28
    bl .Lsort116_strand1
    add r12, r8, #32
    bl .Lsort116_strand1
    add r12, r8, #36
    bl .Lsort116_strand1
    add r12, r8, #40
    bl .Lsort116_strand1
    add r12, r8, #44
    bl .Lsort116_strand1
    add r12, r8, #48
    bl .Lsort116_strand1
    add r12, r8, #52
    bl .Lsort116_strand1
    add r12, r8, #56
    bl .Lsort116_strand1
    add r12, r8, #60
    bl .Lsort116_strand1
    add r12, r8, #0
    bl .Lsort116_strand2
    add r12, r8, #4
    bl .Lsort116_strand2
    add r12, r8, #8
    bl .Lsort116_strand2
    add r12, r8, #12
    bl .Lsort116_strand2
    add r12, r8, #0
    bl .Lsort116_strand3
    add r12, r8, #4
    bl .Lsort116_strand3
    add r12, r8, #16
    bl .Lsort116_strand4
    add r12, r8, #20
    bl .Lsort116_strand4
    add r12, r8, #32
    bl .Lsort116_strand4
    add r12, r8, #36
    bl .Lsort116_strand4
    add r12, r8, #48
    bl .Lsort116_strand4
    add r12, r8, #52
    bl .Lsort116_strand4
    add r12, r8, #0
    bl .Lsort116_strand5
    add r12, r8, #8
    bl .Lsort116_strand6
    add r12, r8, #56
    bl .Lsort116_strand6
    add r12, r8, #104
    bl .Lsort116_strand6
    add r12, r8, #152
    bl .Lsort116_strand6
    add r12, r8, #200
    bl .Lsort116_strand6
    add r12, r8, #248
    bl .Lsort116_strand6
    add r12, r8, #296
    bl .Lsort116_strand6
    add r12, r8, #344
    bl .Lsort116_strand6
    add r12, r8, #392
    bl .Lsort116_strand6
    add r12, r8, #440
    bl .Lsort116_strand7
    add r12, r8, #456
    bl .Lsort116_strand5
    add r12, r8, #4
    bl .Lsort116_strand8
    add r12, r8, #12
    bl .Lsort116_strand8
    add r12, r8, #20
    bl .Lsort116_strand9
    add r12, r8, #28
    bl .Lsort116_strand9
    add r12, r8, #36
    bl .Lsort116_strand9
    add r12, r8, #44
    bl .Lsort116_strand9
    add r12, r8, #52
    bl .Lsort116_strand9
    add r12, r8, #60
    bl .Lsort116_strand9
    add r12, r8, #4
    bl .Lsort116_strand10
    add r12, r8, #76
    bl .Lsort116_strand10
    add r12, r8, #148
    bl .Lsort116_strand10
    add r12, r8, #220
    bl .Lsort116_strand10
    add r12, r8, #292
    bl .Lsort116_strand10
    add r12, r8, #364
    bl .Lsort116_strand10
    add r12, r8, #436
    bl .Lsort116_strand11
    pop {r4-r8, pc}
    .balign 4
.Lsort116_strand0:
    ldr r0, [r12, #0]
    ldr r1, [r12, #256]
    ldr r2, [r12, #128]
    ldr r3, [r12, #384]
    ldr r4, [r12, #64]
    ldr r5, [r12, #320]
    ldr r6, [r12, #192]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    ldr r7, [r12, #448]
    str r5, [r12, #320]
    subs r5, r6, r7
    itt hi
    subhi r6, r6, r5
    addhi r7, r7, r5
    subs r5, r4, r6
    itt hi
    subhi r4, r4, r5
    addhi r6, r6, r5
    subs r5, r0, r4
    itt hi
    subhi r0, r0, r5
    addhi r4, r4, r5
    subs r5, r1, r3
    itt hi
    subhi r1, r1, r5
    addhi r3, r3, r5
    subs r5, r2, r1
    itt hi
    subhi r2, r2, r5
    addhi r1, r1, r5
    ldr r5, [r12, #320]
    str r0, [r12, #0]
    subs r0, r5, r7
    itt hi
    subhi r5, r5, r0
    addhi r7, r7, r0
    subs r0, r6, r5
    itt hi
    subhi r6, r6, r0
    addhi r5, r5, r0
    subs r0, r1, r5
    itt hi
    subhi r1, r1, r0
    addhi r5, r5, r0
    subs r0, r4, r1
    itt hi
    subhi r4, r4, r0
    addhi r1, r1, r0
    subs r0, r2, r6
    itt hi
    subhi r2, r2, r0
    addhi r6, r6, r0
    subs r0, r4, r2
    itt hi
    subhi r4, r4, r0
    addhi r2, r2, r0
    subs r0, r3, r7
    itt hi
    subhi r3, r3, r0
    addhi r7, r7, r0
    subs r0, r6, r3
    itt hi
    subhi r6, r6, r0
    addhi r3, r3, r0
    subs r0, r6, r1
    itt hi
    subhi r6, r6, r0
    addhi r1, r1, r0
    subs r0, r5, r3
    itt hi
    subhi r5, r5, r0
    addhi r3, r3, r0
    str r4, [r12, #64]
    str r2, [r12, #128]
    str r6, [r12, #192]
    str r1, [r12, #256]
    str r5, [r12, #320]
    str r3, [r12, #384]
    str r7, [r12, #448]
    bx lr
    .balign 4
.Lsort116_strand1:
    ldr r0, [r12, #0]
    ldr r1, [r12, #256]
    ldr r2, [r12, #128]
    ldr r3, [r12, #384]
    ldr r4, [r12, #64]
    ldr r5, [r12, #320]
    ldr r6, [r12, #192]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r4, r6
    itt hi
    subhi r4, r4, r7
    addhi r6, r6, r7
    subs r7, r0, r4
    itt hi
    subhi r0, r0, r7
    addhi r4, r4, r7
    subs r7, r1, r3
    itt hi
    subhi r1, r1, r7
    addhi r3, r3, r7
    subs r7, r2, r1
    itt hi
    subhi r2, r2, r7
    addhi r1, r1, r7
    subs r7, r6, r5
    itt hi
    subhi r6, r6, r7
    addhi r5, r5, r7
    subs r7, r1, r5
    itt hi
    subhi r1, r1, r7
    addhi r5, r5, r7
    subs r7, r4, r1
    itt hi
    subhi r4, r4, r7
    addhi r1, r1, r7
    subs r7, r2, r6
    itt hi
    subhi r2, r2, r7
    addhi r6, r6, r7
    subs r7, r4, r2
    itt hi
    subhi r4, r4, r7
    addhi r2, r2, r7
    subs r7, r6, r3
    itt hi
    subhi r6, r6, r7
    addhi r3, r3, r7
    subs r7, r6, r1
    itt hi
    subhi r6, r6, r7
    addhi r1, r1, r7
    subs r7, r5, r3
    itt hi
    subhi r5, r5, r7
    addhi r3, r3, r7
    str r0, [r12, #0]
    str r4, [r12, #64]
    str r2, [r12, #128]
    str r6, [r12, #192]
    str r1, [r12, #256]
    str r5, [r12, #320]
    str r3, [r12, #384]
    bx lr
    .balign 4
.Lsort116_strand2:
    ldr r0, [r12, #0]
    ldr r1, [r12, #32]
    ldr r2, [r12, #16]
    ldr r3, [r12, #48]
    ldr r4, [r12, #192]
    ldr r5, [r12, #224]
    ldr r6, [r12, #448]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    str r0, [r12, #0]
    subs r7, r5, r6
    itt hi
    subhi r5, r5, r7
    addhi r6, r6, r7
    ldr r7, [r12, #64]
    ldr r0, [r12, #96]
    str r6, [r12, #448]
    str r4, [r12, #192]
    subs r6, r7, r0
    itt hi
    subhi r7, r7, r6
    addhi r0, r0, r6
    ldr r6, [r12, #320]
    ldr r4, [r12, #352]
    str r7, [r12, #64]
    subs r7, r6, r4
    itt hi
    subhi r6, r6, r7
    addhi r4, r4, r7
    subs r7, r0, r6
    itt hi
    subhi r0, r0, r7
    addhi r6, r6, r7
    str r4, [r12, #352]
    subs r7, r5, r6
    itt hi
    subhi r5, r5, r7
    addhi r6, r6, r7
    ldr r7, [r12, #128]
    ldr r4, [r12, #160]
    str r6, [r12, #320]
    str r0, [r12, #96]
    subs r6, r7, r4
    itt hi
    subhi r7, r7, r6
    addhi r4, r4, r6
    ldr r6, [r12, #384]
    ldr r0, [r12, #416]
    str r7, [r12, #128]
    subs r7, r6, r0
    itt hi
    subhi r6, r6, r7
    addhi r0, r0, r7
    str r0, [r12, #416]
    subs r7, r4, r6
    itt hi
    subhi r4, r4, r7
    addhi r6, r6, r7
    ldr r7, [r12, #256]
    ldr r0, [r12, #288]
    str r6, [r12, #384]
    subs r6, r7, r0
    itt hi
    subhi r7, r7, r6
    addhi r0, r0, r6
    subs r6, r1, r7
    itt hi
    subhi r1, r1, r6
    addhi r7, r7, r6
    subs r6, r4, r7
    itt hi
    subhi r4, r4, r6
    addhi r7, r7, r6
    str r4, [r12, #160]
    subs r6, r5, r7
    itt hi
    subhi r5, r5, r6
    addhi r7, r7, r6
    ldr r6, [r12, #208]
    ldr r4, [r12, #240]
    str r5, [r12, #224]
    str r0, [r12, #288]
    subs r5, r6, r4
    itt hi
    subhi r6, r6, r5
    addhi r4, r4, r5
    ldr r5, [r12, #80]
    ldr r0, [r12, #112]
    str r6, [r12, #208]
    str r1, [r12, #32]
    subs r6, r5, r0
    itt hi
    subhi r5, r5, r6
    addhi r0, r0, r6
    ldr r6, [r12, #336]
    ldr r1, [r12, #368]
    str r5, [r12, #80]
    subs r5, r6, r1
    itt hi
    subhi r6, r6, r5
    addhi r1, r1, r5
    subs r5, r0, r6
    itt hi
    subhi r0, r0, r5
    addhi r6, r6, r5
    str r1, [r12, #368]
    subs r5, r4, r6
    itt hi
    subhi r4, r4, r5
    addhi r6, r6, r5
    ldr r5, [r12, #144]
    ldr r1, [r12, #176]
    str r6, [r12, #336]
    str r0, [r12, #112]
    subs r6, r5, r1
    itt hi
    subhi r5, r5, r6
    addhi r1, r1, r6
    ldr r6, [r12, #400]
    ldr r0, [r12, #432]
    str r5, [r12, #144]
    subs r5, r6, r0
    itt hi
    subhi r6, r6, r5
    addhi r0, r0, r5
    str r0, [r12, #432]
    subs r5, r1, r6
    itt hi
    subhi r1, r1, r5
    addhi r6, r6, r5
    ldr r5, [r12, #272]
    ldr r0, [r12, #304]
    str r6, [r12, #400]
    subs r6, r5, r0
    itt hi
    subhi r5, r5, r6
    addhi r0, r0, r6
    subs r6, r3, r5
    itt hi
    subhi r3, r3, r6
    addhi r5, r5, r6
    subs r6, r1, r5
    itt hi
    subhi r1, r1, r6
    addhi r5, r5, r6
    subs r6, r4, r5
    itt hi
    subhi r4, r4, r6
    addhi r5, r5, r6
    subs r6, r7, r5
    itt hi
    subhi r7, r7, r6
    addhi r5, r5, r6
    str r5, [r12, #272]
    subs r6, r2, r7
    itt hi
    subhi r2, r2, r6
    addhi r7, r7, r6
    ldr r6, [r12, #96]
    ldr r5, [r12, #192]
    str r7, [r12, #256]
    str r4, [r12, #240]
    subs r7, r6, r5
    itt hi
    subhi r6, r6, r7
    addhi r5, r5, r7
    ldr r7, [r12, #32]
    ldr r4, [r12, #128]
    str r1, [r12, #176]
    subs r1, r7, r4
    itt hi
    subhi r7, r7, r1
    addhi r4, r4, r1
    str r5, [r12, #192]
    subs r1, r6, r4
    itt hi
    subhi r6, r6, r1
    addhi r4, r4, r1
    ldr r1, [r12, #112]
    ldr r5, [r12, #208]
    str r6, [r12, #96]
    subs r6, r1, r5
    itt hi
    subhi r1, r1, r6
    addhi r5, r5, r6
    ldr r6, [r12, #144]
    str r5, [r12, #208]
    subs r5, r3, r6
    itt hi
    subhi r3, r3, r5
    addhi r6, r6, r5
    subs r5, r1, r6
    itt hi
    subhi r1, r1, r5
    addhi r6, r6, r5
    subs r5, r4, r6
    itt hi
    subhi r4, r4, r5
    addhi r6, r6, r5
    subs r5, r2, r4
    itt hi
    subhi r2, r2, r5
    addhi r4, r4, r5
    ldr r5, [r12, #64]
    str r6, [r12, #144]
    subs r6, r7, r5
    itt hi
    subhi r7, r7, r6
    addhi r5, r5, r6
    ldr r6, [r12, #80]
    str r4, [r12, #128]
    subs r4, r3, r6
    itt hi
    subhi r3, r3, r4
    addhi r6, r6, r4
    subs r4, r5, r6
    itt hi
    subhi r5, r5, r4
    addhi r6, r6, r4
    subs r4, r2, r5
    itt hi
    subhi r2, r2, r4
    addhi r5, r5, r4
    subs r4, r7, r3
    itt hi
    subhi r7, r7, r4
    addhi r3, r3, r4
    subs r4, r2, r7
    itt hi
    subhi r2, r2, r4
    addhi r7, r7, r4
    ldr r4, [r12, #288]
    str r2, [r12, #16]
    ldr r2, [r12, #384]
    str r7, [r12, #32]
    subs r7, r4, r2
    itt hi
    subhi r4, r4, r7
    addhi r2, r2, r7
    ldr r7, [r12, #320]
    str r2, [r12, #384]
    subs r2, r4, r7
    itt hi
    subhi r4, r4, r2
    addhi r7, r7, r2
    ldr r2, [r12, #400]
    str r6, [r12, #80]
    subs r6, r0, r2
    itt hi
    subhi r0, r0, r6
    addhi r2, r2, r6
    ldr r6, [r12, #336]
    str r2, [r12, #400]
    subs r2, r0, r6
    itt hi
    subhi r0, r0, r2
    addhi r6, r6, r2
    subs r2, r4, r0
    itt hi
    subhi r4, r4, r2
    addhi r0, r0, r2
    str r0, [r12, #304]
    subs r2, r3, r4
    itt hi
    subhi r3, r3, r2
    addhi r4, r4, r2
    ldr r2, [r12, #160]
    ldr r0, [r12, #192]
    str r4, [r12, #288]
    str r7, [r12, #320]
    subs r4, r2, r0
    itt hi
    subhi r2, r2, r4
    addhi r0, r0, r4
    ldr r4, [r12, #176]
    ldr r7, [r12, #208]
    str r0, [r12, #192]
    subs r0, r4, r7
    itt hi
    subhi r4, r4, r0
    addhi r7, r7, r0
    subs r0, r2, r4
    itt hi
    subhi r2, r2, r0
    addhi r4, r4, r0
    subs r0, r3, r2
    itt hi
    subhi r3, r3, r0
    addhi r2, r2, r0
    ldr r0, [r12, #96]
    str r4, [r12, #176]
    subs r4, r0, r1
    itt hi
    subhi r0, r0, r4
    addhi r1, r1, r4
    subs r4, r3, r0
    itt hi
    subhi r3, r3, r4
    addhi r0, r0, r4
    subs r4, r3, r5
    itt hi
    subhi r3, r3, r4
    addhi r5, r5, r4
    ldr r4, [r12, #320]
    str r3, [r12, #48]
    subs r3, r4, r6
    itt hi
    subhi r4, r4, r3
    addhi r6, r6, r3
    ldr r3, [r12, #80]
    str r5, [r12, #64]
    subs r5, r3, r4
    itt hi
    subhi r3, r3, r5
    addhi r4, r4, r5
    ldr r5, [r12, #192]
    str r6, [r12, #336]
    subs r6, r5, r7
    itt hi
    subhi r5, r5, r6
    addhi r7, r7, r6
    subs r6, r3, r5
    itt hi
    subhi r3, r3, r6
    addhi r5, r5, r6
    ldr r6, [r12, #128]
    str r4, [r12, #320]
    subs r4, r3, r6
    itt hi
    subhi r3, r3, r4
    addhi r6, r6, r4
    subs r4, r3, r0
    itt hi
    subhi r3, r3, r4
    addhi r0, r0, r4
    ldr r4, [r12, #352]
    str r0, [r12, #96]
    ldr r0, [r12, #448]
    str r3, [r12, #80]
    subs r3, r4, r0
    itt hi
    subhi r4, r4, r3
    addhi r0, r0, r3
    ldr r3, [r12, #384]
    str r7, [r12, #208]
    str r0, [r12, #448]
    subs r7, r4, r3
    itt hi
    subhi r4, r4, r7
    addhi r3, r3, r7
    ldr r7, [r12, #368]
    ldr r0, [r12, #400]
    str r5, [r12, #192]
    subs r5, r7, r0
    itt hi
    subhi r7, r7, r5
    addhi r0, r0, r5
    subs r5, r4, r7
    itt hi
    subhi r4, r4, r5
    addhi r7, r7, r5
    str r7, [r12, #368]
    subs r5, r1, r4
    itt hi
    subhi r1, r1, r5
    addhi r4, r4, r5
    ldr r5, [r12, #224]
    ldr r7, [r12, #240]
    str r4, [r12, #352]
    subs r4, r5, r7
    itt hi
    subhi r5, r5, r4
    addhi r7, r7, r4
    subs r4, r1, r5
    itt hi
    subhi r1, r1, r4
    addhi r5, r5, r4
    subs r4, r1, r2
    itt hi
    subhi r1, r1, r4
    addhi r2, r2, r4
    subs r4, r1, r6
    itt hi
    subhi r1, r1, r4
    addhi r6, r6, r4
    subs r4, r3, r0
    itt hi
    subhi r3, r3, r4
    addhi r0, r0, r4
    ldr r4, [r12, #144]
    str r1, [r12, #112]
    subs r1, r4, r3
    itt hi
    subhi r4, r4, r1
    addhi r3, r3, r1
    ldr r1, [r12, #256]
    str r6, [r12, #128]
    subs r6, r4, r1
    itt hi
    subhi r4, r4, r6
    addhi r1, r1, r6
    ldr r6, [r12, #192]
    str r0, [r12, #400]
    subs r0, r4, r6
    itt hi
    subhi r4, r4, r0
    addhi r6, r6, r0
    subs r0, r4, r2
    itt hi
    subhi r4, r4, r0
    addhi r2, r2, r0
    ldr r0, [r12, #416]
    str r2, [r12, #160]
    ldr r2, [r12, #448]
    str r4, [r12, #144]
    subs r4, r0, r2
    itt hi
    subhi r0, r0, r4
    addhi r2, r2, r4
    ldr r4, [r12, #432]
    str r3, [r12, #384]
    subs r3, r0, r4
    itt hi
    subhi r0, r0, r3
    addhi r4, r4, r3
    ldr r3, [r12, #176]
    str r4, [r12, #432]
    subs r4, r3, r0
    itt hi
    subhi r3, r3, r4
    addhi r0, r0, r4
    ldr r4, [r12, #288]
    str r0, [r12, #416]
    subs r0, r3, r4
    itt hi
    subhi r3, r3, r0
    addhi r4, r4, r0
    subs r0, r3, r5
    itt hi
    subhi r3, r3, r0
    addhi r5, r5, r0
    subs r0, r3, r6
    itt hi
    subhi r3, r3, r0
    addhi r6, r6, r0
    ldr r0, [r12, #208]
    str r6, [r12, #192]
    subs r6, r0, r2
    itt hi
    subhi r0, r0, r6
    addhi r2, r2, r6
    ldr r6, [r12, #320]
    str r3, [r12, #176]
    subs r3, r0, r6
    itt hi
    subhi r0, r0, r3
    addhi r6, r6, r3
    subs r3, r0, r1
    itt hi
    subhi r0, r0, r3
    addhi r1, r1, r3
    subs r3, r0, r5
    itt hi
    subhi r0, r0, r3
    addhi r5, r5, r3
    ldr r3, [r12, #352]
    str r5, [r12, #224]
    subs r5, r7, r3
    itt hi
    subhi r7, r7, r5
    addhi r3, r3, r5
    subs r5, r7, r4
    itt hi
    subhi r7, r7, r5
    addhi r4, r4, r5
    str r0, [r12, #208]
    subs r5, r7, r1
    itt hi
    subhi r7, r7, r5
    addhi r1, r1, r5
    ldr r5, [r12, #272]
    ldr r0, [r12, #384]
    str r7, [r12, #240]
    subs r7, r5, r0
    itt hi
    subhi r5, r5, r7
    addhi r0, r0, r7
    subs r7, r5, r6
    itt hi
    subhi r5, r5, r7
    addhi r6, r6, r7
    str r1, [r12, #256]
    subs r7, r5, r4
    itt hi
    subhi r5, r5, r7
    addhi r4, r4, r7
    ldr r7, [r12, #304]
    ldr r1, [r12, #416]
    str r4, [r12, #288]
    subs r4, r7, r1
    itt hi
    subhi r7, r7, r4
    addhi r1, r1, r4
    subs r4, r7, r3
    itt hi
    subhi r7, r7, r4
    addhi r3, r3, r4
    subs r4, r7, r6
    itt hi
    subhi r7, r7, r4
    addhi r6, r6, r4
    ldr r4, [r12, #336]
    str r6, [r12, #320]
    subs r6, r4, r2
    itt hi
    subhi r4, r4, r6
    addhi r2, r2, r6
    subs r6, r4, r0
    itt hi
    subhi r4, r4, r6
    addhi r0, r0, r6
    subs r6, r4, r3
    itt hi
    subhi r4, r4, r6
    addhi r3, r3, r6
    ldr r6, [r12, #368]
    str r3, [r12, #352]
    subs r3, r6, r1
    itt hi
    subhi r6, r6, r3
    addhi r1, r1, r3
    subs r3, r6, r0
    itt hi
    subhi r6, r6, r3
    addhi r0, r0, r3
    ldr r3, [r12, #400]
    str r5, [r12, #272]
    subs r5, r3, r2
    itt hi
    subhi r3, r3, r5
    addhi r2, r2, r5
    subs r5, r3, r1
    itt hi
    subhi r3, r3, r5
    addhi r1, r1, r5
    ldr r5, [r12, #432]
    str r0, [r12, #384]
    subs r0, r5, r2
    itt hi
    subhi r5, r5, r0
    addhi r2, r2, r0
    str r7, [r12, #304]
    str r4, [r12, #336]
    str r6, [r12, #368]
    str r3, [r12, #400]
    str r1, [r12, #416]
    str r5, [r12, #432]
    str r2, [r12, #448]
    bx lr
    .balign 4
.Lsort116_strand3:
    ldr r0, [r12, #0]
    ldr r1, [r12, #8]
    ldr r2, [r12, #256]
    ldr r3, [r12, #264]
    ldr r4, [r12, #128]
    ldr r5, [r12, #136]
    ldr r6, [r12, #64]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r1, r4
    itt hi
    subhi r1, r1, r7
    addhi r4, r4, r7
    ldr r7, [r12, #72]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    subs r0, r1, r6
    itt hi
    subhi r1, r1, r0
    addhi r6, r6, r0
    ldr r0, [r12, #320]
    str r1, [r12, #8]
    ldr r1, [r12, #328]
    str r6, [r12, #64]
    subs r6, r0, r1
    itt hi
    subhi r0, r0, r6
    addhi r1, r1, r6
    str r1, [r12, #328]
    subs r6, r7, r0
    itt hi
    subhi r7, r7, r6
    addhi r0, r0, r6
    ldr r6, [r12, #192]
    ldr r1, [r12, #200]
    str r3, [r12, #264]
    subs r3, r6, r1
    itt hi
    subhi r6, r6, r3
    addhi r1, r1, r3
    subs r3, r7, r6
    itt hi
    subhi r7, r7, r3
    addhi r6, r6, r3
    subs r3, r7, r4
    itt hi
    subhi r7, r7, r3
    addhi r4, r4, r3
    ldr r3, [r12, #384]
    str r4, [r12, #128]
    ldr r4, [r12, #392]
    str r7, [r12, #72]
    subs r7, r3, r4
    itt hi
    subhi r3, r3, r7
    addhi r4, r4, r7
    subs r7, r5, r3
    itt hi
    subhi r5, r5, r7
    addhi r3, r3, r7
    subs r7, r5, r2
    itt hi
    subhi r5, r5, r7
    addhi r2, r2, r7
    subs r7, r5, r6
    itt hi
    subhi r5, r5, r7
    addhi r6, r6, r7
    ldr r7, [r12, #448]
    str r5, [r12, #136]
    ldr r5, [r12, #456]
    str r6, [r12, #192]
    subs r6, r7, r5
    itt hi
    subhi r7, r7, r6
    addhi r5, r5, r6
    subs r6, r1, r7
    itt hi
    subhi r1, r1, r6
    addhi r7, r7, r6
    subs r6, r1, r0
    itt hi
    subhi r1, r1, r6
    addhi r0, r0, r6
    subs r6, r1, r2
    itt hi
    subhi r1, r1, r6
    addhi r2, r2, r6
    ldr r6, [r12, #264]
    str r2, [r12, #256]
    subs r2, r6, r3
    itt hi
    subhi r6, r6, r2
    addhi r3, r3, r2
    subs r2, r6, r0
    itt hi
    subhi r6, r6, r2
    addhi r0, r0, r2
    ldr r2, [r12, #328]
    str r0, [r12, #320]
    subs r0, r2, r7
    itt hi
    subhi r2, r2, r0
    addhi r7, r7, r0
    subs r0, r2, r3
    itt hi
    subhi r2, r2, r0
    addhi r3, r3, r0
    subs r0, r4, r7
    itt hi
    subhi r4, r4, r0
    addhi r7, r7, r0
    str r1, [r12, #200]
    str r6, [r12, #264]
    str r2, [r12, #328]
    str r3, [r12, #384]
    str r4, [r12, #392]
    str r7, [r12, #448]
    str r5, [r12, #456]
    bx lr
    .balign 4
.Lsort116_strand4:
    ldr r0, [r12, #0]
    ldr r1, [r12, #8]
    ldr r2, [r12, #256]
    ldr r3, [r12, #264]
    ldr r4, [r12, #128]
    ldr r5, [r12, #136]
    ldr r6, [r12, #64]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r1, r4
    itt hi
    subhi r1, r1, r7
    addhi r4, r4, r7
    ldr r7, [r12, #72]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    subs r0, r1, r6
    itt hi
    subhi r1, r1, r0
    addhi r6, r6, r0
    ldr r0, [r12, #320]
    str r1, [r12, #8]
    ldr r1, [r12, #328]
    str r6, [r12, #64]
    subs r6, r0, r1
    itt hi
    subhi r0, r0, r6
    addhi r1, r1, r6
    str r1, [r12, #328]
    subs r6, r7, r0
    itt hi
    subhi r7, r7, r6
    addhi r0, r0, r6
    ldr r6, [r12, #192]
    ldr r1, [r12, #200]
    str r3, [r12, #264]
    subs r3, r6, r1
    itt hi
    subhi r6, r6, r3
    addhi r1, r1, r3
    subs r3, r7, r6
    itt hi
    subhi r7, r7, r3
    addhi r6, r6, r3
    subs r3, r7, r4
    itt hi
    subhi r7, r7, r3
    addhi r4, r4, r3
    ldr r3, [r12, #384]
    str r4, [r12, #128]
    ldr r4, [r12, #392]
    str r7, [r12, #72]
    subs r7, r3, r4
    itt hi
    subhi r3, r3, r7
    addhi r4, r4, r7
    subs r7, r5, r3
    itt hi
    subhi r5, r5, r7
    addhi r3, r3, r7
    subs r7, r5, r2
    itt hi
    subhi r5, r5, r7
    addhi r2, r2, r7
    subs r7, r5, r6
    itt hi
    subhi r5, r5, r7
    addhi r6, r6, r7
    subs r7, r1, r0
    itt hi
    subhi r1, r1, r7
    addhi r0, r0, r7
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    ldr r7, [r12, #264]
    str r2, [r12, #256]
    subs r2, r7, r3
    itt hi
    subhi r7, r7, r2
    addhi r3, r3, r2
    subs r2, r7, r0
    itt hi
    subhi r7, r7, r2
    addhi r0, r0, r2
    ldr r2, [r12, #328]
    str r5, [r12, #136]
    subs r5, r2, r3
    itt hi
    subhi r2, r2, r5
    addhi r3, r3, r5
    str r6, [r12, #192]
    str r1, [r12, #200]
    str r7, [r12, #264]
    str r0, [r12, #320]
    str r2, [r12, #328]
    str r3, [r12, #384]
    str r4, [r12, #392]
    bx lr
    .balign 4
.Lsort116_strand5:
    ldr r0, [r12, #0]
    ldr r1, [r12, #4]
    subs r2, r0, r1
    itt hi
    subhi r0, r0, r2
    addhi r1, r1, r2
    str r0, [r12, #0]
    str r1, [r12, #4]
    bx lr
    .balign 4
.Lsort116_strand6:
    ldr r0, [r12, #0]
    ldr r1, [r12, #24]
    ldr r2, [r12, #8]
    ldr r3, [r12, #4]
    ldr r4, [r12, #28]
    ldr r5, [r12, #12]
    ldr r6, [r12, #16]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r3, r4
    itt hi
    subhi r3, r3, r7
    addhi r4, r4, r7
    subs r7, r3, r5
    itt hi
    subhi r3, r3, r7
    addhi r5, r5, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    subs r7, r2, r5
    itt hi
    subhi r2, r2, r7
    addhi r5, r5, r7
    ldr r7, [r12, #40]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    str r2, [r12, #8]
    subs r0, r6, r1
    itt hi
    subhi r6, r6, r0
    addhi r1, r1, r0
    ldr r0, [r12, #20]
    ldr r2, [r12, #44]
    str r3, [r12, #4]
    subs r3, r0, r2
    itt hi
    subhi r0, r0, r3
    addhi r2, r2, r3
    subs r3, r0, r4
    itt hi
    subhi r0, r0, r3
    addhi r4, r4, r3
    subs r3, r6, r0
    itt hi
    subhi r6, r6, r3
    addhi r0, r0, r3
    str r5, [r12, #12]
    subs r3, r1, r4
    itt hi
    subhi r1, r1, r3
    addhi r4, r4, r3
    ldr r3, [r12, #32]
    ldr r5, [r12, #56]
    str r1, [r12, #24]
    subs r1, r3, r5
    itt hi
    subhi r3, r3, r1
    addhi r5, r5, r1
    str r4, [r12, #28]
    subs r1, r3, r7
    itt hi
    subhi r3, r3, r1
    addhi r7, r7, r1
    ldr r1, [r12, #36]
    ldr r4, [r12, #60]
    str r6, [r12, #16]
    subs r6, r1, r4
    itt hi
    subhi r1, r1, r6
    addhi r4, r4, r6
    subs r6, r1, r2
    itt hi
    subhi r1, r1, r6
    addhi r2, r2, r6
    subs r6, r3, r1
    itt hi
    subhi r3, r3, r6
    addhi r1, r1, r6
    subs r6, r7, r2
    itt hi
    subhi r7, r7, r6
    addhi r2, r2, r6
    str r0, [r12, #20]
    str r3, [r12, #32]
    str r1, [r12, #36]
    str r7, [r12, #40]
    str r2, [r12, #44]
    str r5, [r12, #56]
    str r4, [r12, #60]
    bx lr
    .balign 4
.Lsort116_strand7:
    ldr r0, [r12, #0]
    ldr r1, [r12, #8]
    ldr r2, [r12, #4]
    ldr r3, [r12, #12]
    subs r4, r0, r1
    itt hi
    subhi r0, r0, r4
    addhi r1, r1, r4
    subs r4, r2, r3
    itt hi
    subhi r2, r2, r4
    addhi r3, r3, r4
    subs r4, r0, r2
    itt hi
    subhi r0, r0, r4
    addhi r2, r2, r4
    subs r4, r1, r3
    itt hi
    subhi r1, r1, r4
    addhi r3, r3, r4
    str r0, [r12, #0]
    str r2, [r12, #4]
    str r1, [r12, #8]
    str r3, [r12, #12]
    bx lr
    .balign 4
.Lsort116_strand8:
    ldr r0, [r12, #0]
    ldr r1, [r12, #252]
    ldr r2, [r12, #124]
    ldr r3, [r12, #60]
    ldr r4, [r12, #64]
    ldr r5, [r12, #316]
    ldr r6, [r12, #188]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r4, r6
    itt hi
    subhi r4, r4, r7
    addhi r6, r6, r7
    str r0, [r12, #0]
    subs r7, r4, r2
    itt hi
    subhi r4, r4, r7
    addhi r2, r2, r7
    ldr r7, [r12, #128]
    ldr r0, [r12, #380]
    str r2, [r12, #124]
    subs r2, r7, r0
    itt hi
    subhi r7, r7, r2
    addhi r0, r0, r2
    subs r2, r7, r1
    itt hi
    subhi r7, r7, r2
    addhi r1, r1, r2
    str r3, [r12, #60]
    subs r2, r7, r6
    itt hi
    subhi r7, r7, r2
    addhi r6, r6, r2
    ldr r2, [r12, #192]
    ldr r3, [r12, #444]
    str r4, [r12, #64]
    subs r4, r2, r3
    itt hi
    subhi r2, r2, r4
    addhi r3, r3, r4
    subs r4, r2, r5
    itt hi
    subhi r2, r2, r4
    addhi r5, r5, r4
    subs r4, r2, r1
    itt hi
    subhi r2, r2, r4
    addhi r1, r1, r4
    ldr r4, [r12, #256]
    str r1, [r12, #252]
    subs r1, r4, r0
    itt hi
    subhi r4, r4, r1
    addhi r0, r0, r1
    subs r1, r4, r5
    itt hi
    subhi r4, r4, r1
    addhi r5, r5, r1
    ldr r1, [r12, #320]
    str r5, [r12, #316]
    subs r5, r1, r3
    itt hi
    subhi r1, r1, r5
    addhi r3, r3, r5
    subs r5, r1, r0
    itt hi
    subhi r1, r1, r5
    addhi r0, r0, r5
    ldr r5, [r12, #384]
    str r6, [r12, #188]
    subs r6, r5, r3
    itt hi
    subhi r5, r5, r6
    addhi r3, r3, r6
    str r7, [r12, #128]
    str r2, [r12, #192]
    str r4, [r12, #256]
    str r1, [r12, #320]
    str r0, [r12, #380]
    str r5, [r12, #384]
    str r3, [r12, #444]
    bx lr
    .balign 4
.Lsort116_strand9:
    ldr r0, [r12, #0]
    ldr r1, [r12, #252]
    ldr r2, [r12, #124]
    ldr r3, [r12, #60]
    ldr r4, [r12, #64]
    ldr r5, [r12, #316]
    ldr r6, [r12, #188]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r4, r6
    itt hi
    subhi r4, r4, r7
    addhi r6, r6, r7
    str r0, [r12, #0]
    subs r7, r4, r2
    itt hi
    subhi r4, r4, r7
    addhi r2, r2, r7
    ldr r7, [r12, #128]
    ldr r0, [r12, #380]
    str r2, [r12, #124]
    subs r2, r7, r0
    itt hi
    subhi r7, r7, r2
    addhi r0, r0, r2
    subs r2, r7, r1
    itt hi
    subhi r7, r7, r2
    addhi r1, r1, r2
    subs r2, r7, r6
    itt hi
    subhi r7, r7, r2
    addhi r6, r6, r2
    ldr r2, [r12, #192]
    str r3, [r12, #60]
    subs r3, r2, r5
    itt hi
    subhi r2, r2, r3
    addhi r5, r5, r3
    subs r3, r2, r1
    itt hi
    subhi r2, r2, r3
    addhi r1, r1, r3
    ldr r3, [r12, #256]
    str r1, [r12, #252]
    subs r1, r3, r0
    itt hi
    subhi r3, r3, r1
    addhi r0, r0, r1
    subs r1, r3, r5
    itt hi
    subhi r3, r3, r1
    addhi r5, r5, r1
    ldr r1, [r12, #320]
    str r4, [r12, #64]
    subs r4, r1, r0
    itt hi
    subhi r1, r1, r4
    addhi r0, r0, r4
    str r7, [r12, #128]
    str r6, [r12, #188]
    str r2, [r12, #192]
    str r3, [r12, #256]
    str r5, [r12, #316]
    str r1, [r12, #320]
    str r0, [r12, #380]
    bx lr
    .balign 4
.Lsort116_strand10:
    ldr r0, [r12, #0]
    ldr r1, [r12, #28]
    ldr r2, [r12, #12]
    ldr r3, [r12, #4]
    ldr r4, [r12, #8]
    ldr r5, [r12, #36]
    ldr r6, [r12, #20]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r4, r6
    itt hi
    subhi r4, r4, r7
    addhi r6, r6, r7
    str r0, [r12, #0]
    subs r7, r4, r2
    itt hi
    subhi r4, r4, r7
    addhi r2, r2, r7
    ldr r7, [r12, #16]
    ldr r0, [r12, #44]
    str r2, [r12, #12]
    subs r2, r7, r0
    itt hi
    subhi r7, r7, r2
    addhi r0, r0, r2
    subs r2, r7, r1
    itt hi
    subhi r7, r7, r2
    addhi r1, r1, r2
    str r3, [r12, #4]
    subs r2, r7, r6
    itt hi
    subhi r7, r7, r2
    addhi r6, r6, r2
    ldr r2, [r12, #24]
    ldr r3, [r12, #52]
    str r4, [r12, #8]
    subs r4, r2, r3
    itt hi
    subhi r2, r2, r4
    addhi r3, r3, r4
    subs r4, r2, r5
    itt hi
    subhi r2, r2, r4
    addhi r5, r5, r4
    str r6, [r12, #20]
    subs r4, r2, r1
    itt hi
    subhi r2, r2, r4
    addhi r1, r1, r4
    ldr r4, [r12, #32]
    ldr r6, [r12, #60]
    str r1, [r12, #28]
    subs r1, r4, r6
    itt hi
    subhi r4, r4, r1
    addhi r6, r6, r1
    subs r1, r4, r0
    itt hi
    subhi r4, r4, r1
    addhi r0, r0, r1
    str r7, [r12, #16]
    subs r1, r4, r5
    itt hi
    subhi r4, r4, r1
    addhi r5, r5, r1
    ldr r1, [r12, #40]
    ldr r7, [r12, #68]
    str r5, [r12, #36]
    subs r5, r1, r7
    itt hi
    subhi r1, r1, r5
    addhi r7, r7, r5
    subs r5, r1, r3
    itt hi
    subhi r1, r1, r5
    addhi r3, r3, r5
    str r2, [r12, #24]
    subs r5, r1, r0
    itt hi
    subhi r1, r1, r5
    addhi r0, r0, r5
    ldr r5, [r12, #48]
    ldr r2, [r12, #76]
    str r0, [r12, #44]
    subs r0, r5, r2
    itt hi
    subhi r5, r5, r0
    addhi r2, r2, r0
    subs r0, r5, r6
    itt hi
    subhi r5, r5, r0
    addhi r6, r6, r0
    str r4, [r12, #32]
    subs r0, r5, r3
    itt hi
    subhi r5, r5, r0
    addhi r3, r3, r0
    ldr r0, [r12, #56]
    ldr r4, [r12, #84]
    str r3, [r12, #52]
    subs r3, r0, r4
    itt hi
    subhi r0, r0, r3
    addhi r4, r4, r3
    subs r3, r0, r7
    itt hi
    subhi r0, r0, r3
    addhi r7, r7, r3
    str r1, [r12, #40]
    subs r3, r0, r6
    itt hi
    subhi r0, r0, r3
    addhi r6, r6, r3
    ldr r3, [r12, #64]
    ldr r1, [r12, #92]
    str r6, [r12, #60]
    subs r6, r3, r1
    itt hi
    subhi r3, r3, r6
    addhi r1, r1, r6
    subs r6, r3, r2
    itt hi
    subhi r3, r3, r6
    addhi r2, r2, r6
    subs r6, r3, r7
    itt hi
    subhi r3, r3, r6
    addhi r7, r7, r6
    str r5, [r12, #48]
    str r0, [r12, #56]
    str r3, [r12, #64]
    str r7, [r12, #68]
    str r2, [r12, #76]
    str r4, [r12, #84]
    str r1, [r12, #92]
    bx lr
    .balign 4
.Lsort116_strand11:
    ldr r0, [r12, #0]
    ldr r1, [r12, #12]
    ldr r2, [r12, #4]
    ldr r3, [r12, #8]
    ldr r4, [r12, #20]
    ldr r5, [r12, #16]
    subs r6, r0, r1
    itt hi
    subhi r0, r0, r6
    addhi r1, r1, r6
    subs r6, r0, r2
    itt hi
    subhi r0, r0, r6
    addhi r2, r2, r6
    subs r6, r3, r4
    itt hi
    subhi r3, r3, r6
    addhi r4, r4, r6
    subs r6, r3, r1
    itt hi
    subhi r3, r3, r6
    addhi r1, r1, r6
    subs r6, r5, r4
    itt hi
    subhi r5, r5, r6
    addhi r4, r4, r6
    str r0, [r12, #0]
    str r2, [r12, #4]
    str r3, [r12, #8]
    str r1, [r12, #12]
    str r5, [r12, #16]
    str r4, [r12, #20]
    bx lr
    .size perk_sort_thumb2_116, . - perk_sort_thumb2_116
#endif

#if PERK_THUMB2 && PERK_SORTS_152
    .syntax unified
    .thumb
    PERK_SECTION_OF(perk_sort_thumb2_152)
    .balign 4
    .global perk_sort_thumb2_152
    .type perk_sort_thumb2_152, %function
perk_sort_thumb2_152:
    push {r4-r8, lr}
    mov r8, r0
    add r12, r8, #0
    bl .Lsort152_strand0
    add r12, r8, #4
    bl .Lsort152_strand0
    add r12, r8, #8
    bl .Lsort152_strand0
    add r12, r8, #12
    bl .Lsort152_strand0
    add r12, r8, #16
    bl .Lsort152_strand0
    add r12, r8, #20
    bl .Lsort152_strand0
    add r12, r8, #24
    bl .Lsort152_strand0
    add r12, r8, #28
    bl .Lsort152_strand0
    add r12, r8, #32
    bl .Lsort152_strand1
    add r12, r8, #36
    bl .Lsort152_strand1
    add r12, r8, #40
    bl .Lsort152_strand1
    add r12, r8, #44
    bl .Lsort152_strand1
    add r12, r8, #48
    bl .Lsort152_strand1
    add r12, r8, #52
    bl .Lsort152_strand1
    add r12, r8, #56
    bl .Lsort152_strand1
    add r12, r8, #60
    bl .Lsort152_strand1
    add r12, r8, #0
    bl .Lsort152_strand2
    add r12, r8, #4
    bl .Lsort152_strand2
    add r12, r8, #8
    bl .Lsort152_strand2
    add r12, r8, #12
    bl .Lsort152_strand2
    add r12, r8, #16
    bl .Lsort152_strand2
    add r12, r8, #20
    bl .Lsort152_strand2
    add r12, r8, #24
    bl .Lsort152_strand2
    add r12, r8, #28
    bl .Lsort152_strand2
    add r12, r8, #0
    bl .Lsort152_strand3
    add r12, r8, #4
    bl .Lsort152_strand3
    add r12, r8, #8
    bl .Lsort152_strand3
    add r12, r8, #12
    bl .Lsort152_strand3
    add r12, r8, #0
    bl .Lsort152_strand4
    add r12, r8, #4
    bl .Lsort152_strand4
    add r12, r8, #16
    bl .Lsort152_strand4
    add r12, r8, #20
    bl .Lsort152_strand4
    add r12, r8, #32
    bl .Lsort152_strand4
    add r12, r8, #36
    bl .Lsort152_strand4
    add r12, r8, #48
    bl .Lsort152_strand4
    add r12, r8, #52
    bl .Lsort152_strand4
    add r12, r8, #64
    bl .Lsort152_strand4
    add r12, r8, #68
    bl .Lsort152_strand4
    add r12, r8, #80
    bl .Lsort152_strand4
    add r12, r8, #84
    bl .Lsort152_strand4
    add r12, r8, #96
    bl .Lsort152_strand5
    add r12, r8, #100
    bl .Lsort152_strand5
    add r12, r8, #112
    bl .Lsort152_strand5
    add r12, r8, #116
    bl .Lsort152_strand5
    add r12, r8, #8
    bl .Lsort152_strand6
    add r12, r8, #104
    bl .Lsort152_strand6
    add r12, r8, #200
    bl .Lsort152_strand6
    add r12, r8, #296
    bl .Lsort152_strand6
    add r12, r8, #392
    bl .Lsort152_strand6
    add r12, r8, #488
    bl .Lsort152_strand7
    add r12, r8, #12
    bl .Lsort152_strand6
    add r12, r8, #108
    bl .Lsort152_strand6
    add r12, r8, #204
    bl .Lsort152_strand6
    add r12, r8, #300
    bl .Lsort152_strand6
    add r12, r8, #396
    bl .Lsort152_strand6
    add r12, r8, #492
    bl .Lsort152_strand7
    add r12, r8, #0
    bl .Lsort152_strand8
    add r12, r8, #8
    bl .Lsort152_strand8
    add r12, r8, #16
    bl .Lsort152_strand8
    add r12, r8, #24
    bl .Lsort152_strand8
    add r12, r8, #32
    bl .Lsort152_strand8
    add r12, r8, #40
    bl .Lsort152_strand8
    add r12, r8, #48
    bl .Lsort152_strand8
    add r12, r8, #56
    bl .Lsort152_strand8
    add r12, r8, #64
    bl .Lsort152_strand8
    add r12, r8, #72
    bl .Lsort152_strand8
    add r12, r8, #80
    bl .Lsort152_strand8
    add r12, r8, #88
    bl .Lsort152_strand8
    add r12, r8, #96
    bl .Lsort152_strand9
    add r12, r8, #104
    bl .Lsort152_strand9
    add r12, r8, #112
    bl .Lsort152_strand9
    add r12, r8, #120
    bl .Lsort152_strand9
    add r12, r8, #4
    bl .Lsort152_strand10
    add r12, r8, #52
    bl .Lsort152_strand10
    add r12, r8, #100
    bl .Lsort152_strand10
    add r12, r8, #148
    bl .Lsort152_strand10
    add r12, r8, #196
    bl .Lsort152_strand10
    add r12, r8, #244
    bl .Lsort152_strand10
    add r12, r8, #292
    bl .Lsort152_strand10
    add r12, r8, #340
    bl .Lsort152_strand10
    add r12, r8, #388
    bl .Lsort152_strand10
    add r12, r8, #436
    bl .Lsort152_strand10
    add r12, r8, #484
    bl .Lsort152_strand10
    add r12, r8, #532
    bl .Lsort152_strand11
    add r12, r8, #596
    bl .Lsort152_strand12
    pop {r4-r8, pc}
    .balign 4
.Lsort152_strand0:
    ldr r0, [r12, #0]
    ldr r1, [r12, #512]
    ldr r2, [r12, #256]
    ldr r3, [r12, #128]
    ldr r4, [r12, #384]
    ldr r5, [r12, #64]
    ldr r6, [r12, #576]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r3, r4
    itt hi
    subhi r3, r3, r7
    addhi r4, r4, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    subs r7, r5, r6
    itt hi
    subhi r5, r5, r7
    addhi r6, r6, r7
    ldr r7, [r12, #320]
    str r6, [r12, #576]
    str r3, [r12, #128]
    subs r6, r5, r7
    itt hi
    subhi r5, r5, r6
    addhi r7, r7, r6
    ldr r6, [r12, #192]
    ldr r3, [r12, #448]
    str r7, [r12, #320]
    subs r7, r6, r3
    itt hi
    subhi r6, r6, r7
    addhi r3, r3, r7
    subs r7, r5, r6
    itt hi
    subhi r5, r5, r7
    addhi r6, r6, r7
    subs r7, r0, r5
    itt hi
    subhi r0, r0, r7
    addhi r5, r5, r7
    subs r7, r2, r1
    itt hi
    subhi r2, r2, r7
    addhi r1, r1, r7
    subs r7, r2, r4
    itt hi
    subhi r2, r2, r7
    addhi r4, r4, r7
    ldr r7, [r12, #128]
    str r0, [r12, #0]
    subs r0, r7, r1
    itt hi
    subhi r7, r7, r0
    addhi r1, r1, r0
    str r2, [r12, #256]
    subs r0, r4, r1
    itt hi
    subhi r4, r4, r0
    addhi r1, r1, r0
    ldr r0, [r12, #320]
    ldr r2, [r12, #576]
    str r4, [r12, #384]
    subs r4, r0, r2
    itt hi
    subhi r0, r0, r4
    addhi r2, r2, r4
    subs r4, r0, r3
    itt hi
    subhi r0, r0, r4
    addhi r3, r3, r4
    subs r4, r6, r2
    itt hi
    subhi r6, r6, r4
    addhi r2, r2, r4
    subs r4, r3, r2
    itt hi
    subhi r3, r3, r4
    addhi r2, r2, r4
    subs r4, r1, r2
    itt hi
    subhi r1, r1, r4
    addhi r2, r2, r4
    subs r4, r5, r1
    itt hi
    subhi r5, r5, r4
    addhi r1, r1, r4
    ldr r4, [r12, #256]
    str r2, [r12, #576]
    subs r2, r7, r4
    itt hi
    subhi r7, r7, r2
    addhi r4, r4, r2
    subs r2, r6, r0
    itt hi
    subhi r6, r6, r2
    addhi r0, r0, r2
    subs r2, r4, r0
    itt hi
    subhi r4, r4, r2
    addhi r0, r0, r2
    subs r2, r5, r4
    itt hi
    subhi r5, r5, r2
    addhi r4, r4, r2
    subs r2, r7, r6
    itt hi
    subhi r7, r7, r2
    addhi r6, r6, r2
    subs r2, r5, r7
    itt hi
    subhi r5, r5, r2
    addhi r7, r7, r2
    ldr r2, [r12, #384]
    str r5, [r12, #64]
    subs r5, r2, r3
    itt hi
    subhi r2, r2, r5
    addhi r3, r3, r5
    subs r5, r6, r2
    itt hi
    subhi r6, r6, r5
    addhi r2, r2, r5
    subs r5, r6, r4
    itt hi
    subhi r6, r6, r5
    addhi r4, r4, r5
    subs r5, r0, r1
    itt hi
    subhi r0, r0, r5
    addhi r1, r1, r5
    subs r5, r0, r2
    itt hi
    subhi r0, r0, r5
    addhi r2, r2, r5
    subs r5, r3, r1
    itt hi
    subhi r3, r3, r5
    addhi r1, r1, r5
    str r7, [r12, #128]
    str r6, [r12, #192]
    str r4, [r12, #256]
    str r0, [r12, #320]
    str r2, [r12, #384]
    str r3, [r12, #448]
    str r1, [r12, #512]
    bx lr
    .balign 4
.Lsort152_strand1:
    ldr r0, [r12, #0]
    ldr r1, [r12, #512]
    ldr r2, [r12, #256]
    ldr r3, [r12, #128]
    ldr r4, [r12, #384]
    ldr r5, [r12, #64]
    ldr r6, [r12, #320]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r3, r4
    itt hi
    subhi r3, r3, r7
    addhi r4, r4, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    str r3, [r12, #128]
    subs r7, r5, r6
    itt hi
    subhi r5, r5, r7
    addhi r6, r6, r7
    ldr r7, [r12, #192]
    ldr r3, [r12, #448]
    str r6, [r12, #320]
    subs r6, r7, r3
    itt hi
    subhi r7, r7, r6
    addhi r3, r3, r6
    subs r6, r5, r7
    itt hi
    subhi r5, r5, r6
    addhi r7, r7, r6
    subs r6, r0, r5
    itt hi
    subhi r0, r0, r6
    addhi r5, r5, r6
    subs r6, r2, r1
    itt hi
    subhi r2, r2, r6
    addhi r1, r1, r6
    subs r6, r2, r4
    itt hi
    subhi r2, r2, r6
    addhi r4, r4, r6
    ldr r6, [r12, #128]
    str r0, [r12, #0]
    subs r0, r6, r1
    itt hi
    subhi r6, r6, r0
    addhi r1, r1, r0
    subs r0, r4, r1
    itt hi
    subhi r4, r4, r0
    addhi r1, r1, r0
    subs r0, r5, r1
    itt hi
    subhi r5, r5, r0
    addhi r1, r1, r0
    subs r0, r6, r2
    itt hi
    subhi r6, r6, r0
    addhi r2, r2, r0
    ldr r0, [r12, #320]
    str r1, [r12, #512]
    subs r1, r0, r3
    itt hi
    subhi r0, r0, r1
    addhi r3, r3, r1
    subs r1, r7, r0
    itt hi
    subhi r7, r7, r1
    addhi r0, r0, r1
    subs r1, r2, r0
    itt hi
    subhi r2, r2, r1
    addhi r0, r0, r1
    subs r1, r5, r2
    itt hi
    subhi r5, r5, r1
    addhi r2, r2, r1
    subs r1, r6, r7
    itt hi
    subhi r6, r6, r1
    addhi r7, r7, r1
    subs r1, r5, r6
    itt hi
    subhi r5, r5, r1
    addhi r6, r6, r1
    subs r1, r4, r3
    itt hi
    subhi r4, r4, r1
    addhi r3, r3, r1
    subs r1, r7, r4
    itt hi
    subhi r7, r7, r1
    addhi r4, r4, r1
    subs r1, r7, r2
    itt hi
    subhi r7, r7, r1
    addhi r2, r2, r1
    ldr r1, [r12, #512]
    str r2, [r12, #256]
    subs r2, r0, r1
    itt hi
    subhi r0, r0, r2
    addhi r1, r1, r2
    subs r2, r0, r4
    itt hi
    subhi r0, r0, r2
    addhi r4, r4, r2
    subs r2, r3, r1
    itt hi
    subhi r3, r3, r2
    addhi r1, r1, r2
    str r5, [r12, #64]
    str r6, [r12, #128]
    str r7, [r12, #192]
    str r0, [r12, #320]
    str r4, [r12, #384]
    str r3, [r12, #448]
    str r1, [r12, #512]
    bx lr
    .balign 4
.Lsort152_strand2:
    ldr r0, [r12, #0]
    ldr r1, [r12, #32]
    ldr r2, [r12, #512]
    ldr r3, [r12, #544]
    ldr r4, [r12, #256]
    ldr r5, [r12, #288]
    ldr r6, [r12, #128]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r1, r4
    itt hi
    subhi r1, r1, r7
    addhi r4, r4, r7
    ldr r7, [r12, #160]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    str r3, [r12, #544]
    subs r0, r1, r6
    itt hi
    subhi r1, r1, r0
    addhi r6, r6, r0
    ldr r0, [r12, #64]
    ldr r3, [r12, #96]
    str r2, [r12, #512]
    subs r2, r0, r3
    itt hi
    subhi r0, r0, r2
    addhi r3, r3, r2
    subs r2, r1, r0
    itt hi
    subhi r1, r1, r2
    addhi r0, r0, r2
    ldr r2, [r12, #576]
    str r1, [r12, #32]
    str r0, [r12, #64]
    subs r1, r3, r2
    itt hi
    subhi r3, r3, r1
    addhi r2, r2, r1
    ldr r1, [r12, #320]
    ldr r0, [r12, #352]
    str r2, [r12, #576]
    subs r2, r1, r0
    itt hi
    subhi r1, r1, r2
    addhi r0, r0, r2
    str r0, [r12, #352]
    subs r2, r3, r1
    itt hi
    subhi r3, r3, r2
    addhi r1, r1, r2
    ldr r2, [r12, #192]
    ldr r0, [r12, #224]
    str r5, [r12, #288]
    subs r5, r2, r0
    itt hi
    subhi r2, r2, r5
    addhi r0, r0, r5
    subs r5, r3, r2
    itt hi
    subhi r3, r3, r5
    addhi r2, r2, r5
    subs r5, r3, r6
    itt hi
    subhi r3, r3, r5
    addhi r6, r6, r5
    ldr r5, [r12, #384]
    str r6, [r12, #128]
    ldr r6, [r12, #416]
    str r3, [r12, #96]
    subs r3, r5, r6
    itt hi
    subhi r5, r5, r3
    addhi r6, r6, r3
    subs r3, r7, r5
    itt hi
    subhi r7, r7, r3
    addhi r5, r5, r3
    subs r3, r7, r4
    itt hi
    subhi r7, r7, r3
    addhi r4, r4, r3
    subs r3, r7, r2
    itt hi
    subhi r7, r7, r3
    addhi r2, r2, r3
    ldr r3, [r12, #448]
    str r7, [r12, #160]
    ldr r7, [r12, #480]
    str r2, [r12, #192]
    subs r2, r3, r7
    itt hi
    subhi r3, r3, r2
    addhi r7, r7, r2
    subs r2, r0, r3
    itt hi
    subhi r0, r0, r2
    addhi r3, r3, r2
    subs r2, r0, r1
    itt hi
    subhi r0, r0, r2
    addhi r1, r1, r2
    subs r2, r0, r4
    itt hi
    subhi r0, r0, r2
    addhi r4, r4, r2
    ldr r2, [r12, #288]
    str r4, [r12, #256]
    ldr r4, [r12, #512]
    str r0, [r12, #224]
    subs r0, r2, r4
    itt hi
    subhi r2, r2, r0
    addhi r4, r4, r0
    subs r0, r2, r5
    itt hi
    subhi r2, r2, r0
    addhi r5, r5, r0
    subs r0, r2, r1
    itt hi
    subhi r2, r2, r0
    addhi r1, r1, r0
    ldr r0, [r12, #352]
    str r1, [r12, #320]
    ldr r1, [r12, #576]
    str r2, [r12, #288]
    subs r2, r0, r1
    itt hi
    subhi r0, r0, r2
    addhi r1, r1, r2
    subs r2, r0, r3
    itt hi
    subhi r0, r0, r2
    addhi r3, r3, r2
    subs r2, r0, r5
    itt hi
    subhi r0, r0, r2
    addhi r5, r5, r2
    subs r2, r6, r4
    itt hi
    subhi r6, r6, r2
    addhi r4, r4, r2
    subs r2, r6, r3
    itt hi
    subhi r6, r6, r2
    addhi r3, r3, r2
    subs r2, r7, r1
    itt hi
    subhi r7, r7, r2
    addhi r1, r1, r2
    subs r2, r7, r4
    itt hi
    subhi r7, r7, r2
    addhi r4, r4, r2
    ldr r2, [r12, #544]
    str r5, [r12, #384]
    subs r5, r2, r1
    itt hi
    subhi r2, r2, r5
    addhi r1, r1, r5
    str r0, [r12, #352]
    str r6, [r12, #416]
    str r3, [r12, #448]
    str r7, [r12, #480]
    str r4, [r12, #512]
    str r2, [r12, #544]
    str r1, [r12, #576]
    bx lr
    .balign 4
.Lsort152_strand3:
    ldr r0, [r12, #0]
    ldr r1, [r12, #16]
    ldr r2, [r12, #512]
    ldr r3, [r12, #528]
    ldr r4, [r12, #256]
    ldr r5, [r12, #272]
    ldr r6, [r12, #128]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r1, r4
    itt hi
    subhi r1, r1, r7
    addhi r4, r4, r7
    ldr r7, [r12, #144]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    str r3, [r12, #528]
    subs r0, r1, r6
    itt hi
    subhi r1, r1, r0
    addhi r6, r6, r0
    ldr r0, [r12, #64]
    ldr r3, [r12, #80]
    str r2, [r12, #512]
    subs r2, r0, r3
    itt hi
    subhi r0, r0, r2
    addhi r3, r3, r2
    str r5, [r12, #272]
    subs r2, r1, r0
    itt hi
    subhi r1, r1, r2
    addhi r0, r0, r2
    ldr r2, [r12, #32]
    ldr r5, [r12, #48]
    str r4, [r12, #256]
    subs r4, r2, r5
    itt hi
    subhi r2, r2, r4
    addhi r5, r5, r4
    subs r4, r1, r2
    itt hi
    subhi r1, r1, r4
    addhi r2, r2, r4
    ldr r4, [r12, #544]
    str r1, [r12, #16]
    ldr r1, [r12, #560]
    str r2, [r12, #32]
    subs r2, r4, r1
    itt hi
    subhi r4, r4, r2
    addhi r1, r1, r2
    str r1, [r12, #560]
    subs r2, r5, r4
    itt hi
    subhi r5, r5, r2
    addhi r4, r4, r2
    ldr r2, [r12, #288]
    ldr r1, [r12, #304]
    str r4, [r12, #544]
    subs r4, r2, r1
    itt hi
    subhi r2, r2, r4
    addhi r1, r1, r4
    str r1, [r12, #304]
    subs r4, r5, r2
    itt hi
    subhi r5, r5, r4
    addhi r2, r2, r4
    ldr r4, [r12, #160]
    ldr r1, [r12, #176]
    str r2, [r12, #288]
    subs r2, r4, r1
    itt hi
    subhi r4, r4, r2
    addhi r1, r1, r2
    str r1, [r12, #176]
    subs r2, r5, r4
    itt hi
    subhi r5, r5, r2
    addhi r4, r4, r2
    ldr r2, [r12, #96]
    ldr r1, [r12, #112]
    str r7, [r12, #144]
    subs r7, r2, r1
    itt hi
    subhi r2, r2, r7
    addhi r1, r1, r7
    subs r7, r5, r2
    itt hi
    subhi r5, r5, r7
    addhi r2, r2, r7
    subs r7, r5, r0
    itt hi
    subhi r5, r5, r7
    addhi r0, r0, r7
    ldr r7, [r12, #576]
    str r0, [r12, #64]
    ldr r0, [r12, #592]
    str r5, [r12, #48]
    subs r5, r7, r0
    itt hi
    subhi r7, r7, r5
    addhi r0, r0, r5
    str r0, [r12, #592]
    subs r5, r3, r7
    itt hi
    subhi r3, r3, r5
    addhi r7, r7, r5
    ldr r5, [r12, #320]
    ldr r0, [r12, #336]
    str r7, [r12, #576]
    subs r7, r5, r0
    itt hi
    subhi r5, r5, r7
    addhi r0, r0, r7
    str r0, [r12, #336]
    subs r7, r3, r5
    itt hi
    subhi r3, r3, r7
    addhi r5, r5, r7
    ldr r7, [r12, #192]
    ldr r0, [r12, #208]
    str r5, [r12, #320]
    subs r5, r7, r0
    itt hi
    subhi r7, r7, r5
    addhi r0, r0, r5
    subs r5, r3, r7
    itt hi
    subhi r3, r3, r5
    addhi r7, r7, r5
    subs r5, r3, r6
    itt hi
    subhi r3, r3, r5
    addhi r6, r6, r5
    subs r5, r3, r2
    itt hi
    subhi r3, r3, r5
    addhi r2, r2, r5
    ldr r5, [r12, #352]
    str r3, [r12, #80]
    ldr r3, [r12, #368]
    str r2, [r12, #96]
    subs r2, r5, r3
    itt hi
    subhi r5, r5, r2
    addhi r3, r3, r2
    str r3, [r12, #368]
    subs r2, r1, r5
    itt hi
    subhi r1, r1, r2
    addhi r5, r5, r2
    ldr r2, [r12, #224]
    ldr r3, [r12, #240]
    str r5, [r12, #352]
    subs r5, r2, r3
    itt hi
    subhi r2, r2, r5
    addhi r3, r3, r5
    subs r5, r1, r2
    itt hi
    subhi r1, r1, r5
    addhi r2, r2, r5
    subs r5, r1, r4
    itt hi
    subhi r1, r1, r5
    addhi r4, r4, r5
    subs r5, r1, r6
    itt hi
    subhi r1, r1, r5
    addhi r6, r6, r5
    ldr r5, [r12, #384]
    str r6, [r12, #128]
    ldr r6, [r12, #400]
    str r1, [r12, #112]
    subs r1, r5, r6
    itt hi
    subhi r5, r5, r1
    addhi r6, r6, r1
    ldr r1, [r12, #144]
    str r6, [r12, #400]
    subs r6, r1, r5
    itt hi
    subhi r1, r1, r6
    addhi r5, r5, r6
    ldr r6, [r12, #256]
    str r5, [r12, #384]
    subs r5, r1, r6
    itt hi
    subhi r1, r1, r5
    addhi r6, r6, r5
    subs r5, r1, r7
    itt hi
    subhi r1, r1, r5
    addhi r7, r7, r5
    subs r5, r1, r4
    itt hi
    subhi r1, r1, r5
    addhi r4, r4, r5
    ldr r5, [r12, #416]
    str r4, [r12, #160]
    ldr r4, [r12, #432]
    str r1, [r12, #144]
    subs r1, r5, r4
    itt hi
    subhi r5, r5, r1
    addhi r4, r4, r1
    ldr r1, [r12, #176]
    str r4, [r12, #432]
    subs r4, r1, r5
    itt hi
    subhi r1, r1, r4
    addhi r5, r5, r4
    ldr r4, [r12, #288]
    str r5, [r12, #416]
    subs r5, r1, r4
    itt hi
    subhi r1, r1, r5
    addhi r4, r4, r5
    subs r5, r1, r2
    itt hi
    subhi r1, r1, r5
    addhi r2, r2, r5
    subs r5, r1, r7
    itt hi
    subhi r1, r1, r5
    addhi r7, r7, r5
    ldr r5, [r12, #448]
    str r7, [r12, #192]
    ldr r7, [r12, #464]
    str r1, [r12, #176]
    subs r1, r5, r7
    itt hi
    subhi r5, r5, r1
    addhi r7, r7, r1
    subs r1, r0, r5
    itt hi
    subhi r0, r0, r1
    addhi r5, r5, r1
    ldr r1, [r12, #320]
    str r7, [r12, #464]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r6
    itt hi
    subhi r0, r0, r7
    addhi r6, r6, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    ldr r7, [r12, #480]
    str r0, [r12, #208]
    ldr r0, [r12, #496]
    str r2, [r12, #224]
    subs r2, r7, r0
    itt hi
    subhi r7, r7, r2
    addhi r0, r0, r2
    subs r2, r3, r7
    itt hi
    subhi r3, r3, r2
    addhi r7, r7, r2
    ldr r2, [r12, #352]
    str r0, [r12, #496]
    subs r0, r3, r2
    itt hi
    subhi r3, r3, r0
    addhi r2, r2, r0
    subs r0, r3, r4
    itt hi
    subhi r3, r3, r0
    addhi r4, r4, r0
    subs r0, r3, r6
    itt hi
    subhi r3, r3, r0
    addhi r6, r6, r0
    ldr r0, [r12, #272]
    str r3, [r12, #240]
    ldr r3, [r12, #512]
    str r6, [r12, #256]
    subs r6, r0, r3
    itt hi
    subhi r0, r0, r6
    addhi r3, r3, r6
    ldr r6, [r12, #384]
    str r3, [r12, #512]
    subs r3, r0, r6
    itt hi
    subhi r0, r0, r3
    addhi r6, r6, r3
    subs r3, r0, r1
    itt hi
    subhi r0, r0, r3
    addhi r1, r1, r3
    subs r3, r0, r4
    itt hi
    subhi r0, r0, r3
    addhi r4, r4, r3
    ldr r3, [r12, #304]
    str r4, [r12, #288]
    ldr r4, [r12, #544]
    str r0, [r12, #272]
    subs r0, r3, r4
    itt hi
    subhi r3, r3, r0
    addhi r4, r4, r0
    ldr r0, [r12, #416]
    str r4, [r12, #544]
    subs r4, r3, r0
    itt hi
    subhi r3, r3, r4
    addhi r0, r0, r4
    subs r4, r3, r2
    itt hi
    subhi r3, r3, r4
    addhi r2, r2, r4
    subs r4, r3, r1
    itt hi
    subhi r3, r3, r4
    addhi r1, r1, r4
    ldr r4, [r12, #336]
    str r1, [r12, #320]
    ldr r1, [r12, #576]
    str r3, [r12, #304]
    subs r3, r4, r1
    itt hi
    subhi r4, r4, r3
    addhi r1, r1, r3
    subs r3, r4, r5
    itt hi
    subhi r4, r4, r3
    addhi r5, r5, r3
    subs r3, r4, r6
    itt hi
    subhi r4, r4, r3
    addhi r6, r6, r3
    subs r3, r4, r2
    itt hi
    subhi r4, r4, r3
    addhi r2, r2, r3
    ldr r3, [r12, #368]
    str r2, [r12, #352]
    subs r2, r3, r7
    itt hi
    subhi r3, r3, r2
    addhi r7, r7, r2
    subs r2, r3, r0
    itt hi
    subhi r3, r3, r2
    addhi r0, r0, r2
    str r4, [r12, #336]
    subs r2, r3, r6
    itt hi
    subhi r3, r3, r2
    addhi r6, r6, r2
    ldr r2, [r12, #400]
    ldr r4, [r12, #512]
    str r6, [r12, #384]
    subs r6, r2, r4
    itt hi
    subhi r2, r2, r6
    addhi r4, r4, r6
    subs r6, r2, r5
    itt hi
    subhi r2, r2, r6
    addhi r5, r5, r6
    str r3, [r12, #368]
    subs r6, r2, r0
    itt hi
    subhi r2, r2, r6
    addhi r0, r0, r6
    ldr r6, [r12, #432]
    ldr r3, [r12, #544]
    str r0, [r12, #416]
    subs r0, r6, r3
    itt hi
    subhi r6, r6, r0
    addhi r3, r3, r0
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    subs r0, r6, r5
    itt hi
    subhi r6, r6, r0
    addhi r5, r5, r0
    ldr r0, [r12, #464]
    str r5, [r12, #448]
    subs r5, r0, r1
    itt hi
    subhi r0, r0, r5
    addhi r1, r1, r5
    subs r5, r0, r4
    itt hi
    subhi r0, r0, r5
    addhi r4, r4, r5
    subs r5, r0, r7
    itt hi
    subhi r0, r0, r5
    addhi r7, r7, r5
    ldr r5, [r12, #496]
    str r7, [r12, #480]
    subs r7, r5, r3
    itt hi
    subhi r5, r5, r7
    addhi r3, r3, r7
    subs r7, r5, r4
    itt hi
    subhi r5, r5, r7
    addhi r4, r4, r7
    ldr r7, [r12, #528]
    str r2, [r12, #400]
    subs r2, r7, r1
    itt hi
    subhi r7, r7, r2
    addhi r1, r1, r2
    subs r2, r7, r3
    itt hi
    subhi r7, r7, r2
    addhi r3, r3, r2
    ldr r2, [r12, #560]
    str r4, [r12, #512]
    subs r4, r2, r1
    itt hi
    subhi r2, r2, r4
    addhi r1, r1, r4
    str r6, [r12, #432]
    str r0, [r12, #464]
    str r5, [r12, #496]
    str r7, [r12, #528]
    str r3, [r12, #544]
    str r2, [r12, #560]
    str r1, [r12, #576]
    bx lr
    .balign 4
.Lsort152_strand4:
    ldr r0, [r12, #0]
    ldr r1, [r12, #8]
    ldr r2, [r12, #512]
    ldr r3, [r12, #520]
    ldr r4, [r12, #256]
    ldr r5, [r12, #264]
    ldr r6, [r12, #128]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r1, r4
    itt hi
    subhi r1, r1, r7
    addhi r4, r4, r7
    ldr r7, [r12, #136]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    str r3, [r12, #520]
    subs r0, r1, r6
    itt hi
    subhi r1, r1, r0
    addhi r6, r6, r0
    ldr r0, [r12, #384]
    ldr r3, [r12, #392]
    str r1, [r12, #8]
    subs r1, r0, r3
    itt hi
    subhi r0, r0, r1
    addhi r3, r3, r1
    subs r1, r7, r0
    itt hi
    subhi r7, r7, r1
    addhi r0, r0, r1
    subs r1, r7, r4
    itt hi
    subhi r7, r7, r1
    addhi r4, r4, r1
    subs r1, r5, r2
    itt hi
    subhi r5, r5, r1
    addhi r2, r2, r1
    subs r1, r5, r0
    itt hi
    subhi r5, r5, r1
    addhi r0, r0, r1
    subs r1, r3, r2
    itt hi
    subhi r3, r3, r1
    addhi r2, r2, r1
    str r6, [r12, #128]
    str r7, [r12, #136]
    str r4, [r12, #256]
    str r5, [r12, #264]
    str r0, [r12, #384]
    str r3, [r12, #392]
    str r2, [r12, #512]
    bx lr
    .balign 4
.Lsort152_strand5:
    ldr r0, [r12, #0]
    ldr r1, [r12, #8]
    ldr r2, [r12, #256]
    ldr r3, [r12, #264]
    ldr r4, [r12, #128]
    ldr r5, [r12, #136]
    ldr r6, [r12, #384]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r1, r4
    itt hi
    subhi r1, r1, r7
    addhi r4, r4, r7
    ldr r7, [r12, #392]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    subs r0, r5, r6
    itt hi
    subhi r5, r5, r0
    addhi r6, r6, r0
    subs r0, r5, r2
    itt hi
    subhi r5, r5, r0
    addhi r2, r2, r0
    subs r0, r3, r6
    itt hi
    subhi r3, r3, r0
    addhi r6, r6, r0
    str r1, [r12, #8]
    str r4, [r12, #128]
    str r5, [r12, #136]
    str r2, [r12, #256]
    str r3, [r12, #264]
    str r6, [r12, #384]
    str r7, [r12, #392]
    bx lr
    .balign 4
.Lsort152_strand6:
    ldr r0, [r12, #0]
    ldr r1, [r12, #56]
    ldr r2, [r12, #24]
    ldr r3, [r12, #8]
    ldr r4, [r12, #16]
    ldr r5, [r12, #72]
    ldr r6, [r12, #40]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r4, r6
    itt hi
    subhi r4, r4, r7
    addhi r6, r6, r7
    str r0, [r12, #0]
    subs r7, r4, r2
    itt hi
    subhi r4, r4, r7
    addhi r2, r2, r7
    ldr r7, [r12, #32]
    ldr r0, [r12, #88]
    str r2, [r12, #24]
    subs r2, r7, r0
    itt hi
    subhi r7, r7, r2
    addhi r0, r0, r2
    subs r2, r7, r1
    itt hi
    subhi r7, r7, r2
    addhi r1, r1, r2
    str r3, [r12, #8]
    subs r2, r7, r6
    itt hi
    subhi r7, r7, r2
    addhi r6, r6, r2
    ldr r2, [r12, #48]
    ldr r3, [r12, #104]
    str r4, [r12, #16]
    subs r4, r2, r3
    itt hi
    subhi r2, r2, r4
    addhi r3, r3, r4
    subs r4, r2, r5
    itt hi
    subhi r2, r2, r4
    addhi r5, r5, r4
    str r6, [r12, #40]
    subs r4, r2, r1
    itt hi
    subhi r2, r2, r4
    addhi r1, r1, r4
    ldr r4, [r12, #64]
    ldr r6, [r12, #120]
    str r1, [r12, #56]
    subs r1, r4, r6
    itt hi
    subhi r4, r4, r1
    addhi r6, r6, r1
    subs r1, r4, r0
    itt hi
    subhi r4, r4, r1
    addhi r0, r0, r1
    str r7, [r12, #32]
    subs r1, r4, r5
    itt hi
    subhi r4, r4, r1
    addhi r5, r5, r1
    ldr r1, [r12, #80]
    ldr r7, [r12, #136]
    str r5, [r12, #72]
    subs r5, r1, r7
    itt hi
    subhi r1, r1, r5
    addhi r7, r7, r5
    subs r5, r1, r3
    itt hi
    subhi r1, r1, r5
    addhi r3, r3, r5
    subs r5, r1, r0
    itt hi
    subhi r1, r1, r5
    addhi r0, r0, r5
    str r2, [r12, #48]
    str r4, [r12, #64]
    str r1, [r12, #80]
    str r0, [r12, #88]
    str r3, [r12, #104]
    str r6, [r12, #120]
    str r7, [r12, #136]
    bx lr
    .balign 4
.Lsort152_strand7:
    ldr r0, [r12, #0]
    ldr r1, [r12, #56]
    ldr r2, [r12, #24]
    ldr r3, [r12, #8]
    ldr r4, [r12, #16]
    ldr r5, [r12, #72]
    ldr r6, [r12, #40]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r4, r6
    itt hi
    subhi r4, r4, r7
    addhi r6, r6, r7
    str r0, [r12, #0]
    subs r7, r4, r2
    itt hi
    subhi r4, r4, r7
    addhi r2, r2, r7
    ldr r7, [r12, #32]
    ldr r0, [r12, #88]
    str r2, [r12, #24]
    subs r2, r7, r0
    itt hi
    subhi r7, r7, r2
    addhi r0, r0, r2
    subs r2, r7, r1
    itt hi
    subhi r7, r7, r2
    addhi r1, r1, r2
    str r3, [r12, #8]
    subs r2, r7, r6
    itt hi
    subhi r7, r7, r2
    addhi r6, r6, r2
    ldr r2, [r12, #48]
    ldr r3, [r12, #104]
    str r4, [r12, #16]
    subs r4, r2, r3
    itt hi
    subhi r2, r2, r4
    addhi r3, r3, r4
    subs r4, r2, r5
    itt hi
    subhi r2, r2, r4
    addhi r5, r5, r4
    subs r4, r2, r1
    itt hi
    subhi r2, r2, r4
    addhi r1, r1, r4
    ldr r4, [r12, #64]
    str r1, [r12, #56]
    subs r1, r4, r0
    itt hi
    subhi r4, r4, r1
    addhi r0, r0, r1
    subs r1, r4, r5
    itt hi
    subhi r4, r4, r1
    addhi r5, r5, r1
    ldr r1, [r12, #80]
    str r5, [r12, #72]
    subs r5, r1, r3
    itt hi
    subhi r1, r1, r5
    addhi r3, r3, r5
    subs r5, r1, r0
    itt hi
    subhi r1, r1, r5
    addhi r0, r0, r5
    ldr r5, [r12, #96]
    str r6, [r12, #40]
    subs r6, r5, r3
    itt hi
    subhi r5, r5, r6
    addhi r3, r3, r6
    str r7, [r12, #32]
    str r2, [r12, #48]
    str r4, [r12, #64]
    str r1, [r12, #80]
    str r0, [r12, #88]
    str r5, [r12, #96]
    str r3, [r12, #104]
    bx lr
    .balign 4
.Lsort152_strand8:
    ldr r0, [r12, #0]
    ldr r1, [r12, #4]
    ldr r2, [r12, #512]
    ldr r3, [r12, #516]
    ldr r4, [r12, #256]
    ldr r5, [r12, #260]
    ldr r6, [r12, #128]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r1, r4
    itt hi
    subhi r1, r1, r7
    addhi r4, r4, r7
    ldr r7, [r12, #132]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    str r3, [r12, #516]
    subs r0, r1, r6
    itt hi
    subhi r1, r1, r0
    addhi r6, r6, r0
    ldr r0, [r12, #384]
    ldr r3, [r12, #388]
    str r1, [r12, #4]
    subs r1, r0, r3
    itt hi
    subhi r0, r0, r1
    addhi r3, r3, r1
    subs r1, r7, r0
    itt hi
    subhi r7, r7, r1
    addhi r0, r0, r1
    subs r1, r7, r4
    itt hi
    subhi r7, r7, r1
    addhi r4, r4, r1
    subs r1, r5, r2
    itt hi
    subhi r5, r5, r1
    addhi r2, r2, r1
    subs r1, r5, r0
    itt hi
    subhi r5, r5, r1
    addhi r0, r0, r1
    subs r1, r3, r2
    itt hi
    subhi r3, r3, r1
    addhi r2, r2, r1
    str r6, [r12, #128]
    str r7, [r12, #132]
    str r4, [r12, #256]
    str r5, [r12, #260]
    str r0, [r12, #384]
    str r3, [r12, #388]
    str r2, [r12, #512]
    bx lr
    .balign 4
.Lsort152_strand9:
    ldr r0, [r12, #0]
    ldr r1, [r12, #4]
    ldr r2, [r12, #256]
    ldr r3, [r12, #260]
    ldr r4, [r12, #128]
    ldr r5, [r12, #132]
    ldr r6, [r12, #384]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    subs r7, r1, r2
    itt hi
    subhi r1, r1, r7
    addhi r2, r2, r7
    subs r7, r4, r5
    itt hi
    subhi r4, r4, r7
    addhi r5, r5, r7
    subs r7, r1, r4
    itt hi
    subhi r1, r1, r7
    addhi r4, r4, r7
    ldr r7, [r12, #388]
    str r0, [r12, #0]
    subs r0, r6, r7
    itt hi
    subhi r6, r6, r0
    addhi r7, r7, r0
    subs r0, r5, r6
    itt hi
    subhi r5, r5, r0
    addhi r6, r6, r0
    subs r0, r5, r2
    itt hi
    subhi r5, r5, r0
    addhi r2, r2, r0
    subs r0, r3, r6
    itt hi
    subhi r3, r3, r0
    addhi r6, r6, r0
    str r1, [r12, #4]
    str r4, [r12, #128]
    str r5, [r12, #132]
    str r2, [r12, #256]
    str r3, [r12, #260]
    str r6, [r12, #384]
    str r7, [r12, #388]
    bx lr
    .balign 4
.Lsort152_strand10:
    ldr r0, [r12, #0]
    ldr r1, [r12, #60]
    ldr r2, [r12, #28]
    ldr r3, [r12, #12]
    ldr r4, [r12, #4]
    ldr r5, [r12, #8]
    ldr r6, [r12, #68]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    subs r7, r0, r4
    itt hi
    subhi r0, r0, r7
    addhi r4, r4, r7
    subs r7, r5, r6
    itt hi
    subhi r5, r5, r7
    addhi r6, r6, r7
    ldr r7, [r12, #36]
    str r0, [r12, #0]
    subs r0, r5, r7
    itt hi
    subhi r5, r5, r0
    addhi r7, r7, r0
    ldr r0, [r12, #20]
    str r4, [r12, #4]
    subs r4, r5, r0
    itt hi
    subhi r5, r5, r4
    addhi r0, r0, r4
    subs r4, r5, r3
    itt hi
    subhi r5, r5, r4
    addhi r3, r3, r4
    ldr r4, [r12, #16]
    str r3, [r12, #12]
    ldr r3, [r12, #76]
    str r5, [r12, #8]
    subs r5, r4, r3
    itt hi
    subhi r4, r4, r5
    addhi r3, r3, r5
    ldr r5, [r12, #44]
    str r3, [r12, #76]
    subs r3, r4, r5
    itt hi
    subhi r4, r4, r3
    addhi r5, r5, r3
    subs r3, r4, r2
    itt hi
    subhi r4, r4, r3
    addhi r2, r2, r3
    subs r3, r4, r0
    itt hi
    subhi r4, r4, r3
    addhi r0, r0, r3
    ldr r3, [r12, #24]
    str r0, [r12, #20]
    ldr r0, [r12, #84]
    str r4, [r12, #16]
    subs r4, r3, r0
    itt hi
    subhi r3, r3, r4
    addhi r0, r0, r4
    ldr r4, [r12, #52]
    str r0, [r12, #84]
    subs r0, r3, r4
    itt hi
    subhi r3, r3, r0
    addhi r4, r4, r0
    subs r0, r3, r7
    itt hi
    subhi r3, r3, r0
    addhi r7, r7, r0
    subs r0, r3, r2
    itt hi
    subhi r3, r3, r0
    addhi r2, r2, r0
    ldr r0, [r12, #32]
    str r2, [r12, #28]
    ldr r2, [r12, #92]
    str r3, [r12, #24]
    subs r3, r0, r2
    itt hi
    subhi r0, r0, r3
    addhi r2, r2, r3
    subs r3, r0, r1
    itt hi
    subhi r0, r0, r3
    addhi r1, r1, r3
    subs r3, r0, r5
    itt hi
    subhi r0, r0, r3
    addhi r5, r5, r3
    str r1, [r12, #60]
    subs r3, r0, r7
    itt hi
    subhi r0, r0, r3
    addhi r7, r7, r3
    ldr r3, [r12, #40]
    ldr r1, [r12, #100]
    str r7, [r12, #36]
    subs r7, r3, r1
    itt hi
    subhi r3, r3, r7
    addhi r1, r1, r7
    subs r7, r3, r6
    itt hi
    subhi r3, r3, r7
    addhi r6, r6, r7
    subs r7, r3, r4
    itt hi
    subhi r3, r3, r7
    addhi r4, r4, r7
    subs r7, r3, r5
    itt hi
    subhi r3, r3, r7
    addhi r5, r5, r7
    str r0, [r12, #32]
    str r3, [r12, #40]
    str r5, [r12, #44]
    str r4, [r12, #52]
    str r6, [r12, #68]
    str r2, [r12, #92]
    str r1, [r12, #100]
    bx lr
    .balign 4
.Lsort152_strand11:
    ldr r0, [r12, #0]
    ldr r1, [r12, #60]
    ldr r2, [r12, #28]
    ldr r3, [r12, #12]
    ldr r4, [r12, #4]
    ldr r5, [r12, #8]
    ldr r6, [r12, #68]
    subs r7, r0, r1
    itt hi
    subhi r0, r0, r7
    addhi r1, r1, r7
    subs r7, r0, r2
    itt hi
    subhi r0, r0, r7
    addhi r2, r2, r7
    subs r7, r0, r3
    itt hi
    subhi r0, r0, r7
    addhi r3, r3, r7
    subs r7, r0, r4
    itt hi
    subhi r0, r0, r7
    addhi r4, r4, r7
    subs r7, r5, r6
    itt hi
    subhi r5, r5, r7
    addhi r6, r6, r7
    ldr r7, [r12, #36]
    str r0, [r12, #0]
    subs r0, r5, r7
    itt hi
    subhi r5, r5, r0
    addhi r7, r7, r0
    ldr r0, [r12, #20]
    str r4, [r12, #4]
    subs r4, r5, r0
    itt hi
    subhi r5, r5, r4
    addhi r0, r0, r4
    subs r4, r5, r3
    itt hi
    subhi r5, r5, r4
    addhi r3, r3, r4
    ldr r4, [r12, #16]
    str r3, [r12, #12]
    ldr r3, [r12, #44]
    str r5, [r12, #8]
    subs r5, r4, r3
    itt hi
    subhi r4, r4, r5
    addhi r3, r3, r5
    subs r5, r4, r2
    itt hi
    subhi r4, r4, r5
    addhi r2, r2, r5
    subs r5, r4, r0
    itt hi
    subhi r4, r4, r5
    addhi r0, r0, r5
    ldr r5, [r12, #24]
    str r0, [r12, #20]
    ldr r0, [r12, #52]
    str r4, [r12, #16]
    subs r4, r5, r0
    itt hi
    subhi r5, r5, r4
    addhi r0, r0, r4
    subs r4, r5, r7
    itt hi
    subhi r5, r5, r4
    addhi r7, r7, r4
    subs r4, r5, r2
    itt hi
    subhi r5, r5, r4
    addhi r2, r2, r4
    ldr r4, [r12, #32]
    str r2, [r12, #28]
    subs r2, r4, r1
    itt hi
    subhi r4, r4, r2
    addhi r1, r1, r2
    subs r2, r4, r3
    itt hi
    subhi r4, r4, r2
    addhi r3, r3, r2
    subs r2, r4, r7
    itt hi
    subhi r4, r4, r2
    addhi r7, r7, r2
    ldr r2, [r12, #40]
    str r7, [r12, #36]
    subs r7, r2, r6
    itt hi
    subhi r2, r2, r7
    addhi r6, r6, r7
    subs r7, r2, r0
    itt hi
    subhi r2, r2, r7
    addhi r0, r0, r7
    subs r7, r2, r3
    itt hi
    subhi r2, r2, r7
    addhi r3, r3, r7
    ldr r7, [r12, #48]
    str r3, [r12, #44]
    subs r3, r7, r1
    itt hi
    subhi r7, r7, r3
    addhi r1, r1, r3
    subs r3, r7, r0
    itt hi
    subhi r7, r7, r3
    addhi r0, r0, r3
    ldr r3, [r12, #56]
    str r5, [r12, #24]
    subs r5, r3, r6
    itt hi
    subhi r3, r3, r5
    addhi r6, r6, r5
    subs r5, r3, r1
    itt hi
    subhi r3, r3, r5
    addhi r1, r1, r5
    str r4, [r12, #32]
    str r2, [r12, #40]
    str r7, [r12, #48]
    str r0, [r12, #52]
    str r3, [r12, #56]
    str r1, [r12, #60]
    str r6, [r12, #68]
    bx lr
    .balign 4
.Lsort152_strand12:
    ldr r0, [r12, #0]
    ldr r1, [r12, #4]
    subs r2, r0, r1
    itt hi
    subhi r0, r0, r2
    addhi r1, r1, r2
    str r0, [r12, #0]
    str r1, [r12, #4]
    bx lr
    .size perk_sort_thumb2_152, . - perk_sort_thumb2_152
#endif
