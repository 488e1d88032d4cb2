"""The workspace is a dial: any size gives the same bytes."""

import random
import re

import pytest

from tests.schemes.perk.binding import KEYGEN, SIGN, VERIFY, Buffer, Guarded, Library, sizes
from tests.schemes.perk.support import CASES, SCHEMES, SETS, fields, oracle
from tests.support.builds import SOURCES, compile_for_host
from tests.support.paths import ROOT
from tests.support.results import OK, WORKSPACE

CONSTANTS = {
    name: int(value)
    for name, value in re.findall(
        r"#define (\w+) (\d+)", (ROOT / "crypto_sign/perk/perk_sets.h").read_text()
    )
}


@pytest.fixture(scope="module")
def cacheless(tmp_path_factory):
    """With interleaved lanes too, as on the chip."""
    flags = "-shared", "-fPIC", "-Wl,-Bsymbolic", "-DPERK_CACHELESS=1", "-DPERK_INTERLEAVED=1"
    return Library(compile_for_host(tmp_path_factory.mktemp("lib") / "perk.so", *flags, *SOURCES))


@pytest.mark.parametrize(
    ("build", "number", "count"),
    [("library", 0, 60), ("library", 1, 20), ("library", 3, 20), ("library", 18, 12)]
    + [("library", number, 5) for number in (4, 9)]
    + [pytest.param("cacheless", number, 12, marks=pytest.mark.long) for number in (0, 18)]
    + [
        pytest.param(build, number, 24, marks=pytest.mark.long)
        for build in ("library", "cacheless")
        for number in range(2, 12)
    ],
)
def test_any_size_gives_the_same_bytes(request, signed, build, number, count):
    case, chance = CASES["valid"][number], random.Random(number)
    _, pk, sk, message, signature = signed(number)
    scheme = request.getfixturevalue(build).scheme(case["scheme"])
    key_random, sign_random = fields(case, "key_random", "sign_random")
    calls = {
        KEYGEN: (lambda room: scheme.keygen(key_random, room), (pk, sk)),
        SIGN: (lambda room: scheme.sign_unhedged(sk, message, sign_random, room), signature),
        VERIFY: (lambda room: scheme.verify(pk, message, signature, room), OK),
    }
    for operation, (call, expected) in calls.items():
        for size in sizes(chance, scheme, operation, count):
            workspace = Guarded(size, chance)
            assert call(workspace) == expected, f"{size} bytes"
            workspace.check(wiped=operation != VERIFY)


@pytest.mark.parametrize("number", range(12))
@pytest.mark.parametrize("offset", [0, 1])
def test_one_byte_less_is_refused(library, signed, number, offset):
    scheme, pk, sk, message, signature = signed(number)
    less = [Buffer(scheme.limits(operation)[0] - 1, offset) for operation in range(3)]
    out, seeds = Buffer(len(signature)), Buffer(3 * oracle(scheme.name).seed_bytes)
    assert library.check_secret_key(scheme, *Buffer(sk), *less[KEYGEN]) == WORKSPACE
    assert (
        library.sign_unhedged(scheme, *out, None, 0, *Buffer(sk), *seeds, *less[SIGN]) == WORKSPACE
    )
    assert scheme.verify(pk, message, signature, less[VERIFY]) == WORKSPACE


@pytest.mark.parametrize("name", SCHEMES)
def test_the_header_has_the_librarys_sizes(library, name):
    scheme, perk = library.scheme(name), oracle(name)
    sizes = {
        "PUBLIC_KEY_BYTES": scheme.pk_size,
        "SECRET_KEY_BYTES": scheme.sk_size,
        "KEY_DIGEST_BYTES": library.key_digest_bytes(scheme),
        "QO_SIGNATURE_BYTES" if "qo" in name else "SIGNATURE_BYTES": scheme.signature_size,
    }
    for operation, label in enumerate(("KEYGEN", "SIGN", "VERIFY", "SIGN_WRITER")):
        sizes[f"{label}_WORKSPACE_MIN"], sizes[f"{label}_WORKSPACE_MAX"] = scheme.limits(operation)
    prefix = "_".join(name.upper().split("-")[:4])
    assert {label: CONSTANTS[f"{prefix}_{label}"] for label in sizes} == sizes
    assert (scheme.pk_size, scheme.signature_size) == (perk.pk_bytes, perk.sig_bytes)


def test_the_largest_sizes():
    def largest(ending):
        return max(v for k, v in CONSTANTS.items() if re.match(rf"PERK_\d.*_{ending}$", k))

    for kind in "PUBLIC_KEY", "SECRET_KEY", "KEY_DIGEST", "SIGNATURE":
        assert CONSTANTS[f"PERK_MAX_{kind}_BYTES"] == largest(f"{kind}_BYTES")
    assert CONSTANTS["PERK_ANY_WORKSPACE_MIN"] == largest("(KEYGEN|SIGN|VERIFY)_WORKSPACE_MIN")
    assert CONSTANTS["PERK_ANY_WRITER_WORKSPACE_MIN"] == largest("WRITER_WORKSPACE_MIN")


def test_the_catalog(library):
    found = [library.c.perk_scheme_at(index) for index in range(len(SCHEMES) + 1)]
    assert found[-1] is None
    assert [library.c.perk_scheme_named(name.encode()) for name in SCHEMES] == found[:-1]
    for name in None, b"", SETS[0][:-1].encode(), SETS[0].encode() + b"-qo-fy" * 9:
        assert library.c.perk_scheme_named(name) is None
