"""Key files as people leave them read like clean ones; damaged ones are refused by name."""

import codecs
import re

import pytest

from tests.cli import reference

HARMLESS = (
    reference.SAVED
    | reference.SPELLED
    | {
        "upper": bytes.upper,
        "lower": bytes.lower,
        "unindented": lambda text: text.replace(b"\n  ", b"\n"),
        "trailing blanks": lambda text: text.replace(b"\n", b" \t\n"),
        "blank lines": lambda text: b"\n\n" + text.replace(b"\n", b"\n\n \n"),
        "no-break spaces": lambda text: text.replace(b" ", "\xa0".encode()),
        "spaced labels": lambda text: text.replace(b": ", b" :  "),
        "one line of digits": lambda text: text.replace(b"\n  ", b""),
        "rewrapped": lambda text: re.sub(rb"(\w{21})", rb"\1\n", text),
        "comments": lambda text: "# Zoë's key, in C:\\new\n".encode() + text + b"#" + b"x" * 3000,
        "trailing comments": lambda text: text.replace(b"\n", b" # Key: 00\n"),
        "all at once": lambda text: codecs.BOM_UTF8 + text.upper().replace(b"\n", b" \r\n\r\n\t"),
    }
)


def other_digit(match):
    return match[1] + (b"1" if match[2] == b"0" else b"0")


DAMAGE = {
    "empty": (lambda text: b"", "is empty"),
    "blank": (lambda text: b"\n \n", "not a key file"),
    "binary": (lambda text: bytes(range(256)), "line 1: not a key file"),
    "huge": (lambda text: text + b"\n" * 16384, "too large to be a key file"),
    "version 2": (lambda text: text.replace(b": 1", b": 2"), "line 2: unknown key file version"),
    "version 10": (lambda text: text.replace(b": 1", b": 10"), "unknown key file version"),
    "no version": (lambda text: text.replace(b"Version: 1\n", b""), "expected a 'Version:'"),
    "no kind": (lambda text: text.replace(b"Kind", b"Sort"), "line 3: damaged key"),
    "odd kind": (lambda text: text.replace(b"Kind: ", b"Kind: very "), "expected 'Kind: public'"),
    "no scheme": (lambda text: text.replace(b"Scheme", b"Set"), "expected a 'Scheme:'"),
    "unknown scheme": (lambda text: text.replace(b"-128-", b"-512-"), "line 4: unknown scheme"),
    "other scheme": (lambda text: text.replace(b"-fast-", b"-short-"), "checksum does not match"),
    "other length": (lambda text: text.replace(b"fast-3", b"fast-5"), "length does not fit"),
    "no key": (lambda text: text.replace(b"Key:", b""), "expected a 'Key:'"),
    "wrong digit": (lambda text: re.sub(rb"(Key:\n  )(.)", other_digit, text), "does not match"),
    "no digit": (lambda text: text.replace(b"Key:\n  ", b"Key:\n  g"), "line 6: damaged key: a c"),
    "null": (lambda text: text.replace(b"\nChecksum", b"\0\nChecksum"), "not a hexadecimal digit"),
    "extra digit": (lambda text: text.replace(b"Key:", b"Key: 0"), "length does not fit"),
    "long line": (lambda text: text.replace(b"Key:", b"Key:" + b"0" * 9000), "does not fit"),
    "lost line": (lambda text: re.sub(rb"Key:\n.*", b"Key:", text), "length does not fit"),
    "cut": (lambda text: text[:150], "expected a 'Checksum:'"),
    "cut checksum": (lambda text: text[:-2], "checksum does not match"),
    "wrong checksum": (lambda text: re.sub(rb"(sum: )(.)", other_digit, text), "does not match"),
    "two keys": (lambda text: text + text, "text after the checksum"),
}

USES = [
    ("a.pub", "verify -p a.pub file"),
    ("a.pub", "export -p a.pub -o out"),
    ("a.pub", "to-stream -p a.pub file"),
    ("a.pub", "verify-stream -p a.pub -o out file.stream"),
    ("a.key", "sign -k a.key file"),
    ("a.key", "public-key -k a.key -o out"),
]


@pytest.mark.parametrize("change", HARMLESS)
def test_reads_as_a_clean_one(perk, change):
    public, secret = perk.read("a.pub"), perk.read("a.key")
    assert HARMLESS[change](public) != public
    assert perk("export --raw -p -", HARMLESS[change](public)) == reference.key_bytes(public)
    assert perk("public-key -k -", HARMLESS[change](secret)) == public


@pytest.mark.parametrize("change", DAMAGE)
def test_damage_is_refused_by_every_subcommand(perk, change):
    damage, cause = DAMAGE[change]
    for name in ("a.pub", "a.key"):
        perk.write(name, damage(perk.read(name)))
    for name, line in USES:
        perk.refuses(line, name, cause)


@pytest.mark.parametrize("change", ["crlf", "cr", "utf-16-le"])
def test_lines_are_counted_alike(perk, change):
    perk.write("a.pub", HARMLESS[change](b"\n" + perk.read("a.pub").replace(b"Kind", b"Sort")))
    perk.refuses("export -p a.pub", "a.pub", "line 4:")


def test_wrong_kind(perk):
    public, secret = perk.read("a.pub"), perk.read("a.key")
    perk.write("a.pub", secret)
    perk.write("a.key", public)
    for name, line in USES:
        perk.refuses(line, name, "is a secret key" if name == "a.pub" else "is a public key")


def test_every_changed_character_is_noticed(perk):
    text = perk.read("a.pub")
    for at in range(len(text)):
        changed = text[:at] + bytes([text[at] ^ 1]) + text[at + 1 :]
        assert perk.run("export -p -", changed).returncode == 2, at


def test_a_right_checksum_does_not_excuse_a_malformed_key(perk):
    for name, kind in [("a.pub", "public"), ("a.key", "secret")]:
        key = reference.key_bytes(perk.read(name))
        perk.write(name, reference.key_text(perk.scheme, kind, key[:-1] + bytes([key[-1] | 0x80])))
    for name, line in USES:
        perk.refuses(line, name, "not a valid encoding")
    perk.write("a.key", reference.key_text(perk.scheme, "secret", bytes(16) + key[16:]))
    perk.refuses("sign -k a.key file", "a.key", "do not belong together")


def test_an_encrypted_key_is_called_so_and_never_overwritten(perk):
    armoured = [b"-----BEGIN AGE ENCRYPTED FILE-----", b"-----BEGIN PGP MESSAGE-----"]
    raw = [b"Salted__" + bytes(range(200)), b"age-encryption.org/v1\n", b"\x8c\x0d\x04\x09\x03"]
    for data in (*armoured, *raw, reference.SPELLED["base64"](raw[0])):
        perk.write("vault", data)
        perk.refuses("sign -k vault file", "vault", "is encrypted; decrypt it into a pipe")
        perk.refuses("sign -k a.key -o vault file", "vault", "never overwritten")
