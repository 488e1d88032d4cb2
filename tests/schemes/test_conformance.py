"""What every scheme behind perk_sig.h must do, whatever its family."""

import itertools
import random
import re
from dataclasses import replace

import pytest

from tests.support.builds import FURTHER, HEADERS, M3, M4, WHOLE
from tests.support.commands import run
from tests.support.paths import ROOT
from tests.support.results import ARGUMENT, FORMAT, KEY, OK, READ, SIGNATURE, WORKSPACE, WRITE
from tests.support.verifying import (
    ALLOW_WEAK,
    KEY_DIGEST,
    MANIFESTS,
    MEMORY,
    MESSAGE,
    STORAGE,
    STREAM,
    described,
    flipped,
    is_quick,
    is_slow,
    key_digest,
    outcomes,
    sample,
    streamed,
    verdicts,
)


def schemes(quick):
    marked = [
        pytest.param(name, marks=[pytest.mark.long] * (name not in quick)) for name in MANIFESTS
    ]
    return pytest.mark.parametrize("name", marked)


QUICK = [name for name in MANIFESTS if is_quick(name) and not is_slow(name)]
each_scheme = schemes(list(filter(is_quick, MANIFESTS)))
each_scheme_many_times = schemes(QUICK)  # for a test with many whole verifications


def some_bits(data, count):
    """The first, the last, and some between."""
    bits = 8 * len(data)
    return [0, bits - 1, *random.Random(len(data)).sample(range(bits), count)]


def three_forms(case):
    by_stream = streamed(case)
    return [case, replace(by_stream, form=STORAGE), by_stream]


def test_the_headers_and_manifests_have_the_descriptors_facts():
    headers = [*HEADERS.values(), ROOT / "crypto_sign/perk/perk_sets.h"]
    text = "".join(path.read_text() for path in headers)
    constants = dict(re.findall(r"#define PERK_(\w+) (\d+)", text))
    expanded = run("cc", "-E", "-P", *WHOLE.flags, *HEADERS.values())
    lists = re.findall(r"extern const perk_sig (.*?);", expanded, re.DOTALL)
    declared = re.findall(r"perk_sig_(\w+)", " ".join(lists))
    assert sorted(declared) == sorted(name.replace("-", "_") for name in MANIFESTS)
    for name, entry in MANIFESTS.items():
        about = described(name)
        prefix = re.sub("^perk-|-fy|-qo", "", name).upper().replace("-", "_")
        qo = "QO_" * name.endswith("-qo")
        labels = "PUBLIC_KEY_BYTES", "KEY_DIGEST_BYTES", f"{qo}SIGNATURE_BYTES"
        stated = [int(constants[f"{prefix}_{x}"]) for x in (*labels, "VERIFY_WORKSPACE_MIN")]
        assert stated == [about.key, about.digest, about.signature, about.workspace], name
        assert entry["standing"] == about.standing
        assert about.standing in ("standard", "candidate", "research", "broken")


@each_scheme_many_times
def test_any_chunk_size_and_each_byte_once(name):
    case = sample(name)
    _, stored, stream = three_forms(case)
    cases = [replace(stream, chunk=chunk) for chunk in (1, 7, 1000)] + [replace(stored, chunk=3)]
    cases += [replace(case, form=form) for form in (STORAGE, STREAM)]  # with no key to read
    cases += [replace(case, form=STREAM, read_key=case.key)]
    for given, outcome in zip(cases, outcomes(cases), strict=True):
        key = given.stored_key or b""
        if given.form == STREAM:
            beside = 48 + len(key and case.hint + key)
        else:  # perk_sig.h's one exception
            beside = len(key) * (4 if name == "gemss-128" else 1)
        assert (outcome.result, outcome.output) == (OK, case.message)
        assert outcome.fetched == len(case.signature + case.message) + beside


@each_scheme_many_times
def test_the_least_workspace_at_any_address(name):
    case = sample(name)
    cases = [replace(case, offset=offset) for offset in (0, 6, 7)] + [replace(case, spare=5000)]
    assert verdicts(cases) == [OK] * 4
    short = [*three_forms(case), replace(case, form=KEY_DIGEST)]
    assert verdicts(replace(c, spare=-1) for c in short) == [WORKSPACE] * 4


