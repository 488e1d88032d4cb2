"""The board path, short of a board: the image runs in an emulator behind a pseudo-terminal."""

import os
import pty
from types import SimpleNamespace

import pytest

from mupq import boards, firmware, hardware
from mupq.boards import DISCOVERY
from mupq.errors import HarnessError, SetupError
from tests.harness.support import BOARD, benchmarked, board, row, toy
from tests.support.chip_l4r5 import Nucleo
from tests.support.commands import fails, passes, run, shim

NUCLEO = boards.load(boards.FOLDER / "nucleo-l4r5zi")


@pytest.mark.long
def test_perk_passes_through_the_serial_port(tmp_path, terminal):
    with board(tmp_path, terminal) as (arguments, path):
        output = passes("testvectors.py", "perk-128-fast-3", "--impl", "m4", *arguments, **path)
    assert " ".join(row(output, "perk-128-fast-3", "m4")).count("as the stored digest") == 2


def test_st_flash_and_what_an_earlier_image_still_sends(tmp_path, terminal):
    toy(tmp_path / "schemes")
    earlier = b"\xff\0OK\nERROR old\n#\n=====\nimage 0123\nchecksum 00000000\n#\n"
    with board(tmp_path, terminal, lambda sent: earlier + sent, "st-flash") as (arguments, path):
        output = passes("test.py", "--from", tmp_path / "schemes", *arguments, **path)
    assert row(output, "toy", "m4") == ["ok", "15"]


def test_figures_from_an_emulator_behind_the_port_are_still_estimates(tmp_path, terminal):
    toy(tmp_path)
    with board(tmp_path, terminal) as (arguments, path):
        (summary,) = benchmarked(tmp_path, "--clock", 168, "--nohashing", *arguments, **path)
    assert summary.conditions.platform == "stm32f4discovery" and summary.conditions.estimated
    assert all(summary.mean_cycles)


def test_the_nucleo_is_flashed_with_its_own_image_and_named_in_results(tmp_path, terminal):
    toy(tmp_path, BEFORE_SIGNING="volatile char frame[640000]; *frame = 0")
    options = "-p", NUCLEO.name, "--nospeed", "--nohashing"
    with board(tmp_path, terminal, chip=lambda i: Nucleo(i.path).boot()) as (arguments, path):
        (summary,) = benchmarked(tmp_path, *arguments, *options, **path)
    assert str(summary.conditions).startswith("platform: nucleo-l4r5zi; cycles: counted; clock: 20")
    assert summary.stack[1] == pytest.approx(640_000, abs=100)


@pytest.mark.parametrize(
    ("wire", "timeout", "message"),
    [
        (lambda sent: b"", 1, "the board is silent"),
        (lambda sent: bytes(b ^ 0x55 for b in sent), 3, "line noise: bytes arrive"),
        (lambda sent: sent.replace(b"OK", b"OJ", 1), 300, "line noise: the report fails"),
        (lambda sent: sent.replace(b"image ", b"image 0"), 3, "runs another image"),
        (lambda sent: sent[:150] + sent, 300, "the board reset in mid-run"),
    ],
    ids=["silence", "baud", "bit", "stale", "reset"],
)
def test_faults_on_the_wire(tmp_path, terminal, wire, timeout, message):
    toy(tmp_path / "schemes")
    with board(tmp_path, terminal, wire) as (arguments, path):
        options = ["--from", tmp_path / "schemes", *arguments, "--timeout", timeout]
        assert message in fails("test.py", *options, **path)


@pytest.mark.parametrize(("board", "reset"), [(DISCOVERY, "srst_only"), (NUCLEO, "none")])
def test_openocd_accepts_the_configuration_and_resets_the_nucleo_by_software(board, reset):
    commands = "-c", 'echo "reset by [reset_config]"', "-c", "shutdown"
    assert f"reset by {reset} " in run("openocd", "-f", board.folder / "openocd.cfg", *commands)


@pytest.mark.parametrize("flasher", boards.FLASHERS)
def test_the_real_flasher_without_a_probe(tmp_path, terminal, flasher):
    """Asking for a serial number that no probe has keeps a developer's own board out of this."""
    toy(tmp_path / "schemes")
    toy(tmp_path / "schemes", "second")
    message = fails(
        "test.py",
        *("--from", tmp_path / "schemes", *BOARD, "-u", terminal.device, "--flasher", flasher),
        PATH=shim(tmp_path / "bin", "openocd", 'exec "$real" -c "adapter serial 0" "$@"'),
        MUPQ_ST_FLASH_ARGS="--serial 00",
    )
    assert f"{flasher} finds no probe; plug" in message


