/* Access to memory-mapped registers. */
#ifndef REGISTERS_H
#define REGISTERS_H

#include <stdbool.h>
#include <stdint.h>

#define BIT(n) (UINT32_C(1) << (n))
#define REG_POLLS 400000u /* over 100 ms at 16 MHz; a crystal starts in about 2 */

static inline uint32_t reg_read(uint32_t address) {
    return *(volatile uint32_t *)address; /* NOLINT(performance-no-int-to-ptr) */
}

static inline void reg_write(uint32_t address, uint32_t value) {
    *(volatile uint32_t *)address = value; /* NOLINT(performance-no-int-to-ptr) */
}

static inline void reg_update(uint32_t address, uint32_t mask, uint32_t bits) {
    reg_write(address, (reg_read(address) & ~mask) | bits);
}

static inline void reg_set(uint32_t address, uint32_t bits) {
    reg_update(address, 0, bits);
}

/* Whether the bits came to have that value in time. */
static inline bool reg_await(uint32_t address, uint32_t mask, uint32_t bits) {
    for (uint32_t polls = 0; polls < REG_POLLS; polls++)
        if ((reg_read(address) & mask) == bits) return true;
    return false;
}

#endif
