"""Calls perk_signing.h on the emulator. All of a key and all that is drawn start out secret."""

import functools
import struct

from tests.assurance import signers
from tests.assurance.firmware import DRAWING, REPORTING, ROOM, WRITING, Caller, options_for
from tests.support.results import CANCELLED, OK
from tools.assurance.image import Image
from tools.assurance.machine import Buffer, Option, Thread
from tools.assurance.toolchain import thumb_image

FUNCTIONS = {name: f"perk_sig_{name}" for name in ("keygen", "public_key", "sign")}
FUNCTIONS |= {name: f"perk_sig_sign_{name}" for name in ("known_answer", "reader", "writer")}
API = (*FUNCTIONS.values(), "perk_sig_sign_reader_writer")
SCHEMES = {
    "perk": {call.scheme for call in signers.PERK_SHAPES},
    "bliss": ("bliss-i", *signers.LEAKY),
    "ml-dsa": ("ml-dsa-44", "ml-dsa-65", "ml-dsa-87"),
    "meds": ("meds-21595", "meds-21595-ph"),
}
READING = REPORTING + 1
SIZES = "perk_sig_signer_workspace_min", "perk_sig_signer_workspace_max", "perk_sig_scheme_of"
SIZES += "perk_sig_key_bytes", "perk_sig_signature_bytes", "reduce_signer"


def symbols(family):
    return [signers.Call("", scheme).symbol for scheme in sorted(SCHEMES[family])]


@functools.cache
def library(build, marks=True):
    (family,) = build.families
    roots = *API, *SIZES, *symbols(family)
    return Image(thumb_image(build, "signing", signers.sources(family), roots, marks))


class Device(Caller):
    def __init__(self, build, options=Option.NONE, machine=None):
        super().__init__(library(build), options_for(build) | options, machine)
        self.callbacks = *self.callbacks, self._read
        self.workspace = self.machine.allocate("workspace", 1 << 17, skew=1)

    def _draw(self, address, size):
        self.draws, self.drawn = [(self.drawn[:size], size, self.draw_fails)], self.drawn[size:]
        return super()._draw(address, size)

    def _read(self, offset, out):
        """One byte, which is another at each reading."""
        if not offset:
            self.pieces.append(b"")
            self.machine.value[out], self.machine.secret[out] = len(self.pieces), 0
        return int(not offset)

    def make(self, call, cancels_at=None):
        allocate, ask = self.machine.allocate, functools.partial(self.call, expect=None)
        full, secret = self.image.symbols[call.symbol], call.secret_key
        signer = ask("reduce_signer", allocate("signer", ROOM), full, call.rounds, call.depth)
        operation = 0 if "key" in call.function else 3 if call.function == "writer" else 1
        least, most = (ask(name, signer, operation) for name in SIZES[:2])
        room = min(least + (most - least) * call.spare // 100, self.workspace.size)
        output = allocate("output", ask(SIZES[3 + bool(operation)], ask(SIZES[2], signer)), skew=5)
        makes_key = call.function == "keygen"
        key = allocate("secret key", secret, 0 if makes_key else len(secret), skew=3)
        result = CANCELLED if cancels_at else call.result
        self.may_hold_secrets += [key] * (result == OK or not makes_key)
        words = signer, 0 if makes_key else key.address, key.size, Thread.CALLBACK, DRAWING
        words += self.workspace.address, room, *[0] * 5, Thread.CALLBACK, REPORTING
        request = allocate("request", struct.pack("<14I", *words))
        size, message = allocate("size", 4), [allocate("message", call.message, skew=1)]
        reader = allocate("reader", struct.pack("<2I", Thread.CALLBACK, READING))
        arguments = {
            "keygen": ([output], [key]),
            "public_key": ([output],),
            "writer": (Thread.CALLBACK, WRITING, message),
            "reader": ([output], size, reader),
        }.get(call.function, ([output], size, message))
        self.drawn, self.draw_fails = call.drawn, int(call.fault == "generator")
        self.pieces, self.reports, self.cancels_at = [], [], cancels_at
        self.call(FUNCTIONS[call.function], request, *arguments, expect=result)
        if not cancels_at:
            made = b"".join(self.pieces) if call.function == "writer" else self.read(output)
            assert made.rstrip(b"\0") == call.output, call
        if result == OK:
            assert not makes_key or self.read(key) == call.key_from(call.drawn)
            # A mark that made the key public would hide every leak of it.
            start = 32 * (call.family == "ml-dsa" and not call.as_seed)  # past rho
            hidden = Buffer("", key.address + start, 256 if call.family == "bliss" else 16)
            assert all(self.machine.secret[hidden.span])

    def check(self, *calls):
        for call in calls:
            self.make(call)
        self.assert_clean()
