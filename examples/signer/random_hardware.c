/* The STM32F4's generator. Any sign of trouble is a failure: there is nothing to fall back on. */
#include "board.h"
#include "random.h"

#define RCC_CR REGISTER(0x40023800)
#define RCC_AHB2ENR REGISTER(0x40023834)
#define RNG_CR REGISTER(0x50060800)
#define RNG_SR REGISTER(0x50060804)
#define RNG_DR REGISTER(0x50060808)

enum {
    RCC_CR_PLLON = 1 << 24,
    RCC_CR_PLLRDY = 1 << 25,
    AHB2ENR_RNG = 1 << 6,
    RNG_CR_RNGEN = 1 << 2,
    RNG_SR_DRDY = 1 << 0,
    RNG_SR_ERRORS = 0x66,
    MOST_POLLS = 100000
};

const int random_is_for_tests = 0;

/* At its reset settings the PLL gives the generator the 48 MHz that it needs. */
void random_start(void) {
    RCC_CR |= RCC_CR_PLLON;
    for (int polls = 0; polls < MOST_POLLS && !(RCC_CR & RCC_CR_PLLRDY); polls++) continue;
    board_enable_clock(&RCC_AHB2ENR, AHB2ENR_RNG);
    RNG_CR = RNG_CR_RNGEN;
}

static int read_word(uint32_t *word) {
    for (int polls = 0; polls < MOST_POLLS; polls++) {
        uint32_t status = RNG_SR;
        if (status & RNG_SR_ERRORS) return -1;
        if (status & RNG_SR_DRDY) {
            *word = RNG_DR;
            return 0;
        }
    }
    return -1;
}

/* The reference manual's test: the first word is only compared, and no word may repeat. */
int random_bytes(void *user, uint8_t *out, size_t size) {
    uint32_t previous;
    (void)user;
    if (read_word(&previous)) return -1;
    for (size_t i = 0; i < size; i++) {
        uint32_t word;
        if (read_word(&word) || word == previous) return -1;
        out[i] = (uint8_t)word;
        previous = word;
    }
    return 0;
}
