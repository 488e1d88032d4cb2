"""The hashes and ciphers that a dropped-in folder is offered."""

import functools
import hashlib
import operator
import shutil
import struct

import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from mupq import emulator, firmware, library, schemes
from tests.harness.support import HERE, toy
from tests.support.commands import run, stdout_of

INPUT = 2 * bytes(range(256))
SIZES = (0, 55, 56, 71, 72, 104, 111, 112, 127, 128, 135, 136, 157, 168, 300)  # as in hashes.c
RATES = {128: 168, 256: 136}


def rotated(lane, bits):
    return (lane << bits % 64 | lane >> 64 - bits % 64) % 2**64


def keccak_f(state):
    """FIPS 202, section 3."""
    a, lfsr = list(struct.unpack("<25Q", state)), 1
    for _ in range(24):
        c = [functools.reduce(operator.xor, a[x::5]) for x in range(5)]
        a = [a[i] ^ c[(i - 1) % 5] ^ rotated(c[(i + 1) % 5], 1) for i in range(25)]
        b, x, y = a[:], 1, 0
        for t in range(24):
            lane, x, y = a[x + 5 * y], y, (2 * x + 3 * y) % 5
            b[x + 5 * y] = rotated(lane, (t + 1) * (t + 2) // 2)
        a = [
            b[y + x] ^ ~b[y + (x + 1) % 5] & b[y + (x + 2) % 5]
            for y in range(0, 25, 5)
            for x in range(5)
        ]
        for j in range(7):
            a[0] ^= (lfsr & 1) << 2**j - 1
            lfsr = lfsr << 1 ^ 0x171 * (lfsr >> 7)
    return struct.pack("<25Q", *a)


def two_blocks(rate, data, suffix):
    padded, state = bytearray([*data, suffix, *bytes(-(len(data) + 1) % rate)]), bytes(200)
    padded[-1] ^= 0x80
    for at in range(0, len(padded), rate):
        state = keccak_f(bytes(map(operator.xor, state, padded[at : at + rate].ljust(200, b"\0"))))
    return state[:rate] + keccak_f(state)[:rate]


def left_encode(value):
    size = max(1, -(-value.bit_length() // 8))
    return bytes([size]) + value.to_bytes(size, "big")


def cshake(rate, data, name, custom):
    head = left_encode(rate) + b"".join(left_encode(8 * len(s)) + s for s in (name, custom))
    return two_blocks(rate, head + bytes(-len(head) % rate) + data, 0x04)


def aes(key, mode, data):
    return Cipher(algorithms.AES(key), mode).encryptor().update(data)


def expected():
    """A zero at the end of a line shows that nothing was written past the output."""
    for size in SIZES:
        data = INPUT[:size]
        for bits, rate in RATES.items():
            yield from 3 * [hashlib.new(f"shake_{bits}", data).digest(2 * rate)]
        for bits in 256, 384, 512:
            yield from 2 * [hashlib.new(f"sha3_{bits}", data).digest()]
        for rate in RATES.values():
            yield from 2 * [cshake(rate, data, data[: size % 5], data)]
            yield from 2 * [cshake(rate, data, b"", b"\1\2")]
        for bits in 224, 256, 384, 512:
            yield from 2 * [hashlib.new(f"sha{bits}", data).digest() + b"\0"]
    for key in 2 * [INPUT[1 : 1 + size] for size in (16, 24, 32)]:
        stream = aes(key, modes.CTR(INPUT[100:112] + bytes(4)), bytes(257 * 16))
        yield from (aes(key, modes.ECB(), INPUT[3:83]), stream[:21] + b"\0", stream[-32:] + b"\0")
    yield from (bytes([3]), bytes([160]), hashlib.shake_128(INPUT[:3]).digest(195)[-16:])
    yield keccak_f(INPUT[:200]) + b"\0"
    yield from (hashlib.sha512(b"\x80" + bytes(255)).digest(), bytes([7]))
    nonce = INPUT[50:58] + struct.pack(">II", 300, 0)
    expanded = aes(INPUT[:32], modes.CTR(nonce), bytes(56))
    yield from (b"\0", expanded + b"\0", b"\0", b"\xfd", b"\xfe")


def build(root, *flags, host=False):
    (impl,) = schemes.select(schemes.scan(root))
    return library.build(impl, root / ".built", flags, host)


def report(root, *flags):
    """Of a folder that has its own main()."""
    code = build(root, *flags)
    image = firmware.build_image(root / "x.elf", [], code.archives, [], code.flags)
    return emulator.run(image, cycles=bool(flags)).report


def test_the_model_of_keccak_is_hashlibs():
    assert two_blocks(168, INPUT, 0x1F) == hashlib.shake_128(INPUT).digest(2 * 168)


def test_every_function_on_the_chip(tmp_path):
    shutil.copy(HERE / "hashes.c", toy(tmp_path))
    assert report(tmp_path).lines == [line.hex() for line in expected()]


@pytest.mark.long
@pytest.mark.parametrize("flags", ["-O0 -fsanitize=address,undefined", "-O3 -flto"])
def test_every_function_on_the_host(tmp_path, flags):
    shutil.copy(HERE / "hashes.c", toy(tmp_path))
    code, program = build(tmp_path, *flags.split(), host=True), tmp_path / "program"
    command = ["cc", *flags.split(), *code.flags, firmware.PROGRAMS / "host_hal.c"]
    stdout_of(*command, *code.archives, "-o", program)
    assert run(program).split() == [line.hex() for line in expected()]


def test_hashing_is_counted_once_and_a_folders_own_function_is_kept(tmp_path):
    folder = toy(tmp_path)
    shutil.copy(HERE / "hashing_share.c", folder)
    (folder / "own.c").write_text("void sha512(unsigned char *out) { *out = 77; }\n")
    values = report(tmp_path, "-DPROFILE_HASHING").values()
    assert values.pop("own sha512") == 77
    assert len(values) == 7 and all(80 <= share < 100 for share in values.values()), values


def test_a_folder_gets_only_what_it_calls_and_may_count_the_permutation_itself(tmp_path):
    prelude = '#include "keccakf1600.h"\n#include "aes.h"\nextern unsigned long long hash_cycles;'
    toy(tmp_path, prelude=prelude, BEFORE_SIGNING="KeccakF1600_StatePermute(0), hash_cycles++")
    archive = build(tmp_path, "-O0", "-DPROFILE_HASHING", host=True).archives[1]
    listing = stdout_of("nm", "-A", archive).splitlines()
    assert not any(line.endswith((" aes128_ecb", " sha256", " perk_wipe")) for line in listing)
    counting = " ".join(line for line in listing if "hash_cycles" in line)
    assert "sponge.c" in counting and "keccakf1600.c" not in counting
