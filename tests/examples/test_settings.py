"""What the examples' Makefiles do with keys, numbers, paths and the environment."""

import shutil
import struct
from pathlib import Path

import pytest

from tests.cli import reference
from tests.examples.support import SLOT_BYTES, UNSIGNED, VERSION_AT, started
from tests.support.commands import attempt, refusal, run, shim
from tests.support.paths import ROOT

HEADERS = {
    "bootloader": "build/release_key.h build/backup_key.h",
    "stream": "build/trusted_key_digest.h",
}


class Home:
    """A home folder with a copy of the examples, and the key pairs release and backup."""

    def __init__(self, folder, command):
        self.folder, self.command = folder, command
        shutil.copytree(
            ROOT / "examples", folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("build")
        )
        for name in ("release", "backup"):
            run(command, "keygen", "-s", "perk-128-fast-3", "-o", folder / name)

    def attempt(self, example, line, **env):
        words = line.split() if isinstance(line, str) else line
        env = {"HOME": str(self.folder), "PERK": str(ROOT), "PERK_COMMAND": str(self.command)} | env
        objects = [] if "BUILD" in env else [f"BUILD={self.folder}/objects"]
        return attempt("make", "-s", *words, *objects, cwd=self.folder / example, env=env)

    def make(self, example, line, **env):
        done = self.attempt(example, line, **env)
        assert done.returncode == 0 and "warning" not in done.stdout, done.stdout
        return done.stdout

    def refuses(self, example, line, cause, **env):
        """It must change no file."""
        before = self.files()
        done = self.attempt(example, line, **env)
        assert done.returncode != 0 and cause in done.stdout, done.stdout
        assert self.files() == before

    def files(self):
        return {path: path.stat().st_mtime_ns for path in self.folder.rglob("*")}

    def built(self, name):
        return (self.folder / "bootloader/build" / name).read_bytes()

    def keys_in_bootloader(self):
        image = self.built("bootloader.bin")
        keys = self.folder.rglob("*.pub")
        return {key.stem for key in keys if reference.key_bytes(key.read_bytes()) in image}


@pytest.fixture
def home(tmp_path, program):
    return Home(tmp_path, program)


@pytest.mark.long
def test_from_a_trial_to_a_release(home):
    """One story, so that the library is built once."""
    assert home.make("bootloader", "run VERSION_FLOOR=0").splitlines()[-2:] == started(1)
    assert home.keys_in_bootloader() == {
        f"trial-{name}-perk-128-fast-3" for name in ("release", "backup")
    }

    for name in ("release", "backup"):
        output = home.make("bootloader", f"run {name.upper()}_KEY=~/{name}")
        assert output.splitlines()[-2:] == started(1)
        assert home.keys_in_bootloader() == {name}
    output = home.make("bootloader", "run RELEASE_KEY=~/release SIGNING_KEY=~/backup")
    assert output.splitlines()[-1:] == UNSIGNED

    home.make("bootloader", "build/bootloader.elf RELEASE_KEY=~/release BACKUP_KEY=~/backup")
    assert not (home.folder / "bootloader/build/bootloader.bin").exists()


@pytest.mark.parametrize(
    ("example", "key", "goals"),
    [
        ("bootloader", "RELEASE_KEY", ["", "-k -j2 run", "build/application.img"]),
        ("bootloader", "BACKUP_KEY", ["build/bootloader.bin"]),
        ("stream", "KEY", ["", "SCHEME=perk-128-fast-5"]),
    ],
)
def test_trial_keys_never_replace_a_real_one(home, example, key, goals):
    home.make(example, HEADERS[example])
    home.make(example, f"{HEADERS[example]} SCHEME=perk-128-fast-5")
    home.make(example, HEADERS[example], **{key: "~/release"})
    for line in goals:
        home.refuses(example, line, "holds a build for a real key")


def test_the_application_builds_beside_a_release_bootloader(home):
    home.make("bootloader", f"{HEADERS['bootloader']} RELEASE_KEY=~/release")
    home.make("bootloader", "build/application.bin")
    home.make("bootloader", "build/application.img SIGNING_KEY=~/release")
    assert not list(home.folder.rglob("trial-*"))


