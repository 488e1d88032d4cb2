"""The stream example on QEMU's Cortex-M3: its verdicts, its link, and its limits."""

import re
import struct
import sys

import pytest

from examples.stream.bench import Bench
from examples.stream.emulated import emulated
from examples.stream.send import ASK, NoVerdict, send, wait_until_ready
from mupq import target
from mupq.errors import HarnessError
from tests.examples.support import saying, through_a_terminal
from tests.packaging.binaries import sections, symbols
from tests.support.chip import ExampleChip
from tests.support.commands import attempt, make, run
from tests.support.marks import long
from tests.support.paths import ROOT

LIMIT_BYTES = 8192
OWN_LIMIT_BYTES, DRIVER_LIMIT_BYTES = 8704, 9216  # of flash, through perk.h and perk_sig.h
# Twice what the m4stack build may take to verify a message of 33 bytes, in millions of cycles.
CYCLE_LIMITS = {
    "perk-128-fast-3": 2 * 69,
    "perk-128-fast-5": 2 * 67.1,
    "perk-128-short-3": 2 * 371,
    "perk-128-short-5": 2 * 341,
    "perk-192-fast-3": 2 * 189,
    "perk-192-fast-5": 2 * 183,
    "perk-192-short-3": 2 * 885,
    "perk-192-short-5": 2 * 811,
    "perk-256-fast-3": 2 * 430,
    "perk-256-fast-5": 2 * 412,
    "perk-256-short-3": 2 * 2020,
    "perk-256-short-5": 2 * 1840,
}
QUICK, VARIANTS = "perk-128-fast-3", ["perk-128-fast-3-fy-qo", "perk-256-short-5-fy-qo"]
MESSAGE = bytes(range(250)) * 4
SEND = ROOT / "examples/stream/send.py"


class Wire:
    """A UART without flow control: what the device has not asked for is lost."""

    def __init__(self, port):
        self.port, self.previous, self.room, self.lost = port, b"", 0, 0

    def read(self, size):
        byte = self.port.read(1)
        if self.previous == ASK:
            self.room, self.previous = 1 + byte[0], b""
        else:
            self.room, self.previous = 0, byte
        return byte

    def write(self, data):
        passed = data[: self.room]
        self.room -= len(passed)
        self.lost += len(data) - len(passed)
        self.port.write(passed)


@pytest.fixture(scope="module")
def build(tmp_path_factory, program):
    folder = tmp_path_factory.mktemp("stream")

    def for_scheme(scheme):
        bench = Bench(scheme, program, folder)
        bench.build()
        return bench

    return for_scheme


@pytest.fixture
def bench(build):
    return build("perk-128-fast-3")


def assert_perks_own_stream_verifier_fits(bench):
    """All that perk_stream_*() link from the example's library: Keccak and libc too."""
    calls = "perk_stream_init", "perk_stream_read", "perk_stream_final_digest"
    roots = (f"-Wl,--require-defined={name}" for name in (*calls, bench.scheme.replace("-", "_")))
    options = "-nostartfiles", "--specs=nano.specs", "-Wl,--gc-sections,-e0"
    image, library = bench.folder / "own.elf", bench.folder / "perk/libperk.a"
    run(target.GCC, *target.CORES["m3"].flags(), *options, *roots, library, "-o", image)
    flash = sum(size for _, size, address in sections(image) if address)
    assert LIMIT_BYTES / 2 < flash <= OWN_LIMIT_BYTES


def read_to_end(port):
    return b"".join(iter(lambda: port.read(1), b"")).decode(errors="replace")


@pytest.mark.parametrize("scheme", [QUICK, *map(long, [*CYCLE_LIMITS, *VARIANTS][1:])])
def test_limits(build, scheme):
    bench = build(scheme)
    measured = bench.feed(bench.sign(MESSAGE), count_cycles=True)
    assert measured.transfer.accepted
    assert 0 < measured.transfer.stack_bytes < bench.section_bytes(".stack")
    assert bench.section_bytes(".stack", ".data", ".bss") <= LIMIT_BYTES
    assert 0 < bench.verifier_flash_bytes() <= DRIVER_LIMIT_BYTES
    if scheme not in VARIANTS:
        assert CYCLE_LIMITS[scheme] / 4 < sum(measured.gaps) / 1e6 <= CYCLE_LIMITS[scheme]
    assert_perks_own_stream_verifier_fits(bench)


