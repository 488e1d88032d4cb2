"""`perk image` on Intel HEX, with imgtool's files and the intelhex package as the other side."""

import io

import pytest
from intelhex import IntelHex

from tests.image import reference
from tests.image.imgtool_images import HSM, HSM_PEM, SLOT, imgtool, made

BASE = 0x0800FF00  # the image crosses a 64 kB boundary
SIGN = f"image sign -k a.key -S {SLOT} --align 4 -o out in"


def made_hex(options=""):
    return made(f"--hex-addr {BASE} {options}", ending=".hex")


def cells(text):
    return IntelHex(io.StringIO(text.decode())).todict()


def record(kind, offset=0, data=b""):
    row = bytes([len(data), offset >> 8, offset & 255, kind]) + data
    return f":{row.hex()}{-sum(row) & 255:02x}\n".upper().encode()


def rows(data, at=0):
    return b"".join(record(0, at + i, data[i : i + 200]) for i in range(0, len(data), 200))


END = record(1)


@pytest.mark.parametrize("erased", ["0xff", "0"])
@pytest.mark.parametrize("options", ["", "--pad", "--confirm", "--confirm --align 32 -M 16"])
def test_imgtools_addresses_and_holes_are_kept(perk, options, erased):
    before = made_hex(f"{options} --erased-val {erased}")
    perk.write("in.hex", before)
    perk.write("hsm.pem", HSM_PEM)
    perk.write("sig", HSM.sign(perk("image message -o - in.hex")))
    attach = f"image attach -p hsm.pem -x sig -S {SLOT} --align 4"
    binary = perk(f"{attach} -o - -", made(f"--erased-val {erased}"))
    for _ in "added", "replaced":
        perk(f"{attach} -o in.hex in.hex")
        assert cells(perk.read("in.hex")) == cells(before) | dict(enumerate(binary, BASE))
    assert b"valid" in perk("image verify -p hsm.pem in.hex")
    assert b"Intel HEX at      0x0800ff00\n" in perk("image show in.hex")
    assert "correctly validated" in imgtool("verify", perk.folder / "in.hex")


def test_a_shorter_signature_leaves_a_hole_and_the_entry_point_stays(perk):
    perk.write("in", made())
    perk(SIGN)
    [(label, signature)] = reference.signatures(perk.read("out"))
    longer = reference.with_tlvs(made(), (reference.OURS, label + signature + bytes(99)))
    trailer = rows(made("--pad")[-16:], SLOT - 16) + record(5, 0, b"\1\2\3\4") + END
    perk.write("in", rows(longer) + trailer)
    perk(SIGN)
    assert set(cells(perk.read("out"))) == {*range(len(longer) - 99), *cells(trailer)}
    assert cells(trailer).items() <= cells(perk.read("out")).items()


def test_any_spelling_reads_as_clean(perk):
    clean = made_hex("--confirm")
    expected = perk("image show -", clean), perk("image message -o - -", clean)
    for text in (
        clean.replace(b"\n", b"\r\n") + b"\x1a",
        clean.lower().rstrip(),
        b"; built today\n\n" + clean.replace(b"\n", b" \n\n"),
        clean.decode().encode("utf-16"),
        clean.decode().encode("utf-8-sig"),
    ):
        assert (perk("image show -", text), perk("image message -o - -", text)) == expected
    image = made()
    backwards = record(2, 0, b"\x10\x04") + rows(image[64:]) + record(4, 0, b"\0\1")
    assert perk("image message -o - -", backwards + rows(image[:64]) + END) == expected[1]


GOOD = rows(made()[:100]) + rows(made()[100:], 100)
BAD = {
    "line 3: the record's checksum is wrong": GOOD + b":00000001FE\n",
    "line 3: the record at 0x00000063 overlaps": GOOD + record(0, 99, b"x") + END,
    "line 2: the Intel HEX stops here without an end record": GOOD,
    "line 4: the data spans 0x00000000 to 0x10000000": (
        GOOD + record(4, 0, b"\x10\0") + record(0, 0, b"x") + b"never read"
    ),
    "line 4: a record follows the end record": GOOD + END + GOOD + END,
    "line 3: not a record": GOOD + b":0000000G\n" + END,
    "line 3: the record's length is not what it states": GOOD + b":01000001FE\n",
    "line 3: the record's length does not fit": GOOD + record(4, 0, b"\1") + END,
    "line 3: the record's type is unknown": GOOD + record(6) + END,
    "line 2: the record's addresses wrap": record(2, 0, b"\0\0") + record(0, 0xFFFF, b"xy") + END,
    "is not an MCUboot image": rows(b"a bootloader") + END,
    "is empty": END,
    "is not padding": GOOD + record(0, 999, b"x") + END,
    "would pass the last address": record(4, 0, b"\xff\xff") + rows(made(), 0xFF00) + END,
}


@pytest.mark.parametrize("cause", BAD)
def test_bad_files_are_refused(perk, cause):
    perk.write("in", BAD[cause])
    perk.refuses(SIGN, "in", cause)


@pytest.mark.parametrize("name", ["out.bin", "out.srec"])
def test_the_output_is_not_named_for_another_format(perk, name):
    perk.write("in", made_hex())
    perk.refuses(SIGN.replace("out", name), name, "the output is Intel HEX")
