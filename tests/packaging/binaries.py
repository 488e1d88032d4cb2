"""What binutils say about an archive or an image."""

import re

from tests.support.commands import run


def symbols(path, *options):
    lines = run("nm", "--quiet", "--format=posix", *options, path).splitlines()
    return [line.split()[0] for line in lines if line and not line.endswith(":")]


def exported(path):
    return set(symbols(path, "--extern-only", "--defined-only"))


def imported(path):
    return set(symbols(path, "--undefined-only")) - exported(path)


def sections(path):
    """Each section as (name, size, address)."""
    rows = re.findall(r"^(\.\S+) +(\d+) +(\d+)$", run("size", "-A", path), re.MULTILINE)
    assert rows
    return [(name, int(size), int(address)) for name, size, address in rows]


def mnemonics(path):
    listing = run("arm-none-eabi-objdump", "-d", "--no-show-raw-insn", path)
    found = set(re.findall(r"^ *[0-9a-f]+:\t([a-z]\S*)", listing, re.MULTILINE))
    assert "push" in found
    return found


def fpu_instructions(path):
    return {mnemonic for mnemonic in mnemonics(path) if mnemonic.startswith("v")}


def registers(path):
    """Those that an instruction names."""
    listing = run("arm-none-eabi-objdump", "-d", "--no-show-raw-insn", "-Mreg-names-raw", path)
    return set(re.findall(r"\br\d+\b", listing))


def data_among_code(path):
    return re.findall(r"\t\.(?:word|short|byte)\t.*", run("arm-none-eabi-objdump", "-dz", path))
