/* What every assembly file includes first.
 *
 * Kernels hold no data and no address: their callers pass them the tables that they need. So they
 * suit execute-only flash, and run from wherever the firmware puts them. */
#ifndef PERK_KERNEL_H
#define PERK_KERNEL_H

#include "../options.h"

/* clang-format off */
#if defined(__linux__)
    .section .note.GNU-stack, "", %progbits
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
