"""Result files and tables. samples/ holds format 1 and samples-N/ format N, which
every later release must open."""

import csv
import shutil
from dataclasses import replace

import pytest

from mupq import escape, results, table
from mupq.errors import HarnessError
from tests.harness.support import HERE
from tests.support.commands import fails, passes

SAMPLES, SAMPLES_2, SAMPLES_3, SAMPLES_4 = (HERE / f"samples{n}" for n in ("", "-2", "-3", "-4"))
SPEED = "speed/crypto_sign/perk-128-fast-3/m4"


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(SAMPLES, tmp_path / "my results")


def converted(form, folder, **env):
    return passes("convert_benchmarks.py", form, "--results", folder, **env)


def speed_results():
    return [result for result in results.read(SAMPLES) if result.kind == "speed"]


def test_the_stored_sample_opens():
    (summary,) = results.summarise(results.read(SAMPLES))
    assert (summary.scheme, summary.impl) == ("perk-128-fast-3", "m4")
    assert summary.conditions.platform == "qemu" and summary.conditions.estimated
    assert summary.conditions.compiler.startswith("arm-none-eabi-gcc")
    assert summary.cycles == [[494173, 505887], [108084143, 107433091], [55590336, 55491176]]
    assert summary.ram == [6136, 11968, 7616]
    assert summary.size == [23320, 0, 0, 23320]


def test_the_stored_sample_of_one_operation_opens():
    (summary,) = results.summarise(results.read(SAMPLES_2))
    assert summary.operations == ("verify",) and summary.conditions.options.endswith("--core m3")
    assert (summary.cycles, summary.ram, summary.size[0]) == ([[1501794]], [5012], 8156)


def test_the_stored_sample_of_instructions_opens_and_has_no_cycles():
    (summary,) = results.summarise(results.read(SAMPLES_3))
    assert summary.conditions.unit == "instructions" and not summary.conditions.estimated
    assert summary.mean_counts == [355017, 91520393, 29785665]
    assert summary.cycles == summary.mean_cycles == []
    assert (summary.ram[1], round(summary.hashing[1], 1)) == (19232, 44.8)


@pytest.mark.parametrize("form", ["csv", "md"])
def test_instructions_get_tables_of_their_own(stored, form):
    shutil.copytree(SAMPLES_3, stored, dirs_exist_ok=True)
    output = converted(form, stored).lower()
    _, instructions, cycles = output.split("platform: ")
    assert "sign [instructions]" in instructions and "[cycles]" not in instructions
    assert "sign [cycles]" in cycles and "instructions" not in cycles


def test_one_operation_stands_in_its_own_column():
    lines = converted("csv", SAMPLES_2).splitlines()
    assert "ml-dsa-44 (1 executions),stream,,,,,,,1501794,1501794,1501794" in lines
    output = converted("md", SAMPLES_2)
    assert "| ml-dsa-44 | stream |  |  | 5,012 |" in output


@pytest.mark.parametrize("stored", [SAMPLES, SAMPLES_2, SAMPLES_3], ids=lambda path: path.name)
def test_an_earlier_format_loses_nothing_when_written_anew(tmp_path, stored):
    for result in results.read(stored):
        results.write(tmp_path, [result])
    new, old = ([replace(r, stamp="") for r in results.read(root)] for root in (tmp_path, stored))
    assert new == old


def test_what_is_written_is_the_stored_format_and_overwrites_nothing(tmp_path):
    for _ in range(2):
        results.write(tmp_path, results.read(SAMPLES_4))
    written, samples = (sorted((root / SPEED).iterdir()) for root in (tmp_path, SAMPLES_4))
    assert [path.read_text() for path in written] == 2 * [path.read_text() for path in samples]
    assert [path.name[14:] for path in written] == ["_0", "_1", "_0", "_1"]


