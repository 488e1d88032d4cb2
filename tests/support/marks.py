import pytest


def long(*values, **options):
    """A case that only `make test-long` runs."""
    return pytest.param(*values, marks=pytest.mark.long, **options)
