import hashlib
import random

import pytest
import unicorn
from elftools.elf.elffile import ELFFile
from unicorn import arm_const

from tests.support.builds import HOST, M3, M4, Machine, execute, link
from tests.support.paths import ROOT

M0 = Machine("cortex-m0plus")
MACHINES = [M3, M4, pytest.param(M0, marks=pytest.mark.long)]


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    linked = {}

    def for_machine(on):
        if on not in linked:
            linked[on] = link(
                on, tmp_path_factory.mktemp("sha2") / "sha2", ROOT / "tests/common/sha2_digests.c"
            )
        return linked[on]

    return for_machine


@pytest.mark.parametrize("on", [HOST, *MACHINES], ids=str)
def test_digests_equal_hashlib_and_kernels_their_twins(program, on):
    data = bytes((i * i + 7 * i + 3) % 256 for i in range(400))
    expected = [
        hashlib.new(name, data[:size]).hexdigest()
        for size in range(len(data) + 1)
        for name in ("sha256", "sha512")
    ]
    expected.append(f"{8 * 0x0123456789ABCD00:016x}")
    assert execute(on, program(on)) == expected + ["400 agreed"] * (on in (M3, M4))


def traced(path, name, data):
    """The digest of `data`, and the address of every instruction and access on the way to it."""
    ram, digest_at, data_at, stop = 0x30000000, 0x30000200, 0x30000400, 0x30000800
    chip = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS)
    with path.open("rb") as file:
        elf = ELFFile(file)
        symbols = {s.name: s["st_value"] for s in elf.get_section_by_name(".symtab").iter_symbols()}
        flash = next(elf.iter_segments("PT_LOAD"))
        chip.mem_map(flash["p_vaddr"], 0x40000)
        chip.mem_write(flash["p_vaddr"], flash.data())
    chip.mem_map(ram, 0x2000)
    chip.mem_write(data_at, data)
    trace = []
    chip.hook_add(unicorn.UC_HOOK_CODE, lambda _, address, *rest: trace.append(address))
    accesses = unicorn.UC_HOOK_MEM_READ | unicorn.UC_HOOK_MEM_WRITE
    chip.hook_add(accesses, lambda _, kind, address, *rest: trace.append(address))
    size = hashlib.new(name).digest_size
    for step, *arguments in ["init"], ["absorb", data_at, len(data)], ["finish", digest_at, size]:
        for i, value in enumerate([ram, *arguments]):
            chip.reg_write(arm_const.UC_ARM_REG_R0 + i, value)
        chip.reg_write(arm_const.UC_ARM_REG_SP, ram + 0x2000)
        chip.reg_write(arm_const.UC_ARM_REG_LR, stop | 1)
        chip.emu_start(symbols[f"perk_{name}_{step}"], stop)
    return bytes(chip.mem_read(digest_at, size)), trace


@pytest.mark.parametrize("on", MACHINES, ids=str)
@pytest.mark.parametrize("name", ["sha256", "sha512"])
def test_no_branch_or_address_depends_on_the_data(program, on, name):
    messages = bytes(150), b"\xff" * 150, random.Random(0).randbytes(150)
    digests, traces = zip(*(traced(program(on), name, data) for data in messages), strict=True)
    assert list(digests) == [hashlib.new(name, data).digest() for data in messages]
    assert len(traces[0]) > 5000 and traces[0] == traces[1] == traces[2]
