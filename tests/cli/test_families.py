"""The schemes that the command only verifies, their contexts, and importing raw keys."""

import base64
import os
import re
import subprocess
from itertools import accumulate

import pytest
from cryptography.hazmat.primitives.asymmetric.mldsa import MLDSA44PrivateKey

from tests.cli import reference
from tests.support.cli import MIB
from tests.support.paths import ROOT
from tests.support.verifying import MANIFESTS, is_quick, sample

OTHERS = [
    pytest.param(name, marks=[pytest.mark.long] * (not is_quick(name)))
    for name, entry in MANIFESTS.items()
    if entry["family"] != "perk"
]
SAMPLED = ["ml-dsa-44", "slh-dsa-sha2-128s", "falcon-512", "falcon-padded-512"]
SIGNER = MLDSA44PrivateKey.from_seed_bytes(bytes(32))


def sign(perk, message, context=None):
    key = SIGNER.public_key().public_bytes_raw()
    perk.write("a.pub", reference.key_text("ml-dsa-44", "public", key))
    perk.write("file.sig", SIGNER.sign(message, context))
    return key


def test_list_all(perk):
    heading, *rows = (line.split() for line in perk("list --all").decode().splitlines())
    assert heading[-2:] == ["family", "standing"]
    assert {row[0]: row[5:] for row in rows} == {
        name: [entry["family"], entry["standing"]] for name, entry in MANIFESTS.items()
    }
    short = [line.split() for line in perk("list").decode().splitlines()[1:]]
    assert [row[:5] for row in rows if row[5] == "perk"] == short
    assert ["ml-dsa-65", "1952", "-", "3309", "48", "ml-dsa", "standard"] in rows


@pytest.mark.parametrize("scheme", OTHERS)
def test_round_trip(perk, scheme):
    case = sample(scheme)
    warning = f"perk: warning: {scheme}: this scheme is broken, so its signatures can be forged\n"

    def run(line, stdin=b""):
        done = perk.run(line, stdin)
        assert done.stderr.decode() == warning * (MANIFESTS[scheme]["standing"] == "broken")
        assert done.returncode == 0
        return done.stdout

    perk.write("file", case.message)
    perk.write("file.sig", case.signature)
    run(f"import -s {scheme.upper()} -o k -", case.key)
    assert perk.read("k.pub") == reference.key_text(scheme, "public", case.key)
    assert run("export -p k.pub --digest --raw") == reference.stored_digest(scheme, case.key)
    keyless = reference.stream(scheme, case.message, case.signature)
    assert run(f"to-stream -s {scheme} -o - file") == keyless
    run("to-stream -p k.pub --embed-key file")  # which verifies
    stream = reference.stream(scheme, case.message, case.signature, case.key, case.hint)
    assert perk.read("file.stream") == stream
    assert run("verify-stream -p k.pub -", stream).endswith(f"valid {scheme} signature\n".encode())
    run("from-stream -o out --key-output out.pub file.stream")
    for ours, original in [("out", "file"), ("out.sig", "file.sig"), ("out.pub", "k.pub")]:
        assert perk.read(ours) == perk.read(original)


@pytest.mark.parametrize("size", [0, 65535, 65536, 65537, 131072, 200000])
def test_the_whole_of_a_pipe_counts(perk, size):
    message = (bytes(range(251)) * 800)[:size]
    key = sign(perk, message)
    stream = perk("to-stream -p a.pub --embed-key -x file.sig -", message)
    assert stream == reference.stream("ml-dsa-44", message, perk.read("file.sig"), key)
    assert perk("verify-stream -p a.pub -o - -", stream) == message
    line = "verify -p a.pub -x file.sig -"
    perk.refuses(line, "standard input", "invalid signature", 1, message + b"\0")


def test_memory_does_not_grow_with_the_message(perk):
    size = 17 * MIB
    sign(perk, bytes(size))
    perk.pipe_through("to-stream -p a.pub -x file.sig -o big -", size)
    perk.pipe_through(f"verify-stream -p a.pub -o {os.devnull} big", 0)
    (perk.folder / "big").unlink()


@pytest.mark.parametrize("scheme", SAMPLED)
def test_a_spoilt_stream(perk, scheme):
    perk.take_sample(scheme)
    key, stream = reference.key_bytes(perk.read("a.pub")), perk.read("file.stream")
    fields = reference.stream_fields(scheme, perk.read("file"), perk.read("file.sig"), key)
    verify, split = "verify-stream -p a.pub -o out -", "from-stream -o out -"
    causes = ["did not sign", "another key", "did not sign", "did not sign"]
    for at, cause in zip(accumulate(map(len, fields[:-1])), causes, strict=True):
        flipped = stream[:at] + bytes([stream[at] ^ 1]) + stream[at + 1 :]
        perk.refuses(verify, "standard input", cause, 1, flipped)
        for line in (verify, split):
            perk.refuses(line, "standard input", "cut short", stdin=stream[:at])
    perk.refuses(verify, "standard input", "cut short", stdin=stream[:-1])
    perk.refuses(verify, "standard input", "extra bytes", stdin=stream + b"\0")
    perk.refuses(split, "standard input", "extra bytes", stdin=stream + bytes(200))


