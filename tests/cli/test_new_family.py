"""A family joins the command without an edit to it. This build runs under ASan and UBSan."""

import random
import struct
import subprocess

from tests.cli import reference
from tests.support.builds import HOST, library
from tests.support.cli import Command
from tests.support.paths import ROOT


def test_a_large_and_broken_family(tmp_path):
    lib, perk = library(HOST), Command(tmp_path / "perk", tmp_path / "work")
    build = ["cc", *HOST.flags, "-g0", "-DPERK_FAMILIES(X)=X(perk) X(new_family)"]
    build += [f"-I{lib}/include", f"-I{ROOT}/common", ROOT / "tests/cli/new_family.c"]
    subprocess.run(
        [*build, *ROOT.glob("cli/*.c"), lib / "libperk.a", "-lcrypto", "-o", perk.program],
        check=True,
    )
    perk.folder.mkdir()

    key, message = random.Random(1).randbytes(400000), random.Random(2).randbytes(150000)
    signature = struct.pack("<2I", 80000, sum(message)).ljust(80000, b"s")
    perk.write("file.sig", signature)
    assert perk("list --all").split()[-7:] == b"new-1 400000 - 90000 16 new-family broken".split()
    perk.refuses("export -p -", "standard input", "use 'perk import'", stdin=key)
    perk.is_broken = True
    perk("import -s new-1 -o k -", key)
    assert reference.key_bytes(perk.read("k.pub")) == key
    assert perk("export -p k.pub -s new-1 --digest --raw") == key[-16:]
    assert b"BROKEN" in perk("export -p k.pub --digest").splitlines()[1]
    perk("verify -p k.pub --appended -", message + signature)
    for carried, option in [(b"", ""), (key, "--embed-key")]:
        stream = perk(f"to-stream -p k.pub {option} -x file.sig -", message)
        assert stream == reference.header("new-1", message, carried) + message + signature + carried
        assert perk("verify-stream -p k.pub -o - -", stream) == message
    assert perk("from-stream -o - -x out.sig --key-output out.pub -", stream) == message
    assert (perk.read("out.sig"), perk.read("out.pub")) == (signature, perk.read("k.pub"))
    perk.is_broken, text = False, perk.read("k.pub")
    for data, cause in [
        (text, "PERK_ALLOW_BROKEN=1"),
        (text.replace(b"Version: 1", b"Version: 2"), "line 2: unknown key file version"),
        (text.ljust(16 * len(key) + 1), "too large to be a key file"),
    ]:
        perk.refuses("export -p -", "standard input", cause, stdin=data)
