"""The schemes that the command only verifies, their contexts, and importing raw keys."""

import pytest
from cryptography.hazmat.primitives.asymmetric.mldsa import MLDSA44PrivateKey

from tests.cli import reference
from tests.support.verifying import MANIFESTS, is_quick, sample

OTHERS = [
    pytest.param(name, marks=[pytest.mark.long] * (not is_quick(name)))
    for name, entry in MANIFESTS.items()
    if entry["family"] != "perk"
]
FALCONS = ["falcon-512", "falcon-padded-512"]


@pytest.mark.parametrize("scheme", OTHERS)
def test_round_trip(perk, scheme, case):
    perk(f"import -s {scheme.upper()} -o k -", case.key)
    assert perk.read("k.pub") == perk.read("a.pub")
    assert perk("export -p k.pub --digest --raw") == reference.stored_digest(scheme, case.key)
    keyless = reference.stream(scheme, case.message, case.signature)
    stream = reference.stream(scheme, case.message, case.signature, case.key, case.hint)
    assert (
        perk(f"to-stream -s {scheme} -o - file") == perk("to-stream -p k.pub -o - file") == keyless
    )
    assert perk("to-stream -p k.pub --embed-key -o - file") == stream
    for form in keyless, stream:
        assert perk("verify-stream -p k.pub -", form).endswith(
            f"valid {scheme} signature\n".encode()
        )
    perk("from-stream -o out --key-output out.pub -", stream)
    for ours, original in [("out", "file"), ("out.sig", "file.sig"), ("out.pub", "k.pub")]:
        assert perk.read(ours) == perk.read(original)


@pytest.mark.parametrize("scheme", ["rainbow-i-classic", "gemss-128"])
def test_a_broken_scheme_needs_the_opt_in(perk, scheme, case):
    perk("to-stream -p a.pub file")
    perk.is_broken = False
    for subject, line in [
        ("a.pub", "verify -p a.pub file"),
        ("a.pub", "export -p a.pub"),
        ("a.pub", "image verify -p a.pub file"),
        (scheme, f"import -s {scheme} -o k file"),
        (scheme, f"to-stream -s {scheme} file"),
        ("file.stream", "from-stream -o out file.stream"),
    ]:
        perk.refuses(line, subject, "can be forged; set PERK_ALLOW_BROKEN=1")


@pytest.mark.parametrize("pair", [FALCONS, FALCONS[::-1]], ids=lambda pair: pair[0])
def test_falcons_forms_share_keys(perk, pair):
    signed, other = pair
    perk.take_sample(signed)
    key = reference.key_bytes(perk.read("a.pub"))
    perk(f"import -s {other} -o k -", key)
    for line in ("verify -p k.pub file", f"to-stream -s {other} file"):
        perk.refuses(line, "file.sig", f"try -s {signed}\n")
    perk.refuses("verify-stream -p k.pub file.stream", "file.stream", f"try -s {signed}\n")
    perk(f"verify -p k.pub -s {signed} file")
    perk(f"verify-stream -p k.pub -s {signed} file.stream")
    digest = perk(f"export -p k.pub -s {signed} --digest --raw")
    assert digest == reference.stored_digest(signed, key)


def test_no_other_schemes_share_keys(perk):
    perk.take_sample("slh-dsa-sha2-128s")
    for other in ("slh-dsa-sha2-128f", "slh-dsa-shake-128s"):
        perk.refuses(f"export -p a.pub -s {other}", "a.pub", f"not for {other}")


@pytest.mark.parametrize("context", ["", "é -x", "x" * 255], ids=["empty", "text", "longest"])
def test_contexts(perk, context):
    signer = MLDSA44PrivateKey.from_seed_bytes(bytes(32))
    perk.write("a.pub", reference.der("ml-dsa-44", signer.public_key().public_bytes_raw()))
    perk.write("file.sig", signer.sign(perk.read("file"), context.encode()))
    for given in (["--context", context], [f"--context-hex={context.encode().hex().upper()}"]):
        perk(["verify", "-p", "a.pub", *given, "file"])
        perk(["to-stream", "-p", "a.pub", *given, "file"])
        perk(["verify-stream", "-p", "a.pub", *given, "file.stream"])
    for line in ("verify -p a.pub file", "verify-stream -p a.pub file.stream"):
        subject = line.split()[-1]
        perk.refuses(f"{line} --context-hex 00", subject, "with this context", 1)
        if context:
            perk.refuses(line, subject, "with an empty context", 1)