def test_csv_is_pqm4s():
    rows = list(csv.reader(converted("csv", SAMPLES).splitlines()))
    assert {len(row) for row in rows} == {11}
    lines = [",".join(row).rstrip(",") for row in rows]
    assert "cycles: estimated" in lines[0]
    assert lines[1::6] == [f"{name} Evaluation" for name in ("Speed", "Memory", "Hashing", "Size")]
    assert set(lines[2::6]) == {"Key Encapsulation Schemes"}
    assert set(lines[4::6]) == {"Signature Schemes"}
    assert lines[5].startswith(
        "Scheme,Implementation,Key Generation [cycles] (mean),Key Generation"
    )
    assert lines[6::6] == [
        "perk-128-fast-3 (2 executions),m4,500030,494173,505887,"
        "107758617,107433091,108084143,55540756,55491176,55590336",
        "perk-128-fast-3,m4,6136,11968,7616",
        "perk-128-fast-3,m4,65.4,67.3,77.6",
        "perk-128-fast-3,m4,23320,0,0,23320",
    ]


def test_markdown_is_pqm4s():
    lines = converted("md", SAMPLES).splitlines()
    header = (
        "| scheme | implementation | key generation [cycles] | sign [cycles] | verify [cycles] |"
    )
    assert lines[lines.index(header) - 1] == "## Signature Schemes"
    assert lines[lines.index(header) + 2].startswith(
        "| perk-128-fast-3 (2 executions) | m4 | AVG: 500,030 <br /> MIN: 494,173 <br /> MAX: "
    )
    assert "| perk-128-fast-3 | m4 | 65.4% | 67.3% | 77.6% |" in lines


@pytest.mark.parametrize("field", ["platform", "cycles", "clock", "compiler", "options", "commit"])
def test_unlike_conditions_are_never_pooled(field):
    first, second = speed_results()
    other = replace(second, conditions=replace(second.conditions, **{field: "other"}))
    assert [len(summary.cycles[0]) for summary in results.summarise([first, other])] == [1, 1]


def test_edited_code_and_pqm4s_own_files_stand_apart(stored):
    results.write(stored, [replace(speed_results()[0], code="123456789012")])
    plain = "keypair cycles:\r\n1\r\nsign cycles:\r\n2\r\nverify cycles:\r\n3"
    (stored / SPEED / "20240101000000_0").write_text(plain)
    output = converted("csv", stored)
    assert "perk-128-fast-3 (1 executions),m4 (code 123456789012 of " in output
    assert "perk-128-fast-3 (2 executions),m4 (code " in output
    assert "(1 executions),m4,1,1,1,2,2,2,3,3,3" in output.partition("platform: unrecorded")[2]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text.replace("format:\n1", "format:\n5"), "has format 5; update"),
        (lambda text: text[:30], "lacks `sign cycles:`"),
        (lambda text: text.partition("commit:")[0], "lacks `commit:`"),
        (lambda text: text + text, "has `format:` more than once"),
        (lambda text: text.replace("494173", "494,173"), "has '494,173' after `keypair cycles:`"),
    ],
)
def test_a_damaged_file_is_named(stored, damage, message):
    path = min((stored / SPEED).iterdir())
    path.write_text(damage(path.read_text()))
    assert f"{path} {message}" in fails("convert_benchmarks.py", "md", "--results", stored)


def test_a_stray_file_is_named_and_never_pooled(stored, capsys):
    path = min((stored / SPEED).iterdir())
    strays = [path.name + end for end in ("~", ".bak", ".orig", " (copy)", "_old", "\n")]
    strays += [f"#{path.name}#", "1", "notes.txt"]
    for name in (*strays, f".{path.name}.swp"):
        shutil.copy(path, path.with_name(name))
    path.with_name("20200101000000").mkdir()
    assert results.read(stored) == results.read(SAMPLES)
    notes = capsys.readouterr().err.splitlines()
    assert len(notes) == len(strays) + 1 and all("is left out" in note for note in notes)


def alone(root, kind, text):
    path = root / kind / "crypto_sign/x/y/20240101000000"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


