"""perk_image_verify() against storage that stutters, fails and lies."""

import collections
import ctypes as c
import struct

import pytest
from cryptography.hazmat.primitives.asymmetric import mldsa

from mupq.target import Library
from tests.image import reference as r
from tests.support.commands import run
from tools.assurance.toolchain import compile_each, scratch

READ_FN = c.CFUNCTYPE(c.c_ssize_t, c.c_void_p, c.c_size_t, c.c_void_p, c.c_size_t)
PROGRESS_FN = c.CFUNCTYPE(c.c_int, c.c_void_p, c.c_uint32, c.c_uint32)


def structure(**fields):
    return type("Structure", (c.Structure,), {"_fields_": list(fields.items())})


Reader = structure(read=READ_FN, user=c.c_void_p)
Key = structure(scheme=c.c_void_p, key=c.c_char_p, key_size=c.c_size_t, revoked=c.c_int)
Request = structure(
    keys=c.c_void_p,
    key_count=c.c_size_t,
    workspace=c.c_void_p,
    workspace_size=c.c_size_t,
    progress=PROGRESS_FN,
    progress_user=c.c_void_p,
)
Info = structure(
    **dict.fromkeys(("major", "minor"), c.c_uint8),
    revision=c.c_uint16,
    **dict.fromkeys(("build", "security_counter", "has_security_counter"), c.c_uint32),
    **dict.fromkeys(("header_size", "body_size", "load_address", "flags"), c.c_uint32),
    key_index=c.c_size_t,
)

SECRETS = {
    "a": ("ml-dsa-44", mldsa.MLDSA44PrivateKey.from_seed_bytes(b"a" * 32)),
    "b": ("ml-dsa-44", mldsa.MLDSA44PrivateKey.from_seed_bytes(b"b" * 32)),
    "c": ("ml-dsa-87", mldsa.MLDSA87PrivateKey.from_seed_bytes(b"c" * 32)),
}
PUBLIC = {name: secret.public_key().public_bytes_raw() for name, (_, secret) in SECRETS.items()}
PROTECTED = [(0x40, bytes(12)), (r.COUNTER, struct.pack("<I", 0x80000007)), (0xA1, b"")]
PART = r.unsigned(protected=PROTECTED, flags=0x20)


def tlv(name, part=PART, named=None):
    label = r.label(SECRETS[named or name][0], PUBLIC[named or name])
    return r.OURS, label + SECRETS[name][1].sign(r.PURPOSE + part)


IMAGE = PART + r.area([(0x10, bytes(32)), tlv("a")])


@pytest.fixture(scope="module")
def library():
    parts, folder = Library(("ml-dsa",)), scratch("image")
    objects = compile_each(["cc", "-O1", "-fPIC", *parts.flags], parts.sources, folder)
    run("cc", "-shared", "-Wl,-z,noexecstack", *objects, "-o", "image.so", cwd=folder)
    return c.CDLL(str(folder / "image.so"))


@pytest.fixture
def verify(library):
    def call(image, keys="a", read=None, change=None):
        """A key in capitals is revoked. `read` gives the bytes for an offset and size, or None."""

        def serve(_, offset, out, size):
            reads.append((offset, size))
            data = read(offset, size) if read else image[offset : offset + size]
            c.memmove(out, data or b"", len(data or b""))
            return -1 if data is None else len(data)

        def entry(name):
            symbol = "perk_sig_" + SECRETS[name.lower()][0].replace("-", "_")
            scheme, key = c.addressof(c.c_char.in_dll(library, symbol)), PUBLIC[name.lower()]
            return Key(scheme, key, len(key), name.isupper())

        reads, info = [], Info.from_buffer_copy(b"\xff" * c.sizeof(Info))
        entries, workspace = (Key * len(keys))(*map(entry, keys)), c.create_string_buffer(16384)
        request = Request(c.addressof(entries), len(keys), c.addressof(workspace), len(workspace))
        if change:
            change(request, entries)
        reader, size = Reader(READ_FN(serve)), c.c_size_t(len(image))
        result = library.perk_image_verify(c.byref(request), c.byref(reader), size, c.byref(info))
        assert all(0 < size <= len(image) - offset for offset, size in reads)
        assert result == r.OK or not any(bytes(info))
        call.info, call.reads = info, reads
        return result

    return call


def test_what_the_caller_learns(verify):
    assert verify(IMAGE, "cba") == r.OK
    values = [getattr(verify.info, name) for name, _ in Info._fields_]
    assert values == [1, 2, 772, 5, 0x80000007, 1, 40, 4, 0x20001000, 0x20, 2]


