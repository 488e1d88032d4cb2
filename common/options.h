/* Build options, and the kernels that follow from them. Set them with -D, alike for every file of
 * the library; code that only calls the library needs none. Assembly includes this file too. */
#ifndef PERK_OPTIONS_H
#define PERK_OPTIONS_H

/* With a narrower int, shifts and products overflow, and true signatures are called false. */
#ifndef __ASSEMBLER__
#include <limits.h>
#if INT_MAX < 0x7FFFFFFF
#error "perk needs an int of at least 32 bits, so it cannot run on an 8-bit or 16-bit processor"
#endif
#endif

/* 1: the firmware reserves one of r4 to r11 other than r9, as with -ffixed-r10. That rules out the
 * kernels, and the clearing of registers before a callback. Make and CMake set it from the flag. */
#ifndef PERK_RESERVED_OTHER
#define PERK_RESERVED_OTHER 0
#endif
#if PERK_RESERVED_OTHER
#undef PERK_PORTABLE
#define PERK_PORTABLE 1
#endif

/* 1: portable C only, even on a core that the assembly suits. */
#ifndef PERK_PORTABLE
#define PERK_PORTABLE 0
#endif

/* 1: the least flash, at about half the speed. */
#ifndef PERK_COMPACT
#define PERK_COMPACT 0
#endif

/* 1: index RAM by secrets, which signs faster. Sound ONLY IF the RAM that holds the workspace and
 * the stack has no cache and lies in one bank, so that every address takes the same time. That
 * rules out the Cortex-M7's cached RAM, external RAM, and every workstation. */
#ifndef PERK_CACHELESS
#define PERK_CACHELESS 0
#endif

/* The firmware supplies `void perk_keccak_external(uint64_t lanes[25])`, and ours is left out.
 * Lane x + 5y is at index x + 5y. PLAIN lanes are numbers as in FIPS 202. An INTERLEAVED lane has
 * the even bits in its low half and the odd bits in its high half. */
#define PERK_LANES_PLAIN 1
#define PERK_LANES_INTERLEAVED 2
#ifndef PERK_EXTERNAL_KECCAK
#define PERK_EXTERNAL_KECCAK 0
#endif

/* Which Keccak in assembly. SMALL is 0.9 kB, MEDIUM 1.9 kB and FAST 5.4 kB. */
#define PERK_KECCAK_SMALL 1
#define PERK_KECCAK_MEDIUM 2
#define PERK_KECCAK_FAST 3
#ifndef PERK_KECCAK
#define PERK_KECCAK (PERK_COMPACT ? PERK_KECCAK_SMALL : PERK_KECCAK_FAST)
#endif

/* 1: the firmware reserves r9, as with -ffixed-r9, so leave out the kernels that use it. Compilers
 * do not tell the preprocessor of that flag; Make and CMake look for it and set this. */
#ifndef PERK_RESERVED_R9
#ifdef __ARM_RWPI
#define PERK_RESERVED_R9 1
#else
#define PERK_RESERVED_R9 0
#endif
#endif

/* PERK_KERNEL_SECTION, if defined, is the name of the section that holds the assembly, such as
 * .ramfunc: see base/kernel.h. */

/* The preprocessor reads an unknown word as 0, so PERK_RESERVED_R9=ON would mean off. */
#define PERK_DIGIT_0 1
#define PERK_DIGIT_1 1
#define PERK_DIGIT_2 1
#define PERK_PASTE_DIGIT(value) PERK_DIGIT_##value
#define PERK_IS_DIGIT(option) PERK_PASTE_DIGIT(option)
#if !PERK_IS_DIGIT(PERK_RESERVED_OTHER) || !PERK_IS_DIGIT(PERK_RESERVED_R9) ||                     \
    !PERK_IS_DIGIT(PERK_PORTABLE) || !PERK_IS_DIGIT(PERK_COMPACT) ||                               \
    !PERK_IS_DIGIT(PERK_CACHELESS) || !PERK_IS_DIGIT(PERK_EXTERNAL_KECCAK) ||                      \
    PERK_KECCAK < PERK_KECCAK_SMALL || PERK_KECCAK > PERK_KECCAK_FAST
