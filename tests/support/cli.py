"""Runs the perk command in a folder. The fixture `program` builds it."""

import resource
import subprocess
from pathlib import Path

from tests.support.paths import FAMILY_SAMPLES

MIB = 1 << 20


class Command:
    scheme = "perk-128-fast-3"

    def __init__(self, program, folder):
        self.program, self.folder = program, folder

    def run(self, line, stdin=b"", **options):
        """`line` is split at spaces unless it is a list. `stdin` is bytes or a descriptor."""
        words = line.split() if isinstance(line, str) else line
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120, **options}
        options["input" if isinstance(stdin, bytes) else "stdin"] = stdin
        return subprocess.run([self.program, *words], cwd=self.folder, **options)

    def __call__(self, line, stdin=b"", **options):
        """Runs a command that must succeed, and returns its output."""
        result = self.run(line, stdin, **options)
        assert (result.returncode, result.stderr) == (0, b"")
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

    def pipe_through(self, line, size):
        """Feeds zeros to a command that must succeed within 16 MB of address space."""
        with subprocess.Popen(
            [self.program, *line.split()],
            cwd=self.folder,
            stdin=subprocess.PIPE,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (16_000_000,) * 2),
        ) as process:
            for _ in range(size // MIB):
                process.stdin.write(bytes(MIB))
        assert process.returncode == 0
