"""Files of every released format still open, and are what the formats page says."""

import pytest

from mupq import inputs
from tests.cli import reference
from tests.schemes.multivariate.model import SCHEMES as MULTIVARIATE
from tests.schemes.perk.model import Perk
from tests.support.paths import FAMILY_SAMPLES, ROOT, SAMPLES

# Named here, so that a lost file fails. Each has its key in the further forms that follow.
PERKS = ["128-fast-3", "128-fast-5-fy-qo", "128-short-5", "192-fast-5-qo", "256-short-3-fy"]
STORED = {f"perk-{name}": [".key"] for name in PERKS} | {
    "bliss-i": [".key"],
    "meds-21595": [".key"],
}
STORED |= {"ml-dsa-44": [".pem"], "slh-dsa-sha2-128s": [".der"]}
STORED |= {"falcon-512": [], "falcon-padded-512": []}


@pytest.mark.parametrize("scheme", STORED)
def test_samples_open_and_follow_the_formats(perk, scheme):
    folder = SAMPLES if scheme.startswith("perk") else FAMILY_SAMPLES
    stored = {
        path.name.removeprefix(scheme): path.read_bytes() for path in folder.glob(f"{scheme}.*")
    }
    key, signature = reference.key_bytes(stored[".pub"]), stored[".sig"]
    perk.write("a.pub", stored[".pub"])
    perk.write("file", message := (folder / "message.bin").read_bytes())
    perk.write("file.sig", signature)
    assert stored[".pub"] == reference.key_text(scheme, "public", key)
    assert stored[".digest"] == reference.stored_digest(scheme, key)
    for ending in {".pub", *STORED[scheme]} - {".key"}:
        perk("verify -p - file", stored[ending])
        assert perk("export --digest --raw -p -", stored[ending]) == stored[".digest"]
    if ".key" in STORED[scheme]:
        assert perk("public-key -k -", stored[".key"]) == stored[".pub"]
        perk("verify -p a.pub -x - file", perk("sign -k - -o - file", stored[".key"]))
    if folder == SAMPLES:
        seed = reference.key_bytes(stored[".key"])[: Perk(scheme).seed_bytes]
        assert stored[".key"] == reference.key_text(scheme, "secret", seed + key)
    has_keyless = folder == FAMILY_SAMPLES or scheme == "perk-128-short-5"
    for ending, carried in [(".stream", key), *[(".keyless.stream", b"")] * has_keyless]:
        assert stored[ending] == reference.stream(scheme, message, signature, carried)
        assert perk("verify-stream -p a.pub -o - -", stored[ending]) == message
        assert perk("from-stream -o - -x out.sig -", stored[ending]) == message
        assert perk.read("out.sig") == signature


@pytest.mark.parametrize("scheme", MULTIVARIATE)
def test_samples_whose_key_is_too_large_to_store(perk, scheme, case):
    """Each has a stream up to where a recipe goes on, in two folders. Never change them."""
    key, message, signature = inputs.read(FAMILY_SAMPLES, scheme)
    head, digest = ((FAMILY_SAMPLES / f"{scheme}.{e}").read_bytes() for e in ("head", "digest"))
    assert perk("from-stream -o - -x first.sig -", head + key) == message
    assert perk.read("first.sig") == signature

    folder, sizes = ROOT / "tests/schemes/multivariate/samples", MULTIVARIATE[scheme]
    start, other = ((folder / f"{scheme}.{e}").read_bytes() for e in ("start", "digest"))
    key_at = reference.HEADER_BYTES + sizes.signature_bytes + 33 + sizes.hint_bytes
    filled = start[:key_at] + inputs.filled_key(scheme, start[key_at:], sizes.key_bytes)
    for name, stream, wanted in ("b", head + key, digest), ("c", filled, other):
        perk(f"from-stream -o {name} --key-output {name}.pub -", stream)
        assert perk(f"verify-stream -p {name}.pub -o - -", stream) == perk.read(name)
        assert perk(f"export -p {name}.pub --digest --raw") == wanted
        assert perk(f"to-stream -p {name}.pub --embed-key -o - {name}") == stream  # which verifies
