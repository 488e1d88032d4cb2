"""The stream form."""

from itertools import accumulate, product

import pytest

from tests.cli import reference

READERS = ["verify-stream -p a.pub -o out file.stream", "from-stream -o out file.stream"]
FAMILIES = ["perk-128-fast-3", "ml-dsa-44", "slh-dsa-sha2-128s", "falcon-512", "falcon-padded-512"]


def ends_of_fields(perk, case):
    """Writes file.stream, with the key."""
    fields = reference.stream_fields(case.scheme, case.message, case.signature, case.key, case.hint)
    perk.write("file.stream", b"".join(fields))
    return list(accumulate(map(len, fields)))


@pytest.mark.parametrize("scheme", [*FAMILIES, "bliss-i", "gemss-128"])
def test_a_cut_or_overlong_stream_is_not_called_invalid(perk, scheme, case):
    ends = ends_of_fields(perk, case)[:-1]
    streams = [perk.read("file.stream"), reference.stream(scheme, case.message, case.signature)]
    cuts = [streams[0][:at] for at in (*ends, 200)] + [s[:-n] for s in streams for n in (1, 5)]
    longer = [stream + bytes(more) for stream in streams for more in (1, 200)]
    for data, cause in [*((cut, "cut short") for cut in cuts), *((s, "extra") for s in longer)]:
        perk.write("file.stream", data)
        for line in READERS:
            perk.refuses(line, "file.stream", cause)


def test_a_cut_header(perk):
    for size, line in product((47, 0), READERS):
        perk.write("file.stream", perk.read("file.stream")[:size])
        perk.refuses(line, "file.stream", "cut short")


@pytest.mark.parametrize("scheme", [*FAMILIES, "gemss-128"])
def test_an_altered_stream_is_invalid_and_gives_no_message(perk, scheme, case):
    ends = ends_of_fields(perk, case)[:-1][:6]
    key_at = perk.read("file.stream").index(case.key)
    padding_of_hint = [(key_at - 1, 0x80)] * bool(case.hint)
    for at, bits in [*((at, 1) for at in ends), *padding_of_hint]:
        perk.flip("file.stream", at, bits)
        for out in ("out", "-"):
            line = f"verify-stream -p a.pub -o {out} file.stream"
            perk.refuses(line, "file.stream", "another key" if at == key_at else "did not sign", 1)
        perk.flip("file.stream", at, bits)
    perk.flip("file", 0)
    perk.refuses("to-stream -p a.pub --embed-key file", "file", "invalid signature", 1)


@pytest.mark.parametrize(
    ("offset", "bits", "cause"),
    [
        (0, 1, "not a stream"),
        (4, 3, "unknown stream version 2"),
        (5, 2, "header is damaged"),
        (6, 1, "header is damaged"),
        (15, 0x80, "cut short"),
        (16, 1, "unknown scheme, 'qerk-128-fast-3'"),
        (47, 1, "header is damaged"),
    ],
)
def test_bad_header(perk, offset, bits, cause):
    perk.flip("file.stream", offset, bits)
    for line in READERS:
        perk.refuses(line, "file.stream", cause)


def test_another_key_is_invalid_and_another_scheme_cannot_be_checked(perk):
    perk(f"keygen -s {perk.scheme} -o b")
    perk.refuses("verify-stream -p b.pub file.stream", "file.stream", "carries another key", 1)
    perk.refuses("to-stream -p b.pub file", "file", "invalid signature", 1)
    perk("to-stream -p a.pub file")
    perk.refuses("verify-stream -p b.pub file.stream", "file.stream", "did not sign", 1)
    perk("keygen -s perk-128-short-3 -o c")
    perk.refuses("verify-stream -p c.pub file.stream", "file.stream", "not for perk-128-short-3")


@pytest.mark.parametrize(("field", "cause"), [(3, "damaged key"), (-1, "malformed signature")])
@pytest.mark.parametrize("scheme", FAMILIES[:1])
def test_splitting_is_strict_about_padding(perk, case, field, cause):
    perk.flip("file.stream", ends_of_fields(perk, case)[field] - 1, 0x80)
    perk.refuses("from-stream -o out file.stream", "file.stream", cause)


def test_no_key_to_extract(perk):
    perk("to-stream -p a.pub file")
    perk.refuses("from-stream -o out --key-output b.pub file.stream", "file.stream", "no key")
