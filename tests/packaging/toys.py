"""A tree with the project's Make and CMake files, and toy families in place of the library."""

import json
import shutil

from mupq.target import scheme_rows
from tests.support.files import write
from tests.support.paths import ROOT, VERSION

BUILD_FILES = ("Makefile", "CMakeLists.txt", "LICENSE", "tools/setup.sh")
BUILD_FILES += ("common/options.h", "common/base/kernel.h", "mupq/include/count_hashing.h")


def function(name, condition=1):
    return f"int {name}(void);\n#if {condition}\nint {name}(void) {{ return 0; }}\n#endif\n"


def manifest(signers=None, **schemes):
    records = {name.replace("_", "-"): record for name, record in schemes.items()}
    return json.dumps({"format": 2, "schemes": records, "signers": signers or {}}, indent=2)


FILES = {
    "common/perk_base.h": f'#define PERK_VERSION "{VERSION}"\nint perk(void);\n',
    "common/hash/verify.c": function("shared"),
    "crypto_sign/perk/verify.c": function("perk"),
    "crypto_sign/perk/nist.c": "#error only for the NIST API\n",
    "crypto_sign/toy/perk_sig_toy_a.h": "",
    "crypto_sign/toy/perk_sig_toy_b.h": "",
    "crypto_sign/toy/private.h": "",
    "crypto_sign/toy/verify.c": '#include "private.h"\n'
    + function("toy_a", "PERK_WITH_TOY_A")
    + function("toy_b", "PERK_WITH_TOY_B"),
    "cli/main.c": "#include <stdio.h>\n#define X(name) int name(void);\nPERK_FAMILIES(X)\n"
    "#undef X\n#define X(name) puts(#name + name());\nint main(void) { PERK_FAMILIES(X) }\n",
}


def plant(root, more=None):
    for name in ("mk", "cmake", "zephyr"):
        shutil.copytree(ROOT / name, root / name)
    write(root, {name: (ROOT / name).read_text() for name in BUILD_FILES} | FILES | (more or {}))
    shutil.copymode(ROOT / "tools/setup.sh", root / "tools/setup.sh")
    (root / "mk/schemes.txt").write_text("".join(" ".join(r) + "\n" for r in scheme_rows(root)))
    return root
