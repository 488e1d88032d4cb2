/* What every assembly file includes first.
 *
 * Kernels hold no data and no address: their callers pass them the tables that they need. So they
 * suit execute-only flash, and run from wherever the firmware puts them. */
#ifndef PERK_KERNEL_H
#define PERK_KERNEL_H

#include "../options.h"

/* clang-format off */
/* One object without these notes takes a protection from the whole program: a stack that cannot be
 * executed, x86's CET, or AArch64's BTI, PAC and GCS. On those two, our assembly files are empty. */
#if defined(__ELF__) && defined(__unix__)
    .section .note.GNU-stack, "", %progbits
#endif
#if defined(__ELF__) && defined(__CET__)
#include <cet.h>
#elif defined(__ELF__) && defined(__aarch64__) && defined(__LP64__)
    .section .note.gnu.property, "a", %note
    .balign 8
    .word 4, 16, 5 /* the sizes of name and content; NT_GNU_PROPERTY_TYPE_0 */
    .asciz "GNU"
    .word 0xC0000000, 4, 7, 0 /* GNU_PROPERTY_AARCH64_FEATURE_1_AND, its size, all three; padding */
#endif

/* Starts a kernel's own section, which the linker can drop if nothing calls it. */
#if defined(PERK_KERNEL_SECTION)
#define PERK_SECTION_OF(name) .section PERK_KERNEL_SECTION, "ax", %progbits, unique, __LINE__
#elif defined(__ARM_ARCH_PROFILE) && !defined(__ARM_ARCH_ISA_ARM)
/* "ax" and SHF_ARM_PURECODE, without which the firmware's whole .text would lose that flag. */
#define PERK_SECTION_OF(name) .section .text.name, "0x20000006", %progbits
#else
#define PERK_SECTION_OF(name) .section .text.name, "ax", %progbits
#endif
/* clang-format on */

#endif
