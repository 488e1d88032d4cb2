import os

import pytest

from tests.schemes.perk.binding import Library
from tests.schemes.perk.support import CASES
from tests.support.builds import SOURCES, compile_for_host


@pytest.fixture(scope="session")
def library(tmp_path_factory):
    """test_sanitized.py runs these tests again with a library of its own."""
    if path := os.environ.get("PERK_TEST_LIBRARY"):
        return Library(path)
    out = tmp_path_factory.mktemp("library") / "libperk.so"
    return Library(compile_for_host(out, "-shared", "-fPIC", "-Wl,-Bsymbolic", *SOURCES))


@pytest.fixture(scope="session")
def signed(library):
    """Scheme, public key, secret key, message and signature of a valid case, by its id."""
    made = {}

    def get(number):
        if number not in made:
            case = next(case for case in CASES["valid"] if case["id"] == number)
            scheme = library.scheme(case["scheme"])
            made[number] = (scheme, *scheme.signed_case(case))
        return made[number]

    return get
