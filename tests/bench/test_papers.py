import pytest

from mupq import job, results, tools
from mupq.errors import HarnessError
from mupq.platforms import Qemu
from tools.bench import paper, paper_8kb, paper_bliss, paper_meds, signers
from tools.bench.figures import HEADLINE


def test_each_paper_gets_the_named_schemes_that_it_has():
    assert paper.choose(["slh-dsa", "bliss-i-ky", "meds-55520"]) == [
        [],
        ["slh-dsa-sha2-128s", "slh-dsa-sha2-128f"],
        ["bliss-i-ky"],
        ["meds-55520"],
    ]
    assert [len(names) for names in paper.choose([])] == [12, 8, 6, 6]
    with pytest.raises(HarnessError, match="no paper has ml-dsa-87"):
        paper.choose(["ml-dsa-44", "ml-dsa-87"])


def test_the_papers_figures_are_counted_as_beaten_only_when_they_are():
    def summary(ending, build, sign_cycles):
        cycles, stack = [[1], [sign_cycles], [1]], [1, 1, 1]
        conditions = results.Conditions()
        return results.Summary(
            HEADLINE + ending, build, conditions, "", "", cycles, stack, [], [], []
        )

    summaries = [summary(*way, 165_000_000) for way in paper.SECTIONS.values()]
    assert "10 of the paper's 12" in paper.report([HEADLINE], summaries)


def test_the_8_kb_papers_rows_add_up_and_stand_beside_ours():
    for row in (row for row in paper_8kb.ROWS.values() if row["ram"]):
        assert int(row["ram"]) == sum(int(row[part]) for part in ("buffer", "bss", "stack"))
    measured = results.read(tools.ROOT / "tests/harness/samples-2")
    report = paper_8kb.report(["ml-dsa-44"], measured)
    for text in "1,502 / 2,123", "15.0 / 21.2", "5,012 / 8,048", "8,156 / 7,940", "61.0 / 59.7":
        assert text in report
    assert "estimates" in report and "earlier forms" in report


def test_each_step_of_the_bliss_paper_is_timed():
    cycles = paper_bliss.time_steps(job.Settings(Qemu()), rounds=1)
    steps = {row["ours"] for row in paper_bliss.ROWS if row["table"] == "3"} - {""}
    assert {step for step, count in cycles.items() if count > 0} == steps


def summary_of(scheme, counts, **conditions):
    conditions, sizes = results.Conditions(**conditions), [1000, 2000, 3000]
    counts = [[count] for count in counts]
    return results.Summary(scheme, "", conditions, "", "", counts, sizes, sizes, [], [900, 9, 0, 0])


def test_the_gain_over_the_bliss_paper_is_taken_at_its_clock(monkeypatch):
    def summary(impl, settings):
        return summary_of(impl.scheme.name, [1, 500_000 * (1 + settings.fast_clock), 1])

    monkeypatch.setattr(signers, "summary", summary)
    monkeypatch.setattr(paper_bliss, "time_steps", lambda s: {"ntt": 10_000 * (1 + s.fast_clock)})
    report = " ".join(paper_bliss.report(["bliss-i-ky"], job.Settings(None)).split())
    assert "NTT 10,000 20,000 122,619 6.1x" in report
    assert "Knuth-Yao 500,000 1,000,000 6,865,089 6.9x 2,000 / 18,580 909 / 44,036" in report
    assert "Bernoulli" not in report


@pytest.mark.parametrize(
    ("unit", "cell"),
    [("instructions", "/ 355 (3.55x)"), ("cycles", "/ 248 (2.48x)"), ("nanoseconds", "/ -")],
)
def test_meds_is_compared_only_in_one_unit(unit, cell):
    report = paper_meds.report([summary_of("meds-21595", [1e6, 1e8, 2e8], unit=unit)])
    assert f"100.0 {cell}" in report and f"millions of {unit}" in report
