"""Make and CMake for AArch64, with the results run under qemu-user."""

import pytest

from mupq.target import Library, aarch64_compiler
from tests.packaging.toys import plant
from tests.support.commands import EVERY_FAMILY, build_library, run
from tests.support.paths import ROOT
from tests.support.verifying import MANIFESTS
from tools.bench import host

(GCC,) = aarch64_compiler()
SETTINGS = {
    "make": {"CORE": "aarch64"},
    "cmake": {"CMAKE_SYSTEM_NAME": "Linux", "CMAKE_C_COMPILER": GCC},
}
REPORT = {
    "crypto_sign/perk/verify.c": '#include "../../common/options.h"\nconst char *perk = ""\n'
    '#if defined(__ARM_NEON) && !PERK_PORTABLE\n"neon "\n#endif\n'
    '#if defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)\n"fast"\n#endif\n;\n',
    "main.c": "#include <stdio.h>\nextern const char *perk;\nint main(void) { puts(perk); }\n",
}


def build(tool, source, out, **options):
    return build_library(tool, source, out, **SETTINGS[tool], **options) / "libperk.a"


@pytest.mark.parametrize(
    ("tool", "options", "report"),
    [
        ("make", {}, "neon fast"),
        ("make", {"CC": "clang", "PERK_PORTABLE": 1}, "fast"),
        ("cmake", {}, "neon fast"),
    ],
)
def test_the_default_is_neon_and_speed(tmp_path, tool, options, report):
    archive = build(tool, plant(tmp_path, REPORT), tmp_path / "out", **options)
    run(GCC, "-static", "main.c", archive, "-o", "program", cwd=tmp_path)
    assert run("qemu-aarch64", tmp_path / "program") == report + "\n"


@pytest.mark.long
@pytest.mark.parametrize(("tool", "portable"), [("make", 0), ("make", 1), ("cmake", 0)])
def test_every_family_works(tmp_path, tool, portable):
    """The benchmark's program fails unless the signature, stored or its own, is accepted."""
    whole = Library.whole()
    archive = build(tool, ROOT, tmp_path, PERK_PORTABLE=portable, **EVERY_FAMILY)
    program = tmp_path / "program"
    run(GCC, "-static", *whole.flags, whole.families_define, host.PROGRAM, archive, "-o", program)
    firsts = {MANIFESTS[row.scheme]["family"]: row for row in reversed(host.rows())}
    for row in firsts.values():
        assert "verify" in host.measure(program, row, seconds=0, emulator=["qemu-aarch64"])
