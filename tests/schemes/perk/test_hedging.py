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


def flip(key):
    return key[:20] + bytes([key[20] ^ 1]) + key[21:]


@pytest.mark.parametrize(
    ("name", "message", "change"),
    [
        pytest.param(FAST, b"other", bytes, id="two messages"),
        pytest.param(FAST, b"m\0", bytes, id="m and m || 00"),
        pytest.param(SHORT, b"m", bytes, id="a fast and a short set"),
        pytest.param(FAST, b"m", flip, id="one bit of the public half"),
        pytest.param(FAST + "-fy", b"m", bytes, id="the other sampler"),
    ],
)
def test_opened_seeds_are_unrelated(library, name, message, change):
    first, second = library.scheme(FAST), library.scheme(name)
    _, sk = first.keygen(bytes(range(32)))

    def shared(sign):
        one = known_seeds(FAST, getattr(first, sign)(sk, b"m", STUCK[:48]))
        return one & known_seeds(name, getattr(second, sign)(change(sk), message, STUCK[:48]))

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