@pytest.mark.parametrize(
    ("flasher", "said", "message"),
    [
        ("openocd", "libusb_open() failed with LIBUSB_ERROR_ACCESS; open failed", "plugdev group"),
        ("openocd", "init mode failed (unable to connect to the target)", "jumpers:\ninit mode"),
        ("st-flash", "cannot open, errno=13\nCouldn't find any ST-Link devices", "may not open"),
        ("st-flash", "cannot open, errno=130\nCouldn't find any ST-Link devices", "finds no probe"),
    ],
)
def test_other_failures_of_the_flasher(tmp_path, monkeypatch, flasher, said, message):
    monkeypatch.setattr(hardware.tools, "run", lambda *_: "")
    monkeypatch.setenv("PATH", shim(tmp_path, flasher, f'echo "{said}" >&2; exit 1'))
    with pytest.raises(SetupError, match=message):
        hardware.flash(flasher, DISCOVERY.probe, firmware.Image(tmp_path / "test.elf", "name"))


@pytest.mark.parametrize("flasher", boards.FLASHERS)
@pytest.mark.parametrize("sent", [b"", b"=====\nimage name\n"], ids=["at once", "later"])
def test_silence_after_st_flash_may_be_a_fault(terminal, monkeypatch, flasher, sent):
    platform = hardware.Hardware(DISCOVERY, terminal.device, flasher, timeout=0.2)
    monkeypatch.setattr(hardware, "flash", lambda *_: os.write(terminal.master, sent))
    with platform.port, pytest.raises(HarnessError, match="silent") as caught:
        platform.run(firmware.Image(None, "name"), hardware.Work(1, 100))
    assert ("HardFault catch" in str(caught.value)) == (flasher == "st-flash")


def test_no_such_port(tmp_path):
    assert "does not exist; plug" in fails("test.py", *BOARD, "-u", tmp_path / "ttyUSB9")
    (tmp_path / "plain").touch()
    assert "is no serial port" in fails("test.py", *BOARD, "-u", tmp_path / "plain")


def test_a_port_in_use(terminal):
    with hardware.open_port(terminal.device):
        assert "is in use" in fails("test.py", *BOARD, "-u", terminal.device)


def test_no_permission_on_the_port(terminal):
    os.chmod(terminal.device, 0)
    user = os.geteuid()
    os.seteuid(user or 65534)  # root may open anything
    try:
        with pytest.raises(SetupError, match="usermod -aG dialout"):
            hardware.open_port(terminal.device)
    finally:
        os.seteuid(user)


def test_an_adapter_that_is_unplugged(monkeypatch):
    master, slave = pty.openpty()
    platform = hardware.Hardware(DISCOVERY, os.ttyname(slave), "openocd")
    monkeypatch.setattr(hardware, "flash", lambda *_: os.close(master))
    with platform.port, pytest.raises(SetupError, match="is lost"):
        platform.run(firmware.Image(None, "name"), hardware.Work(1, 1))
    os.close(slave)


def test_finding_the_adapter(monkeypatch):
    def port(device, vid=None, pid=None):
        return SimpleNamespace(device=device, vid=vid, pid=pid)

    ports = [port("/dev/ttyS0"), port("/dev/ttyACM0", 0x0483, 0x374B)]
    monkeypatch.setattr(hardware.list_ports, "comports", lambda: ports)
    with pytest.raises(SetupError, match="no USB serial adapter"):
        hardware.find_port(DISCOVERY.probe)
    ports.append(port("/dev/ttyUSB3", 0x0403, 0x6001))
    assert hardware.find_port(DISCOVERY.probe) == "/dev/ttyUSB3"
    ports.append(port("/dev/ttyUSB4", 0x067B, 0x2303))
    with pytest.raises(SetupError, match="/dev/ttyUSB3, /dev/ttyUSB4"):
        hardware.find_port(DISCOVERY.probe)
    assert hardware.find_port(NUCLEO.probe) == "/dev/ttyACM0"
    del ports[1]
    with pytest.raises(SetupError, match="no ST-Link; plug the Nucleo's"):
        hardware.find_port(NUCLEO.probe)
