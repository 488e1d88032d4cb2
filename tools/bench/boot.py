"""Boot time: what perk_image_verify() takes for a large MCUboot image."""

import importlib
import random
import struct
from dataclasses import dataclass, replace
from pathlib import Path

from mupq import elf, emulator, firmware, library, protocol, tools, verifier

from .families import CORES, SCHEMES, VERIFIERS
from .figures import HEADLINE, HERE, Figures, Store
from .markdown import millions, table
from .stream import LARGE_IMAGE

NAME = "boot"  # as in `make bench SCHEME=boot`
HEADER_BYTES, ROOMY_WORKSPACE = 512, 10 * 1024


@dataclass(frozen=True)
class Boot:
    scheme: str
    workspace: int = 0  # if more than the least

    @property
    def key(self) -> str:
        return self.scheme + f", {self.workspace // 1024} kB workspace" * bool(self.workspace)


BOOTS = [Boot(name) for name, facts in VERIFIERS.items() if facts.standing == "standard"]
BOOTS += [
    Boot(name, size) for name in (HEADLINE, "perk-128-short-3") for size in (0, ROOMY_WORKSPACE)
]


def signed_image(scheme: str, folder: Path) -> bytes:
    """Also writes release_key.h. An independent signer stands in where the command has none."""

    def perk(words: str) -> None:
        tools.run([verifier.command(), *words.split()], f"`perk {words}` fails", folder)

    header = struct.pack("<IIHHI", 0x96F3B83D, 0, HEADER_BYTES, 0, LARGE_IMAGE)
    body, no_tlvs = random.Random(0).randbytes(LARGE_IMAGE), struct.pack("<HH", 0x6907, 4)
    (folder / "image").write_bytes(header.ljust(HEADER_BYTES, b"\0") + body + no_tlvs)
    in_place = f"--slot-size {2 * LARGE_IMAGE} -o image image"
    if not SCHEMES[scheme].builds:
        signer = importlib.import_module("pqcrypto.sign." + scheme.replace("-", "_"))
        public, secret = signer.keygen()
        perk("image message -o message image")
        (folder / "signature").write_bytes(signer.sign(secret, (folder / "message").read_bytes()))
        (folder / "raw").write_bytes(public)
        perk(f"import -s {scheme} -o key raw")
        perk(f"image attach -p key.pub -x signature {in_place}")
    else:
        perk(f"keygen -s {scheme} -o key")
        perk(f"image sign -k key.key {in_place}")
    perk("export -p key.pub -n release_key -o release_key.h")
    return (folder / "image").read_bytes()


def measure(boot: Boot) -> Figures:
    """PERK has no manifest, so it borrows ML-DSA's options for a small build."""
    facts = VERIFIERS.get(boot.scheme) or replace(VERIFIERS["ml-dsa-44"], family="perk")
    figures = {}
    with tools.scratch() as folder:
        image, source = signed_image(boot.scheme, folder), folder / "slot.c"
        source.write_text(
            f"const unsigned char slot[] = {firmware.literal(image)};\n"
            f"const unsigned slot_size = {len(image)};\n"
        )
        for core in CORES:
            code = library.family(facts, core)
            program = firmware.build_image(
                folder / "boot.elf",
                [HERE / "boot.c", source],
                code.archives,
                [code.include, folder],
                [f"-DWORKSPACE_BYTES={boot.workspace}"],
                core=core,
            )
            got = protocol.values(emulator.run(program).report.iterations()[0])
            symbols = library.constant(SCHEMES[boot.scheme]), "perk_image_strerror"
            size = elf.size_of(symbols, code.archives, "perk_image_verify", core)
            figures[f"{core}_cycles"] = got["cycles"]
            figures[f"{core}_flash"] = size.flash + got["key"]
            figures[f"{core}_ram"] = size.static_ram + got["ram"]
    return figures


def boot_time(store: Store) -> str:
    def cells(figures: Figures, core: str) -> list[str]:
        sizes = (f"{figures[f'{core}_{kind}']:,}" for kind in ("flash", "ram"))
        return [millions(figures[f"{core}_cycles"]), *sizes]

    rows = (
        [key, *cells(store.boot[key], "m4"), *cells(store.boot[key], "m3")]
        for key in (boot.key for boot in BOOTS)
        if key in store.boot
    )
    columns = "M4: million cycles", "flash", "RAM", "M3, compact: million cycles", "flash", "RAM"
    return table(["scheme", *columns], rows)
