"""BLISS on the emulator: the builds, the known answers, and a caller that holds a key."""

import functools
import hashlib
import json

from tests.assurance import matrix
from tests.assurance.bounds import constant
from tests.assurance.firmware import DRAWING, ROOM, Caller, options_for
from tests.support.results import OK
from tools.assurance.image import Image
from tools.assurance.machine import Buffer, Option, Thread
from tools.assurance.toolchain import ROOT, library_sources, thumb_image

FAMILIES = ("bliss",)
PUBLIC_KEY_BYTES, SECRET_KEY_BYTES, SECRET_BYTES, SIGNATURE_BYTES = 896, 1152, 256, 784
DEFAULT = "bliss-i"
LEAKY = ("bliss-i-ber", "bliss-i-ky", "bliss-i-zig128", "bliss-i-zig256", "bliss-i-zig512")
FUNCTIONS = ("keygen", "check_secret_key", "sign", "sign_init", "sign_update", "sign_final")
API = tuple(f"perk_bliss_{name}" for name in FUNCTIONS)
GENERATOR = Thread.CALLBACK, DRAWING
QUICK = "m4 gcc -Os"
# Those of the matrix, less the options that change none of BLISS's code.
BUILDS = [text for text in matrix.ALL if "CACHELESS" not in text and "KECCAK" not in text]
CASES = json.loads((ROOT / "tests/schemes/bliss/cases.json").read_text())


def builds(texts=BUILDS, host=False):
    return matrix.builds(host, quick=[QUICK], families=FAMILIES, texts=texts)


def case(kind, note, scheme=DEFAULT):
    (found,) = (c for c in CASES[kind] if note in c["note"] and c.get("scheme", scheme) == scheme)
    return found


def secret_key(name="ours"):
    return bytes.fromhex(CASES["keys"][name]["sk"])


def sources():
    """What signing takes. The verifier would bring all of perk_sig.h."""
    found = library_sources(FAMILIES, common=("sha2/*", "ntt12289/*", "overlap.c", "wipe.c"))
    return [path for path in found if not path.match("sig_*")]


def wipe_of(function):
    return f"perk_bliss_wipe_{'signer' if 'sign' in function else 'keygen'}_stack"


def symbol(scheme):
    return "perk_" + scheme.replace("-", "_")


@functools.cache
def library(build, marks=True):
    roots = (*API, *map(symbol, (DEFAULT, *LEAKY)))
    return Image(thumb_image(build, "library" if marks else "unmarked", sources(), roots, marks))


def digest(data):
    return hashlib.sha256(data).hexdigest()


class Device(Caller):
    """All that the generator gives is secret, and so are a key's f and g. Each method takes
    buffers by name in place of its own."""

    def __init__(self, build, options=Option.NONE, machine=None):
        super().__init__(library(build), options_for(build) | options, machine)
        allocate = self.machine.allocate
        self.buffers = {
            "key": self.secret_key(secret_key()),
            "public": allocate("new public key", PUBLIC_KEY_BYTES, skew=1),
            "context": allocate("context", ROOM),
            "signature": allocate("signature", SIGNATURE_BYTES, skew=5),
            "size": allocate("signature's size", 4),
            "keygen_workspace": self._workspace("KEYGEN"),
            "workspace": self._workspace("SIGN"),
        }

    def _workspace(self, operation):
        size = constant("bliss/perk_bliss.h", f"PERK_BLISS_I_{operation}_WORKSPACE_MIN")
        return self.machine.allocate("workspace", size, skew=1)

    def secret_key(self, data):
        self.may_hold_secrets.append(self.machine.allocate("key", data, SECRET_BYTES, skew=3))
        return self.may_hold_secrets[-1]

    def keygen(self, known, draw=0, expect=OK, **buffers):
        b = self.buffers | buffers
        self.draws = [(bytes.fromhex(known["seed"]), 32, draw)]
        key = self.machine.allocate("new secret key", SECRET_KEY_BYTES, skew=2)
        if expect == OK:
            self.may_hold_secrets.append(key)
        arguments = [b["public"]], [key], *GENERATOR, [b["keygen_workspace"]]
        self.call("perk_bliss_keygen", *arguments, expect=expect)
        if expect == OK:
            assert digest(self.read(key)) == known["sha256"]
            assert self.read(b["public"]) == self.read(key)[SECRET_BYTES:]
            # A mark that made f or g public would hide every leak of them.
            assert all(self.machine.secret[key.span][:SECRET_BYTES])
            assert not any(self.machine.secret[key.span][SECRET_BYTES:])

    def check_key(self, expect=OK, **buffers):
        b = self.buffers | buffers
        self.call("perk_bliss_check_secret_key", [b["key"]], [b["keygen_workspace"]], expect=expect)

    def _will_sign(self, known, draw):
        self.draws = [(bytes.fromhex(known["random"]), 32, draw)]
        return self.image.symbols[symbol(known["scheme"])]

    def _signature(self, known, b):
        """Zeros must follow it: an attempt that was dropped may have lain there."""
        size = int.from_bytes(self.read(b["size"]), "little")
        written = self.read(b["signature"])
        assert digest(written[:size]) == known["sha256"]
        assert not any(written[size:])
        assert all(self.machine.secret[b["key"].span][:SECRET_BYTES])
        return written

    def message(self, known):
        return self.machine.allocate("message", bytes.fromhex(known["message"]), skew=1)

    def sign(self, known, draw=0, expect=OK, **buffers):
        b = self.buffers | {"message": self.message(known)} | buffers
        arguments = self._will_sign(known, draw), [b["signature"]], b["size"], [b["message"]]
        arguments += [b["key"]], *GENERATOR, [b["workspace"]]
        self.call("perk_bliss_sign", *arguments, expect=expect)
        return self._signature(known, b) if expect == OK else None

    def begin(self, known, draw=0, expect=OK):
        context, sampler = self.buffers["context"], self._will_sign(known, draw)
        keeps = [context] if expect == OK else []
        self.call("perk_bliss_sign_init", context, sampler, *GENERATOR, expect=expect, keeps=keeps)

    def update(self, piece, expect=OK):
        context = self.buffers["context"]
        keeps = [context] if expect == OK else []
        self.call("perk_bliss_sign_update", context, [piece], expect=expect, keeps=keeps)

    def finish(self, known, expect=OK, **buffers):
        b = self.buffers | buffers
        arguments = b["context"], [b["signature"]], b["size"], [b["key"]], [b["workspace"]]
        self.call("perk_bliss_sign_final", *arguments, expect=expect)
        return self._signature(known, b) if expect == OK else None

    def sign_in_pieces(self, known):
        message = self.message(known)
        self.begin(known)
        for start, stop in ((0, 7), (7, 7), (7, message.size)):
            self.update(Buffer("piece", message.address + start, stop - start))
        return self.finish(known)
