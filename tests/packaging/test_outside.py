"""Projects outside the checkout, which get the library as its users do."""

import shutil
import tarfile
from pathlib import Path

import pytest

from mupq.target import QEMU
from tests.packaging.binaries import exported
from tests.packaging.toys import plant
from tests.support.commands import (
    FOR_THE_M4,
    QUICKLY,
    WARNINGS,
    attempt,
    cmake,
    make,
    run,
    run_stm32,
    shim,
    unpack,
)
from tests.support.marks import long
from tests.support.paths import PROGRAMS, ROOT, VERSION

CPP_OUTPUT = f"{VERSION} keygen 0 sign 0 verify 0 altered -6 permutation 1\n"


@pytest.fixture(scope="module")
def git_url(tmp_path_factory):
    """A repository of the work tree as it stands, committed or not."""
    repository = tmp_path_factory.mktemp("git") / "perk.git"
    git = ["git", f"--git-dir={repository}", "-c", "user.name=test", "-c", "user.email=test@test"]
    run("git", "init", "-q", "--bare", repository)
    run(*git, "symbolic-ref", "HEAD", "refs/heads/main")
    run(*git, f"--work-tree={ROOT}", "add", "--all")
    run(*git, f"--work-tree={ROOT}", "-c", "commit.gpgsign=false", "commit", "-qm", "Snapshot")
    return repository.as_uri()


@pytest.fixture(scope="module")
def prefix(tmp_path_factory, archive):
    """A host installation from the archive, staged with DESTDIR and then moved."""
    folder = tmp_path_factory.mktemp("install")
    places = {"DESTDIR": folder / "the stage", "PREFIX": "/opt/perk"}
    make("install", cwd=unpack(archive, folder), **places, **QUICKLY)
    return (folder / "the stage/opt/perk").rename(folder / "moved")


@pytest.fixture
def project(tmp_path):
    """A copy of the signing example."""
    for name in ("board", "signer"):
        leftovers = shutil.ignore_patterns("build")
        shutil.copytree(ROOT / "examples" / name, tmp_path / "firmware" / name, ignore=leftovers)
    return tmp_path / "firmware/signer"


def assert_signs_and_verifies(image):
    assert run_stm32("netduinoplus2", image)[1:4] == ["keygen: ok", "sign: ok", "verify: ok"]


def without_python_and_qemu(folder):
    """An environment in which they fail."""
    paths = [shim(folder / "bin", name, "false") for name in ("python", "python3", QEMU)]
    return {"PATH": paths[0]}


def check_cmake_project(project, way_to_get_perk, **variables):
    lists, bare = project / "CMakeLists.txt", without_python_and_qemu(project)
    before, after = lists.read_text().split("add_subdirectory(../.. perk)")
    lists.write_text(before + way_to_get_perk + after)
    variables |= FOR_THE_M4 | {"CMAKE_BUILD_TYPE": "MinSizeRel"}
    out = cmake(project, project / "build", "signer-qemu", env=bare, **variables)
    assert_signs_and_verifies(out / "signer-qemu.elf")


@pytest.mark.parametrize("origin", ["archive", long("git_url")])
def test_make_project_with_the_source_in_a_path_with_spaces(project, tmp_path, request, origin):
    source, fetched = tmp_path / "third party", request.getfixturevalue(origin)
    if origin == "archive":
        source = unpack(fetched, source)
    else:
        run("git", "clone", "-q", fetched, source)
    make("build/signer-qemu.elf", cwd=project, env=without_python_and_qemu(project), PERK=source)
    assert_signs_and_verifies(project / "build/signer-qemu.elf")


@pytest.mark.long  # test_cmake_parent.py takes this route too
def test_add_subdirectory_from_the_archive(project, archive, tmp_path):
    """A firmware's header may have the name of one of our private ones."""
    (project / "options.h").write_text("#error this is the firmware's own\n")
    source = unpack(archive, tmp_path)
    check_cmake_project(project, f'include_directories(.)\nadd_subdirectory("{source}" perk)')


@pytest.mark.long
def test_fetch_content_from_git(project, git_url):
    check_cmake_project(
        project,
        "include(FetchContent)\n"
        f"FetchContent_Declare(perk GIT_REPOSITORY {git_url} GIT_TAG main)\n"
        "FetchContent_MakeAvailable(perk)",
    )


