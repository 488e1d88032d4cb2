"""The user's names: how they are printed, and which of them an exported array can have."""

import os
import re
import subprocess

import pytest

from tests.support.paths import ROOT

UNPRINTABLE = {
    "line feed": b"\n",
    "carriage return": b"\r",
    "tab": b"\t",
    "escape": b"\x1b",
    "delete": b"\x7f",
    "C1": "\x85\x9b".encode(),
    "bare C1": b"\x9b",
    "separators": "\u2028\u2029".encode(),
    "bidi": "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069".encode(),
    "Latin-1": b"\xe9",
    "cut": b"\xe2\x80",
    "overlong": b"\xc0\x8a",
    "surrogate": b"\xed\xa0\x80",
    "beyond Unicode": b"\xf4\x90\x80\x80",
}


def escaped(raw):
    return "".join(f"\\x{byte:02x}" for byte in raw)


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
    raw = UNPRINTABLE[kind]
    check_shown_as(
        perk, os.fsdecode(b"a" + raw + "é".encode() + raw), f"a{escaped(raw)}é{escaped(raw)}"
    )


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
HEADERS = "".join(f'#include "{path}"\n' for path in PUBLIC if path.name != "perk_nist.h")
COMPILERS = {
    "C": ["cc", "-xc", "-std=gnu2x"],
    "C++": ["cc", "-xc++", "-std=gnu++20"],
    "C++ on a Cortex-M": ["arm-none-eabi-gcc", "-xc++"],
}
NOT_IN_THE_HEADERS = """
    alignas and asm bool catch char8_t class co_await concept default delete export false linux main
    namespace new not operator private public register requires restrict std template this true
    typeof while xor _Bool _Static_assert __attribute__ __LINE__"""
FREE = """
    key Int _key integer internal_t index final signature perk PERK_KEY perk_key perk_public_key
    perk_signing_key perk_verify_key perk_stream_key perk_128_fast_3_key"""


def compile_text(compiler, text, *options):
    includes = [f"-I{ROOT}/common", f"-I{ROOT}/crypto_sign/perk"]
    command = [*COMPILERS[compiler], *includes, *options, "-"]
    return subprocess.run(command, input=text, capture_output=True, text=True)


@pytest.mark.parametrize(
    "compiler",
    [name if name == "C++" else pytest.param(name, marks=pytest.mark.long) for name in COMPILERS],
)
def test_every_name_that_is_accepted_compiles(perk, compiler):
    """Tries each word and macro that the compiler sees in the library's headers."""
    seen = compile_text(compiler, HEADERS, "-E", "-P", "-dD").stdout
    words = set(re.findall(r"\b[A-Za-z]\w*", seen + NOT_IN_THE_HEADERS + FREE))
    assert {"perk_sign", "PERK_OK", "uint8_t", "SIZE_MAX"} <= words
    words |= set(NOT_IN_THE_HEADERS.split())
    exported = {word: perk.run(["export", "-p", "a.pub", "-n", word]) for word in sorted(words)}
    assert {result.returncode for result in exported.values()} == {0, 2}

    # Names that differ only in case share their macro, which would hide the second array.
    texts = [result.stdout.decode() for result in exported.values()]
    headers = "".join(
        text + "".join(f"#undef {macro}\n" for macro in re.findall(r"#define (\w+)", text))
        for text in texts
    )
    compiled = compile_text(compiler, HEADERS + headers, "-fsyntax-only")
    assert (compiled.returncode, compiled.stderr) == (0, ""), (
        f"add these to cli/c_header.c:\n{compiled.stderr}"
    )


def test_no_size_macro_replaces_one_of_the_library(perk):
    seen = compile_text("C", HEADERS, "-E", "-P", "-dD").stdout
    names = set(re.findall(r"#define (\w+)_(?:WORKSPACE_MIN|SIGNATURE_BYTES)\b", seen))
    assert {"PERK_ANY", "PERK_MAX", "PERK_128_FAST_3_QO", "PERK_ML_DSA_44_VERIFY"} <= names
    for name in names:
        header = perk.run(["export", "-p", "a.pub", "-n", name.capitalize()]).stdout
        assert b"_SIG " in header and b"_MIN " not in header and b"_BYTES " not in header, name


def test_free_names_are_accepted(perk):
    for name in FREE.split():
        assert f" {name}[".encode() in perk(f"export -p a.pub -n {name}")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("int", "keyword"),
        ("public", "keyword"),
        ("__key", "reserved"),
        ("uint8_t", "<stdint.h>"),
        ("perk_key_digest", "library's headers"),
        ("é", "C identifier"),
    ],
)
def test_a_taken_name_is_refused_with_the_reason(perk, name, cause):
    perk.refuses(f"export -p a.pub -n {name} -o key.h", name, cause)
