"""MEDS against its known answers, its rare paths, and the model.

The digests in scheme.json and cases.json come from the reference code of Jeurissen's thesis."""

import functools
import hashlib
import json
import re

import pytest

from mupq import rsp
from tests.schemes.meds.model import SCHEMES, Meds
from tests.schemes.meds.programs import (
    BIG_ENDIAN,
    FURTHER_NEON,
    HERE,
    HOST,
    NEON,
    SANITIZED,
    Library,
    program,
)
from tests.schemes.perk.model import NistGenerator
from tests.support.builds import HEADERS, M4, Machine, execute, link
from tests.support.commands import passes, run
from tests.support.results import KEY, OK, SIGNATURE
from tests.support.verifying import MANIFESTS, key_digest, sample

CASES = json.loads((HERE / "cases.json").read_text())
LEVEL_1, LEVEL_1_PH = SCHEMES[:2]


def row(*values, quick):
    names = (str(v["id"] if isinstance(v, dict) else v) for v in values)
    return pytest.param(*values, id="-".join(names), marks=() if quick else pytest.mark.long)


def records(signer, count):
    outer = NistGenerator(bytes(range(48)))
    for i in range(count):
        seed, message = outer.read(48), outer.read(33 * (i + 1))
        inner = NistGenerator(seed)
        pk, sk = signer.keypair(inner.read(32))
        yield rsp.Record(
            i, seed, message, pk, sk, signer.sign(sk, message, inner.read(32)) + message
        )


def check_known_answers(signer, scheme, most):
    known = {int(n): digest for n, digest in MANIFESTS[scheme]["kat"].items() if int(n) <= most}
    made = list(records(signer, max(known)))
    assert {n: rsp.digest("MEDS", made[:n]) for n in known} == known
    return made[-1].pk, made[-1].msg, made[-1].sm[: -len(made[-1].msg)]


@pytest.mark.parametrize(
    ("build", "scheme", "workspace", "most"),
    [
        *(row(SANITIZED, LEVEL_1_PH, size, 1, quick=size == "max") for size in ("min", "max")),
        *(row(NEON, name, "max", 1, quick=name == LEVEL_1_PH) for name in SCHEMES),
        *(row(HOST, name, "max", 1, quick=True) for name in SCHEMES if name[-3:] != "-ph"),
        *(row(SANITIZED, name, "max", 10, quick=False) for name in SCHEMES),
        *(row(SANITIZED, name, "min", 1, quick=False) for name in SCHEMES[2:]),
        *(row(NEON, name, "min", 1, quick=False) for name in SCHEMES[:2]),
        *(row(NEON, name, "max", 10, quick=False) for name in SCHEMES[:2]),
        *(row(build, LEVEL_1_PH, "max", 1, quick=False) for build in FURTHER_NEON),
        row(BIG_ENDIAN, LEVEL_1, "min", 1, quick=False),
        row(BIG_ENDIAN, LEVEL_1_PH, "max", 1, quick=False),
    ],
)
def test_known_answers(build, scheme, workspace, most):
    library = Library(build, scheme, workspace)
    assert library.verify(*check_known_answers(library, scheme, most)) == OK


@pytest.mark.parametrize("scheme", [row(name, quick=False) for name in SCHEMES])
def test_the_model_has_the_known_answers_and_made_the_stored_inputs(scheme):
    meds = Meds(scheme)
    assert meds.verify(*check_known_answers(meds, scheme, 1))
    assert all(path.read_bytes() == data for path, data in meds.stored_inputs().items())


@functools.cache
def signed(library, number):
    """A valid case's parts."""
    case = CASES["valid"][number]
    message = bytes.fromhex(case["message"])
    pk, sk = library.keypair(bytes.fromhex(case["key_random"]))
    sig = library.sign(sk, message, bytes.fromhex(case["sign_random"]))
    assert hashlib.sha256(pk + sk + sig).hexdigest() == case["sha256"], case["note"]
    return {"pk": pk, "message": message, "sig": sig}


def each_case(kind):
    """The quick run has level 1 without sanitizers, which make it ten times as slow."""
    rows = []
    for case in CASES[kind]:
        scheme = CASES["valid"][case.get("base", case["id"])]["scheme"]
        rows.append(row(case, scheme, SANITIZED, "max", quick=False))
        if scheme in (LEVEL_1, LEVEL_1_PH):
            rows.append(row(case, scheme, HOST, "max", quick=True))
            rows.append(row(case, scheme, HOST, "min", quick=kind == "valid"))
            rows.append(row(case, scheme, NEON, "max", quick=False))
    return pytest.mark.parametrize(("case", "scheme", "build", "workspace"), rows)


