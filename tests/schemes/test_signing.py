"""One conformance suite for every signer, under ASan and UBSan."""

import re
from pathlib import Path

import pytest

from mupq.schemes import scan
from tests.assurance import reduce
from tests.support.builds import HOST, SANITIZE, link, nist_library
from tests.support.commands import run
from tests.support.marks import long

SOURCE = Path(__file__).with_name("signing.c")
GROUPS = re.findall(r" {4}GROUP\((\w+)\);", SOURCE.read_text())
QUICK = ("perk-128-fast-3", "bliss-i", "ml-dsa-44", "meds-21595")
# Of PERK, each level and variant.
SIGNERS = [name for name, scheme in scan().items() if scheme.builds and name[:4] != "perk"]
SIGNERS += ["perk-128-fast-3", "perk-192-fast-5-qo", "perk-256-fast-5-fy", "perk-128-fast-5-fy-qo"]


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    listed = " ".join(f"X({name.replace('-', '_')})" for name in SIGNERS)
    flags = f"-DSIGNERS(X)={listed}", "-DPERK_WITH_PERK=1"
    return link(HOST, tmp_path_factory.mktemp("signing") / "signing", SOURCE, reduce.SOURCE, *flags)


@pytest.mark.parametrize("group", GROUPS)
@pytest.mark.parametrize("name", [name if name in QUICK else long(name) for name in SIGNERS])
def test_a_signer(program, name, group):
    assert run(program, name.replace("-", "_"), group) == "ok\n"


@pytest.mark.parametrize("group", [group for group in GROUPS if "damaged" not in group])
def test_a_seed_as_the_key(program, group):
    """A seed with any bit changed is another key, and as good."""
    assert run(program, "ml_dsa_44", group, "seed") == "ok\n"


@pytest.mark.parametrize("name", [*QUICK[:3], long(QUICK[3])])
def test_the_nist_api(tmp_path, name):
    library = nist_library(
        tmp_path, name, "ref", "PLATFORM=host", f"EXTRA_CFLAGS={' '.join(SANITIZE)}"
    )
    run(
        "cc",
        *SANITIZE,
        f"-I{tmp_path}",
        SOURCE.with_name("nist_api.c"),
        library,
        "-o",
        tmp_path / "a",
    )
    assert run(tmp_path / "a") == "ok\n"
