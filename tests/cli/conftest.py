import shutil
from pathlib import Path

import pytest

from tests.support.cli import Command
from tests.support.paths import SAMPLES


@pytest.fixture
def perk(program, tmp_path):
    """In a folder with a.pub, a.key, file, file.sig and file.stream, which carries the key."""
    for name in ("a.pub", "a.key", "file.sig", "file.stream"):
        shutil.copy(SAMPLES / (Command.scheme + Path(name).suffix), tmp_path / name)
    shutil.copy(SAMPLES / "message.bin", tmp_path / "file")
    return Command(program, tmp_path)
