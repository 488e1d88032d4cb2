/* Compiled with the library's flags, to stop a build that they would make wrong. */
#include "../common/options.h"

/* Told no core, both compilers write ARM-mode code for the ARMv4T. That links into a Cortex-M's
 * firmware, and faults there. */
#if defined(__arm__) && __ARM_ARCH == 4 && !defined(__linux__) && !PERK_CORE_IS_NAMED
#error "perk got no -mcpu: put it in the toolchain file or add_compile_options(), or give perk \
the firmware's flags with target_compile_options(perk PRIVATE ...) or target_link_libraries()"
#endif

/* For check_flags.cmake. */
#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M' && !PERK_RESERVED_OTHER
__asm__(".ident \"PERK_RESERVED_OTHER is off\"");
#if !PERK_RESERVED_R9
__asm__(".ident \"PERK_RESERVED_R9 is off\"");
#endif
#endif
#ifndef PERK_LARGE_FRAMES
__asm__(".ident \"PERK_LARGE_FRAMES is off\"");
#endif

typedef int perk_flags_are_checked;
