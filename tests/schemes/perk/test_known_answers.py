import hashlib

import pytest

from mupq import emulator, firmware, kat, rsp
from tests.schemes.perk import model
from tests.schemes.perk.support import BUILDS, KAT, SCHEMES, SETS
from tests.support.builds import nist_library
from tests.support.commands import stdout_of


@pytest.fixture(scope="module")
def build_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("build")


class TestHost:
    @pytest.mark.parametrize(
        ("scheme", "records"),
        [
            pytest.param(scheme, n, marks=[pytest.mark.long] * (n > 1 and "128-fast" not in scheme))
            for scheme in SCHEMES
            for n in (1, 100 if scheme in SETS else 10)
        ],
    )
    def test_the_rsp_file_has_the_known_digest(self, build_folder, scheme, records):
        stdout_of("make", "kat", f"BUILD={build_folder}", f"SCHEME={scheme}", f"RECORDS={records}")
        written = (build_folder / "kat" / f"{scheme}.rsp").read_bytes()
        assert hashlib.sha256(written).hexdigest() == KAT[scheme][records]


@pytest.mark.parametrize("scheme", ["perk-128-fast-3", "perk-128-fast-5-fy-qo"])
def test_the_model_gives_the_known_answer(scheme):
    text = "".join(model.kat_text(model.Perk(scheme), 1))
    assert hashlib.sha256(text.encode()).hexdigest() == KAT[scheme][1]


# With the level-128 cases on the chip, these cover each level, sampler and codec. Each build is
# held to a known answer by `make bench-check`.
QUICK = {("perk-192-fast-3-fy-qo", "m4cacheless"), ("perk-256-fast-5", "m4stack")}


@pytest.mark.parametrize(
    ("scheme", "build"),
    [
        pytest.param(scheme, build, marks=[pytest.mark.long] * ((scheme, build) not in QUICK))
        for scheme in SCHEMES
        for build in [*BUILDS, "ref"]
        if scheme in SETS or ("fast-3" in scheme and build != "ref")
    ]
    + [pytest.param("perk-128-fast-3-qo", "ref", marks=pytest.mark.long)],
)
def test_record_0_on_the_chip(tmp_path, scheme, build):
    library = nist_library(tmp_path, scheme, build)
    image = firmware.build_image(
        tmp_path / "kat.elf", kat.SOURCES, [library], [tmp_path], ["-DMUPQ_ITERATIONS=1"]
    )
    records = kat.records_in(emulator.run(image, cycles=False).report)
    assert rsp.digest("PERK", records) == KAT[scheme][1]
