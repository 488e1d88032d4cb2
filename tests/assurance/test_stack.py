"""The published stack and RAM figures hold on every path of the call graph."""

import pytest

from tests.assurance import bounds, matrix, nist
from tests.assurance.bounds import constant, describe, published_bound, spared_by, with_an_interrupt
from tests.assurance.firmware import Firmware
from tests.schemes.perk import model
from tools.assurance.stack import CallGraph
from tools.assurance.toolchain import Build

WIPE = "perk_wipe_stack"
FIXED_RAM = {"m4stack": 4096, "m4speed": 65536}


def call_graph(build):
    return bounds.call_graph(matrix.library(build), build)


def test_a_call_by_pointer_can_reach_only_the_memory_reader():
    graph = call_graph(Build())
    assert {graph.image.function_at(at).name for at in graph.pointed_to} == {"read_memory"}


@matrix.builds(in_ci=matrix.STACK_CLASSES)
def test_no_path_is_deeper_than_published(build):
    deepest = max(call_graph(build).bound(name) for name in matrix.SECRET_API + matrix.PUBLIC_API)
    print(f"{build}: {describe(deepest)}")
    assert deepest.depth <= published_bound(build), describe(deepest)


@matrix.builds(in_ci=matrix.STACK_CLASSES)
def test_the_wipe_goes_deeper_than_any_path_and_an_interrupt_on_top(build):
    graph = call_graph(build)
    for name in set(matrix.SECRET_API) - {"perk_sign_update"}:  # which handles no secret
        work = graph.bound(name, without=WIPE)
        wiped = graph.bound(name).depth - spared_by(graph.image, WIPE)
        assert with_an_interrupt(work) <= wiped, describe(work)


@matrix.builds(in_ci=matrix.STACK_CLASSES)
def test_no_run_is_deeper_than_the_call_graph_allows(build):
    device = Firmware(build, "perk-128-fast-3-qo", rounds=2, depth=3)
    for name, operation in (
        ("keygen", device.keygen),
        ("sign", device.sign),
        ("verify", device.verify),
    ):
        operation()
        assert 200 < device.thread.stack_used <= call_graph(build).bound(f"perk_{name}").depth


@pytest.mark.parametrize(
    ("name", "impl"),
    [
        pytest.param(name, impl, marks=[pytest.mark.long] * ((name, impl) != nist.QUICK))
        for name in model.SETS
        for impl in nist.IMPLS
    ],
)
def test_a_nist_build_fits_its_ram(name, impl):
    image = nist.library(name, impl)
    graph = CallGraph(image)
    for function, operation in nist.API.items():
        limit = FIXED_RAM.get(impl) or constant(f"{name}/api.h", f"PERK_NIST_{operation}_RAM")
        bound = graph.bound(function)
        print(f"{name} {impl}: {describe(bound)}")
        assert bound.depth + image.static_bytes <= limit, describe(bound)
