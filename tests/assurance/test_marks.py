"""The marks of declassify.h: each has its reason, and keeping them changes no instruction."""

import re

import pytest

from tests.assurance import matrix
from tools.assurance.toolchain import ROOT

MARK = re.compile(r"perk_declassify(_bytes)?\(|\.Lperk_public_|PERK_MARK_")

# The checks trust the marks, so a change to them needs a second look. Here is what each family's
# page lets be public, and the file and first argument of every mark that says so.
ALLOWED = {
    "bliss": {
        "whether a random word, a trial or a key candidate is dropped": [
            "keygen.c: perk_bliss_is_negative(margin)",
            "keygen.c: perk_bliss_passes_n_kappa(&g->values)",
            "keygen.c: perk_bliss_s1_has_inverse(&g->values)",
            "sampler_budget.c: perk_bliss_is_negative(LAST_SLOT - slot)",
            "sampler_budget.c: budget >> 31",
            "sampler_budget.c: perk_bliss_is_negative(x - sign)",
        ],
        "the public key": ["keygen.c: a", "secret_key.c: secret_key + BLISS_SECRET_BYTES"],
        "whether a secret key is refused": [
            "keygen.c: is_good",
            "sign.c: perk_bliss_key_is_sound(&signer->polynomials.key, secret_key)",
        ],
        "the oracle's digest": ["oracle.c: block"],
        "the rejection step's verdict": ["sign.c: is_kept"],
        "z1 and h, once that step has passed": ["sign.c: z"],
    },
    "ml-dsa": {
        "rho and t1": ["keygen.c: s->m->rho", "keygen.c: t1"],
        "which half-bytes the sampler of s drops": ["vectors.c: is_kept"],
        "whether a secret key is refused": ["keygen.c: is_damaged"],
        "c~, of rejected attempts too": ["sign.c: c_tilde"],
        "which polynomial of r0 or z fails": ["sign.c: is_long"] * 2,
        "the hints and the check of c t0, once all of those have passed": [
            "sign.c: s->m->phase.attempt.found.hints[row][first / ML_DSA_RUN]",
            "sign.c: ct0_is_long",
        ],
        "z, once the attempt is accepted": ["sign.c: packed"],
    },
    "meds": {
        "whether a sample or an attempt is dropped": [
            "encoding.c: is_too_large(element)",
            "isometry.c: failures",
        ],
        "the public key's seed": ["keygen.c: public_seed", "sign.c: state->digest"],
        "the public key": ["keygen.c: public_key"],
        "whether a secret key is refused": ["keygen.c: differ"],
        "the salt, the digest and the finished signature": [
            "sign.c: state->salt",
            "sign.c: state->digest",
            "sign.c: job->out",
        ],
    },
}


def unexplained(text):
    """The lines of the marks whose statement does not stand right under a "Public:" comment."""
    reason = re.compile(r"/\* Public: \w(?:(?!\*/).)*\*/[^;{}]*\Z", re.DOTALL)
    return [
        text.count("\n", 0, mark.start()) + 1
        for mark in MARK.finditer(text)
        if not reason.search(text[: mark.start()])
    ]


def test_a_mark_without_a_reason_is_noticed():
    assert unexplained("/* Public: it is\n * drawn again. */\nif (perk_declassify(x)) break;") == []
    assert unexplained("/* A remark. */\nperk_declassify_bytes(p, n);") == [2]
    assert unexplained("/* Public: y. */\nf(perk_declassify(y));\nf(perk_declassify(z));") == [3]


def test_each_mark_gives_its_reason():
    files = [path for name in ("common", "crypto_sign") for path in (ROOT / name).rglob("*.[chS]")]
    texts = {path: path.read_text() for path in files if path.name != "declassify.h"}
    assert any(MARK.search(text) for text in texts.values())
    assert {name: lines for name, text in texts.items() if (lines := unexplained(text))} == {}


@pytest.mark.parametrize("family", ALLOWED)
def test_nothing_else_is_marked(family):
    first_argument = re.compile(r"(?:[^(),]|\([^()]*\))*")
    found = [
        f"{path.name}: {first_argument.match(mark.string, mark.end())[0].strip()}"
        for path in (ROOT / "crypto_sign" / family).rglob("*.[chS]")
        for mark in MARK.finditer(path.read_text())
    ]
    assert sorted(found) == sorted(mark for marks in ALLOWED[family].values() for mark in marks)


@matrix.builds(where=lambda build: str(build) in (*matrix.QUICK, "m4 gcc -O2 -flto"), quick=())
def test_the_checked_code_is_the_code_that_ships(build):
    checked, shipped = matrix.library(build), matrix.library(build, marks=False)
    assert checked.marks
    assert not shipped.marks
    assert checked.sections == shipped.sections
