"""Sends requests to tool.c, and names the machines and data that this folder's tests share."""

import functools
import json
import re
import struct
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.schemes.bliss.model import SAMPLERS, SECRET_BYTES, unpack
from tests.support.builds import FURTHER, HOST, M4, execute, link
from tests.support.paths import ROOT
from tests.support.results import OK

HERE = Path(__file__).resolve().parent
SOURCE = ROOT / "crypto_sign/bliss"
KAT = json.loads((HERE / "kat.json").read_text())
CASES = json.loads((HERE / "cases.json").read_text())
SCHEMES = list(SAMPLERS)
WITH_NIST_API = ROOT / "common/nist/nist.c", f"-I{SOURCE}", f"-I{ROOT}/common/nist"

# In the order of tool.c's `operations`.
KEYGEN, CHECK_KEY, SIGN, NIST_SIGN, NIST_VERIFY, NIST_OPEN = range(6)
SAMPLE, POWERS, BUDGET, KEEPS, ORACLE, SPARSE_PRODUCT, ENCODE = range(6, 13)

on_each_machine = pytest.mark.parametrize(
    "on",
    [HOST, M4, *(pytest.param(machine, marks=pytest.mark.long) for machine in FURTHER)],
    ids=lambda on: "sanitized" if on == HOST else " ".join((str(on), *on.flags)),
)


@dataclass(frozen=True)
class Request:
    operation: int
    first: bytes = b""
    second: bytes = b""
    third: bytes = b""
    number: int = 0
    scheme: str = "bliss-i"
    hashed: bool = False  # gives the output's SHA-512

    def encoded(self):
        blobs = self.first, self.second, self.third
        head = self.operation, SCHEMES.index(self.scheme), self.hashed, self.number
        return struct.pack("<3B4I", *head, *map(len, blobs)) + b"".join(blobs)


_SCRATCH = tempfile.TemporaryDirectory()


@functools.cache
def _tool(on):
    glue = ROOT / "tests/support" / ("judge_host.c" if on.core == "host" else "judge_chip.c")
    out = Path(tempfile.mkdtemp(dir=_SCRATCH.name), "tool")
    return link(on, out, HERE / "tool.c", glue, *WITH_NIST_API)


def replies(requests, on=HOST):
    """Each one's result and output."""
    requests, folder = list(requests), _tool(on).parent
    (folder / "cases").write_bytes(b"".join(request.encoded() for request in requests))
    lines = execute(on, _tool(on), folder)
    found = [re.fullmatch(r"(\d+) ([0-9a-f]*)", line) for line in lines]
    assert all(found) and len(found) == len(requests) > 0, [line[:80] for line in lines][-20:]
    return [(-int(f[1]), bytes.fromhex(f[2])) for f in found]


def outputs(requests, on=HOST):
    """Of requests that must succeed."""
    results, data = zip(*replies(requests, on), strict=True)
    assert set(results) == {OK}
    return list(data)


def secret_key(name):
    return bytes.fromhex(CASES["keys"][name]["sk"])


def coefficients(sk):
    """Of f, then of g."""
    return [(field ^ 2) - 2 for field in unpack(sk[:SECRET_BYTES], 2)]
