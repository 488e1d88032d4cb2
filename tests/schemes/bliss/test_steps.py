"""BLISS's single steps against the model, also on inputs that no seed would reach."""

import hashlib
import itertools
import random
import re
import struct
from dataclasses import replace

import pytest

from tests.schemes.bliss import model
from tests.schemes.bliss.model import KAPPA, SHIFT_MAX, K, N, Q, power
from tests.schemes.bliss.programs import (
    BUDGET,
    CASES,
    ENCODE,
    HERE,
    KAT,
    KEEPS,
    ORACLE,
    POWERS,
    SAMPLE,
    SCHEMES,
    SOURCE,
    SPARSE_PRODUCT,
    Request,
    coefficients,
    on_each_machine,
    outputs,
    secret_key,
)
from tests.support.builds import HOST, execute, link
from tools.kernels import bliss_tables

ZIGGURATS = 128, 256, 512


def halfwords(values):
    return struct.pack(f"<{len(values)}h", *values)


@on_each_machine
def test_each_kernel_equals_its_twin(on, tmp_path):
    assert execute(on, link(on, tmp_path / "twins", HERE / "twins.c")) == ["ok"]


# Tables


def table(file, name):
    """The numbers in an array of the library's source."""
    text = (SOURCE / f"tables_{file}.c").read_text()
    body = re.search(rf"perk_bliss_{name}\[\d+\] = (.*?);", text, re.DOTALL)[1]
    return [int(word, 0) for word in re.findall(r"0x[0-9A-F]+|\d+", body)]


def fractions(file, name):
    words = table(file, name)
    data = struct.pack(f">{len(words)}I", *words)
    return [data[at : at + 16][::-1] for at in range(0, len(data), 16)]


