import shutil
from pathlib import Path

import pytest

from tests.cli.reference import key_text
from tests.support.cli import Command
from tests.support.paths import SAMPLES
from tests.support.verifying import MANIFESTS, sample


@pytest.fixture
def perk(program, tmp_path):
    """In a folder with a.pub, a.key, file, file.sig and file.stream, which carries the key."""
    for name in ("a.pub", "a.key", "file.sig", "file.stream"):
        shutil.copy(SAMPLES / (Command.scheme + Path(name).suffix), tmp_path / name)
    shutil.copy(SAMPLES / "message.bin", tmp_path / "file")
    return Command(program, tmp_path)


@pytest.fixture
def case(perk, scheme):
    """Puts the scheme's stored inputs in place of a.pub, file and file.sig, and opts in to it."""
    case = sample(scheme)
    perk.is_broken = MANIFESTS[scheme]["standing"] == "broken"
    perk.write("a.pub", key_text(scheme, "public", case.key))
    perk.write("file", case.message)
    perk.write("file.sig", case.signature)
    return case
