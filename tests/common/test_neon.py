"""PERK's and ML-DSA's known answers on AArch64, through their kernels for NEON."""

import pytest

from mupq.schemes import scan
from mupq.target import aarch64_compiler
from tests.support import known_answers
from tests.support.commands import run
from tests.support.marks import long

KERNELS = {
    "perk": ["perk_keccak4", "perk_sort"],
    "ml-dsa": [f"perk_ml_dsa_{name}" for name in ("ntt", "inverse_ntt", "multiply_add", "dot")],
}
SCHEMES, QUICK = scan(), ("perk-128-fast-3", "ml-dsa-65")


@pytest.mark.parametrize(
    ("name", "kernels"),
    [
        (name, kernels) if name in QUICK else long(name, kernels)
        for family, kernels in KERNELS.items()
        for name in SCHEMES
        if name.startswith(family)
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_known_answers(tmp_path, name, kernels):
    compiler = *aarch64_compiler(), "-static"
    program = known_answers.build(tmp_path, SCHEMES[name], "m4speed", "aarch64", compiler)
    assert {f"{kernel}_neon" for kernel in kernels} <= set(run("nm", program).split())
    known_answers.check(program, SCHEMES[name], 1, ("qemu-aarch64", "-cpu", "cortex-a72"))
