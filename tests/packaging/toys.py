"""A tree with the project's Make and CMake files, and toy families in place of the library."""

import json
import shutil

from tests.support.paths import ROOT

BUILD_FILES = ("Makefile", "CMakeLists.txt", "LICENSE", "tools/setup.sh")
BUILD_FILES += ("common/options.h", "mupq/include/count_hashing.h")


def function(name, condition=1):
    return f"int {name}(void);\n#if {condition}\nint {name}(void) {{ return 0; }}\n#endif\n"


def manifest(signers=None, **schemes):
    records = {name.replace("_", "-"): record for name, record in schemes.items()}
    return json.dumps({"format": 2, "schemes": records, "signers": signers or {}}, indent=2)


FILES = {
    "common/perk_base.h": '#define PERK_VERSION "1.0.0"\n',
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
    for name, text in (dict.fromkeys(BUILD_FILES) | FILES | (more or {})).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        if text is None:
            shutil.copy(ROOT / name, root / name)
        else:
            (root / name).write_text(text)
    return root
