"""Each fault of a scheme ends with one message, and does not stop the schemes after it."""

import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

from mupq import results
from tests.harness.support import fails, passes, row, run, toy
from tests.support.paths import ROOT

RECURSE = (
    "int dive(volatile char *up) { volatile char pad[900]; *pad = *up; return dive(pad) + *up; }"
)
STRAY = "__attribute__((noinline)) void stray(long at) { *(volatile char *volatile)at = 1; }"
RESET = "*(volatile unsigned *)0xE000ED0C = 0x05FA0004; for (;;)"

FAULTS = {
    "accepts-anything": (dict(CHECKED_BYTES=0), "misses a bit of its first byte"),
    "ignores-last-byte": (dict(CHECKED_BYTES=7), "misses a bit of byte smlen - mlen - 1"),
    "ignores-key": (dict(KEY_BYTES_USED=0), "opens under another key"),
    "wrong-signer": (dict(AFTER_SIGNING="sm[3] ^= 1"), "a fresh signature does not open"),
    "sign-fails": (dict(AFTER_SIGNING="return -1"), "crypto_sign() fails"),
    "overrun": (dict(AFTER_SIGNING="sm[*smlen] = 0"), "writes outside sm"),
    "underrun": (dict(AFTER_SIGNING="((uint8_t *)sk)[-1] = 0"), "writes outside sk"),
    "null": (dict(prelude=STRAY, BEFORE_SIGNING="stray(mlen - 32)"), "HardFault in stray (toy.c"),
    "past-ram": (dict(prelude=STRAY, BEFORE_SIGNING="stray(0x20020000)"), "at 0x20020000"),
    "trap": (dict(BEFORE_SIGNING="__builtin_trap()"), "HardFault in crypto_sign (toy.c"),
    "recursion": (dict(prelude=RECURSE, BEFORE_SIGNING="dive((char *)sm)"), "stack overflow"),
    "big-frame": (dict(BEFORE_SIGNING="volatile char big[150000]; *big = 0"), "stack overflow"),
    "big-data": (dict(BEFORE_SIGNING="static volatile char big[140000]; *big = 0"), "does not fit"),
    "heap": (dict(BEFORE_SIGNING="void *volatile p = __builtin_malloc(9); (void)p"), "no heap"),
    "reset": (dict(BEFORE_SIGNING=RESET), "reset in mid-run"),
    "typo": (dict(BEFORE_SIGNING="undeclared_name"), "does not compile"),
}
# The MPS2 has RAM at address 0, mirrors of its memories, and no fault of its own below the stack.
MPS2_FAULTS = {
    "null": FAULTS["null"],
    "code": (dict(prelude=STRAY, BEFORE_SIGNING="stray(0x410000)"), "at 0x00410000"),
    "past-ram": (dict(prelude=STRAY, BEFORE_SIGNING="stray(0x20400000)"), "at 0x20400000"),
    "big-frame": (dict(BEFORE_SIGNING="volatile char big[4 << 20]; *big = 0"), "stack overflow"),
    "big-data": (dict(BEFORE_SIGNING="static volatile char big[4 << 20]; *big = 0"), "not fit"),
}


@pytest.mark.parametrize(
    ("platform", "faults"),
    [("qemu", FAULTS), pytest.param("mps2-an386", MPS2_FAULTS, marks=pytest.mark.long)],
)
def test_every_fault_is_named_and_the_run_goes_on(tmp_path, platform, faults):
    for name, (macros, _) in faults.items():
        toy(tmp_path, name, **macros)
    toy(tmp_path, "zz-sound")
    done = run("test.py", "--from", tmp_path, "-p", platform)
    assert done.returncode == 1
    for name, (_, cause) in faults.items():
        (message,) = [line for line in done.stderr.splitlines() if f"error: {name} m4: " in line]
        assert cause in message
        lacks_room = name in ("recursion", "big-frame", "big-data")
        assert ("-p mps2-an386" in message) == (lacks_room and platform == "qemu")
        assert row(done.stdout, name, "m4") == ["FAILED"]
    assert row(done.stdout, "zz-sound", "m4") == ["ok", "15"]


