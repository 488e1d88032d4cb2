from tests.cli.conftest import program  # noqa: F401
