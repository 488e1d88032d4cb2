"""-p aarch64 under qemu-user. Its native path runs on this machine, whichever processor that has,
with a scripted counter in place of the kernel's."""

import errno
import sys

import pytest

from mupq import aarch64, results, tools
from mupq.commands import benchmarks
from tests.harness.support import FAULTS, HERE, row, toy
from tests.support.commands import passes, script

AARCH64 = ("-p", "aarch64")
SPIN = 'long n = 1000000; __asm__ volatile("1: subs %0, %0, #1; b.ne 1b" : "+r"(n) :: "cc")'
HOARD = "static volatile char kept[3000]; volatile char frame[1500000]; *frame = *kept"

emulated = pytest.mark.skipif(aarch64.is_native(), reason="this machine needs no qemu-user")


@emulated
def test_instructions_are_exact_and_never_called_cycles(tmp_path):
    # Two more instructions set n, and reading the counter adds none.
    exact = f"uint64_t start = hal_get_time(); {SPIN}; uint64_t count = hal_get_time() - start"
    check = 'if (start && count - 2000002 > 2) hal_fail("inexact")'
    toy(tmp_path, impl="ref", prelude='#include "hal.h"', BEFORE_SIGNING=f"{exact}; {check}")
    # Another file's variable is reached through the linker's table, which is not the scheme's RAM.
    foreign = "extern char **environ; *frame = !environ"
    toy(tmp_path, impl="clean", BEFORE_SIGNING=f"{HOARD}; {foreign}")
    options = "--from", tmp_path, "--results", tmp_path / "out", "--nohashing", "--profile", "-i", 2
    output = passes("benchmarks.py", *AARCH64, *options)
    assert "sign instructions" in output and "toy ref: sign" in output
    assert "cycles" not in output.replace("They are not cycles", "")

    hoarder, spinner = results.summarise(results.read(tmp_path / "out"))
    assert spinner.conditions.platform == "aarch64 (qemu-user, cortex-a72)"
    assert spinner.conditions.unit == "instructions" and spinner.cycles == []
    first, second = spinner.counts[1]
    assert first == second == pytest.approx(2_000_000 + hoarder.counts[1][0], abs=100)
    assert hoarder.stack[1] == pytest.approx(1_500_000, abs=200) and hoarder.stack[2] < 200
    assert hoarder.ram[0] - hoarder.stack[0] == hoarder.size[2] == 3000
    assert 200 < hoarder.size[0] < 2000, "libc is left out"


@emulated
def test_faults_are_named(tmp_path):
    faults = {
        "accepts-anything": FAULTS["accepts-anything"],
        "null": (FAULTS["null"][0], "SIGSEGV in stray (toy.c"),
        "recursion": (FAULTS["recursion"][0], "stack overflow: the image leaves 16,777,216"),
    }
    for name, (macros, _) in faults.items():
        toy(tmp_path, name, "ref", **macros)
    toy(tmp_path, "sound", "ref")
    toy(tmp_path, "sound", "m4", BEFORE_SIGNING="not for this processor")
    done = script("test.py", *AARCH64, "--from", tmp_path)
    messages = done.stderr.splitlines()
    for message, (name, (_, cause)) in zip(messages, faults.items(), strict=True):
        assert message.startswith(f"error: {name} ref: ") and cause in message
    assert row(done.stdout, "sound", "ref") == ["ok", "15"] and done.returncode == 1


@pytest.mark.long
def test_the_three_scripts_pass(tmp_path):
    name = "perk-128-fast-3"
    passes("test.py", *AARCH64, name, "-i", 1)
    assert "1 as the stored digest" in passes("testvectors.py", *AARCH64, name)
    passes("benchmarks.py", *AARCH64, name, "--results", tmp_path)
    for summary in results.summarise(results.read(tmp_path)):
        assert all(1 < share < 100 for share in summary.hashing) and all(summary.stack)


@pytest.fixture
def natively(tmp_path, monkeypatch, capsys):
    """Runs benchmarks.py as on an AArch64 machine whose kernel follows a script."""

    def benchmark(macro):
        tools.run(["cc", macro, "-c", HERE / "scripted_perf.c", "-o", kernel], "cc fails")
        status = benchmarks.main()
        return status, "".join(capsys.readouterr()), results.summarise(results.read(out))

    def with_kernel(self, image, sources, *rest):
        return build(self, image, [*sources, kernel], *rest)

    out, kernel, build = tmp_path / "out", tmp_path / "kernel.o", aarch64.AArch64.build
    toy(tmp_path, impl="ref", BEFORE_SIGNING=HOARD)
    options = ["--from", str(tmp_path), "--results", str(out), "--nohashing", "--nosize"]
    monkeypatch.setattr(sys, "argv", ["benchmarks.py", *AARCH64, *options])
    monkeypatch.setattr(aarch64, "is_native", lambda: True)
    monkeypatch.setattr(aarch64.AArch64, "build", with_kernel)
    monkeypatch.setattr(tools.LOG, "addHandler", lambda handler: handler.close())
    return benchmark


def test_a_real_machine_gives_its_cycles(natively):
    status, output, (summary,) = natively("-DSTEP=5000000000")
    assert status == 0 and "sign cycles" in output and "test keys" not in output
    assert summary.mean_cycles == 3 * [5_000_000_000] and summary.conditions.cycles == "counted"
    assert summary.conditions.platform.startswith("aarch64 (native")
    assert summary.stack[1] == pytest.approx(1_500_000, abs=200)


@pytest.mark.parametrize(
    ("macro", "cause"),
    [(f"-DREFUSAL={errno.EACCES}", "Permission denied"), ("-DSTEP=0", "stands still")],
)
def test_without_a_counter_it_gives_time_and_says_why(natively, macro, cause):
    status, output, (summary,) = natively(macro)
    assert status == 0 and "sign nanoseconds" in output
    assert cause in output and "perf_event_paranoid" in output
    assert summary.conditions.unit == "nanoseconds" and len(summary.counts) == 3
    assert summary.cycles == summary.mean_cycles == []


def test_a_counter_that_misses_some_time_gives_no_figure(natively):
    status, output, (summary,) = natively("-DSOUND_READINGS=4")
    assert status == 1 and "the cycle counter was taken away" in output and summary.counts == []
