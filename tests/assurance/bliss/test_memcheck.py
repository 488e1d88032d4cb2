"""On the host, Valgrind finds no secret of BLISS's in a branch, an address or a workspace."""

from pathlib import Path

import pytest

from tests.assurance.bliss.device import DEFAULT, FAMILIES, builds, case, secret_key, sources
from tests.assurance.memcheck import findings
from tools.assurance.toolchain import Build


def memcheck(build, scheme):
    """The draws take rare paths."""
    making, signing = case("keygen", "no inverse"), case("sign", "kept, then dropped")
    secrets = bytes.fromhex(making["seed"] + signing["random"]) + secret_key()
    arguments = scheme, bytes.fromhex(signing["message"])
    subject = Path(__file__).with_name("subject.c")
    return findings(build, [*sources(), subject], [], arguments, secrets)


@builds(host=True)
def test_key_generation_and_signing(build):
    assert memcheck(build, DEFAULT) == ""


@pytest.mark.long
def test_a_sampler_of_the_papers_is_found():
    found = memcheck(Build("host", families=FAMILIES), "bliss-i-ky")
    assert "Conditional jump" in found and "Use of uninitialised value" in found
    assert "(sampler_knuth_yao.c:" in found
