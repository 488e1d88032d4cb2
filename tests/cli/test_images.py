"""`perk image`, on what the real imgtool makes."""

import os
import struct

import pytest

from tests.cli import reference as formats
from tests.image import reference
from tests.image.imgtool_images import (
    BODY,
    HSM,
    HSM_KEY,
    HSM_PEM,
    KINDS,
    SLOT,
    imgtool,
    made,
)
from tests.image.reference import COUNTER, OURS, area, unsigned, with_tlvs
from tests.schemes.falcon import model as falcon
from tests.schemes.perk.model import Perk
from tests.support.paths import SAMPLES

UNSIZED, VERIFY = "image sign -k a.key -o out in", "image verify -p a.pub in"
ROOMY = "-S 0x200000"
SIGN = f"{UNSIZED} {ROOMY}"
ADDED = 4 + reference.LABEL_BYTES + Perk("perk-128-fast-3").sig_bytes
STORED = SAMPLES.with_name("images-v1")


def signed(perk, image, options=ROOMY):
    perk.write("in", image)
    perk(f"{UNSIZED} {options}")
    return perk.read("out")


def attached(perk, image):
    perk.write("in", image)
    perk.write("hsm.pem", HSM_PEM)
    signature = HSM.sign(perk("image message -o - in"))
    return perk(f"image attach -p hsm.pem -x - -o - in {ROOMY}", signature)


def labels(image):
    return [label for label, _ in reference.signatures(image)]


def own_label(perk, name="a.pub", scheme=None):
    return reference.label(scheme or perk.scheme, formats.key_bytes(perk.read(name)))


# ---- Signing ----

MORE_KINDS = {
    "ed25519": "--key {ed25519} --pure",
    "p384": "--key {ecdsa-p384}",
    "zeros": "--pad --erased-val 0",
    "wide": "--pad --confirm --align 32",
    "busy": "-s auto --dependencies (1,1.0.0) --custom-tlv 0x50a0 text --load-addr 0x20000000",
}


@pytest.mark.parametrize("options", (KINDS | MORE_KINDS).values(), ids=KINDS | MORE_KINDS)
@pytest.mark.parametrize(("sign", "key"), [(signed, "a.pub"), (attached, "hsm.pem")])
def test_one_tlv_is_added_and_imgtool_still_verifies(perk, options, sign, key):
    before = made(options)
    after = sign(perk, before)
    perk.write("after.bin", after)
    assert b"; version 1.2.3+4, security" in perk(f"image verify -p {key} after.bin")
    classical = ["--key", options.split("--key")[1].split()[0]] if "--key" in options else []
    assert "correctly validated" in imgtool("verify", *classical, perk.folder / "after.bin")

    [(label, signature)] = reference.signatures(after)
    expected = with_tlvs(before, (OURS, label + signature))
    assert after == expected + before[len(expected) :]
    assert len(after) == (SLOT if "--pad" in options else len(expected))


def test_what_is_signed_follows_the_format(perk):
    image = made(KINDS["ecdsa"])
    [(label, signature)] = reference.signatures(signed(perk, image))
    assert label == own_label(perk)
    assert label[-8:].hex() in perk.read("a.pub").decode()
    assert perk("image message -o - out") == reference.message(image)
    key = formats.key_bytes(perk.read("a.pub"))
    assert Perk(perk.scheme).verify(key, reference.message(image), signature)
    assert labels(attached(perk, image)) == [reference.label("ml-dsa-44", HSM_KEY)]


def test_each_family_that_the_command_signs_with(perk):
    rows = [row.split() for row in perk("list --all").decode().splitlines()[1:]]
    signers = {row[5]: row[0] for row in reversed(rows) if row[2] != "-" and int(row[3]) < 60000}
    assert {"perk", "bliss", "meds"} <= set(signers)
    perk.write("in", made())
    for scheme in signers.values():
        perk(f"keygen -s {scheme} -o {scheme}")
        image = perk.run(f"image sign -k {scheme}.key -o - in {ROOMY}").stdout
        assert f"valid {scheme} ".encode() in perk(f"image verify -p {scheme}.pub -", image)


