"""The cycle model, the self-test, and the figures that come from them."""

import re

import pytest

from mupq import (
    boards,
    cycle_model,
    elf,
    emulator,
    firmware,
    kat,
    library,
    protocol,
    results,
    rsp,
    schemes,
    selftest,
    tools,
)
from tests.harness.support import HERE, benchmarked, drawing, row, toy
from tests.support.commands import fails, passes, shim

# By the core's manual, plus any stalls. Each turn also has a subtraction and a taken branch, of 3
# cycles.
LOOP_CYCLES = {
    "100 additions": 100,
    "10 unaligned 32-bit instructions": 10 + 1,
    "20 loads": 20 + 1,
    "10 dependent loads": 20,
    "10 times load, store, add": 30,
    "10 times store, load, add": 40 + 10,
    "10 times store, load of 2 registers": 40 + 10,
    "10 loads from a fresh address": 30 + 10,
    "10 stores to a fresh index": 30 + 10,
    "10 times unaligned load, add": 50,
    "10 loads of 3 registers": 40,
    "10 times subtract, it, add": 20,
    "10 divisions": 70,
    "10 branches": 20,
    "500 additions in 2 kB": 500,
    "10 constants from 10 lines of flash": 10 + 1,
}
# By RM0090. Code that overflows the cache waits 5 cycles for its first line, and gets another
# every 6. Ten lines of constants, read in turn, always miss a cache of eight.
LOOP_CYCLES_AT_168 = {
    "100 additions": 100,
    "500 additions in 2 kB": 5 + 6 * 125,
    "10 constants from 10 lines of flash": 10 + 1 + 10 * 5,
}
SOUND_BOARD = {
    "hz": 24_000_000,
    "serial characters": 385,
    "serial cycles": 2_410_000,
    "random bits": 32768,
    "random ones": 16500,
    "loop of 100 additions": 103_000,
    "turns": 1000,
    "long cycles": 51_500_140,
    "long turns": 500_000,
    "largest step": 90,
}
NO_PLUGINS = (
    'case "$*" in *-plugin*) echo "-plugin: invalid option" >&2; exit 1;; esac; exec "$real" "$@"'
)


def test_selftest_prints_the_models_price_of_each_loop():
    output = passes("test.py", "--selftest")
    at_24, at_168 = output.split("cycles a turn at 168 MHz")
    for table, expected in (at_24, LOOP_CYCLES), (at_168, LOOP_CYCLES_AT_168):
        prices = re.findall(r"^(\d.*?)  +(\d+\.\d\d) +\2 ", table, re.MULTILINE)
        cycles = {name: float(price) - 3 for name, price in prices}
        assert cycles == pytest.approx(expected, abs=0.05)
    assert output.count("not tested") == 4


def test_flash_at_168_mhz_costs_what_the_manual_implies(tmp_path):
    image = firmware.build_image(tmp_path / "flash.elf", [HERE / "flash_loops.c"])
    marks = emulator.run(image, wait_states=True).marks
    turns = [round((marks[i + 1] - marks[i]) / 1000) for i in range(0, len(marks), 2)]
    # Each loop ends in one more line, with a subtraction and a taken branch.
    assert [cycles - 3 for cycles in turns] == [
        63 * 4,  # fills the cache
        5 + 64 * 6,  # one line too many, so each is dropped just before its turn
        100 * 8,  # 16-bit instructions give the prefetch time; the first line stays cached
        100 * 4,  # in RAM
        8 + 1,  # eight lines of constants
        9 + 1 + 9 * 5,  # nine
    ]


