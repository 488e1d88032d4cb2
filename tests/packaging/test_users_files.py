"""No command of the build destroys a file that it did not write."""

import pytest

from tests.support.commands import QUICKLY, attempt, make, run, unpack


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def plant(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("the user's\n")
    return contents(folder)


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
        pytest.param("nist-lib", "api.h", marks=pytest.mark.long),
    ],
)
def test_an_export_overwrites_nothing(tmp_path, goal, name):
    before = plant(tmp_path, name)
    done = attempt("make", goal, f"OUT={tmp_path}", "EXTRA_CFLAGS=-O0")
    assert done.returncode != 0 and f"not exported from here: {name}" in done.stdout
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
    assert attempt("make", "nist-src", f"OUT={used}").returncode != 0
    assert contents(used) == edited


def test_an_export_over_one_of_version_1_0_keeps_what_it_replaces(tmp_path):
    make("nist-src", OUT=tmp_path)
    (tmp_path / ".perk-nist-src.sums").unlink()
    plant(tmp_path, "sort.c")
    assert ".replaced-" in make("nist-src", OUT=tmp_path)
    assert [path.read_text() for path in tmp_path.glob(".replaced-*/*")] == ["the user's\n"]
    assert "perk_" in (tmp_path / "sort.c").read_text()


@pytest.mark.parametrize("from_parent", [False, True])
def test_cmake_in_the_source_leaves_the_makefile(archive, tmp_path, from_parent):
    source = unpack(archive, tmp_path)
    before = (source / "Makefile").read_bytes()
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.16)\nproject(app NONE)\n"
        f"add_subdirectory({source.name})\n"
    )
    done = attempt("cmake", ".", cwd=tmp_path if from_parent else source)
    assert done.returncode != 0 and "cmake -B build" in " ".join(done.stdout.split())
    assert (source / "Makefile").read_bytes() == before
