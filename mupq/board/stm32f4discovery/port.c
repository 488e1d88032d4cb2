/* The STM32F407's peripherals, after its reference manual (RM0090). */
#include "clocks.h"
#include "registers.h"
#include "stm32.h"

#define RCC_CR 0x40023800u
#define RCC_PLLCFGR 0x40023804u
#define RCC_CFGR 0x40023808u
#define RCC_AHB1ENR 0x40023830u
#define RCC_AHB2ENR 0x40023834u
#define RCC_APB1ENR 0x40023840u
#define PWR_CR 0x40007000u
#define FLASH_ACR 0x40023C00u
#define GPIOA_MODER 0x40020000u
#define GPIOA_AFRL 0x40020020u
#define USART2_SR 0x40004400u
#define USART2_DR 0x40004404u
#define USART2_BRR 0x40004408u
#define USART2_CR1 0x4000440Cu

enum { HSION = BIT(0), HSIRDY = BIT(1), HSEON = BIT(16), HSERDY = BIT(17) };
enum { PLLON = BIT(24), PLLRDY = BIT(25), PLL_FIELDS = 0x0F437FFF, PLL_FROM_HSE = BIT(22) };
enum { SW = 3, SW_HSI = 0, SW_PLL = 2, SWS_SHIFT = 2, PRESCALERS = 0xFCF0 };
enum { GPIOAEN = BIT(0), RNG_CLOCK = BIT(6), USART2EN = BIT(17), PWREN = BIT(28) };
enum { VOLTAGE_SCALE_1 = BIT(14), LATENCY = 7, PREFETCH_AND_CACHES = 0x700 };
enum { TXE = BIT(7), TE = BIT(3), UE = BIT(13) };
enum { TX_PIN = 2, MODE_ALTERNATE = 2, ALTERNATE_USART2 = 7 };

static bool switch_to(uint32_t source) {
    reg_update(RCC_CFGR, SW, source);
    return reg_await(RCC_CFGR, SW << SWS_SHIFT, source << SWS_SHIFT);
}

static uint32_t prescaler(uint32_t shift) {
    return shift ? 3 + shift : 0;
}

/* A debugger may have left the PLL running, and it can be set only while it is off. */
static bool stop_pll(void) {
    reg_set(RCC_CR, HSION);
    if (!reg_await(RCC_CR, HSIRDY, HSIRDY) || !switch_to(SW_HSI)) return false;
    reg_update(RCC_CFGR, PRESCALERS, 0);
    reg_update(RCC_CR, PLLON, 0);
    return reg_await(RCC_CR, PLLRDY, 0);
}

const char *port_clock_start(enum clock_mode mode) {
    const struct clock_plan *plan = &clock_plans[mode];
    if (!stop_pll()) return NO_LOCK;
    reg_set(RCC_CR, HSEON);
    if (!reg_await(RCC_CR, HSERDY, HSERDY)) return NO_CRYSTAL;
    stm32_enable(RCC_APB1ENR, PWREN);
    reg_set(PWR_CR, VOLTAGE_SCALE_1);
    reg_update(RCC_PLLCFGR, PLL_FIELDS,
               CRYSTAL_MHZ | plan->n << 6 | (plan->p / 2 - 1) << 16 | PLL_FROM_HSE | plan->q << 24);
    reg_set(RCC_CR, PLLON);
    if (!reg_await(RCC_CR, PLLRDY, PLLRDY)) return NO_LOCK;

    /* Flash and buses slow down before the core speeds up. */
    reg_write(FLASH_ACR, PREFETCH_AND_CACHES | plan->wait_states);
    reg_set(RCC_CFGR, prescaler(plan->apb1_shift) << 10 | prescaler(plan->apb2_shift) << 13);
    if (reg_await(FLASH_ACR, LATENCY, plan->wait_states) && switch_to(SW_PLL)) return NULL;
    (void)stop_pll();
    return NO_LOCK;
}

/* USART2, sending on PA2. */
void port_serial_start(uint32_t core_hz) {
    stm32_enable(RCC_AHB1ENR, GPIOAEN);
    stm32_enable(RCC_APB1ENR, USART2EN);
    reg_write(USART2_BRR, (apb1_hz(core_hz) + PORT_BAUD / 2) / PORT_BAUD);
    reg_write(USART2_CR1, UE | TE);
    reg_update(GPIOA_AFRL, 15u << 4 * TX_PIN, ALTERNATE_USART2 << 4 * TX_PIN);
    reg_update(GPIOA_MODER, 3u << 2 * TX_PIN, MODE_ALTERNATE << 2 * TX_PIN);
}

void port_serial_put(uint8_t byte) {
    (void)reg_await(USART2_SR, TXE, TXE);
    reg_write(USART2_DR, byte);
}

void port_rng_restart(void) {
    stm32_enable(RCC_AHB2ENR, RNG_CLOCK);
    stm32_rng_restart();
}

enum rng_result port_rng_poll(uint32_t *word) {
    return stm32_rng_poll(word);
}