def knuth_yao_rows():
    columns, listed = table("knuth_yao", "columns"), table("knuth_yao", "leaf_list")
    bitmaps, rows = table("knuth_yao", "leaf_bitmaps"), [0] * model.TAIL
    for i, (count, start) in enumerate(zip(columns[::2], columns[1::2], strict=True)):
        ones = (x for x in itertools.count() if bitmaps[start + x // 32] >> x % 32 & 1)
        leaves = listed[start:] if i < bliss_tables.LISTED_COLUMNS else ones
        for x in itertools.islice(leaves, count):
            rows[x] |= 1 << len(columns) // 2 - 1 - i
    return rows


def test_the_tables_have_the_known_digests():
    data = {
        "ber": fractions("exponential", "powers"),
        "ky": [row.to_bytes(12, "little") for row in knuth_yao_rows()],
    }
    for m in ZIGGURATS:
        widths, edges = table("ziggurat", f"widths{m}"), fractions("ziggurat", f"edges{m}")
        data[f"zig{m}"] = [halfwords(widths[:m]), *edges[:m]]
        top = int.from_bytes(edges[m], "little") + 2**128
        assert (widths[m], top) == (0, model.ziggurat_table(m)[1][m])
    assert {k: hashlib.sha256(b"".join(v)).hexdigest() for k, v in data.items()} == KAT["tables"]


def test_the_drift_test_covers_every_table():
    generated = {file.path.rpartition("/")[2] for file in bliss_tables.FILES}
    assert generated == {path.name for path in SOURCE.glob("tables_*.c")}


# The exponential, and the thresholds that are made of it


def test_the_exponential_is_right_to_48_bits_on_every_fraction():
    (data,) = outputs([Request(POWERS, number=1 << 16)])
    for t, (value,) in enumerate(struct.iter_unpack("<Q", data)):
        assert abs(value - (exact := power(t, 63))) <= exact >> 48, t


@on_each_machine
def test_the_exponential_is_the_same_everywhere(on):
    request = Request(POWERS, number=1 << 16, hashed=True)
    assert outputs([request], on) == outputs([request])


def around(threshold):
    """The nearest values of U that must pass and must fail, by the precision that is promised."""
    slack = (threshold >> 48) + 1
    pairs = (threshold - slack - 1, True), (threshold + slack, False)
    return [(u, passes) for u, passes in pairs if 0 <= u < 2**96]


def budgets(values, on):
    found = outputs((Request(BUDGET, u.to_bytes(12, "little")) for u in values), on)
    return [int.from_bytes(data, "little") for data in found]


@on_each_machine
def test_budgets(on):
    cases = CASES["budget"]
    assert budgets((int(case["u"], 16) for case in cases), on) == [c["budget"] for c in cases]

    rng = random.Random(3)
    costs = [K * halvings + t for halvings in range(96) for t in (0, 1, K - 1, rng.randrange(K))]
    rows = [(t, u, passes) for t in costs for u, passes in around(power(t, 96))]
    for (t, u, passes), budget in zip(rows, budgets((u for _, u, _ in rows), on), strict=True):
        assert (t <= budget) == passes, (t, u)


@pytest.mark.long
def test_the_budget_on_both_sides_of_every_fraction():
    rows = [(u, t - (not passes)) for t in range(K) for u, passes in around(power(t, 96))]
    values, wanted = zip(*rows, strict=True)
    assert budgets(values, HOST) == list(wanted)


def threshold(shift, overlap):
    top = 2 * power(SHIFT_MAX - shift + 2 * abs(overlap), 256) if shift <= SHIFT_MAX else 0
    return (top << 96) // (2**256 + power(4 * abs(overlap), 256))


@on_each_machine
def test_the_rejection_step(on):
    pairs = [(case["shift"], case["overlap"]) for case in CASES["rejection"]]
    assert [f"{threshold(*pair):x}" for pair in pairs] == [
        case["threshold"] for case in CASES["rejection"]
    ]
    rng = random.Random(4)
    sizes = [rng.getrandbits(rng.randint(1, 23)) for _ in range(600)]
    sizes += [K * i // 4 + step for i in range(1, 200) for step in (-1, 0)]
    pairs += [(rng.randint(0, SHIFT_MAX), rng.choice((o, -o))) for o in sizes]
    extremes = 0, 2**22 - 1, 2**22, -(2**22), 2**27, -(2**27)
    pairs += itertools.product((0, SHIFT_MAX, SHIFT_MAX + 1, 2**22), extremes)

    rows = [(u, pair, passes) for pair in pairs for u, passes in around(threshold(*pair))]
    for pair in pairs:  # and far from the threshold, on either side
        limit, u = threshold(*pair), rng.getrandbits(rng.randint(2, 96))
        rows += [(u, pair, u < limit)] * (abs(u - limit) > (limit >> 48) + 1)
    rows += [(0, (SHIFT_MAX + 1, 0), False)]
    requests = (
        Request(KEEPS, u.to_bytes(12, "little"), struct.pack("<2i", *p)) for u, p, _ in rows
    )
    found = outputs(requests, on)
    assert [row for row, kept in zip(rows, found, strict=True) if kept != bytes([row[2]])] == []


# Samplers


@on_each_machine
def test_the_known_samples(on):
    requests = [Request(SAMPLE, number=1 << 16, scheme=scheme) for scheme in SCHEMES]
    runs = outputs(requests)
    for scheme, data in zip(SCHEMES, runs, strict=True):
        found = list(struct.unpack_from("<8h", data)), hashlib.sha256(data).hexdigest()
        assert found == (KAT["samples"][scheme]["first"], KAT["samples"][scheme]["sha256"])
    hashed = outputs((replace(request, hashed=True) for request in requests), on)
    assert hashed == list(map(model.sha512, runs))


def block(fields, rng):
    """A first block of the key stream that begins with these (value, bits), lowest bit first."""
    number, at = 0, 0
    for value, bits in fields:
        number, at = number | value << at, at + bits
    assert at <= 512
    return (number | rng.getrandbits(512 - at) << at).to_bytes(64, "little")


def from_the_top(value, bits):
    return [(value >> place & 1, 1) for place in reversed(range(bits))]


def check_blocks(scheme, beginnings, on):
    """Three values each, to show that the sampler also goes on from the right bit."""
    rng = random.Random(5)
    blocks, wanted = [block(fields, rng) for fields in beginnings], []
    for data in blocks:
        stream = model.Stream(bytes(32), 0)
        stream.pool, stream.left, stream.blocks = int.from_bytes(data, "little"), 512, 1
        wanted.append(halfwords(list(itertools.islice(model.SAMPLERS[scheme](stream), 3))))
    assert (
        outputs((Request(SAMPLE, data, number=3, scheme=scheme) for data in blocks), on) == wanted
    )


@on_each_machine
def test_every_slot_of_the_budget_sampler(on):
    """With the least U that pays for the trial, give or take, and with minus zero."""

    def beginnings():
        for slot in *range(len(model.BUCKETS) + 1), 511:
            bucket, low = model.BUCKETS[min(slot, len(model.BUCKETS) - 1)], 63 * (slot % 2)
            cost = (64 * bucket + low) ** 2 - K * model.LEVELS[bucket]
            for u, _ in around(power(cost, 96)):
                yield (u, 96), (low, 6), (slot, 9), (slot >> 1 & 1, 1)

    check_blocks("bliss-i", beginnings(), on)


@on_each_machine
def test_bernoullis_far_steps_and_long_ties(on):
    def step(i, last=0):
        return [*((1, max(1, 2 * j - 1)) for j in range(i)), (last, max(1, 2 * i - 1))]

    def beginnings():
        for i in range(11):
            yield from ([*step(i), (low, 8)] for low in (0, 39, 40, 253, 254))
            yield from (step(i, last) for last in (1, 2)[: 1 + (i > 1)])
        yield [*step(0), (0, 8), (1, 1)]  # minus zero
        for low, tied in itertools.product((1, 128), range(129)):  # these squares take one coin
            bits = from_the_top(power(low * low, 128) ^ 1 << 127 >> tied, 128)
            yield [*step(0), (low, 8), *bits[: tied + 1]]

    check_blocks("bliss-i-ber", beginnings(), on)


@on_each_machine
def test_the_first_and_last_leaves_of_each_column_of_knuth_yao(on):
    columns = model.knuth_yao_columns()

    def walk(column, node):
        for leaves in reversed(columns[:column]):
            yield node & 1, 1
            node = (node >> 1) + len(leaves)
        yield node, 1

    nodes = [(i, d) for i, c in enumerate(columns) if c for d in (0, len(c) // 2, len(c) - 1)]
    nodes += [(95, len(columns[95]))]  # no leaf at all
    check_blocks("bliss-i-ky", (list(walk(*node))[::-1] for node in nodes), on)


@on_each_machine
@pytest.mark.parametrize("m", ZIGGURATS)
def test_near_ties_with_the_curve_in_a_ziggurat(m, on):
    widths, edges = model.ziggurat_table(m)

    def beginnings():
        for i in (0, 1, 2, *range(7, m - 2, m // 8), m - 2, m - 1):
            index, rise = (i, m.bit_length() - 1), edges[i + 1] - edges[i]
            yield from ((index, (word, 16)) for word in (0, 1, 1 << 15, 1 + (1 << 15), 0xFFFF))
            for x in sorted({widths[i + 1], (widths[i + 1] + widths[i]) // 2, widths[i] - 1}):
                word = ((x + 1 << 15) - 1) // widths[i]
                tie = (power(x * x, 128) - edges[i] << 128) // rise
                steps = (
                    (sign << bits + 128) // rise for bits in (8, 64, 98, 104) for sign in (1, -1)
                )
                exact = [tie, tie + 1] * (x == 0)  # only E(0) is known to its last bit
                for place in 0, 2**128 - 1, *exact, *(tie + step for step in steps):
                    if 0 <= place < 2**128:
                        yield index, (word, 16), (place, 128)

    check_blocks(f"bliss-i-zig{m}", beginnings(), on)


# The rest of an attempt


@on_each_machine
def test_the_oracle_rounds_every_value(on):
    mu, values = bytes(range(64)), [*range(1 - 2 * Q, 2 * Q), *[0] * N]
    polynomials = [values[at : at + N] for at in range(0, 4 * Q, N)]
    polynomials += [u[::-1] for u in polynomials]  # each value in the other half of a pair
    found = outputs((Request(ORACLE, mu, halfwords(u)) for u in polynomials), on)
    assert found == [halfwords(model.oracle(mu, list(map(model.high, u)))) for u in polynomials]


@on_each_machine
def test_the_sparse_product_at_its_extremes(on):
    rng, requests, wanted = random.Random(6), [], []
    keys = secret_key("ours")[:256], b"\x55" * 256, b"\xff" * 256, b"\x55" * 128 + b"\xff" * 128
    challenges = range(KAPPA), range(N - KAPPA, N), range(0, 16 * KAPPA, 16)
    for key, c, flip in itertools.product(keys, [*challenges, rng.sample(range(N), KAPPA)], (0, 1)):
        s = coefficients(key)
        s2 = [2 * value + (i == 0) for i, value in enumerate(s[N:])]
        v = model.sparse_product(s[:N], c) + model.sparse_product(s2, c)
        y = [rng.choice((-2579, 2579, rng.randint(-2579, 2579))) for _ in v]
        z = [a - b if flip else a + b for a, b in zip(y, v, strict=True)]
        requests.append(Request(SPARSE_PRODUCT, key, halfwords(y), halfwords(c), flip, hashed=True))
        products = struct.pack("<2I", model.dot(v, v), abs(model.dot(z, v)))
        wanted.append(model.sha512(products, halfwords(z)))
    assert outputs(requests, on) == wanted


@on_each_machine
def test_the_signer_encodes_only_what_is_short_and_fits(on, monkeypatch):
    """The cases that were crafted for the verifier have each bound from both sides."""
    monkeypatch.setattr(model, "SIG_MAX_BYTES", 2 * model.SIG_MAX_BYTES)
    parts = []
    for case in CASES["verify"]:
        if case["valid"] or case["note"].startswith("the hash matches"):
            signature = bytes.fromhex(case["signature"])
            parts.append((*model.decode_signature(signature), signature * case["valid"]))
    z1, h, c, _ = parts[0]
    parts += [(z1, [*h[:-1], hint], c, b"") for hint in (2, -2)]

    u, requests = random.Random(7).choices(range(-11_000, 11_000), k=N), []
    steps = [(model.high(a) + 12) % 24 - 12 for a in u]
    for z1, h, c, _ in parts:
        z2 = [a - 1024 * (step - hint) for a, step, hint in zip(u, steps, h, strict=True)]
        requests.append(Request(ENCODE, halfwords(z1 + z2), halfwords(u), halfwords(c)))
    assert outputs(requests, on) == [signature for *_, signature in parts]
