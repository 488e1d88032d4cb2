#include "board.h"

#define RCC_AHB1ENR REGISTER(0x40023830)
#define RCC_APB1ENR REGISTER(0x40023840)
#define GPIOA_MODER REGISTER(0x40020000)
#define GPIOA_AFRL REGISTER(0x40020020)
#define USART2_SR REGISTER(0x40004400)
#define USART2_DR REGISTER(0x40004404)
#define USART2_BRR REGISTER(0x40004408)
#define USART2_CR1 REGISTER(0x4000440C)
#define IWDG_KR REGISTER(0x40003000)

enum {
    AHB1ENR_GPIOA = 1 << 0,
    APB1ENR_USART2 = 1 << 17,
    MODER_PA2_PA3_ALTERNATE = 0xA << 4,
    AFRL_PA2_PA3_USART2 = 0x77 << 8,
    SR_RXNE = 1 << 5,
    SR_TC = 1 << 6,
    CR1_RE = 1 << 2,
    CR1_TE = 1 << 3,
    CR1_UE = 1 << 13,
    KR_RELOAD = 0xAAAA,
    KR_START = 0xCCCC,
    CLOCK_HZ = 16000000,
    BAUD = 115200
};

void board_init(void) {
    board_enable_clock(&RCC_AHB1ENR, AHB1ENR_GPIOA);
    board_enable_clock(&RCC_APB1ENR, APB1ENR_USART2);
    GPIOA_AFRL |= AFRL_PA2_PA3_USART2;
    GPIOA_MODER |= MODER_PA2_PA3_ALTERNATE;
    USART2_BRR = (CLOCK_HZ + BAUD / 2) / BAUD;
    USART2_CR1 = CR1_UE | CR1_TE | CR1_RE;
}

/* Waits until the byte has left, so that a reset or a jump cannot cut it short. */
void board_put(uint8_t byte) {
    (void)USART2_SR; /* with the write that follows, this clears TC */
    USART2_DR = byte;
    while (!(USART2_SR & SR_TC)) continue;
}

int board_get(void) {
    return USART2_SR & SR_RXNE ? (int)(USART2_DR & 0xFF) : -1;
}

/* At its reset settings it counts 4,096 ticks of a quarter of the 32 kHz oscillator. */
void board_start_watchdog(void) {
    IWDG_KR = KR_START;
}

/* Harmless while the watchdog is off. The option bytes can start it at reset. */
void board_feed_watchdog(void) {
    IWDG_KR = KR_RELOAD;
}
