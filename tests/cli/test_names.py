"""The user's names: how they are printed, and which of them an exported array can have."""

import os
import re
import subprocess

import pytest

from tests.support.paths import ROOT

UNPRINTABLE = {
    "controls": b"\n\r\t\x1b\x7f",
    "C1": "\x85\x9b".encode(),
    "separators": "\u2028\u2029".encode(),
    "bidi": "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069".encode(),
    "bare C1, then Latin-1": b"\x9b\xe9",
    "cut": b"\xe2\x80",
    "overlong": b"\xc0\x8a",
    "surrogate": b"\xed\xa0\x80",
    "beyond Unicode": b"\xf4\x90\x80\x80",
}


def check_shown_as(perk, name, shown, **options):
    perk.write(name, perk.read("file"))
    verify = ["verify", "-p", "a.pub", "-x", "file.sig", name]
    assert perk(verify, **options).decode() == f"{shown}: valid {perk.scheme} signature\n"
    perk.write(name, perk.read("file.stream"))
    assert perk(["verify-stream", "-p", "a.pub", name], **options).decode().startswith(f"{shown}: ")
    perk.refuses(verify, shown, "invalid signature", status=1, **options)
    perk.write(name, perk.read("file.sig"))
    other_message = ["verify", "-p", "a.pub", "-x", name, "a.pub"]
    perk.refuses(other_message, "a.pub", f": {shown} is not", status=1, **options)
    perk.refuses([name], shown, "unknown command", **options)
    perk.refuses(["list", name], "list", f"'{shown}'", **options)
    perk.refuses(["sign", "-k", "a.key", "-s", name, "file"], shown, "unknown scheme", **options)


@pytest.mark.parametrize("kind", UNPRINTABLE)
def test_what_could_forge_a_line_is_escaped(perk, kind):
    raw, shown = UNPRINTABLE[kind], "".join(f"\\x{byte:02x}" for byte in UNPRINTABLE[kind])
    check_shown_as(perk, os.fsdecode(b"a" + raw + "é".encode() + raw), f"a{shown}é{shown}")


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_ordinary_names_stay_readable(perk, locale):
    name = "Größe e\u0301 固件 مرحبا 🔑 100%s a\\b"
    check_shown_as(perk, name, name, env={"LC_ALL": locale})


def test_a_long_path_is_escaped_whole(perk):
    folder = "\1" * 250
    (perk.folder / folder).mkdir()
    path = f"{folder}/../" * 15 + "file"
    assert perk(["verify", "-p", "a.pub", path]).decode().startswith(path.replace("\1", "\\x01"))


PUBLIC = sorted([*ROOT.glob("common/perk*.h"), *ROOT.glob("crypto_sign/*/perk*.h")])
HEADERS = "".join(f'#include "{path}"\n' for path in PUBLIC if "nist" not in path.name)
COMPILERS = {
    "C": ["cc", "-xc", "-std=gnu2x"],
    "C++": ["cc", "-xc++", "-std=gnu++20"],
    "C++ on a Cortex-M": ["arm-none-eabi-gcc", "-xc++"],
}
RESERVED = """
    alignas and asm bool catch char8_t class co_await concept default delete export false linux main
    namespace new not operator private public register requires restrict std template this true
    typeof while xor _Bool _Static_assert __attribute__ __LINE__"""
FREE = "key Int _key integer internal_t index final signature perk PERK_KEY perk_public_key"


def compile_text(compiler, text, *options):
    command = [*COMPILERS[compiler], "-Icommon", "-Icrypto_sign/perk", *options, "-"]
    return subprocess.run(command, cwd=ROOT, input=text, capture_output=True, text=True)


@pytest.mark.parametrize("compiler", COMPILERS)
def test_every_name_that_is_accepted_compiles(perk, compiler):
    """Tries each word and macro that the compiler sees in the C headers that ours include."""
    standard = "#include <stddef.h>\n#include <stdint.h>\n"
    seen = compile_text(compiler, standard, "-E", "-P", "-dD").stdout
    words = {*re.findall(r"\b[A-Za-z]\w*", seen), *RESERVED.split(), *FREE.split()}
    assert {"uint8_t", "SIZE_MAX"} <= words
    exported = {word: perk.run(["export", "-p", "a.pub", "-n", word]) for word in sorted(words)}
    assert {result.returncode for result in exported.values()} == {0, 2}
    assert all(f" {name}[".encode() in exported[name].stdout for name in FREE.split())

    # Names that differ only in case share their macro, which would hide the second array.
    texts = [result.stdout.decode() for result in exported.values()]
    headers = "".join(
        text + "".join(f"#undef {macro}\n" for macro in re.findall(r"#define (\w+)", text))
        for text in texts
    )
    compiled = compile_text(compiler, HEADERS + headers, "-fsyntax-only")
    assert (compiled.returncode, compiled.stderr) == (0, "")
