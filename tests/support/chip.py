"""Plays a chip's registers to the real Thumb image under Unicorn: what the STM32s have alike, and
the STM32F407 after RM0090."""

import itertools
import queue
import re
import struct
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import unicorn
from elftools.elf.elffile import ELFFile
from unicorn import arm_const

RCC_CR, RCC_PLLCFGR, RCC_CFGR = 0x40023800, 0x40023804, 0x40023808
ENABLES = RCC_AHB1ENR, RCC_AHB2ENR, RCC_APB1ENR = 0x40023830, 0x40023834, 0x40023840
FLASH_ACR, GPIOA_MODER, GPIOA_AFRL = 0x40023C00, 0x40020000, 0x40020020
USART_SR, USART_DR, USART_BRR, USART_CR1 = range(0x40004400, 0x40004410, 4)
RNG_CR, RNG_SR, RNG_DR = range(0x50060800, 0x5006080C, 4)
SYST_CSR, SYST_RVR, SYST_CVR, SCB_ICSR = 0xE000E010, 0xE000E014, 0xE000E018, 0xE000ED04
IDCODE, AIRCR, IWDG_KR = 0xE0042000, 0xE000ED0C, 0x40003000
FLASH, CCM, RAM, RETURN = 0x08000000, 0x10000000, 0x20000000, 0x080FFF00
# The register and the bit that give each of the STM32F407's peripherals its bus clock.
GATES = {GPIOA_MODER: (RCC_AHB1ENR, 0), USART_SR: (RCC_APB1ENR, 17), RNG_CR: (RCC_AHB2ENR, 6)}
NO_DSB = "no dsb after enabling a clock (erratum ES0182, 2.1.13)"

# An item of `rng` is a word, or what the status register says in its place.
BUSY, SEED_ERROR, CLOCK_ERROR = (0,), (0x45,), (0x21,)
A, B, C, D, E = (0x01010101 * n for n in (0xA1, 0xB2, 0xC3, 0xD4, 0xE5))


class Stm32:
    """A chip adds read() and write(), which assert its manual's rules, and rng_has_clock()."""

    def __init__(self, image, flash_kib, ram_kib, rng):
        self.rng = iter(rng or itertools.count(1))
        self.rng_item, self.rng_restarts = None, 0
        self.registers, self.sent = {}, bytearray()
        self.cpu = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS)
        self.cpu.mem_map(FLASH, flash_kib << 10)
        self.cpu.mem_map(RAM, ram_kib << 10)
        for base in (0x40000000, 0x48000000, 0x50000000, 0xE0000000):
            self.cpu.mmio_map(base, 1 << 20, self._on_read, base, self._on_write, base)
        with image.open("rb") as file:
            elf = ELFFile(file)
            for segment in elf.iter_segments("PT_LOAD"):
                self.load(segment["p_paddr"], segment.data())
            symbols = elf.get_section_by_name(".symtab").iter_symbols()
            self.symbols = {symbol.name: symbol["st_value"] for symbol in symbols}

    def load(self, address, data):
        self.cpu.mem_write(address, data)

    def __getitem__(self, address):
        return self.registers.get(address, 0)

    def _on_read(self, _cpu, offset, _size, base):
        return self.read(base + offset)

    def _on_write(self, _cpu, offset, _size, value, base):
        self.write(base + offset, value)

    def _rng_status(self):
        assert self[RNG_CR] & 4, "the RNG is off"
        if not self.rng_has_clock():
            return 0x22
        if self.rng_item in (None, BUSY):
            self.rng_item = next(self.rng, BUSY)
        return self.rng_item[0] if isinstance(self.rng_item, tuple) else 1

    def read(self, address):
        if address == RNG_SR:
            return self._rng_status()
        if address == RNG_DR:
            word, self.rng_item = self.rng_item, None
            assert isinstance(word, int), "DR was read without a good word in it"
            return word
        return self[address]

    def write(self, address, value):
        if address == RNG_CR and value & 4 and not self[RNG_CR] & 4:
            self.rng_item, self.rng_restarts = None, self.rng_restarts + 1
        if (address, value) == (AIRCR, 0x05FA0004):
            self.cpu.emu_stop()
        self.registers[address] = value

    def transmit(self, byte):
        self.sent.append(byte)
        if self.sent.endswith(b"#\n"):
            self.cpu.emu_stop()

    def boot(self):
        """Runs from reset to the harness's end marker, or to the next reset."""
        stack, start = struct.unpack("<2I", self.cpu.mem_read(FLASH, 8))
        self.cpu.reg_write(arm_const.UC_ARM_REG_SP, stack)
        self.cpu.emu_start(start, RETURN, timeout=300_000_000)
        return bytes(self.sent)

    def call(self, function, *arguments):
        for index, value in enumerate(arguments):
            self.cpu.reg_write(arm_const.UC_ARM_REG_R0 + index, value)
        self.cpu.reg_write(arm_const.UC_ARM_REG_SP, self.symbols["board_stack_top"])
        self.cpu.reg_write(arm_const.UC_ARM_REG_LR, RETURN | 1)
        self.cpu.emu_start(self.symbols[function], RETURN, count=10_000_000)
        low, high = map(self.cpu.reg_read, (arm_const.UC_ARM_REG_R0, arm_const.UC_ARM_REG_R1))
        return high << 32 | low


