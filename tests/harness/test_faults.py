"""Each fault of a scheme ends with one message, and does not stop the schemes after it."""

import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

from mupq import results
from tests.harness.support import FAULTS, STRAY, row, toy
from tests.support.commands import fails, passes, path_without, script
from tests.support.marks import long
from tests.support.paths import ROOT

# The MPS2 has RAM at address 0, mirrors of its memories, and no fault of its own below the stack.
MPS2_FAULTS = {
    "null": FAULTS["null"],
    "code": (dict(prelude=STRAY, BEFORE_SIGNING="stray(0x410000)"), "at 0x00410000"),
    "past-ram": (dict(prelude=STRAY, BEFORE_SIGNING="stray(0x20400000)"), "at 0x20400000"),
    "big-frame": (dict(BEFORE_SIGNING="volatile char big[4 << 20]; *big = 0"), "stack overflow"),
    "big-data": (dict(BEFORE_SIGNING="static volatile char big[4 << 20]; *big = 0"), "not fit"),
}


def checkout(root):
    for name in ("common", "crypto_sign", "mk", "mupq", "tools"):
        shutil.copytree(ROOT / name, root / name)
    for path in filter(Path.is_file, ROOT.glob("[A-Za-z]*")):
        shutil.copy(path, root)
    (root / ".venv").symlink_to(ROOT / ".venv")
    return root


@pytest.mark.parametrize(
    ("platform", "faults"),
    [("qemu", FAULTS), long("mps2-an386", MPS2_FAULTS)],
)
def test_every_fault_is_named_and_the_run_goes_on(tmp_path, platform, faults):
    for name, (macros, _) in faults.items():
        toy(tmp_path, name, **macros)
    toy(tmp_path, "zz-sound")
    done = script("test.py", "--from", tmp_path, "-p", platform)
    assert done.returncode == 1
    for name, (_, cause) in faults.items():
        (message,) = [line for line in done.stderr.splitlines() if f"error: {name} m4: " in line]
        assert cause in message
        lacks_room = name in ("recursion", "big-frame", "big-data")
        assert ("-p mps2-an386" in message) == (lacks_room and platform == "qemu")
        assert row(done.stdout, name, "m4") == ["FAILED"]
    assert row(done.stdout, "zz-sound", "m4") == ["ok", "15"]


def test_a_devices_or_users_text_stays_text(tmp_path):
    said = r'hal_send_value("\033[2J:", 1); hal_send_value("format:", 9)'
    toy(tmp_path, prelude='#include "hal.h"', BEFORE_SIGNING=said)
    toy(tmp_path, "\x1b[2J", prelude='#include "hal.h"', BEFORE_SIGNING=r'hal_fail("\033[2J")')
    out, root = tmp_path / "out\x1b[2J", checkout(tmp_path / "root")  # for a mupq.log of its own
    options = "--from", tmp_path, "--results", out, "--nohashing", "--nospeed", "--nosize"
    done = script("benchmarks.py", *options, root=root)
    (stored,) = out.glob("*/*/*/*/*")
    texts = [done.stdout, done.stderr, stored.read_text(), (root / "mupq.log").read_text()]
    for text in *texts, script("test.py", "--\x1b[2J").stderr:
        assert "\x1b" not in text and r"\x1b[2J" in text
    assert results.read(out)[0].scheme == "toy"


def test_a_hang_times_out(tmp_path):
    toy(tmp_path, BEFORE_SIGNING="for (;;)")
    assert "silent for 1 s" in fails("test.py", "--from", tmp_path, "--timeout", 1)


def test_a_compile_error_is_shown_and_no_stale_image_runs(tmp_path):
    folder = toy(tmp_path)
    passes("test.py", "--from", tmp_path)
    (folder / "api.h").write_text("#error planted in a header\n")
    done = script("test.py", "--from", tmp_path)
    assert done.returncode == 1 and "#error planted in a header" in done.stderr


