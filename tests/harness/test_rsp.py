"""NIST's .rsp files, as people save them."""

import pytest

from mupq import rsp
from mupq.errors import HarnessError
from tests.harness.support import row, toy
from tests.schemes.perk import model
from tests.support.commands import fails, passes
from tests.support.marks import long

RECORDS = [
    rsp.Record(0, bytes(range(48)), b"\xab\xcd", b"\x0a", b"\x0b\x0c", b"\xfe\xab\xcd"),
    rsp.Record(1, bytes(48), b"", b"\xd0", b"\xe0\xf0", b"\xef"),
]
CLEAN = "# Title\n\n" + "\n".join(record.text() for record in RECORDS)


def read(tmp_path, data):
    (tmp_path / "x.rsp").write_bytes(data if isinstance(data, bytes) else data.encode())
    return rsp.read(tmp_path / "x.rsp")


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.partition("\n\n")[2].encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.lower(),
        CLEAN.upper(),
        CLEAN.replace("\n", " \n\n\t"),
        CLEAN.replace("\n\n", "\n").replace(" = ", "=").rstrip(),
        CLEAN.replace("msg = \n", "msg = 00\n"),
    ],
    ids=range(11),
)
def test_forms_that_read_as_the_clean_one(tmp_path, data):
    assert read(tmp_path, data) == RECORDS


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("msg = ABCD", "msg = ABCG", "line 6: msg is not hexadecimal"),
        ("mlen = 2", "mlen = 3", "line 6: msg has 4 hex digits and should have 6"),
        ("mlen = 2", "mlen = -2", "line 5: mlen is not a whole number"),
        ("pk = 0A\n", "", "line 7: expected pk, found 'sk'"),
        ("pk = 0A", "pk = 0", "line 7: pk is empty or cut"),
        ("sk = E0F0", "E0F0", "line 17: expected `name = value`"),
        ("seed = 0001", "seed = ", "line 4: seed has 92 hex digits"),
        (CLEAN, "", "line 1: the file holds no record"),
    ],
    ids=range(8),
)
def test_a_malformed_file_names_its_line(tmp_path, old, new, message):
    with pytest.raises(HarnessError, match=message):
        read(tmp_path, CLEAN.replace(old, new))


def test_a_cut_anywhere_in_a_record_names_its_line(tmp_path):
    for end in range(CLEAN.index("count = 1") + 1, len(CLEAN) - 1):
        line = len(CLEAN[:end].splitlines())
        with pytest.raises(HarnessError, match=f"line {line}:"):
            read(tmp_path, CLEAN[:end])


def toy_text(records):
    """What toy/toy.c answers, for seeds and messages that are not NIST's."""
    for count in range(records):
        seed, message, checksum = bytes([count] * 48), b"message" * count, 1
        key = model.NistGenerator(seed).read(8)
        for byte in key + message:
            checksum = (checksum ^ byte) * 16777619 % 2**32
        signed = 2 * checksum.to_bytes(4, "little") + message
        yield rsp.Record(count, seed, message, key, key, signed).text()


@pytest.mark.parametrize("scheme", ["toy", long("perk-128-fast-3")])
def test_a_users_file_is_checked_on_the_target(tmp_path, scheme):
    path = tmp_path / "my vectors.rsp"
    command = ("testvectors.py", scheme, "--impl", "m4", "--rsp", path)
    if scheme == "toy":
        text, command = "".join(toy_text(2)), (*command, "--from", toy(tmp_path).parents[1])
    else:
        text = "".join(model.kat_text(model.Perk(scheme), 2))
    path.write_text(text.lower().replace("\n", "\r\n"), encoding="utf-8-sig")
    assert row(passes(*command), scheme, "m4")[:2] == ["ok", "2"]
    body = text.rstrip()
    path.write_text(body[:-20] + ("1" if body[-20] == "0" else "0") + body[-19:])
    assert "sm of count = 1 differs" in fails(*command)
