"""The command with keys of hundreds of kilobytes, and with GeMSS's hint."""

import pytest

from mupq.inputs import filled_key
from tests.cli import reference
from tests.schemes.multivariate.model import SCHEMES
from tests.support.paths import ROOT
from tests.support.verifying import flipped, sample

# Version 1 of each digest, and of each stream up to where filled_key() goes on. Never change them.
SAMPLES = ROOT / "tests/schemes/multivariate/samples"


def outcome(perk, line, stdin=b""):
    """The status, and what follows any warning that the scheme is broken."""
    done = perk.run(line, stdin)
    lines = done.stderr.decode().splitlines()
    return done.returncode, "".join(line for line in lines if "is broken" not in line)


def take_inputs(perk, scheme):
    case = sample(scheme)
    perk.write("a.pub", reference.key_text(scheme, "public", case.key))
    perk.write("file", case.message)
    perk.write("file.sig", case.signature)
    return case


@pytest.mark.parametrize("scheme", SCHEMES.values(), ids=SCHEMES)
def test_a_stored_stream_opens(perk, scheme):
    start = (SAMPLES / f"{scheme.name}.start").read_bytes()
    key_at = reference.HEADER_BYTES + scheme.signature_bytes + 33 + scheme.hint_bytes
    stream = start[:key_at] + filled_key(scheme.name, start[key_at:], scheme.key_bytes)
    assert outcome(perk, "from-stream -o out --key-output k.pub -", stream) == (0, "")
    for line in "verify-stream -p k.pub -", "verify -p k.pub out":
        assert outcome(perk, line, stream) == (0, "")
    digest = perk.run("export -p k.pub --digest --raw").stdout
    assert digest == (SAMPLES / f"{scheme.name}.digest").read_bytes()
    assert perk.run("to-stream -p k.pub --embed-key -o - out").stdout == stream


def test_a_spoilt_stream_with_a_hint(perk):
    case = take_inputs(perk, "gemss-128")
    stream = reference.stream(case.scheme, case.message, case.signature, case.key, case.hint)
    hint_at = len(stream) - len(case.key) - len(case.hint)
    for spoilt, status, cause in [
        (flipped(stream, 8 * hint_at), 1, "did not sign"),
        (flipped(stream, 8 * (hint_at + 63) - 1), 1, "did not sign"),  # padding
        (flipped(stream, 8 * (hint_at + 63)), 1, "another key"),
        (stream[: hint_at + 62], 2, "cut short"),
        (stream[:-1], 2, "cut short"),
        (stream + b"\0", 2, "extra bytes"),
    ]:
        result = outcome(perk, "verify-stream -p a.pub -o out -", spoilt)
        assert result[0] == status and cause in result[1]
        if status == 2:
            assert outcome(perk, "from-stream -o out -", spoilt) == result
        assert "out" not in perk.files()


def test_a_stream_without_the_key_has_no_hint(perk):
    case = take_inputs(perk, "gemss-128")
    stream = perk.run("to-stream -p a.pub -o - file").stdout
    assert stream == reference.stream(case.scheme, case.message, case.signature)
    assert outcome(perk, "verify-stream -p a.pub -", stream) == (0, "")


def test_a_false_signature_gets_no_hint(perk):
    take_inputs(perk, "gemss-128")
    perk.flip("file", 0)
    status, message = outcome(perk, "to-stream -p a.pub --embed-key -o out file")
    assert status == 1 and "invalid signature" in message and "out" not in perk.files()


@pytest.mark.parametrize("scheme", SCHEMES)
def test_each_key_file_has_its_own_limit(perk, scheme):
    limit = 16 * len(take_inputs(perk, scheme).key)
    text = perk.read("a.pub").ljust(limit, b" ")
    assert outcome(perk, "verify -p - file", text) == (0, "")
    status, message = outcome(perk, "verify -p - file", text + b" ")
    assert status == 2 and f"too large to be a key file (over {limit} bytes)" in message
