"""The stream and bootloader examples with keys and signatures from elsewhere."""

import pytest
from cryptography.hazmat.primitives.asymmetric import mldsa

from examples.stream.bench import Bench
from mupq.errors import HarnessError
from tests.examples.support import FLOOR, UNSIGNED, VERSION_AT, Device, started, with_word
from tests.schemes.falcon import model as falcon
from tests.support.commands import refusal, stdout_of
from tests.support.marks import long
from tests.support.verifying import MANIFESTS, is_slow, sample

ALLOWED = {"PERK_ALLOW_BROKEN": 1}
QUICK = "ml-dsa-65", "falcon-512"
SCHEMES = [
    pytest.param(name, marks=[pytest.mark.long] * (name not in QUICK))
    for name, entry in MANIFESTS.items()
    if entry["family"] != "perk" and not is_slow(name)  # which also need far more than 8 kB
]


def imported(command, scheme, key, name):
    (raw := name.with_suffix(".raw")).write_bytes(key)
    stdout_of(command, "import", "-s", scheme, "-o", name, raw, env=ALLOWED)
    return name


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("any")


@pytest.mark.parametrize("scheme", SCHEMES)
def test_the_stream_example(folder, program, scheme):
    case, bench = sample(scheme), Bench(scheme, program, folder)
    key = imported(program, scheme, case.key, folder / scheme)
    broken = MANIFESTS[scheme]["standing"] == "broken"
    bench.build(f"KEY={key}", *["PERK_ALLOW_BROKEN=1"] * broken)
    (folder / "image").write_bytes(case.message)
    (folder / "image.sig").write_bytes(case.signature)
    words = "to-stream", "--embed-key", "-p", f"{key}.pub", folder / "image"
    stdout_of(program, *words, env=ALLOWED)
    stream = (folder / "image.stream").read_bytes()

    transfer = bench.feed(stream).transfer
    assert transfer.accepted and 0 < transfer.stack_bytes < bench.section_bytes(".stack")
    ram = bench.section_bytes(".stack", ".data", ".bss")
    assert ram <= (10240 if scheme == "ml-dsa-87" else 8192)
    assert bench.verifier_flash_bytes() <= 8192
    altered = stream.replace(case.message, case.message[::-1])
    assert bench.feed(altered).transfer.verdict == "refused: invalid signature"


def test_the_stream_example_stops_at_a_broken_key(tmp_path, program):
    key = imported(program, "gemss-128", sample("gemss-128").key, tmp_path / "key")
    with pytest.raises(HarnessError, match=r"broken.*PERK_ALLOW_BROKEN=1"):
        Bench("gemss-128", program, tmp_path).build(f"KEY={key}")


def by_cryptography(message):
    secret = mldsa.MLDSA87PrivateKey.generate()
    return "ml-dsa-87", secret.public_key().public_bytes_raw(), secret.sign(message)


def compressed_falcon(message):
    """Its length varies, and the image does not give it."""
    return "falcon-512", *falcon.SETS["falcon-512"].typical(b"image", message)


@pytest.mark.parametrize("sign", [by_cryptography, long(compressed_falcon)])
def test_the_bootloader_with_a_signature_from_elsewhere(tmp_path, program, sign):
    device = Device(tmp_path, program)
    application = device.application(FLOOR)
    scheme, key, signature = sign(application)
    for name in "release", "backup":
        imported(program, scheme, key, tmp_path / name)
    (made := tmp_path / "made elsewhere").write_bytes(signature)
    assert device.make("run", VERSION=FLOOR, SIGNATURE=made).splitlines()[-2:] == started(FLOOR)
    assert device.boot(application + signature + b"\xff" * 200) == started(FLOOR)
    assert device.boot(with_word(application, VERSION_AT, FLOOR + 1) + signature) == UNSIGNED
    assert device.boot(application + signature[:-1]) == UNSIGNED

    with pytest.raises(AssertionError, match="invalid signature"):
        device.make(VERSION=FLOOR + 1, SIGNATURE=made)


@pytest.mark.long
def test_a_key_that_needs_too_large_a_workspace_stops_the_build(tmp_path, program):
    key = tmp_path / "release"
    stdout_of(program, "keygen", "-s", "meds-21595", "-o", key)
    for example, name in (("stream", "KEY"), ("bootloader", "RELEASE_KEY")):
        settings = f"{name}={key}", f"OUT={tmp_path / example}", f"PERK_COMMAND={program}"
        assert "needs a larger workspace" in refusal("make", f"-Cexamples/{example}", *settings)
