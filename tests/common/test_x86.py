"""The kernels that an x86-64 picks at run time, and the registers that it must clear."""

from dataclasses import replace

import pytest

from mupq.errors import HarnessError
from mupq.schemes import scan
from mupq.target import common_sources
from tests.support import known_answers
from tests.support.builds import Machine, link
from tests.support.commands import run
from tests.support.marks import CPU_FLAGS, long, needs_x86
from tests.support.paths import ROOT
from tools.bench import host

pytestmark = needs_x86("avx2", "bmi2")

# The first has not even SSE4.1. The second has AVX, but not AVX2.
OLD_CPUS = [("qemu-x86_64", "-cpu", cpu) for cpu in ("qemu64", "qemu64,+xsave,+avx")]
PLAIN = Machine("host")
SCHEMES, ROWS = scan(), {row.scheme: row for row in host.rows()}
QUICK = ("perk-128-fast-3", "ml-dsa-65")
FURTHER = [name for name, scheme in SCHEMES.items() if "m4" in scheme.builds and name not in QUICK]


@pytest.mark.parametrize(
    "name", [*QUICK, *(long(name) for name in FURTHER if "122000" not in name)]
)
def test_known_answers_with_kernels_without_and_on_an_old_cpu(tmp_path, name):
    scheme, records = SCHEMES[name], 10 if name in QUICK else 1
    for build, emulators in ("m4", [(), *OLD_CPUS]), ("ref", [()]):
        program = known_answers.build(tmp_path / build, scheme, build, "host", ["cc"])
        assert ("perk_keccak_bmi" in run("nm", program)) == (build == "m4")
        for emulator in emulators:
            known_answers.check(program, scheme, records, emulator)


# Each kernel, the CPU flag that allows it, and a scheme that needs it.
KERNELS = {
    "perk_keccak_bmi": ("avx2", "perk-128-fast-3"),
    "perk_keccak4_avx2": ("avx2", "perk-128-fast-3"),
    "perk_sort_avx2": ("avx2", "perk-128-fast-3"),
    "perk_ml_dsa_ntt_avx2": ("avx2", "ml-dsa-44"),
    "perk_ml_dsa_inverse_ntt_avx2": ("avx2", "ml-dsa-44"),
    "perk_ml_dsa_multiply_add_avx2": ("avx2", "ml-dsa-44"),
    "perk_ml_dsa_dot_avx2": ("avx2", "ml-dsa-44"),
    "perk_sha256_x86": ("sha_ni", "slh-dsa-sha2-128s"),
}


@pytest.mark.parametrize("kernel", KERNELS)
def test_a_kernel_runs_only_where_the_cpu_has_it(tmp_path, kernel):
    """The linker puts abort() in its place."""
    flag, scheme = KERNELS[kernel]
    sabotage = f"-Wl,--wrap={kernel},--defsym=__wrap_{kernel}=abort,-u,abort"
    program = link(PLAIN, tmp_path / "program", host.PROGRAM, "-static", sabotage)
    assert "verify" in host.measure(program, replace(ROWS[scheme], seeds=1), 0, OLD_CPUS[1])
    if flag in CPU_FLAGS:
        with pytest.raises(HarnessError):
            host.measure(program, replace(ROWS[scheme], seeds=1), 0)


@pytest.mark.parametrize("build", ["gcc -O2", "clang -O2", long("gcc -O0"), long("gcc -O3 -flto")])
def test_the_wipe_clears_every_vector_register(tmp_path, build):
    sources = ROOT / "tests/common/x86_registers.c", *common_sources("wipe*.c")
    run(*build.split(), f"-I{ROOT}/common", *sources, "-o", tmp_path / "program")
    filled = 32 * 64 if "avx512f" in CPU_FLAGS else 16 * 32
    assert run(tmp_path / "program").split() == [str(filled), "0"]
