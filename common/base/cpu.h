/* Which kernels an x86-64 can run. The compiler's runtime asks the CPU and the operating system
 * once, at start-up, so the library keeps no state for this. Before then every answer is 0. */
#ifndef PERK_CPU_H
#define PERK_CPU_H

#include "compiler.h"

#if PERK_X86_64

/* Stands before a kernel. BMI came with AVX2, but a hypervisor may hide either. */
#define PERK_AVX2 __attribute__((target("avx2,bmi,bmi2")))
#define PERK_HAS_AVX2                                                                              \
    (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&                            \
     __builtin_cpu_supports("bmi2"))

/* An older compiler cannot ask for SHA-NI, and uses it only if its flags promise that. */
#define PERK_SHA __attribute__((target("sha,sse4.1")))
#if defined(__SHA__)
#define PERK_HAS_SHA 1
#elif defined(__clang__) ? __clang_major__ >= 19 : __GNUC__ >= 11
#define PERK_HAS_SHA (__builtin_cpu_supports("sha") && __builtin_cpu_supports("sse4.1"))
#else
#define PERK_HAS_SHA 0
#endif

/* `kernel` if this CPU has the feature, and else `twin`. Only an x86-64 need have the kernel. */
#define PERK_PICK(feature, kernel, twin) (PERK_HAS_##feature ? (kernel) : (twin))

#else

#define PERK_AVX2
#define PERK_HAS_AVX2 0
#define PERK_PICK(feature, kernel, twin) twin

#endif

/* Stands before each step of a kernel for AVX2 or NEON. Without the optimiser, or under a
 * sanitizer, each inlined copy would have its own part of the stack. */
#if defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__)
#define PERK_SIMD_STEP PERK_AVX2 static PERK_INLINE
#else
#define PERK_SIMD_STEP PERK_AVX2 static inline
#endif

#endif