def test_only_what_needs_no_signature_may_be_unprotected(verify):
    """Before our TLV or after it. Any type but the counter's may be protected, with any value."""
    kinds = {*range(0x200), *range(0xFF00, 0x10000)}
    allowed = {*r.ALLOW_LIST, *range(0xA0, 0x100), *range(0x1A0, 0x200), *range(0xFFA0, 0xFFFF)}
    ours = tlv("a")
    for kind in kinds:
        for tlvs in [ours, (kind, b"1234")], [(kind, b"1234"), ours]:
            assert verify(PART + r.area(tlvs)) == (r.OK if kind in allowed else r.UNPROTECTED), kind
    part = r.unsigned(protected=[(kind, b"") for kind in kinds - {r.COUNTER}])
    assert verify(part + r.area([tlv("a", part)])) == r.OK
    assert (verify.info.has_security_counter, verify.info.security_counter) == (0, 0)


@pytest.mark.parametrize(
    "protected",
    [[(r.COUNTER, bytes(size))] for size in (0, 3, 8)] + [[PROTECTED[1]] * 2],
)
def test_a_counter_that_could_be_misread_is_refused_though_signed(verify, protected):
    part = r.unsigned(protected=protected)
    assert verify(part + r.area([tlv("a", part)])) == r.TLV


@pytest.mark.parametrize(
    ("signers", "keys", "result", "index"),
    [
        ("ab", "Ab", r.OK, 1),
        ("cb", "abc", r.OK, 1),
        ("a", "Ab", r.REVOKED, 0),
        ("a", "aA", r.REVOKED, 0),
        ("ac", "bA", r.REVOKED, 0),
        ("a", "Bc", r.UNTRUSTED, 0),
        ("", "a", r.UNSIGNED, 0),
    ],
)
def test_rotation_and_revocation(verify, signers, keys, result, index):
    assert verify(PART + r.area(map(tlv, signers)), keys) == result
    assert verify.info.key_index == index


def test_a_label_only_picks_the_key(verify):
    assert verify(PART + r.area([tlv("a", named="b")]), "Ab") == r.SIGNATURE
    assert verify(PART + r.area([tlv("a", named="c")]), "ac") == r.SIGNATURE
    assert verify(PART + r.area([tlv("b", named="a"), tlv("b")]), "ab") == r.OK
    assert verify(PART + r.area([tlv("b", named="a"), tlv("b")]), "aB") == r.SIGNATURE


def test_a_plain_signature_of_the_same_bytes_does_not_pass(verify):
    value = r.label("ml-dsa-44", PUBLIC["a"]) + SECRETS["a"][1].sign(PART)
    assert verify(PART + r.area([(r.OURS, value)])) == r.SIGNATURE


def fetches(reads):
    return collections.Counter(at + i for at, size in reads for i in range(size))


def test_each_byte_that_is_trusted_is_fetched_once(verify):
    assert verify(IMAGE, "Bca") == r.OK
    counts = fetches(verify.reads)
    assert {counts[at] for at in (*range(len(PART)), *range(len(IMAGE) - 2420, len(IMAGE)))} == {1}
    assert verify(PART + r.area([tlv("b", named="a")] * 20)) == r.SIGNATURE
    assert fetches(verify.reads)[40] == 1


def test_short_and_failing_reads(verify):
    assert verify(IMAGE, read=lambda at, _: IMAGE[at : at + 1]) == r.OK
    assert verify.info.security_counter == 0x80000007
    for bad in (*range(len(PART) + 8), len(IMAGE) - 2421, len(IMAGE) - 1):

        def read(at, size, bad=bad):
            return None if at <= bad < at + size else IMAGE[at : at + size]

        assert verify(IMAGE, "ab", read) == r.READ


def test_every_cut_is_refused_within_bounds(verify):
    for size in (*range(len(PART) + 100), len(IMAGE) - 1):
        assert verify(IMAGE[:size]) == (r.CUT if size >= 4 else r.HEADER)


@pytest.mark.parametrize(
    ("change", "result"),
    [
        (lambda request, _: setattr(request, "key_count", 0), r.ARGUMENT),
        (lambda request, _: setattr(request, "keys", None), r.ARGUMENT),
        (lambda request, _: setattr(request, "workspace", None), r.ARGUMENT),
        (lambda request, _: setattr(request, "workspace", request.keys), r.ARGUMENT),
        (lambda request, _: setattr(request, "progress", PROGRESS_FN(lambda *_: 1)), r.CANCELLED),
        (lambda _, keys: setattr(keys[1], "scheme", None), r.ARGUMENT),
        (lambda _, keys: setattr(keys[1], "key", None), r.ARGUMENT),
        (lambda _, keys: setattr(keys[1], "key_size", 1312), r.KEY),
    ],
)
def test_bad_requests(verify, change, result):
    assert verify(IMAGE, "ac", change=change) == result


def test_the_workspace_must_suit_the_spare_key_too(verify, library):
    def just_enough_for_the_first(request, keys):
        request.workspace_size = library.perk_sig_workspace_min(c.c_void_p(keys[0].scheme))

    assert verify(IMAGE, "ac", change=just_enough_for_the_first) == r.WORKSPACE
    assert verify(IMAGE, "aC", change=just_enough_for_the_first) == r.OK
