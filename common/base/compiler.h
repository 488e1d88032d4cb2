/* Hints to the compiler. None changes a result. */
#ifndef PERK_COMPILER_H
#define PERK_COMPILER_H

#include "../options.h"

#if defined(__GNUC__)
#define PERK_NOINLINE __attribute__((noinline))
#define PERK_INLINE inline __attribute__((always_inline))
#define PERK_RARELY(condition) __builtin_expect(condition, 0)
#else
#define PERK_NOINLINE
#define PERK_INLINE inline
#define PERK_RARELY(condition) (condition)
#endif

/* Whether to spend flash on a faster path beside the general one. */
#if PERK_COMPACT
#define PERK_FAST_PATHS 0
#else
#define PERK_FAST_PATHS 1
#endif

/* For loops of a fixed length, even under -Os: their flash is well spent. */
#define PERK_PRAGMA(text) _Pragma(#text)
#if defined(__GNUC__) && defined(__OPTIMIZE__) && PERK_FAST_PATHS
#define PERK_UNROLL(times) PERK_PRAGMA(GCC unroll times)
#else
#define PERK_UNROLL(times)
#endif

/* Runs a statement n times, four to a turn of the loop. It advances its own pointers. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define PERK_TIMES(n, statement)                                                                   \
    do {                                                                                           \
        size_t turns_ = PERK_FAST_PATHS ? (n) / 4 : 0, rest_ = (n)-4 * turns_;                     \
        if (turns_) do {                                                                           \
                PERK_UNROLL(4) for (int i_ = 0; i_ < 4; i_++) statement;                           \
            } while (--turns_);                                                                    \
        while (rest_--) statement;                                                                 \
    } while (0)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
