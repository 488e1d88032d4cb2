/* Included before the headers that a parent project forces on every C file, and in a kernel once
 * more after them. The assembler then skips their C, and their macros still count. */
/* clang-format off */
#ifndef PERK_PRELUDE_H
#define PERK_PRELUDE_H
#include "perk_parent_flags.h"
#ifdef __ASSEMBLER__
.if 0
#endif
#elif defined(__ASSEMBLER__)
.endif
#endif
    /* clang-format on */
