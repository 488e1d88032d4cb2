"""`make bench-host`. The times themselves are not judged."""

import pytest

from mupq.errors import HarnessError
from tests.support.builds import HOST, link
from tests.support.verifying import MANIFESTS
from tools.bench import host

ROWS = {row.scheme: row for row in host.rows()}


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return link(HOST, tmp_path_factory.mktemp("host") / "host", host.PROGRAM)


def test_every_scheme_has_a_row_but_perks_variants():
    variants = {name for name in MANIFESTS if name.endswith(("-qo", "-fy"))}
    assert set(ROWS) == set(MANIFESTS) - variants


@pytest.mark.parametrize(
    ("scheme", "operations"),
    [
        ("perk-128-fast-3", host.OPERATIONS),
        ("ml-dsa-44", host.OPERATIONS),
        ("falcon-512", ("verify",)),
    ],
)
def test_a_scheme_is_timed_for_what_it_can_do(program, scheme, operations):
    assert tuple(host.measure(program, ROWS[scheme], seconds=0)) == operations


def test_a_refused_signature_is_not_timed(program, tmp_path):
    for stored in ROWS["falcon-512"].stored.glob("falcon-512.*"):
        (tmp_path / stored.name).write_bytes(stored.read_bytes())
    (tmp_path / "falcon-512.msg").write_bytes(b"another")
    with pytest.raises(HarnessError, match="verify: "):
        host.measure(program, host.Row("falcon-512", "falcon", tmp_path), seconds=0)


def test_each_seed_counts_at_its_least():
    turns = [{"sign": [1.0, 9.0], "verify": [4.0]}, {"sign": [2.0, 5.0], "verify": [3.0]}]
    assert host.settled(turns) == {"sign": 3.0, "verify": 3.0}


def test_a_signer_whose_work_varies_gets_many_seeds(program):
    turn = host.measure(program, ROWS["ml-dsa-44"], seconds=0)
    assert list(map(len, turn.values())) == [host.SEEDS, host.SEEDS, 1]


def test_only_the_table_is_rewritten():
    page = "a\n<!-- figures: host -->\nold\n<!-- end -->\nb\n"
    times = {
        ROWS["perk-128-fast-3"]: {"keygen": 0.00001234, "verify": 1.2345},
        ROWS["perk-128-fast-5"]: {"keygen": 0.00001249, "verify": 0.0987},
    }
    lines = host.filled(page, "CPU", times).splitlines()
    assert lines[:3] == ["a", "<!-- figures: host -->", "CPU"] and "old" not in lines
    assert lines[-3:] == ["| perk | 0.012 |  | 99 to 1,200 |", "<!-- end -->", "b"]
