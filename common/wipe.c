#include <string.h>

#include "secret.h"
#include "stack_class.h"

void perk_wipe(void *memory, size_t size) {
    if (!memory) return;
#if defined(__GNUC__)
    memset(memory, 0, size);
    __asm__ volatile("" : : "r"(memory) : "memory");
#else
    for (volatile uint8_t *byte = memory; size; size--) *byte++ = 0;
#endif
}

/* Unoptimised code leaves secrets in scratch registers. There the array needs a function of its
 * own, so that they are cleared before its frame takes an interrupt out of the wipe's reach. */
#ifdef __OPTIMIZE__
#define INLINE_IF_OPTIMISED PERK_INLINE
#else
#define INLINE_IF_OPTIMISED PERK_NOINLINE
#endif

static INLINE_IF_OPTIMISED void wipe_below(void) {
    volatile uint32_t below[(PERK_STACK_WORK + PERK_STACK_EXCEPTION_FRAME) / sizeof(uint32_t)];
    for (size_t i = 0; i < sizeof below / sizeof *below; i++) below[i] = 0;
}

PERK_NOINLINE void perk_wipe_stack(void) {
#if defined(__GNUC__) && defined(__arm__) /* first, or an interrupt could stack them afterwards */
    __asm__ volatile(
        ".syntax unified\n"
        "movs r0, #0\n movs r1, #0\n movs r2, #0\n movs r3, #0\n mov r12, r0\n cmp r0, #0"
        :
        :
        : "r0", "r1", "r2", "r3", "r12", "cc", "memory");
#endif
    wipe_below();
}