def test_key_image_and_output_through_pipes(perk):
    large = made("--slot-size 0x200000", bytes(1_100_000))
    image = perk(f"image sign -k a.key -o - - {ROOMY}", large)
    assert b"valid" in perk("image verify -p a.pub -", image)
    perk.write("in", made())
    assert labels(perk(f"image sign -k - -o - in {ROOMY}", perk.read("a.key"))) == [own_label(perk)]


@pytest.mark.parametrize("kind", ["ecdsa", "padded"])
def test_a_second_key_adds_and_the_same_key_replaces(perk, kind):
    once = signed(perk, made(KINDS[kind]))
    both = attached(perk, once)
    assert reference.signatures(both)[0] == reference.signatures(once)[0]
    again = signed(perk, both)
    assert labels(again) == labels(both)[::-1]
    assert len(again) == len(both)
    perk("keygen -s perk-128-fast-3 -o other")
    for key in "a.pub", "hsm.pem":
        assert f" by {key}; ".encode() in perk(f"image verify -p other.pub -p {key} out")


def test_signatures_of_varying_length(perk):
    image = made(KINDS["padded"])
    key, signature = falcon.SETS["falcon-512"].typical(b"image", reference.message(image))
    perk("import -s falcon-512 -o falcon -", key)
    value = reference.label("falcon-512", key) + signature
    expected, longer = (with_tlvs(image, (OURS, value + more)) for more in (b"", b"0123456789"))
    perk.write("in", longer + image[len(longer) :])
    perk.refuses("image verify -p falcon.pub in", "in", "invalid signature", status=1)
    perk("image attach -p falcon.pub -x - -o out in", signature)
    assert perk.read("out") == expected + image[len(expected) :]
    perk("image verify -p falcon.pub out")


def test_the_other_form_is_the_verifiers_choice(perk):
    twin = f"{perk.scheme}-qo"
    perk.write("in", signed(perk, made(), f"-s {twin} {ROOMY}"))
    perk.write("hsm.pem", HSM_PEM)
    perk.refuses(VERIFY, "in", f"(try -s {twin})", status=1)
    assert twin.encode() in perk(f"{VERIFY} -p hsm.pem -s {twin}")
    perk.refuses(f"{VERIFY} -s ml-dsa-44", "ml-dsa-44", "none of the keys")


def test_attach_takes_only_a_true_signature(perk):
    perk.write("in", made())
    perk.write("hsm.pem", HSM_PEM)
    line, message = f"image attach -p hsm.pem -x - -o out in {ROOMY}", reference.message(made())
    for wrong in HSM.sign(made()), HSM.sign(message, b"context"):
        perk.refuses(line, "in", "what 'perk image message' writes", status=1, stdin=wrong)
    perk(line, HSM.sign(message).hex().encode())


def test_a_service_can_sign_mu(perk):
    perk.write("in", made(KINDS["ecdsa"]))
    perk.write("hsm.pem", HSM_PEM)
    signature = HSM.sign_mu(perk("image message --mu -p hsm.pem -o - in"))
    perk(f"image attach -p hsm.pem -x - -o out in {ROOMY}", signature)
    perk.refuses("image message --mu -p a.pub -o mu in", "a.pub", "only ML-DSA has a mu")
    for half in "--mu", "-p hsm.pem":
        perk.refuses(f"image message {half} -o mu in", "image message", "need each other")


def test_a_key_that_is_not_ours_to_sign_with_gets_all_three_steps(perk):
    steps = "'perk image message' writes the bytes, your signer signs them, and 'perk image attach'"
    scheme = "slh-dsa-sha2-128s"
    for key in formats.pkcs8(scheme, bytes(64)), formats.der(scheme, bytes(32)):
        perk.write("a.key", key)
        perk.refuses(SIGN, "a.key", steps)


