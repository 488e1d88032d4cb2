"""The stream and bootloader examples with keys that the library cannot sign for."""

import pytest
from cryptography.hazmat.primitives.asymmetric import mldsa
from schemes.falcon import model as falcon
from schemes.support import MANIFESTS, sample

from examples.stream.bench import Bench
from tests.examples.test_bootloader import FLOOR, UNSIGNED, VERSION_AT, Device, started, with_word
from tests.packaging.commands import run

QUICK = "ml-dsa-65", "slh-dsa-sha2-128s", "falcon-512"
SCHEMES = [
    pytest.param(name, marks=[pytest.mark.long] * (name not in QUICK))
    for name, entry in MANIFESTS.items()
    if entry["family"] != "perk"
]


def imported(command, scheme, key, name):
    name.with_suffix(".raw").write_bytes(key)
    run(command, "import", "-s", scheme, "-o", name, name.with_suffix(".raw"))
    return name


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("any")


@pytest.mark.parametrize("scheme", SCHEMES)
def test_the_stream_example(folder, perk_command, scheme):
    case, bench = sample(scheme), Bench(scheme, perk_command, folder)
    key = imported(perk_command, scheme, case.key, folder / scheme)
    bench.build(f"KEY={key}")
    (folder / "image").write_bytes(case.message)
    (folder / "image.sig").write_bytes(case.signature)
    run(perk_command, "to-stream", "--embed-key", "-p", f"{key}.pub", folder / "image")
    stream = (folder / "image.stream").read_bytes()

    transfer = bench.feed(stream).transfer
    assert transfer.accepted and 0 < transfer.stack_bytes < bench.section_bytes(".stack")
    ram = bench.section_bytes(".stack", ".data", ".bss")
    assert ram <= (10240 if scheme == "ml-dsa-87" else 8192)
    assert bench.verifier_flash_bytes() <= 8192
    altered = stream.replace(case.message, case.message[::-1])
    assert bench.feed(altered).transfer.verdict == "refused: invalid signature"


def by_cryptography(message):
    secret = mldsa.MLDSA87PrivateKey.generate()
    return "ml-dsa-87", secret.public_key().public_bytes_raw(), secret.sign(message)


def compressed_falcon(message):
    """Its length varies, and the image does not give it."""
    return "falcon-512", *falcon.SETS["falcon-512"].typical(b"image", message)


@pytest.mark.parametrize("sign", [by_cryptography, compressed_falcon])
def test_the_bootloader_with_a_signature_from_elsewhere(tmp_path, perk_command, sign):
    device = Device(tmp_path, perk_command)
    application = device.application(FLOOR)
    scheme, key, signature = sign(application)
    for name in "release", "backup":
        imported(perk_command, scheme, key, tmp_path / name)
    (made := tmp_path / "made elsewhere").write_bytes(signature)
    assert device.make("run", VERSION=FLOOR, SIGNATURE=made).splitlines()[-2:] == started(FLOOR)
    assert device.boot(application + signature + b"\xff" * 200) == started(FLOOR)
    assert device.boot(with_word(application, VERSION_AT, FLOOR + 1) + signature) == UNSIGNED
    assert device.boot(application + signature[:-1]) == UNSIGNED

    with pytest.raises(AssertionError, match="invalid signature"):
        device.make(VERSION=FLOOR + 1, SIGNATURE=made)
