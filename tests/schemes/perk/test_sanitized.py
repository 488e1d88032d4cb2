import os
import sys

import pytest

from tests.schemes.perk.support import HERE
from tests.support.builds import SANITIZE, SOURCES, compile_for_host
from tests.support.commands import stdout_of

VECTORS, PORTABLE = "-DPERK_PORTABLE=0", "-DPERK_PORTABLE=1"
SLOWEST = PORTABLE, "writer"


@pytest.fixture(scope="module")
def environment(request, tmp_path_factory):
    """The portable build takes the parties one by one, as a Cortex-M does."""
    out = tmp_path_factory.mktemp("sanitized") / "libperk.so"
    compile_for_host(out, "-shared", "-fPIC", "-Wl,-Bsymbolic", request.param, *SANITIZE, *SOURCES)
    runtime = stdout_of("cc", "-print-file-name=libasan.so").strip()
    settings = {"LD_PRELOAD": runtime, "ASAN_OPTIONS": "detect_leaks=0"}
    return {**os.environ, **settings, "PERK_TEST_LIBRARY": str(out)}


@pytest.mark.long
@pytest.mark.parametrize(
    ("environment", "module"),
    [
        pytest.param(build, module, marks=[pytest.mark.ci] * ((build, module) != SLOWEST))
        for build in (VECTORS, PORTABLE)
        for module in ("cases", "errors", "readers", "writer", "progress")
    ],
    indirect=["environment"],
    scope="module",
)
def test_under_asan_and_ubsan(environment, module):
    command = sys.executable, "-m", "pytest", "-qs", "-p", "no:cacheprovider"
    assert stdout_of(*command, HERE / f"test_{module}.py", env=environment).endswith(" 0 failed\n")