@pytest.mark.parametrize("options", ["", "--sha 384", "--sha 512"])
def test_an_image_that_changed_after_imgtool_is_not_signed(perk, options):
    perk.write("in", made(options).replace(BODY, BODY[::-1]))
    for line in SIGN, "image message -o out in":
        perk.refuses(line, "in", "no longer has the hash")


def test_outputs(perk):
    perk.write("in", made())
    perk.refuses("image message -o in in", "in", "is also an input")
    perk.refuses(f"image sign -k a.key -o a.key in {ROOMY}", "a.key", "never overwritten")
    perk.refuses("image sign -k a.key -o in in -S 9000", "in", "does not fit")
    perk(f"image sign -k a.key -o in in {ROOMY}")
    perk(VERIFY)
    perk.refuses(f"image sign -k a.key -o out.HEX in {ROOMY}", "out.HEX", "the output is binary")


# ---- Room ----


def of_size(size, padded=""):
    """An image that has `size` bytes once it is signed."""
    return made(f"-S 0x20000 --overwrite-only {padded}", bytes(size - ADDED - len(made(body=b""))))


# In a slot of 0x20000 bytes. Each is the most that MCUboot 2.4.0 boots with such a flash.
@pytest.mark.parametrize(
    ("options", "most"),
    [
        ("--align 8", 122880),
        ("--align 32", 110592),
        ("--align 8 --swap-mode move", 122880),
        ("--align 8 --swap-mode move --sector-size 1024", 125952),
        ("--align 8 --swap-mode offset --sector-size 1024", 126976),
        ("--align 8 --swap-mode scratch", 127952),
        ("--align 8 --swap-mode scratch --sector-size 1024", 127928),
        ("--align 4 --swap-mode offset -M 505", 122880),  # the trailer just fills a sector
        ("--align 4 --swap-mode offset -M 506", 118784),
        ("--align 8 --overwrite-only", 131032),
        ("--align 4 --max-align 32 --swap-mode overwrite", 130944),
        ("--align 32 --swap-mode direct-xip", 130944),
        ("--align 512 --swap-mode overwrite", 129024),
    ],
)
def test_the_limit_is_mcuboots_to_the_byte(perk, options, most):
    pad = "--pad --align 32" if "32" in options else "--pad"
    for padded, ours in ("", f"{options} -S 0x20000"), (pad, options):
        signed(perk, of_size(most, padded), ours)
        perk.write("in", of_size(most + 1, padded))
        perk.refuses(f"{UNSIZED} {ours}", "in", "does not fit the slot of 131072 bytes")


@pytest.mark.parametrize(
    ("image", "ours", "assumed"),
    [
        ("--pad", "", "move --sector-size 4096 --align 8 --max-sectors 128"),
        ("--pad --align 16", "", "move --sector-size 4096 --align 16 --max-sectors 128"),
        ("--pad -S 0x80000", "", "move --sector-size 4096 --align 8 --max-sectors 256"),
        ("", f"-S {SLOT}", "move --sector-size 4096 --align 32 --max-sectors 128"),
        (
            "",
            f"-S {SLOT} --sector-size 64",
            "scratch --sector-size 64 --align 32 --max-sectors 512",
        ),
    ],
)
def test_the_defaults_are_cautious(perk, image, ours, assumed):
    slot = 0x80000 if "-S" in image else SLOT
    perk.write("in", made(image, bytes(slot - ADDED - 2000)))
    perk.refuses(f"{UNSIZED} {ours}", "in", f"that is for --swap-mode {assumed},")
    perk(f"{UNSIZED} {ours} --overwrite-only")


def test_the_smaller_of_padding_and_slot_size_counts(perk):
    perk.write("in", made("--pad"))
    perk.refuses(f"{UNSIZED} -S 9000", "in", "slot of 9000 bytes")
    perk.write("in", made("--pad", bytes(SLOT - ADDED)))
    perk.refuses(SIGN, "in", f"slot of {SLOT} bytes")


