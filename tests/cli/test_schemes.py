"""Every scheme through every subcommand, against the Python model."""

import pytest

from tests.cli import reference
from tests.cli.reference import SCHEMES
from tests.schemes.perk.model import Perk
from tests.support.verifying import MANIFESTS

MODEL_IS_QUICK = [name for name in SCHEMES if name.startswith("perk-128-fast-3")]


def test_list(perk):
    heading, *rows = (line.split() for line in perk("list --all").decode().splitlines())
    assert " ".join(heading) == "scheme public key secret key signature key digest family standing"
    assert {row[0]: row[5:] for row in rows} == {
        name: [entry["family"], entry["standing"]] for name, entry in MANIFESTS.items()
    }
    short = [line.split() for line in perk("list").decode().splitlines()[1:]]
    assert short == [row[:5] + row[6:] for row in rows]
    assert ["ml-dsa-65", "1952", "32", "3309", "48", "ml-dsa", "standard"] in rows
    assert ["slh-dsa-sha2-128s", "32", "-", "7856", "32", "slh-dsa", "standard"] in rows
    for row, name in zip((row for row in rows if row[5] == "perk"), SCHEMES, strict=True):
        model = Perk(name)
        secret, digest = model.seed_bytes + model.pk_bytes, 2 * model.seed_bytes
        assert row[:5] == [name, *map(str, (model.pk_bytes, secret, model.sig_bytes, digest))]


@pytest.mark.parametrize("scheme", SCHEMES)
def test_round_trip(perk, scheme):
    twin = scheme.removesuffix("-qo") if scheme.endswith("-qo") else scheme + "-qo"
    perk(f"keygen -s {scheme} -o k")
    perk("sign -k k.key -o file.sig file")
    key, signature = reference.key_bytes(perk.read("k.pub")), perk.read("file.sig")
    assert perk.read("k.pub") == reference.key_text(scheme, "public", key)

    *head, openings = Perk(scheme).decode(signature)
    perk(f"convert --to {twin} -o twin.sig file.sig")
    assert perk.read("twin.sig") == Perk(twin).encode(b"".join(head), openings)
    assert perk(f"convert --to {scheme} -o - twin.sig") == signature

    perk("to-stream -p k.pub --embed-key file")  # which verifies
    assert perk.read("file.stream") == reference.stream(scheme, perk.read("file"), signature, key)
    perk("from-stream -o out --key-output out.pub file.stream")
    for ours, original in [("out", "file"), ("out.sig", "file.sig"), ("out.pub", "k.pub")]:
        assert perk.read(ours) == perk.read(original)


@pytest.mark.parametrize(
    "scheme",
    [s if s in MODEL_IS_QUICK else pytest.param(s, marks=pytest.mark.long) for s in SCHEMES],
)
def test_the_model_accepts_our_keys_and_signatures(perk, scheme):
    perk(f"keygen -s {scheme} -o k")
    perk("sign -k k.key -o file.sig file")
    model, size = Perk(scheme), Perk(scheme).seed_bytes
    public, secret = (reference.key_bytes(perk.read(name)) for name in ("k.pub", "k.key"))
    assert model.keypair(public[:size] + secret[:size]) == (public, secret)
    assert model.verify(public, perk.read("file"), perk.read("file.sig"))
    assert perk("verify -p k.pub file") == f"file: valid {scheme} signature\n".encode()


def test_we_accept_the_models_signature(perk):
    secret = reference.key_bytes(perk.read("a.key"))
    perk("verify -p a.pub -x - file", Perk(perk.scheme).sign(secret, perk.read("file"), bytes(48)))


def test_a_key_serves_its_twin_when_told_to(perk):
    twin = perk.scheme + "-qo"
    perk(f"sign -k a.key -s {twin} file")
    perk(f"verify -p a.pub -s {twin} file")
    perk(f"to-stream -p a.pub -s {twin} --embed-key file")
    perk(f"verify-stream -p a.pub -s {twin} file.stream")
    perk.refuses("verify -p a.pub file", "file.sig", f"try -s {twin}")
    perk.refuses("verify-stream -p a.pub file.stream", "file.stream", f"try -s {twin}")
    perk.refuses(f"convert --to {twin} -o out file.sig", "file.sig", "already in the form")

    key = reference.key_bytes(perk.read("a.pub"))
    assert perk(f"public-key -k a.key -s {twin}") == reference.key_text(twin, "public", key)
    assert perk(f"export -p a.pub -s {twin} --digest --raw") == reference.key_digest(twin, key, 32)
