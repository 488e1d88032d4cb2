"""Images from the real imgtool, and an ML-DSA key that stands for an HSM."""

import functools
import tempfile
from pathlib import Path

from click.testing import CliRunner
from cryptography.hazmat.primitives.asymmetric import mldsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from imgtool.main import imgtool as main

from tests.cli.reference import der, pem

SLOT = 0x8000
BODY = bytes(range(100, 199))
HSM = mldsa.MLDSA44PrivateKey.from_seed_bytes(bytes(32))
HSM_KEY = HSM.public_key().public_bytes_raw()
HSM_PEM = pem(der("ml-dsa-44", HSM_KEY))
HSM_SECRET_PEM = HSM.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())

# Options of `imgtool sign`. {TYPE} is a key of that type.
KINDS = {
    "plain": "",
    "counter": "--security-counter 7",
    "ecdsa": "--security-counter 7 --key {ecdsa-p256}",
    "padded": "--security-counter 7 --key {ecdsa-p256} --pad --confirm",
}

_SCRATCH = tempfile.TemporaryDirectory()
FOLDER = Path(_SCRATCH.name)


def imgtool(*words):
    """In this process, as starting Python takes longer than all that imgtool does."""
    words = (classical_key(w[1:-1]) if w.startswith("{") else w for w in map(str, words))
    done = CliRunner().invoke(main, [str(word) for word in words])
    assert done.exit_code == 0, (done.output, done.exception)
    return done.output


@functools.cache
def classical_key(kind):
    imgtool("keygen", "--type", kind, "--key", FOLDER / f"{kind}.pem")
    return FOLDER / f"{kind}.pem"


@functools.cache
def made(options="", body=BODY, ending=".bin"):
    """Of version 1.2.3+4. An option that is given again overrides the one here."""
    source, image = FOLDER / "body.bin", FOLDER / f"image{ending}"
    source.write_bytes(body)
    usual = f"--version 1.2.3+4 --header-size 64 --pad-header --slot-size {SLOT} --align 4"
    imgtool("sign", *f"{usual} {options}".split(), source, image)
    return image.read_bytes()
