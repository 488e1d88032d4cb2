"""Runs ML-DSA's key generation and signing, on the host under sanitizers or on an emulated chip."""

import functools
import struct
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tests.schemes.ml_dsa.model import SETS
from tests.support.builds import HOST, execute, link
from tests.support.paths import ROOT

KEYGEN, PUBLIC_KEY, SIGN, WRITER = range(4)
ALL = 1 << 20  # of the workspace that buys speed
_SCRATCH = tempfile.TemporaryDirectory()


@dataclass(frozen=True)
class Call:
    scheme: str
    function: int
    key: bytes  # to make one, any bytes of its size
    drawn: bytes = bytes(32)
    message: bytes = b""
    context: bytes = b""
    mu: bytes = b""
    pre_hash: int = 0
    internal: bool = False  # the message is M' itself
    spare: int = 0  # bytes of workspace above the minimum

    def encoded(self):
        numbers = list(SETS).index(self.scheme), self.function, self.pre_hash, self.internal
        blobs = self.key, self.context, self.mu, self.message, self.drawn
        head = struct.pack("<BBHBI", *numbers, self.spare)
        return head + b"".join(struct.pack("<I", len(blob)) + blob for blob in blobs)


@functools.cache
def _program(on):
    glue = ROOT / "tests/support" / ("judge_host.c" if on.core == "host" else "judge_chip.c")
    out = Path(tempfile.mkdtemp(dir=_SCRATCH.name), "tool")
    return link(on, out, Path(__file__).with_suffix(".c"), glue)


def answers(calls, on=HOST):
    """For each call its result, and its outputs joined: the two keys, or a signature."""
    calls, program = list(calls), _program(on)
    (program.parent / "cases").write_bytes(b"".join(call.encoded() for call in calls))
    lines = [line.partition(" ") for line in execute(on, program, program.parent)]
    assert len(lines) == len(calls)
    return [(-int(result), bytes.fromhex(outputs)) for result, _, outputs in lines]
