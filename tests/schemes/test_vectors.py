"""Other people's test vectors, which the project does not hold. PERK_TEST_VECTORS names a folder of
.json.xz files, each a list of cases with the fields that to_case() reads."""

import hashlib
import json
import lzma
import os
from dataclasses import replace
from pathlib import Path

import pytest
from schemes.support import (
    KEY_DIGEST,
    M3,
    M4,
    MANIFESTS,
    OK,
    PRE_HASHES,
    STORAGE,
    STREAM,
    Case,
    described,
    outcomes,
    verdicts,
)

FOLDER = os.environ.get("PERK_TEST_VECTORS")
FILES = sorted(Path(FOLDER).glob("*.json.xz")) if FOLDER else []
SAMPLED = 12  # of a file's valid cases, and of the others


def pre_hashed(name, message):
    name = name.lower().replace("sha2-", "sha").replace("-", "_").replace("/", "_")
    size = [int(name[-3:]) // 4] if name.startswith("shake") else []
    return {
        "pre_hash": PRE_HASHES.index(name) + 1,
        "message": hashlib.new(name, message).digest(*size),
    }


def to_case(vector):
    fields = ("public_key", "message", "signature", "context")
    case = Case(vector["scheme"].lower(), *(bytes.fromhex(vector[name]) for name in fields))
    match vector["mode"]:
        case "pre-hash":
            return replace(case, **pre_hashed(vector["pre_hash"], case.message))
        case "mu":
            return replace(case, mu=case.message, message=b"")
    return replace(case, internal=vector["mode"] == "internal")


def as_streams(cases):
    """Each under the digest of its own key, so that no bad key is refused for another reason. A key
    that has no digest is trusted whole. A key of the wrong size cannot be framed."""
    digests = outcomes(replace(case, form=KEY_DIGEST, context=None, mu=None) for case in cases)
    return [
        replace(case, form=STREAM, read_key=case.key, digest=d.output if d.result == OK else None)
        for case, d in zip(cases, digests, strict=True)
    ]


def wrong(vectors, results):
    pairs = zip(vectors, results, strict=True)
    return [(v["source"], v["note"], result) for v, result in pairs if (result == OK) != v["valid"]]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_every_case_gets_its_verdict(path, capsys):
    vectors = json.loads(lzma.decompress(path.read_bytes()))
    assert {vector["scheme"].lower() for vector in vectors} <= set(MANIFESTS)
    cases = [to_case(vector) for vector in vectors]
    assert wrong(vectors, verdicts(cases)) == []
    assert wrong(vectors, verdicts(replace(case, form=STORAGE) for case in cases)) == []

    framed = [v for v in vectors if len(v["public_key"]) // 2 == described(v["scheme"].lower()).key]
    assert wrong(framed, verdicts(as_streams([to_case(v) for v in framed]))) == []

    sampled = []
    for valid in True, False:
        alike = [vector for vector in framed if vector["valid"] == valid]
        sampled += alike[:: max(len(alike) // SAMPLED, 1)]
    for chip in M3, M4:
        assert wrong(sampled, verdicts(as_streams([to_case(v) for v in sampled]), chip)) == []
    with capsys.disabled():
        counts = f"{len(cases)} cases, {len(framed)} as streams, {len(sampled)} on each chip"
        print(f"\n{path.name}: {counts}")
