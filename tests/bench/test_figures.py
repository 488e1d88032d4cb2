import json
from dataclasses import replace

import pytest

from mupq import results, tools
from tools.bench import __main__ as bench
from tools.bench import figures, paper, tables
from tools.bench.figures import HEADLINE, Job, Store


@pytest.fixture(scope="module")
def store():
    return Store.load()


@pytest.mark.parametrize("page", tables.PAGES)
def test_the_docs_show_the_stored_figures(store, page):
    text = (tools.ROOT / page).read_text()
    assert "<!-- figures:" in text
    assert tables.filled(text, store) == text


@pytest.mark.parametrize("name", ["sign_cycles", "verify_ram", "flash"])
def test_the_ratchet_allows_one_percent_and_no_more(store, name):
    recorded = store[Job(HEADLINE, "m4")]
    assert figures.growth(recorded, recorded | {name: recorded[name] * 101 // 100}) == []
    (fault,) = figures.growth(recorded, recorded | {name: recorded[name] * 101 // 100 + 1})
    assert fault.startswith(name)


def test_another_compiler_fails_the_check_in_ci_and_is_named_elsewhere(monkeypatch, capsys):
    monkeypatch.setattr(figures, "compiler", lambda: "gcc 99")
    monkeypatch.delenv("CI", raising=False)
    assert bench.check(None) == [] and "nothing was compared" in capsys.readouterr().out
    monkeypatch.setenv("CI", "true")
    (fault,) = bench.check(None)
    assert "gcc 99" in fault
    assert "CI=true make bench-check" in (tools.ROOT / ".ci/run").read_text()


def test_times_at_168_mhz_come_from_runs_with_wait_states_or_are_left_out(store):
    plain, slow = Job(HEADLINE, "m4"), Job(HEADLINE, "m4", wait_states=True)
    without = replace(store, figures={plain.key: store[plain]})
    assert " s |" not in tables.sets(without)
    without.figures[slow.key] = {"sign_cycles": 336_000_000, "verify_cycles": 84_000_000}
    assert "| 2.00 s | 0.50 s |" in tables.sets(without)


def test_a_store_with_only_the_first_releases_keys_opens(store, tmp_path, monkeypatch):
    content = {"format": 1, "compiler": "gcc", "keccak_cycles": 8751, "figures": store.figures}
    monkeypatch.setattr(figures, "STORE", tmp_path / "benchmarks.json")
    figures.STORE.write_text(json.dumps(content))
    page = tables.filled((tools.ROOT / "docs/benchmarks.md").read_text(), Store.load())
    assert "takes 8,751 cycles." in page


def test_a_dial_that_turns_the_wrong_way_is_noticed(store):
    dial = store.dial(HEADLINE)
    assert figures.slowdowns(dial) == []
    assert any(fault.startswith("sign") for fault in figures.slowdowns(dial[::-1]))


def test_the_papers_figures_are_counted_as_beaten_only_when_they_are():
    def summary(ending, build, sign_cycles):
        cycles, stack = [[1], [sign_cycles], [1]], [1, 1, 1]
        conditions = results.Conditions()
        return results.Summary(
            HEADLINE + ending, build, conditions, "", "", cycles, stack, [], [], []
        )

    summaries = [summary(*way, 165_000_000) for way in paper.SECTIONS.values()]
    assert "10 of the paper's 12" in paper.report([HEADLINE], summaries)