@pytest.mark.parametrize("line", ["verify file", "to-stream file", "verify-stream file", "export"])
def test_bad_contexts(perk, line):
    name, line = line.split()[0], f"{line} -p a.pub"
    perk.refuses(f"{line} --context=", "--context", f"{perk.scheme} has no context")
    perk.take_sample("falcon-512")
    perk.refuses(f"{line} --context-hex 00", "--context-hex", "falcon-512 has no context")
    perk.take_sample("slh-dsa-sha2-128s")
    perk.refuses(
        f"{line} --context {'é' * 128}", "--context", "at most 255 bytes, and this has 256"
    )
    perk.refuses(f"{line} --context-hex {'0' * 512}", "--context-hex", "at most 255 bytes")
    for digits in ("abc", "0x00", "é"):
        perk.refuses(f"{line} --context-hex {digits}", "--context-hex", "pairs of hexadecimal")
    perk.refuses(f"{line} --context a --context-hex 61", name, "not both")


@pytest.mark.parametrize(
    ("scheme", "signer"), [("slh-dsa-sha2-128s", "OpenSSL"), ("falcon-512", "liboqs")]
)
def test_signing_says_what_to_sign_with(perk, scheme, signer):
    perk.take_sample(scheme)
    perk.refuses(f"keygen -s {scheme} -o b", scheme, signer)
    perk.refuses(f"sign -k a.key -s {scheme} file", scheme, signer)
    perk.refuses("sign -k a.pub file", "a.pub", signer)
    perk.refuses(f"convert --to {scheme} -o out file.sig", scheme, "only PERK's")
    perk.write("b.key", reference.key_text(scheme, "secret", bytes(32)))
    perk.refuses("sign -k b.key file", "b.key", "only verifies")


@pytest.mark.parametrize(
    "scheme", ["ml-dsa-87", "rainbow-i-classic", "gemss-128", "uov-is-classic"]
)
def test_a_long_key_has_a_limit_of_its_own_and_any_wrapping(perk, case):
    unwrapped, limit = perk.read("a.pub").replace(b"\n  ", b""), 16 * len(case.key)
    assert perk("export --raw -p -", unwrapped.ljust(limit, b"\n")) == case.key
    perk.is_broken = False  # these are refused before the scheme matters
    for text, cause in [
        (unwrapped.ljust(limit + 1), f"too large to be a key file (over {limit} bytes)"),
        (unwrapped.replace(b"Checksum: ", b"Checksum: 0"), "line 6: damaged key"),
    ]:
        perk.refuses("export -p -", "standard input", cause, stdin=text)


def test_a_key_made_on_a_device_is_imported(perk):
    key = reference.key_bytes(perk.read("a.pub"))
    for i, spell in enumerate([bytes, *reference.SPELLED.values()]):
        perk(f"import -s {perk.scheme} -o {i} -", spell(key))
        assert perk.read(f"{i}.pub") == perk.read("a.pub")


def test_import_says_what_else_it_was_given(perk):
    public, secret = (reference.key_bytes(perk.read(name)) for name in ("a.pub", "a.key"))
    falcon, slh = sample("falcon-512").key, "slh-dsa-sha2-256s"
    for scheme, data, cause in [
        (perk.scheme, b"", "is empty"),
        (perk.scheme, public + b"\n", "has 148 bytes, and this has 149"),
        (perk.scheme, public[:-1] + b"\xff", "not a valid encoding"),
        (perk.scheme, secret, "it is a secret key"),
        (perk.scheme, perk.read("a.pub"), "is a key file already"),
        (perk.scheme, perk.read("a.key"), "is a secret key file"),
        ("falcon-512", falcon[:1] + b"\xff\xff" + falcon[3:], "not a valid encoding"),
        ("falcon-1024", falcon, "a key for falcon-512"),
        ("ml-dsa-44", bytes(2561), "may be a secret key"),
        (slh, public[:32].hex().encode(), "this has 32"),  # text of just the key's length
        (slh, b"No such key.".rjust(64), "is text, but no key"),
    ]:
        perk.refuses(f"import -s {scheme} -o b -", "standard input", cause, stdin=data)
    line = f"import -s {perk.scheme} -o"
    perk.refuses(f"{line} b /dev/zero", "/dev/zero", "too large")
    perk.refuses(f"{line} a -", "a.pub", "never overwritten", stdin=public)
    perk.refuses(f"{line} - -", "-", "needs a NAME", stdin=public)
    perk.refuses("export -p -", "standard input", "use 'perk import'", stdin=public)
