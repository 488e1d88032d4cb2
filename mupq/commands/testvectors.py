"""Checks pqm4's test vectors and NIST's known answers on the target."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from mupq import firmware, kat, library, rsp, tools, verifier
from mupq.commands import common
from mupq.errors import HarnessError
from mupq.job import Job
from mupq.schemes import Implementation, Scheme

STREAM_SOURCES = ("testvectors.c", "surf.c")
STREAM_ROUNDS = 12
KAT_SOURCES = [path.name for path in kat.SOURCES]
BATCH = 100  # records in one image; NIST's first 100 messages take 163 KiB of flash
REMEDY = "the implementation computes something else; hold it against the reference"


def _stream_digest(lines: Sequence[str]) -> str:
    return hashlib.sha3_256("\n".join(lines).encode()).hexdigest()


def _reference_stream(scheme: Scheme, folder: Path) -> tuple[str, str]:
    """As pqm4 does: the name of the portable implementation, and its digest on this computer."""
    if not (reference := scheme.reference()):
        raise HarnessError(
            "there is nothing to compare with; add a `ref` or `clean` folder, or give --rsp FILE"
        )
    code = library.build(reference, folder / "host", host=True)
    sources = [firmware.PROGRAMS / name for name in (*STREAM_SOURCES, "host_hal.c")]
    program, includes = folder / "reference", [f"-I{firmware.INCLUDE}", f"-I{code.include}"]
    tools.run(
        ["cc", "-O2", *code.flags, *includes, *sources, *code.archives, "-lm", "-o", program],
        f"{reference} does not link on this computer",
    )
    output = tools.run([program], f"{reference} fails on this computer")
    return f"{reference.name} on the host", _stream_digest(output.split("\n"))


def _check_stream(job: Job) -> str:
    scheme = job.impl.scheme
    if scheme.stream_digest:
        origin, expected = "the stored digest", scheme.stream_digest
    else:
        origin, expected = _reference_stream(scheme, job.folder)
    work = job.work(3 * STREAM_ROUNDS, hex_lines=STREAM_ROUNDS)
    lines = job.run(job.build("testvectors", STREAM_SOURCES), work).report.lines
    if _stream_digest(lines) != expected:
        raise HarnessError(f"pqm4's test vectors differ from {origin}: {REMEDY}")
    return f"as {origin}"


def _run_records(job: Job, count: int, flags: Sequence[str] = ()) -> list[rsp.Record]:
    image = job.build("kat", KAT_SOURCES, [f"-DMUPQ_ITERATIONS={count}", *flags])
    return kat.records_in(job.run(image, job.work(3 * count, hex_lines=count)).report)


def _check_nist(job: Job, count: int) -> str:
    scheme = job.impl.scheme
    if not scheme.kat_digests:
        return "none stored"
    if count not in scheme.kat_digests:
        stored = " or ".join(map(str, scheme.kat_digests))
        raise HarnessError(f"no digest of {count} records is stored; give --records {stored}")
    if rsp.digest(scheme.kat_title, _run_records(job, count)) != scheme.kat_digests[count]:
        raise HarnessError(f"NIST's known answers differ from the stored digest: {REMEDY}")
    return f"{count} as the stored digest"


def _check(job: Job, count: int) -> list[str]:
    if job.impl.verifier:
        verifier.measure(job)
        return ["none: it cannot sign", "its stored signature instead"]
    return [_check_nist(job, count), _check_stream(job)]


def _as_c(records: Sequence[rsp.Record]) -> str:
    def literal(data: bytes) -> str:
        return "(const uint8_t *)" + firmware.literal(data)

    rows = "".join(f"{{{literal(r.seed)}, {literal(r.msg)}, {len(r.msg)}}},\n" for r in records)
    return f"static const struct record records[] = {{\n{rows}}};\n"


def _check_file(job: Job, path: Path, records: Sequence[rsp.Record]) -> str:
    for first in range(0, len(records), BATCH):
        batch = records[first : first + BATCH]
        (job.folder / "records.inc").write_text(_as_c(batch))
        flags = ["-DOWN_RECORDS", f"-DMAX_MESSAGE_BYTES={max(len(r.msg) for r in batch)}"]
        for wanted, got in zip(batch, _run_records(job, len(batch), flags), strict=True):
            for name in ("pk", "sk", "sm"):
                if getattr(wanted, name) != getattr(got, name):
                    raise HarnessError(
                        f"{name} of count = {wanted.count} differs from {path}; "
                        "check that the file is for this scheme and this version of it"
                    )
    return f"{len(records)} as {path.name}"


def _signers(impls: Sequence[Implementation]) -> list[Implementation]:
    signers = [impl for impl in impls if not impl.verifier]
    for impl in impls:
        if all(signer.scheme is not impl.scheme for signer in signers):
            raise HarnessError(
                f"{impl} only verifies, so it cannot make NIST's records; "
                "drop --rsp and --records, or choose an implementation that signs with --impl"
            )
    return signers


def main() -> int:
    options = common.parser(__doc__)
    add = options.add_argument
    add("--rsp", type=Path, metavar="FILE", help="check only this NIST file, on one named scheme")
    add("--records", type=common.positive, metavar="N",
        help="known answers to check; default: 1, or all of an --rsp file")  # fmt: skip
    arguments = common.parse(options)
    impls = common.selection(arguments)
    if arguments.rsp or arguments.records:
        impls = _signers(impls)
    if arguments.rsp:
        if len({impl.scheme.name for impl in impls}) > 1:
            raise HarnessError("an .rsp file is for one scheme; name that scheme")
        records = rsp.read(arguments.rsp)[: arguments.records]
        return common.run_each(
            impls,
            common.prepare(arguments),
            ["NIST records"],
            lambda job: [_check_file(job, arguments.rsp, records)],
        )
    return common.run_each(
        impls,
        common.prepare(arguments),
        ["NIST records", "pqm4's vectors"],
        lambda job: _check(job, arguments.records or 1),
    )
