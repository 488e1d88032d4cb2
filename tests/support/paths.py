"""Where things lie."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BOARD = ROOT / "examples/board"
PROGRAMS = ROOT / "tests/packaging/programs"
SAMPLES = ROOT / "tests/samples/v1"
FAMILY_SAMPLES = SAMPLES.with_name("families-v1")
VERSION = re.search(r'PERK_VERSION "(.*)"', (ROOT / "common/perk_base.h").read_text())[1]
