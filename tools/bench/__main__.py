"""Measures the sets and writes the figures into the docs; or, with --check, is the ratchet."""

import argparse
import os
import sys
from concurrent.futures import Executor, ThreadPoolExecutor

from tqdm import tqdm

from mupq.errors import HarnessError

from . import figures, plot, stream, tables
from .figures import BUILDS, DIAL_SETS, HEADLINE, SETS, Figures, Job, Store


def measure_all(pool: Executor, jobs: list[Job]) -> dict[str, Figures]:
    results = tqdm(pool.map(figures.measure, jobs), total=len(jobs), disable=None)
    return {job.key: result for job, result in zip(jobs, results, strict=True)}


def check(pool: Executor) -> list[str]:
    store, compiler = Store.load(), figures.compiler()
    if store.compiler != compiler:
        reason = (
            f"bench-check: nothing was compared, as the figures are for {store.compiler} and this "
            f"is {compiler}; install that one, or run `make bench` before you change the code"
        )
        if os.environ.get("CI"):
            return [reason]
        print(reason)
        return []
    now = measure_all(pool, [Job(HEADLINE, build) for build in BUILDS])
    grown = [f"{key}: {n}" for key in now for n in figures.growth(store.figures[key], now[key])]
    print(f"bench-check: {len(grown)} figures of {HEADLINE} grew by over 1%")
    return grown


def publish(pool: Executor, names: list[str]) -> list[str]:
    compiler = figures.compiler()
    store = Store.load() if names else Store(compiler, 0, {})
    if store.compiler != compiler:
        raise HarnessError(f"the other sets' figures are for {store.compiler}; measure them all")
    store.keccak_cycles = figures.measure_keccak()
    store.keccak_cycles_168 = figures.measure_keccak(wait_states=True)
    store.ranking = figures.measure_ranking()
    streamed = pool.submit(stream.measure, names or SETS)
    # The slowest sets go first, so that no core is left alone with one at the end.
    jobs = [job for name in reversed(names or SETS) for job in figures.jobs_for(name)]
    store.figures |= measure_all(pool, jobs)
    store.stream |= streamed.result()
    store.save()
    tables.write(store)
    plot.draw(store)
    dials = [(name, store.dial(name)) for name in DIAL_SETS]
    dials += [(name, [store[Job(name, b)] for b in ("m4stack", "m4", "m4speed")]) for name in SETS]
    return [f"{name}: {fault}" for name, points in dials for fault in figures.slowdowns(points)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("sets", nargs="*", help="default: all twelve")
    parser.add_argument("--check", action="store_true")
    args = parser.parse_args()
    if unknown := set(args.sets) - set(SETS):
        parser.error(f"no set called {unknown.pop()}; take one of {', '.join(SETS)}")
    try:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            faults = check(pool) if args.check else publish(pool, args.sets)
    except HarnessError as error:
        faults = [str(error)]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
