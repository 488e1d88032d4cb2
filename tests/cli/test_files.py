"""Nothing is lost or half written, whatever the file system does."""

import os
import pty
import resource
import signal
import subprocess
import time
from pathlib import Path

import pytest

WRITERS = [
    "sign -k a.key -o {} file",
    "export -p a.pub -o {}",
    "public-key -k a.key -o {}",
    "convert --to perk-128-fast-3-qo -o {} file.sig",
    "to-stream -p a.pub -o {} file",
    "from-stream -o {} -x /dev/null file.stream",
    "from-stream -o other -x {} file.stream",
    "from-stream -o other --key-output {} file.stream",
    "verify-stream -p a.pub -o {} file.stream",
]
READERS = [
    "sign -k {} file",
    "sign -k a.key {}",
    "verify -p {} file",
    "verify -p a.pub -x file.sig {}",
    "verify -p a.pub -x {} file",
    "export -p {}",
    "public-key -k {}",
    "convert --to perk-128-fast-3-qo -o out {}",
    "to-stream -p {} file",
    "to-stream -p a.pub -x file.sig {}",
    "to-stream -p a.pub -x {} file",
    "from-stream -o out {}",
    "verify-stream -p {} file.stream",
    "verify-stream -p a.pub {}",
]
KEYGEN = "keygen -s perk-128-fast-3 -o {}"


def mode(perk, name):
    return (perk.folder / name).stat().st_mode & 0o777


def room_for(size):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


@pytest.mark.parametrize("line", READERS)
def test_an_input_that_cannot_be_read_gives_no_verdict(perk, line):
    perk.refuses(line.format("absent"), "absent", "No such file")
    (perk.folder / "folder").mkdir()
    perk.refuses(line.format("folder"), "folder", "is a directory")
    with open(os.devnull, "wb") as unreadable:
        perk.refuses(line.format("-"), "standard input", "cannot read", stdin=unreadable)


@pytest.mark.parametrize("line", WRITERS)
def test_output_in_or_on_a_folder(perk, line):
    perk.refuses(line.format("absent/out"), "absent/out", "No such file")
    perk.refuses(line.format("absent/"), "absent/", "directory")
    (perk.folder / "folder").mkdir()
    perk.refuses(line.format("folder"), "folder", "is a directory")


@pytest.mark.parametrize("line", WRITERS)
def test_no_key_is_overwritten(perk, line):
    secret = perk.read("a.key")
    perk.write("backup", secret.decode().encode("utf-16"))
    perk.write("damaged", b"my key:\n" + secret[:100])
    for name in (by_name := ("ruined.key", "OLD.KEY", "release.key.gpg")):
        perk.write(name, b"?")
    (perk.folder / "link").symlink_to("ruined.key")
    for name in ("a.key", "a.pub", "backup", "damaged", *by_name, "link"):
        perk.refuses(line.format(name), name, "never overwritten")
    perk.write("kept", b"?")
    (perk.folder / "kept").chmod(0o444)
    is_key = line.startswith("public-key") or "--key-output" in line
    perk.refuses(line.format("kept"), "kept", "already exists" if is_key else "write-protected")


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("sign -k a.key file", "file.sig"),
        ("sign -k a.key --appended file", "file.signed"),
        ("to-stream -p a.pub file", "file.stream"),
        ("from-stream -o out file.stream", "out.sig"),
    ],
)
def test_a_default_name_replaces_only_an_earlier_output(perk, line, name):
    perk(line)
    perk(line)
    (perk.folder / name).rename(perk.folder / "elsewhere")
    (perk.folder / name).symlink_to("elsewhere")
    perk.refuses(line, name, "is not a plain file")
    (perk.folder / name).unlink()
    perk.write(name, bytes(2420))  # as from another signer
    perk.refuses(line, name, "remove it, or name it")
    os.utime(perk.folder / name, (0, 0))
    assert perk.run(line).returncode == (0 if name == "file.sig" else 2)


@pytest.mark.parametrize("option", ["", "--appended"])
@pytest.mark.parametrize("scheme", ["perk-128-fast-3", "bliss-i", "meds-21595"])
def test_a_file_that_changes_is_not_signed(perk, scheme, option):
    perk(f"keygen -s {scheme} -o k")
    restless = "/proc/sys/kernel/random/uuid"  # differs at each reading, yet keeps its times
    perk.refuses(f"sign -k k.key {option} -o out {restless}", restless, "changed while")

    os.mkfifo(pipe := perk.folder / "pipe")  # holds the signer up, once it has opened the file
    words = [perk.program, *f"sign -k k.key {option} -o pipe file".split()]
    with subprocess.Popen(words, cwd=perk.folder, stderr=subprocess.PIPE) as signer:
        while not any(
            fd.resolve().name == "file" for fd in Path(f"/proc/{signer.pid}/fd").iterdir()
        ):
            time.sleep(0.01)
        perk.write("file", b"the next build")
        assert pipe.read_bytes() == b"" and b"changed while" in signer.stderr.read()
    assert signer.returncode == 2


