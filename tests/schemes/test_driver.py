"""The verifying driver checks its arguments and its families."""

import re
from pathlib import Path

import pytest

from tests.support.builds import HOST, link
from tests.support.commands import run

SOURCE = Path(__file__).with_name("driver.c")


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return link(HOST, tmp_path_factory.mktemp("driver") / "driver", SOURCE)


@pytest.mark.parametrize("group", re.findall(r" {4}GROUP\((\w+)\);", SOURCE.read_text()))
def test_a_group_of_checks(program, group):
    assert run(program, group) == "ok\n"