def test_a_verifier_links_no_signer_and_no_other_set(bench):
    linked = symbols(bench.firmware)
    assert "perk_sig_verify_stream" in linked
    assert [name for name in linked if re.search("sign(?!ature)|keygen|sort|network", name)] == []
    assert [name for name in linked if re.match(r"perk_\d", name)] == ["perk_128_fast_3"]


def test_nothing_is_lost_on_a_wire_that_drops_what_comes_unasked(bench):
    stream = bench.sign(MESSAGE)
    with emulated(bench.firmware) as port:
        transfer = send(wire := Wire(port), stream)
    assert transfer.accepted and wire.lost == 0


@pytest.mark.long
def test_a_sender_that_does_not_wait_gets_a_read_error(bench):
    stream = bench.sign(MESSAGE)
    with emulated(bench.firmware) as port:
        wait_until_ready(wire := Wire(port))
        wire.write(stream)
        assert re.search("refused: .*read", read_to_end(wire))
    assert wire.lost == len(stream)


def test_a_chunk_above_what_was_asked_gets_a_read_error(bench):
    with emulated(bench.firmware) as port:
        wait_until_ready(port)
        assert port.read(1) == ASK
        port.write(bytes([port.read(1)[0] + 1]) + bytes(255))
        assert re.search("refused: .*read", read_to_end(port))


def test_each_refusal_names_its_cause(bench, tmp_path):
    stream = bench.sign(MESSAGE)
    stranger = Bench(bench.scheme, bench.command, tmp_path)
    run(bench.command, "keygen", "-s", bench.scheme, "-o", stranger.key)
    for bad, cause in [
        (stream.replace(MESSAGE, MESSAGE[::-1]), "signature"),
        (stranger.sign(MESSAGE), "key"),
        (stream[:-1], "read"),
        (stream + b"\0", "stream"),
    ]:
        assert re.fullmatch(f"refused: .*{cause}.*", bench.feed(bad).transfer.verdict)


@pytest.mark.long
def test_the_bootloaders_checks_as_an_option(bench):
    def image(product=b"\x10example firmware", version=5, size=600):
        return struct.pack("<32s3I", product, 1, version, size).ljust(600, b"\0")

    bench.build("CHECK_IMAGE=1", "VERSION_FLOOR=5")
    for content, verdict in [
        (image(), "accepted"),
        (image(version=4), "refused: version below the floor"),
        (image(product=b"\x10another firmware"), "refused: no image for this product"),
        (image(size=601), "refused: not the size that its header gives"),
        (b"short", "refused: no image for this product"),
    ]:
        assert bench.feed(bench.sign(content)).transfer.verdict == verdict
    with pytest.raises(HarnessError, match="only with CHECK_IMAGE=1"):
        bench.build("VERSION_FLOOR=5")


@pytest.mark.parametrize(
    ("said", "complaint"),
    [(b"", "silent"), (b"\xffready\r\n\x05", "silent"), (b"ready\r\nfault\r\n", "'fault'")],
)
def test_the_sender_never_takes_trouble_for_a_verdict(said, complaint):
    with pytest.raises(NoVerdict, match=complaint):
        send(saying(said), b"stream")


def test_a_devices_text_stays_text():
    assert send(saying(b"ready\r\nrefused: \x1b[2J\r\n"), b"").verdict == r"refused: \x1b[2J"


def test_the_sender_on_a_serial_port(bench):
    bench.sign(MESSAGE)
    sent = "stream/send.py", [bench.folder / "image.stream"]
    assert through_a_terminal(*sent, bench.firmware, "netduino2") == (0, "accepted\n")


def test_on_the_scripted_chip(bench):
    stream, chip = bench.sign(MESSAGE), ExampleChip(bench.firmware, noise=b"\xff")
    assert chip.talk(lambda port: send(port, stream)).accepted


def test_the_sender_names_a_missing_port(tmp_path):
    done = attempt(sys.executable, SEND, tmp_path / "ttyNONE", SEND)
    assert done.returncode == 2 and "ttyNONE" in done.stdout and "Traceback" not in done.stdout


@pytest.mark.long
@pytest.mark.parametrize(
    ("variables", "size"), [({"IMAGE_BYTES": 10000}, "10,000"), ({}, "262,144")]
)
def test_make_stream_demo(tmp_path, variables, size):
    output = make("stream-demo", BUILD=tmp_path, **variables)
    assert f"{size} bytes\n  the image: accepted\n  with one bit changed: refused" in output
    assert re.search(r"\nperk-128-fast-3( +[\d,]+ B){3}( +[\d.]+ M){2}( +[\d,]+ ms){2}\n", output)
