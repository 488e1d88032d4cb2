"""With a stuck generator, no two different challenges may meet the same seeds."""

import pytest

from tests.schemes.perk.support import hedged, oracle
from tests.support.results import OK

STUCK = bytes(96)
FAST, SHORT = "perk-128-fast-3", "perk-128-short-3"


def known_seeds(name, signature):
    """Every node of every tree that the signature opens."""
    perk = oracle(name)
    salt, _, h2, openings = perk.decode(signature)
    trees = (
        perk.grow(salt, dict(zip(perk.path(hidden), opening.path, strict=True)))
        for hidden, opening in zip(perk.hidden_parties(h2), openings, strict=True)
    )
    return {seed for tree in trees for seed in tree.values()}


@pytest.mark.parametrize(
    ("name", "message", "public_seed"),
    [
        pytest.param(FAST, b"other", 0, id="two messages"),
        pytest.param(FAST, b"m\0", 0, id="m and m || 00"),
        pytest.param(SHORT, b"m", 0, id="a fast and a short set"),
        pytest.param(FAST, b"m", 1, id="another public half"),
        pytest.param(FAST + "-fy", b"m", 0, id="the other sampler"),
    ],
)
def test_opened_seeds_are_unrelated(library, name, message, public_seed):
    first, second = library.scheme(FAST), library.scheme(name)
    _, sk = first.keygen(bytes(range(32)))
    _, other = second.keygen(bytes([public_seed, *range(1, 32)]))  # with the same secret seed

    def shared(sign):
        one = known_seeds(FAST, getattr(first, sign)(sk, b"m", STUCK[:48]))
        return one & known_seeds(name, getattr(second, sign)(other, message, STUCK[:48]))

    assert shared("sign_unhedged"), "without hedging the danger is real"
    assert not shared("sign")


@pytest.mark.parametrize("name", [FAST, "perk-192-fast-5-fy", "perk-256-fast-3-qo"])
def test_the_hedged_seed_is_the_documented_hash(library, name):
    scheme = library.scheme(name)
    drawn = bytes(range(100, 100 + 3 * oracle(name).seed_bytes))
    pk, sk = scheme.keygen(bytes(range(64)))
    signature = scheme.sign(sk, b"message", drawn)
    assert signature == scheme.sign_unhedged(sk, b"message", hedged(name, sk, b"message", drawn))
    assert scheme.verify(pk, b"message", signature) == OK
