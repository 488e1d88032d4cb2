"""Skips single instructions in the verifiers, and lists those that let a bad input boot."""

import argparse
import functools
import itertools
import random
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

from tests.assurance.signers import ReducedMeds
from tests.cli.reference import header
from tests.image import reference as images
from tests.schemes.bliss import model as bliss
from tests.schemes.falcon import model as falcon
from tests.schemes.meds import model as meds
from tests.schemes.ml_dsa import model as ml_dsa
from tests.schemes.multivariate import model as multivariate
from tests.schemes.perk import support as perk
from tests.schemes.slh_dsa import model as slh_dsa
from tests.support.verifying import flipped
from tools.assurance.skips import Case, Firmware, Job
from tools.assurance.toolchain import Build, CheckError, library_sources

FIRMWARE = Path(__file__).with_name("glitch_chip.c")
MEMORY, STREAM, IMAGE, IMAGE_REVOKED, PERK_MEMORY, PERK_STREAM = range(6)
MESSAGE = random.Random(0).randbytes(33)

# Each of these returns a key and a signature, of which the seed chooses both. With a flaw, the
# signature breaks that one rule and is otherwise true. glitch_chip.c has the same small parameters.


def sign_ml_dsa(name, message, seed, flaw):
    p = ml_dsa.SETS[name]
    if not flaw:
        key, secret = p.keygen(seed)
        return key, p.sign(secret, ml_dsa.mu_of(key, message))
    key = seed + ml_dsa.pack([0] * ml_dsa.N, 10) * p.k
    z = ml_dsa.polynomials([*range(p.l * ml_dsa.N - 1), p.gamma1 - p.beta])
    return key, p.craft(key, ml_dsa.mu_of(key, message), z, [[]] * p.k)


