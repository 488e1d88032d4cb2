"""The options of `make lib` and of CMake: what they build, and how they refuse a bad value."""

import re

import pytest

from tests.packaging.binaries import exported, fpu_instructions, imported, sections, symbols
from tests.packaging.targets import Target
from tests.packaging.toys import function, plant
from tests.support.commands import QUICKLY, attempt, make, run
from tests.support.paths import PROGRAMS, ROOT

ONE_SET = {"PERK_SETS": "perk-128-fast-3"}
TOOLCHAIN = f"-DCMAKE_TOOLCHAIN_FILE={ROOT}/examples/signer/cortex-m4.cmake"


def schemes_in(archive):
    return {name.replace("_", "-") for name in exported(archive) if name[5].isdigit()}


def keccak_symbols(archive):
    return {name for name in exported(archive) if "keccak" in name}


@pytest.mark.long
@pytest.mark.parametrize("core", ["host", "cortex-m4"])
@pytest.mark.parametrize("lanes", ["plain", "interleaved"])
def test_external_keccak(tmp_path, core, lanes):
    variables = ONE_SET | {"PERK_EXTERNAL_KECCAK": lanes}
    form = f"-DINTERLEAVED={int(lanes == 'interleaved')}"
    target = Target(core, "soft", variables, (form,)).build(tmp_path)
    assert "perk_keccak_external" in imported(target.archive)
    assert keccak_symbols(target.archive) == set()
    target.check_known_answers(["perk-128-fast-3"], PROGRAMS / "external_keccak.c")


@pytest.mark.long
def test_lists_of_sets_and_variants_on_an_external_keccak(tmp_path):
    chosen = ["perk-128-fast-5", "perk-192-fast-3"]
    variables = {"PERK_SETS": ",".join(chosen), "PERK_VARIANTS": "plain fy-qo plain"}
    variables |= {"PERK_EXTERNAL_KECCAK": "plain"}
    target = Target("cortex-m4", "soft", variables, ("-DINTERLEAVED=0",)).build(tmp_path)
    schemes = {name + variant for name in chosen for variant in ("", "-fy-qo")}
    assert schemes_in(target.archive) == schemes
    assert "perk_keccak_external" in imported(target.archive)
    assert keccak_symbols(target.archive) == set()
    one_of_each = ["perk-128-fast-5-fy-qo", "perk-192-fast-3"]
    target.check_known_answers(one_of_each, PROGRAMS / "external_keccak.c")


def test_a_change_of_options_builds_again_and_no_change_does_not(tmp_path):
    tree = plant(tmp_path, {"common/compact.c": function("compact", "PERK_COMPACT")})
    archive = tree / "build/lib/host/libperk.a"
    for compact in (0, 1, 0):
        make("lib", cwd=tree, PERK_COMPACT=compact)
        assert ("compact" in exported(archive)) == compact
    written = archive.stat().st_mtime_ns
    make("lib", cwd=tree, PERK_COMPACT=0)
    assert archive.stat().st_mtime_ns == written


@pytest.mark.long
def test_kernels_run_from_ram_and_unused_ones_are_dropped(tmp_path):
    ram = 0x20100000
    (script := tmp_path / "kernels.ld").write_text(
        f"SECTIONS {{ .ramfunc {ram} : {{ *(.ramfunc) }} }}\n"
    )
    variables = QUICKLY | {"PERK_KERNEL_SECTION": ".ramfunc", "PERK_KECCAK": "small"}
    target = Target("cortex-m4", "soft", variables, (f"-T{script}",)).build(tmp_path)
    target.check_known_answers(["perk-128-fast-3"])

    (main := tmp_path / "main.c").write_text(
        '#include "perk.h"\n'
        "int main(void) { return perk_verify(&perk_128_fast_3, 0, 0, 0, 0, 0, 0, 0, 0); }\n"
    )
    images = tmp_path / "known_answers", target.link("verifier", main)
    signer, verifier = ({row[0]: row[1:] for row in sections(i)}[".ramfunc"] for i in images)
    assert signer[1] == verifier[1] == ram
    assert 0 < verifier[0] < 1024 < signer[0]
    assert "perk_keccak_thumb2" in symbols(images[1])


