"""Runs libFuzzer on each target, first alone and then in step with the model, and measures the
coverage of the corpus. The corpus stays in build/assurance/corpus, and later runs go on from it."""

import argparse
import collections
import functools
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from mupq import inputs as stored
from mupq.target import Library, family_folders
from tests.assurance import reduce
from tests.fuzz import image_oracle, oracle
from tools.assurance.toolchain import OUTPUT, ROOT, CheckError, compile_each, run, scratch

HERE = Path(__file__).resolve().parent
WHOLE = Library.whole()
# Each target, and the files that it is meant to cover, as patterns for the ends of their paths.
PROGRAMS = {
    "verify": r"perk/verify perk/verify_context perk/verifier perk/decode perk/public_key "
    r"perk/permutation_public perk/instance perk/tree source",
    "stream": "perk/verify_stream perk/verify_context perk/verifier perk/decode frame source",
    "codecs": r"perk/convert perk/decode perk/encode frame rank\w*",
    "key_file": r"cli/\w+",
    "image": r"image/image\w*",
}
# Each family is a target too, of the one program fuzz_family.c.
FAMILIES = {name: folders[0] for name, folders in family_folders().items()}
TARGETS = PROGRAMS | {
    name: rf"sig sig_input {folder.name}/{'sig_verify' if name == 'perk' else '.+'}"
    for name, folder in FAMILIES.items()
}
COMMON = [HERE / "fixture.c", reduce.SOURCE]
PARSERS = [
    ROOT / f"cli/{name}.c" for name in ("key_file", "openssl_key", "pkcs8", "encoding", "text")
]
# Their accesses are the same for every input, and sanitizing them would take most of the time.
KERNELS = {*ROOT.glob("common/keccak/keccak*.c"), ROOT / "common/sha2/sha2_portable.c"}
KERNELS |= {ROOT / "crypto_sign/meds/kernels_portable.c"}
WITH_VECTORS = ("-O1", "-fsanitize=fuzzer,address,undefined", "-fno-sanitize-recover=all")
WITH_VECTORS += (f"-fsanitize-coverage-ignorelist={HERE / 'unguided.txt'}",)
WITH_VECTORS += ("-fno-sanitize-coverage=stack-depth",)
BATCHED = ("verify", "ml-dsa")  # the targets that run with vectors too
PORTABLE = "-DPERK_PORTABLE=1"  # which takes a Cortex-M's paths
SANITIZED = (*WITH_VECTORS, PORTABLE)
COUNTED = ("-O1", PORTABLE, "-fsanitize=fuzzer", "-fprofile-instr-generate", "-fcoverage-mapping")

# Seeds that reach each verdict at once: a target's settings, then one edit as fixture.c reads it.
SPOILT = {
    "verify": ["00" * 15 + edit for edit in ("0005000001", "0200000001")],
    "stream": ["00" * 11 + edit for edit in ("0005000001", "00053c0001", "0080010001")],
    "codecs": ["0000000000000001", "010000000000000001", "030205", "030206", "0400ffffffff"],
    "key_file": ["000000020000ff0100ff"],
}
# For a family: a scheme and a form, the readers' settings, then a cut, an added byte, a changed
# byte of the signature, and one of the key.
SPOILT_FAMILY = ["00" * 8 + edit for edit in ("0080010001", "008100000100", "0085500001")]
SPOILT_FAMILY += ["00000600" + "00" * 12 + edit for edit in ("0085500001", "0205010001")]


@functools.cache
def built(flags):
    """The folder with every target's program."""
    folder, compiler = scratch("fuzz"), ("clang", *WHOLE.flags, WHOLE.families_define)
    objects = compile_each([*compiler, "-g1", *flags], {*WHOLE.sources, *COMMON} - KERNELS, folder)
    objects += compile_each([*compiler, "-O2"], KERNELS, folder)
    for name in (*PROGRAMS, "family"):
        own = [HERE / f"fuzz_{name}.c", *([*PARSERS, "-lcrypto"] if name == "key_file" else [])]
        run(*compiler, "-g1", *flags, *objects, *own, "-o", f"fuzz_{name}", cwd=folder)
    return folder


def program(target, flags=SANITIZED):
    return built(flags) / f"fuzz_{'family' if target in FAMILIES else target}"


def settings(target):
    """The environment that tells fuzz_family.c its family."""
    if target not in FAMILIES:
        return {}
    inputs = OUTPUT / "stored" / target
    stored.unpack(FAMILIES[target] / "inputs", inputs)
    return {"PERK_FUZZ_FAMILY": target.replace("-", "_"), "PERK_FUZZ_INPUTS": str(inputs)}


