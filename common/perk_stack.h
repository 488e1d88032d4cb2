/* How much stack the library takes on a Cortex-M, in bytes. PERK_STACK_BYTES is for perk.h, and
 * each family's header has its PERK_SIG_NAME_STACK_BYTES and PERK_SIGNER_NAME_STACK_BYTES. `make
 * check-ct` holds every figure to the call graph of the machine code, for GCC and Clang. To a
 * bound, add:
 *
 * - the frames of your functions that lead to the call;
 * - your deepest callback;
 * - under an RTOS, PERK_STACK_TASK_BYTES, and any guard zone that it keeps within the stack;
 * - without one, your deepest nest of interrupt handlers, if they share the stack.
 */
#ifndef PERK_STACK_H
#define PERK_STACK_H

/* The bounds depend on how the library was built, which your own files cannot see:
 *
 *   1  a Cortex-M3 or above, with the assembly kernels, at -Os, -O2 or -O3
 *   2  the Cortex-M0 and M0+, or PERK_PORTABLE, at the same levels
 *   3  any build, and a PERK_EXTERNAL_KECCAK that takes up to 1 kB
 *
 * `make lib` writes its build's class into its copy of this header. With any other way to build,
 * you get the bounds that always hold, unless you define the class yourself. */
#ifndef PERK_STACK_CLASS
#define PERK_STACK_CLASS 3
#endif

#define PERK_STACK_BYTES                                                                           \
    PERK_STACK_OF(PERK_STACK_BYTES_THUMB2, PERK_STACK_BYTES_PORTABLE, PERK_STACK_BYTES_UNOPTIMISED)

/* The same for each class. */
#define PERK_STACK_BYTES_THUMB2 PERK_STACK_SUM(PERK_STACK_WORK_THUMB2, 432)
#define PERK_STACK_BYTES_PORTABLE PERK_STACK_SUM(PERK_STACK_WORK_PORTABLE, 500)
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

#define PERK_STACK_EXCEPTION_FRAME 108 /* with the FPU's part, and padding for alignment */

/* One of three figures, by class. */
#define PERK_STACK_OF(...) PERK_STACK_IN(PERK_STACK_CLASS, __VA_ARGS__)
#define PERK_STACK_IN(number, ...) PERK_STACK_PASTE(number)(__VA_ARGS__)
#define PERK_STACK_PASTE(number) PERK_STACK_PICK_##number
#define PERK_STACK_PICK_1(thumb2, portable, any) thumb2
#define PERK_STACK_PICK_2(thumb2, portable, any) portable
#define PERK_STACK_PICK_3(thumb2, portable, any) any

#endif
