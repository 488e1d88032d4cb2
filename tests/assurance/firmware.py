"""A caller of the library on the emulator. It looks for leftover secrets after every call."""

import dataclasses
import random

import pytest

from tests.assurance.matrix import library
from tests.assurance.reduce import reduced_model
from tests.support.results import OK
from tools.assurance.machine import STATE as REGISTERS
from tools.assurance.machine import Buffer, Machine, Option, Thread

KEYGEN, SIGN, VERIFY, SIGN_WRITER = range(4)
DRAWING, WRITING, REPORTING = range(3)  # the `user` of each callback
ROOM = 1024  # for a scheme or a context
MESSAGE = bytes(range(201))
FINALS = ("perk_sign_final", "perk_sign_final_writer", "perk_sign_final_stream_writer")


def cut(buffer):
    return dataclasses.replace(buffer, size=buffer.size - 1)


def without(image, function):
    """A machine on which that function returns at once."""
    machine, address = Machine(image), image.symbols[function] & ~1
    machine.value[address : address + 2] = bytes.fromhex("7047")  # bx lr
    return machine


def options_for(build):
    options = Option.RAM_IS_CACHELESS if build.has("PERK_CACHELESS") else Option.NONE
    return options | (Option.LONG_MULTIPLY_VARIES if build.core == "m3" else Option.NONE)


class Caller:
    """Passes a Buffer as its address, and a one-item list of a Buffer as its address and size."""

    def __init__(self, image, options, machine=None):
        self.image, self.machine = image, machine or Machine(image)
        self.thread = Thread(self.machine, options)
        self.thread.callback = self._call_back
        self.callbacks = self._draw, self._write, self._report  # by their `user`
        self.draws = []  # the generator's next answers: bytes, how many are secret, result
        self.may_hold_secrets = self.machine.may_hold_secrets
        self.leftovers = {}
        self.pieces, self.reports = [], []
        self.fails_at = self.cancels_at = None  # the write or report that says stop, from 1

    def _call_back(self, user, *arguments):
        for name, word in zip(REGISTERS, self.thread.state.r, strict=True):
            if name and word.secret and user != DRAWING:
                self.leftovers.setdefault(name, f"a callback finds a secret in {name}")
        return self.callbacks[user](*arguments)

    def _write(self, address, size):
        if any(self.machine.secret[address : address + size]):
            self.leftovers.setdefault("piece", "a writer is given a secret")
        self.pieces.append(self.read(Buffer("piece", address, size)))
        return int(len(self.pieces) == self.fails_at)

    def _report(self, done, total):
        self.reports.append((done, total))
        return int(len(self.reports) == self.cancels_at)

    def _draw(self, address, size):
        data, secret, result = self.draws.pop(0)
        assert len(data) == size
        self.machine.value[address : address + size] = data
        self.machine.secret[address : address + size] = b"\xff" * secret + bytes(size - secret)
        return result

    def read(self, buffer):
        return bytes(self.machine.value[buffer.span])

    def flatten(self, name, arguments):
        words = []
        for argument in arguments:
            if isinstance(argument, list):
                words += [argument[0].address, argument[0].size]
            else:
                words.append(argument.address if isinstance(argument, Buffer) else argument)
        return self.image.symbols[name], words

    def call(self, name, *arguments, expect=OK, keeps=()):
        """`keeps` names the outputs that are meant to be secret."""
        result = self.thread.call(*self.flatten(name, arguments))
        if self.thread.state.stopped:
            self.assert_clean()
        assert expect in (None, result), f"{name} gave {result}"
        allowed = [*self.may_hold_secrets, *keeps]
        for text in self.thread.residue(allowed):
            self.leftovers.setdefault(text, f"after {name} gave {result}, {text}")
        self.thread.forget(allowed)
        return result

    def complaints(self):
        return "\n".join([*self.thread.findings(self.image), *self.leftovers.values()])

    def assert_clean(self):
        if complaints := self.complaints():
            pytest.fail(complaints, pytrace=False)


