"""A signer with a wrong distribution still verifies, and leaks its key. Known answers tie the code
to the model; these tests tie it to the mathematics. Each limit is about 5.5 standard deviations."""

import functools
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pytest

from tests.schemes.bliss import model
from tests.schemes.bliss.model import KAPPA, SIG_MAX_BYTES, K, N
from tests.schemes.bliss.programs import SCHEMES, secret_key
from tools.assurance.toolchain import ROOT, Build, compile_each, library_sources, run, scratch

DEFAULT = SCHEMES[0]
VALUES, SIGNATURES, FEW_SIGNATURES = 1 << 22, 20_000, 4_000
VARIANCE = 46_538
HINT_VARIANCE = 11_015  # of 256 h
EDGE = 751  # from here on, a tail is one class

# Expected value and limit, over VALUES values and over SIGNATURES signatures.
OF_VALUES = {
    "chi-square": (2 * EDGE, 303),
    "mean": (0, 0.6),
    "mean square": (VARIANCE, 180),
    "zeros": (7_756, 490),
    "values from 768 on": (1_569, 220),
    "correlation of neighbours": (0, 0.0028),
    "correlation of their squares": (0, 0.0028),
}
OF_SIGNATURES = {
    "T": (0, 0.04),
    "T^2": (1, 0.055),
    "attempts": (1.649, 0.04),
    "length": (723.7, 0.2),
    "z1^2": (VARIANCE, 120),
    "h^2": (0.1681, 0.0007),
}

# A file, a text that it has once, and what takes its place in a copy.
FAULTS = {
    "stuck sign bit": ("sign.c", "drawn.sign[0] & 1u", "0"),
    "no rejection step": ("sign.c", "!perk_declassify(is_kept)", "0 * is_kept"),
    "overlap of 0": ("sign.c", "v.overlap", "0"),
    "overlap halved": ("sign.c", "v.overlap", "v.overlap / 2"),
    "largest shift": ("sign.c", "v.shift", "BLISS_SIGMA_SQUARED"),
    "minus zero kept": ("sampler_bernoulli.c", "if (x < sign) continue;", ""),
    "sigma of 215": ("sampler_budget.c", "x * x", "x * x + x * x / 147"),
    "one level too low": ("sampler_budget.c", "* s.level", "* (s.level - (s.level == 3))"),
}


BUILD = Build("host", families=("bliss",))
FOLDER = ROOT / "crypto_sign/bliss"


@functools.cache
def objects():
    command, files = (
        ["cc", *BUILD.flags],
        [*library_sources(["bliss"]), Path(__file__).with_name("statistics.c")],
    )

    folder = scratch("statistics")
    run("ar", "rc", "library.a", *compile_each(command, files, folder), cwd=folder)
    return folder / "library.a"


def planted(fault):
    name, right, wrong = FAULTS[fault]
    text = (FOLDER / name).read_text()
    assert text.count(right) == 1, f"plant '{fault}' anew: {name} has changed"
    return text.replace(right, wrong)


def program(folder, fault):
    """The linker takes from the archive only what a faulty copy does not define."""
    inputs = [objects()]
    if fault:
        (folder / "faulty.c").write_text(planted(fault))
        inputs.insert(0, "faulty.c")
    run("cc", "-iquote", FOLDER, *BUILD.flags, *inputs, "-o", "program", cwd=folder)
    return folder / "program"


def records(kind, scheme, count, fault):
    with tempfile.TemporaryDirectory() as folder:
        command = [program(Path(folder), fault), kind, str(SCHEMES.index(scheme)), str(count)]
        return subprocess.run(
            command, input=secret_key("ours"), capture_output=True, check=True
        ).stdout


def beyond(limits, found, widened=1):
    """The statistics that miss their limits."""
    print({name: round(float(value), 4) for name, value in found.items()})
    return {
        name
        for name, (expected, limit) in limits.items()
        if not abs(found[name] - expected) <= limit * widened
    }


def correlation_of_neighbours(x):
    x = x - x.mean()
    return (x[1:] * x[:-1]).sum() / (x * x).sum()