def test_bad_keys_are_refused(home):
    for line in [
        "RELEASE_KEY=~/release BACKUP_KEY=build/trial-backup",
        "RELEASE_KEY=elsewhere/trial-1 BACKUP_KEY=~/backup",
        "RELEASE_KEY=~/release SIGNING_KEY=build/trial-release",
        "SIGNING_KEY=~/release",
    ]:
        home.refuses("bootloader", line, "is a trial key")
    for line in ["RELEASE_KEY=", "BACKUP_KEY=", "SIGNING_KEY=~/release.key"]:
        home.refuses("bootloader", line, "must name a key pair")
    for line in ["KEY=", "KEY=~/release.pub"]:
        home.refuses("stream", line, "must name a key pair")


@pytest.mark.parametrize("name", ["VERSION", "VERSION_FLOOR"])
def test_versions_are_plain_decimals(home, name):
    for value in ["", "010", "3.10", "0x10", "-1", "1e3", "1 2", "v'3", str(2**32), str(2**64)]:
        home.refuses("bootloader", [f"{name}={value}"], f"{name} is '{value}', but must be")


@pytest.mark.parametrize("version", [0, 10, 2**32 - 1])
def test_a_version_reaches_the_header(home, version):
    home.make("bootloader", f"build/application.bin VERSION={version}")
    assert struct.unpack_from("<I", home.built("application.bin"), VERSION_AT) == (version,)


def test_ccm_is_0_or_1(home):
    for value in ["ON", "yes", "2", ""]:
        home.refuses("signer", f"CCM={value}", "from 0 to 1")


def test_the_image_must_fit_the_slot_with_its_signature(home):
    source = home.folder / "bootloader/application.c"
    original = source.read_text()

    def pad(size):
        padding = f'const char padding[{size}] __attribute__((section(".vectors"))) = "x";\n'
        source.write_text(original + padding)

    pad(16)
    home.make("bootloader", "build/application.img")
    room = SLOT_BYTES - len(home.built("application.img"))
    pad(16 + room // 8 * 8)
    home.make("bootloader", "build/application.img")
    assert SLOT_BYTES - 8 < len(home.built("application.img")) <= SLOT_BYTES

    def is_too_large(line):
        done = home.attempt("bootloader", line)
        return done.returncode != 0 and f"the slot holds {SLOT_BYTES}" in done.stdout

    run(home.command, "keygen", "-s", "perk-192-fast-3", "-o", home.folder / "larger")
    assert is_too_large("build/application.bin RELEASE_KEY=~/larger")
    (home.folder / "larger.pub").unlink()  # so that only signing shows the size
    assert is_too_large("build/application.img SIGNING_KEY=~/larger")
    pad(16 + room // 8 * 8 + 8)
    assert is_too_large("build/application.bin")


def test_the_environment_moves_no_output_and_sets_no_version_unnoticed(home):
    output = home.make("bootloader", "build/application.bin", OUT="~/other", VERSION="7")
    assert "VERSION is taken from the environment" in output
    assert not (home.folder / "other").exists()
    home.refuses("bootloader", "", "VERSION is '1.2.3'", VERSION="1.2.3")
    assert "leaked" not in home.make("signer", "-n run", DEFINES="-Dleaked", BUILD="leaked")


def test_paths(home):
    (home.folder / "release.pub").rename(home.folder / "my key.pub")
    home.make("stream", [home.folder / "out/trusted_key_digest.h", "OUT=~/out", "KEY=~/my key"])
    assert not list(home.folder.rglob("~"))
    for out in ["", "my build"]:
        home.refuses("stream", [f"OUT={out}"], "OUT must name a folder")


@pytest.mark.long
def test_tools_off_the_path_reach_the_librarys_make(home):
    for tool in Path(shutil.which("arm-none-eabi-ar")).parent.glob("arm-none-eabi-*"):
        shim(home.folder / "tools", tool.name.replace("arm-none-eabi-", "my-"), f'exec {tool} "$@"')
    home.make("stream", "CROSS_PREFIX=../tools/my-")
    assert (home.folder / "stream/build/stream.elf").exists()


def test_cmake_leaves_the_signers_makefile_alone(home):
    assert "would replace" in refusal("cmake", "-GUnix Makefiles", ".", cwd=home.folder / "signer")
    makefile = "signer/Makefile"
    assert (home.folder / makefile).read_text() == (ROOT / "examples" / makefile).read_text()