@pytest.mark.parametrize("tool", ["make", long("cmake")])
def test_find_package_after_a_cross_build(project, archive, tmp_path, tool):
    """Make has the options of the example's own Makefile, whose objects are then in the cache."""
    source, to = unpack(archive, tmp_path), tmp_path / "to"
    if tool == "make":
        options = {"PERK_SETS": "perk-128-fast-3", "PERK_VARIANTS": "plain", "PREFIX": to}
        make("install", cwd=source, CORE="cortex-m4", FLOAT_ABI="hard", **options)
    else:
        options = {"PERK_COMPACT": "ON", "CMAKE_INSTALL_PREFIX": to}
        cmake(source, tmp_path / "build", "install", **FOR_THE_M4, **options)
    check_cmake_project(project, "find_package(perk 1.0 REQUIRED)", CMAKE_PREFIX_PATH=to)


def test_cmake_installs_what_make_does(tmp_path):
    tree = plant(tmp_path / "source")
    make("install", cwd=tree, CORE="cortex-m4", PREFIX=tmp_path / "made")
    cmake(tree, tree / "out", **FOR_THE_M4)
    run("cmake", "--install", "out", "--prefix", tmp_path / "cmade", cwd=tree)
    made, cmade = (
        {
            path.relative_to(root): exported(path) if path.suffix == ".a" else path.read_text()
            for path in root.rglob("*.*")
        }
        for root in (tmp_path / "made", tmp_path / "cmade")
    )
    assert made == cmade and Path("lib/cmake/perk/perk-config.cmake") in made


@pytest.mark.parametrize("path", [["include"], long(["common", "crypto_sign/perk"])])
def test_ide_compiles_all_that_two_folders_hold(project, archive, tmp_path, path):
    source, board = unpack(archive, tmp_path), project.parent / "board"
    files = [path for name in ("common", "crypto_sign") for path in (source / name).rglob("*.[cS]")]
    run(
        *("arm-none-eabi-gcc", "-mcpu=cortex-m4", "-nostartfiles", "-Tsigner.ld", "-oide.elf"),
        *(*(f"-I{source / folder}" for folder in path), f"-I{board}", f"-L{board}"),
        *(*WARNINGS, *files, *board.glob("*.c"), "main.c", "random_test.c"),
        cwd=project,
    )
    assert_signs_and_verifies(project / "ide.elf")


def test_archive_has_its_licence_and_is_reproducible(archive, tmp_path):
    with tarfile.open(archive) as members:
        names = [name.removeprefix(f"perk-{VERSION}/") for name in members.getnames()]
    assert {"LICENSE", "README.md", "include/perk.h"} <= set(names)
    assert all(name.startswith("include/perk") for name in names if name.startswith("include/"))
    for name in "ab":
        make("dist", BUILD=tmp_path / name, SOURCE_DATE_EPOCH=1)
    assert len({(tmp_path / name / archive.name).read_bytes() for name in "ab"}) == 1


def test_cpp_through_pkg_config(prefix, tmp_path):
    search = {"PKG_CONFIG_PATH": str(prefix / "lib/pkgconfig")}
    assert run("pkg-config", "--modversion", "perk", env=search).strip() == VERSION
    flags = run("pkg-config", "--cflags", "--libs", "perk", env=search).split()
    run("g++", "-std=c++11", *WARNINGS, PROGRAMS / "host.cpp", *flags, "-o", tmp_path / "host")
    assert run(tmp_path / "host") == CPP_OUTPUT


def test_the_command_is_installed_and_every_header_has_the_prefix(prefix):
    assert VERSION in run(prefix / "bin/perk", "--version")
    names = [path.name for path in (prefix / "include").iterdir()]
    assert "perk.h" in names
    assert [name for name in names if not name.startswith("perk")] == []


@pytest.mark.parametrize(
    ("request_", "found"),
    [
        ("", True),
        ("1.0", True),
        (VERSION.partition(".")[0], True),
        (f"{VERSION} EXACT", True),
        ("1.0...<99", True),
        (f"1.0...<{VERSION}", False),
        ("0.9", False),
        ("99", False),
    ],
)
def test_find_package_versions_after_make_install(prefix, tmp_path, request_, found):
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.19)\nproject(user NONE)\n"
        f'find_package(perk {request_} REQUIRED PATHS "{prefix}" NO_DEFAULT_PATH)\n'
        "get_target_property(archive perk::perk LOCATION)\nmessage(${archive})\n"
    )
    done = attempt("cmake", "-B", "build", cwd=tmp_path)
    assert (done.returncode == 0) == found, done.stdout
    assert (f"{prefix.resolve()}/lib/libperk.a" in done.stdout) == found
