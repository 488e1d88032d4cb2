/* Arm's MPS2 with the AN386 image, as QEMU has it: a Cortex-M4 with one clock and no generator. */
#include "port.h"

#include "registers.h"

/* The second port, as on the Discovery, so that QEMU takes the same options for both. */
#define UART1_DATA 0x40005000u
#define UART1_STATE 0x40005004u
#define UART1_CTRL 0x40005008u
#define UART1_BAUDDIV 0x40005010u

enum { HZ = 25000000, TX_FULL = BIT(0), TX_ENABLE = BIT(0) };

const struct port_facts port_facts = {
    .reset_hz = HZ,
    .hz = {HZ, HZ},
    /* A later guard overrides an earlier one. The core reads its vectors past the MPU. */
    .guards =
        {
            {0x00000000, 23, GUARD_READ_ONLY}, /* the code and its mirror */
            {0x00000000, 16, GUARD_NO_ACCESS}, /* null pointers */
            {0x10000000, 28, GUARD_NO_ACCESS}, /* below the stack */
            {0x20400000, 22, GUARD_NO_ACCESS}, /* the mirror of RAM */
        },
};

bool port_is_emulated(void) {
    return true;
}

const char *port_clock_start(enum clock_mode mode) {
    (void)mode;
    return NULL;
}

void port_serial_start(uint32_t core_hz) {
    reg_write(UART1_BAUDDIV, core_hz / PORT_BAUD);
    reg_write(UART1_CTRL, TX_ENABLE);
}

/* With no bound: the port stays full for as long as the host does not read. */
void port_serial_put(uint8_t byte) {
    while (reg_read(UART1_STATE) & TX_FULL) {
    }
    reg_write(UART1_DATA, byte);
}

void port_rng_restart(void) {}

enum rng_result port_rng_poll(uint32_t *word) {
    *word = 0;
    return RNG_ERROR;
}
