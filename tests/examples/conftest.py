import pytest

from tests.support.commands import make


@pytest.fixture(scope="session")
def perk_command(tmp_path_factory):
    folder = tmp_path_factory.mktemp("command")
    make("cli", BUILD=folder)
    return folder / "bin/perk"
