"""In MEDS's portable build, Valgrind finds no secret in a branch, an address or the workspace."""

from dataclasses import replace

import pytest

from tests.assurance.meds import calls
from tests.assurance.meds.calls import HERE, Call
from tests.assurance.memcheck import findings
from tools.assurance.toolchain import Build

USUAL = Build("host", families=("meds",))
BUILDS = ("host gcc -O2", "host gcc -O3", "host clang -O2")


def memcheck(build, call):
    sources, flags = [*calls.sources(), HERE / "subject.c"], ["-DPERK_PORTABLE=1", calls.WRAPS]
    return findings(build, sources, flags, call.arguments, call.secrets(), call.result)


def assert_clean(build, chosen):
    for call in chosen:
        found = memcheck(build, call)
        assert not found, f"{call}\n{found}"


@calls.builds(BUILDS, quick=(), host=True)
def test_a_key_and_a_signature(build):
    assert_clean(build, [calls.KEYGEN, Call("sign")])


@pytest.mark.long
def test_rare_paths_errors_and_larger_sets():
    retries = calls.RETRY, replace(calls.RETRY, workspace="least")
    assert_clean(USUAL, [*retries, *calls.ERRORS, Call("public_key"), *calls.LARGER_SETS])


@pytest.mark.long
@pytest.mark.parametrize(
    ("fault", "finding", "place"),
    [
        ("shortcut", "Conditional jump or move depends on uninitialised", "(isometry.c:"),
        ("table", "Use of uninitialised value of size", "__wrap_perk_meds_sample (subject.c:"),
    ],
)
def test_a_planted_fault_is_found(fault, finding, place):
    found = memcheck(USUAL, Call("keygen", fault=fault))
    assert finding in found and place in found
