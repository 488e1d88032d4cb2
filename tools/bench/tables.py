"""The tables in the docs. Each replaces what stands between its two marker comments."""

import re
from dataclasses import replace

from examples.stream.demo import BIT_RATES
from mupq import tools
from mupq.platforms import FAST_HZ
from tools.ranking.bench import LENGTHS, TASKS

from .boot import boot_time
from .family_tables import family, schemes
from .figures import (
    BASELINES,
    BUILDS,
    DIAL_SETS,
    HEADLINE,
    OPERATIONS,
    SETS,
    VARIANT_BUILDS,
    VARIANT_SETS,
    Figures,
    Job,
    Store,
    constants,
)
from .markdown import millions, span, table
from .ml_dsa import ml_dsa_signing
from .stream import runs

PAGES: tuple[str, ...] = ("README.md", "docs/benchmarks.md", "docs/choosing.md", "docs/ranking.md")
PAGES += tuple(f"docs/schemes/{page.name}" for page in sorted(tools.ROOT.glob("docs/schemes/*.md")))
SPONGE = 208


def with_gain(figures: Figures, baseline: Figures, operation: str) -> str:
    name = f"{operation}_cycles"
    gain = f" ({baseline[name] / figures[name]:.2f}x)" if figures is not baseline else ""
    return millions(figures[name]) + gain


def rows_of(store: Store, name: str) -> list[tuple[str, Figures]]:
    return [("pqm4", BASELINES[name]), *((f"`{b}`", store[Job(name, b)]) for b in BUILDS)]


def headline(store: Store) -> str:
    header = HEADLINE, "sign, M cycles", "verify, M cycles", "RAM to sign", "RAM to verify", "flash"
    rows = [
        [label]
        + [with_gain(figures, BASELINES[HEADLINE], operation) for operation in OPERATIONS[1:]]
        + [f"{figures[name]:,}" for name in ("sign_ram", "verify_ram", "flash")]
        for label, figures in rows_of(store, HEADLINE)
    ]
    return table(header, rows)


def builds(store: Store) -> str:
    others = ("m4stack", "sign"), ("m4stack", "verify"), ("m4speed", "sign")
    header = ["set", *OPERATIONS, "sign RAM", "verify RAM", *(f"`{b}`: {op}" for b, op in others)]
    rows = []
    for name, baseline in BASELINES.items():
        usual = store[Job(name, "m4")]
        rows.append(
            [name, millions(usual["keygen_cycles"])]
            + [with_gain(usual, baseline, operation) for operation in OPERATIONS[1:]]
            + [f"{usual[f'{operation}_ram']:,}" for operation in OPERATIONS[1:]]
            + [millions(store[Job(name, build)][f"{op}_cycles"]) for build, op in others]
        )
    return table(header, rows)


def variants(store: Store) -> str:
    def change(ending: str, build: str, key: str) -> str:
        found = sorted(
            store[Job(name + ending, build)][key] / store[Job(name, build)][key] - 1
            for name in VARIANT_SETS
        )
        return span([f"{share:+.1%}" for share in found])

    rows = (
        [f"`{ending}`, `{build}`"]
        + [change(ending, build, f"{op}_cycles") for op in OPERATIONS[1:]]
        for ending, build in VARIANT_BUILDS
    )
    return table(["variant, build", *OPERATIONS[1:]], rows)


def constant(name: str, what: str) -> int:
    return constants()[f"{name.replace('-', '_')}_{what}".upper()]


def memory(store: Store) -> str:
    """Under `m4stack`, for the smallest set and the largest."""
    parts = ("sponges", "seed tree", "public key", "vectors and the rest")
    columns = []
    for name, dial, seed, depth in (HEADLINE, HEADLINE, 16, 5), (SETS[-1], DIAL_SETS[-1], 32, 8):
        key = constant(name, "public_key_bytes")
        fixed = {
            "sign": [3 * SPONGE, (depth + 2) * seed, 0],
            "verify": [3 * SPONGE, (2 * depth + 1) * seed, key],
        }
        for operation, sizes in fixed.items():
            least, most = (constant(name, f"{operation}_workspace_{e}") for e in ("min", "max"))
            # The dial starts at the least workspace, where all else is stack.
            ram = store[Job(name, "m4stack")][f"{operation}_ram"]
            stack = store.dial(dial)[0][f"{operation}_ram"]
            stack -= constant(dial, f"{operation}_workspace_min")
            cells = [*sizes, least - sum(sizes), stack, ram - stack - least, ram, most]
            columns.append([f"{name}: {operation}", *(f"{cell:,}" for cell in cells)])
    header = [
        "",
        *parts,
        "stack and context",
        "room for caches",
        "total",
        "largest useful workspace",
    ]
    return table(header, columns)


