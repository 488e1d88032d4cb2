"""On the host, Valgrind finds no secret of any signer in a branch, an address, an output or the
workspace. To it, the secrets are undefined. Its CPU has AVX2 if this one has."""

import functools
import subprocess
from dataclasses import replace

import pytest

from tests.assurance import signers
from tests.assurance.signers import BLISS, BLISS_KEYGEN, MEDS, MEDS_KEYGEN, PERK, Call, usual_build
from tests.support.marks import long, needs_x86
from tools.assurance.replay import PARTS
from tools.assurance.toolchain import host_program

USUAL = {
    "perk": [
        *signers.PERK_SHAPES,
        *(replace(PERK, function=f) for f in ("public_key", "perk_sign")),
    ],
    "bliss": [BLISS_KEYGEN, BLISS, replace(BLISS, function="public_key", key=None)],
    "meds": [MEDS_KEYGEN, MEDS],
    "ml-dsa": signers.ML_DSA_USUAL,
}
WHOLE = ("perk-128-fast-3", "perk-128-short-3-fy", "perk-192-fast-5-qo", "perk-256-fast-5")
FURTHER = {
    "perk": [Call("sign", name, spare=33 * index) for index, name in enumerate(WHOLE)],
    "meds": [
        *signers.MEDS_FURTHER,
        signers.RETRY,
        *signers.errors(MEDS),
        *signers.MEDS_LARGER_SETS,
    ],
}


@functools.cache
def program(build, symbol, *more):
    (family,) = build.families
    flags = [*build.flags, "-DPERK_VALGRIND"]
    link = [f"-DSIGNER={symbol}", signers.SUBJECT, *[signers.MEDS_WRAPS] * (family == "meds")]
    sources = [*signers.sources(family), PARTS / "memcheck_main.c"]
    return host_program(
        build.folder_name("valgrind"), build.compiler, flags, sources, [*link, *more]
    )


def findings(build, call, *more):
    arguments = (word.encode("latin-1") for word in call.arguments)
    command = ["valgrind", "--quiet", program(build, call.symbol, *more), *arguments]
    done = subprocess.run(command, input=call.secrets(), capture_output=True, check=False)
    assert done.stdout == b"%d\n" % call.result, done.stderr.decode()
    return done.stderr.decode()


@signers.builds(host=True)
def test_keys_and_signatures(build):
    assert {str(c): text for c in USUAL[build.families[0]] if (text := findings(build, c))} == {}


@pytest.mark.long
@pytest.mark.parametrize("family", FURTHER)
def test_whole_signatures_rare_paths_and_errors(family):
    build = usual_build(family, "host")
    assert {str(c): text for c in FURTHER[family] if (text := findings(build, c))} == {}


BRANCH, ADDRESS = "Conditional jump or move depends on", "Use of uninitialised value of size"
PLANTED_AT = signers.SUBJECT.read_text().partition("/* planted branch */")[0].count("\n") + 1


@pytest.mark.parametrize(
    ("call", "finding", "place"),
    [
        (replace(PERK, fault="branch"), BRANCH, f"(subject.c:{PLANTED_AT})"),
        long(replace(BLISS, scheme="bliss-i-ky"), BRANCH, "(sampler_knuth_yao.c:"),
        long(replace(BLISS, scheme="bliss-i-ky"), ADDRESS, "(sampler_knuth_yao.c:"),
        long(replace(MEDS_KEYGEN, fault="shortcut"), BRANCH, "(isometry.c:"),
        long(replace(MEDS_KEYGEN, fault="table"), ADDRESS, "__wrap_perk_meds_sample (subject.c:"),
    ],
    ids=str,
)
def test_a_leak_is_found_and_named(call, finding, place):
    found = findings(usual_build(call.family, "host"), call)
    assert finding in found and place in found


@needs_x86("avx2", "bmi2")
@pytest.mark.parametrize(
    ("call", "kernel"),
    [
        (PERK, "perk_sort_avx2"),
        long(PERK, "perk_keccak4_avx2"),
        long(signers.ML_DSA, "perk_ml_dsa_ntt_avx2"),
    ],
    ids=str,
)
def test_it_follows_secrets_through_a_vector_kernel(call, kernel):
    planted = signers.SUBJECT.with_name("planted_vector.c")
    more = (
        planted,
        f"-DKERNEL={kernel}",
        f"-DWAYS={int('keccak4' in kernel)}",
        f"-Wl,--wrap={kernel}",
    )
    found = findings(usual_build(call.family, "host"), call, *more)
    assert BRANCH in found and "(planted_vector.c:" in found
