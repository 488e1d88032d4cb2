"""library.json and its script. A stand-in plays PlatformIO's part."""

import json
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

from mupq.target import Library
from tests.support.commands import unpack
from tests.support.paths import ROOT, VERSION

MANIFEST = json.loads((ROOT / "library.json").read_text())
SCRIPT = MANIFEST["build"]["extraScript"]


def configured(source, folder, flags=""):
    """What the script sets in the library's environment."""
    settings = {}
    values = {"$BUILD_DIR": str(folder), "$CFLAGS $CCFLAGS": flags}
    offered = {
        "env": SimpleNamespace(Replace=settings.update, Append=settings.update, subst=values.get),
        "pio_lib_builder": SimpleNamespace(path=str(source)),
    }
    runpy.run_path(source / SCRIPT, {"Import": lambda *names: None} | offered)
    return settings


def test_the_version_is_the_librarys():
    assert MANIFEST["version"] == VERSION


@pytest.mark.parametrize("from_archive", [False, True])
def test_it_compiles_the_library_and_shows_only_public_headers(archive, tmp_path, from_archive):
    unpacked = unpack(archive, tmp_path)
    settings = configured(unpacked if from_archive else ROOT, tmp_path)
    sources = (f"+<{path.relative_to(ROOT)}>" for path in Library.whole().sources)
    assert settings["SRC_FILTER"] == ["-<*>", *sources]
    (include,) = map(Path, settings["CPPPATH"])
    assert {p.name for p in include.iterdir()} == {p.name for p in unpacked.glob("include/*")}
    assert "CPPDEFINES" not in settings


@pytest.mark.parametrize(
    ("flag", "macro"),
    [("-ffixed-r9", "RESERVED_R9"), ("-ffixed-r10", "RESERVED_OTHER"), ("-Og", "LARGE_FRAMES")],
)
def test_a_flag_that_the_preprocessor_cannot_see(tmp_path, flag, macro):
    assert configured(ROOT, tmp_path, f"-Os {flag}")["CPPDEFINES"] == [(f"PERK_{macro}", 1)]


def test_a_package_holds_all_that_the_build_reads():
    packed = {path for pattern in MANIFEST["export"]["include"] for path in ROOT.glob(pattern)}
    needed = [ROOT / SCRIPT, *ROOT.glob("mk/*.txt"), *Library.whole().sources]
    assert [path for path in needed if not packed & {path, *path.parents}] == []
