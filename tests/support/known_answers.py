"""A signer's known answers, from its NIST library for a 64-bit machine."""

import hashlib

from tests.support.builds import nist_library
from tests.support.commands import run
from tests.support.paths import ROOT

SOURCES = ["tools/kat/rsp.c", "tools/kat/answer_nist.c", "mupq/programs/drbg.c"]


def build(folder, scheme, implementation, platform, compiler):
    library = nist_library(folder, scheme.name, implementation, f"PLATFORM={platform}")
    includes = f"-I{folder}", "-Imupq/programs", "-Imupq/include"
    run(*compiler, "-O2", *includes, *SOURCES, library, "-o", folder / "rsp", cwd=ROOT)
    return folder / "rsp"


def check(program, scheme, records, emulator):
    text = run(*emulator, program, scheme.name, records, scheme.kat_title)
    assert hashlib.sha256(text.encode()).hexdigest() == scheme.kat_digests[records]
