import fcntl
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.paths import ROOT


@pytest.fixture(scope="session")
def program(tmp_path_factory):
    """PERK_TEST_COMMAND names another build to test, such as an installed or a sanitized one."""
    if given := os.environ.get("PERK_TEST_COMMAND"):
        return Path(given).resolve()
    with open(ROOT / "mk" / "cli.mk") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        subprocess.run(["make", "-s", "cli", "BUILD=build"], cwd=ROOT, check=True)
    return shutil.copy(ROOT / "build" / "bin" / "perk", tmp_path_factory.mktemp("bin"))


def pytest_unconfigure(config):
    """Ends the output with one plain line of totals."""
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter and not hasattr(config, "workerinput"):
        count = {kind: len(reporter.stats.get(kind, [])) for kind in ("passed", "failed", "error")}
        print(f"{count['passed']} passed, {count['failed'] + count['error']} failed")
