/* Wiping the stack, to a depth that each family chooses for itself. */
#ifndef PERK_WIPE_STACK_H
#define PERK_WIPE_STACK_H

#include "../base/compiler.h"
#include "../perk_stack.h"

/* On 64-bit machines secrets also pass through vector registers. GCC from 11 and Clang from 15 can
 * clear every register that a callee may change. */
#if (defined(__aarch64__) || defined(__x86_64__)) && defined(__has_attribute)
#if __has_attribute(zero_call_used_regs)
#define PERK_CLEARS_REGISTERS PERK_NOINLINE __attribute__((zero_call_used_regs("all"), unused))
#endif
#endif
#ifndef PERK_CLEARS_REGISTERS
#define PERK_CLEARS_REGISTERS PERK_INLINE
#endif

static PERK_CLEARS_REGISTERS void perk_clear_scratch_registers(void) {
#if defined(__GNUC__) && defined(__arm__)
    __asm__ volatile(
        ".syntax unified\n"
        "movs r0, #0\n movs r1, #0\n movs r2, #0\n movs r3, #0\n mov r12, r0\n cmp r0, #0"
        :
        :
        : "r0", "r1", "r2", "r3", "r12", "cc", "memory");
#elif defined(__GNUC__)
    __asm__ volatile(""); /* or the call is dropped */
#endif
}

/* Unoptimised code leaves secrets in scratch registers. There the array needs a function of its
 * own, so that they are cleared before its frame takes an interrupt out of the wipe's reach. */
#ifdef __OPTIMIZE__
#define PERK_INLINE_IF_OPTIMISED PERK_INLINE
#else
#define PERK_INLINE_IF_OPTIMISED PERK_NOINLINE
#endif

/* Defines `void name(void)`. It wipes the scratch registers, first, or an interrupt could stack
 * them afterwards; then the `work` bytes of stack that its caller's PERK_NOINLINE callees used. */
#define PERK_DEFINE_STACK_WIPE(name, work)                                                         \
    static PERK_INLINE_IF_OPTIMISED void name##_below(void) {                                      \
        volatile uint32_t below[((work) + PERK_STACK_EXCEPTION_FRAME) / sizeof(uint32_t)];         \
        for (size_t i = 0; i < sizeof below / sizeof *below; i++) below[i] = 0;                    \
    }                                                                                              \
    PERK_NOINLINE void name(void) {                                                                \
        perk_clear_scratch_registers();                                                            \
        name##_below();                                                                            \
    }

#endif