def test_padding_without_a_trailer(perk):
    assert len(signed(perk, made().ljust(SLOT, b"\xff"), "")) == SLOT
    perk.write("in", made().ljust(512, b"\0"))
    perk.refuses(UNSIZED, "in", "unless you give --slot-size")
    perk(SIGN)
    assert len(perk.read("out")) == len(made()) + ADDED


def test_what_follows_an_image_is_never_overwritten(perk):
    padded = made("--pad")
    for image in made() + b"\r\n", made() + made(), padded[:999] + b"x" + padded[1000:]:
        perk.write("in", image)
        perk.refuses(SIGN, "in", "is not padding")


def test_the_tlv_area_has_16_bits_and_some_read_15(perk):
    def coming_to(size):
        return unsigned() + area([(0xA1, bytes(size - 8 - ADDED))])

    signed(perk, coming_to(32767))
    for size in 32768, 65535:
        perk.write("in", coming_to(size))
        for _ in "added", "replaced":
            perk(SIGN, warning=f"to {size} bytes, and Nordic's")
            perk.write("in", perk.read("out"))
        perk(VERIFY)
    perk.write("in", coming_to(65536))
    perk.refuses(SIGN, "in", "its TLVs to 65536, and MCUboot allows 65535")


@pytest.mark.parametrize(
    ("options", "subject", "cause"),
    [
        *((f"-S {text}", "--slot-size", "not a number") for text in ("0", "-1", "64K", "0x")),
        ("-S 0x100000000", "--slot-size", "not a number"),
        ("-S 99999 -M 1e3", "--max-sectors", "not a number"),
        ("-S 99999 --align 3", "--align", "power of two"),
        ("-S 99999 --align 8192", "--align", "power of two"),
        ("-S 99999 --max-align 4", "--max-align", "power of two"),
        ("-S 99999 --sector-size 4k", "--sector-size", "not a number"),
        ("-S 99999 --swap-mode swap", "--swap-mode", "is not offset, move"),
        ("-S 99999 --swap-mode move --overwrite-only", "--swap-mode", "contradicts"),
        ("-S 0x81000 -M 128", "--max-sectors", "more sectors of 4096 bytes"),
        ("", "image sign", "needs --slot-size"),
    ],
)
def test_bad_options(perk, options, subject, cause):
    perk.write("in", made())
    perk.refuses(f"{UNSIZED} {options}", subject, cause)


# ---- Refusals ----


def with_field(image, at, form, value):
    return image[:at] + struct.pack(form, value) + image[at + struct.calcsize(form) :]


AREAS_AT = 64 + len(BODY)
BAD_IMAGES = {
    "empty": (lambda: b"", "is empty"),
    "bare": (lambda: BODY, "'imgtool sign' makes one"),
    "zip": (lambda: b"PK\3\4" + made(), "is a zip archive"),
    "elf": (lambda: b"\x7fELF" + BODY, "is an ELF file"),
    "hex in UTF-16": (
        lambda: "\r\n:020000040800F2\r\n".encode("utf-16"),
        "line 2: the Intel HEX stops",
    ),
    "srec": (lambda: b"S00600004844521B\n", "'objcopy -I srec -O binary"),
    "big-endian": (lambda: made("--endian big"), "big-endian"),
    "encrypted": (lambda: made("--encrypt {ecdsa-p256}"), "encrypted images are not"),
    "aes-256": (lambda: made("--encrypt {x25519} --encrypt-keylen 256"), "encrypted images"),
    "compressed": (lambda: made("--compression lzma2", bytes(5000)), "compressed images are not"),
    "cut header": (lambda: made()[:20], "is cut"),
    "cut body": (lambda: made()[:100], "is cut"),
    "cut TLV": (lambda: made()[:-1], "is cut"),
    "short header": (lambda: with_field(made(), 8, "<H", 31), "size is below 32"),
    "long body": (lambda: with_field(made(), 12, "<I", 2**32 - 64), "lengths overrun it"),
    "no area": (lambda: with_field(made(), AREAS_AT, "<H", 0xFFFF), "TLVs are missing"),
    "long TLV": (lambda: with_field(made(), AREAS_AT + 6, "<H", 33), "overrun their area"),
    "long protected TLV": (lambda: with_field(made("-s 7"), AREAS_AT + 6, "<H", 5), "overrun"),
    "short counter": (lambda: unsigned(protected=[(COUNTER, b"7")]) + area([]), "malformed"),
    "added record": (lambda: with_tlvs(made(), (0x60, b"x")), "could have added it: type 0x0060"),
    "short label": (lambda: with_tlvs(made(), (OURS, b"\1perk")), "malformed"),
}


