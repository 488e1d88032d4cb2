"""The examples of version 1.0, unchanged, on today's library and command."""

import shutil
import tarfile

import pytest

from examples.stream.emulated import emulated
from examples.stream.send import send
from tests.support.commands import make, run, run_stm32, unpack
from tests.support.paths import ROOT

RELEASE = "b7614965151058c2f73017576b51e309973afa4f"
STORED = ROOT / "tests/samples/v1/examples.tar.gz"  # by `git archive`, so a shallow clone will do
SIGNED = ["keygen: ok", "sign: ok", "verify: ok"]


@pytest.fixture(scope="module")
def examples(tmp_path_factory, archive):
    """They take the place of today's in an unpacked archive."""
    source = unpack(archive, tmp_path_factory.mktemp("release"))
    shutil.rmtree(source / "examples")
    with tarfile.open(STORED) as stored:
        assert stored.pax_headers["comment"] == RELEASE
    run("tar", "xf", STORED, cwd=source)
    return source / "examples"


@pytest.fixture(scope="module")
def command():
    make("cli", BUILD="build")
    return ROOT / "build/bin/perk"


def test_signer_by_make(examples):
    assert "\n".join(SIGNED) in make("run", cwd=examples / "signer")


@pytest.mark.long
def test_signer_by_cmake(examples):
    folder = examples / "signer"
    settings = ("-DCMAKE_TOOLCHAIN_FILE=cortex-m4.cmake", "-DCMAKE_BUILD_TYPE=MinSizeRel")
    run("cmake", "-B", "by-cmake", *settings, cwd=folder)
    run("cmake", "--build", "by-cmake", cwd=folder)
    assert run_stm32("netduinoplus2", folder / "by-cmake/signer-qemu.elf")[1:4] == SIGNED


def test_bootloader(examples, command):
    output = make("run", cwd=examples / "bootloader", PERK_COMMAND=command, VERSION=7)
    assert output.splitlines()[-1] == "application: version 7"


def test_stream(examples, command):
    folder = examples / "stream"
    (folder / "message").write_bytes(bytes(range(256)))
    run(command, "keygen", "-s", "perk-128-fast-3", "-o", "key", cwd=folder)
    run(command, "sign", "-k", "key.key", "message", cwd=folder)
    run(command, "to-stream", "-p", "key.pub", "--embed-key", "-o", "stream", "message", cwd=folder)
    make(cwd=folder, PERK_COMMAND=command, KEY="key")

    good = (folder / "stream").read_bytes()
    altered = good.replace(bytes(range(256)), bytes(256))
    for stream, accepted in ((good, True), (altered, False)):
        with emulated(folder / "build/stream.elf") as port:
            assert send(port, stream).accepted == accepted
