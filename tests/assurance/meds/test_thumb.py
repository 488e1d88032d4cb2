"""On MEDS's Thumb binary, no secret steers the timing or outlives a call, and the stack's bound and
the depth of its wipe hold on every path."""

import functools
import struct
from dataclasses import replace

import pytest

from tests.assurance.bounds import constant, describe, kind_of, spared_by, with_an_interrupt
from tests.assurance.firmware import DRAWING, REPORTING, ROOM, Caller, options_for
from tests.assurance.meds import calls
from tests.assurance.meds.calls import MESSAGE, Call
from tools.assurance.image import Image
from tools.assurance.stack import CallGraph
from tools.assurance.toolchain import Build, thumb_image

FUNCTIONS = ("keygen", "public_key", "sign", "sign_reader", "sign_unhedged")
API = [f"perk_meds_{function}" for function in FUNCTIONS]
HELPERS = (
    "reduce_meds",
    "perk_meds_workspace_min",
    "perk_sig_meds_21595",
    "perk_sig_meds_21595_ph",
)
WIPE = "perk_meds_wipe_stack"
USUAL = Build("m4", "gcc", "-Os", families=("meds",))
BUILDS = ("m4 gcc -Os", "m4 gcc -O2", "m4 gcc -O3", "m4 clang -Os", "m4 clang -O3", "m3 gcc -O2")
BUILDS += ("m0plus gcc -Os", "m0plus gcc -O0", "m4 clang -O0")


@functools.cache
def image(build):
    return Image(thumb_image(build, "library", calls.sources(), (*API, *HELPERS)))


class Device(Caller):
    def __init__(self, build):
        super().__init__(image(build), options_for(build))
        self.graph = call_graph(build)

    def _report(self, offset, out):
        """Serves as the reader, whose one byte is another at each reading."""
        if not offset:
            self.reports.append(offset)
            self.machine.value[out], self.machine.secret[out] = len(self.reports), 0
        return int(not offset)

    def make(self, call):
        allocate, secret = self.machine.allocate, call.secret_key
        full = self.image.symbols["perk_sig_" + call.scheme.replace("-", "_")]
        scheme = self.call("reduce_meds", allocate("scheme", ROOM), full, call.rounds, expect=None)
        signs = "sign" in call.function
        size = self.call("perk_meds_workspace_min", scheme, int(signs), expect=None)
        output = allocate("output", call.output_bytes)
        key = allocate("secret key", secret, len(secret))
        draw = allocate("draw", call.drawn, len(call.drawn))
        self.may_hold_secrets += [key, draw]
        self.draws = [(call.drawn, len(call.drawn), int(call.fault == "generator"))]
        message, random = [allocate("message", MESSAGE)], (self.thread.CALLBACK, DRAWING)
        reader = allocate("reader", struct.pack("<2I", self.thread.CALLBACK, REPORTING))
        arguments = {
            "keygen": ([key], *random),
            "public_key": ([key],),
            "sign": (message, [key], *random),
            "sign_reader": (reader, [key], *random),
            "sign_unhedged": (message, [key], [draw]),
        }[call.function]
        workspace = allocate("workspace", size, skew=1)
        name = f"perk_meds_{call.function}"
        self.call(name, scheme, [output], *arguments, [workspace], expect=call.result)
        assert self.read(output).rstrip(b"\0") == call.output
        assert self.thread.stack_used <= self.graph.bound(name).depth


def assert_clean(build, chosen):
    device = Device(build)
    for call in chosen:
        device.make(call)
    device.assert_clean()


@functools.cache
def call_graph(build):
    graph = CallGraph(image(build), far_jumps=build.core == "m0plus")
    # A signer compares the verifier's address, and calls neither that nor the readers that it uses.
    graph.pointed_to &= {f.address for f in graph.image.functions if f.name == "read_span"}
    assert graph.pointed_to
    return graph


@calls.builds(BUILDS, quick=BUILDS[:1])
def test_no_path_is_deeper_than_published_or_than_the_wipe(build):
    graph = call_graph(build)
    deepest = max(map(graph.bound, API))
    print(f"{build}: {describe(deepest)}")
    name = "PERK_MEDS_STACK_BYTES" + "_UNOPTIMISED" * (kind_of(build) == "UNOPTIMISED")
    assert deepest.depth <= constant("meds/perk_meds.h", name), describe(deepest)
    wipe = graph.image.symbols[WIPE] & ~1
    own = graph.bound(WIPE).depth - spared_by(graph.image, WIPE)
    wipes = {
        (graph.image.function_at(entry).name, depth + own)
        for entry, routine in list(graph._routines.items())  # all that the API reaches
        for depth, callee in routine.calls
        if callee == wipe
    }
    assert len(wipes) >= 3
    for caller, reach in wipes:
        work = graph.bound(caller, without=WIPE)
        assert with_an_interrupt(work) <= reach, f"wipes {reach} of {describe(work)}"


@calls.builds(BUILDS, quick=BUILDS[:1])
def test_key_generation(build):
    assert_clean(build, [calls.KEYGEN])


@calls.builds([text for text in BUILDS if "-O0" not in text], quick=())
def test_signing(build):
    assert_clean(build, [Call("sign", rounds=4)])


@pytest.mark.long
def test_a_retry_and_every_error():
    errors = (replace(call, rounds=4) for call in calls.ERRORS)
    assert_clean(USUAL, [calls.RETRY, Call("public_key"), *errors])
