"""The stack figures of perk_bliss.h hold on every path of the call graph, with any sampler."""

import functools

from tests.assurance.bliss.device import API, builds, library, wipe_of
from tests.assurance.bounds import constant, describe, kind_of, spared_by, with_an_interrupt
from tools.assurance.stack import CallGraph


@functools.cache
def call_graph(build):
    return CallGraph(library(build), far_jumps=build.core == "m0plus")


@builds()
def test_no_path_is_deeper_than_published(build):
    kind = kind_of(build)
    if kind == "THUMB2" and build.has("PERK_RESERVED_R9"):
        kind = "PORTABLE"
    deepest = max(map(call_graph(build).bound, API))
    print(f"{build}: {describe(deepest)}")
    limit = constant("bliss/perk_bliss.h", f"PERK_BLISS_STACK_BYTES_{kind}")
    assert deepest.depth <= limit, describe(deepest)


@builds()
def test_the_wipe_goes_deeper_than_any_path_and_an_interrupt_on_top(build):
    graph = call_graph(build)
    for name in API:
        if name != "perk_bliss_sign_update":  # which handles no secret
            work = graph.bound(name, without=wipe_of(name))
            wiped = graph.bound(name).depth - spared_by(graph.image, wipe_of(name))
            print(f"{build}: {wiped} wiped, for {describe(work)}")
            assert with_an_interrupt(work) <= wiped, describe(work)