def edited(library, case):
    parts = dict(signed(library, case["base"]))
    for edit in case["edits"]:
        data, at, new = parts[edit["part"]], edit["offset"], bytes.fromhex(edit["bytes"])
        parts[edit["part"]] = data[:at] + new + data[at + edit.get("remove", len(new)) :]
    return parts


@each_case("valid")
def test_rare_paths(case, scheme, build, workspace):
    library = Library(build, scheme, workspace)
    assert library.verify(**signed(library, case["id"])) == OK


@each_case("invalid")
def test_what_is_refused(case, scheme, build, workspace):
    library = Library(build, scheme, workspace)
    malformed_key = case["edits"][0]["part"] == "pk" and not case["note"].startswith("a bit of")
    assert library.verify(**edited(library, case)) == (KEY if malformed_key else SIGNATURE)


@each_case("malleated")
def test_a_multiple_of_a_response_is_accepted(case, scheme, build, workspace):
    library = Library(build, scheme, workspace)
    assert library.verify(**edited(library, case)) == OK


@pytest.mark.parametrize("scheme", [LEVEL_1, LEVEL_1_PH])
@pytest.mark.parametrize("size", [0, 5000])
def test_the_hedge(scheme, size):
    library, message, drawn = Library(HOST, scheme), (b"hedged " * size)[:size], bytes(range(32))
    _, sk = library.keypair(bytes(32))
    unhedged = library.sign(sk, message, Meds(scheme).hedge(sk, message, drawn))
    assert library.sign(sk, message, drawn, "hedged") == unhedged


@pytest.mark.parametrize(
    "build",
    [
        *(row(build, quick=True) for build in (NEON, SANITIZED)),
        *(row(build, quick=False) for build in (*FURTHER_NEON, BIG_ENDIAN)),
    ],
)
def test_each_kernel_equals_its_twin(build):
    assert run(*program(build, "twins")) == "ok\n"


@pytest.mark.parametrize(
    "on",
    [
        row(M4, quick=True),
        row(Machine("cortex-m4", ("CC=clang",)), quick=False),
        row(Machine("cortex-m4", flags=("-mno-unaligned-access",)), quick=False),
        row(Machine("cortex-m0plus"), quick=False),
    ],
)
def test_each_kernel_equals_its_twin_on_a_chip(on, tmp_path):
    assert execute(on, link(on, tmp_path / "twins", HERE / "twins.c")) == ["ok"]


@pytest.mark.long
@pytest.mark.parametrize("scheme", [LEVEL_1, LEVEL_1_PH])
def test_record_0_on_the_discovery(scheme, tmp_path):
    (record,) = records(Library(HOST, scheme), 1)
    assert rsp.digest("MEDS", [record]) == MANIFESTS[scheme]["kat"]["1"]
    (tmp_path / "0.rsp").write_text(record.text())
    passes("testvectors.py", scheme, "--impl", "m4", "--rsp", tmp_path / "0.rsp")


@pytest.mark.parametrize("scheme", SCHEMES)
def test_the_keys_digest(scheme):
    key, size = sample(scheme).key, {21595: 32, 55520: 48, 122000: 64}
    shake = hashlib.shake_256(scheme.encode().ljust(32, b"\0") + key)
    assert key_digest(scheme, key) == shake.digest(size[len(key)])


def test_every_operation_fits_the_ram_that_the_manifest_states():
    constants = dict(re.findall(r"#define PERK_(\w+) (\d+)", HEADERS["meds"].read_text()))
    for scheme in SCHEMES:
        prefix, manifest = scheme.upper().replace("-", "_"), MANIFESTS[scheme]
        names = "VERIFY_WORKSPACE_MIN", "PUBLIC_KEY_BYTES", "SECRET_KEY_BYTES", "SIGNATURE_BYTES"
        workspace, *buffers = (int(constants[f"{prefix}_{name}"]) for name in names)
        assert manifest["verify_ram"] == workspace
        assert workspace + sum(buffers) < manifest["sign_ram"]
