/* The Discovery's port.c on libopencm3, used when OPENCM3_DIR names a built checkout. */
#include <libopencm3/stm32/flash.h>
#include <libopencm3/stm32/gpio.h>
#include <libopencm3/stm32/rcc.h>
#include <libopencm3/stm32/rng.h>
#include <libopencm3/stm32/usart.h>

#include "registers.h"
#include "stm32f4discovery/clocks.h"

static const uint8_t prescalers[] = {RCC_CFGR_PPRE_NODIV, RCC_CFGR_PPRE_DIV2, RCC_CFGR_PPRE_DIV4};

static void enable(enum rcc_periph_clken peripheral) {
    rcc_periph_clock_enable(peripheral);
    __asm__ volatile("dsb" ::: "memory"); /* see stm32_enable() */
}

static bool starts(enum rcc_osc oscillator) {
    rcc_osc_on(oscillator);
    for (uint32_t polls = 0; polls < REG_POLLS; polls++)
        if (rcc_is_osc_ready(oscillator)) return true;
    return false;
}

const char *port_clock_start(enum clock_mode mode) {
    const struct clock_plan *plan = &clock_plans[mode];
    const uint32_t hz = port_facts.hz[mode];
    const struct rcc_clock_scale scale = {
        .pllm = CRYSTAL_MHZ,
        .plln = (uint16_t)plan->n,
        .pllp = (uint8_t)plan->p,
        .pllq = (uint8_t)plan->q,
        .pll_source = RCC_CFGR_PLLSRC_HSE_CLK,
        .flash_config = FLASH_ACR_ICEN | FLASH_ACR_DCEN | plan->wait_states,
        .hpre = RCC_CFGR_HPRE_NODIV,
        .ppre1 = prescalers[plan->apb1_shift],
        .ppre2 = prescalers[plan->apb2_shift],
        .voltage_scale = PWR_SCALE1,
        .ahb_frequency = hz,
        .apb1_frequency = hz >> plan->apb1_shift,
        .apb2_frequency = hz >> plan->apb2_shift,
    };
    /* The library waits for ever on a clock that does not start, so try both first. */
    if (!starts(RCC_HSE)) return NO_CRYSTAL;
    if (!rcc_is_osc_ready(RCC_PLL)) {
        rcc_set_main_pll_hse(scale.pllm, scale.plln, scale.pllp, scale.pllq, scale.pllr);
        if (!starts(RCC_PLL)) return NO_LOCK;
    }
    enable(RCC_PWR); /* the library would use it without waiting */
    rcc_clock_setup_pll(&scale);
    flash_prefetch_enable();
    return NULL;
}

void port_serial_start(uint32_t core_hz) {
    rcc_apb1_frequency = apb1_hz(core_hz);
    enable(RCC_GPIOA);
    enable(RCC_USART2);
    usart_set_baudrate(USART2, PORT_BAUD);
    usart_set_mode(USART2, USART_MODE_TX);
    usart_enable(USART2);
    gpio_set_af(GPIOA, GPIO_AF7, GPIO2);
    gpio_mode_setup(GPIOA, GPIO_MODE_AF, GPIO_PUPD_NONE, GPIO2);
}

void port_serial_put(uint8_t byte) {
    usart_send_blocking(USART2, byte);
}

void port_rng_restart(void) {
    enable(RCC_RNG);
    rng_disable();
    RNG_SR = 0;
    rng_enable();
}

/* rng_get_random() cannot tell an error from a word that is not ready. */
enum rng_result port_rng_poll(uint32_t *word) {
    if (RNG_SR & (RNG_SR_CECS | RNG_SR_SECS | RNG_SR_CEIS | RNG_SR_SEIS)) return RNG_ERROR;
    return rng_get_random(word) ? RNG_WORD : RNG_BUSY;
}
