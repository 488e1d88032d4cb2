"""Files of every released format still open, and are what the formats page says."""

from pathlib import Path

import pytest

from mupq import inputs
from tests.cli import reference
from tests.schemes.perk.model import Perk
from tests.support.paths import FAMILY_SAMPLES

KEYS = sorted((Path(__file__).parents[1] / "samples").glob("v*/*.pub"))


def test_no_sample_is_lost():
    assert [path.stem for path in KEYS if path.parent.name == "v1"] == [
        "perk-128-fast-3",
        "perk-128-fast-5-fy-qo",
        "perk-128-short-5",
        "perk-192-fast-5-qo",
        "perk-256-short-3-fy",
    ]


@pytest.mark.parametrize("public", KEYS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_samples_open(perk, public):
    secret, signature, digest = (public.with_suffix(s) for s in (".key", ".sig", ".digest"))
    message = public.with_name("message.bin")
    perk(["verify", "-p", public, "-x", signature, message])
    perk(["sign", "-k", secret, "-o", "new.sig", message])
    perk(["verify", "-p", public, "-x", "new.sig", message])
    assert perk(["export", "-p", public, "--digest", "--raw"]) == digest.read_bytes()
    for stream in {public.with_suffix(".stream"), *public.parent.glob(f"{public.stem}.*.stream")}:
        assert perk(["verify-stream", "-p", public, "-o", "-", stream]) == message.read_bytes()
        perk(["from-stream", "-o", "out", stream])
        assert perk.read("out") == message.read_bytes()
        assert perk.read("out.sig") == signature.read_bytes()


@pytest.mark.parametrize("public", KEYS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_samples_follow_the_formats(public):
    scheme, message = public.stem, public.with_name("message.bin").read_bytes()
    secret, signature, stream, digest = (
        public.with_suffix(s).read_bytes() for s in (".key", ".sig", ".stream", ".digest")
    )
    key, seed_bytes = reference.key_bytes(public.read_bytes()), Perk(scheme).seed_bytes
    assert public.read_bytes() == reference.key_text(scheme, "public", key)
    assert secret == reference.key_text(
        scheme, "secret", reference.key_bytes(secret)[:seed_bytes] + key
    )
    assert stream == reference.stream(scheme, message, signature, key)
    assert digest == reference.key_digest(scheme, key, 2 * seed_bytes)


@pytest.mark.parametrize(
    ("scheme", "from_openssl"),
    [
        ("ml-dsa-44", [".pem"]),
        ("slh-dsa-sha2-128s", [".der"]),
        ("falcon-512", []),
        ("falcon-padded-512", []),
        ("bliss-i", []),
        ("meds-21595", []),
    ],
)
def test_samples_of_the_other_families(perk, scheme, from_openssl):
    def stored(ending):
        return (FAMILY_SAMPLES / (scheme + ending)).read_bytes()

    perk.take_sample(scheme)
    key, message, signature = reference.key_bytes(stored(".pub")), perk.read("file"), stored(".sig")
    assert stored(".pub") == reference.key_text(scheme, "public", key)
    assert stored(".digest") == reference.stored_digest(scheme, key)
    for ending in (".pub", *from_openssl):
        perk("verify -p - file", stored(ending))
        assert perk("export --digest --raw -p -", stored(ending)) == stored(".digest")
    for ending, carried in [(".stream", key), (".keyless.stream", b"")]:
        assert stored(ending) == reference.stream(scheme, message, signature, carried)
        assert perk("verify-stream -p a.pub -o - -", stored(ending)) == message
        assert perk("from-stream -o - -x out.sig -", stored(ending)) == message
        assert perk.read("out.sig") == signature


@pytest.mark.parametrize("scheme", ["rainbow-i-classic", "gemss-128", "uov-is-classic"])
def test_samples_whose_key_is_too_large_to_store(perk, scheme):
    key, message, signature = inputs.read(FAMILY_SAMPLES, scheme)
    head, digest = ((FAMILY_SAMPLES / f"{scheme}.{e}").read_bytes() for e in ("head", "digest"))
    perk.write("a.pub", reference.key_text(scheme, "public", key))
    for line, given, wanted in [
        ("export --digest --raw -p a.pub", b"", digest),
        ("verify-stream -p a.pub -o - -", head + key, message),
        ("from-stream -o - -x out.sig -", head + key, message),
    ]:
        done = perk.run(line, given)  # a broken scheme brings a warning
        assert (done.returncode, done.stdout) == (0, wanted)
    assert perk.read("out.sig") == signature
