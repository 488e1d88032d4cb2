"""Make in the places, and with the tools, that users have."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.packaging.binaries import exported
from tests.packaging.toys import plant
from tests.support.commands import (
    QUICKLY,
    assignments,
    attempt,
    make,
    path_without,
    refusal,
    run,
    thin_out,
    unpack,
)
from tests.support.marks import long
from tests.support.paths import ROOT, VERSION

NOBODY = 65534


@pytest.mark.parametrize("kept", [("verify.c", "keccak_thumb2.S"), long(())])
def test_read_only_source_with_windows_line_ends_and_brackets_in_its_path(archive, kept):
    with tempfile.TemporaryDirectory() as name:  # where another user can reach it
        folder = Path(name)
        folder.chmod(0o777)
        source = thin_out(unpack(archive, folder / "[vendor] (1)"), kept)
        for path in source.rglob("*"):
            if path.is_file():
                path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        run("chmod", "-R", "a-w,a+rX", source)

        def as_a_user(*words):
            user = {"user": NOBODY} if os.geteuid() == 0 else {}
            command = "make", *words, "CORE=cortex-m4", "CC=clang", *assignments(QUICKLY)
            bare = "env", "-i", f"PATH={os.defpath}"
            return attempt(*bare, *command, cwd=source, stderr=subprocess.PIPE, **user)

        assert "give BUILD=" in as_a_user("lib").stderr
        done = as_a_user("install", f"BUILD={folder}/out/perk-build", f"PREFIX={folder}/prefix")
        assert (done.returncode, done.stderr) == (0, "")
        assert f"Version: {VERSION}\n" in (folder / "prefix/lib/pkgconfig/perk.pc").read_text()
        done = as_a_user("lib", f"OUT={folder}/out")
        assert (done.returncode, done.stderr) == (0, "")
        assert "perk_verify" in exported(folder / "out/libperk.a")


def test_git_gives_scripts_unix_line_ends_whatever_it_is_told(tmp_path):
    git = "git", "-c", "core.autocrlf=true"
    run(*git, "checkout-index", f"--prefix={tmp_path}/", "tools/setup.sh")
    assert b"\r" not in (tmp_path / "tools/setup.sh").read_bytes()


@pytest.mark.parametrize("goal", ["lib", long("nist-lib")])
def test_a_toolchain_that_is_not_on_the_path_and_a_tilde(tmp_path, goal):
    toy = {"crypto_sign/perk-128-fast-3/api.h": ""}
    source = plant(tmp_path / "source", toy) if goal == "lib" else ROOT
    path = path_without(tmp_path / "bin", "arm-none-eabi-", "apt-get")
    (tmp_path / "arm tools").symlink_to(Path(shutil.which("arm-none-eabi-ar")).parent)

    settings = ["CROSS_PREFIX=~/arm tools/arm-none-eabi-", "OUT=~/out", "BUILD=~/objects"]
    settings += ["CORE=cortex-m3", *map("=".join, QUICKLY.items())]
    run("make", goal, *settings, cwd=source, env={"PATH": str(path), "HOME": str(tmp_path)})
    assert len(list(tmp_path.glob("out/lib*.a"))) == 1
    assert not (source / "~").exists()


def test_a_toolchain_that_is_not_there(tmp_path):
    settings = "CORE=cortex-m3", f"CROSS_PREFIX={tmp_path}/x-", f"BUILD={tmp_path}"
    assert f"there is no {tmp_path}/x-gcc" in refusal("make", "lib", *settings)


def test_the_command_follows_the_compiler(tmp_path):
    main = "#include <stdio.h>\nint main(void) { puts(__VERSION__); }\n"
    source = plant(tmp_path / "source", {"cli/main.c": main})
    for compiler in ("gcc", "clang", "gcc"):
        make("install", cwd=source, CC=compiler, PREFIX=tmp_path / "prefix")
        assert ("Clang" in run(tmp_path / "prefix/bin/perk")) == (compiler == "clang")
