"""A signature at the file's end, and the files that a device will not see."""

import os

import pytest

from tests.schemes.falcon import model as falcon
from tests.support.cli import MIB
from tests.support.paths import SAMPLES

VERIFY = "verify --appended -p a.pub"
STREAM = "to-stream -p a.pub -x {}.sig"


@pytest.mark.parametrize("size", [0, 4096, 4097, 70000])
def test_appending_is_joining(perk, size):
    perk.write("app", data := bytes(range(251)) * (size // 251) + bytes(size % 251))
    perk("sign --appended -k a.key app")
    for joined in perk.read("app.signed"), perk("sign --appended -k a.key -", data):
        assert joined[:size] == data
        perk("verify -p a.pub -x - app", joined[size:])
        assert perk(f"{VERIFY} -", joined).startswith(b"standard input: valid")


def test_the_released_bootloader_image(perk):
    image = (SAMPLES / "application.img").read_bytes()
    perk(f"{VERIFY} -", image)
    for changed in image[1:], image[:-1], image + b"\xff", image.replace(b"example", b"another"):
        perk.refuses(f"{VERIFY} -", "standard input", "invalid signature", status=1, stdin=changed)


@pytest.mark.parametrize("scheme", ["ml-dsa-44", "falcon-512", "falcon-padded-512", "bliss-i"])
def test_other_families(perk, case):
    perk(f"{VERIFY} -", joined := case.message + case.signature)
    perk.refuses(f"{VERIFY} -", "standard input", "invalid signature", 1, b"?" + joined[1:])


def test_signatures_of_varying_length_in_files_shorter_than_the_longest(perk):
    key, signature = falcon.SETS["falcon-512"].typical(b"short", b"")
    perk("import -s falcon-512 -o falcon -", key)
    perk("verify --appended -p falcon.pub -", signature)
    perk("keygen -s bliss-i -o bliss")
    joined = [perk("sign --appended -k bliss.key -", b"app") for _ in range(12)]
    assert len(set(map(len, joined))) > 1
    for data in joined:
        perk("verify --appended -p bliss.pub -", data)


def test_a_pipe_takes_little_more_memory_than_its_size(perk):
    perk.pipe_through("sign --appended -k a.key -o /dev/null -", 20 * MIB, 40_000_000)


def test_refusals(perk):
    perk.refuses(f"{VERIFY} file", "file", "too few to end in a perk-128-fast-3 signature")
    perk.refuses(f"{VERIFY} -x file.sig file", "verify", "not both")
    perk.refuses("sign --appended -k a.key -o file file", "file", "is also an input")
    os.truncate(perk.folder / "file", 2**28 + 1)
    perk.refuses("sign --appended -k a.key file", "file", "too large")


@pytest.mark.parametrize(
    ("name", "data", "kind"),
    [
        ("app.hex", b"", "Intel HEX"),
        ("APP.ELF", b"", "an ELF file"),
        ("app", b"\x7fELF\1\1\1", "an ELF file"),
        ("app.txt", b"\xef\xbb\xbf:020000040800F2\r\n", "Intel HEX"),
        ("app", b"; built today\n:020000040800F2\n", "Intel HEX"),
        ("app", b"UF2\nWQ]\x9e" + bytes(504), "a UF2 file"),
        ("app", b"DfuSe\1", "a DfuSe file"),
        ("app", b"@F000\n31 40\n", "a TI-TXT file"),
        ("app.mot", b"S00600004844521B\n", "an S-record file"),
    ],
)
def test_a_container_does_not_go_to_a_device_unasked(perk, name, data, kind):
    perk.write(name, data)
    perk(f"sign -k a.key {name}", warning=f"{name}: looks like {kind}")
    for line, check in [("sign -k a.key --appended", VERIFY), (STREAM, "verify-stream -p a.pub")]:
        line = line.format(name)
        perk.refuses(f"{line} {name}", name, f"looks like {kind}")
        if data:
            perk.refuses(f"{line} -", "standard input", f"looks like {kind}", stdin=data)
        perk(f"{check} -", perk(f"{line} --as-is -", data))


@pytest.mark.parametrize("data", [b":-) hello\n", b"S1\n", b"\x7fEL", b"see :020000040800F2"])
def test_other_files_get_no_warning(perk, data):
    perk.write("app.hex.bin", data)
    perk("sign -k a.key app.hex.bin")
