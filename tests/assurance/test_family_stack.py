"""Each family's stack bounds, and the depth of its wipe, hold on every path of the call graph.

A call by pointer counts as reaching any function whose address the image holds. But a driver calls
one hook of a descriptor at a time, and no hook calls another."""

from dataclasses import replace

from mupq import target
from tests.assurance import matrix, signers, signing_device
from tests.assurance.bounds import (
    call_graph,
    describe,
    published_bound,
    spared_by,
    with_an_interrupt,
)
from tests.support.verifying import MANIFESTS
from tools.assurance.image import Image
from tools.assurance.toolchain import Build, compile_each, link

VERIFYING = [f"perk_sig_verify{form}" for form in ("", "_reader", "_storage", "_stream")]
WHOLE = target.Library.whole()
BUILDS = (
    *(f"m4 gcc {level}" for level in ("-Os", "-O2", "-O3", "-O2 -flto", "-Og -DPERK_LARGE_FRAMES")),
    *("m4 clang -Os", "m4 clang -O3", "m3 clang -O2"),
    *("m3 gcc -Os PERK_COMPACT -DPERK_KECCAK=PERK_KECCAK_MEDIUM", "m3 gcc -Os PERK_COMPACT"),
    *("m4 gcc -O3 PERK_PORTABLE", "m0plus gcc -Os", "m0plus clang -O3", "m0plus gcc -O0"),
    "m4 gcc -Os PERK_RESERVED_R9 -ffixed-r9",
)


def bound_for(build, family, kind):
    word, folder = family.replace("-", "_"), target.family_folders()[family][0].name
    name = f"PERK_{kind}_{word.upper()}_STACK_BYTES"
    return published_bound(build, f"{folder}/perk_sig_{word}.h", name)


def hooks(image, descriptor, count):
    """A descriptor starts with them."""
    return [image.word(descriptor + 4 * i) & ~1 for i in range(count)]


@matrix.each(
    map(Build.parse, [matrix.CHOSEN] if matrix.CHOSEN else BUILDS), False, (), matrix.STACK_CLASSES
)
def test_verifying(build, tmp_path):
    """One image for each family, without its list for the tools, which would bring its signer."""
    build = replace(build, families=WHOLE.families)
    command = [*target.compiler(build.compiler), *build.flags, *target.flags("sections")]
    objects = compile_each(command, WHOLE.sources, tmp_path)
    for family in WHOLE.families:
        names = [name for name, entry in MANIFESTS.items() if entry["family"] == family]
        schemes = [f"perk_sig_{name.replace('-', '_')}" for name in names]
        image = Image(link(build, objects, [*VERIFYING, "perk_sig_key_digest", *schemes], tmp_path))
        graph, (verify, read_key) = (
            call_graph(image, build),
            hooks(image, image.symbols[schemes[0]], 2),
        )
        deepest = max(
            *map(graph.pointing_to(graph.pointed_to - {read_key}).bound, VERIFYING),
            graph.pointing_to(graph.pointed_to - {verify}).bound("perk_sig_key_digest"),
        )
        print(f"{family} on {build}: {describe(deepest)}")
        assert 300 < deepest.depth <= bound_for(build, family, "SIG"), (
            f"{family}: {describe(deepest)}"
        )


@signers.builds(in_ci=matrix.STACK_CLASSES)
def test_signing(build):
    (family,), image = build.families, signing_device.library(build)
    signer, graph = image.symbols[signing_device.symbols(family)[0]], call_graph(image, build)
    *work, wipe = hooks(image, image.word(signer), 4)
    others = graph.pointed_to - {*work, wipe, *hooks(image, image.word(signer + 4), 2)}
    deepest = max(
        graph.pointing_to(others | {hook}).bound(name)
        for hook in (*work, wipe)
        for name in signing_device.API
    )
    print(f"{build}: {describe(deepest)}")
    assert deepest.depth <= bound_for(build, family, "SIGNER"), describe(deepest)

    # The driver calls the hooks and the wipe from one frame.
    wiped = graph.bound(wipe).depth - spared_by(image, image.function_at(wipe).name)
    deepest = max(map(graph.pointing_to(others).bound, work))
    print(f"{build}: {wiped} wiped, for {describe(deepest)}")
    assert with_an_interrupt(deepest) <= wiped, describe(deepest)