@pytest.mark.parametrize(
    ("scheme", "size", "cause"),
    [
        ("ml-dsa-44", 2419, "has 2420 bytes, and this has 2419"),
        ("ml-dsa-44", 49856, "the length for slh-dsa-sha2-256f"),
        ("ml-dsa-44", 1 << 20, "too large to be a signature"),
        ("falcon-512", 747, "has 617 to 746 bytes, and this has 747"),
        ("falcon-512", 616, "has 617 to 746 bytes, and this has 616"),
    ],
)
def test_wrong_length(perk, scheme, size, cause):
    perk.take_sample(scheme)
    perk.write("file.sig", perk.read("file.sig").ljust(size, b"\xff")[:size])
    perk.refuses("verify -p a.pub file", "file.sig", cause)


@pytest.mark.parametrize("pair", [SAMPLED[2:], SAMPLED[:1:-1]], ids=lambda pair: pair[0])
def test_falcons_forms_share_keys(perk, pair):
    signed, other = pair
    perk.take_sample(signed)
    key = reference.key_bytes(perk.read("a.pub"))
    perk(f"import -s {other} -o k -", key)
    for line in ("verify -p k.pub file", f"to-stream -s {other} file"):
        perk.refuses(line, "file.sig", f"try -s {signed}\n")
    perk.refuses("verify-stream -p k.pub file.stream", "file.stream", f"try -s {signed}\n")
    perk(f"verify -p k.pub -s {signed} file")
    perk(f"verify-stream -p k.pub -s {signed} file.stream")
    digest = perk(f"export -p k.pub -s {signed} --digest --raw")
    assert digest == reference.stored_digest(signed, key)


def test_no_other_schemes_share_keys(perk):
    perk.take_sample("slh-dsa-sha2-128s")
    for other in ("slh-dsa-sha2-128f", "slh-dsa-shake-128s"):
        perk.refuses(f"export -p a.pub -s {other}", "a.pub", f"not for {other}")


@pytest.mark.parametrize("context", ["", "é -x", "x" * 255], ids=["empty", "text", "longest"])
def test_contexts(perk, context):
    sign(perk, perk.read("file"), context.encode())
    for given in (["--context", context], [f"--context-hex={context.encode().hex().upper()}"]):
        perk(["verify", "-p", "a.pub", *given, "file"])
        perk(["to-stream", "-p", "a.pub", *given, "file"])
        perk(["verify-stream", "-p", "a.pub", *given, "file.stream"])
    for line in ("verify -p a.pub file", "verify-stream -p a.pub file.stream"):
        subject = line.split()[-1]
        perk.refuses(f"{line} --context-hex 00", subject, "with this context", 1)
        if context:
            perk.refuses(line, subject, "with an empty context", 1)


@pytest.mark.parametrize("line", ["verify file", "to-stream file", "verify-stream file", "export"])
def test_bad_contexts(perk, line):
    name, line = line.split()[0], f"{line} -p a.pub"
    perk.refuses(f"{line} --context=", "--context", f"{perk.scheme} has no context")
    perk.take_sample("falcon-512")
    perk.refuses(f"{line} --context-hex 00", "--context-hex", "falcon-512 has no context")
    perk.take_sample("slh-dsa-sha2-128s")
    perk.refuses(
        f"{line} --context {'é' * 128}", "--context", "at most 255 bytes, and this has 256"
    )
    perk.refuses(f"{line} --context-hex {'0' * 512}", "--context-hex", "at most 255 bytes")
    for digits in ("abc", "0x00", "é"):
        perk.refuses(f"{line} --context-hex {digits}", "--context-hex", "pairs of hexadecimal")
    perk.refuses(f"{line} --context a --context-hex 61", name, "not both")


@pytest.mark.parametrize(("scheme", "signer"), [("ml-dsa-44", "OpenSSL"), ("falcon-512", "liboqs")])
def test_signing_says_what_to_sign_with(perk, scheme, signer):
    perk.take_sample(scheme)
    perk.refuses(f"keygen -s {scheme} -o b", scheme, signer)
    perk.refuses(f"sign -k a.key -s {scheme} file", scheme, signer)
    perk.refuses("sign -k a.pub file", "a.pub", signer)
    perk.refuses(f"convert --to {scheme} -o out file.sig", scheme, "only PERK's")
    perk.write("b.key", reference.key_text(scheme, "secret", bytes(32)))
    perk.refuses("sign -k b.key file", "b.key", "only verifies")