@pytest.mark.parametrize(
    ("samples", "kind"),
    [(samples, path.name) for samples in (SAMPLES, SAMPLES_2) for path in sorted(samples.iterdir())]
    + [(SAMPLES_3, "speed")],
)
def test_every_cut_of_a_written_file_is_refused(tmp_path, samples, kind):
    results.write(tmp_path, [next(r for r in results.read(samples) if r.kind == kind)])
    (path,) = tmp_path.glob("*/*/*/*/*")
    text = path.read_text()
    for end in range(len(text) - 1):
        path.write_text(text[:end])
        with pytest.raises(HarnessError, match=path.name):
            results.read(tmp_path)


@pytest.mark.parametrize("kind", results.LABELS)
def test_no_cut_of_a_stored_file_changes_a_figure_in_silence(tmp_path, capsys, kind):
    text = min((SAMPLES / kind).glob("*/*/*/*")).read_text()
    alone(tmp_path, kind, text)
    (whole,) = results.read(tmp_path)
    for end in range(len(text)):
        path = alone(tmp_path, kind, text[:end])
        try:
            (cut,) = results.read(tmp_path)
        except HarnessError as error:
            assert str(path) in str(error)
        else:
            noted = str(path) in capsys.readouterr().err and kind in ("speed", "hashing")
            assert noted or cut.values.items() <= whole.values.items()


@pytest.mark.parametrize("end", ["", "\n"])
def test_pqm4s_own_files_open(tmp_path, end):
    for kind, labels in results.LABELS.items():
        figures = (10, 20, 30, 60, 70, 80)
        lines = [f"{label}:\n{figure}" for label, figure in zip(labels, figures, strict=False)]
        alone(tmp_path, kind, "\n".join(lines + ["Signature valid!"] * (kind == "stack")) + end)
    (summary,) = results.summarise(results.read(tmp_path))
    assert summary.mean_cycles == summary.ram == [10, 20, 30]
    assert summary.size == [10, 20, 30, 60] and summary.hashing[0] == 200


def test_names_and_captions_stay_text(tmp_path):
    first = speed_results()[0]
    conditions = replace(first.conditions, compiler="<b>\x1b[2J;=2")
    results.write(tmp_path, [replace(first, scheme="=1+1", impl="a|b\n", conditions=conditions)])
    output = converted("csv", tmp_path)
    rows = list(csv.reader(output.splitlines()))
    assert r"compiler: <b>\x1b[2J;'=2;" in rows[0][0]
    assert rows[6][:3] == ["'=1+1 (1 executions)", r"a|b\n", "494173"]
    output = converted("md", tmp_path)
    assert r"compiler: \<b\>\\x1b\[2J;=2;" in output
    assert r"| =1+1 (1 executions) | a\|b\\n | AVG: 494,173 <br />" in output


def test_a_name_that_the_locale_cannot_show(tmp_path):
    results.write(tmp_path, [replace(speed_results()[0], impl="zoë")])
    output = converted("csv", tmp_path, PYTHONIOENCODING="ascii")
    assert r",zo\xeb,494173," in output


@pytest.mark.parametrize(("old", "new"), [("\n", " \r\n\r\n"), (" ", "\xa0")])
def test_a_file_saved_again_reads_the_same(stored, old, new):
    for path in (stored / SPEED).iterdir():
        path.write_text(path.read_text().replace(old, new), encoding="utf-8-sig")
    assert results.read(stored) == results.read(SAMPLES)


def test_escapes():
    for text in ("+1", "-1", "@a", " =1"):
        assert escape.spreadsheet(text) == "'" + text
    assert escape.markdown("_a_b_ *c* `d` &e; é") == r"\_a_b\_ \*c\* \`d\` \&e; é"
    assert escape.message("a\r\nb\x07") == "a\nb\\x07"
    assert table.render(["a"], [["\r\u202e\udcff"]]).splitlines()[2] == r"\r\u202e\udcff"
