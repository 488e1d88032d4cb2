"""Other people's test vectors, which the project does not hold. PERK_TEST_VECTORS names folders,
separated as in PATH. In each, a .json.xz file is a list of cases with the fields that to_case()
reads, or that signing_calls() reads if it has "-sign-" in its name. A cases.json is for large
keys, which lie beside it: see with_key_files()."""

import hashlib
import itertools
import json
import lzma
import os
from dataclasses import replace
from pathlib import Path

import pytest

from tests.schemes.ml_dsa import tool
from tests.support.builds import FURTHER, HOST, M3, M4
from tests.support.results import KEY, OK, SIGNATURE
from tests.support.verifying import (
    ALLOW_WEAK,
    KEY_DIGEST,
    MANIFESTS,
    PRE_HASHES,
    STORAGE,
    STREAM,
    Case,
    described,
    flipped,
    outcomes,
    verdicts,
)

FOLDERS = [Path(name) for name in os.environ.get("PERK_TEST_VECTORS", "").split(os.pathsep) if name]
FILES = {
    folder: [*sorted(folder.glob("*.json.xz")), *folder.glob("cases.json")] for folder in FOLDERS
}
SIGNING = [path for path in itertools.chain(*FILES.values()) if "-sign-" in path.name]
VERIFYING = [path for path in itertools.chain(*FILES.values()) if path not in SIGNING]
SIGNING_FIELDS = "public_key", "seed", "secret_key", "rnd", "message", "context", "signature"
SAMPLED = 12  # of a file's valid cases, and of the others


def pre_hashed(name, message):
    name = name.lower().replace("sha2-", "sha").replace("-", "_").replace("/", "_")
    size = [int(name[-3:]) // 4] if name.startswith("shake") else []
    return {
        "pre_hash": PRE_HASHES.index(name) + 1 | ALLOW_WEAK,  # NIST pairs every hash with every set
        "message": hashlib.new(name, message).digest(*size),
    }


def with_key_files(path):
    """Its `cases`, and its `bad_hints`, which are streams to refuse. Each names the file of its
    `key` and may have a `flip_key_bit`. `keys` has each file's digest."""
    listed = json.loads(path.read_bytes())

    def completed(vector):
        key = (path.parent / vector["key"]).read_bytes()
        if "flip_key_bit" in vector:
            key = flipped(key, vector["flip_key_bit"])
        more = {"public_key": key.hex(), "digest": listed["keys"][vector["key"]]["digest"]}
        return {"source": vector["key"], "mode": "pure", "context": "", **more, **vector}

    return [list(map(completed, listed[name])) for name in ("cases", "bad_hints")]


def to_case(vector):
    fields = ("public_key", "message", "signature", "context")
    case = Case(vector["scheme"].lower(), *(bytes.fromhex(vector[name]) for name in fields))
    case = replace(case, hint=bytes.fromhex(vector.get("hint", "")))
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


def under_stated_digests(vectors):
    """As streams, to a device that trusts the key as it was before any bit was flipped."""
    return verdicts(
        replace(to_case(v), form=STREAM, digest=bytes.fromhex(v["digest"])) for v in vectors
    )


@pytest.mark.parametrize("folder", FOLDERS, ids=str)
def test_a_named_folder_has_vectors(folder):
    assert FILES[folder]


@pytest.mark.parametrize("path", VERIFYING, ids=lambda path: path.name)
def test_every_case_gets_its_verdict(path, capsys):
    if path.suffix == ".xz":
        vectors, bad_hints = json.loads(lzma.decompress(path.read_bytes())), []
    else:
        vectors, bad_hints = with_key_files(path)
    assert {vector["scheme"].lower() for vector in vectors} <= set(MANIFESTS)
    cases = [to_case(vector) for vector in vectors]
    assert wrong(vectors, verdicts(cases)) == []
    assert wrong(vectors, verdicts(replace(case, form=STORAGE) for case in cases)) == []

    framed = [v for v in vectors if len(v["public_key"]) // 2 == described(v["scheme"].lower()).key]
    assert wrong(framed, verdicts(as_streams([to_case(v) for v in framed]))) == []

    stated = [vector for vector in framed if "digest" in vector]
    for vector, result in zip(stated, under_stated_digests(stated), strict=True):
        wanted = KEY if "flip_key_bit" in vector else OK if vector["valid"] else None
        assert result != OK if wanted is None else result == wanted, vector["note"]
    assert under_stated_digests(bad_hints) == [SIGNATURE] * len(bad_hints)

    sampled = list({vector["scheme"]: vector for vector in reversed(framed)}.values())  # each first
    for valid in True, False:
        alike = [vector for vector in framed if vector["valid"] == valid]
        sampled += alike[:: max(len(alike) // SAMPLED, 1)]
    for chip in M3, M4:
        assert wrong(sampled, verdicts(as_streams([to_case(v) for v in sampled]), chip)) == []
    with capsys.disabled():
        counts = f"{len(cases)} cases, {len(framed)} as streams, {len(sampled)} on each chip"
        print(f"\n{path.name}: {counts}, {len(bad_hints)} bad hints")


def signing_calls(vector, spare):
    """The calls of one case, each with its output, or with None if it must be refused."""
    fields = {name: bytes.fromhex(vector[name] or "") for name in SIGNING_FIELDS}
    call = tool.Call(vector["scheme"].lower(), tool.SIGN, b"", fields["rnd"], spare=spare)
    key, seed, expanded = fields["public_key"], fields["seed"], fields["secret_key"]
    if vector["mode"] == "keygen":
        for secret in seed, expanded:
            yield (
                replace(call, function=tool.KEYGEN, key=bytes(len(secret)), drawn=seed),
                key + secret,
            )
            yield replace(call, function=tool.PUBLIC_KEY, key=secret), key
        return
    call = replace(call, key=seed or expanded, message=fields["message"], context=fields["context"])
    if vector["mode"] == "pre-hash":
        call = replace(call, **pre_hashed(vector["pre_hash"], call.message))
    if vector["mode"] == "mu":
        call = replace(call, mu=call.message, message=b"")
    for function in tool.SIGN, tool.WRITER:
        made = replace(call, function=function, internal=vector["mode"] == "internal")
        yield made, fields["signature"] if vector["valid"] else None


def wrongly_signed(vectors, spares, on):
    cases = [(v["source"], *pair) for v in vectors for n in spares for pair in signing_calls(v, n)]
    answers = tool.answers((call for _, call, _ in cases), on)
    return [
        (source, call.function, call.spare, result)
        for (source, call, right), (result, output) in zip(cases, answers, strict=True)
        if ((result, output) != (OK, right) if right else result == OK or any(output))
    ]


@pytest.mark.parametrize("path", SIGNING, ids=lambda path: path.name)
def test_every_case_gives_its_bytes(path, capsys):
    vectors = json.loads(lzma.decompress(path.read_bytes()))
    assert wrongly_signed(vectors, [0, 1200, 8000, 30000, tool.ALL], HOST) == []
    sampled = vectors[:: len(vectors) // SAMPLED]
    for chip in M4, M3, FURTHER[1]:
        assert wrongly_signed(sampled, [0, tool.ALL], chip) == []
    with capsys.disabled():
        print(f"\n{path.name}: {len(vectors)} cases, {len(sampled)} on each chip")
