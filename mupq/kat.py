"""Known-answer records on the target (programs/kat.c), and measuring a library by them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from mupq import elf, emulator, firmware, protocol, rsp, tools

SOURCES = (firmware.PROGRAMS / "kat.c", firmware.PROGRAMS / "drbg.c")
OPERATIONS = ("keygen", "sign", "verify")
RAM_START = 0x20000000


@dataclass(frozen=True)
class Measurement:
    cycles: dict[str, int]  # by operation: the mean estimate, without drawing randomness
    stack: dict[str, int]  # by operation: the deepest
    size: elf.Size
    records: list[rsp.Record]  # for the caller to check
    code_in_ram: int = 0  # bytes, under PERK_KERNEL_SECTION

    @property
    def ram(self) -> dict[str, int]:
        """All but the caller's keys, message and signature."""
        static = self.size.static_ram + self.code_in_ram
        return {name: depth + static for name, depth in self.stack.items()}


def records_in(report: protocol.Report) -> list[rsp.Record]:
    labels = ("seed:", "msg:", "pk:", "sk:", "sm:")
    return [
        rsp.Record(count, *(bytes.fromhex(protocol.after(label, lines)[0]) for label in labels))
        for count, lines in enumerate(report.iterations())
    ]


def _operation_cycles(run: emulator.Run) -> Iterator[int]:
    """Each draw of randomness puts two more marks between an operation's own two."""
    marks = iter(run.marks)
    for draws in protocol.after("draws:", run.report.lines):
        yield sum(-next(marks) + next(marks) for _ in range(int(draws) + 1))


def measure(
    library: Path, include: Path, records: int = 3, wait_states: bool = False
) -> Measurement:
    """Runs NIST's first records under QEMU, on a hard-float library whose api.h is in `include`.
    With `wait_states`, cycles are for 168 MHz."""
    with tools.scratch() as folder:
        flags = [f"-DMUPQ_ITERATIONS={records}"]
        image = firmware.build_image(folder / "kat.elf", SOURCES, [library], [include], flags)
        run = emulator.run(image, timeout=1200 * records, wait_states=wait_states)
        code_in_ram = sum(size for at, _, size in elf.functions_in(image.path) if at >= RAM_START)
    cycles = list(_operation_cycles(run))
    depths = [int(depth) for depth in protocol.after("stack usage:", run.report.lines)]
    return Measurement(
        {name: sum(cycles[i::3]) // records for i, name in enumerate(OPERATIONS)},
        {name: max(depths[i::3]) for i, name in enumerate(OPERATIONS)},
        elf.linked_size([library]),
        records_in(run.report),
        code_in_ram,
    )