@each_scheme_many_times
def test_a_cut_at_every_field(name):
    case = streamed(sample(name))
    fields = case.fields()
    whole = b"".join(fields)
    # PERK's fields repeat with every round.
    edges = [0, *itertools.accumulate(map(len, fields))]
    cuts = {at + step for at in edges[:12] + edges[-2:] for step in (-1, 0, 1)}
    cuts = sorted(at for at in cuts if 0 <= at < len(whole))
    assert set(verdicts(replace(case, stream=whole[:at]) for at in cuts)) == {READ}
    assert set(verdicts(replace(case, fails_after=at) for at in [*cuts, len(whole)])) == {READ}
    stored = replace(case, form=STORAGE)
    within = [at for at in cuts[::3] if at < len(case.signature + case.message + case.key)]
    assert set(verdicts(replace(stored, fails_after=at) for at in within)) == {READ}


@each_scheme_many_times
def test_added_and_missing_bytes(name):
    case = sample(name)
    stream = streamed(case)
    assert verdicts([replace(stream, stream=b"".join(stream.fields()) + b"\0")]) == [FORMAT]
    signatures = b"", case.signature[:-1], case.signature + b"\0", case.signature * 2
    cases = [replace(case, signature=s, form=f) for s in signatures for f in (MEMORY, STORAGE)]
    assert set(verdicts(cases)) == {SIGNATURE}
    assert set(verdicts(replace(case, key=k) for k in (b"", case.key[:-1], case.key + b"\0"))) == {
        KEY
    }


@each_scheme_many_times
def test_flipped_bits(name):
    case = sample(name)
    stream = streamed(case)
    forged = [
        replace(case, signature=flipped(case.signature, b)) for b in some_bits(case.signature, 4)
    ]
    forged += [replace(case, message=flipped(case.message, b)) for b in some_bits(case.message, 0)]
    forged += [replace(case, message=case.message + b"\1"), replace(case, message=b"")]
    assert set(verdicts(forged)) == {SIGNATURE}
    # In a stream, a signature whose size varies may now seem to end elsewhere.
    errors = {SIGNATURE, READ, FORMAT} if described(name).slack else {SIGNATURE}
    assert set(verdicts(replace(c, form=STREAM) for c in forged[::3])) <= errors

    keys = [flipped(case.key, bit) for bit in some_bits(case.key, 2)]
    results = set(verdicts(replace(case, key=key) for key in keys))
    if MANIFESTS[name].get("unused_key_bits") and results != {OK}:
        results.discard(OK)  # a signature is true under keys that differ only where it has zeros
    assert results <= {KEY, SIGNATURE}
    ways = stream, replace(stream, form=STORAGE), replace(case, form=STREAM)
    assert set(verdicts(replace(way, read_key=key) for way in ways for key in keys)) == {KEY}


@each_scheme
def test_a_wrong_digest_or_no_key_to_read(name):
    case = sample(name)
    stream = streamed(case)
    digests = [flipped(stream.digest, bit) for bit in some_bits(stream.digest, 1)]
    digests += [stream.digest[:-1], stream.digest + b"\0"]
    cases = [replace(stream, digest=d, form=form) for d in digests for form in (STORAGE, STREAM)]
    cases += [replace(stream, stream=b"".join(case.fields())), replace(stream, form=MEMORY)]
    assert set(verdicts(cases)) == {KEY}


@each_scheme
def test_a_wrong_scheme_or_header(name):
    stream = streamed(sample(name))
    whole = b"".join(stream.fields())[:4096]
    others = [other.encode().ljust(32, b"\0") for other in MANIFESTS if other != name]
    streams = [whole[:16] + other + whole[48:] for other in others]
    streams += [flipped(whole, bit) for bit in range(64) if bit != 40]  # but the key's flag
    assert set(verdicts(replace(stream, stream=s) for s in streams)) == {FORMAT}

    # Not even a scheme with the same sizes takes its signature.
    sizes = described(name).key, described(name).signature
    alike = [n for n in QUICK if n != name and (described(n).key, described(n).signature) == sizes]
    assert OK not in verdicts(replace(sample(name), scheme=other) for other in alike)


