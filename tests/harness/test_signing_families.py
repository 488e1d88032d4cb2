"""Families that sign as well as verify: their manifests, and what each script makes of them."""

import hashlib
import statistics

import pytest

from mupq import boards, export, results, schemes
from mupq.errors import HarnessError
from tests.harness.support import SIGNS, family, row, toy
from tests.support.commands import passes

OURS = {name: scheme for name, scheme in schemes.scan().items() if scheme.groups and scheme.builds}
QUICKEST = "bliss-i-ky"


def scan(root):
    needs = {"sign_ram": 200 * 1024, "verify_ram": 70_000}
    signers = {"toy-1-quick": SIGNS | {"builds": ["ref"], "leaks_timing": True}}
    return family(root, "toy", signers, toy_1=SIGNS | needs)


def test_selection_by_name_and_processor(tmp_path):
    toy(tmp_path, "other", "clean")
    toy(tmp_path, "other", "m4f")

    def chosen(*names, **options):
        return ", ".join(map(str, schemes.select(scan(tmp_path), names, **options)))

    arm = {"processor": schemes.AARCH64}
    assert chosen() == chosen(everything=True) == "other clean, other m4f"
    assert chosen("toy") == "toy-1 m4, toy-1 ref, toy-1 stream, toy-1-quick ref"
    assert chosen("toy", impls=["stream"]) == chosen(impls=["stream"]) == "toy-1 stream"
    assert chosen("toy-1", **arm) == "toy-1 neon, toy-1 ref"
    assert (chosen(**arm), chosen(impls=["neon"], **arm)) == ("other clean", "toy-1 neon")
    with pytest.raises(HarnessError, match="neon is not built for the Cortex-M4; it needs -p"):
        chosen("toy-1", impls=["neon"])
    with pytest.raises(HarnessError, match="m4 is not built for AArch64"):
        chosen("toy-1", impls=["m4"], **arm)
    with pytest.raises(HarnessError, match="toy-1-quick has no stream"):
        chosen("toy-1", "toy-1-quick", impls=["stream"])


def test_each_implementation_has_its_own_needs(tmp_path):
    found = scan(tmp_path)
    _, m4, _, stream = found["toy-1"].implementations()
    assert stream.verifier and not m4.verifier and str(found["toy-1"].reference()) == "toy-1 ref"
    stream.require_ram(boards.DISCOVERY)
    with pytest.raises(HarnessError, match=r"200 KiB of RAM .* 128 KiB; use -p mps2-an386"):
        m4.require_ram(boards.DISCOVERY)
    assert found["toy-1-quick"].label == "research,timing-leaky" and not found["toy-1"].warnings
    assert found["toy-1-quick"].warnings == ["toy-1-quick leaks the secret key through timing."]


def test_an_export_has_the_default_build_and_a_reference(tmp_path, monkeypatch):
    found = scan(tmp_path)
    monkeypatch.setattr(schemes, "scan", lambda: found)
    targets = export._targets(tmp_path, export._chosen(["toy"], []))
    assert {f"{path.parent.name}/{path.name}": impl.name for path, impl in targets.items()} == {
        "toy-1/m4tuned": "m4",
        "toy-1/clean": "ref",
        "toy-1-quick/portable": "ref",
        "toy-1-quick/clean": "ref",
    }
    (tmp_path / "mupq/pqclean/crypto_sign/toy-1/clean").mkdir(parents=True)
    targets = export._targets(tmp_path, export._chosen(["toy-1"], []))
    assert [path.name for path in targets] == ["m4tuned"]


def test_a_time_that_varies_gets_a_mean_and_its_spread(tmp_path):
    assert all(s.time_varies == (s.groups[0] in ("bliss", "ml-dsa")) for s in OURS.values())
    options = "--impl", "m4", "--nostack", "--nohashing", "--results", tmp_path
    output = passes("benchmarks.py", "bliss-i", *options)
    counts = results.summarise(results.read(tmp_path))[0].cycles[1]
    mean, deviation = statistics.mean(counts), statistics.stdev(counts)
    assert row(output, "bliss-i", "m4")[2] == f"{round(mean):,}"
    cells = f"m4 256 {mean:,.0f} {deviation / 16 / mean:.1%} {deviation:,.0f}"
    assert row(output, "sign", "bliss-i") == f"{cells} {min(counts):,} {max(counts):,}".split()
    once = passes("benchmarks.py", "bliss-i", *options, "-i", 1)
    only = row(once, "bliss-i", "m4")[2]
    assert row(once, "sign", "bliss-i") == ["m4", "1", only, "-", "-", only, only]


def test_ml_dsa_gives_the_models_vectors_on_the_chip():
    output = passes("testvectors.py", "ml-dsa-44", "--impl", "m4stack")
    assert " ".join(row(output, "ml-dsa-44", "m4stack")) == "ok 1" + " as the stored digest" * 2


@pytest.mark.long
@pytest.mark.parametrize("name", OURS)
def test_make_kat_writes_the_known_answers(tmp_path, name):
    records = sorted(OURS[name].kat_digests)[1]
    passes("make", "kat", f"BUILD={tmp_path}", f"SCHEME={name}", f"RECORDS={records}")
    written = (tmp_path / "kat" / f"{name}.rsp").read_bytes()
    assert hashlib.sha256(written).hexdigest() == OURS[name].kat_digests[records]


@pytest.mark.long
def test_vectors_on_the_chip():
    output = passes("testvectors.py", QUICKEST, "--impl", "m4")
    assert " ".join(row(output, QUICKEST, "m4")).startswith("ok 1 as the stored digest as ")
    assert f"{QUICKEST} leaks the secret key through timing" in output


@pytest.mark.long
@pytest.mark.parametrize(
    "command",
    [
        "test.py bliss",
        "test.py bliss --core m3",
        "testvectors.py bliss --records 10",
        "test.py ml-dsa",
        "test.py ml-dsa --core m3",
        "testvectors.py ml-dsa --records 10",
        "test.py meds-21595 meds-21595-ph -i 1 --impl m4,stream",
        "test.py meds-55520 -p mps2-an386 -i 1 --impl m4,stream",
    ],
)
def test_the_scripts_pass(command):
    passes(*command.split())


@pytest.mark.long
@pytest.mark.parametrize(("name", "platform"), [("bliss-i", "qemu"), ("meds-21595", "mps2-an386")])
def test_an_exported_folder_is_benchmarked(tmp_path, name, platform):
    for folder in "crypto_sign", "mupq":
        (tmp_path / folder).mkdir()
    passes("make", "pqm4-export", f"DEST={tmp_path}", f"SCHEME={name}")
    options = "--from", tmp_path / "crypto_sign", "--results", tmp_path / "out", "-p", platform
    output = passes("benchmarks.py", *options, "--impl", "m4tuned", "--nostack", "--nospeed")
    assert 0 < float(row(output, name, "m4tuned")[-2].rstrip("%")) < 100
