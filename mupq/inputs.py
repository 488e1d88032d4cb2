"""The key, message and signature that a family stores for each scheme, in its folder inputs/."""

import hashlib
import json
import os
from pathlib import Path
from typing import NamedTuple

from mupq.errors import HarnessError

ENDINGS = ("pk", "msg", "sig")
LARGEST_KEY = 1 << 24  # far more than a chip's flash


class Inputs(NamedTuple):
    key: bytes
    message: bytes
    signature: bytes


def filled_key(scheme: str, start: bytes, size: int) -> bytes:
    """A key that is too large to store: only its first bytes are chosen."""
    return start + hashlib.shake_128(scheme.encode()).digest(size - len(start))


def _stored(path: Path) -> bytes:
    if not path.is_file() or not path.stat().st_size:
        raise HarnessError(f"{path} is missing or empty; see docs/internals/families.md")
    return path.read_bytes()


def _key(folder: Path, scheme: str) -> bytes:
    path = folder / f"{scheme}.pk.json"
    if not path.exists():
        return _stored(folder / f"{scheme}.pk")
    try:
        record = json.loads(_stored(path))
        start, size = bytes.fromhex(record["start"]), record["bytes"]
        if not len(start) <= size <= LARGEST_KEY:
            raise ValueError(f"bytes must be from {len(start)} to {LARGEST_KEY}")
        return filled_key(scheme, start, size)
    except (KeyError, TypeError, ValueError) as error:
        raise HarnessError(
            f"{path} is malformed ({error!r}); see docs/internals/families.md"
        ) from None


def read(folder: Path, scheme: str) -> Inputs:
    key = _key(folder, scheme)
    return Inputs(key, _stored(folder / f"{scheme}.msg"), _stored(folder / f"{scheme}.sig"))


def unpack(folder: Path, out: Path) -> None:
    """Writes each scheme's inputs as three plain files. Several processes may do so at once."""
    out.mkdir(parents=True, exist_ok=True)
    draft = out / f"draft-{os.getpid()}"
    for scheme in (path.stem for path in folder.glob("*.sig")):
        for ending, data in zip(ENDINGS, read(folder, scheme), strict=True):
            draft.write_bytes(data)
            draft.replace(out / f"{scheme}.{ending}")
