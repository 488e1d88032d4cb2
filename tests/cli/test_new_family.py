"""A family joins the command without an edit to it. This build runs under ASan and UBSan."""

import random
import struct
import subprocess

from tests.cli import reference
from tests.cli.conftest import Command
from tests.support.builds import HOST, library
from tests.support.paths import ROOT

WARNING = b"perk: warning: new-1: this scheme is broken, so its signatures can be forged\n"


def test_a_large_and_broken_family(tmp_path):
    lib, perk = library(HOST), Command(tmp_path / "perk", tmp_path / "work")
    build = ["cc", *HOST.flags, "-g0", "-DPERK_FAMILIES(X)=X(perk) X(new_family)"]
    build += [f"-I{lib}/include", f"-I{ROOT}/common", ROOT / "tests/cli/new_family.c"]
    subprocess.run(
        [*build, *ROOT.glob("cli/*.c"), lib / "libperk.a", "-o", perk.program], check=True
    )
    perk.folder.mkdir()

    def warned(line, stdin=b""):
        result = perk.run(line, stdin)
        assert (result.returncode, result.stderr) == (0, WARNING)
        return result.stdout

    key, message = random.Random(1).randbytes(400000), random.Random(2).randbytes(150000)
    signature = struct.pack("<2I", 80000, sum(message)).ljust(80000, b"s")
    perk.write("file.sig", signature)
    assert perk("list --all").split()[-7:] == b"new-1 400000 - 90000 16 new-family broken".split()
    warned("import -s new-1 -o k -", key)
    perk.refuses("export -p -", "standard input", "use 'perk import'", stdin=key)
    assert reference.key_bytes(perk.read("k.pub")) == key
    assert warned("export -p k.pub -s new-1 --digest --raw") == key[-16:]
    assert b"BROKEN" in warned("export -p k.pub --digest").splitlines()[1]
    for carried, option in [(b"", ""), (key, "--embed-key")]:
        stream = warned(f"to-stream -p k.pub {option} -x file.sig -", message)
        assert stream == reference.header("new-1", message, carried) + message + signature + carried
        assert warned("verify-stream -p k.pub -o - -", stream) == message
    assert warned("from-stream -o - -x out.sig --key-output out.pub -", stream) == message
    assert (perk.read("out.sig"), perk.read("out.pub")) == (signature, perk.read("k.pub"))
    later = perk.read("k.pub").replace(b"Version: 1", b"Version: 2")
    perk.refuses("export -p -", "standard input", "line 2: unknown key file version", stdin=later)
    refused = perk.run("export -p -", perk.read("k.pub").ljust(16 * len(key) + 1))
    assert refused.returncode == 2 and b"too large to be a key file" in refused.stderr
