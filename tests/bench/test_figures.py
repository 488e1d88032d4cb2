import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from mupq import tools
from mupq.errors import HarnessError
from tools.bench import __main__ as bench
from tools.bench import families, figures, plot, signers, stream, tables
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


def test_names_stand_for_sets_and_families():
    assert families.split(["ml-dsa-44", HEADLINE]) == ([HEADLINE], ["ml-dsa-44"])
    assert families.split(["ml-dsa"]) == ([], ["ml-dsa-44", "ml-dsa-65", "ml-dsa-87"])
    assert families.split([]) == (list(figures.SETS), families.OTHERS)
    assert families.split(["bliss-i-ky"]) == ([], ["bliss-i-ky"])
    with pytest.raises(HarnessError, match="did you mean ml-dsa-44"):
        families.split(["mldsa-44"])


def test_the_table_of_all_schemes_spans_each_group(store):
    measured = {
        "ml-dsa-44 m4": {"verify_cycles": 3_000_000, "verify_ram": 900},
        "ml-dsa-65 m4": {"verify_cycles": 1_000_000, "verify_ram": 7000},
    }
    assert tables.schemes(replace(store, families=measured)).splitlines()[3:] == [
        "| [`ml-dsa-*`, 2 of 3 sets](docs/schemes/ml-dsa.md) | standard | keygen, sign, verify "
        "| 1.00 to 3.00 | 900 to 7,000 |"
    ]


@pytest.fixture
def pretend(store, tmp_path, monkeypatch):
    """Each measurement gives what this returns for its key. The docs stay as they are."""
    now = store.figures | store.families

    def measure(job):
        if job.key not in now:
            raise HarnessError(f"{job.key} fails")
        return now[job.key]

    for job in (job for name in figures.SETS for job in figures.jobs_for(name)):
        now.setdefault(job.key, store[Job(job.scheme, "m4")])
    monkeypatch.setattr(figures, "STORE", tmp_path / "benchmarks.json")
    store.save()
    monkeypatch.setattr(figures, "compiler", lambda: store.compiler)
    monkeypatch.setattr(figures, "measure", measure)
    monkeypatch.setattr(families, "measure", measure)
    monkeypatch.setattr(signers, "measure", measure)
    monkeypatch.setattr(bench.ml_dsa, "measure", measure)
    monkeypatch.setattr(figures, "measure_keccak", lambda wait_states=False: 1)
    monkeypatch.setattr(figures, "measure_ranking", lambda: store.ranking)
    monkeypatch.setattr(stream, "measure", lambda names: store.stream)
    monkeypatch.setattr(bench.boot, "measure", lambda one: store.boot[one.key])
    monkeypatch.setattr(tables, "write", lambda store: None)
    monkeypatch.setattr(plot, "draw", lambda store: None)
    return now


def test_the_ratchet_holds_a_scheme_of_each_family(store, pretend):
    held = families.quickest()
    assert sorted(families.VERIFIERS[name].family for name in held) == sorted(
        {verifier.family for verifier in families.VERIFIERS.values()}
    )
    with ThreadPoolExecutor(1) as pool:
        assert bench.check(pool) == []
        pretend["ml-dsa-44 m3"] = pretend["ml-dsa-44 m3"] | {"flash": 10**6}
        (fault,) = bench.check(pool)
    assert fault.startswith("ml-dsa-44 m3: flash grew")


@pytest.mark.parametrize(
    "key",
    ["bliss-i sign m4", "meds-21595 sign neon", "ml-dsa-44 sign m4stack", "ml-dsa-44 sign writer"],
)
def test_the_ratchet_holds_the_other_signers(pretend, key, monkeypatch):
    monkeypatch.setattr(signers.aarch64, "is_native", lambda: False)
    pretend[key] = pretend[key] | {"sign_ram": 10**7}
    with ThreadPoolExecutor(1) as pool:
        (fault,) = bench.check(pool)
    assert fault.startswith(f"{key}: sign_ram grew")


def test_one_failure_loses_no_other_figure(store, pretend):
    del pretend["ml-dsa-44 m3"]
    pretend["ml-dsa-44 m4"] = pretend["ml-dsa-44 m4"] | {"flash": 1}
    with ThreadPoolExecutor(1) as pool:
        assert bench.publish(pool, [])[0] == "ml-dsa-44 m3 fails"
    assert Store.load().families == store.families | {"ml-dsa-44 m4": pretend["ml-dsa-44 m4"]}
    assert Store.load().keccak_cycles == 1