@each_scheme_many_times
def test_a_long_message_passes_whole_and_a_failed_write_ends_it(name):
    long = streamed(sample(name), message=random.Random(0).randbytes(8000), chunk=777)
    whole, *failed = outcomes([long, *(replace(long, write_fails_after=n) for n in (0, 7999))])
    assert (whole.result, whole.output) == (SIGNATURE, long.message)
    assert [outcome.result for outcome in failed] == [WRITE, WRITE]
    assert failed[0].fetched < failed[1].fetched <= whole.fetched
    assert (failed[1].fetched == whole.fetched) == (described(name).order[-1] == MESSAGE)


@each_scheme_many_times
def test_a_mode_that_the_scheme_lacks_or_the_signature_was_not_made_in(name):
    case, about = sample(name), described(name)
    digest, mu = (
        replace(case, message=bytes(64), pre_hash=3),
        replace(case, mu=bytes(64), message=b""),
    )
    lacked = [ARGUMENT, SIGNATURE]
    assert verdicts([replace(case, context=b"x"), digest, mu]) == [
        lacked[bool(has)] for has in (about.context_max, about.context_max, about.mu)
    ]
    never = [replace(case, context=bytes(size)) for size in (256, 257)]
    never += [
        replace(digest, pre_hash=13),
        replace(digest, pre_hash=ALLOW_WEAK),
        replace(digest, message=bytes(33)),
    ]
    never += [replace(mu, mu=bytes(size)) for size in (0, 63, 65)]
    never += [replace(mu, message=b"x"), replace(mu, context=b"x"), replace(mu, pre_hash=3)]
    assert set(verdicts(never)) == {ARGUMENT}
    unsigned = [replace(c, message=b"unsigned", form=STREAM) for c in (digest, mu)]
    assert verdicts(unsigned) == [
        FORMAT if has else ARGUMENT for has in (about.context_max, about.mu)
    ]


@pytest.mark.parametrize("name", [n for n in MANIFESTS if n.startswith(("ml-dsa", "slh-dsa-sha2"))])
def test_a_pre_hash_that_is_weaker_than_the_set_needs_an_opt_in(name):
    level = {"44": 128, "65": 192, "87": 256}.get(name[-2:]) or int(name[-4:-1])
    sizes = 32, 48, 64, 28, 28, 32, 28, 32, 48, 64, 32, 64
    cases = [replace(sample(name), message=bytes(s), pre_hash=n) for n, s in enumerate(sizes, 1)]
    assert verdicts(cases) == [SIGNATURE if 4 * size >= level else ARGUMENT for size in sizes]
    assert verdicts([replace(cases[3], pre_hash=4 | ALLOW_WEAK)]) == [SIGNATURE]


@each_scheme
def test_a_key_of_the_wrong_size_has_no_digest(name):
    case = sample(name)
    assert len(key_digest(name, case.key)) == described(name).digest
    for outcome in outcomes(replace(case, form=KEY_DIGEST, key=k) for k in (b"", case.key + b"\0")):
        assert outcome.result == KEY and not any(outcome.output)


@pytest.mark.parametrize(
    "on",
    [M3, M4, *(pytest.param(machine, marks=pytest.mark.long) for machine in FURTHER)],
    ids=lambda on: " ".join((str(on), *on.flags)),
)
def test_on_other_processors(on):
    good = [streamed(sample(name), chunk=61) for name in QUICK]
    bad = [replace(sample(name), message=b"another") for name in QUICK]
    assert verdicts(good + bad, on) == [OK] * len(good) + [SIGNATURE] * len(bad)


@pytest.mark.parametrize("name", [name for name in MANIFESTS if is_slow(name)])
@pytest.mark.long
def test_a_slow_scheme_on_a_chip(name):
    assert verdicts([streamed(sample(name), chunk=61)], M4) == [OK]
