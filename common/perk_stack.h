/* How much stack the library takes on a Cortex-M, in bytes. `make check-ct` holds every figure to
 * the call graph of the machine code, for GCC and Clang. MEDS, and BLISS's signer, have bounds of
 * their own in their headers.
 *
 * Take the bound for the way that the library was built. To it, add:
 *
 * - the frames of your functions that lead to the call;
 * - your deepest callback;
 * - under an RTOS, PERK_STACK_TASK_BYTES, and any guard zone that it keeps within the stack;
 * - without one, your deepest nest of interrupt handlers, if they share the stack.
 */
#ifndef PERK_STACK_H
#define PERK_STACK_H

/* Cortex-M3 and above, with the assembly kernels, at -Os, -O2 or -O3. 1,440 bytes. */
#define PERK_STACK_BYTES_THUMB2 PERK_STACK_SUM(PERK_STACK_WORK_THUMB2, 432)

/* The Cortex-M0 and M0+, or PERK_PORTABLE, at the same levels. 1,696 bytes. */
#define PERK_STACK_BYTES_PORTABLE PERK_STACK_SUM(PERK_STACK_WORK_PORTABLE, 500)

/* Any core at -O0. Also PERK_EXTERNAL_KECCAK, with a Keccak of up to 1 kB. 2,656 bytes. */
#define PERK_STACK_BYTES_UNOPTIMISED PERK_STACK_SUM(PERK_STACK_WORK_UNOPTIMISED, 500)

/* What an interrupt and a task switch leave on a task's stack: the exception frame, then r4 to r11
 * with lr, and s16 to s31. */
#define PERK_STACK_TASK_BYTES (PERK_STACK_EXCEPTION_FRAME + 36 + 64)

/* ---- Private: where the bounds come from. ----
 *
 * The deepest point is the wipe at the end of signing. Above it lie the API's own frames, with the
 * context. The wipe covers all the stack that the work on secrets used, and one exception frame
 * more, since an interrupt at the deepest point leaves registers there. */
#define PERK_STACK_SUM(work, api) ((api) + (work) + PERK_STACK_EXCEPTION_FRAME)

#define PERK_STACK_WORK_THUMB2 900
#define PERK_STACK_WORK_PORTABLE 1088
#define PERK_STACK_WORK_UNOPTIMISED 2048
#define PERK_STACK_WORK_HOST 8192

#define PERK_STACK_EXCEPTION_FRAME 108 /* with the FPU's part, and padding for alignment */

#endif
