"""ML-DSA keys and signatures, crossed with the package `cryptography`, and its keys in PKCS #8."""

import functools
import hashlib
import os
import stat

import pytest
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import mldsa
from cryptography.hazmat.primitives.serialization import Encoding, PrivateFormat, PublicFormat

from tests.cli import reference
from tests.cli.reference import element
from tests.image import reference as images
from tests.image.imgtool_images import made
from tests.schemes.ml_dsa import model
from tests.support.paths import SAMPLES

THEIRS = {
    "ml-dsa-44": mldsa.MLDSA44PrivateKey,
    "ml-dsa-65": mldsa.MLDSA65PrivateKey,
    "ml-dsa-87": mldsa.MLDSA87PrivateKey,
}
SEED, SET = bytes(range(32)), "ml-dsa-44"
FORMS = "seed", "expanded", "both"
ATTRIBUTES = bytes.fromhex("a00d300b0603551d0f310403020780")  # key usage: signing


@functools.cache
def keys(scheme):
    """The model's public key and expanded key."""
    eta = model.SETS[scheme].eta
    key, (rho, k, s1, s2, t0) = model.SETS[scheme].keygen(SEED)
    s = b"".join(model.pack([eta - x for x in poly], (2 * eta).bit_length()) for poly in s1 + s2)
    t = b"".join(model.pack([4096 - x for x in poly], 13) for poly in t0)
    return key, rho + k + hashlib.shake_256(key).digest(64) + s + t


PUBLIC, EXPANDED = keys(SET)


def pkcs8(form, scheme=SET, seed=SEED, expanded=None, **more):
    whole = element(4, keys(scheme)[1] if expanded is None else expanded)
    both = element(0x30, element(4, seed) + whole)
    inner = {"seed": element(0x80, seed), "expanded": whole, "both": both}[form]
    return reference.pkcs8(scheme, inner, **more)


def pem(der):
    return reference.pem(der, "PRIVATE KEY")


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


@pytest.mark.parametrize("scheme", THEIRS)
def test_another_verifier_accepts_our_keys_and_signatures(perk, scheme):
    perk(f"keygen -s {scheme} -o k")
    seed, message = reference.key_bytes(perk.read("k.key")), perk.read("file")
    assert perk.read("k.key") == reference.key_text(scheme, "secret", seed)
    theirs = THEIRS[scheme].from_seed_bytes(seed).public_key()
    assert perk.read("k.pub") == reference.key_text(scheme, "public", theirs.public_bytes_raw())
    assert perk("public-key -k k.key") == perk.read("k.pub")
    assert perk("sign -k k.key -o - file") != perk("sign -k k.key -o - file")
    for context in b"", b"firmware", bytes(range(255)):
        sign = f"sign -k k.key --context-hex={context.hex()}"
        appended = perk(f"{sign} --appended -o - file")
        assert appended.startswith(message)
        piped = perk(f"{sign} -", message)
        for signature in perk(f"{sign} -o - file"), piped, appended[len(message) :]:
            theirs.verify(signature, message, context)
            with pytest.raises(InvalidSignature):
                theirs.verify(signature, message, b"another")
    perk("sign -k k.key --context firmware -o file.sig file")
    theirs.verify(perk.read("file.sig"), message, b"firmware")
    stream = perk("to-stream -p k.pub --context firmware -o - file")
    assert perk("verify-stream -p k.pub --context firmware -o - -", stream) == message


@pytest.mark.parametrize("scheme", THEIRS)
def test_keys_cross_both_ways(perk, scheme):
    theirs = THEIRS[scheme].from_seed_bytes(SEED)
    secret = theirs.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, serialization.NoEncryption())
    public = theirs.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    perk.write("k.key", reference.key_text(scheme, "secret", SEED))
    perk("public-key -k - -o k.pub", secret)
    assert perk("export --pem -p k.pub") == public
    perk("export --pem -k k.key -o k.pem", umask=0)
    assert stat.S_IMODE((perk.folder / "k.pem").stat().st_mode) == 0o600
    assert perk.read("k.pem") == secret
    loaded = serialization.load_pem_private_key(perk.read("k.pem"), None)
    perk("verify -p k.pub -x - file", loaded.sign(perk.read("file")))


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("scheme", THEIRS)
def test_every_form_signs(perk, scheme, form):
    theirs, key = THEIRS[scheme].from_seed_bytes(SEED).public_key(), keys(scheme)[0]
    kept = pem(pkcs8("expanded" if form == "expanded" else "seed", scheme))
    for more in {}, {"attributes": ATTRIBUTES}, {"attributes": ATTRIBUTES, "public": key}:
        for data in (der := pkcs8(form, scheme, **more)), pem(der):
            assert perk("public-key -k -", data) == reference.key_text(scheme, "public", key)
            theirs.verify(perk("sign -k - -o - file", data), perk.read("file"))
            assert perk("export --pem -k - -o -", data) == kept


