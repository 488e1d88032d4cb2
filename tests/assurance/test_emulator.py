"""The checker's emulator against Unicorn, one random instruction at a time."""

import random
import re
import struct

import capstone
import pytest
import unicorn
from unicorn import arm_const

from tools.assurance import skips
from tools.assurance.machine import FLASH_START, RAM_START, STATE, Machine, Thread, Word

CODE, DATA, DATA_BYTES = FLASH_START + 0x2000, RAM_START + 0x10000, 0x8000
ORACLE_REGISTERS = [getattr(arm_const, f"UC_ARM_REG_{name.upper()}") for name in STATE[:15]]
N, GE = STATE.index("N"), STATE.index("GE")
EDGES = [0, 1, 31, 32, 33, 0x7FFF, 0x8000, 0x7FFFFFFF, 0x80000000, 0xFFFF0000, 0xFFFFFFFF]
DISASSEMBLER = capstone.Cs(capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS)
# The bits that are fixed in each family of 32-bit encodings, and their values.
FAMILIES = [
    (0xFE000000, 0xE8000000),
    (0xFE008000, 0xEA000000),
    (0xF8008000, 0xF0000000),
    (0xF8008000, 0xF0008000),
    (0xFE000000, 0xF8000000),
    (0xFE800FC0, 0xF8000000),
    (0xFF00F000, 0xFA00F000),
    (0xFF80F0F0, 0xFA00F000),
    (0xFF8000C0, 0xFB000000),
    (0xFF80F0C0, 0xFB00F000),
    (0xFF800000, 0xFB800000),
    (0xFF8000F0, 0xFB800000),
    (0xFFD0F0F0, 0xFB90F0F0),
    (0xFFF0FFE0, 0xE8D0F000),
    (0xFFF0F3FF, 0xF3808000),
]


def random_instruction(rng):
    """Leaves out what the architecture calls unpredictable, and the odd uses of sp and pc."""
    while True:
        if rng.random() < 0.3:
            code = struct.pack("<H", rng.randrange(0xE800))
        else:
            fixed, value = rng.choice(FAMILIES)
            bits = rng.getrandbits(32) & ~fixed | value
            code = struct.pack("<HH", bits >> 16, bits & 0xFFFF)
        for _, _, name, operands in DISASSEMBLER.disasm_lite(code, CODE, 1):
            named = re.findall(r"\b(?:r\d+|sb|sl|fp|ip|sp|lr|pc)\b", operands)
            moves = name.startswith(("ld", "st", "push", "pop"))
            repeats = len(set(named)) < len(named)
            if "pc" in named and not (moves and re.search(r"\[pc[^]]*]$", operands)):
                continue
            if "sp" in named and len(code) == 4 and not (moves and "[sp" in operands):
                continue
            if repeats and (moves or re.match("[us]m(ull|lal|lsld|aal)", name)):
                continue
            if not name.startswith("it"):
                return code, name, operands


def random_state(rng, pointers):
    def value():
        if pointers:
            return rng.choice(
                [DATA + DATA_BYTES // 2 + 4 * rng.randrange(64), 4 * rng.randrange(64)]
            )
        return rng.choice(EDGES) if rng.random() < 0.3 else rng.getrandbits(32)

    state = [value() for _ in range(15)] + [0] * 3 + [rng.getrandbits(1) for _ in range(4)]
    state[13] = DATA + DATA_BYTES // 2
    return [*state, int.from_bytes(rng.choices([0, 255], k=4), "little")]


def status_word(state):
    flags = sum(state[N + i] << (31 - i) for i in range(4))
    return flags | sum((state[GE] >> 8 * i & 1) << (16 + i) for i in range(4))


class Bench:
    """Runs each sequence at a fresh address, as our emulator remembers what it decoded."""

    def __init__(self, rng):
        self.machine, self.address = Machine(), CODE
        self.thread = Thread(self.machine)
        self.data = rng.randbytes(DATA_BYTES)
        self.oracle = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB)
        self.oracle.ctl_set_cpu_model(arm_const.UC_CPU_ARM_CORTEX_A15)
        self.oracle.mem_map(0, 1 << 21)
        flash = rng.randbytes(RAM_START)
        self.machine.value[:RAM_START] = flash
        self.oracle.mem_write(0, flash)

    def place(self, code):
        self.address += 10
        self.machine.value[self.address : self.address + len(code)] = code
        self.oracle.mem_write(self.address, code)
        self.oracle.ctl_remove_cache(self.address, self.address + 10)

    def ours(self, state, steps, secrets=None):
        """Values and secret masks of the registers and of the data; None after any finding."""
        cpu, span = self.thread.state, slice(DATA, DATA + DATA_BYTES)
        self.machine.value[span], self.machine.secret[span] = self.data, bytes(DATA_BYTES)
        for n, value in enumerate(state):
            cpu.r[n] = Word(value, secrets[n] if secrets else 0)
        cpu.pc, cpu.stack_limit = self.address, DATA + DATA_BYTES // 4
        cpu.it_state = cpu.stopped = cpu.finding_count = 0
        self.thread.step(steps)
        if cpu.finding_count:
            return None
        kept = [word if name else Word() for name, word in zip(STATE, cpu.r, strict=True)]
        return (
            [word.value for word in kept] + [cpu.pc, bytes(self.machine.value[span])],
            [word.secret for word in kept] + [0, bytes(self.machine.secret[span])],
        )

    def theirs(self, state, steps, size):
        oracle = self.oracle
        oracle.mem_write(DATA, self.data)
        oracle.reg_write(arm_const.UC_ARM_REG_CPSR, status_word(state) | 0x30)
        for register, value in zip(ORACLE_REGISTERS, state, strict=False):
            oracle.reg_write(register, value)
        try:
            oracle.emu_start(self.address | 1, self.address + size, count=steps)
        except unicorn.UcError as error:
            if error.errno != unicorn.UC_ERR_FETCH_UNMAPPED:
                return None
        return (
            [oracle.reg_read(register) for register in ORACLE_REGISTERS],
            oracle.reg_read(arm_const.UC_ARM_REG_CPSR) & 0xF00F0000,
            oracle.reg_read(arm_const.UC_ARM_REG_PC),
            bytes(oracle.mem_read(DATA, DATA_BYTES)),
        )


