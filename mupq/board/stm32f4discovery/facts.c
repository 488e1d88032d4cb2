/* The part of the port that stays when libopencm3 drives the peripherals. */
#include "port.h"
#include "registers.h"

#define RCC_CR 0x40023800u
#define DBGMCU_IDCODE 0xE0042000u

const struct port_facts port_facts = {
    .reset_hz = 16000000,
    .hz = {[CLOCK_FAST] = 168000000, [CLOCK_BENCHMARK] = 24000000},
    .guards =
        {
            {0x00000000, 20, GUARD_NO_ACCESS}, /* null pointers */
            {0x08000000, 20, GUARD_READ_ONLY}, /* flash */
            {0x1F000000, 24, GUARD_NO_ACCESS}, /* below the stack: too wide for any frame to skip */
            {0x20020000, 17, GUARD_NO_ACCESS}, /* RAM that QEMU has and the chip lacks */
        },
};

/* A chip that runs has an oscillator on and a device number. QEMU models neither. */
bool port_is_emulated(void) {
    return reg_read(RCC_CR) == 0 && reg_read(DBGMCU_IDCODE) == 0;
}