@pytest.mark.parametrize(("image", "cause"), BAD_IMAGES.values(), ids=BAD_IMAGES)
def test_every_command_names_the_cause(perk, image, cause):
    perk.write("in", image())
    attach = "image attach -p a.pub -x file.sig -o out in"
    for line in SIGN, VERIFY, attach, "image show in", "image message -o out in":
        perk.refuses(line, "in", cause)


def test_large_and_endless_files_are_refused_at_once(perk):
    perk.refuses("image show /dev/zero", "/dev/zero", "not an MCUboot image")
    perk.write("in", made())
    os.truncate(perk.folder / "in", 2**28 + 1)
    perk.refuses("image show in", "in", "too large")


def test_verdicts(perk):
    perk.write("in", made(KINDS["ecdsa"]))
    perk.refuses(VERIFY, "in", "no post-quantum signature")
    perk.write("in", with_tlvs(made(), (OURS, b"\2")))
    perk.refuses(VERIFY, "in", "unknown format version")
    assert b"\xa0\x50\1\0\2" in signed(perk, perk.read("in"))
    perk("image verify -p a.pub out")
    perk.flip("out", 70)
    perk.refuses("image verify -p a.pub out", "out", "invalid signature", status=1)
    perk.write("in", attached(perk, made()))
    checksum = formats.key_digest("ml-dsa-44", HSM_KEY, 8).hex()
    perk.refuses(VERIFY, "in", f"its signatures name ml-dsa-44, key {checksum}\n", status=1)


def test_a_name_in_an_image_cannot_forge_a_line(perk):
    name = b"\n\x1b%s".ljust(32, b"x")
    perk.write("in", with_tlvs(made(), *[(OURS, b"\1" + name + b"A" * 8)] * 900))
    shown = f"\\x0a\\x1b%s{'x' * 28}, key {'41' * 8}"
    assert perk("image show in").decode().count(f" {shown}\n") == 900
    perk.refuses(VERIFY, "in", f"{shown} and more", status=1)


# ---- Version 1, as it is stored ----


def test_the_stored_image_still_opens(perk):
    perk.write("in", (STORED / "padded.img").read_bytes())
    for key, scheme in (("a.pub", perk.scheme), (STORED / "ml-dsa-44.pem", "ml-dsa-44")):
        line = f"in: valid {scheme} signature by {key}; version 1.2.3+4, security counter 7\n"
        assert perk(["image", "verify", "-p", key, "in"]).decode() == line
    imgtool("verify", "--key", STORED / "ecdsa.pem", STORED / "padded.img")
    assert perk("image show in").decode() == SHOWN


SHOWN = """\
in: MCUboot image, not verified
version           1.2.3+4
security counter  7
load address      0x00000000
flags             0x00000000
header            64 bytes
body              99 bytes
whole image       11180 bytes, in a file of 16384
protected TLV     0x0050     4 bytes  security counter
TLV               0x0010    32 bytes  SHA-256
TLV               0x0001    32 bytes  hash of a classical key
TLV               0x0022    70 bytes  ECDSA signature
TLV               0x50a0  8386 bytes  post-quantum signature: perk-128-fast-3, key ebd26429cdc039be
TLV               0x50a0  2461 bytes  post-quantum signature: ml-dsa-44, key 5c322757d4d4ca80
"""