class Firmware(Caller):
    """Holds a key of one scheme. `spare` is the workspace: 0 for the least, 1 for the most."""

    def __init__(
        self, build, name, rounds=0, depth=0, spare=0, options=None, machine=None, image=None
    ):
        options = options_for(build) if options is None else options
        super().__init__(image or library(build), options, machine)
        self.model = reduced_model(name, rounds, depth)
        self.rng = random.Random(f"{name} {spare}")
        allocate, size = self.machine.allocate, self.model.seed_bytes

        self.scheme = allocate("scheme", ROOM)
        full = self.call("perk_scheme_named", allocate("name", f"{name}\0".encode()), expect=None)
        self.call("reduce_scheme", self.scheme, full, rounds, depth, expect=None)
        self.workspaces = [
            self._workspace(operation, spare) for operation in (KEYGEN, SIGN, VERIFY, SIGN_WRITER)
        ]
        self.key_random = self.rng.randbytes(2 * size)
        self.pk, self.sk = self.model.keypair(self.key_random)
        self.key = allocate("secret key", self.sk, secret=size, skew=3)
        self.context = allocate("context", ROOM)
        self.message = allocate("message", MESSAGE, skew=1)
        self.signature = allocate("signature", self.model.sig_bytes, skew=5)
        self.may_hold_secrets.append(self.key)

    def _workspace(self, operation, spare):
        least = self.call("perk_workspace_min", self.scheme, operation, expect=None)
        most = self.call("perk_workspace_max", self.scheme, operation, expect=None)
        return self.machine.allocate("workspace", least + int(spare * (most - least)), skew=1)

    def secret_input(self, name, data, secret):
        self.may_hold_secrets.append(self.machine.allocate(name, data, secret))
        return self.may_hold_secrets[-1]

    def keygen(self, results=(0, 0), workspace=None, expect=OK):
        size = self.model.seed_bytes
        seeds = self.key_random[:size], self.key_random[size:]
        self.draws = list(zip(seeds, (0, size), results, strict=True))
        pk = self.machine.allocate("new public key", len(self.pk), skew=1)
        sk = self.machine.allocate("new secret key", len(self.sk), skew=2)
        if expect == OK:
            self.may_hold_secrets.append(sk)
        rest = (Thread.CALLBACK, 0, [workspace or self.workspaces[KEYGEN]])
        self.call("perk_keygen", self.scheme, [pk], [sk], *rest, expect=expect)
        return self.read(pk), self.read(sk)

    def check_key(self, key=None, workspace=None, expect=OK):
        buffers = [key or self.key], [workspace or self.workspaces[KEYGEN]]
        self.call("perk_check_secret_key", self.scheme, *buffers, expect=expect)

    def will_draw(self, result=0):
        """The master seed is secret. The salt behind it stands in the signature."""
        size = self.model.seed_bytes
        self.draws = [(self.rng.randbytes(3 * size), size, result)]

    def sign_arguments(self, source, signature=None, message=None, key=None, workspace=None):
        buffers = signature or self.signature, message or self.message, key or self.key
        return self.scheme, *([b] for b in buffers), *source, [workspace or self.workspaces[SIGN]]

    def sign(self, draw=0, expect=OK, **buffers):
        self.will_draw(draw)
        self.call("perk_sign", *self.sign_arguments((Thread.CALLBACK, 0), **buffers), expect=expect)
        return self.read(self.signature)

    def unhedged_arguments(self, master_and_salt, **buffers):
        given = self.secret_input("master seed", master_and_salt, self.model.seed_bytes)
        return self.sign_arguments([[given]], **buffers)

    def sign_unhedged(self, master_and_salt, expect=OK, **buffers):
        arguments = self.unhedged_arguments(master_and_salt, **buffers)
        self.call("perk_sign_unhedged", *arguments, expect=expect)
        return self.read(self.signature)

    def begin(self, draw=0, expect=OK):
        self.will_draw(draw)
        arguments = self.context, self.scheme, Thread.CALLBACK, 0
        keeps = [self.context] if expect == OK else []
        self.call("perk_sign_init", *arguments, expect=expect, keeps=keeps)

    def update(self, piece, expect=OK):
        keeps = [self.context] if expect == OK else []
        self.call("perk_sign_update", self.context, [piece], expect=expect, keeps=keeps)

    def finish(self, expect=OK, signature=None, key=None, workspace=None):
        buffers = signature or self.signature, key or self.key, workspace or self.workspaces[SIGN]
        self.call("perk_sign_final", self.context, *([b] for b in buffers), expect=expect)
        return self.read(self.signature)

    def sign_in_pieces(self):
        self.begin()
        for start, stop in ((0, 7), (7, 7), (7, len(MESSAGE))):
            self.update(Buffer("piece", self.message.address + start, stop - start))
        return self.finish()

    def sign_reporting(self, final, drawn, expect=OK, workspace=None, key=None):
        """With a progress callback and any of FINALS. Returns what came out."""
        self.pieces, self.reports = [], []
        self.draws, keeps = [(drawn, self.model.seed_bytes, 0)], [self.context]
        self.call("perk_sign_init", self.context, self.scheme, Thread.CALLBACK, 0, keeps=keeps)
        self.call("perk_sign_set_progress", self.context, Thread.CALLBACK, REPORTING, keeps=keeps)
        if self.cancels_at == 1:
            self.update(self.message, expect=expect)
            return b""
        self.update(self.message)
        in_buffer = final == "perk_sign_final"
        output = [[self.signature]] if in_buffer else [Thread.CALLBACK, WRITING]
        workspace = workspace or self.workspaces[SIGN if in_buffer else SIGN_WRITER]
        self.call(final, self.context, *output, [key or self.key], [workspace], expect=expect)
        return self.read(self.signature) if in_buffer else b"".join(self.pieces)

    def verify(self):
        pk = self.machine.allocate("public key", self.pk)
        buffers = self.signature, self.message, pk, self.workspaces[VERIFY]
        self.call("perk_verify", self.scheme, *([b] for b in buffers))

    def accepts(self, signature):
        return self.model.verify(self.pk, MESSAGE, signature)
