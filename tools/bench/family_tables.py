"""The tables of the families beside PERK. What is not measured is left out."""

import re

from mupq.errors import HarnessError
from mupq.schemes import NEON

from .families import CORES, OTHERS, SCHEMES, SIGNERS, VERIFIERS, Stream
from .figures import OPERATIONS, SETS, Figures, Job, Store
from .markdown import millions, span, table
from .signers import Signer

RAM = [f"{operation}_ram" for operation in OPERATIONS]


def _label(name: str) -> str:
    scheme = SCHEMES[name]
    marks = " (broken)" * (scheme.standing == "broken") + " (leaks the key)" * scheme.leaks_timing
    return f"`{name}`{marks}"


def _thousands(count: int) -> str:
    return f"{round(count / 1e3):,}"


def _streams(store: Store, names: list[str]) -> str:
    rows = []
    for name in names:
        m4, m3 = (store.families.get(Stream(name, core).key) for core in CORES)
        if m4 and m3:
            cells = [f"{m4[size]:,}" for size in ("key_bytes", "signature_bytes")]
            cells += [f"{max(m4['verify_ram'], m3['verify_ram']):,}"]
            cells += [f"{_thousands(m4['verify_cycles'])}/{_thousands(m3['verify_cycles'])}"]
            cells += [f"{m4['flash']:,}/{m3['flash']:,}"]
            rows.append([_label(name), *cells])
    header = "RAM", "k cycles, M4/M3", "flash, M4/M3"
    caption = "These are [estimates for verifying a stream](../benchmarks.md#the-other-families).\n"
    return caption + "\n" + table(["scheme", "key", "signature", *header], rows) if rows else ""


def _signer_row(name: str, counts: list[str], got: Figures) -> list[str]:
    return [_label(name), *counts, f"{max(got[key] for key in RAM):,}", f"{got['flash']:,}"]


def _on_the_m4(store: Store, names: list[str]) -> str:
    rows = []
    for name in names:
        plain, fast = (store.families.get(Signer(name, "m4", waits).key) for waits in (False, True))
        if plain and fast:
            cycles = [_thousands(plain[f"{operation}_cycles"]) for operation in OPERATIONS]
            rows.append(_signer_row(name, [*cycles, _thousands(fast["sign_cycles"])], plain))
    caption = "The NIST API takes these thousands of estimated cycles on a Cortex-M4.\n\n"
    header = "scheme", *OPERATIONS, "sign at 168 MHz", "most RAM", "flash"
    return caption + table(header, rows) if rows else ""


def _with_neon(store: Store, names: list[str]) -> str:
    rows = [
        _signer_row(name, [millions(got[f"{op}_instructions"]) for op in OPERATIONS], got)
        for name in names
        if (got := store.families.get(Signer(name, NEON).key))
    ]
    caption = "The NIST API takes these millions of instructions (not cycles) with NEON.\n\n"
    return caption + table(["scheme", *OPERATIONS, "most RAM", "code"], rows) if rows else ""


def family(store: Store, name: str) -> str:
    """For a family's page."""
    kin = [scheme for scheme in OTHERS if name in SCHEMES[scheme].groups]
    if not kin:
        raise HarnessError(f"a page asks for the figures `{name}`, which is no table or family")
    return "\n".join(filter(None, (one(store, kin) for one in (_with_neon, _on_the_m4, _streams))))


def schemes(store: Store) -> str:
    """On the Cortex-M4. Sets share a row if their names agree up to the first number."""

    found = {name: store[Job(name, "m4stack")] for name in SETS}
    found |= {n: f for n in VERIFIERS if (f := store.families.get(Stream(n, "m4").key))}
    groups: dict[tuple[str, str], list[str]] = {}
    for name in (*SETS, *VERIFIERS):
        groups.setdefault((re.split(r"-\d", name)[0], str(SCHEMES[name].standing)), []).append(name)
    rows = []
    for (stem, standing), names in groups.items():
        if not (measured := [found[name] for name in names if name in found]):
            continue
        count = f"{len(measured)} of " * (len(measured) < len(names)) + str(len(names))
        label = f"`{stem}-*`, {count} sets" if names[1:] else f"`{names[0]}`"
        verifier = VERIFIERS.get(names[0])
        page = f"schemes/{verifier.folder.name}" if verifier else "choosing"
        cycles, ram = (sorted(got[f"verify_{k}"] for got in measured) for k in ("cycles", "ram"))
        operations = ", ".join(OPERATIONS) if names[0] in (*SETS, *SIGNERS) else "verify"
        figures = span([millions(n) for n in cycles]), span([f"{n:,}" for n in ram])
        rows.append([f"[{label}](docs/{page}.md)", standing, operations, *figures])
    header = "schemes", "standing", "operations", "verify, M cycles", "RAM to verify"
    return table(header, rows, labels=3)
