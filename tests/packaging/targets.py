"""Builds the library with `make lib`, links a program against it, and runs that."""

import hashlib
import json
import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from mupq.target import CORES, GCC, QEMU
from tests.schemes.perk import model
from tests.support.commands import WARNINGS, attempt, make, run
from tests.support.paths import BOARD, PROGRAMS, ROOT

KNOWN = json.loads((ROOT / "tests/schemes/perk/kat.json").read_text())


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
        if self.core == "host":
            return run(*self.emulator, image)
        options = ["-M", *self.chip.machine, "-no-reboot", "-nographic", "-semihosting"]
        done = attempt(QEMU, *options, "-kernel", image)
        assert done.returncode == 0, done.stdout
        # The MPS2 machines complain that their network chip is not plugged in.
        return re.sub(r"qemu-system-arm: warning: nic .*\n", "", done.stdout)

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
        for name, public_key, secret_key, signature, _ in answers:
            assert record_digest(name, public_key, secret_key, signature) == KNOWN[name]["1"]


def first_record(scheme):
    return next(model.kat_inputs(model.Perk(scheme), 1))


def record_initialiser(scheme):
    arrays = ("{" + ",".join(map(str, array)) + "}" for array in first_record(scheme)[1:])
    return f'{{"{scheme}", {", ".join(arrays)}}},\n'


def record_digest(scheme, public_key, secret_key, signature):
    """The digest of a NIST .rsp file of one record."""
    seed, message = (value.hex().upper() for value in first_record(scheme)[:2])
    signed = signature + message
    text = (
        f"# PERK\n\ncount = 0\nseed = {seed}\nmlen = {len(message) // 2}\nmsg = {message}\n"
        f"pk = {public_key}\nsk = {secret_key}\nsmlen = {len(signed) // 2}\nsm = {signed}\n\n"
    )
    return hashlib.sha256(text.encode()).hexdigest()
