"""ML-DSA's benchmark: its inputs are as hard as the average, by the model and not by our C."""

import hashlib
import itertools

import pytest

from mupq.errors import HarnessError
from tests.schemes.ml_dsa import model
from tests.support.marks import long
from tools.bench import ml_dsa
from tools.bench.figures import Store

MEAN_ATTEMPTS = {"ml-dsa-44": 4.36, "ml-dsa-65": 5.14, "ml-dsa-87": 3.91}
WRITER_CYCLES = {"ml-dsa-44": 17_500_000, "ml-dsa-65": 37_000_000, "ml-dsa-87": 56_000_000}


def attempts(s, secret, mu, signature):
    """For each up to the signature's own, which polynomials of r0 and of z pass."""
    rho, k, s1, s2, _ = secret
    seed = model.shake(k + bytes(32) + mu, 64)
    for kappa in itertools.count(0, s.l):
        nonces = ((kappa + i).to_bytes(2, "little") for i in range(s.l))
        masks = b"".join(model.shake(seed + nonce, 32 * s.z_bits) for nonce in nonces)
        y = model.polynomials([s.gamma1 - u for u in model.unpack(masks, s.z_bits)])
        w = model.product(s.expand_a(rho), y)
        c_tilde = s.commitment(mu, w, [()] * s.k)
        c = s.sample_in_ball(c_tilde)
        r0 = [[s.decompose(x)[1] for x in poly] for poly in model.add(w, model.scaled(c, s2), -1)]
        z = model.add(y, model.scaled(c, s1))
        yield [
            [model.norm([poly]) < gamma - s.beta for poly in vector]
            for vector, gamma in ((r0, s.gamma2), (z, s.gamma1))
        ]
        if signature.startswith(c_tilde):
            return


@pytest.mark.parametrize("name", ["ml-dsa-44", long("ml-dsa-65"), long("ml-dsa-87")])
def test_attempts_and_rejections_are_within_two_percent_of_the_expectation(name):
    s, signatures, tried = model.SETS[name], b"", []
    for byte in ml_dsa.SEEDS[name]:
        key, secret = s.keygen(bytes([byte]) * 32)
        mu = model.mu_of(key, bytes(59))
        signatures += (signature := s.sign(secret, mu))
        tried += attempts(s, secret, mu, signature)
    assert hashlib.sha256(signatures).hexdigest() == ml_dsa.DIGESTS[name]

    row, column = ((1 - (s.beta + 0.5) / gamma) ** model.N for gamma in (s.gamma2, s.gamma1))
    rows_checked = sum(row**i for i in range(s.k))  # up to the first that fails
    expected = [1, row**s.k, column**s.l, rows_checked, column**s.l * rows_checked]
    counted = []
    for r0, z in tried:
        checked = sum(all(r0[:i]) for i in range(s.k))
        counted.append([1, all(r0), all(z), checked, all(z) * checked])
    total = MEAN_ATTEMPTS[name] * len(ml_dsa.SEEDS[name])
    shares = [sum(counts) / total for counts in zip(*counted, strict=True)]
    assert shares == pytest.approx(expected, rel=0.02)


@pytest.mark.parametrize("name", ml_dsa.SEEDS)
def test_the_recorded_seed_to_writer_is_within_its_limits(name):
    figures = Store.load().families[ml_dsa.Signing(name, ml_dsa.WRITER).key]
    assert figures["sign_ram"] <= 4096 and figures["sign_cycles"] <= WRITER_CYCLES[name]


def test_other_signatures_have_no_figures(monkeypatch):
    monkeypatch.setitem(ml_dsa.SEEDS, "ml-dsa-44", [0])
    with pytest.raises(HarnessError, match="does not give the known answers"):
        ml_dsa.measure(ml_dsa.Signing("ml-dsa-44", ml_dsa.WRITER))