class Chip(Stm32):
    """The Discovery's STM32F407, wired as for the harness."""

    BAUD, PINS = 38400, (0xA8000020, 0x700)  # MODER and AFRL: the debugger's pins, and PA2 as TX

    def __init__(self, image, crystal=True, pll_locks=True, rng=None):
        super().__init__(image, 1024, 128, rng)
        self.crystal, self.pll_locks = crystal, pll_locks
        self.registers = {RCC_CR: 0x83, RCC_PLLCFGR: 0x24003010, IDCODE: 0x10076413}
        self.registers[GPIOA_MODER], self.unsettled = 0xA8000000, False

    def load(self, address, data):
        super().load(address, data)
        for at in (address + dsb.start() for dsb in re.finditer(bytes.fromhex("bff34f8f"), data)):
            self.cpu.hook_add(unicorn.UC_HOOK_CODE, self._settle, begin=at, end=at)

    def _settle(self, *_):
        self.unsettled = False

    def pll_hz(self, divisor):
        config = self[RCC_PLLCFGR]
        source = 8_000_000 if config >> 22 & 1 else 16_000_000
        return source // (config & 63) * (config >> 6 & 511) // divisor

    def core_hz(self):
        on_pll = self[RCC_CFGR] >> 2 & 3 == 2
        return self.pll_hz(2 + 2 * (self[RCC_PLLCFGR] >> 16 & 3)) if on_pll else 16_000_000

    def bus_hz(self, shift):
        return self.core_hz() >> max(0, (self[RCC_CFGR] >> shift & 7) - 3)

    def rng_has_clock(self):
        assert self[RCC_CR] >> 24 & 1, "the PLL was never started"
        assert self.pll_hz(self[RCC_PLLCFGR] >> 24 & 15) == 48_000_000
        return self[RCC_CR] >> 25 & 1

    def read(self, address):
        assert not self.unsettled or address in ENABLES, NO_DSB
        return 0xC0 if address == USART_SR else super().read(address)

    def _send(self, byte):
        assert (self[GPIOA_MODER], self[GPIOA_AFRL]) == self.PINS, "the pins are not USART2's"
        assert self[USART_CR1] & 0x3408 == 0x2008, "not sending 8 bits without parity"
        assert abs(self.bus_hz(10) / self[USART_BRR] / self.BAUD - 1) < 0.005, "another baud rate"
        self.transmit(byte)

    def write(self, address, value):
        assert not self.unsettled, NO_DSB
        self.unsettled = address in ENABLES
        if gate := GATES.get(address & ~0x3FF):
            assert self[gate[0]] >> gate[1] & 1, "a peripheral's bus clock is off"
        if address == RCC_CR:
            crystal = self.crystal and value >> 16 & 1
            has_input = crystal or not self[RCC_PLLCFGR] >> 22 & 1
            locked = self.pll_locks and has_input and value >> 24 & 1
            value = value & ~0x02020002 | (value & 1) << 1 | crystal << 17 | locked << 25
        elif address == RCC_PLLCFGR:
            assert not self[RCC_CR] >> 24 & 1, "the PLL was set while on"
        elif address == RCC_CFGR:
            source = value & 3 if self[RCC_CR] >> 25 & 1 else 0
            value = value & ~12 | source << 2
        elif address == USART_DR:
            self._send(value)
        super().write(address, value)
        assert self.core_hz() <= 30_000_000 * (1 + (self[FLASH_ACR] & 7)), "too few wait states"
        assert self.bus_hz(10) <= 42_000_000 and self.bus_hz(13) <= 84_000_000


class ExampleChip(Chip):
    """Wired as for the examples. The STM32F205 has the same registers for all that they use."""

    BAUD, PINS = 115200, (0xA80000A0, 0x7700)  # PA3 as RX too

    def __init__(self, image, noise=b"", **options):
        super().__init__(image, **options)
        self.cpu.mem_map(CCM, 64 << 10)
        self.arrived, self.to_host = bytearray(noise), queue.SimpleQueue()
        self.busy_polls, self.watchdog = 0, []

    def read(self, address):
        if address == USART_SR:
            self.busy_polls -= self.busy_polls > 0
            return 0xC0 * (not self.busy_polls) | 0x20 * bool(self.arrived and self[USART_CR1] & 4)
        return self.arrived.pop(0) if address == USART_DR else super().read(address)

    def write(self, address, value):
        if address in (USART_DR, AIRCR):
            assert not self.busy_polls, "a byte is cut short"
            self.busy_polls = 2
        if address == IWDG_KR:
            self.watchdog.append(value)
        super().write(address, value)

    def transmit(self, byte):
        self.sent.append(byte)
        self.to_host.put(bytes([byte]))

    def lines(self):
        return self.boot().decode().splitlines()

    def talk(self, host):
        """Boots while `host` has the other end of the wire as a serial port. Returns its result."""
        port = SimpleNamespace(read=lambda _: self.to_host.get(), write=self.arrived.extend)
        with ThreadPoolExecutor(1) as pool:
            outcome = pool.submit(host, port)
            try:
                self.boot()
            finally:
                self.to_host.put(b"")
            return outcome.result()


class TickingChip(Chip):
    """SysTick runs at one cycle an instruction, and its handler `latency` cycles after a wrap."""

    PERIOD = 1 << 24

    def __init__(self, image):
        super().__init__(image)
        self.time = self.served = self.latency = 0
        self.cpu.hook_add(unicorn.UC_HOOK_CODE, self._tick)

    def set_time(self, time):
        self.time, self.served = time, time // self.PERIOD
        self.cpu.mem_write(self.symbols["wraps"], self.served.to_bytes(4, "little"))

    def _tick(self, *_):
        self.time += 1
        if self.time >= (self.served + 1) * self.PERIOD + self.latency:
            self.set_time(self.time)

    def read(self, address):
        if address == SYST_CVR:
            return -self.time % self.PERIOD
        if address == SCB_ICSR:
            return (self.time // self.PERIOD > self.served) << 26
        return super().read(address)
