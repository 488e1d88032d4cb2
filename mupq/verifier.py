"""Runs programs/verify.c on the stored inputs of a scheme that only verifies."""

import functools
from dataclasses import dataclass
from pathlib import Path

from mupq import emulator, firmware, inputs, library, protocol, tools
from mupq.job import Job

READER = "fetch"  # the program's function whose time is left out
STEPS_IN_A_CHECK, STEPS_IN_A_TIMING = 3, 2  # verifications
MARKS_IN_A_TIMING = 4


@dataclass(frozen=True)
class Measurement:
    sizes: dict[str, int]  # in bytes, by label: stack, workspace, key, signature and stream
    cycles: list[int]  # of each timed round
    image: firmware.Image
    run: emulator.Run

    @property
    def profile(self) -> list[list[tuple[int, int]]]:
        """Of each timed round's first verification."""
        return self.run.profile[1::MARKS_IN_A_TIMING]


@functools.cache
def command() -> Path:
    """The perk command, which knows each family's stream. Unoptimised, it builds soonest."""
    with tools.kept("host") as folder:
        settings = f"BUILD={folder.relative_to(tools.ROOT)}", "CFLAGS=-O0"
        tools.run(["make", "-s", "cli", *settings], "the perk command does not build")
    return folder / "bin" / "perk"


def _inputs(job: Job) -> tuple[bytes, bytes, bytes]:
    """The stored message, the key's digest, and the stream."""
    scheme, folder = job.impl.scheme, job.folder
    assert scheme.verifier
    stored = inputs.read(scheme.verifier.inputs, scheme.name)
    for name, data in zip(("raw", "message", "message.sig"), stored, strict=True):
        (folder / name).write_bytes(data)
    for words in (  # a broken scheme is allowed, as each run says that it is broken
        ("import", "-s", scheme.name, "-o", "key", "raw"),
        ("export", "-p", "key.pub", "--digest", "--raw", "-o", "digest"),
        ("to-stream", "-p", "key.pub", "--embed-key", "message"),
    ):
        failure = f"`perk {words[0]}` refuses the inputs in {scheme.verifier.inputs}"
        tools.run(["env", "PERK_ALLOW_BROKEN=1", command(), *words], failure, folder)
    message, digest, stream = (folder / name for name in ("message", "digest", "message.stream"))
    return message.read_bytes(), digest.read_bytes(), stream.read_bytes()


def measure(job: Job, checked: int = 1, timed: int = 0, profile: bool = False) -> Measurement:
    """Each checked round accepts the inputs, and refuses an altered message and a wrong digest."""
    message, digest, stream = _inputs(job)
    constant, source = library.constant(job.impl.scheme), job.folder / "inputs.c"
    source.write_text(
        f'#include "perk_sig.h"\n'
        f"extern const perk_sig {constant};\n"
        f"const perk_sig *const scheme = &{constant};\n"
        f"const uint8_t stream[] = {firmware.literal(stream)};\n"
        f"const uint8_t key_digest[] = {firmware.literal(digest)};\n"
        f"const size_t stream_size = {len(stream)}, message_offset = {stream.index(message)};\n"
        f"const unsigned checked_rounds = {checked}, timed_rounds = {timed};\n"
    )
    image = job.build("verify", ["verify.c", source], [f"-DVERIFY_RAM={job.impl.ram}"])
    work = job.work(STEPS_IN_A_CHECK * checked + STEPS_IN_A_TIMING * timed)
    run = job.run(image, job.timed(work, profile) if timed else work)
    sizes, *rounds = map(protocol.values, run.report.iterations())
    return Measurement(sizes, [values["verify cycles"] for values in rounds], image, run)