def test_cmake_defines_what_make_does_and_builds_for_size(tmp_path):
    options = ["PERK_SETS=perk-128-short-5,perk-256-fast-3", "PERK_VARIANTS=fy-qo"]
    options += ["PERK_EXTERNAL_KECCAK=interleaved", "PERK_KERNEL_SECTION=.ram", "PERK_CACHELESS=1"]
    run("cmake", "-B", tmp_path, TOOLCHAIN, *(f"-D{option}" for option in options))
    cmakes = (tmp_path / "CMakeFiles/perk.dir/flags.make").read_text()
    makes = make("-n", "lib", "CORE=cortex-m4", *options, BUILD=tmp_path)
    ours = re.compile(r"(?<= )-(?:DPERK_|Os|mgeneral)\S*")
    assert set(ours.findall(cmakes)) == set(ours.findall(makes)) > {"-Os", "-mgeneral-regs-only"}


@pytest.mark.long
def test_cmake_options_and_default_flags(tmp_path):
    sets = "-DPERK_SETS=perk-128-short-5;perk-256-fast-3"
    options = [sets, "-DPERK_VARIANTS=fy-qo", "-DPERK_EXTERNAL_KECCAK=interleaved"]
    run("cmake", "-S", ROOT, "-B", tmp_path, TOOLCHAIN, *options)
    run("cmake", "--build", tmp_path)
    archive = tmp_path / "libperk.a"
    assert schemes_in(archive) == {"perk-128-short-5-fy-qo", "perk-256-fast-3-fy-qo"}
    assert "perk_keccak_external" in imported(archive)
    assert fpu_instructions(archive) == set()


@pytest.mark.parametrize(
    ("settings", "remedy"),
    [
        ("CORE=m4", "cortex-m4"),
        ("CORE=cortex-m3 FLOAT_ABI=hard", "one of: soft"),
        ("PERK_SETS=perk-128-fast", "perk-128-fast-3"),
        ("PERK_SETS=perk-128-fast-3-qo", "perk-128-fast-3 "),
        ("PERK_VARIANTS=qo-fy", "fy-qo"),
        ("PERK_SCHEMES=all", "one of: perk"),
        ("PERK_KECCAK=tiny", "small medium fast"),
        ("PERK_KERNEL_SECTION=a,b", "letters"),
        ("PERK_EXTERNAL_SHA256=yes", "one of: 0 1"),
        ("PERK_COMPACT=yes", "one of: 0 1"),
        ("PERK_EXTERNAL_KECCAK=1", "plain interleaved"),
    ],
)
def test_make_names_a_bad_value_and_builds_nothing(tmp_path, settings, remedy):
    done = attempt("make", "-j2", "lib", f"BUILD={tmp_path}", *settings.split())
    name, value = settings.split()[-1].split("=")
    assert done.returncode != 0
    assert name in done.stdout and f"'{value}'" in done.stdout and remedy in done.stdout
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "setting",
    ["PERK_SETS=perk-128-fast", "PERK_EXTERNAL_KECCAK=ON", "PERK_SCHEMES=all", "PERK_KECCAK=1"],
)
def test_cmake_names_a_bad_value(tmp_path, setting):
    done = attempt("cmake", "-S", ROOT, "-B", tmp_path, f"-D{setting}")
    name, value = setting.split("=")
    assert done.returncode != 0
    assert f"{name}: '{value}' is not one of" in done.stdout


def test_a_hosts_environment_does_not_reach_a_cross_build(tmp_path):
    environment = {"CC": "host-cc", "CFLAGS": "-march=native", "OUT": str(tmp_path / "elsewhere")}
    plan = run("make", "-n", "lib", "CORE=cortex-m4", f"BUILD={tmp_path}", env=environment)
    assert "arm-none-eabi-gcc " in plan
    assert [value for value in environment.values() if value in plan] == []
