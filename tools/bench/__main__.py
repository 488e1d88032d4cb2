"""Measures the schemes and writes the figures into the docs; or, with --check, is the ratchet."""

import argparse
import os
import sys
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial

from tqdm import tqdm

from mupq.errors import HarnessError

from . import boot, families, figures, ml_dsa, plot, signers, stream, tables
from .figures import BUILDS, DIAL_SETS, HEADLINE, Figures, Job, Store

Task = Callable[[], None]


def _into(rows: dict[str, Figures], key: str, measure: Callable[[], Figures]) -> Task:
    return lambda: rows.update({key: measure()})


def tasks_for(
    store: Store, jobs: list[Job], signing: list[signers.Signer], streams: list[families.Stream]
) -> list[Task]:
    """Each measures one build into the store."""
    tasks = [_into(store.figures, job.key, partial(figures.measure, job)) for job in jobs]
    tasks += [_into(store.families, s.key, partial(signers.measure, s)) for s in signing]
    return tasks + [_into(store.families, s.key, partial(families.measure, s)) for s in streams]


def _ml_dsa_tasks(store: Store, names: list[str]) -> list[Task]:
    return [
        _into(store.families, s.key, partial(ml_dsa.measure, s)) for s in ml_dsa.signings(names)
    ]


def run_all(pool: Executor, tasks: list[Task]) -> list[str]:
    """Returns the failures. One does not stop the others, whose minutes would be lost."""
    faults = []
    for future in tqdm([pool.submit(task) for task in tasks], disable=None):
        try:
            future.result()
        except HarnessError as error:
            faults.append(str(error))
    return faults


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
    now, others = Store(compiler, 0, {}), families.quickest()
    jobs = [Job(HEADLINE, build) for build in BUILDS]
    tasks = tasks_for(now, jobs, signers.held(others), families.held(others))
    faults = run_all(pool, tasks + _ml_dsa_tasks(now, others))
    recorded, grown = store.figures | store.families, []
    for key, measured in sorted((now.figures | now.families).items()):
        if key in recorded:
            grown += [f"{key}: {fault}" for fault in figures.growth(recorded[key], measured)]
        else:
            faults.append(f"{key} has no figures; run `make bench SCHEME={key.split()[0]}`")
    print(f"bench-check: {len(grown)} figures of {', '.join([HEADLINE, *others])} grew by over 1%")
    return faults + grown


def _perk_extras(store: Store, sets: list[str]) -> list[Task]:
    def streamed() -> None:
        store.stream |= stream.measure(sets)

    def kernels() -> None:
        store.keccak_cycles = figures.measure_keccak()
        store.keccak_cycles_168 = figures.measure_keccak(wait_states=True)
        store.ranking = figures.measure_ranking()

    return [streamed, kernels] if sets else []


def publish(pool: Executor, names: list[str]) -> list[str]:
    compiler, schemes = figures.compiler(), [name for name in names if name != boot.NAME]
    sets, others = ([], []) if names and not schemes else families.split(schemes)
    if names and Store.load().compiler != compiler:
        raise HarnessError("the stored figures are for another compiler; measure all schemes")
    store = Store.load() if names else Store(compiler, 0, {})
    # The slowest sets go first, so that no core is left alone with one at the end.
    jobs = [job for name in reversed(sets) for job in figures.jobs_for(name)]
    tasks = tasks_for(store, jobs, signers.signers(others), families.streams(others))
    tasks += _ml_dsa_tasks(store, others)
    if not names or boot.NAME in names:
        tasks += [_into(store.boot, one.key, partial(boot.measure, one)) for one in boot.BOOTS]
    faults = run_all(pool, _perk_extras(store, sets) + tasks)
    if faults:
        if (earlier := Store.load()).compiler != compiler:
            return faults
        store = store.over(earlier)
        faults.append("what failed keeps its earlier figures; measure it again with SCHEME=")
    store.save()
    tables.write(store)
    if sets:
        plot.draw(store)
    dials = [(name, store.dial(name)) for name in DIAL_SETS if name in sets]
    dials += [(name, [store[Job(name, b)] for b in ("m4stack", "m4", "m4speed")]) for name in sets]
    return faults + [f"{n}: {fault}" for n, points in dials for fault in figures.slowdowns(points)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("sets", nargs="*", help="schemes, families or boot; default: all")
    parser.add_argument("--check", action="store_true")
    args = parser.parse_args()
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        faults = check(pool) if args.check else publish(pool, args.sets)
    except HarnessError as error:
        faults = [str(error)]
    finally:
        pool.shutdown(cancel_futures=True)
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
