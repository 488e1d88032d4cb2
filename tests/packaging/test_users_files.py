"""No command of the build destroys a file that it did not write."""

import pytest

from tests.support.commands import QUICKLY, make, refusal, run, unpack
from tests.support.files import contents, write
from tests.support.marks import long


def plant(folder, *names):
    return contents(write(folder, dict.fromkeys(names, "the user's\n")))


def test_clean_leaves_a_folder_that_is_not_ours(tmp_path):
    before = plant(tmp_path, "notes.txt", "bin/perk")
    assert "nothing removed" in run("make", "clean", env={"BUILD": str(tmp_path)})
    assert "nothing removed" in make("clean", BUILD=tmp_path)
    assert contents(tmp_path) == before


def test_clean_takes_only_what_was_built(tmp_path):
    before = plant(tmp_path, "notes.txt", "obj/main.o", "lib/host/libapp.a", "bin/app")
    make("lib", "dist", "nist-src", BUILD=tmp_path, **QUICKLY)
    make("clean", BUILD=tmp_path)
    assert contents(tmp_path) == before


def test_clean_removes_a_folder_that_holds_nothing_else(tmp_path):
    make("nist-src", BUILD=tmp_path / "objects")
    make("clean", BUILD=tmp_path / "objects")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("goal", "name"),
    [
        ("nist-src", "LICENSE"),
        ("nist-src", "sort.c"),
        long("nist-lib", "api.h"),
    ],
)
def test_an_export_overwrites_nothing(tmp_path, goal, name):
    before = plant(tmp_path, name)
    assert f"from here: {name}" in refusal("make", goal, f"OUT={tmp_path}", "EXTRA_CFLAGS=-O0")
    assert contents(tmp_path) == before


def test_a_repeated_export_replaces_its_own_files_but_no_edited_one(tmp_path):
    used, fresh = tmp_path / "used", tmp_path / "fresh"
    for folder in (used, fresh):
        plant(folder, "main.c")
    make("nist-src", OUT=used)
    for folder in (used, fresh):
        make("nist-src", OUT=folder, SCHEME="perk-192-fast-5-qo", IMPL="ref")
    assert contents(used) == contents(fresh)

    edited = plant(used, "sort.c")
    assert "from here: sort.c" in refusal("make", "nist-src", f"OUT={used}")
    assert contents(used) == edited


@pytest.mark.parametrize("from_parent", [False, True])
def test_cmake_in_the_source_leaves_the_makefile(archive, tmp_path, from_parent):
    source = unpack(archive, tmp_path)
    before = (source / "Makefile").read_bytes()
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.16)\nproject(app NONE)\n"
        f"add_subdirectory({source.name})\n"
    )
    assert "cmake -B build" in refusal("cmake", ".", cwd=tmp_path if from_parent else source)
    assert (source / "Makefile").read_bytes() == before
