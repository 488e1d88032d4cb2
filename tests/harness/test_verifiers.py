"""Schemes that only verify: finding, choosing, checking and measuring them."""

import shutil

import pytest

from mupq import library, results, schemes, verifier
from mupq.errors import HarnessError
from mupq.job import Job, Settings
from mupq.platforms import Qemu
from tests.harness.support import HERE, board, family, row, toy
from tests.support.commands import fails, passes
from tests.support.paths import ROOT

QUICKEST = "falcon-512"


def test_they_run_only_when_named_and_beside_a_dropped_in_namesake(tmp_path):
    family(tmp_path, toy_1={}, toy_2={}, other_1={"family": "other"})
    toy(tmp_path, "toy-1", "clean")

    def chosen(*names, **options):
        return [str(impl) for impl in schemes.select(schemes.scan(tmp_path), names, **options)]

    assert chosen() == chosen(everything=True) == chosen("other", exclude=True) == ["toy-1 clean"]
    assert chosen("toy-1") == ["toy-1 stream", "toy-1 clean"]
    assert chosen("toy") == ["toy-1 stream", "toy-1 clean", "toy-2 stream"]
    assert chosen("toys") == [*chosen("toy"), "other-1 stream"]
    assert chosen(impls=["stream"]) == ["toy-1 stream", "toy-2 stream", "other-1 stream"]
    listed = passes("test.py", "--from", tmp_path, "--list")
    assert row(listed, "toy-1", "broken") == ["stream", "clean"]


def test_a_broken_family_is_built_with_its_switch_and_the_m3_size_first(tmp_path, monkeypatch):
    found = family(tmp_path, toy_1={})
    monkeypatch.setattr(library, "_family", lambda *settings: set(settings))
    m4, m3 = (library.family(found["toy-1"].verifier, c) for c in ("m4", "m3"))
    assert m4 & m3 >= {"PERK_SCHEMES=toy", "PERK_ALLOW_BROKEN=1"}
    assert m3 - m4 == {"CORE=cortex-m3", "PERK_A=1"}


def test_every_scheme_has_its_inputs():
    for name, scheme in schemes.scan().items():
        if scheme.verifier:
            assert len((scheme.verifier.inputs / f"{name}.msg").read_bytes()) == 33


def measure_toy(folder, monkeypatch, stream_bytes, *flags):
    job = Job(*family(folder, toy_1={})["toy-1"].implementations(), Settings(Qemu()), folder)
    job.library = library.Library([HERE / "toy_verifier.c"], ROOT / "common", list(flags))
    inputs = b"message", bytes(32), b"message".center(stream_bytes)
    monkeypatch.setattr(verifier, "_inputs", lambda job: inputs)
    return verifier.measure(job, timed=1)


def test_a_stream_of_420_kb_fits_and_its_reading_is_not_counted(tmp_path, monkeypatch):
    got = measure_toy(tmp_path, monkeypatch, 420_000)
    assert got.sizes["stream bytes"] == 420_000 and got.sizes[results.WORKSPACE] == 1024
    assert 410 * 10 < got.cycles[0] < 410 * 60  # the toy's loop, once for each piece


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("IGNORES_THE_MESSAGE", "an altered message is not refused"),
        ("IGNORES_THE_DIGEST", "not refused under a wrong digest"),
        ("OVERRUNS", "writes past its workspace"),
    ],
)
def test_a_faulty_verifier_fails(tmp_path, monkeypatch, fault, message):
    with pytest.raises(HarnessError, match=message):
        measure_toy(tmp_path, monkeypatch, 2000, f"-D{fault}")


def test_figures_profile_and_result_files_agree(tmp_path):
    options = "--core", "m3", "--profile", "-i", 2, "--results", tmp_path
    output = passes("benchmarks.py", QUICKEST, *options)
    (summary,) = results.summarise(results.read(tmp_path))
    assert summary.operations == ("verify",) and len(summary.cycles[0]) == 2
    cycles, ram, flash = summary.mean_cycles[0], summary.ram[0], summary.size[0]
    assert row(output, QUICKEST, "stream") == f"ok - - {cycles:,} - - {ram:,} - {flash:,}".split()
    total = int(output.partition("(total)")[2].split()[0].replace(",", ""))
    assert total == pytest.approx(cycles, rel=0.005) and verifier.READER not in output
    header = (schemes.FOLDER / "falcon/perk_sig_falcon.h").read_text()
    assert f"PERK_FALCON_512_VERIFY_WORKSPACE_MIN {ram - summary.stack[0]}\n" in header


def test_a_false_stored_signature_fails(tmp_path):
    inputs = shutil.copytree(schemes.FOLDER / "falcon", tmp_path / "falcon") / "inputs"
    (inputs / f"{QUICKEST}.msg").write_bytes(b"another message")
    assert "refuse" in fails("testvectors.py", QUICKEST, "--from", tmp_path)


@pytest.mark.long
def test_the_m3s_build_under_qemu_and_on_the_board(tmp_path, terminal):
    command = "benchmarks.py", QUICKEST, "--core", "m3", "--results", tmp_path / "out"
    passes(*command)
    with board(tmp_path, terminal) as (arguments, path):
        assert "any cycles are an M4's" in passes(*command, *arguments, **path)
    m3, m4 = results.summarise(results.read(tmp_path / "out"))
    assert m3.conditions.options == m4.conditions.options == "--opt speed --core m3"
    assert m4.conditions.cycles.endswith(" on a Cortex-M4") and "M4" not in m3.conditions.cycles
    assert (m3.ram, m3.size) == (m4.ram, m4.size) and m3.mean_cycles > m4.mean_cycles


def test_what_the_board_cannot_hold_is_left_out_unless_named_or_alone():
    large = "meds-55520"
    others = [name for name in schemes.scan() if name not in (QUICKEST, large)]
    output = passes("test.py", "--impl", "stream", "--exclude", *others)
    assert f"Left out for lack of RAM: {large} stream; use -p mps2-an386\n" in output
    assert row(output, QUICKEST, "stream")[0] == "ok"
    for names in [large], ["--exclude", QUICKEST, *others]:
        assert "use -p mps2-an386, without --core m3" in fails("test.py", "--core", "m3", *names)


@pytest.mark.long
@pytest.mark.parametrize("options", ["", "--core m3", "-o debug", "-o size --lto"])
def test_every_scheme_passes(options):
    passes("test.py", "--impl", "stream", *options.split())


@pytest.mark.long
def test_wait_states_add_cycles(tmp_path):
    for clock in 24, 168:
        passes("benchmarks.py", QUICKEST, "--clock", clock, "--results", tmp_path)
    slow, plain = results.summarise(results.read(tmp_path))
    assert "168 MHz" in slow.conditions.clock and slow.mean_cycles > plain.mean_cycles
