/* The flash of an STM32F407 at 168 MHz, behind its prefetch buffer and caches (RM0090, "Adaptive
 * real-time memory accelerator"). docs/internals/cycle-model.md lists our assumptions. */
#ifndef FLASH_H
#define FLASH_H

#include <stdbool.h>
#include <stdint.h>

enum { FLASH_LINE_BYTES = 16 };

/* Flash lies at 0x08000000, and again at 0. */
static inline bool in_flash(uint32_t address) {
    return address < 0x10000000;
}

/* The cycles that the core waits for the instructions at `address`, which it needs at `now`. */
unsigned flash_fetch(uint32_t address, uint64_t now);

/* The cycles that the core waits for a constant. */
unsigned flash_load(uint32_t address);

#endif
