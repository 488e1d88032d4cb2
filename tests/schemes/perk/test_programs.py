"""Awkward buffers on the host and on the chip, and the level-128 cases on the chip."""

import hashlib
import random

import pytest

from tests.schemes.perk.support import CASES, HERE, hedged, oracle
from tests.support.builds import SANITIZE, SOURCES, nist_library, on_chip, on_host

SCHEME = "perk-128-fast-3"
FURTHER = ("ref", "m4stack", "m4speed", "m4cacheless")
BIG = random.Random(1).randbytes(1_000_000)


@pytest.fixture(scope="module")
def expected():
    perk, drawn = oracle(SCHEME), bytes(range(48, 96))
    _, sk = perk.keypair(2 * bytes(range(16, 32)))
    empty, small = (perk.sign(sk, BIG[:size], drawn) + BIG[:size] for size in (0, 59))
    big = perk.sign(sk, BIG, hedged(SCHEME, sk, BIG, drawn))
    return [line.hex() for line in (sk, empty, small, small, big, big)]


@pytest.mark.parametrize(
    "build", ["m4", *(pytest.param(b, marks=pytest.mark.long) for b in ("host", *FURTHER))]
)
def test_awkward_buffers(tmp_path, expected, build):
    (tmp_path / "message.bin").write_bytes(BIG)
    if build == "host":
        settings = "PLATFORM=host", f"EXTRA_CFLAGS={' '.join(SANITIZE)}"
        where, library = on_host, nist_library(tmp_path, SCHEME, "ref", *settings)
    else:
        where, library = on_chip, nist_library(tmp_path, SCHEME, build)
    assert where(tmp_path, [HERE / "buffers.c"], [f"-Wa,-I{tmp_path}"], [library]) == expected


def call(function, case, *names):
    escaped = ("".join(f"\\x{byte:02x}" for byte in bytes.fromhex(case[name])) for name in names)
    first = case["offset"] if "offset" in case else f'"{case["scheme"]}"'
    return f"{function}({first}, " + ", ".join(f'STRING("{text}")' for text in escaped) + ");\n"


@pytest.mark.long
@pytest.mark.parametrize(
    "flags",
    [
        pytest.param(["-DWORKSPACE_BYTES=10000"], id="m4"),
        pytest.param(["-DWORKSPACE_BYTES=2624"], id="m4stack"),
        pytest.param(["-DWORKSPACE_BYTES=50000"], id="m4speed"),
        pytest.param(["-DWORKSPACE_BYTES=10000", "-DPERK_CACHELESS=1"], id="m4cacheless"),
    ],
)
def test_level_128_cases_on_the_chip(tmp_path, flags):
    valid = [case for case in CASES["valid"] if "-128-" in case["scheme"]]
    spoilt = {
        v["id"]: [case for case in CASES["invalid"] if case["base"] == v["id"]] for v in valid
    }
    with open(tmp_path / "cases.inc", "w") as file:
        for case in valid:
            file.write(call("valid", case, "message", "key_random", "sign_random"))
            file.writelines(call("invalid", bad, "bytes") for bad in spoilt[case["id"]])
        for case in CASES["invalid_keys"]:
            file.write(call("invalid_key", case, "message", "pk", "signature"))

    lines = iter(on_chip(tmp_path, [HERE / "cases.c", *SOURCES], ["-Os", *flags]))
    for case in valid:
        made = bytes.fromhex(next(lines) + next(lines) + next(lines))
        assert hashlib.sha256(made).hexdigest() == case["sha256"]
        assert next(lines) == "success"
        for bad in spoilt[case["id"]]:
            assert next(lines) == "invalid signature", bad
    assert list(lines) == ["malformed or untrusted key"] * len(CASES["invalid_keys"])