@pytest.mark.parametrize("form", [*FORMS, "key file"])
def test_an_image_is_signed_in_one_step(perk, form):
    perk.write("k", pkcs8(form) if form in FORMS else reference.key_text(SET, "secret", SEED))
    image = perk("image sign -k k -S 0x200000 -o - -", made())
    [(label, signature)] = images.signatures(image)
    assert label == images.label(SET, PUBLIC)
    THEIRS[SET].from_seed_bytes(SEED).public_key().verify(signature, images.message(image))
    perk.write("k.pub", reference.der(SET, PUBLIC))
    perk("image verify -p k.pub -", image)


DER = pkcs8("both")
PEM = pem(DER)
HARMLESS = {name: save(PEM) for name, save in reference.SAVED.items()}
HARMLESS |= {name: spell(DER) for name, spell in reference.SPELLED.items()} | {
    "one line": PEM.replace(b"\n", b" "),
    "text around": b"Bag Attributes\n" + PEM + b"seed:\n    00:01:02\n",
    "beside its public key": reference.pem(reference.der(SET, PUBLIC)) + PEM,
}


@pytest.mark.parametrize("change", HARMLESS)
def test_reads_as_a_clean_one_and_is_never_overwritten(perk, change):
    perk.write("secret", HARMLESS[change])
    assert perk("export --pem -k secret -o -") == pem(pkcs8("seed"))
    perk.refuses("sign -k a.key -o secret file", "secret", "never overwritten")


S1, S2, T0 = 128, 128 + 4 * 96, 128 + 8 * 96
PARTS = {"rho": 0, "K": 32, "tr": 64, "s1": S1, "s2": S2, "t0": T0, "end": len(EXPANDED) - 1}
DAMAGE = {
    f"both, {name}": (pkcs8("both", expanded=flipped(EXPANDED, at)), "expanded key disagree")
    for name, at in PARTS.items()
}
DAMAGE |= {
    name: (pkcs8("expanded", expanded=flipped(EXPANDED, PARTS[name])), "do not belong together")
    for name in ("rho", "tr", "t0", "end")
}
DAMAGE |= {
    name: (
        pkcs8("expanded", expanded=EXPANDED[:at] + b"\5" + EXPANDED[at + 1 :]),
        "s1 or s2 is out of range",
    )
    for name, at in (("s1", S1), ("s2", T0 - 3))
}
DAMAGE |= {
    "no seed": (pkcs8("seed", seed=b""), "seed has 32 bytes, and this has 0"),
    "short seed": (pkcs8("seed", seed=SEED[1:]), "seed has 32 bytes, and this has 31"),
    "long seed": (pkcs8("both", seed=SEED + b"\0"), "seed has 32 bytes, and this has 33"),
    "expanded as seed": (pkcs8("seed", seed=EXPANDED), "seed has 32 bytes, and this has 2560"),
    "seed as expanded": (pkcs8("expanded", expanded=SEED), "has 2560 bytes, and this has 32"),
    "short expanded": (pkcs8("both", expanded=EXPANDED[1:]), "has 2560 bytes, and this has 2559"),
    "another public key": (pkcs8("seed", public=flipped(PUBLIC, 1311)), "is not its own"),
    "short public key": (pkcs8("expanded", public=PUBLIC[:-1]), "1312 bytes, and this has 1311"),
    "bare seed": (reference.pkcs8(SET, SEED), "none of the three forms"),
    "bytes after the seed": (reference.pkcs8(SET, element(0x80, SEED) + b"\0"), "none of the"),
    "version": (DER[:6] + b"\2" + DER[7:], "no such version"),
    "cut": (DER[:-1], "damaged or cut secret key"),
    "longer": (DER + b"\0", "bytes follow it"),
    "pre-hash": (DER[:19] + b"\x20" + DER[20:], "HashML-DSA"),
}


