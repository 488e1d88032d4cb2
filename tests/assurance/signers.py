"""The calls of perk_signing.h that the checks make, and what each family's model says they give."""

import functools
import json
from dataclasses import dataclass, replace
from pathlib import Path

from tests.assurance import matrix, reduce
from tests.schemes.bliss import model as bliss
from tests.schemes.meds.model import Meds, Stream
from tests.schemes.ml_dsa import model as ml_dsa
from tests.support.paths import ROOT
from tests.support.results import KEY, OK, RANDOM, READ
from tools.assurance.toolchain import Build, library_sources

SUBJECT = Path(__file__).with_name("subject.c")
MEDS_WRAPS = "-Wl,--wrap=perk_meds_sample,--wrap=perk_meds_plan_job"
BLISS_CASES = json.loads((ROOT / "tests/schemes/bliss/cases.json").read_text())
LEAKY = list(bliss.SAMPLERS)[1:]


class ReducedMeds(Meds):
    """As reduce.c makes it. The library still draws a round from a whole byte."""

    def __init__(self, name, rounds):
        super().__init__(name)
        self.t, self.w = rounds, rounds // 4

    def challenge(self, digest):
        stream, chosen = Stream(digest), set()
        while len(chosen) < self.w:
            if (i := stream.read(1)[0]) < self.t and i not in chosen:
                chosen.add(i)
                while stream.read(1)[0] % 2 == 0:
                    pass
        return chosen


@functools.cache
def keys(scheme, drawn):
    if scheme.startswith("perk"):
        perk = reduce.reduced_model(scheme)
        return perk.keypair(drawn[: 2 * perk.seed_bytes])
    if scheme in ml_dsa.SETS:
        key, secret = ml_dsa.SETS[scheme].keygen(drawn[:32])
        return key, ml_dsa.SETS[scheme].encode_secret(key, secret), secret
    return (bliss if scheme.startswith("bliss") else Meds(scheme)).keypair(drawn[:32])


def seed(number):
    return number.to_bytes(96, "little")


@dataclass(frozen=True)
class Call:
    function: (
        str  # keygen, public_key, sign, known_answer, writer, perk_sign; or reader, which changes
    )
    scheme: str
    drawn: bytes = seed(1)
    key: bytes | None = None  # by default, the one that is made of zeros
    message: bytes = b"a message"
    rounds: int = 0  # and the depth of PERK's trees: 0 leaves them as they are
    depth: int = 0
    spare: int = 100  # percent of the workspace that buys speed
    fault: str = "none"
    as_seed: bool = False  # ML-DSA's secret key, in place of the expanded one

    def __str__(self):
        return " ".join((self.scheme, *self.arguments[:-1], self.drawn[:4].hex()))

    @property
    def family(self):
        return "ml-dsa" if self.scheme in ml_dsa.SETS else self.scheme.partition("-")[0]

    @property
    def symbol(self):
        return "perk_signer_" + self.scheme.replace("-", "_")

    @property
    def arguments(self):
        words = self.function, self.rounds, self.depth, self.spare, self.fault, len(self.secret_key)
        return [*map(str, words), self.message.decode("latin-1")]

    @property
    def secret_key(self):
        whole = bytearray(self.key or self.key_from(seed(0)))
        if self.fault == "key" and self.family == "ml-dsa":
            whole[128] = 0xFF  # which puts s1 out of range
        elif self.fault == "key":
            whole[0] ^= 1
        return bytes(whole)

    def key_from(self, drawn):
        return drawn[:32] if self.as_seed else keys(self.scheme, drawn)[1]

    def secrets(self, erased=bytes(32)):
        """As subject.c reads them."""
        return self.drawn.ljust(96, b"\0") + erased + self.secret_key

    @property
    def result(self):
        usual = READ if self.function == "reader" else OK
        return {"key": KEY, "refused": KEY, "generator": RANDOM}.get(self.fault, usual)

    @functools.cached_property
    def output(self):
        """The public key or the signature, without zeros at its end."""
        if self.result != OK:
            return b""
        if "key" in self.function:
            drawn = self.drawn if self.function == "keygen" else seed(0)
            return keys(self.scheme, drawn)[0].rstrip(b"\0")
        sk, message, drawn = self.secret_key, self.message, self.drawn[:32]
        if self.family == "bliss":
            return bliss.sign(self.scheme, sk, message, drawn).rstrip(b"\0")
        if self.family == "ml-dsa":
            key, _, secret = keys(self.scheme, seed(0))
            mu = ml_dsa.mu_of(key, message)
            return ml_dsa.SETS[self.scheme].sign(secret, mu, drawn).rstrip(b"\0")
        if self.family == "perk":
            model = reduce.reduced_model(self.scheme, self.rounds, self.depth)
            drawn = self.drawn[: 3 * model.seed_bytes]
        else:
            model = ReducedMeds(self.scheme, self.rounds) if self.rounds else Meds(self.scheme)
        if self.function != "known_answer":
            drawn = model.hedge(sk, message, drawn)
        return model.sign(sk, message, drawn).rstrip(b"\0")


def bliss_call(kind, note, scheme="bliss-i"):
    """From the stored cases, which take rare paths."""
    return next(bliss_calls(kind, scheme, note))


