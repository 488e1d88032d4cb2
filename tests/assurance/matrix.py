"""The builds that the checks cover. `make test` takes the quick ones, and `make check-ct` all."""

import functools
import os

import pytest

from tests.assurance import reduce
from tools.assurance.image import Image
from tools.assurance.toolchain import Build, library_sources, thumb_image

QUICK = ("m4 gcc -O2", "m3 clang -Os", "host gcc -O2")
STACK_CLASSES = ("m4 gcc -Os", "m0plus gcc -Os", "m0plus gcc -O0")  # CI holds the bounds of each
EVERY_COMPILER = (
    "m4 {}",
    "m4 {} PERK_CACHELESS",
    "m4 {} PERK_PORTABLE",
    "m3 {}",
    "m0plus {}",
    "host {}",
    "host {} PERK_PORTABLE",
)
SINGLE = (
    "m7 gcc -O2",
    "m33 gcc -O2",
    "m33 clang -O2",
    "m4 gcc -O2 -flto",
    "m3 gcc -Os PERK_COMPACT",
    "m3 gcc -Os PERK_COMPACT -DPERK_KECCAK=PERK_KECCAK_MEDIUM",
    "m4 gcc -Os PERK_RESERVED_R9 -ffixed-r9 -mpure-code",
    "m3 gcc -O2 PERK_PORTABLE",
    "m0plus gcc -Os PERK_COMPACT",
    "m4 gcc -Og -DPERK_LARGE_FRAMES",
)
COMPILERS = [
    f"{name} {level}" for name in ("gcc", "clang") for level in ("-O0", "-Os", "-O2", "-O3")
]
ALL = (*(form.format(compiler) for form in EVERY_COMPILER for compiler in COMPILERS), *SINGLE)
CHOSEN = os.environ.get("CT_BUILD")
# For the checks that take one build.
SHIPPED = Build.parse(CHOSEN if CHOSEN and not CHOSEN.startswith("host") else QUICK[0])

# Scheme, rounds, depth of the tree (0: unchanged) and share of the optional workspace. Between them
# they have both samplers, all three codecs and levels, and every cache.
# BACKWARDS has room for v but not for the permutations, so it finds some shares backwards.
BACKWARDS = ("perk-128-fast-3", 4, 4, 0.08)
SHAPES = (
    ("perk-128-fast-3", 2, 0, 0),
    ("perk-128-fast-5-fy-qo", 2, 4, 1),
    ("perk-128-short-3", 2, 6, 0.5),
    ("perk-192-short-5-fy", 2, 3, 0),
    ("perk-256-fast-3", 2, 3, 1),
    BACKWARDS,
)

SECRET_API = (
    "perk_keygen",
    "perk_check_secret_key",
    "perk_sign",
    "perk_sign_unhedged",
    "perk_sign_init",
    "perk_sign_update",
    "perk_sign_final",
    "perk_sign_final_writer",
    "perk_sign_final_stream_writer",
)
PUBLIC_API = (
    "perk_check_public_key",
    "perk_sign_set_progress",
    "perk_verify_set_progress",
    "perk_verify",
    "perk_verify_init",
    "perk_verify_init_reader",
    "perk_verify_update",
    "perk_verify_final",
    "perk_verify_final_digest",
    "perk_stream_init",
    "perk_stream_read",
    "perk_stream_final",
    "perk_stream_final_digest",
)
HELPERS = ("reduce_scheme", "perk_scheme_named", "perk_workspace_min", "perk_workspace_max")
ROOTS = (*SECRET_API, *PUBLIC_API, *HELPERS)


def each(chosen, host, quick, in_ci=()):
    """A decorator that runs a test for each of these builds that is for Thumb, or for the host."""

    def case(build):
        text = str(build).split(" PERK_SCHEMES")[0]
        marks = [pytest.mark.long] * (text not in quick) + [pytest.mark.ci] * (text in in_ci)
        return pytest.param(build, id=str(build), marks=marks)

    cases = [case(build) for build in chosen if (build.core == "host") == host]
    return pytest.mark.parametrize("build", cases)


def builds(where=lambda build: True, quick=QUICK, in_ci=()):
    """The same for perk.h on Thumb."""
    return each(filter(where, map(Build.parse, [CHOSEN] if CHOSEN else ALL)), False, quick, in_ci)


@functools.cache
def library(build, marks=True):
    sources = [*library_sources(), reduce.SOURCE]
    return Image(thumb_image(build, "library" if marks else "unmarked", sources, ROOTS, marks))
