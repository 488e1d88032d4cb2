"""The Nucleo's STM32L4R5, after RM0432. Whatever takes time on the chip takes a few accesses here,
so firmware that does not wait breaks a rule."""

import bisect

from tests.support.chip import RNG_CR, Stm32

RCC_CR, RCC_CFGR, RCC_PLLCFGR = 0x40021000, 0x40021008, 0x4002100C
RCC_AHB2ENR, RCC_APB1ENR1, RCC_APB1ENR2 = 0x4002104C, 0x40021058, 0x4002105C
RCC_CCIPR, RCC_CRRCR, FLASH_ACR = 0x40021088, 0x40021098, 0x40022000
PWR_CR1, PWR_CR2, PWR_SR2, PWR_CR5 = 0x40007000, 0x40007004, 0x40007014, 0x40007080
GPIOG_MODER, GPIOG_AFRL = 0x48001800, 0x48001820
UART_CR1, UART_BRR, UART_ISR, UART_TDR = 0x40008000, 0x4000800C, 0x4000801C, 0x40008028

MHZ = 1_000_000
DELAY, START_UP = 4, 200  # in accesses; the second is an oscillator's
AT_RESET = {RCC_CR: 0x63, RCC_PLLCFGR: 0x1000, FLASH_ACR: 0x600, PWR_CR1: 0x200, PWR_CR5: 0x100}
AT_RESET |= {GPIOG_MODER: 0xFFFFFFFF, UART_ISR: 0xC0}
# The register, the bit that turns it on, and the bit that says it is ready.
OSCILLATORS = {
    "MSI": (RCC_CR, 1 << 0, 1 << 1),
    "HSI16": (RCC_CR, 1 << 8, 1 << 10),
    "PLL": (RCC_CR, 1 << 24, 1 << 25),
    "HSI48": (RCC_CRRCR, 1 << 0, 1 << 1),
}
SOURCES = {0: "MSI", 1: "HSI16", 3: "PLL"}
MSI_MHZ = {6: 4, 7: 8, 8: 16, 9: 24, 10: 32, 11: 48}
# The bus clock of the peripheral in each kilobyte.
GATES = {
    PWR_CR1 >> 10: (RCC_APB1ENR1, 1 << 28),
    UART_CR1 >> 10: (RCC_APB1ENR2, 1 << 0),
    GPIOG_MODER >> 10: (RCC_AHB2ENR, 1 << 6),
    RNG_CR >> 10: (RCC_AHB2ENR, 1 << 18),
}


