"""A Move on its own. No forged signature can show that one of its failure tests is missing, as a
changed response changes the digest anyway. So these give it codes that were built to fail."""

import functools
import itertools

import numpy as np
import pytest

from tests.schemes.meds.model import SCHEMES, Meds, Q, Singular, Stream, echelon, eye, inverse, pack
from tests.schemes.meds.programs import NEON, SANITIZED, Library

LANES = 8
RANK_BELOW_TWO = [[0, 0], [0, 0]], [[0, 0], [0, 1]], [[1, 0], [0, 0]], [[1, 5], [2, 10]]
FAILURES = {"not invertible": 1, "no isometry": 3}  # as tool.c writes them


def invertible(random, size, sparse=False):
    """If sparse, a scaled permutation, which leaves zeros where pivots are sought."""
    if sparse:
        return eye(size, size)[random.permutation(size)] * random.integers(1, Q, size)
    while len(echelon(matrix := random.integers(0, Q, (size, size)))[1]) < size:
        pass
    return matrix


def pencils(random, m):
    """Pairs (C0, C1) in Kronecker's form, each with whether it has an isometry."""
    d0, d1 = eye(m, m + 1), eye(m, m + 1, 1)
    yield d0, d1, True
    for size in (1, m // 2, m):  # the chain stops short, and a square block follows
        c0, c1 = d0.copy(), d1.copy()
        c0[m - size :] = 0
        c0[m - size :, -size:] = invertible(random, size)
        yield c0, c1, False
    for row in (0, m - 1):  # C0 or C1 lacks one in rank
        keep = (np.arange(m) != row)[:, None]
        yield d0 * keep, d1, False
        yield d0, d1 * keep, False


def scripted_code(random, meds, sparse, singular_lead):
    """A code whose codewords 2i and 2i + 1 are pencil i in disguise, and the verdicts."""
    m, n = meds.m, meds.n
    code, verdicts, disguises = random.integers(0, Q, (m, m, n)), [], []
    for i, (c0, c1, has_isometry) in enumerate(pencils(random, m)):
        a, b = invertible(random, m, sparse and i == 0), invertible(random, n, sparse and i == 0)
        code[2 * i : 2 * i + 2] = a @ np.array([c0, c1]) % Q @ b % Q
        disguises.append((a, b))
        verdicts.append(has_isometry)
    # Under the first pencil's isometry the top rows become L. The last codeword is in no pencil,
    # and settles whether L is singular.
    a, b = disguises[0]
    moved = inverse(a) @ code % Q @ inverse(b) % Q
    if singular_lead:
        moved[-1, 0, :m] = random.integers(0, Q, m - 1) @ moved[:-1, 0, :m] % Q
        code[-1] = a @ moved[-1] % Q @ b % Q
    return code, verdicts


@functools.cache
def script(scheme, sparse):
    """Two codes, and Moves of them: which code, the pair, and the model's result or failure."""
    meds, random = Meds(scheme), np.random.default_rng(sparse)
    codes, moves = [], []
    for singular_lead in (False, True):
        code, verdicts = scripted_code(random, meds, sparse, singular_lead)
        codes.append(code)
        pairs = [eye(2, meds.k, 2 * i) for i in range(len(verdicts))]
        pairs += [np.array(mix) @ pairs[0] for mix in RANK_BELOW_TWO]
        verdicts += [False] * len(RANK_BELOW_TWO)
        while len(pairs) % LANES:
            pairs.append(random.integers(0, Q, (2, meds.k)))
        for i, pair in enumerate(pairs):
            try:
                result, why = pack(meds.move(pair, code)[3][2:]), ""
            except Singular as failure:
                result, why = FAILURES[str(failure)], str(failure)
            if i == 0 and singular_lead:
                assert why == "not invertible"
            else:
                assert why == ("" if i >= len(verdicts) or verdicts[i] else "no isometry")
            moves.append((singular_lead, pair, result))
    # The first batch has one code, the last has the other, and those between have both.
    moves[LANES:-LANES] = [moves[LANES + i] for i in random.permutation(len(moves) - 2 * LANES)]
    return codes, moves


@pytest.mark.parametrize("verifies", [False, True])
@pytest.mark.parametrize("sparse", [False, True])
@pytest.mark.parametrize("workspace", ["min", "max"])
@pytest.mark.parametrize("build", [SANITIZED, NEON], ids=str)
@pytest.mark.parametrize(
    "scheme", [SCHEMES[0], *(pytest.param(name, marks=pytest.mark.long) for name in SCHEMES[2::2])]
)
def test_a_move_fails_just_where_the_model_does(scheme, build, workspace, sparse, verifies):
    (base, public), moves = script(scheme, sparse)
    is_public, pairs, wanted = zip(*moves, strict=True)
    (moved,) = Library(build, scheme, workspace).call(
        "move",
        "moved",
        base=pack(base),
        public=pack(public),
        pairs=pack(np.array(pairs)),
        is_public=bytes(is_public),
        verifies=bytes([verifies]),
    )
    each = len(moved) // len(moves)
    got = [moved[at] or moved[at + 1 : at + each] for at in range(0, len(moved), each)]
    assert got == list(wanted)


class CountingMeds(Meds):
    moves = 0

    def move(self, pair, code):
        self.moves += 1
        return super().move(pair, code)


@functools.cache
def rounds_with_retries():
    """Eight rounds that retry 0, 2 and 1 times, and then never. Two retries are too rare with a
    real code, but if all codewords have only two diagonals, one Move in 13 fails."""
    meds, salt = CountingMeds(SCHEMES[0]), bytes(range(32))
    diagonals = eye(meds.m, meds.n) + eye(meds.m, meds.n, 1)
    code = np.random.default_rng(0).integers(1, Q, (meds.k, meds.m, meds.n)) * diagonals
    retries, seeds, commitments = [0, 2, 1, 0, 0, 0, 0, 0], [], []
    candidates = (Stream(b"%d" % i).read(meds.seed_bytes) for i in itertools.count())
    for i, wanted in enumerate(retries):
        for seed in candidates:
            meds.moves = 0
            _, commitment = meds.seeded_round(code, salt, seed, i)
            if meds.moves == wanted + 1:
                break
        seeds.append(seed)
        commitments.append(commitment)
    return {"base": pack(code), "salt": salt, "seeds": b"".join(seeds)}, retries, commitments


@pytest.mark.parametrize("workspace", ["min", "max"])
@pytest.mark.parametrize("build", [SANITIZED, NEON], ids=str)
@pytest.mark.parametrize("scheme", SCHEMES[:2])
def test_two_retries_in_one_round(scheme, build, workspace):
    inputs, retries, commitments = rounds_with_retries()
    (committed,) = Library(build, scheme, workspace).call("rounds", "committed", **inputs)
    assert committed == bytes(retries) + Meds(scheme).digest(commitments, b"")