@pytest.mark.parametrize("change", DAMAGE)
def test_damage_is_named_and_never_overwritten(perk, change):
    der, cause = DAMAGE[change]
    for data in der, pem(der):
        perk.write("k", data)
        for line in "sign -k k file", "public-key -k k", "export --pem -k k -o out":
            perk.refuses(line, "k", cause)
        perk.refuses("sign -k a.key -o k file", "k", "never overwritten")


def test_what_is_not_one_secret_key(perk):
    for data, cause in [
        (PEM[:-30], "damaged or cut secret key (bad end line)"),
        (PEM + pem(pkcs8("seed", seed=bytes(32))), "several secret keys"),
        (reference.der(SET, PUBLIC), "but 'perk sign' needs the secret key"),
        (reference.key_text(SET, "secret", EXPANDED), "length does not fit"),
    ]:
        perk.refuses("sign -k - file", "standard input", cause, stdin=data)
    perk.refuses("sign -k - -s ml-dsa-65 file", "standard input", "not for ml-dsa-65", stdin=DER)


def test_a_secret_key_is_not_taken_for_a_public_one(perk):
    for line in "export -p -", "export --pem -p -", "import -o k -":
        perk.refuses(line, "standard input", "'perk public-key' writes its public key", stdin=PEM)
    for raw in SEED, EXPANDED:
        perk.refuses(f"import -s {SET} -o k -", "standard input", "it is a secret key\n", stdin=raw)


def test_a_bad_context_signs_nothing(perk):
    for line in "sign file", "sign --appended file":
        perk.refuses(f"{line} -k - --context {'x' * 256}", "--context", "at most 255", stdin=DER)
        perk.refuses(f"{line} -k a.key --context x", "--context", "has no context")


def test_a_secret_key_goes_only_to_a_new_file_or_a_pipe(perk):
    perk.write("k", DER)
    perk.write("empty", b"")
    for name in "k", "file", "empty", "/dev/null":
        perk.refuses(f"export --pem -k k -o {name}", name, "never overwritten")
    perk.refuses("export --pem -k k", "export", "a secret key needs -o")
    line = "export --pem -k k -o -"
    with open(perk.folder / "empty", "wb") as file:
        perk.refuses(line, "standard output", "is no pipe", stdout=file)
    master, terminal = os.openpty()
    perk.refuses(line, "standard output", "is no pipe", stdout=terminal)
    os.close(master)
    os.close(terminal)


@pytest.mark.parametrize(
    ("line", "subject", "cause"),
    [
        ("", "export", "-p (--public-key) is missing"),
        ("-k a.key", "export", "-k needs --pem"),
        ("--pem", "export", "either -p or -k"),
        ("--pem -p a.pub -k a.key", "export", "either -p or -k"),
        ("--pem -p a.pub --digest", "export", "do not apply"),
        ("-p a.pub --passphrase-fd 0", "export", "needs -k"),
        ("--pem -p a.pub", "--pem", "OpenSSL reads no key for perk-128-fast-3"),
        ("--pem -k a.key -o out", "--pem", "OpenSSL reads no key for perk-128-fast-3"),
    ],
)
def test_misuse_of_export(perk, line, subject, cause):
    perk.refuses(f"export {line}", subject, cause)


def test_slh_dsas_public_key_is_exported_too(perk):
    perk.take_sample(scheme := "slh-dsa-sha2-128s")
    der = reference.der(scheme, reference.key_bytes(perk.read("a.pub")))
    assert perk("export --pem -p a.pub") == reference.pem(der)


def test_the_stored_samples_open(perk):
    folder, scheme = SAMPLES.with_name("ml-dsa-v1"), "ml-dsa-65"
    for path in folder.iterdir():
        perk.write(path.name.replace(scheme, "k"), path.read_bytes())
    seed = reference.key_bytes(perk.read("k.key"))
    assert perk.read("k.key") == reference.key_text(scheme, "secret", seed)
    theirs = THEIRS[scheme].from_seed_bytes(seed).public_key()
    theirs.verify(perk.read("k.sig"), perk.read("message.bin"))
    for name in "k.key", "k.secret.pem":
        assert perk(f"public-key -k {name}") == perk.read("k.pub")
    for name in "k.pub", "k.pem":
        perk(f"verify -p {name} -x k.sig message.bin")
