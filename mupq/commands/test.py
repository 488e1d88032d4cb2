"""Signs on the target, and checks that only the true signature opens, under only its own key.
A scheme that only verifies gets its stored signature."""

from mupq import selftest, verifier
from mupq.commands import common
from mupq.errors import HarnessError
from mupq.job import Job

# pqm4's 15 rounds, or fewer for a scheme that is known to sign slowly.
MOST_ROUNDS, SIGNING_BUDGET = 15, 1_800_000_000
STEPS_IN_A_ROUND = 10
AMPLE_RAM_KIB = 1024  # enough for a copy of any signature, which spares signing again


def _test(job: Job, rounds: int | None) -> list[str]:
    if job.impl.verifier:
        verifier.measure(job, rounds or 1)
        return [str(rounds or 1)]
    affordable = SIGNING_BUDGET // (job.impl.scheme.sign_cycles or 1)
    rounds = rounds or max(1, min(MOST_ROUNDS, affordable))
    board = job.settings.platform.board
    ample = not board or board.ram_kib >= AMPLE_RAM_KIB
    image = job.build("test", ["test.c"], [f"-DMUPQ_ITERATIONS={rounds}", f"-DAMPLE_RAM={ample:d}"])
    report = job.run(image, job.work(STEPS_IN_A_ROUND * rounds)).report
    if report.lines.count("OK") != 2 * rounds:
        raise HarnessError("the report lacks some rounds; see mupq.log for what it holds")
    return [str(rounds)]


def main() -> int:
    options = common.parser(__doc__)
    options.add_argument(
        "--selftest", action="store_true", help="check clock, RNG, counter and cycle model instead"
    )
    arguments = common.parse(options)
    if arguments.selftest:
        if arguments.schemes or arguments.core != "m4":
            options.error("--selftest takes no scheme and no other core")
        return selftest.run(common.prepare(arguments, needs_qemu=True))
    impls = common.selection(arguments)
    settings = common.prepare(arguments)
    return common.run_each(impls, settings, ["rounds"], lambda j: _test(j, arguments.iterations))