def judge_values(scheme, fault=None):
    x = np.frombuffer(records("values", scheme, VALUES // (2 * N), fault), np.int16)
    assert len(x) == VALUES
    support = np.arange(-model.TAIL, model.TAIL + 1)
    weights = np.bincount(support.clip(-EDGE, EDGE) + EDGE, 2.0 ** (-(support**2) / K))
    expected = VALUES * weights / weights.sum()
    counts = np.bincount(x.clip(-EDGE, EDGE) + EDGE, minlength=len(expected))
    squares = np.square(x, dtype=float)
    found = {
        "chi-square": ((counts - expected) ** 2 / expected).sum(),
        "mean": x.mean(),
        "mean square": squares.mean(),
        "zeros": counts[EDGE],
        "values from 768 on": (abs(x) >= 768).sum(),
        "correlation of neighbours": correlation_of_neighbours(x),
        "correlation of their squares": correlation_of_neighbours(squares),
    }
    return beyond(OF_VALUES, found)


def decode(signatures):
    """z1, h and c, a row for each signature. The model's decoder would take a minute."""
    longest = max(map(len, model.SYMBOL))
    symbols = np.zeros((1 << longest, 3), int)  # by the bits that come next
    for word, symbol in model.SYMBOL.items():
        first, last = (int(word.ljust(longest, bit), 2) for bit in "01")
        symbols[first : last + 1] = *symbol, len(word)
    data, at = signatures.ravel(), 8 * SIG_MAX_BYTES * np.arange(len(signatures))

    def peek(bits):
        window = sum(data[at // 8 + i].astype(int) << (16 - 8 * i) for i in range(3))
        return window >> (24 - bits - at % 8) & ((1 << bits) - 1)

    z1, h, c = [], [], []
    for _ in range(N):
        sign, low = divmod(peek(9), 256)
        at += 9
        top, hint, length = symbols[peek(longest)].T
        at += length
        z1.append((1 - 2 * sign) * (256 * top + low))
        h.append(hint)
    for _ in range(KAPPA):
        c.append(peek(9))
        at += 9
    return [np.array(part, np.int32).T for part in (z1, h, c)]


def sparse_products(s, c):
    rotations = np.array([model.rotate(s, places) for places in range(N)], np.int8)
    return sum(rotations[indices] for indices in c.T).astype(np.int32)


def dots(a, b):
    return (a * b).sum(axis=1)


def judge_signatures(scheme, count, fault=None):
    """T is z's part along v = S c, in deviations. It is a unit Gaussian if z hides the key."""
    layout = [("attempts", np.uint16), ("size", np.uint16), ("bytes", np.uint8, SIG_MAX_BYTES)]
    made = np.frombuffer(records("signatures", scheme, count, fault), layout)
    assert len(made) == count
    z1, h, c = decode(made["bytes"])
    last = made["bytes"][-1, : made["size"][-1]].tobytes()
    assert tuple(part[-1].tolist() for part in (z1, h, c)) == model.decode_signature(last)

    v1, v2 = (sparse_products(s, c) for s in model.decode_secret(secret_key("ours"))[:2])
    deviation = np.sqrt(VARIANCE * dots(v1, v1) + HINT_VARIANCE * dots(v2, v2))
    t = (dots(z1, v1) + 256 * dots(h, v2)) / deviation
    each = {"T": t, "T^2": t**2, "z1^2": z1**2, "h^2": h**2}
    each |= {"attempts": made["attempts"], "length": made["size"]}
    means = {name: values.mean() for name, values in each.items()}
    return beyond(OF_SIGNATURES, means, widened=(SIGNATURES / count) ** 0.5)


@pytest.mark.parametrize("scheme", SCHEMES)
def test_a_samplers_values(scheme):
    assert not judge_values(scheme)


def test_a_few_signatures():
    assert not judge_signatures(DEFAULT, FEW_SIGNATURES)


@pytest.mark.long
@pytest.mark.parametrize("scheme", SCHEMES)
def test_signatures(scheme):
    assert not judge_signatures(scheme, SIGNATURES)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_can_still_be_planted(fault):
    assert planted(fault) != (FOLDER / FAULTS[fault][0]).read_text()


@pytest.mark.parametrize(
    ("fault", "noticed_by"), [("stuck sign bit", "T"), ("no rejection step", "attempts")]
)
def test_a_few_signatures_show_a_gross_fault(fault, noticed_by):
    assert noticed_by in judge_signatures(DEFAULT, FEW_SIGNATURES, fault)


@pytest.mark.long
@pytest.mark.parametrize(
    ("fault", "noticed_by"),
    [
        ("stuck sign bit", {"T"}),
        ("no rejection step", {"T^2", "attempts"}),
        ("overlap of 0", {"T^2", "attempts"}),
        ("overlap halved", {"T^2", "attempts"}),
        ("largest shift", {"attempts"}),
    ],
)
def test_a_fault_planted_in_the_signer_is_noticed(fault, noticed_by):
    assert judge_signatures(DEFAULT, SIGNATURES, fault) >= noticed_by


@pytest.mark.long
@pytest.mark.parametrize(
    ("fault", "scheme", "noticed_by"),
    [
        ("minus zero kept", "bliss-i-ber", "zeros"),
        ("sigma of 215", DEFAULT, "mean square"),
        ("one level too low", DEFAULT, "chi-square"),
    ],
)
def test_a_fault_planted_in_a_sampler_is_noticed(fault, scheme, noticed_by):
    assert noticed_by in judge_values(scheme, fault)