def bliss_calls(kind, scheme="bliss-i", note=""):
    for case in BLISS_CASES[kind]:
        if note in case["note"] and case.get("scheme", scheme) == scheme:
            if kind == "keygen":
                yield Call("keygen", scheme, bytes.fromhex(case["seed"]))
            elif kind == "sign":
                drawn, message = bytes.fromhex(case["random"]), bytes.fromhex(case["message"])
                key = bytes.fromhex(BLISS_CASES["keys"][case["key"]]["sk"])
                yield Call("sign", scheme, drawn, key, message)
            else:
                refused = Call("sign", scheme, key=bytes.fromhex(case["sk"]), fault="refused")
                yield from (refused, replace(refused, function="public_key"))


def meds_call(function, number=1, scheme="meds-21595", **more):
    return Call(function, scheme, seed(number), **{"rounds": 8} | more)


def errors(usual):
    """Those that arise once secrets are in play."""
    faults = ("keygen", "generator"), ("sign", "generator"), ("public_key", "key"), ("sign", "key")
    changing = [replace(usual, function="reader")] * (usual.family == "meds")
    return [replace(usual, function=function, fault=fault) for function, fault in faults] + changing


PERK = Call("sign", "perk-128-fast-3", rounds=2, depth=3)
PERK_SHAPES = [
    Call(function, name, rounds=rounds, depth=depth, spare=int(100 * spare))
    for name, rounds, depth, spare in matrix.SHAPES
    for function in ("keygen", "sign", "writer")
]
BLISS_KEYGEN, BLISS = bliss_call("keygen", "no inverse"), bliss_call("sign", "kept, then dropped")
MEDS_KEYGEN = meds_call("keygen", 0x089A)  # A ends in a zero
ZERO_PIVOT = meds_call("known_answer", 0x01EE)  # the first m columns of a C1 are dependent
RETRY = meds_call("known_answer", 0x8E, "meds-21595-ph")  # round 7 has no isometry
MEDS = meds_call("sign")
MEDS_USUAL = (MEDS_KEYGEN, RETRY, MEDS, replace(ZERO_PIVOT, spare=0))
MEDS_FURTHER = (
    meds_call("public_key"),
    meds_call("writer"),
    meds_call("keygen", 0x0714),  # T is drawn again
    meds_call("keygen", 0x089C),  # no isometry
    meds_call("keygen", 0x0C5D),  # L is singular
    ZERO_PIVOT,
    meds_call("known_answer", 0x0170),  # the first m columns of a C0 are dependent
    meds_call("known_answer", 0x209D),  # an A ends in a zero
    replace(RETRY, spare=0),
)
MEDS_LARGER_SETS = (
    *(meds_call("keygen", 0, scheme) for scheme in ("meds-55520", "meds-122000")),
    *(meds_call("sign", 1, scheme) for scheme in ("meds-55520-ph", "meds-122000")),
)

# Its first attempt fails for r0 alone, the second for z alone, and the third passes.
ML_DSA = Call("sign", "ml-dsa-44", seed(25))
ML_DSA_KEYGEN = replace(ML_DSA, function="keygen", spare=0)
ML_DSA_USUAL = (
    ML_DSA,
    ML_DSA_KEYGEN,
    Call("writer", "ml-dsa-44", seed(3), spare=6, as_seed=True),  # two rows; it passes at once
    Call("public_key", "ml-dsa-44"),
    Call("sign", "ml-dsa-65", seed(12), spare=30, as_seed=True),  # the other widths; at once too
)
ML_DSA_FURTHER = [
    Call(function, scheme, spare=spare, as_seed=as_seed)
    for scheme in ml_dsa.SETS
    for function in ("keygen", "public_key", "sign")
    for spare, as_seed in ((0, False), (0, True), (100, True))
]

# Each family's builds. Options that change none of its code are left out, and MEDS takes too long
# for more.
PLAIN_BUILDS = [text for text in matrix.ALL if "CACHELESS" not in text and "KECCAK" not in text]
BUILDS = {
    "perk": matrix.ALL,
    "bliss": PLAIN_BUILDS,
    "ml-dsa": PLAIN_BUILDS,
    "meds": (
        *("m4 gcc -Os", "m4 gcc -O2", "m4 gcc -O3", "m4 clang -Os", "m4 clang -O3", "m3 gcc -O2"),
        *("m0plus gcc -Os", "m0plus gcc -O0", "m4 clang -O0"),
        *("host gcc -O2", "host gcc -O3", "host clang -O2", "host gcc -O2 PERK_PORTABLE"),
    ),
}
BUILDS = {family: [matrix.CHOSEN] if matrix.CHOSEN else texts for family, texts in BUILDS.items()}


def builds(host=False, in_ci=()):
    """A decorator that runs a test for each build of each family, which `build.families` names."""
    texts = [f"{text} PERK_SCHEMES={family}" for family in BUILDS for text in BUILDS[family]]
    return matrix.each([Build.parse(text) for text in texts], host, matrix.QUICK[::2], in_ci)


def usual_build(family, core="m4"):
    return Build(core, "gcc", "-O2", families=(family,))


def sources(family):
    """Less the parts of common/ that no signer needs."""
    unused = "image/*", "ranking/*" if family != "perk" else "none"
    return [p for p in library_sources([family]) if not any(map(p.match, unused))] + [reduce.SOURCE]