class Nucleo(Stm32):
    def __init__(self, image, dead=None, rng=None, left_behind=None):
        """`dead` names an oscillator that never gets ready, or the "regulator"."""
        super().__init__(image, 2048, 640, rng)
        self.dead, self.registers = dead, AT_RESET | (left_behind or {})
        self.in_range_1 = self[PWR_CR1] >> 9 & 3 == 1
        self.clocked = {}  # each enable register, as last read back
        self.accesses, self.pending = [], []
        self.hz, self.seconds_at_hz = self.core_hz(), 0

    def is_ready(self, name):
        register, _, ready = OSCILLATORS[name]
        return bool(self[register] & ready)

    def pll_hz(self):
        config = self[RCC_PLLCFGR]
        assert config & 3 == 2 and self.is_ready("HSI16"), "the PLL has no input"
        reference = 16 * MHZ / (1 + (config >> 4 & 15))
        vco = reference * (config >> 8 & 127)
        assert 2.66 * MHZ <= reference <= 8 * MHZ and 64 * MHZ <= vco <= 344 * MHZ
        return vco / (2 + 2 * (config >> 25 & 3))

    def system_hz(self):
        source = SOURCES[self[RCC_CFGR] >> 2 & 3]
        assert self.is_ready(source), "the core's clock is off"
        if source == "PLL":
            assert self[RCC_PLLCFGR] >> 24 & 1, "the PLL's output is off"
            return self.pll_hz()
        msi = MSI_MHZ[self[RCC_CR] >> 4 & 15] if self[RCC_CR] & 8 else 4
        return MHZ * (msi if source == "MSI" else 16)

    def core_hz(self):
        return self.system_hz() / 2 ** max(0, (self[RCC_CFGR] >> 4 & 15) - 7)

    def _check_speed(self):
        hz, boost = self.core_hz(), not self[PWR_CR5] & 0x100
        assert self.system_hz() <= (120 if self.in_range_1 else 26) * MHZ, "the voltage is too low"
        assert hz <= 80 * MHZ or boost, "over 80 MHz without the boost"
        per_state = 20 if self.in_range_1 else 8
        assert hz <= per_state * MHZ * (1 + (self[FLASH_ACR] & 15)), "too few wait states"
        if hz == self.hz:
            return
        slower, faster = sorted((hz, self.hz))
        assert faster <= 80 * MHZ or slower >= faster / 2, "no step at half speed"
        assert self.hz != 60 * MHZ or self.seconds_at_hz >= 1e-6, "under 1 us at half speed"
        self.hz, self.seconds_at_hz = hz, 0

    def _later(self, address, mask, bits, delay=DELAY):
        bisect.insort(self.pending, (len(self.accesses) + delay, address, mask, bits))

    def _pass_time(self, address, value):
        """An access takes a cycle at least."""
        self.accesses.append((address, value))
        self.seconds_at_hz += 1 / self.hz
        while self.pending and self.pending[0][0] <= len(self.accesses):
            _, register, mask, bits = self.pending.pop(0)
            self.registers[register] = self[register] & ~mask | bits
            self.in_range_1 |= register == PWR_SR2
            self._check_speed()
        if gate := GATES.get(address >> 10):
            assert self.clocked.get(gate[0], 0) & gate[1], "a peripheral has no clock yet"

    def rng_has_clock(self):
        assert self.is_ready("HSI48") and not self[RCC_CCIPR] >> 26 & 3, "the RNG has no 48 MHz"
        return True

    def read(self, address):
        self._pass_time(address, None)
        if address in (RCC_AHB2ENR, RCC_APB1ENR1, RCC_APB1ENR2):
            self.clocked[address] = self[address]
        return super().read(address)

    def _switch_oscillators(self, address, value):
        for name, (register, on, ready) in OSCILLATORS.items():
            if register != address:
                continue
            value = value & ~ready | self[address] & ready
            if (value ^ self[address]) & on and name != self.dead:
                if name == "PLL" and value & on:
                    assert self.in_range_1, "the PLL was started before the voltage rose"
                    self.pll_hz()
                self._later(address, ready, ready if value & on else 0, START_UP)
        return value

    def _send(self, byte):
        assert self[PWR_CR2] >> 9 & 1, "VDDIO2 is cut off"
        assert self[GPIOG_MODER] == 0xFFFFBFFF and self[GPIOG_AFRL] == 8 << 28, "PG7 is not TX"
        assert self[UART_CR1] & 0x10001409 == 9, "not sending 8 bits without parity"
        assert not self[RCC_CCIPR] >> 10 & 3 and self[RCC_CFGR] >> 8 & 7 < 4, "not the core's clock"
        assert 0x300 <= self[UART_BRR] < 1 << 20
        assert abs(256 * self.hz / self[UART_BRR] / 38400 - 1) < 0.005, "another baud rate"
        assert self[UART_ISR] & 0x80, "the last byte is still waiting"
        self.registers[UART_ISR] = 0
        self._later(UART_ISR, 0xC0, 0xC0)
        self.transmit(byte)

    def write(self, address, value):
        self._pass_time(address, value)
        old = self[address]
        if address in (RCC_CR, RCC_CRRCR):
            value = self._switch_oscillators(address, value)
        elif address == RCC_PLLCFGR and (value ^ old) & ~(1 << 24):
            assert not self[RCC_CR] >> 24 & 3, "the PLL was set while on"
        elif address == RCC_CFGR:
            assert self.is_ready(SOURCES[value & 3]), "the new clock is not ready"
            self._later(address, 12, (value & 3) << 2)
            value = value & ~12 | old & 12
        elif address == FLASH_ACR:
            self._later(address, 15, value & 15)
            value = value & ~15 | old & 15
        elif address == PWR_CR1 and (value ^ old) >> 9 & 3:
            assert value >> 9 & 3 == 1
            self.registers[PWR_SR2] = 1 << 10
            if self.dead != "regulator":
                self._later(PWR_SR2, 1 << 10, 0)
        elif address == UART_BRR:
            assert not self[UART_CR1] & 1, "the baud rate was set while the port is on"
        elif address == UART_TDR:
            self._send(value)
        super().write(address, value)
        self._check_speed()