def plant_seeds(target, corpus):
    """An honest sample of every scheme, for each codec; and the stored key files."""
    corpus.mkdir(parents=True, exist_ok=True)
    if target == "image":
        for index, seed in enumerate(image_oracle.seeds()):
            (corpus / f"seed-{index}").write_bytes(seed)
        return
    prefixes = {"codecs": range(5), "key_file": [0]}.get(target)
    for prefix in [bytes([p]) for p in prefixes] if prefixes else [b""]:
        for index in range(48):
            (corpus / f"seed-{prefix.hex()}-{index}").write_bytes(
                prefix + bytes([index]) + bytes(13)
            )
    for index, seed in enumerate(SPOILT.get(target, SPOILT_FAMILY)):
        (corpus / f"spoilt-{index}").write_bytes(bytes.fromhex(seed))
    for path in ROOT.glob("tests/samples/*/*") if target == "key_file" else ():
        if path.suffix in (".pub", ".key", ".pem", ".der"):
            (corpus / path.name).write_bytes(path.read_bytes())


def fuzz(target, corpus, *limits, differential=False, flags=SANITIZED):
    """Returns the number of runs, and how often the model confirmed each kind and result."""
    plant_seeds(target, corpus)
    command = [
        program(target, flags),
        corpus,
        f"-artifact_prefix={corpus}-",
        "-timeout=120",
        *limits,
    ]
    command += ["-len_control=0", f"-max_len={4096 if target == 'key_file' else 256}"]
    environment = os.environ | settings(target)
    environment |= {"PERK_FUZZ_REPORT": "1"} if differential else {}
    confirmed, judge = collections.Counter(), (image_oracle if target == "image" else oracle).judge
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        streams = {"stdout": subprocess.PIPE, "stderr": log}
        with subprocess.Popen(command, env=environment, text=True, **streams) as fuzzer:
            for line in fuzzer.stdout:
                kind, result, agreed = judge(line)
                if not agreed:
                    fuzzer.kill()
                    raise CheckError(f"{target}: the model disagrees with this report:\n{line}")
                confirmed[kind, result] += 1
        log.seek(0)
        text = log.read()
    if fuzzer.returncode:
        raise CheckError(f"{target}: the fuzzer found a fault:\n{text[-6000:]}")
    return int(re.search(r"Done (\d+) runs", text)[1]), confirmed


def coverage(target, corpus):
    """For each of the target's files: lines run, lines, branch sides taken, and branch sides."""
    counted, raw, merged = program(target, COUNTED), f"{corpus}.profraw", f"{corpus}.profdata"
    variables = settings(target) | {"LLVM_PROFILE_FILE": raw}
    run(
        "env", *(f"{name}={value}" for name, value in variables.items()), counted, corpus, "-runs=0"
    )
    run("llvm-profdata", "merge", raw, "-o", merged)
    export = run("llvm-cov", "export", "-summary-only", counted, f"-instr-profile={merged}")
    wanted = rf".*/({TARGETS[target].replace(' ', '|')})\.c"
    return {
        Path(file["filename"]).name: [
            file["summary"][unit][figure]
            for unit in ("lines", "branches")
            for figure in ("covered", "count")
        ]
        for file in json.loads(export)["data"][0]["files"]
        if re.fullmatch(wanted, file["filename"])
    }


def campaign(target, seconds):
    corpus, in_step = OUTPUT / "corpus" / target, max(seconds // 4, 1)
    print(f"{target}: fuzzing for {seconds} s", flush=True)
    alone = f"-max_total_time={max(seconds - in_step, 1)}"
    favour_quick = "-entropic_scale_per_exec_time=1"
    runs, _ = fuzz(target, corpus, alone, favour_quick)
    more, confirmed = fuzz(
        target, corpus, f"-max_total_time={in_step}", favour_quick, differential=True
    )
    if target in BATCHED:
        runs += fuzz(
            target, corpus, f"-max_total_time={in_step}", favour_quick, flags=WITH_VECTORS
        )[0]
    judged = "" if target in FAMILIES else f"; the model confirmed {confirmed.total()}"
    print(f"{target}: no fault in {runs + more} runs{judged}")
    files = coverage(target, corpus)
    files["together"] = [sum(column) for column in zip(*files.values(), strict=True)]
    for name, figures in files.items():
        print("  {:24}{:4} of {:4} lines {:4} of {:4} branches".format(name, *figures), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"any of {', '.join(TARGETS)}; all by default")
    parser.add_argument("--seconds", type=int, default=600, help="for each target")
    arguments = parser.parse_args()
    if unknown := set(arguments.targets) - set(TARGETS):
        parser.error(f"no target called {', '.join(unknown)}: take {', '.join(TARGETS)}")
    try:
        for target in arguments.targets or TARGETS:
            campaign(target, arguments.seconds)
    except CheckError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