def test_a_hang_times_out(tmp_path):
    toy(tmp_path, BEFORE_SIGNING="for (;;)")
    assert "silent for 1 s" in fails("test.py", "--from", tmp_path, "--timeout", 1)


def test_a_compile_error_is_shown_and_no_stale_image_runs(tmp_path):
    folder = toy(tmp_path)
    passes("test.py", "--from", tmp_path)
    (folder / "api.h").write_text("#error planted in a header\n")
    done = run("test.py", "--from", tmp_path)
    assert done.returncode == 1 and "#error planted in a header" in done.stderr


def test_a_wrong_signer_fails_the_vectors(tmp_path):
    toy(tmp_path, impl="ref")
    toy(tmp_path, impl="broken", AFTER_SIGNING="sm[3] ^= 1")
    toy(tmp_path, impl="other", MULTIPLIER=31)  # agrees with itself, so only vectors can tell
    toy(tmp_path, "lonely")
    done = run("testvectors.py", "--from", tmp_path)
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
        ("test.py -p cw308t-stm32f3", "`make pqm4-export DEST=PATH`"),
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
    absent = ("qemu-system-arm", "apt-get")
    for folder in map(Path, os.get_exec_path()):
        for tool in folder.glob("*"):
            if tool.name not in absent and not (tmp_path / tool.name).is_symlink():
                (tmp_path / tool.name).symlink_to(tool)
    message = fails("test.py", PATH=tmp_path)
    assert "install" in message and message.endswith("qemu-system-arm")


def test_a_missing_cross_compiler(tmp_path):
    toy(tmp_path)
    toy(tmp_path, "second")
    assert "absent-gcc is not installed" in fails(
        "test.py", "--from", tmp_path, CROSS_PREFIX="absent-"
    )


def test_ctrl_c_keeps_results_and_ends_the_emulator(tmp_path):
    toy(tmp_path, "first")
    toy(tmp_path, "second", BEFORE_SIGNING="for (;;)")
    out = tmp_path / "results"
    command = [ROOT / "benchmarks.py", "--from", tmp_path, "--results", out, "--nohashing"]

    def emulators():
        children = Path(f"/proc/{script.pid}/task/{script.pid}/children").read_text().split()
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
    ) as script:
        while not ((out / "size").exists() and (running := emulators())):
            assert script.poll() is None
            time.sleep(0.1)
        script.send_signal(signal.SIGINT)
        output, errors = script.communicate(timeout=60)
    assert script.returncode == 130 and errors.startswith("interrupted")
    assert row(output, "first", "m4")[0] == "ok"
    assert [result.kind for result in results.read(out)] == ["speed", "stack", "size"]
    assert not running[0].exists()


@pytest.mark.long
def test_a_checkout_with_spaces_in_its_path(tmp_path):
    root = tmp_path / "my projects, old" / "perk m4"
    for name in ("common", "crypto_sign", "mk", "mupq", "tools"):
        shutil.copytree(ROOT / name, root / name)
    for path in filter(Path.is_file, ROOT.glob("[A-Za-z]*")):
        shutil.copy(path, root)
    (root / ".venv").symlink_to(ROOT / ".venv")
    toy(root / "crypto_sign")
    arguments = ["perk-128-fast-3", "toy", "--impl", "m4", "--nohashing", "--nostack"]
    passes("benchmarks.py", *arguments, root=root)
    assert {result.scheme for result in results.read(root / "benchmarks")} == set(arguments[:2])


def test_libopencm3_that_is_not_built(tmp_path):
    assert "run `make TARGETS=stm32/f4`" in fails("test.py", "--selftest", OPENCM3_DIR=tmp_path)
