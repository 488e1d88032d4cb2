"""ML-DSA's keys and signing. The number of attempts is geometric, so a mean of a few signatures is
fair only on chosen inputs. tests/bench/test_ml_dsa.py holds these to the expectation."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

from mupq import elf, emulator, firmware, library, protocol, schemes, tools
from mupq.errors import HarnessError

from .families import SCHEMES, VERIFIERS
from .figures import HERE, Figures, Store
from .markdown import millions, span, table

# Each number stands for the seed that repeats that byte. ml_dsa.c has the other inputs.
SEEDS = {
    "ml-dsa-44": (5, 7, 10, 25, 37, 40, 49, 50, 51, 54, 58),
    "ml-dsa-65": (0, 3, 13, 17, 20, 23, 32, 35, 41, 47, 57, 58, 59, 60),
    "ml-dsa-87": (0, 8, 15, 26, 41, 43, 45, 48, 49, 60, 61),
}
# SHA-256 of the model's signatures, one after another.
DIGESTS = {
    "ml-dsa-44": "dfb2c79a4d4accdaaf837162969874bf6afa0eea1479685245c59a534bb6499c",
    "ml-dsa-65": "859043809a2656d40d0f18777fefff21ac3aa696b1826b06a69a86d9ce1b32f7",
    "ml-dsa-87": "12ae1f97951c900d9ad7aab769f831f9a53b83781d31a98f8051906a664670e1",
}
WRITER = "writer"  # from the seed, in the least workspace
LABELS = {name: f"`{name}`" for name in ("m4speed", "m4", "m4stack")} | {WRITER: "seed to writer"}

COLUMNS = "keygen, M cycles", "sign, M cycles", "keygen RAM", "sign RAM", "flash, kB"
# At commit cc2c1b9, under the same model and on other inputs of the same expectation.
PQM4 = {
    "m4f": "1.36/2.40/4.07|3.63/5.83/7.67|38,296/60,824/97,688|44,816/68,872/107,784|28.1 to 28.5",
    "m4fstack": "1.70/3.25/5.56|11.3/22.8/30.5|4,408|5,080/6,616/8,144|29.9 to 30.5",
}


@dataclass(frozen=True)
class Signing:
    scheme: str
    build: str

    @property
    def key(self) -> str:
        return f"{self.scheme} sign {self.build}"


def signings(names: Sequence[str]) -> list[Signing]:
    return [Signing(name, build) for name in names if name in SEEDS for build in LABELS]


def _built(one: Signing, folder: Path) -> tuple[library.Library, list[str], elf.Size]:
    """The library, the program's flags, and what the program links of the library."""
    if one.build != WRITER:
        impl = schemes.Implementation(SCHEMES[one.scheme], one.build)
        code = library.build(impl, folder / "library", ["-g0"])
        return code, [], elf.linked_size(code.archives)
    code, name = library.family(VERIFIERS[one.scheme], "m4"), one.scheme.replace("-", "_")
    signer, workspace = f"perk_signer_{name}", f"PERK_{name.upper()}_SIGN_WRITER_WORKSPACE_MIN"
    size = elf.size_of([signer], code.archives, "perk_sig_sign_writer")
    return code, [f"-DSIGNER={signer}", f"-DWORKSPACE_BYTES={workspace}"], size


def measure(one: Signing) -> Figures:
    """Every signature is checked, so a wrong signer has no figures."""
    with tools.scratch() as folder:
        seeds, source = bytes(SEEDS[one.scheme]), folder / "seeds.c"
        source.write_text(
            f"const unsigned char seeds[] = {firmware.literal(seeds)};\n"
            f"const unsigned seed_count = {len(seeds)};\n"
        )
        try:
            code, flags, size = _built(one, folder)
            parts = [HERE / "ml_dsa.c", source], code.archives, [code.include], flags
            report = emulator.run(firmware.build_image(folder / "ml_dsa.elf", *parts)).report
        except HarnessError as error:
            raise HarnessError(f"{one.key}: {error}") from None
    signatures = bytes.fromhex("".join(protocol.after("signature:", report.lines)))
    if hashlib.sha256(signatures).hexdigest() != DIGESTS[one.scheme]:
        raise HarnessError(f"{one.key} does not give the known answers; run `make test`")
    runs = [protocol.values(lines) for lines in report.iterations()]
    columns = {label: [run[label] for run in runs] for label in runs[0]}
    return {
        label: max(column) + size.static_ram if label.endswith("_ram") else round(mean(column))
        for label, column in columns.items()
    } | {"flash": size.flash}


def _cells(sets: Sequence[Figures]) -> list[str]:
    def each(label: str, written: Callable[[int], str]) -> str:
        cells = [written(figures[label]) for figures in sets if label in figures]
        return cells[0] if len(set(cells)) == 1 else "/".join(cells)

    cells = [each(f"{operation}_cycles", millions) for operation in ("keygen", "sign")]
    cells += [each(f"{operation}_ram", "{:,}".format) for operation in ("keygen", "sign")]
    return [*cells, span([f"{size / 1e3:.1f}" for size in sorted(f["flash"] for f in sets)])]


def ml_dsa_signing(store: Store) -> str:
    rows = []
    for build, label in LABELS.items():
        keys = [Signing(name, build).key for name in SEEDS]
        if all(key in store.families for key in keys):
            rows.append([label, *_cells([store.families[key] for key in keys])])
    rows += [[f"pqm4's `{build}`", *cells.split("|")] for build, cells in PQM4.items()]
    caption = "These are [estimated means](../benchmarks.md#ml-dsas-signing) for ML-DSA-44/65/87.\n"
    return caption + "\n" + table(["build", *COLUMNS], rows)
