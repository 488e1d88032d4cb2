"""Judges what programs/selftest.c reports, and holds the board's loops against the model's."""

import math
from dataclasses import dataclass, replace

from mupq import firmware, protocol, table, tools
from mupq.boards import DISCOVERY, Board
from mupq.errors import HarnessError
from mupq.job import Settings
from mupq.platforms import Platform, Qemu, Work

# 100 additions, a subtraction, and a taken branch of 2 to 4 cycles.
ADDITION_LOOP = "loop of 100 additions"
LEAST_CYCLES, MOST_CYCLES = 103, 105
# One that fits the flash's caches, and two that do not.
FLASH_LOOPS = (
    ADDITION_LOOP,
    "loop of 500 additions in 2 kB",
    "loop of 10 constants from 10 lines of flash",
)
LARGEST_STEP = 1000  # one reading and one interrupt; a mishandled wrap is 2^24
RANDOM_SIGMAS = 6
REMEDIES = {
    "RNG": "do not use this board's keys",
    "counter": "detach any debugger and try again",
}


@dataclass(frozen=True)
class Check:
    part: str  # "clock", or a key of REMEDIES
    finding: str
    passed: bool | None  # None if there is no such hardware


def _hardware_checks(values: dict[str, int]) -> list[Check]:
    seconds = 10 * values["serial characters"] / protocol.BAUD
    hz = values["serial cycles"] / seconds
    bits, ones = values["random bits"], values["random ones"]
    balanced = abs(ones - bits / 2) <= RANDOM_SIGMAS * math.sqrt(bits) / 2
    return [
        Check("clock", f"{hz / 1e6:.1f} MHz by the baud rate", abs(hz / values["hz"] - 1) < 0.02),
        Check("RNG", f"{ones:,} ones in {bits:,} bits", balanced),
    ]


def judge(report: protocol.Report) -> list[Check]:
    values = report.values()
    if report.notice:
        checks = [Check(part, "the emulator has none", None) for part in ("clock", "RNG")]
    else:
        checks = _hardware_checks(values)
    for cycles, turns in ((ADDITION_LOOP, "turns"), ("long cycles", "long turns")):
        each = values[cycles] / values[turns]
        finding = f"{each:.2f} cycles a turn in {values[turns]:,} turns of 100 additions"
        checks.append(Check("counter", finding, LEAST_CYCLES <= round(each) <= MOST_CYCLES))
    step = values["largest step"]
    finding = f"at most {step:,} cycles between readings"
    return [*checks, Check("counter", finding, 0 < step <= LARGEST_STEP)]


def _loops(mhz: int, fast: bool, target: dict[str, int], model: dict[str, int]) -> str:
    rows = [
        [
            label.removeprefix("loop of "),
            f"{target[label] / target['turns']:.2f}",
            f"{model[label] / model['turns']:.2f}",
            f"{target[label] / model[label] - 1:+.1%}",
        ]
        for label in (FLASH_LOOPS if fast else model)
        if label.startswith("loop of ")
    ]
    return table.render([f"cycles a turn at {mhz} MHz", "target", "model", "difference"], rows)


def _report(settings: Settings, platform: Platform, fast: bool) -> protocol.Report:
    with tools.scratch() as folder:
        image = firmware.build_image(
            folder / "selftest.elf",
            [firmware.PROGRAMS / "selftest.c"],
            flags=[replace(settings, fast_clock=fast).clock_flag],
            opencm3=settings.opencm3,
            board=platform.board or DISCOVERY,
        )
        return platform.run(image, Work(200_000_000, 4, fast_clock=fast, counts_cycles=True)).report


def _verdict(check: Check, board: Board) -> str:
    if check.passed is None:
        return "not tested"
    remedies = REMEDIES | ({"clock": board.probe.if_wrong_clock} if board.probe else {})
    return "ok" if check.passed else f"FAILED; {remedies[check.part]}"


def run(settings: Settings) -> int:
    board, model = settings.platform.board, Qemu()
    if not board:
        raise HarnessError("--selftest is for a board; choose one with -p")
    clocks = (False, True) if board.fast_mhz != board.benchmark_mhz else (False,)
    reports = {fast: _report(settings, settings.platform, fast) for fast in clocks}
    checks = [(f"{board.mhz(fast)}", check) for fast in clocks for check in judge(reports[fast])]
    if len(clocks) > 1 and not reports[False].notice:
        differ = len({report.values()["random word"] for report in reports.values()}) > 1
        checks.append(("", Check("RNG", "another word after a reset", differ)))

    # With no wait states every board has the model's core. Only the Discovery has its flash.
    for fast in clocks if board == DISCOVERY else (False,):
        estimates = _report(settings, model, fast).values()
        print(_loops(board.mhz(fast), fast, reports[fast].values(), estimates), end="\n\n")
    if reports[False].notice:
        print("The target is an emulator, so both columns are estimates.\n")
    rows = [[mhz, check.part, check.finding, _verdict(check, board)] for mhz, check in checks]
    print(table.render(["MHz", "part", "finding", "result"], rows))
    return int(any(check.passed is False for _, check in checks))
