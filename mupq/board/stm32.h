/* What the STM32F4 and L4+ have alike. */
#ifndef STM32_H
#define STM32_H

#include "port.h"
#include "registers.h"

#define RNG_CR 0x50060800u
#define RNG_SR 0x50060804u
#define RNG_DR 0x50060808u

enum { RNGEN = BIT(2), DRDY = BIT(0), RNG_ERRORS = 0x66 };

/* A peripheral ignores accesses just after its clock is enabled. The F4's errata (ES0182, 2.1.13)
 * ask for a barrier, and the L4+'s manual for reading the register back. */
static inline void stm32_enable(uint32_t address, uint32_t peripheral) {
    reg_set(address, peripheral);
    __asm__ volatile("dsb" ::: "memory");
    (void)reg_read(address);
}

static inline void stm32_rng_restart(void) {
    reg_write(RNG_SR, 0);
    reg_write(RNG_CR, 0);
    reg_write(RNG_CR, RNGEN);
}

static inline enum rng_result stm32_rng_poll(uint32_t *word) {
    uint32_t status = reg_read(RNG_SR);
    if (status & RNG_ERRORS) return RNG_ERROR;
    if (!(status & DRDY)) return RNG_BUSY;
    *word = reg_read(RNG_DR);
    return RNG_WORD;
}

#endif
