/* The STM32L4R5's peripherals, after its reference manual (RM0432). */
#include "registers.h"
#include "stm32.h"

#define RCC_CR 0x40021000u
#define RCC_CFGR 0x40021008u
#define RCC_PLLCFGR 0x4002100Cu
#define RCC_AHB2ENR 0x4002104Cu
#define RCC_APB1ENR1 0x40021058u
#define RCC_APB1ENR2 0x4002105Cu
#define RCC_CCIPR 0x40021088u
#define RCC_CRRCR 0x40021098u
#define PWR_CR1 0x40007000u
#define PWR_CR2 0x40007004u
#define PWR_SR2 0x40007014u
#define PWR_CR5 0x40007080u
#define FLASH_ACR 0x40022000u
#define GPIOG_MODER 0x48001800u
#define GPIOG_AFRL 0x48001820u
#define LPUART1_CR1 0x40008000u
#define LPUART1_BRR 0x4000800Cu
#define LPUART1_ISR 0x4000801Cu
#define LPUART1_TDR 0x40008028u

enum { MSION = BIT(0), MSIRDY = BIT(1), MSIRANGE = 15 << 4, MSI_4_MHZ = 6 << 4 };
enum { HSION = BIT(8), HSIRDY = BIT(10), HSI48ON = BIT(0), HSI48RDY = BIT(1) };
enum { PLLON = BIT(24), PLLRDY = BIT(25), PLL_FROM_HALF_HSI16 = 2 | 1 << 4, PLLREN = BIT(24) };
enum { SW = 3, SW_MSI = 0, SW_PLL = 3, SWS_SHIFT = 2, PRESCALERS = 0x3FF0, AHB_HALVED = 0x80 };
enum { GPIOGEN = BIT(6), RNG_CLOCK = BIT(18), PWREN = BIT(28), LPUART1EN = BIT(0) };
enum { LPUART1SEL = 3 << 10, FROM_APB1 = 0, CLK48SEL = 3 << 26, FROM_HSI48 = 0 };
enum { VOS = 3 << 9, RANGE_1 = 1 << 9, VOSF = BIT(10), NO_BOOST = BIT(8), IOSV = BIT(9) };
enum { LATENCY = 15, MOST_WAIT_STATES = 5, PREFETCH_AND_CACHES = 0x700 };
enum { UE = BIT(0), TE = BIT(3), TXE = BIT(7) };
enum { TX_PIN = 7, MODE_ALTERNATE = 2, ALTERNATE_LPUART1 = 8 };

const struct port_facts port_facts = {
    .reset_hz = 4000000,
    .hz = {[CLOCK_FAST] = 120000000, [CLOCK_BENCHMARK] = 20000000},
    .guards =
        {
            {0x00000000, 21, GUARD_NO_ACCESS}, /* null pointers */
            {0x08000000, 21, GUARD_READ_ONLY}, /* flash */
            {0x1F000000, 24, GUARD_NO_ACCESS}, /* below the stack: too wide for any frame to skip */
        },
};

/* The PLL takes 8 MHz from the 16 MHz oscillator, and gives core and buses 8 n / r MHz. Each 20 MHz
 * beyond the first costs a wait state, and more than 80 need the regulator's boost. */
static const struct clock_plan {
    uint32_t n, r, wait_states;
    bool boost;
} clock_plans[] = {
    [CLOCK_FAST] = {.n = 30, .r = 2, .wait_states = MOST_WAIT_STATES, .boost = true},
    [CLOCK_BENCHMARK] = {.n = 20, .r = 8, .wait_states = 0, .boost = false},
};

bool port_is_emulated(void) {
    return false;
}

static bool starts(uint32_t address, uint32_t on, uint32_t ready) {
    reg_set(address, on);
    return reg_await(address, ready, ready);
}

static bool set_wait_states(uint32_t count) {
    reg_update(FLASH_ACR, LATENCY, PREFETCH_AND_CACHES | count);
    return reg_await(FLASH_ACR, LATENCY, count);
}

