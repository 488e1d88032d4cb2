"""The very libraries that `make nist-lib` writes, linked for the emulator."""

import functools
from pathlib import Path

from tools.assurance.image import Image
from tools.assurance.toolchain import KEEP_MARKS, Build, link, run, scratch

IMPLS = ("ref", "m4", "m4stack", "m4speed", "m4cacheless")
QUICK = ("perk-256-short-5", "m4stack")  # the tightest fit
API = {
    "crypto_sign_keypair": "KEYGEN",
    "crypto_sign": "SIGN",
    "crypto_sign_signature": "SIGN",
    "crypto_sign_open": "VERIFY",
    "crypto_sign_verify": "VERIFY",
}
RANDOMBYTES = Path(__file__).with_name("randombytes.S")


@functools.cache
def library(name, impl):
    folder = scratch(f"{name}_{impl}")
    settings = f"SCHEME={name}", f"IMPL={impl}", f"OUT={folder}", f"EXTRA_CFLAGS={KEEP_MARKS}"
    run("make", "nist-lib", "PLATFORM=", *settings)
    return Image(link(Build(), [RANDOMBYTES, "libsign.a"], API, folder))
