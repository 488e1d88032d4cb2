import pytest

from tests.packaging.commands import VERSION, make


@pytest.fixture(scope="session")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    make("dist", BUILD=folder)
    return folder / f"perk-{VERSION}.tar.gz"