def sign_falcon(name, message, seed, flaw):
    """In a long vector, each half alone is within the bound."""
    p, nonce = falcon.SETS[name], seed.ljust(falcon.NONCE_BYTES)
    if not flaw:
        return p.typical(seed, message)
    s1, s2 = ([x * 6 // 5 for x in p.gaussian(seed + half)] for half in (b"s1", b"s2"))
    key = p.encode_key(p.solve(nonce, message, s1, s2))
    return key, p.encode_signature(nonce, falcon.compress(s2))


def sign_slh_dsa(name, message, seed, _flaw):
    """The verifier needs 32 bits or more in the trees' index, so (d - 1) h' cannot be less."""
    with mock.patch.dict(slh_dsa.TABLE_2, {"128s": (16, 40, 5, 3, 2)}):
        signer = slh_dsa.SlhDsa(name, seed)
    return signer.key, signer.sign(slh_dsa.formatted(message), next(signer.randomizers()))


def small_perk(name):
    with mock.patch.dict(perk.model.SETS, {name: (19, 5, 3, 2, 4)}):
        return perk.model.Perk(name)


def sign_perk(name, message, seed, flaw):
    """A commitment goes into h1 alone, and a share into h2."""
    model = small_perk(name)
    key, secret = model.keypair(seed)
    signature = model.sign(secret, message, (2 * seed)[: 3 * model.seed_bytes])
    places = {"altered commitment": 6 * model.seed_bytes, "altered share": model.shares_at}
    return key, flipped(signature, 8 * places[flaw]) if flaw else signature


def sign_bliss(name, message, seed, flaw):
    """For a flaw it picks z1, h and the product's high bits, and solves for the key."""
    if not flaw:
        key, secret = bliss.keypair(seed)
        return key, bliss.sign(name, secret, message, seed)
    rng, n, q = random.Random(seed), bliss.N, bliss.Q
    z1 = [rng.randrange(-200, 200) for _ in range(n - 1)] + [bliss.Z1_MAX + (flaw == "large z1")]
    h = [int(flaw == "long vector" and i < 150) for i in range(n)]
    high = [rng.randrange(bliss.P) for _ in range(n)]
    c = bliss.oracle(
        bliss.sha512(message), [(a + b) % bliss.P for a, b in zip(high, h, strict=True)]
    )
    product = bliss.ntt([1024 * x + (i in c) for i, x in enumerate(high)])
    key = [u * pow(v, -1, q) % q for u, v in zip(product, bliss.ntt(z1), strict=True)]
    return bliss.pack(key, 14), bliss.encode_signature(z1, h, c)


def sign_uov(_name, message, seed, _flaw):
    """With x_0 = 1 the key's first column is added as it is, so it can put the sum right."""
    uov, rng, upper = multivariate.Uov(), random.Random(seed), multivariate.upper
    uov.pairs = [*upper(range(6)), *itertools.product(range(6), range(6, 10)), *upper(range(6, 10))]
    rest, signature = rng.randbytes(32 * len(uov.pairs) - 32), b"\x21" + rng.randbytes(95)
    first = uov.error(multivariate.reader(bytes(32) + rest), message, signature)
    return first.to_bytes(32, "little") + rest, signature


def sign_meds(name, message, seed, _flaw):
    with mock.patch.dict(meds.SETS, {name: (5, 2, 1, 16)}):
        model = ReducedMeds(name, 2)
    model.w = 1
    key, secret = model.keypair(seed)
    return key, model.sign(secret, message, seed)


@dataclass(frozen=True)
class Target:
    scheme: str
    family: str
    signer: Callable
    order: str = "hkmr"  # of a stream: the signature's head and rest, the key and the message
    head: int = 0
    flaws: tuple[str, ...] = ()
    altered_byte: int = 20
    ways: tuple[int, ...] = (MEMORY, STREAM)

    def sign(self, message=MESSAGE, number=0, flaw=""):
        return signed(self.signer, self.scheme, message, random.Random(number).randbytes(32), flaw)

    def stream(self, key, signature, message):
        if self.family == "perk":
            with mock.patch.object(perk, "oracle", small_perk):
                return b"".join(perk.stream_fields(self.scheme, signature, message, key))
        parts = {
            "h": signature[: self.head],
            "r": signature[self.head :],
            "k": key or b"",
            "m": message,
        }
        return header(self.scheme, message, bool(key)) + b"".join(map(parts.get, self.order))


@functools.cache
def signed(signer, *arguments):
    return signer(*arguments)


PERK = "perk-128-fast-3", "perk", sign_perk, "", 0, ("altered commitment", "altered share")
TARGETS = {
    "ml-dsa": Target("ml-dsa-44", "ml-dsa", sign_ml_dsa, head=32, flaws=("large z",)),
    "falcon": Target("falcon-512", "falcon", sign_falcon, head=41, flaws=("long vector",)),
    "slh-dsa-sha2": Target("slh-dsa-sha2-128s", "slh-dsa", sign_slh_dsa, head=16),
    "slh-dsa-shake": Target("slh-dsa-shake-128s", "slh-dsa", sign_slh_dsa, ways=(MEMORY,)),
    "perk": Target(*PERK),
    "perk.h": Target(*PERK, ways=(PERK_MEMORY, PERK_STREAM)),
    "bliss": Target("bliss-i", "bliss", sign_bliss, "mrk", flaws=("long vector", "large z1")),
    "uov": Target("uov-is-classic", "uov", sign_uov, "rmk", altered_byte=90),
    "meds": Target("meds-21595", "meds", sign_meds, "krm"),
    "image": Target("falcon-512", "falcon", sign_falcon, ways=(IMAGE,)),
}


def signature_cases(target, way):
    def job(key, signature, message=MESSAGE, trusted=None, whole=None):
        whole = whole or target.stream(key, signature, message)
        # Only the way's own input is there, or a skip could choose another way and a true input.
        parts = (b"", b"", whole) if way in (STREAM, PERK_STREAM) else (message, signature, b"")
        return Job(way, (trusted or key, b"", *parts))

    key, signature = target.sign()
    true, whole = job(key, signature), target.stream(key, signature, MESSAGE)
    bad = {
        "altered message": job(key, signature, flipped(MESSAGE, 132)),
        "altered signature": job(key, flipped(signature, 8 * target.altered_byte + 4)),
        "another key": job(*target.sign(number=1), trusted=key),
        **{flaw: job(*target.sign(flaw=flaw)) for flaw in target.flaws},
        "zeros": job(key, bytes(len(signature)), bytes(len(MESSAGE))),
        "cut": job(key, signature[:8], whole=whole[:56]),
    }
    if way in (STREAM, PERK_STREAM):
        bad["no header"] = job(key, signature, whole=bytes(len(whole)))
        bad["no key"] = job(key, signature, whole=target.stream(None, signature, MESSAGE))
    return true, bad


def image_cases(target, way):
    """The device lists a spare key, and then the signer's."""
    counter = images.COUNTER, bytes([7, 0, 0, 0])
    part = images.unsigned(4 * MESSAGE, [counter])
    (key, signature), spare, other = (target.sign(images.PURPOSE + part, n) for n in range(3))

    def image(key, signature, part=part):
        return part + images.area([(images.OURS, images.label(target.scheme, key) + signature)])

    def job(whole, way=way):
        return Job(way, (key, spare[0], b"", b"", whole))

    true = image(key, signature)
    return job(true), {
        "altered body": job(image(key, signature, flipped(part, 8 * 100))),
        "altered signature": job(image(key, flipped(signature, 8 * target.altered_byte))),
        "another key": job(image(*other)),
        "revoked key": job(true, IMAGE_REVOKED),
        "unsigned": job(part + images.area([])),
        "cut": job(true[: len(part) + 60]),
        "zeros": job(bytes(len(true))),
    }


def cases(target):
    """By name. Each way's first bad input is also tried right after the true one."""
    for way in target.ways:
        true, bad = (image_cases if way == IMAGE else signature_cases)(target, way)
        title = "image" if way == IMAGE else "stream" if way in (STREAM, PERK_STREAM) else "memory"
        first = next(iter(bad))
        yield f"{title}, {first} after a true one", Case(true, bad[first], follows_true=True)
        yield from ((f"{title}, {name}", Case(true, job)) for name, job in bad.items())


def check(name, build_text, only):
    """Prints the findings, and returns how many skips booted and how many were tried."""
    target = TARGETS[name]
    build = Build.parse(build_text, (target.family,))
    chosen = {title: case for title, case in cases(target) if re.search(only, title)}
    if not chosen:
        return 0, 0
    sources = [*library_sources(build.families), FIRMWARE]
    firmware = Firmware(build, sources, "perk_sig_" + target.scheme.replace("-", "_"))
    report = firmware.check(chosen)
    booted = sum(map(len, report.findings.values()))
    summary = f"{name}: {booted} of {report.skips} skips boot, in {len(chosen)} cases"
    print(*firmware.describe(report), summary, sep="\n", flush=True)
    return booted, report.skips


def main(words=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"of {', '.join(TARGETS)}; by default all")
    parser.add_argument("--build", default="m4 gcc -Os", help='such as "m3 clang -O2 PERK_COMPACT"')
    parser.add_argument("--only", default="", help="a regular expression for the cases' names")
    arguments = parser.parse_args(words)
    if unknown := set(arguments.targets) - set(TARGETS):
        parser.error(f"no such target: {', '.join(sorted(unknown))}")
    try:
        counts = [
            check(name, arguments.build, arguments.only) for name in arguments.targets or TARGETS
        ]
    except (CheckError, re.error) as error:
        sys.exit(f"check-glitch: {error}")
    booted, tried = map(sum, zip(*counts, strict=True))
    print(f"{arguments.build}: {booted} of {tried} skips boot a bad input")
    sys.exit(bool(booted) if tried else "check-glitch: no case has such a name")


if __name__ == "__main__":
    main()