def test_a_long_key_has_a_limit_of_its_own_and_any_wrapping(perk):
    key = sample("ml-dsa-87").key
    text = reference.key_text("ml-dsa-87", "public", key)
    for saved in (text.replace(b"\n  ", b""), text.ljust(16 * len(key), b"\n")):
        assert perk("export --raw -p -", saved) == key
    perk.refuses("export -p -", "standard input", "(over 41472 bytes)", stdin=saved + b"\n")
    unwrapped = text.replace(b"\n  ", b"").replace(b"Checksum: ", b"Checksum: 0")
    perk.refuses("export -p -", "standard input", "line 6: damaged key", stdin=unwrapped)


def test_a_key_made_on_a_device_is_imported(perk):
    perk(f"import -s {perk.scheme} -o b -", reference.key_bytes(perk.read("a.pub")))
    assert perk.read("b.pub") == perk.read("a.pub")


def test_import_says_what_else_it_was_given(perk):
    public, secret = (reference.key_bytes(perk.read(name)) for name in ("a.pub", "a.key"))
    falcon, slh = sample("falcon-512").key, "slh-dsa-sha2-256s"
    for scheme, data, cause in [
        (perk.scheme, b"", "is empty"),
        (perk.scheme, public + b"\n", "has 148 bytes, and this has 149"),
        (perk.scheme, public[:-1] + b"\xff", "not a valid encoding"),
        (perk.scheme, secret, "it is a secret key"),
        (perk.scheme, public.hex().encode(), "hexadecimal text"),
        (perk.scheme, base64.b64encode(public), "base64 text"),
        (perk.scheme, perk.read("a.pub"), "is a key file already"),
        (perk.scheme, perk.read("a.key"), "is a secret key file"),
        ("falcon-512", falcon[:1] + b"\xff\xff" + falcon[3:], "not a valid encoding"),
        ("falcon-1024", falcon, "a key for falcon-512"),
        ("ml-dsa-44", bytes(2560), "may be a secret key"),
        (slh, reference.der(slh, bytes(64)), "-p takes it as it is"),
        (slh, reference.pem(reference.der(slh, bytes(64))), "-p takes it as it is"),
        (slh, public[:32].hex().encode(), "hexadecimal text"),  # of just the key's length
    ]:
        perk.refuses(f"import -s {scheme} -o b -", "standard input", cause, stdin=data)
    line = f"import -s {perk.scheme} -o"
    perk.refuses(f"{line} b /dev/zero", "/dev/zero", "too large")
    perk.refuses(f"{line} a -", "a.pub", "never overwritten", stdin=public)
    perk.refuses(f"{line} - -", "-", "needs a NAME", stdin=public)
    perk.refuses("export -p -", "standard input", "use 'perk import'", stdin=public)


@pytest.mark.parametrize("language", ["c", "c++"])
def test_a_header_gives_all_that_firmware_needs(perk, language):
    """Before and after the family's own header, whose declaration must agree."""
    perk("export -p a.pub -n ours -o ours.h")
    perk.take_sample("ml-dsa-44")
    perk("export -p a.pub --digest -n theirs --context-hex 22005c61 -o theirs.h")
    assert re.match(rb"/\* .* for ml-dsa-44, ", perk.read("theirs.h"))
    assert b'\n#define THEIRS_FAMILY "ml-dsa"\n' in perk.read("theirs.h")
    main = r"""
        #include "theirs.h"
        #include "theirs.h"
        #include "perk_sig_ml_dsa.h"
        #include "perk_sig_perk.h"
        #include "ours.h"
        #include <string.h>
        struct perk_sig { int number; };
        const perk_sig perk_sig_ml_dsa_44 = {44}, perk_sig_perk_128_fast_3 = {3};
        #if THEIRS_WORKSPACE_MIN == PERK_ML_DSA_44_VERIFY_WORKSPACE_MIN && \
            OURS_WORKSPACE_MIN == PERK_128_FAST_3_VERIFY_WORKSPACE_MIN && \
            THEIRS_SIGNATURE_BYTES == 2420 && OURS_SIGNATURE_BYTES == 8345 && \
            THEIRS_CONTEXT_BYTES == 4 && !defined OURS_CONTEXT && !defined THEIRS_SCHEME
        int main(void) {
            return THEIRS_SIG->number != 44 || OURS_SIG->number != 3 || sizeof theirs != 32 ||
                   sizeof ours != 148 || strcmp(OURS_FAMILY, "perk") ||
                   memcmp(THEIRS_CONTEXT, "\"\0\\a", 5);
        }
        #endif
    """
    perk.write("main", main.encode())
    build = ["cc", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-x", language, "main"]
    build += [f"-I{ROOT / name}" for name in ("common", "crypto_sign/perk", "crypto_sign/ml-dsa")]
    subprocess.run(build, cwd=perk.folder, check=True)
    subprocess.run(perk.folder / "a.out", check=True)
