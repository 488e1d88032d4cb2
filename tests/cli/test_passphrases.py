"""Encrypted keys in PKCS #8, with the passphrase from a descriptor or a terminal."""

import codecs
import fcntl
import os
import select
import signal
import subprocess
import termios

import pytest
from cryptography.hazmat.primitives.asymmetric import ed25519, mldsa
from cryptography.hazmat.primitives.serialization import (
    BestAvailableEncryption,
    Encoding,
    PrivateFormat,
)

from tests.cli import reference

SECRET = mldsa.MLDSA44PrivateKey.from_seed_bytes(bytes(32))
PUBLIC = reference.key_text("ml-dsa-44", "public", SECRET.public_key().public_bytes_raw())
WORDS = " Zoë's horse ".encode()
LINE = "public-key -k k --passphrase-fd 0"


def encrypted(words=WORDS, encoding=Encoding.PEM, key=SECRET):
    return key.private_bytes(encoding, PrivateFormat.PKCS8, BestAvailableEncryption(words))


@pytest.mark.parametrize("encoding", [Encoding.PEM, Encoding.DER], ids=["PEM", "DER"])
def test_a_passphrase_file_as_it_is_saved(perk, encoding):
    perk.write("k", encrypted(encoding=encoding))
    for end in b"", b"\n", b"\r\n", b"\nanother line\n":
        for start in b"", codecs.BOM_UTF8:
            assert perk(LINE, start + WORDS + end) == PUBLIC


def test_a_key_that_openssl_encrypted_with_a_file_from_windows(perk):
    perk.write("k", encrypted(WORDS + b"\r"))
    assert perk(LINE, WORDS + b"\r\n") == PUBLIC


def test_a_descriptor_leaves_standard_input_to_the_message(perk):
    perk.write("k", encrypted())
    perk.write("words", WORDS)
    with open(perk.folder / "words", "rb", buffering=0) as file:
        line, options = f"sign -k k --passphrase-fd {file.fileno()}", {"pass_fds": [file.fileno()]}
        SECRET.public_key().verify(perk(f"{line} -", b"message", **options), b"message")
        file.seek(0)
        perk.refuses(f"{line} -o words file", "words", "is also an input", **options)


def test_bad_passphrases(perk):
    perk.write("k", encrypted())
    for words, subject, cause in [
        (WORDS.strip(), "k", "wrong passphrase"),
        (WORDS + b" \r\n", "k", "wrong passphrase (a space at its end counts)"),
        (b"\n", "k", "wrong passphrase"),
        (b"x" * 1023, "k", "wrong passphrase"),
        (b"x" * 1024, "standard input", "at most 1023 bytes"),
        (b"", "standard input", "gave no passphrase"),
        (WORDS.decode().encode("utf-16"), "standard input", "is in UTF-16"),
    ]:
        perk.refuses("sign -k k --passphrase-fd 0 file", subject, cause, stdin=words)
    for number in "secret", "-1", "9" * 30:
        perk.refuses(f"sign -k k --passphrase-fd {number} file", "sign", "needs the number")
    perk.refuses("sign -k k --passphrase-fd 3 file", "descriptor 3", "cannot open")
    perk.refuses("sign -k k --passphrase-fd 0 -", "standard input", "is in use", stdin=WORDS)


def test_bad_encrypted_keys(perk):
    der, aes = encrypted(encoding=Encoding.DER), bytes.fromhex("60864801650304012a")
    for data, cause in [
        (der[:-1], "damaged or cut secret key, encrypted"),
        (encrypted()[:-40], "damaged or cut secret key, encrypted"),
        (der.replace(aes, aes[:-1] + b"\x7f"), "libcrypto cannot undo its encryption"),
        (der[:-64] + bytes(16) + der[-48:], "or a damaged key"),  # padding intact
        (encrypted(key=ed25519.Ed25519PrivateKey.generate()), "is a secret key for ED25519"),
    ]:
        perk.write("k", data)
        perk.refuses(LINE, "k", cause, stdin=WORDS)
        perk.refuses("sign -k a.key -o k file", "k", "never overwritten")


def test_without_a_terminal_nothing_is_asked(perk):
    perk.write("k", encrypted())
    perk.refuses("sign -k k file", "k", "give --passphrase-fd", stdin=WORDS, start_new_session=True)


@pytest.fixture
def terminal(perk):
    """Both ends of a terminal, and the options that make it a process's own."""
    perk.write("k", encrypted())
    user, device = os.openpty()
    own = {
        "start_new_session": True,
        "preexec_fn": lambda: fcntl.ioctl(device, termios.TIOCSCTTY, 0),
    }
    yield user, device, own
    os.close(user)
    os.close(device)


def shown_until(user, end):
    shown = b""
    while not shown.endswith(end):
        assert select.select([user], [], [], 60)[0], shown
        shown += os.read(user, 100)
    return shown


@pytest.mark.parametrize(
    ("typed", "status"), [(WORDS + b"\n", 0), (b"no\n", 2), (b"\4", 2), (b"Z\3", -signal.SIGINT)]
)
def test_the_terminal_shows_no_passphrase_and_is_restored(perk, terminal, typed, status):
    user, device, own = terminal
    before, line = termios.tcgetattr(device), [perk.program, "public-key", "-k", "k"]

    def start():
        own["preexec_fn"]()
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a background job inherits it ignored

    options = {**own, "preexec_fn": start, "cwd": perk.folder, "stdout": subprocess.PIPE}
    with subprocess.Popen(line, **options) as process:
        assert shown_until(user, b": ") == b"Passphrase for k: "
        os.write(user, typed)
        assert process.communicate(timeout=60)[0] == (b"" if status else PUBLIC)
    assert process.returncode == status
    os.write(device, b"$")
    assert shown_until(user, b"$").strip() == b"$"
    assert termios.tcgetattr(device) == before


def test_a_job_in_the_background_is_not_stopped_by_a_question(perk, terminal):
    _, device, own = terminal
    line = ["bash", "-m", "-c", '"$0" public-key -k k 2>said & wait $!', perk.program]
    done = subprocess.run(line, cwd=perk.folder, stdin=device, stderr=device, timeout=60, **own)
    assert done.returncode == 2
    assert b"give --passphrase-fd" in perk.read("said")
