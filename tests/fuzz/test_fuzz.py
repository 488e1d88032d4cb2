"""A short, seeded pass of each fuzz target, in step with the model. `make fuzz` is the long one."""

import pytest

from tests.fuzz import campaign, image_oracle, oracle
from tests.image import reference

VERDICTS = {
    "verify": {("verify", result) for result in (oracle.OK, oracle.KEY, oracle.SIGNATURE)},
    "stream": {("stream", r) for r in (oracle.OK, oracle.SIGNATURE, oracle.READ, oracle.FORMAT)},
    "codecs": {
        (kind, r) for kind in ("convert", "to_stream") for r in (oracle.OK, oracle.SIGNATURE)
    }
    | {(kind, result) for kind in ("rank", "groups") for result in (0, -1)},
    "key_file": {("key", 0), ("key", 1)},
    "image": {("image", r) for r in (oracle.OK, oracle.SIGNATURE, *reference.REFUSALS)},
}
REFUSALS = oracle.KEY, oracle.SIGNATURE, oracle.READ, oracle.FORMAT
VERDICTS |= {name: {("family", r) for r in (oracle.OK, *REFUSALS)} for name in campaign.FAMILIES}
RUNS = dict.fromkeys(campaign.FAMILIES, 150)
RUNS |= {"verify": 600, "stream": 600, "codecs": 3000, "key_file": 3000, "image": 10000}
RUNS |= dict.fromkeys(("rainbow", "gemss", "uov", "meds"), 70)  # each run reads a large key
IN_CI = pytest.mark.long, pytest.mark.ci


@pytest.mark.parametrize(
    ("target", "flags"),
    [pytest.param(target, campaign.SANITIZED, id=target) for target in campaign.TARGETS]
    + [
        pytest.param(target, campaign.WITH_VECTORS, id=f"{target}-vectors", marks=IN_CI)
        for target in campaign.BATCHED
    ],
)
def test_a_seeded_pass(target, flags, tmp_path):
    limits = "-seed=1", f"-runs={RUNS[target]}"
    runs, confirmed = campaign.fuzz(
        target, tmp_path / target, *limits, differential=True, flags=flags
    )
    assert runs >= RUNS[target]
    assert set(confirmed) >= VERDICTS[target]


@pytest.mark.parametrize(
    ("report", "agreed"),
    [
        ("rank perk-128-fast-3 30 5 0 x05 x020100", True),
        ("rank perk-128-fast-3 30 5 0 x05 x020001", False),
        ("rank perk-128-fast-3 30 5 0 x06 x020100", False),
        (f"verify perk-128-fast-3 30 5 -6 x{'00' * 148} x x{'00' * 8345}", True),
        (f"verify perk-128-fast-3 30 5 0 x{'00' * 148} x x{'00' * 8345}", False),
    ],
    ids=lambda value: str(value)[:40],
)
def test_the_oracle_notices_a_wrong_answer(report, agreed):
    assert oracle.judge(report)[2] == agreed


def test_the_image_oracle_notices_a_wrong_answer():
    image = next(image_oracle.seeds())
    hashed = reference.message(image).hex()

    def agrees(result, hashed, learnt):
        return image_oracle.judge(f"image - 0 0 {result} x{image.hex()} x{hashed} x{learnt}")[2]

    assert agrees(0, hashed, "00" * 6)
    assert not agrees(-6, hashed, "00" * 6)
    assert not agrees(0, hashed[:-2], "00" * 6)
    assert not agrees(0, hashed, "000107000000")