#error "a PERK_ option has a value that options.h does not list: a switch is 0 or 1"
#endif

/* The assembly needs Thumb-2 and nothing more: Cortex-M3, M4, M7, M33. */
#if !PERK_PORTABLE && defined(__thumb2__) && !defined(__ARMEB__)
#define PERK_THUMB2 1
#else
#define PERK_THUMB2 0
#endif

/* For a kernel that takes every register. */
#define PERK_THUMB2_WITH_R9 (PERK_THUMB2 && !PERK_RESERVED_R9)

/* The AArch64 kernels are for GCC and Clang, on little-endian systems with 64-bit pointers. */
#if !PERK_PORTABLE && defined(__AARCH64EL__) && defined(__LP64__) && defined(__GNUC__)
#define PERK_AARCH64 1
#else
#define PERK_AARCH64 0
#endif

#if PERK_AARCH64 && defined(__ARM_NEON)
#define PERK_NEON 1
#else
#define PERK_NEON 0
#endif

/* The x86-64 kernels are chosen at run time: see base/cpu.h. On Windows, GCC does not align the
 * stack for them. */
#if !PERK_PORTABLE && defined(__x86_64__) && defined(__LP64__) && defined(__SSE2__) &&             \
    defined(__GNUC__) && !defined(__CYGWIN__)
#define PERK_X86_64 1
#else
#define PERK_X86_64 0
#endif

/* Interleaving turns a lane's rotation into two of 32 bits, which pays on 32-bit cores. */
#ifndef PERK_INTERLEAVED
#if PERK_EXTERNAL_KECCAK
#define PERK_INTERLEAVED (PERK_EXTERNAL_KECCAK == PERK_LANES_INTERLEAVED)
#elif defined(__arm__)
#define PERK_INTERLEAVED 1
#else
#define PERK_INTERLEAVED 0
#endif
#endif

#define PERK_KECCAK_THUMB2 (PERK_THUMB2 && PERK_INTERLEAVED && !PERK_EXTERNAL_KECCAK)
#define PERK_KECCAK_AARCH64 (PERK_AARCH64 && !PERK_INTERLEAVED && !PERK_EXTERNAL_KECCAK)
#define PERK_KECCAK_X86_64 (PERK_X86_64 && !PERK_INTERLEAVED && !PERK_EXTERNAL_KECCAK)
#define PERK_KECCAK_KERNEL (PERK_THUMB2_WITH_R9 ? PERK_KECCAK : PERK_KECCAK_SMALL)

/* How many hashes run in step: see keccak/sponge4.h. */
#if PERK_KECCAK_X86_64 || (PERK_KECCAK_AARCH64 && PERK_NEON)
#define PERK_WAYS 4u
#else
#define PERK_WAYS 1u
#endif

/* Compilers move integers through FPU and vector registers, which nobody wipes. GCC can be told
 * from here not to. Clang cannot, and with Helium it does so in most loops. */
#if defined(__ARM_FEATURE_MVE) && defined(__clang__) && !defined(PERK_NO_IMPLICIT_FLOAT) &&        \
    !defined(__ASSEMBLER__)
#error "Clang would leave secrets in vector registers: add -mno-implicit-float, and say so with \
-DPERK_NO_IMPLICIT_FLOAT"
#endif
#if (defined(__ARM_FP) || defined(__ARM_FEATURE_MVE)) && defined(__arm__) && defined(__GNUC__) &&  \
    !defined(__clang__) && !defined(__ASSEMBLER__)
#if __GNUC__ < 9
#error "Arm GCC before version 9 cannot keep secrets out of FPU registers: take a later one \
(in PlatformIO, with platform_packages), or build the whole firmware with -mfloat-abi=soft"
#else
#pragma GCC target("general-regs-only")
#endif
#endif

#endif