def cases(bench, rng, count):
    for _ in range(count):
        code, name, operands = random_instruction(rng)
        steps = 1
        if rng.random() < 0.3 and not name.startswith(("b", "cb", "tb", "movs")):
            code, steps = bytes([rng.randrange(14) << 4 | 8, 0xBF]) + code, 2
        bench.place(code)
        state = random_state(rng, name.startswith(("ld", "st", "tb")))
        yield f"{name} {operands} ({code.hex()})", state, steps, len(code)


@pytest.mark.parametrize("count", [6000, pytest.param(90000, marks=pytest.mark.long)])
def test_results_equal_unicorns(count):
    rng = random.Random(count)
    bench, compared = Bench(rng), set()
    for text, state, steps, size in cases(bench, rng, count):
        ours = bench.ours(state, steps)
        theirs = ours and bench.theirs(state, steps, size)
        if theirs:
            values = ours[0]
            assert (values[:15], status_word(values), *values[-2:]) == theirs, text
            compared.add(text.split()[0].removesuffix(".w"))
    assert len(compared) > 150


def test_the_core_for_skips_computes_the_same():
    """Its memory lies elsewhere, so whole verifications test its loads and stores."""
    rng, core = random.Random(0), skips.core()
    bench, expected = Bench(rng), []
    for text, state, steps, _ in cases(bench, rng, 6000):
        if not text.startswith(("ld", "st", "tb", "p", "bx", "blx")) and (
            ours := bench.ours(state, steps)
        ):
            expected.append((text, state, steps, bench.address, ours[0][:-1]))
    core.core_load(bytes(bench.machine.value[: skips.RAM_START]), bytes(skips.CODE_END))
    r = core.core_registers()
    for text, state, steps, address, values in expected:
        for n, value in enumerate([*state, address]):
            r[n] = Word(value)
        core.core_run(steps, False)
        assert [r[n].value if name else 0 for n, name in enumerate((*STATE, "pc"))] == values, text
    assert len(expected) > 3000


def as_number(item):
    return int.from_bytes(item, "little") if isinstance(item, bytes) else item


@pytest.mark.parametrize("count", [4000, pytest.param(90000, marks=pytest.mark.long)])
def test_a_change_of_secret_bits_changes_no_bit_that_counts_as_public(count):
    rng = random.Random(count)
    bench, spread = Bench(rng), 0
    for text, state, steps, _ in cases(bench, rng, count):
        masks = [0, 0, 0, 1 << rng.randrange(32), 0xFF << rng.randrange(25), 0xFFFFFFFF]
        secrets = [rng.choice(masks) for _ in range(15)] + [0] * 3
        secrets += [rng.getrandbits(1) for _ in range(4)] + [rng.choice([0, 0xFF00])]
        secrets[13] = 0
        other = [
            v ^ s & rng.choice([-1, rng.getrandbits(32)])
            for v, s in zip(state, secrets, strict=True)
        ]
        other[GE] = state[GE] ^ secrets[GE]
        first, second = bench.ours(state, steps, secrets), bench.ours(other, steps, secrets)
        if first and second:
            for a, b, secret in zip(first[0], second[0], first[1], strict=True):
                assert (as_number(a) ^ as_number(b)) & ~as_number(secret) == 0, text
            spread += first[1][: len(STATE)] != secrets
    assert spread > count // 4