def test_a_wrong_signer_fails_the_vectors(tmp_path):
    toy(tmp_path, impl="ref")
    toy(tmp_path, impl="broken", AFTER_SIGNING="sm[3] ^= 1")
    toy(tmp_path, impl="other", MULTIPLIER=31)  # agrees with itself, so only vectors can tell
    toy(tmp_path, "lonely")
    done = script("testvectors.py", "--from", tmp_path)
    assert done.returncode == 1
    assert row(done.stdout, "toy", "ref")[0] == "ok"
    assert "toy broken: a fresh signature does not open" in done.stderr
    assert "toy other: pqm4's test vectors differ from ref on the host" in done.stderr
    assert "lonely m4: there is nothing to compare with" in done.stderr


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("test.py perk-128-fsat-3", "did you mean perk-128-fast-3?"),
        ("testvectors.py PERK-256-SHORT-5-QO", "did you mean perk-256-short-5-qo?"),
        ("benchmarks.py --exclude perk-192-fast", "did you mean perk-192-fast-"),
        ("test.py --impl m4stak", "did you mean m4stack?"),
        ("test.py --from nowhere", "nowhere holds no scheme"),
        ("test.py -u /dev/null", "add -p stm32f4discovery"),
        ("testvectors.py --rsp x.rsp", "name that scheme"),
        ("testvectors.py perk-128-fast-3 --rsp absent.rsp", "cannot read absent.rsp"),
        ("testvectors.py perk-128-fast-3 --impl m4 --records 7", "give --records 1 or 10 or 100"),
        ("benchmarks.py --profile -p stm32f4discovery", "use -p qemu"),
        ("benchmarks.py -p nucleo-l4r5zi --clock 168", "runs at 20 or 120 MHz"),
        ("test.py -p nucleo-l4r5zi --flasher st-flash", "needs --flasher openocd"),
        ("test.py -p mps2-an386 --core m3", "has no m3; use -p qemu"),
        ("test.py perk-128-fast-3 --core m3", "perk-128-fast-3 is built only for the Cortex-M4"),
        ("benchmarks.py falcon-512 --core m3 --clock 168", "only the STM32F407's wait states"),
        ("testvectors.py falcon-512 --rsp x.rsp", "only verifies"),
        ("test.py meds-55520 --impl m4", "use -p mps2-an386"),
        ("benchmarks.py -p aarch64 --clock 24", "drop --clock"),
        ("test.py -p aarch64 --selftest", "is for a board"),
        ("benchmarks.py --results LICENSE/x", "LICENSE/x"),
        ("convert_benchmarks.py md --results nowhere", "run ./benchmarks.py first"),
    ],
)
def test_bad_arguments(command, message):
    assert message in fails(*command.split())


def test_a_script_starts_under_the_systems_python():
    assert "perk-128-fast-3" in passes("sh", "-c", "./test.py --list")


def test_a_missing_tool_that_cannot_be_installed(tmp_path):
    message = fails("test.py", PATH=path_without(tmp_path, "qemu-system-arm", "apt-get"))
    assert "install" in message and message.endswith("qemu-system-arm")


def test_a_missing_cross_compiler(tmp_path):
    toy(tmp_path)
    toy(tmp_path, "second")
    message = fails("test.py", "--from", tmp_path, CROSS_PREFIX="absent-")
    assert "absent-gcc is not installed" in message


def test_ctrl_c_keeps_results_and_ends_the_emulator(tmp_path):
    toy(tmp_path, "first")
    toy(tmp_path, "second", BEFORE_SIGNING="for (;;)")
    out = tmp_path / "results"
    command = [ROOT / "benchmarks.py", "--from", tmp_path, "--results", out, "--nohashing"]

    def emulators():
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        processes = [Path("/proc", child) for child in children]
        try:
            return [p for p in processes if "qemu" in os.readlink(p / "exe")]
        except OSError:  # one has just ended
            return []

    def default_interrupt():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=default_interrupt,
    ) as process:
        while not ((out / "size").exists() and (running := emulators())):
            assert process.poll() is None
            time.sleep(0.1)
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate(timeout=60)
    assert process.returncode == 130 and errors.startswith("interrupted")
    assert row(output, "first", "m4")[0] == "ok"
    assert [result.kind for result in results.read(out)] == ["speed", "stack", "size"]
    assert not running[0].exists()


@pytest.mark.long
def test_a_checkout_with_spaces_in_its_path(tmp_path):
    root = checkout(tmp_path / "my projects, old" / "perk m4")
    toy(root / "crypto_sign")
    arguments = ["perk-128-fast-3", "toy", "--impl", "m4", "--nohashing", "--nostack"]
    passes("benchmarks.py", *arguments, root=root)
    assert {result.scheme for result in results.read(root / "benchmarks")} == set(arguments[:2])


def test_libopencm3_that_is_not_built(tmp_path):
    assert "run `make TARGETS=stm32/f4`" in fails("test.py", "--selftest", OPENCM3_DIR=tmp_path)
