/* Hands the request to the test, as a perk_random_fn at Thread.CALLBACK. */
    .syntax unified
    .thumb
    .global randombytes
    .type randombytes, %function
randombytes:
    mov r2, r1
    mov r1, r0
    movs r0, #0 /* the `user` that means drawing */
    movw r3, #0x201
    bx r3
