"""Runs cases through perk_sig.h: on the host under ASan and UBSan, or on an emulated processor.

    verdicts([Case("ml-dsa-44", key, message, signature, context=b"x")]) == [OK]
    verdicts([replace(case, form=STREAM)], on=M3)

Every run also checks the workspace's guard zones, and that no byte is fetched twice, but for
whole passes over a stored key in a family with a hint.
"""

import functools
import json
import re
import struct
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from mupq import inputs
from tests.schemes.perk.support import oracle, stream_fields
from tests.support.builds import HEADERS, HOST, execute, link
from tests.support.paths import ROOT
from tests.support.results import OK

HERE = Path(__file__).resolve().parent
MEMORY, STORAGE, STREAM, KEY_DIGEST, DESCRIBE, HINT = range(6)
HEAD, KEY_PART, MESSAGE, REST = range(4)
ALLOW_WEAK = 0x100  # beside a pre-hash
NEVER = 2**32 - 1
# In the order of PERK_PRE_HASH_*, from 1, by hashlib's names.
PRE_HASHES = ("sha256", "sha384", "sha512", "sha224", "sha512_224", "sha512_256")
PRE_HASHES += ("sha3_224", "sha3_256", "sha3_384", "sha3_512", "shake_128", "shake_256")


def _manifests():
    for path in sorted(ROOT.glob("crypto_sign/*/scheme.json")):
        manifest = json.loads(path.read_text())
        for ending in manifest.get("variants", ()):
            entry = {"family": "perk", "standing": manifest["standing"]}
            yield path.parent.name + ending, entry
        yield from manifest.get("schemes", {}).items()


MANIFESTS = dict(_manifests())  # by scheme: its family and standing


def is_slow(scheme):
    """Whether a verification takes a good part of a second under sanitizers."""
    return MANIFESTS[scheme].get("verify_cycles", 0) > 200_000_000


def is_quick(scheme):
    """Whether the quick run has it. Of PERK, and of a family's slow schemes, it has the first."""
    family = MANIFESTS[scheme]["family"]
    if family == "perk":
        return scheme == "perk-128-fast-3"
    kin = (name for name, entry in MANIFESTS.items() if entry["family"] == family)
    return not is_slow(scheme) or scheme == next(kin)


@dataclass(frozen=True)
class Case:
    scheme: str
    key: bytes
    message: bytes  # in pre-hash mode, the digest
    signature: bytes
    context: bytes | None = None
    pre_hash: int = 0
    mu: bytes | None = None
    internal: bool = False  # the message is M' itself
    form: int = MEMORY
    digest: bytes | None = None  # trusted in place of the key, which is then read
    read_key: bytes | None = None  # what storage or stream hold as the key
    hint: bytes = b""  # goes before the key in a stream
    stream: bytes | None = None  # in place of the one that the rest makes
    chunk: int = NEVER  # the most that a reader gives at once
    fails_after: int = NEVER  # so many bytes, a reader fails
    write_fails_after: int = NEVER
    spare: int = 0  # bytes of workspace above the minimum
    offset: int = 0  # of the workspace's address

    @property
    def stored_key(self):
        return self.key if self.read_key is None and self.digest is not None else self.read_key

    def fields(self):
        """Its stream, as docs/formats.md lays it out."""
        if MANIFESTS[self.scheme]["family"] == "perk":
            return stream_fields(self.scheme, self.signature, self.message, self.stored_key)
        about, signature = described(self.scheme), self.signature
        header = b"PQSS\1" + bytes([self.stored_key is not None, 0, 0])
        header += struct.pack("<Q32s", len(self.message), self.scheme.encode())
        key = [] if self.stored_key is None else [self.hint, self.stored_key]
        parts = [signature[: about.head]], key, [self.message], [signature[about.head :]]
        return [header, *(field for part in about.order for field in parts[part] if field)]

    def encoded(self):
        data = self.signature, self.message, self.stored_key
        if self.form == STREAM:
            data = b"".join(self.fields()) if self.stream is None else self.stream, None, None
        numbers = self.form, self.chunk, self.fails_after, self.write_fails_after
        numbers += self.spare % 2**32, self.offset, self.pre_hash, self.internal
        blobs = self.scheme.encode().ljust(32, b"\0"), self.key if self.digest is None else None
        blobs += self.digest, self.context, self.mu, *data
        return struct.pack("<8I", *numbers) + b"".join(
            struct.pack("<I", NEVER if blob is None else len(blob)) + (blob or b"")
            for blob in blobs
        )


@dataclass(frozen=True)
class Outcome:
    result: int
    fetched: int  # bytes, from all readers
    output: bytes  # what message_out got, or the key's digest


_SCRATCH = tempfile.TemporaryDirectory()


@functools.cache
def _judge(on):
    glue = "judge_host.c" if on.core == "host" else "judge_chip.c"
    return link(
        on, Path(tempfile.mkdtemp(dir=_SCRATCH.name), "judge"), HERE / "judge.c", HERE / glue
    )


def _lines(cases, on):
    data = b"".join(case.encoded() for case in cases)
    (_judge(on).parent / "cases").write_bytes(data)
    return execute(on, _judge(on), _judge(on).parent)


def outcomes(cases, on=HOST):
    cases = list(cases)
    lines = _lines(cases, on)
    found = [re.fullmatch(r"(\d+) (\d+) ([0-9a-f]*)", line) for line in lines]
    assert all(found) and len(found) == len(cases), [line[:200] for line in lines][-20:]
    return [Outcome(-int(f[1]), int(f[2]), bytes.fromhex(f[3])) for f in found]


def verdicts(cases, on=HOST):
    return [outcome.result for outcome in outcomes(cases, on)]


@functools.cache
def key_digest(scheme, key):
    """By the library; None if it refuses the key."""
    (outcome,) = outcomes([Case(scheme, key, b"", b"", form=KEY_DIGEST)])
    return outcome.output if outcome.result == OK else None


@dataclass(frozen=True)
class Description:
    key: int
    digest: int
    signature: int
    workspace: int
    context_max: int
    slack: int
    head: int
    mu: int
    hint: int
    order: tuple[int, ...]
    standing: str


@functools.cache
def _descriptions():
    lines = _lines([Case(name, b"", b"", b"", form=DESCRIBE) for name in MANIFESTS], HOST)
    assert [line.split()[-1] for line in lines] == list(MANIFESTS)
    return {
        name: Description(*map(int, sizes), tuple(map(int, order)), standing)
        for *sizes, order, standing, name in map(str.split, lines)
    }


def described(scheme):
    """What the library's descriptor says."""
    return _descriptions()[scheme]


@functools.cache
def sample(scheme):
    """A valid case: the scheme's stored inputs, or for PERK a signature by the model."""
    family = MANIFESTS[scheme]["family"]
    if family == "perk":
        perk, message = oracle(scheme), bytes(range(33))
        key, secret = perk.keypair(bytes(range(2 * perk.seed_bytes)))
        return Case(scheme, key, message, perk.sign(secret, message, bytes(3 * perk.seed_bytes)))
    case = Case(scheme, *inputs.read(HEADERS[family].parent / "inputs", scheme))
    if not described(scheme).hint:
        return case
    return replace(case, hint=outcomes([replace(case, form=HINT)])[0].output)


def flipped(data, bit):
    return data[: bit // 8] + bytes([data[bit // 8] ^ 1 << bit % 8]) + data[bit // 8 + 1 :]


def streamed(case, **changes):
    """The case as a stream that carries its key, to a device that holds the digest."""
    return replace(case, form=STREAM, digest=key_digest(case.scheme, case.key), **changes)
