"""The signing example."""

import re

import pytest

from tests.packaging.binaries import sections
from tests.support.commands import make, run, run_stm32
from tests.support.paths import ROOT

CCM_AT, SRAM_AT = 0x10000000, 0x20000000


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("signer")

    def with_variables(*goals, **variables):
        example = ROOT / "examples/signer"
        return folder, make(*goals, cwd=example, OUT=folder, BUILD=folder / "obj", **variables)

    return with_variables


def workspace_in_map(folder):
    """The address and size of main.c's workspace."""
    link_map = (folder / "signer.map").read_text()
    found = re.search(r"^ \.(?:ccm|bss\.workspace)\s+(0x\w+)\s+(0x\w+)", link_map, re.MULTILINE)
    return int(found[1], 16), int(found[2], 16)


def test_signs_and_verifies_with_keys_that_it_calls_test_keys(build):
    _, output = build("run")
    lines = output.splitlines()
    assert "TEST KEYS" in lines[-5]
    assert lines[-4:-1] == ["keygen: ok", "sign: ok", "verify: ok"]
    assert re.fullmatch("verify an altered message: .*signature.*", lines[-1])


def test_makes_no_key_when_the_generator_is_dead(build):
    folder, _ = build()
    (line,) = run_stm32("netduinoplus2", folder / "signer.elf")
    assert re.fullmatch("keygen: .*random.*", line)


def test_each_clock_has_started_before_its_peripheral_is_used(build):
    folder, _ = build()
    for function, clocks in [("random_start", 1), ("board_init", 2)]:
        code = run("arm-none-eabi-objdump", f"--disassemble={function}", folder / "signer.elf")
        steps = " ".join(re.findall(r"\t(orr|str|dsb)\b", code))
        assert steps.count("orr str dsb") == clocks


def test_ccm_option_moves_the_workspace(build):
    folder, _ = build(CCM=1)
    assert workspace_in_map(folder) == (CCM_AT, 64 * 1024)
    in_ccm = [name for name, _, at in sections(folder / "signer.elf") if CCM_AT <= at < SRAM_AT]
    assert in_ccm == [".ccm"]
    build(folder / "signer.bin", CCM=1)
    assert (folder / "signer.bin").stat().st_size < 64 * 1024  # flash holds no copy of it

    build(CCM=0)
    assert workspace_in_map(folder)[0] >= SRAM_AT