/* At least 1 us at 60 MHz: a read takes a cycle or more. */
static void dwell(void) {
    for (unsigned reads = 0; reads < 60; reads++) (void)reg_read(RCC_CFGR);
}

/* The way to and from more than 80 MHz leads through 1 us at half that speed. */
static bool switch_to(uint32_t source) {
    reg_update(RCC_CFGR, PRESCALERS, AHB_HALVED);
    dwell();
    reg_update(RCC_CFGR, SW, source);
    bool switched = reg_await(RCC_CFGR, SW << SWS_SHIFT, source << SWS_SHIFT);
    dwell();
    reg_update(RCC_CFGR, PRESCALERS, 0);
    return switched;
}

/* A debugger may have left other clocks running, and the PLL can be set only while it is off. */
static bool return_to_reset_clock(void) {
    if (!set_wait_states(MOST_WAIT_STATES) || !starts(RCC_CR, MSION, MSIRDY)) return false;
    reg_update(RCC_CR, MSIRANGE, MSI_4_MHZ);
    if (!switch_to(SW_MSI)) return false;
    reg_update(RCC_CR, PLLON, 0);
    return reg_await(RCC_CR, PLLRDY, 0);
}

const char *port_clock_start(enum clock_mode mode) {
    static const char no_lock[] = "the PLL does not start; check the board's supply";
    const struct clock_plan *plan = &clock_plans[mode];
    if (!return_to_reset_clock()) return no_lock;

    stm32_enable(RCC_APB1ENR1, PWREN);
    reg_update(PWR_CR1, VOS, RANGE_1);
    if (!reg_await(PWR_SR2, VOSF, 0)) return "the regulator does not settle; check the supply";
    reg_update(PWR_CR5, NO_BOOST, plan->boost ? 0 : NO_BOOST);

    if (!starts(RCC_CR, HSION, HSIRDY) || !starts(RCC_CRRCR, HSI48ON, HSI48RDY))
        return "an internal oscillator does not start; check the board's supply";
    reg_update(RCC_CCIPR, CLK48SEL, FROM_HSI48);

    reg_write(RCC_PLLCFGR, PLL_FROM_HALF_HSI16 | plan->n << 8 | (plan->r / 2 - 1) << 25);
    if (!starts(RCC_CR, PLLON, PLLRDY)) return no_lock;
    reg_set(RCC_PLLCFGR, PLLREN);
    if (switch_to(SW_PLL) && set_wait_states(plan->wait_states)) return NULL;
    (void)return_to_reset_clock();
    return no_lock;
}

/* LPUART1, sending on PG7. That pin has a supply of its own, VDDIO2, and is cut off until IOSV. */
void port_serial_start(uint32_t core_hz) {
    stm32_enable(RCC_APB1ENR1, PWREN);
    reg_set(PWR_CR2, IOSV);
    stm32_enable(RCC_AHB2ENR, GPIOGEN);
    reg_update(RCC_CCIPR, LPUART1SEL, FROM_APB1);
    stm32_enable(RCC_APB1ENR2, LPUART1EN);
    reg_write(LPUART1_CR1, 0); /* the divisor, in 256ths, can be set only while the port is off */
    reg_write(LPUART1_BRR, (uint32_t)((256 * (uint64_t)core_hz + PORT_BAUD / 2) / PORT_BAUD));
    reg_write(LPUART1_CR1, UE | TE);
    reg_update(GPIOG_AFRL, 15u << 4 * TX_PIN, (uint32_t)ALTERNATE_LPUART1 << 4 * TX_PIN);
    reg_update(GPIOG_MODER, 3u << 2 * TX_PIN, MODE_ALTERNATE << 2 * TX_PIN);
}

void port_serial_put(uint8_t byte) {
    (void)reg_await(LPUART1_ISR, TXE, TXE);
    reg_write(LPUART1_TDR, byte);
}

void port_rng_restart(void) {
    stm32_enable(RCC_AHB2ENR, RNG_CLOCK);
    stm32_rng_restart();
}

enum rng_result port_rng_poll(uint32_t *word) {
    return stm32_rng_poll(word);
}