@pytest.mark.parametrize(
    ("change", "failing"),
    [
        ({}, []),
        ({"serial cycles": 2_410_000 // 8}, ["clock"]),
        ({"random ones": 15000}, ["RNG"]),
        ({"loop of 100 additions": 12_875}, ["counter"]),
        ({"long cycles": 51_500_140 - 2**24}, ["counter"]),
        ({"largest step": 2**24}, ["counter"]),
        ({"largest step": 0}, ["counter"]),
    ],
)
def test_selftest_judges_a_board(change, failing):
    lines = [text for k, v in (SOUND_BOARD | change).items() for text in (f"{k}:", str(v))]
    assert [c.part for c in selftest.judge(protocol.Report(lines)) if not c.passed] == failing


def test_figures_of_a_scheme_with_known_costs(tmp_path):
    toy(tmp_path, impl="bare")
    spin = 'unsigned n = 1000000; __asm__ volatile("1: subs %0, #1; bne 1b" : "+l"(n) :: "cc")'
    hoard = "static volatile char kept[3000]; volatile char frame[5000]; *frame = *kept"
    toy(tmp_path, impl="costly", BEFORE_SIGNING=f"{spin}; {hoard}")
    for _ in range(2):
        bare, costly = benchmarked(tmp_path, "--nohashing")
    assert [len(set(runs)) for runs in costly.cycles] == [1, 1, 1] and len(costly.cycles[0]) == 2
    assert costly.mean_cycles[1] - bare.mean_cycles[1] == pytest.approx(3_000_000, abs=100)
    assert costly.stack[1] - bare.stack[1] == pytest.approx(5000, abs=32)
    assert costly.ram[0] - costly.stack[0] == costly.size[2] == 3000


def test_the_mps2_lends_its_4_mb_and_its_results_name_it(tmp_path):
    hoard = "static volatile char kept[1000000]; volatile char frame[3180000]; *frame = *kept"
    toy(tmp_path, BEFORE_SIGNING=hoard)
    (summary,) = benchmarked(tmp_path, "-p", "mps2-an386", "--nohashing")
    assert summary.ram[1] == pytest.approx(4_180_000, abs=200) and all(summary.mean_cycles)
    conditions = summary.conditions
    assert (conditions.platform, conditions.clock) == ("mps2-an386", "no wait states")
    assert conditions.estimated


def test_results_at_168_mhz_have_wait_states_and_say_so(tmp_path):
    toy(tmp_path, BEFORE_SIGNING=r'__asm__ volatile(".rept 4000; nop.w; .endr")')
    for clock in (24, 168):
        summaries = benchmarked(tmp_path, "--clock", clock, "--nostack", "--nohashing", "--nosize")
    signing = {summary.conditions.clock: summary.mean_cycles[1] for summary in summaries}
    assert signing["168 MHz with modelled wait states"] - signing["no wait states"] >= 2 * 1000


@pytest.mark.long
def test_perk_benchmark_profile_and_measure_agree(tmp_path):
    name = "perk-128-fast-3"
    output = passes("benchmarks.py", name, "--impl", "m4", "--profile", "--results", tmp_path)
    assert row(output.partition("\n\n")[0], name, "m4")[0] == "ok" and "are estimates" in output
    stored = results.read(tmp_path)
    (summary,) = results.summarise(stored)
    assert all("-mcpu=cortex-m4" in result.flags and " -O" in result.flags for result in stored)
    totals = [int(n.replace(",", "")) for n in re.findall(r"\(total\) +([\d,]+)", output)]
    assert totals == summary.mean_cycles
    in_keccak = re.findall(r"^perk_keccak_thumb2 +[\d,]+ +([\d.]+)%", output, re.MULTILINE)
    assert summary.hashing == pytest.approx([float(share) for share in in_keccak], abs=2)

    (impl,) = schemes.select(schemes.scan(), [name], ["m4"])
    with tools.scratch() as folder:
        code = library.build(impl, folder / "lib")
        measured = kat.measure(code.archives[0], code.include)
    assert rsp.digest("PERK", measured.records[:1]) == impl.scheme.kat_digests[1]
    assert list(measured.cycles.values()) == pytest.approx(summary.mean_cycles, rel=0.03)
    assert list(measured.ram.values()) == pytest.approx(summary.ram, abs=64)
    assert measured.size.flash == summary.size[3]


def test_an_image_runs_without_semihosting_and_the_model(tmp_path):
    image = drawing(tmp_path)
    command = [word for word in emulator.command(image) if word != "-semihosting"]
    with tools.started(command, tmp_path) as qemu:
        report = protocol.read_report(qemu.stdout.readline, image, protocol.Limits(60, 60, 60))
    assert "test keys" in report.notice and report == emulator.run(image).report


def test_the_m3_pays_more_for_multiplying(tmp_path):
    code = (
        r'__asm__("mla r0, r0, r0, r0; umull r0, r1, r0, r0; umlal r0, r1, r0, r0" ::: "r0", "r1")'
    )
    source = tmp_path / "main.c"
    source.write_text(f"""#include "hal.h"
        int main(void) {{ hal_setup(CLOCK_FAST); hal_get_time(); {code}; hal_get_time(); }}""")
    image, spans = firmware.build_image(tmp_path / "main.elf", [source]), []
    for m3 in (False, True):
        command = emulator.command(image) + cycle_model.qemu_arguments(cortex_m3=m3)
        tools.run(command, "QEMU fails", tmp_path)
        before, after = cycle_model.read_marks(tmp_path)
        spans.append(after - before)
    assert spans[1] - spans[0] == (2 + 5 + 7) - 3


def test_demo():
    output = passes("make", "demo")
    assert "signature 8,345" in output and "test keys" in output
    assert len(re.findall(r"success +[\d,]{7,} +[\d,]+\n", output)) == 3
    assert re.search(r"altered message +invalid signature", output)


@pytest.mark.long
def test_without_plugins_the_demo_and_tests_run_and_benchmarks_say_why(tmp_path):
    path = shim(tmp_path / "bin", "qemu-system-arm", NO_PLUGINS)
    output = passes("make", "demo", PATH=path)
    assert len(re.findall(r"success +- +[\d,]+\n", output)) == 3
    assert re.search(r"Cycles are missing because QEMU .* \(-plugin: invalid option\)", output)
    toy(tmp_path)
    passes("test.py", "--from", tmp_path, PATH=path)
    message = fails("benchmarks.py", "--from", tmp_path, "--results", tmp_path / "out", PATH=path)
    assert "cannot load the cycle model" in message


@pytest.mark.long
@pytest.mark.parametrize(
    "name", [n for n, s in schemes.scan().items() if s.builds and not s.is_variant]
)
def test_the_three_scripts_pass(tmp_path, name):
    options = [name, "--impl", "m4"]
    if schemes.scan()[name].sign_ram > boards.DISCOVERY.ram_kib * 1024:
        assert "use -p mps2-an386" in fails("test.py", *options)
        options += ["-p", "mps2-an386", "-i", 1]
    passes("test.py", *options)
    passes("testvectors.py", *options)
    passes("benchmarks.py", *options, "--results", tmp_path)


def test_a_constant_of_odd_size_is_no_static_ram(tmp_path):
    source, built = tmp_path / "odd.c", tmp_path / "odd.o"
    source.write_text('const char odd[3] = "ab";\nconst char *get(void) { return odd; }\n')
    tools.run([firmware.GCC, *firmware.CORE, "-Os", "-c", source, "-o", built], "cannot compile")
    assert elf.linked_size([built], ["get"]).static_ram == 0
