"""A firmware that uses only PERK does not notice the other families."""

import pytest

from mupq import target
from tests.packaging.binaries import exported
from tests.support.builds import M3, M4, library
from tests.support.commands import make, run

USES = {
    "perk.h": "perk_keygen perk_sign perk_sign_final_writer perk_verify perk_scheme_named",
    "perk_sig.h": "perk_sig_verify perk_sig_verify_stream perk_sig_perk_128_fast_3",
}


@pytest.mark.long
@pytest.mark.parametrize("on", [M4, M3], ids=str)
def test_its_image_is_byte_for_byte_the_same(tmp_path, on):
    make("lib", *on.options, CORE=on.core, OUT=tmp_path)
    alone, together = tmp_path / "libperk.a", library(on) / "libperk.a"
    assert "perk_sig_ml_dsa_44" in exported(together) - exported(alone)

    def image(archive, names):
        roots = (f"-Wl,--require-defined={name}" for name in names.split())
        options = *on.chip.flags("soft"), "-nostartfiles", "-Wl,--gc-sections,-e0,-s"
        run(target.GCC, *options, *roots, archive, "-o", tmp_path / "image")
        return (tmp_path / "image").read_bytes()

    for names in USES.values():
        assert len(first := image(alone, names)) > 8000
        assert first == image(together, names)