@pytest.mark.parametrize("existing", ["b.pub", "b.key"])
def test_keygen_replaces_nothing(perk, existing):
    perk.write(existing, b"")
    perk.refuses(KEYGEN.format("b"), existing, "already exists")
    (perk.folder / existing).unlink()
    (perk.folder / existing).symlink_to("nowhere")
    perk.refuses(KEYGEN.format("b"), existing, "already exists")


def test_racing_keygens_leave_one_pair(perk):
    command, quiet = [perk.program, *KEYGEN.format("b").split()], subprocess.DEVNULL
    racers = [subprocess.Popen(command, cwd=perk.folder, stderr=quiet) for _ in range(8)]
    assert sorted(racer.wait() for racer in racers) == [0] + [2] * 7
    assert perk("public-key -k b.key") == perk.read("b.pub")
    assert not list(perk.folder.glob(".*"))


def test_no_input_is_overwritten(perk):
    perk.refuses("sign -k a.key -o ./file file", "./file", "is also an input")
    perk.refuses("to-stream -p a.pub -o file.sig file", "file.sig", "is also an input")
    perk.refuses("from-stream -o file.stream file.stream", "file.stream", "is also an input")
    perk.refuses("from-stream -o ./out -x out file.stream", "./out", "two outputs")
    perk.refuses("from-stream -o - -x - file.stream", "standard output", "two outputs")


@pytest.mark.parametrize("line", [*WRITERS[:6], WRITERS[8]])
def test_full_disk(perk, line):
    """The size limit makes a write fail part way, as a full disk does."""
    if not line.startswith("public-key"):
        perk.write("out", b"the old file")
    perk.refuses(line.format("out"), "out", "cannot write", **room_for(100))
    with open("/dev/full", "wb") as full:
        perk.refuses(line.format("-"), "standard output", "No space left", stdout=full)


def test_full_disk_leaves_no_part_of_a_set(perk):
    perk.refuses(KEYGEN.format("b"), "b.key", "cannot write", **room_for(100))
    perk.refuses("from-stream -o out file.stream", "out.sig", "cannot write", **room_for(1000))


@pytest.mark.parametrize("line", ["list", "--help", "--version", "verify -p a.pub file"])
def test_lost_text_is_an_error(perk, line):
    with open("/dev/full", "wb") as full:
        perk.refuses(line, "standard output", "No space left", stdout=full)
    perk.refuses(line, "standard output", "cannot write", preexec_fn=lambda: os.close(1))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGALRM])
def test_a_signal_leaves_the_old_signature(perk, number):
    before = perk.files()
    with subprocess.Popen(
        [perk.program, *["sign", "-k", "a.key", "-o", "file.sig", "-"]],
        cwd=perk.folder,
        stdin=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as signer:
        while perk.files() == before and signer.poll() is None:
            time.sleep(0.01)
        signer.send_signal(number)
        assert signer.wait() == -number
    assert perk.files() == before


@pytest.mark.parametrize(("umask", "public"), [(0, 0o666), (0o022, 0o644), (0o277, 0o400)])
def test_modes(perk, umask, public):
    perk(KEYGEN.format("b"), umask=umask)
    assert (mode(perk, "b.key"), mode(perk, "b.pub")) == (0o600, public)


def test_replacing_keeps_mode_and_link(perk):
    old = perk.read("file.sig")
    (perk.folder / "file.sig").chmod(0o640)
    (perk.folder / "link").symlink_to("file.sig")
    perk("sign -k a.key -o link file")
    assert perk.read("link") == perk.read("file.sig") != old
    assert mode(perk, "file.sig") == 0o640


def test_a_named_pipe_is_written_through(perk):
    os.mkfifo(perk.folder / "pipe")
    reader = os.open(perk.folder / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    perk("export -p a.pub -o pipe")
    assert os.read(reader, 10000) == perk("export -p a.pub")
    os.close(reader)


def test_binary_is_kept_off_a_terminal(perk):
    master, slave = pty.openpty()
    with open(master), open(slave):
        perk.refuses("sign -k a.key -", "standard output", "is a terminal", stdout=slave)


@pytest.mark.parametrize("name", ["two words é", "-dash", "x" * 251])
def test_unusual_names(perk, name):
    perk.write(name, b"message")
    perk(["keygen", "-s", perk.scheme, "-o", name])
    perk(["sign", "-k", f"{name}.key", "--", name])
    perk(["verify", "-p", f"{name}.pub", "--", name])
