"""The calls of perk_meds.h that the checks make, and what the model says that each gives."""

import functools
from dataclasses import dataclass, replace
from pathlib import Path

from tests.assurance import matrix
from tests.schemes.meds.model import Meds, Stream
from tests.support.results import KEY, OK, RANDOM, READ
from tools.assurance.toolchain import library_sources

HERE = Path(__file__).resolve().parent
FAMILIES = ("meds",)
NEEDED = ("sponge4/*", "keccak*", "lane.c", "sponge.c", "sig.c", "sig_input.c", "wipe.c")
NEEDED += ("arena.c", "callback.c", "frame.c", "move.c", "overlap.c", "source.c")
WRAPS = "-Wl,--wrap=perk_meds_sample,--wrap=perk_meds_plan"
LEVEL_1 = "meds-21595"
MESSAGE = b"MEDS"


def sources():
    return [*library_sources(FAMILIES, common=NEEDED), HERE / "reduce.c"]


def builds(texts, quick, host=False):
    return matrix.builds(host, quick=quick, families=FAMILIES, texts=texts)


def seed(number):
    return number.to_bytes(32, "little")


@functools.cache
def keys(scheme, number):
    return Meds(scheme.removesuffix("-ph")).keypair(seed(number))


class Reduced(Meds):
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


@dataclass(frozen=True)
class Call:
    function: str
    scheme: str = LEVEL_1
    key: int = 0  # the draw of key generation
    draw: int = 1  # and of signing
    rounds: int = 8  # 0 for all
    workspace: str = "most"
    fault: str = "none"

    @property
    def arguments(self):
        words = self.function, self.scheme, self.rounds, self.workspace, self.fault
        return [*map(str, words), MESSAGE.decode()]

    @property
    def drawn(self):
        return seed(self.key if self.function == "keygen" else self.draw)

    @property
    def secret_key(self):
        whole = keys(self.scheme, self.key)[1]
        return whole[:-2] + b"\xff\x0f" if self.fault == "key" else whole

    def secrets(self, erased=bytes(32)):
        """As subject.c reads them."""
        return self.drawn + erased + self.secret_key

    @property
    def result(self):
        changing = self.function == "sign_reader"
        return {"key": KEY, "generator": RANDOM}.get(self.fault, READ if changing else OK)

    @functools.cached_property
    def model(self):
        return Reduced(self.scheme, self.rounds) if self.rounds else Meds(self.scheme)

    @property
    def output_bytes(self):
        model = self.model
        if "key" in self.function:
            return model.pk_bytes
        return 3 * model.k * model.w + (model.t - model.w) * model.seed_bytes + 64

    @functools.cached_property
    def output(self):
        """The public key or the signature, without zeros at its end."""
        if self.result != OK:
            return b""
        if "key" in self.function:
            return keys(self.scheme, self.key)[0].rstrip(b"\0")
        draw = self.drawn
        if self.function == "sign":
            draw = self.model.hedge(self.secret_key, MESSAGE, draw)
        return self.model.sign(self.secret_key, MESSAGE, draw).rstrip(b"\0")


# The draws take rare paths.
KEYGEN = Call("keygen", key=0x089A)  # A ends in a zero
ZERO_PIVOT = Call("sign_unhedged", draw=0x01EE)  # the first m columns of a C1 are dependent
RETRY = Call("sign_unhedged", f"{LEVEL_1}-ph", draw=0x8E)  # round 7 has no isometry
USUAL = (KEYGEN, RETRY, Call("sign"), replace(ZERO_PIVOT, workspace="least"))
ERRORS = (
    Call("keygen", fault="generator"),
    Call("sign", fault="generator"),
    Call("public_key", fault="key"),
    Call("sign", fault="key"),
    Call("sign_reader"),  # the message changes between its readings
)
FURTHER = (
    Call("public_key"),
    Call("keygen", key=0x0714),  # T is drawn again
    Call("keygen", key=0x089C),  # no isometry
    Call("keygen", key=0x0C5D),  # L is singular
    ZERO_PIVOT,
    Call("sign_unhedged", draw=0x0170),  # the first m columns of a C0 are dependent
    Call("sign_unhedged", draw=0x209D),  # an A ends in a zero
    replace(RETRY, workspace="least"),
)
LARGER_SETS = (
    *(Call("keygen", scheme) for scheme in ("meds-55520", "meds-122000")),
    Call("sign", "meds-55520-ph"),
    Call("sign", "meds-122000"),
)
