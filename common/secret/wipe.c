#include <string.h>

#include "secret.h"
#include "wipe_stack.h"

void perk_wipe(void *memory, size_t size) {
    if (!memory) return;
#if defined(__GNUC__)
    memset(memory, 0, size);
    __asm__ volatile("" : : "r"(memory) : "memory");
#else
    for (volatile uint8_t *byte = memory; size; size--) *byte++ = 0;
#endif
}

PERK_DEFINE_STACK_WIPE(perk_wipe_stack, PERK_STACK_WORK)
