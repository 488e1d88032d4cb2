"""A signature at the file's end, and the warning for files that a device will not see."""

import os

import pytest

from tests.schemes.falcon import model as falcon
from tests.support.paths import SAMPLES

VERIFY = "verify --appended -p a.pub"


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


@pytest.mark.parametrize("scheme", ["ml-dsa-44", "falcon-512", "falcon-padded-512"])
def test_other_families(perk, scheme):
    perk.take_sample(scheme)
    perk.write("joined", perk.read("file") + perk.read("file.sig"))
    perk(f"{VERIFY} joined")
    perk.flip("joined", 0)
    perk.refuses(f"{VERIFY} joined", "joined", "invalid signature", status=1)


def test_a_varying_signature_in_a_file_shorter_than_the_longest(perk):
    key, signature = falcon.SETS["falcon-512"].typical(b"short", b"")
    perk("import -s falcon-512 -o falcon -", key)
    perk("verify --appended -p falcon.pub -", signature)


def test_signatures_of_varying_length_from_the_command(perk):
    perk("keygen -s bliss-i -o bliss")
    joined = [perk("sign --appended -k bliss.key -", b"app") for _ in range(12)]
    assert len(set(map(len, joined))) > 1
    for data in joined:
        perk("verify --appended -p bliss.pub -", data)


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
        ("app.mot", b"S00600004844521B\n", "an S-record file"),
    ],
)
@pytest.mark.parametrize("option", ["", "--appended"])
def test_a_container_is_signed_with_a_warning(perk, name, data, kind, option):
    perk.write(name, data)
    result = perk.run(f"sign -k a.key -o out {option} {name}")
    assert result.returncode == 0
    assert result.stderr.startswith(f"perk: warning: {name}: looks like {kind}, so a dev".encode())
    perk(f"{VERIFY} out" if option else f"verify -p a.pub -x out {name}")


@pytest.mark.parametrize("data", [b":-) hello\n", b"S1\n", b"\x7fEL", b"see :020000040800F2"])
def test_other_files_get_no_warning(perk, data):
    perk.write("app.hex.bin", data)
    perk("sign -k a.key app.hex.bin")
