"""Each family's stack bound for perk_sig.h holds on every path of the call graph."""

from dataclasses import replace

import pytest

from mupq import target
from tests.assurance import matrix
from tests.assurance.bounds import constant, describe, kind_of, published_bound
from tests.support.verifying import MANIFESTS
from tools.assurance.image import Image
from tools.assurance.stack import CallGraph
from tools.assurance.toolchain import Build, cached, compile_each, link, version

API = (
    "perk_sig_verify",
    "perk_sig_verify_storage",
    "perk_sig_verify_stream",
    "perk_sig_key_digest",
)
WHOLE = target.Library.whole()
BUILDS = (
    "m4 gcc -Os",
    *(
        "m4 gcc -O2",
        "m4 gcc -O3",
        "m4 gcc -O2 -flto",
        "m4 clang -Os",
        "m4 clang -O3",
        "m3 clang -O2",
    ),
    *("m3 gcc -Os PERK_COMPACT -DPERK_KECCAK=PERK_KECCAK_MEDIUM", "m3 gcc -Os PERK_COMPACT"),
    *("m4 gcc -O3 PERK_PORTABLE", "m0plus gcc -Os", "m0plus clang -O3", "m0plus gcc -O0"),
)


def objects(build):
    command = [*target.compiler(build.compiler), *build.flags, *target.flags("sections")]

    def make(folder):
        for stale in folder.glob("*.o"):
            stale.unlink()
        compile_each(command, WHOLE.sources, folder)

    recipe = version(command[0]), command
    return cached(build.folder_name("families"), WHOLE.sources, recipe, make).glob("*.o")


def bound_for(family, build):
    """MEDS states its own for every build, and the other families for the builds with assembly."""
    if kind_of(build) != "THUMB2" and family != "meds":
        return published_bound(build)
    word, folder = family.replace("-", "_"), target.family_folders()[family][0].name
    ending = "_UNOPTIMISED" * (kind_of(build) == "UNOPTIMISED")
    return constant(f"{folder}/perk_sig_{word}.h", f"PERK_SIG_{word.upper()}_STACK_BYTES{ending}")


@pytest.mark.long
@pytest.mark.parametrize(
    "text", [t for t in ([matrix.CHOSEN] if matrix.CHOSEN else BUILDS) if not t.startswith("host")]
)
def test_no_path_is_deeper_than_published(text, tmp_path):
    """One image for each family, since a call by pointer counts as reaching any function."""
    build = replace(Build.parse(text), families=WHOLE.families)
    compiled = sorted(objects(build))
    for family in WHOLE.families:
        # Not the family's list for the tools, which would bring its signer and converters.
        names = [name for name, entry in MANIFESTS.items() if entry["family"] == family]
        roots = *API, *(f"perk_sig_{name.replace('-', '_')}" for name in names)
        image = Image(link(build, compiled, roots, tmp_path))
        graph = CallGraph(image, far_jumps=build.core == "m0plus")
        deepest = max(graph.bound(name) for name in API)
        print(f"{family} on {text}: {describe(deepest)}")
        assert 300 < deepest.depth <= bound_for(family, build), f"{family}: {describe(deepest)}"