def seconds(store: Store, job: Job) -> list[str]:
    """To sign and to verify at 168 MHz. What is not measured stays empty."""
    figures = store.figures.get(job.key)
    return [
        f"{figures[f'{op}_cycles'] / FAST_HZ:.2f} s" if figures else "" for op in OPERATIONS[1:]
    ]


def sets(store: Store) -> str:
    header = "set", "public key", "signature", "with `-qo`", "sign at 168 MHz", "verify at 168 MHz"
    kinds = "public_key_bytes", "signature_bytes", "qo_signature_bytes"
    rows = (
        [
            name,
            *(f"{constant(name, kind):,}" for kind in kinds),
            *seconds(store, Job(name, "m4", wait_states=True)),
        ]
        for name in SETS
    )
    return table(header, rows)


def wait_states(store: Store) -> str:
    plain = Job(HEADLINE, "m4")
    ways = {
        "24 MHz": plain,
        "168 MHz": replace(plain, wait_states=True),
        "168 MHz, kernels in SRAM": replace(plain, wait_states=True, kernels_in_ram=True),
    }

    def cycles(job: Job, name: str) -> str:
        more = f" ({store[job][name] / store[plain][name] - 1:+.0%})" if job != plain else ""
        return millions(store[job][name]) + more

    rows = (
        [label, *(cycles(job, f"{op}_cycles") for op in OPERATIONS), f"{store[job]['sign_ram']:,}"]
        for label, job in ways.items()
        if job.key in store.figures
    )
    return table([f"{HEADLINE}, `m4`", *OPERATIONS, "sign RAM"], rows)


def stream(store: Store) -> str:
    """For the headline set, with each size of image, and for the slowest."""
    header = ["set", "image", "RAM", "verifier's flash", "all flash", "cycles", "longest gap"]
    rows = [
        [name, f"{size:,}"]
        + [f"{figures[key]:,}" for key in ("ram", "verifier_flash", "firmware_flash")]
        + [f"{figures['cycles'] / 1e6:,.0f}", f"{figures['longest_gap'] / 1e6:.1f}"]
        + [f"{8000 * figures['wire_bytes'] / rate:,.0f}" for rate in BIT_RATES.values()]
        for key, (name, size) in sorted(runs(SETS).items(), key=lambda run: run[1])
        if name in (HEADLINE, "perk-256-short-3") and (figures := store.stream.get(key))
    ]
    return table([*header, *(f"ms at {rate}" for rate in BIT_RATES)], rows)


def ranking(store: Store) -> str:
    lengths = str(min(LENGTHS)), str(max(LENGTHS))

    def cycles(task: str) -> str:
        figures = store.ranking.get(task)
        return span([f"{figures[n]:,}" for n in lengths]) if figures else ""

    rows = (
        [f"{codec}, {way}", *(cycles(f"{codec} {way} {build}") for build in ("scalar", "default"))]
        for codec, way in TASKS
    )
    return table([f"n = {span(lengths)}", "portable C", "default"], rows)


def method(store: Store) -> str:
    at_168 = f", or {store.keccak_cycles_168:,} at 168 MHz" if store.keccak_cycles_168 else ""
    once, twice, verify = (
        millions(BASELINES[HEADLINE][f"keccak_calls_{kind}"] * store.keccak_cycles)
        for kind in ("sign_once", "sign_twice", "verify")
    )
    return (
        f"The compiler is {store.compiler}, at `-Os`.\n"
        f"One Keccak-f[1600] takes {store.keccak_cycles:,} cycles{at_168}.\n"
        f"The Keccak floor of {HEADLINE} is {once} to {twice} million cycles to sign, "
        f"and {verify} to verify.\n"
    )


def filled(text: str, store: Store) -> str:
    blocks = headline, builds, variants, memory, sets, wait_states, stream, ranking, method
    writers = {block.__name__: block for block in (*blocks, schemes, boot_time)}
    writers["ml-dsa-signing"] = ml_dsa_signing

    def content(name: str) -> str:
        return writers[name](store) if name in writers else family(store, name)

    return re.sub(
        r"(<!-- figures: ([\w-]+) -->\n).*?(?=<!-- end -->)",
        lambda found: found[1] + content(found[2]),
        text,
        flags=re.DOTALL,
    )


def write(store: Store) -> None:
    for page in (tools.ROOT / name for name in PAGES):
        page.write_text(filled(page.read_text(), store))
