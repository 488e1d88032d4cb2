/* Which of the figures in perk_stack.h apply to this build. */
#ifndef PERK_STACK_CLASS_H
#define PERK_STACK_CLASS_H

#include "../options.h"
#include "../perk_stack.h"

#if !defined(__arm__) /* which has no bound: the figure only leaves room in a RAM budget */
#define PERK_STACK_WORK PERK_STACK_WORK_HOST
#define PERK_STACK_BOUND PERK_STACK_BYTES_PORTABLE
#elif !defined(__OPTIMIZE__) || PERK_EXTERNAL_KECCAK
#define PERK_STACK_WORK PERK_STACK_WORK_UNOPTIMISED
#define PERK_STACK_BOUND PERK_STACK_BYTES_UNOPTIMISED
#elif PERK_KECCAK_THUMB2
#define PERK_STACK_WORK PERK_STACK_WORK_THUMB2
#define PERK_STACK_BOUND PERK_STACK_BYTES_THUMB2
#else
#define PERK_STACK_WORK PERK_STACK_WORK_PORTABLE
#define PERK_STACK_BOUND PERK_STACK_BYTES_PORTABLE
#endif

#endif
