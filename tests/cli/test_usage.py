"""The command line, and the C headers that it exports."""

import re
import subprocess

import pytest

from tests.cli import reference
from tests.support.paths import ROOT


def test_version(perk):
    version = re.search(r'PERK_VERSION "(.*)"', (ROOT / "common/perk_base.h").read_text())[1]
    assert perk("--version") == f"perk {version}\n".encode()


def test_help_and_manual_agree(perk):
    manual = (ROOT / "docs/command.md").read_text()
    commands = re.findall(r"^  ((?:image )?[a-z-]+) ", perk("--help").decode(), re.MULTILINE)
    assert len(commands) == 16
    for command in commands:
        text = perk(f"{command} --help").decode()
        assert text == perk(f"help {command}").decode() == perk(f"{command} -h").decode()
        assert text.splitlines()[0].removeprefix("Usage: ").strip() in manual
        for option in re.findall(r"--[a-z-]+", text):
            assert option in manual
            assert b"not one of its options" not in perk.run(f"{command} {option}").stderr


def test_help_for_the_image_commands(perk):
    text = perk("image --help")
    assert text == perk("help image")
    assert (
        re.findall(rb"Usage: perk image (\w+)", text) == b"sign verify show message attach".split()
    )


@pytest.mark.parametrize(
    "line",
    [
        "verify file -p a.pub",
        "verify -pa.pub -xfile.sig -- file",
        "verify --public-key a.pub --signature=file.sig file",
    ],
)
def test_option_forms(perk, line):
    assert perk(line).startswith(b"file: valid")


@pytest.mark.parametrize(
    ("line", "subject", "cause"),
    [
        ("", "usage", "perk --help"),
        ("sing", "sing", "unknown command"),
        ("image", "image", "needs a command"),
        ("image sing", "image sing", "unknown command"),
        ("image sign -k a.key file", "image sign", "-o (--output) is missing"),
        ("verify -p a.pub -p a.pub file", "verify", "given twice"),
        ("sign file", "sign", "-k (--secret-key) is missing"),
        ("sign -k a.key", "sign", "FILE is missing"),
        ("sign file -k", "sign", "'-k' needs a value"),
        ("sign -k a.key -k a.key file", "sign", "given twice"),
        ("sign -p a.pub file", "sign", "'-p' is not one of its options"),
        ("sign --secret a.key file", "sign", "'--secret' is not one of its options"),
        ("verify -p a.pub file file.sig", "verify", "'file.sig' is one argument too many"),
        ("verify -p a.pub -", "verify", "name the signature with -x"),
        ("verify -p a.pub -x - -", "standard input", "only one file"),
        ("list all", "list", "too many"),
        ("keygen -s perk-128 -o b", "perk-128", "unknown scheme"),
        ("keygen -s perk-128-fast-3 --output=", "keygen", "needs a value"),
        ("keygen -s perk-128-fast-3 -o -", "-", "needs a NAME"),
        ("keygen -s perk-128-fast-3 -o ./", "./", "needs a NAME"),
        ("export -p a.pub --digest=no", "export", "takes no value"),
        ("export -p a.pub -n 1st", "1st", "C identifier"),
        ("export -p a.pub -n my-key", "my-key", "C identifier"),
        ("export -p a.pub -n key --raw", "export", "does not apply"),
        ("to-stream file", "to-stream", "give -p or -s"),
        ("to-stream -s perk-128-fast-3 --embed-key file", "to-stream", "needs -p"),
    ],
)
def test_misuse(perk, line, subject, cause):
    perk.refuses(line, subject, cause)


@pytest.mark.parametrize("language", ["c", "c++"])
def test_exported_headers_compile(perk, language):
    perk("export -p a.pub -o key.h")
    perk("export -p a.pub --digest -o digest.h")
    perk("export -p a.pub --digest -s perk-128-fast-3-qo -n Vendor2 -o named.h")
    includes = "".join(f'#include "{name}.h"\n' for name in ("key", "key", "digest", "named"))
    main = """
        #include <stdio.h>
        static const char perk_128_fast_3 = 'S', perk_128_fast_3_qo = 'Q';
        #define SHOW(scheme, bytes) putchar(*scheme), fwrite(bytes, sizeof bytes, 1, stdout)
        int main(void) {
            SHOW(TRUSTED_KEY_SCHEME, trusted_key);
            SHOW(TRUSTED_KEY_DIGEST_SCHEME, trusted_key_digest);
            SHOW(VENDOR2_SCHEME, Vendor2);
            return 0;
        }"""
    perk.write("main", (includes + main).encode())
    build = ["cc", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-x", language, "main"]
    subprocess.run(build, cwd=perk.folder, check=True)
    key = reference.key_bytes(perk.read("a.pub"))
    digest, twin = (reference.key_digest(perk.scheme + end, key, 32) for end in ("", "-qo"))
    assert (
        subprocess.check_output(perk.folder / "a.out") == b"S" + key + b"S" + digest + b"Q" + twin
    )
