"""The command line, and the C headers that it exports."""

import re
import subprocess

import pytest

from tests.cli import reference
from tests.support.commands import WARNINGS, run
from tests.support.paths import ROOT, VERSION


def test_version(perk):
    assert perk("--version") == f"perk {VERSION}\n".encode()


def test_help_and_manual_agree(perk):
    manual = (ROOT / "docs/command.md").read_text()
    commands = re.findall(r"^  ((?:image )?[a-z-]+) ", perk("--help").decode(), re.MULTILINE)
    assert len(commands) == 16
    for command in commands:
        text = perk(f"{command} --help").decode()
        assert text == perk(f"help {command}").decode() == perk(f"{command} -h").decode()
        for usage in re.findall(r"^(?:Usage:| {6}) (perk .*)", text, re.MULTILINE):
            assert usage in manual
        assert text.startswith(f"Usage: perk {command} ")
        for option in re.findall(r"--[a-z-]+", text):
            assert option in manual
            assert b"not one of its options" not in perk.run(f"{command} {option}").stderr
    text = perk("image --help")
    assert text == perk("help image")
    assert re.findall(r"^  (\w+ \w+)", text.decode(), re.MULTILINE) == commands[-5:]


def test_option_forms(perk):
    for line in "file -p a.pub", "-pa.pub -xfile.sig -- file", "--public-key=a.pub file":
        assert perk(f"verify {line}", env={"POSIXLY_CORRECT": "1"}).startswith(b"file: valid")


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
        ("keygen -s bliss-i-ky -o b", "bliss-i-ky", "unknown scheme"),  # whose sampler leaks
        ("sign -k a.key -s perk-128-fast-3-fy file", "a.key", "not for perk-128-fast-3-fy"),
        ("sign -k a.key -s perk-128-short-3 file", "a.key", "not for perk-128-short-3"),
        ("verify -p a.pub -x a.key file", "a.key", "it is a key file"),
        ("verify -p /dev/zero file", "/dev/zero", "too large to be a key file"),
        ("verify -p a.pub -x /dev/zero file", "/dev/zero", "too large to be a signature"),
        ("keygen -s perk-128 -o b", "perk-128", "unknown scheme"),
        ("keygen -s perk-128-fast-3 --output=", "keygen", "needs a value"),
        ("keygen -s perk-128-fast-3 -o -", "-", "needs a NAME"),
        ("keygen -s perk-128-fast-3 -o ./", "./", "needs a NAME"),
        ("export -p a.pub --digest=no", "export", "takes no value"),
        ("export -p a.pub -n 1st", "1st", "C identifier"),
        ("export -p a.pub -n my-key", "my-key", "C identifier"),
        ("export -p a.pub -n é", "é", "C identifier"),
        ("export -p a.pub -n int", "int", "keyword"),
        ("export -p a.pub -n public", "public", "keyword"),
        ("export -p a.pub -n __key", "__key", "reserved"),
        ("export -p a.pub -n uint8_t", "uint8_t", "<stdint.h>"),
        ("export -p a.pub --dig", "export", "'--dig' is not one of its options"),
        ("import -o b file.sig", "file.sig", "a raw key needs -s"),
        ("export -p a.pub -n key --raw", "export", "does not apply"),
        ("to-stream file", "to-stream", "give -p or -s"),
        ("to-stream -s perk-128-fast-3 --embed-key file", "to-stream", "needs -p"),
    ],
)
def test_misuse(perk, line, subject, cause):
    perk.refuses(line, subject, cause)


MAIN = r"""
    #include "theirs.h"
    #include "theirs.h"
    #include "perk_sig_ml_dsa.h"
    #include "perk_sig_perk.h"
    #include "key.h"
    #include "digest.h"
    #include "named.h"
    #include <stdio.h>
    struct perk_sig { int letter; };
    struct perk_scheme { int letter; };
    const perk_sig perk_sig_ml_dsa_44 = {'M'}, perk_sig_perk_128_fast_3 = {'s'};
    const perk_scheme perk_128_fast_3 = {'S'}, perk_128_fast_3_qo = {'Q'};
    #define SHOW(scheme, bytes) putchar(scheme->letter), fwrite(bytes, sizeof bytes, 1, stdout)
    #if THEIRS_WORKSPACE_MIN == PERK_ML_DSA_44_VERIFY_WORKSPACE_MIN && \
        TRUSTED_KEY_WORKSPACE_MIN == PERK_128_FAST_3_VERIFY_WORKSPACE_MIN && \
        THEIRS_SIGNATURE_BYTES == 2420 && TRUSTED_KEY_SIGNATURE_BYTES == 8345 && \
        THEIRS_CONTEXT_BYTES == 4 && !defined TRUSTED_KEY_CONTEXT && !defined THEIRS_SCHEME
    int main(void) {
        SHOW(TRUSTED_KEY_SCHEME, trusted_key), SHOW(TRUSTED_KEY_DIGEST_SIG, trusted_key_digest);
        SHOW(VENDOR2_SCHEME, Vendor2), SHOW(THEIRS_SIG, theirs), SHOW(THEIRS_SIG, THEIRS_CONTEXT);
        puts(THEIRS_FAMILY " " VENDOR2_FAMILY " " VENDOR2_VARIANT " " TRUSTED_KEY_VARIANT);
    }
    #endif
"""


@pytest.mark.parametrize("language", ["c", "c++"])
def test_a_header_gives_all_that_firmware_needs(perk, language):
    """Before and after the family's own header, whose declaration must agree."""
    perk("export -p a.pub -o key.h")
    perk("export -p a.pub --digest -o digest.h")
    perk("export -p a.pub --digest -s perk-128-fast-3-qo -n Vendor2 -o named.h")
    key = reference.key_bytes(perk.read("a.pub"))
    digest, twin = (reference.key_digest(perk.scheme + end, key, 32) for end in ("", "-qo"))
    perk.take_sample("ml-dsa-44")
    perk("export -p a.pub --digest -n theirs --context-hex 22005c61 -o theirs.h")
    assert re.match(rb"/\* .* for ml-dsa-44, ", perk.read("theirs.h"))
    assert b'\n#define THEIRS_FAMILY "ml-dsa"\n' in perk.read("theirs.h")
    theirs = reference.stored_digest("ml-dsa-44", reference.key_bytes(perk.read("a.pub")))
    perk.write("main", MAIN.encode())
    includes = [f"-I{ROOT / name}" for name in ("common", "crypto_sign/perk", "crypto_sign/ml-dsa")]
    run("cc", *WARNINGS, *includes, "-x", language, "main", cwd=perk.folder)
    shown = b'S%ss%sQ%sM%sM"\0\\a\0ml-dsa perk qo plain\n' % (key, digest, twin, theirs)
    assert subprocess.check_output(perk.folder / "a.out") == shown
