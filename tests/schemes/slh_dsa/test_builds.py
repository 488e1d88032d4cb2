"""The kernel, what each set links, and the firmware's own hashes."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.schemes.slh_dsa.model import SlhDsa, formatted
from tests.support.builds import M4, Machine, execute, link
from tests.support.commands import run
from tests.support.paths import PROGRAMS, ROOT
from tests.support.verifying import sample

HERE = Path(__file__).resolve().parent
OURS = [*ROOT.glob("common/sha2/*.[cS]"), *ROOT.glob("crypto_sign/slh-dsa/*.[cS]")]


def firmware(folder, cases, *sources_and_flags):
    """Sources take the place of the library's own copies."""
    schemes = "".join(f"&perk_sig_{case.scheme.replace('-', '_')}, " for case in cases)
    numbers = (",".join(map(str, case.key + case.signature + case.message)) for case in cases)
    inputs = ", ".join(f"(const uint8_t[]){{{text}}}" for text in numbers)
    (folder / "cases.c").write_text(
        '#include "perk_sig_slh_dsa.h"\n'
        f"const perk_sig *const schemes[] = {{{schemes}0}};\n"
        f"const uint8_t *const inputs[] = {{{inputs}}};\n"
    )
    sources = HERE / "firmware.c", folder / "cases.c", *sources_and_flags
    return link(M4, folder / "firmware", "-ffunction-sections", "-DPERK_WITH_SLH_DSA=1", *sources)


def symbols(program):
    return run("arm-none-eabi-nm", program)


def with_false_messages(*names):
    cases = [sample(f"slh-dsa-{name}") for name in names]
    return [*cases, *(replace(case, message=bytes(33)) for case in cases)]


@pytest.mark.parametrize(
    "on", [M4, pytest.param(Machine("cortex-m3"), marks=pytest.mark.long)], ids=str
)
def test_the_chain_kernel_equals_its_twin(tmp_path, on):
    assert execute(on, link(on, tmp_path / "twins", HERE / "twins.c")) == ["270 agreed"]


@pytest.mark.parametrize(
    ("name", "hashes"),
    [("sha2-128s", {"sha256"}), ("sha2-192s", {"sha256", "sha512"}), ("shake-128s", {"keccak"})],
)
def test_a_set_links_only_its_own_hashes(tmp_path, name, hashes):
    linked = symbols(firmware(tmp_path, [sample(f"slh-dsa-{name}")]))
    assert {h for h in ("sha256", "sha512", "keccak") if f"perk_{h}" in linked} == hashes


def test_the_firmwares_own_sha256(tmp_path):
    cases = with_false_messages("sha2-128s", "sha2-192s")
    program = firmware(tmp_path, cases, "-DPERK_EXTERNAL_SHA256=1", *OURS)
    assert "perk_sha256_thumb2" not in symbols(program)
    assert "perk_slh_chain_thumb2" not in symbols(program)
    verdicts, calls = zip(*map(str.split, execute(M4, program)), strict=True)
    assert verdicts == ("valid", "valid", "invalid", "invalid")

    # With n = 24 it serves F alone: the seed's block, the FORS leaves, and the chains.
    case, slh = cases[1], SlhDsa(cases[1].scheme)
    slh.seed = case.key[: slh.n]
    steps = slh.chain_steps(case.key, formatted(case.message), case.signature)
    assert int(calls[1]) == 1 + slh.k + steps


@pytest.mark.parametrize("lanes", [1, pytest.param(2, marks=pytest.mark.long)])
def test_the_firmwares_own_keccak(tmp_path, lanes):
    flags = f"-DPERK_EXTERNAL_KECCAK={lanes}", f"-DINTERLEAVED={lanes - 1}"
    sources = ROOT / "crypto_sign/slh-dsa/suite_shake.c", PROGRAMS / "external_keccak.c"
    sources += ROOT / "common/keccak/lane.c", ROOT / "common/keccak/sponge.c"
    program = firmware(tmp_path, with_false_messages("shake-128s"), *flags, *sources)
    assert "perk_keccak_thumb2" not in symbols(program)
    assert execute(M4, program) == ["valid 0", "invalid 0"]
