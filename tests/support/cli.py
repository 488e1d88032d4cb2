"""Runs the perk command in a folder. The fixture `program` builds it."""

import os
import re
import resource
import subprocess
from pathlib import Path

from tests.support.paths import FAMILY_SAMPLES

MIB = 1 << 20


class Command:
    scheme = "perk-128-fast-3"
    is_broken = False  # if set, runs opt in to a broken scheme and must warn of it

    def __init__(self, program, folder):
        self.program, self.folder = program, folder

    def run(self, line, stdin=b"", **options):
        """`line` is split at spaces unless it is a list. `stdin` is bytes or a descriptor."""
        words = line.split() if isinstance(line, str) else line
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120, **options}
        options["input" if isinstance(stdin, bytes) else "stdin"] = stdin
        opt_in = {"PERK_ALLOW_BROKEN": "1" if self.is_broken else "0"}
        options["env"] = {**options.get("env", os.environ), **opt_in}
        done = subprocess.run([self.program, *words], cwd=self.folder, **options)
        if self.is_broken:
            warning, done.stderr = done.stderr.split(b"\n", 1)
            assert re.fullmatch(rb"perk: warning: .* is broken, so its signatures can .*", warning)
        return done

    def __call__(self, line, stdin=b"", warning="", **options):
        """Runs a command that must succeed, with no warning but that, and returns its output."""
        result = self.run(line, stdin, **options)
        said = result.stderr.decode()
        assert (result.returncode, said.count("\n")) == (0, bool(warning)), said
        assert warning in said and said.startswith("perk: warning: " * bool(warning))
        return result.stdout

    def refuses(self, line, subject, cause, status=2, stdin=b"", **options):
        """Runs a command that must fail with one line about `subject`, and change no file."""
        before = self.files()
        result = self.run(line, stdin, **options)
        message = result.stderr.decode()
        assert result.returncode == status, message
        assert message.startswith(f"perk: {subject}: ")
        assert cause in message
        assert message.count("\n") == 1
        assert not result.stdout
        assert self.files() == before

    def files(self):
        small = (p for p in self.folder.rglob("*") if p.is_file() and p.stat().st_size < 2**24)
        return {path.name: path.read_bytes() for path in small}

    def read(self, name):
        return (self.folder / name).read_bytes()

    def write(self, name, data):
        (self.folder / name).write_bytes(data)

    def take_sample(self, scheme):
        """Puts the stored files of a scheme beside PERK in place of a.pub, file and the rest."""
        for name in ("a.pub", "file.sig", "file.stream"):
            self.write(name, (FAMILY_SAMPLES / (scheme + Path(name).suffix)).read_bytes())
        self.write("file", (FAMILY_SAMPLES / "message.bin").read_bytes())

    def flip(self, name, offset, bits=1):
        data = bytearray(self.read(name))
        data[offset] ^= bits
        self.write(name, data)

    def pipe_through(self, line, size, limit=16_000_000):
        """Feeds zeros to a command that must succeed within that much address space."""
        with subprocess.Popen(
            [self.program, *line.split()],
            cwd=self.folder,
            stdin=subprocess.PIPE,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (limit, limit)),
        ) as process:
            for _ in range(size // MIB):
                process.stdin.write(bytes(MIB))
        assert process.returncode == 0
