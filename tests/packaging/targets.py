"""Builds the library with `make lib`, links a program against it, and runs that."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from mupq import rsp
from mupq.schemes import scan
from mupq.target import CORES, GCC
from tests.schemes.perk import model
from tests.support.builds import Machine, execute
from tests.support.commands import WARNINGS, make, run
from tests.support.paths import BOARD, PROGRAMS

KNOWN = {name: scheme.kat_digests for name, scheme in scan().items()}


@dataclass(frozen=True)
class Target:
    core: str
    float_abi: str = "soft"
    variables: dict = field(default_factory=dict)  # further ones for `make lib`
    link_flags: tuple = ()
    emulator: tuple = ()  # for a host that is not this one
    folder: Path | None = None

    def build(self, folder):
        """The same target, with its library in `folder`."""
        core = {"CORE": self.core, "FLOAT_ABI": self.float_abi}
        make("lib", BUILD=folder / "build", OUT=folder, **core, **self.variables)
        return replace(self, folder=folder)

    @property
    def archive(self):
        return self.folder / "libperk.a"

    @property
    def chip(self):
        return CORES[self.core.removeprefix("cortex-")]

    def link(self, name, *sources):
        if self.core == "host":
            command = [self.variables.get("CC", "cc"), PROGRAMS / "console_stdio.c"]
        else:
            command = self.firmware_command()
        includes = [f"-I{path}" for path in (self.folder / "include", BOARD, PROGRAMS)]
        image = self.folder / name
        flags = ["-O2", *WARNINGS, *includes, *self.link_flags, "-Wl,--gc-sections"]
        run(*command, *flags, *sources, BOARD / "print.c", self.archive, "-o", image)
        return image

    def firmware_command(self):
        script = self.folder / "memory.ld"
        script.write_text(
            f"MEMORY {{ FLASH : ORIGIN = {self.chip.flash}, LENGTH = 256K\n"
            f"         RAM : ORIGIN = {self.chip.ram}, LENGTH = 128K }}\n"
            "STACK_BYTES = 16K;\nINCLUDE sections.ld\n"
        )
        return [
            *(GCC, *self.chip.flags(self.float_abi)),
            *("-nostartfiles", f"-L{BOARD}", f"-T{script}"),
            *(BOARD / "startup.c", PROGRAMS / "console_semihosting.c"),
        ]

    def run(self, image):
        return "\n".join(execute(Machine(self.core, emulator=self.emulator), image))

    def known_answers_image(self, schemes, *sources):
        records = self.folder / "records.c"
        rows = "".join(map(record_initialiser, schemes))
        records.write_text(
            f'#include "known_answers.h"\nconst record records[] = {{{rows}{{0}}}};\n'
        )
        return self.link("known_answers", PROGRAMS / "known_answers.c", records, *sources)

    def check_known_answers(self, schemes, *sources):
        output = self.run(self.known_answers_image(schemes, *sources))
        answers = [line.split(maxsplit=4) for line in output.splitlines()]
        assert [(line[0], line[-1]) for line in answers] == [(name, "valid") for name in schemes]
        for name, *fields, _ in answers:
            (seed, message), (pk, sk, signature) = (
                first_record(name)[:2],
                map(bytes.fromhex, fields),
            )
            record = rsp.Record(0, seed, message, pk, sk, signature + message)
            assert rsp.digest("PERK", [record]) == KNOWN[name][1]


def first_record(scheme):
    return next(model.kat_inputs(model.Perk(scheme), 1))


def record_initialiser(scheme):
    arrays = ("{" + ",".join(map(str, array)) + "}" for array in first_record(scheme)[1:])
    return f'{{"{scheme}", {", ".join(arrays)}}},\n'
