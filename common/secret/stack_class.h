/* The class of this build, as perk_stack.h numbers them. */
#ifndef PERK_STACK_CLASS_H
#define PERK_STACK_CLASS_H

#include "../options.h"
#include "../perk_stack.h"

/* Make and CMake set PERK_LARGE_FRAMES for the flags that the preprocessor cannot see. */
#if !defined(__OPTIMIZE__) || defined(__NO_INLINE__) || defined(__SSP_ALL__) ||                    \
    defined(__SSP_STRONG__) || defined(PERK_LARGE_FRAMES) || PERK_EXTERNAL_KECCAK
#define PERK_BUILT_STACK_CLASS 3
#elif PERK_KECCAK_THUMB2
#define PERK_BUILT_STACK_CLASS 1
#else
#define PERK_BUILT_STACK_CLASS 2
#endif

/* How deep to wipe, from a figure for each class. A host has no bounds, so it gets plenty, and more
 * where batches and vectors lie on the stack. */
#if defined(__arm__)
#define PERK_WIPE_DEPTH(...) PERK_STACK_IN(PERK_BUILT_STACK_CLASS, __VA_ARGS__)
#elif PERK_WAYS > 1 || PERK_X86_64
#define PERK_WIPE_DEPTH(...) 20480
#else
#define PERK_WIPE_DEPTH(...) 8192
#endif

/* For the work of perk.h. */
#define PERK_STACK_WORK                                                                            \
    PERK_WIPE_DEPTH(PERK_STACK_WORK_THUMB2, PERK_STACK_WORK_PORTABLE, PERK_STACK_WORK_UNOPTIMISED)

#endif
