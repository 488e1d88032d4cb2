import pytest

from tests.support.commands import make
from tests.support.paths import VERSION


@pytest.fixture(scope="session")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    make("dist", BUILD=folder)
    return folder / f"perk-{VERSION}.tar.gz"
