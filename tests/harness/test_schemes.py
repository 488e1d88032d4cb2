"""Finding and choosing schemes."""

import shutil

import pytest

from mupq import library, schemes
from mupq.errors import HarnessError
from tests.harness import pqm4_stream
from tests.harness.support import SIGNS, benchmarked, family, row, toy
from tests.schemes.perk import model
from tests.support.commands import fails, passes
from tests.support.files import write

OURS = {name: scheme for name, scheme in schemes.scan().items() if name.startswith("perk-")}
MANIFEST = schemes.FOLDER / "perk-128-fast-3" / schemes.MANIFEST


def chosen(*names, **options):
    return [str(impl) for impl in schemes.select(OURS, names, **options)]


def test_selection():
    assert chosen() == [f"{name} m4" for name in model.SETS]
    assert len(chosen(everything=True)) == 48 * 5
    assert chosen("perk-128-fast-3", exclude=True) == chosen()[1:]
    assert chosen(impls=["ref"]) == [f"{name} ref" for name in model.SETS]
    builds = ["m4", "m4stack", "m4speed", "m4cacheless", "ref"]
    assert chosen("perk-192-fast-5-fy") == [f"perk-192-fast-5-fy {build}" for build in builds]
    with pytest.raises(HarnessError, match="every scheme is excluded"):
        chosen(*model.SETS, exclude=True)


def test_the_stream_digest_is_the_one_that_pqm4_computes():
    digest = "406a9a8fbe34b2296f10324f2361915c229ddaf3a8256c105daa446d6715c911"
    assert OURS["perk-128-fast-3"].stream_digest == digest


@pytest.mark.long
@pytest.mark.parametrize("name", [name for name in OURS if not name.endswith("-qo")])
def test_stream_digests_come_from_the_model(name):
    for scheme, digest in pqm4_stream.digests(name).items():
        assert OURS[scheme].stream_digest == digest


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 1', '"format": 3', "has format 3"),
        ('"format": 1', '"format": 2', "is malformed .*schemes"),
        ('"format": 1', '"format": "1"', "has format '1'"),
        ('"research"', '"fine"', "is malformed .*standing"),
        ("113000000", "-1", "is malformed .*negative"),
        ("113000000", "1e999", "is malformed"),
        ('"m4stack"', "4", "is malformed .*builds"),
        ('"builds"', '"bilds"', "is malformed .*builds"),
        ("113000000,", "113000000", r"is malformed .*line \d"),
        ('["m4", "m4stack", "m4speed", "m4cacheless", "ref"]', "[]", "is malformed"),
    ],
)
def test_a_bad_manifest(tmp_path, old, new, message):
    with pytest.raises(HarnessError, match=message):
        schemes.scan(write(tmp_path, {"x/scheme.json": MANIFEST.read_text().replace(old, new)}))


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *[("standing", "fine"), ("family", "a b"), ("size_first", "CC=other"), ("kat", [])],
        *[("verify_cycles", -1), ("verify_cycles", "1"), ("sign_ram", -1), ("builds", ["stream"])],
        ("leaks_timing", "yes"),
    ],
)
def test_a_bad_manifest_of_a_family(tmp_path, key, value):
    with pytest.raises(HarnessError, match=f"is malformed .*{key}"):
        family(tmp_path, toy_1=SIGNS | {key: value})


def test_two_manifests_may_not_name_one_scheme(tmp_path):
    family(tmp_path, "a", toy_1={})
    with pytest.raises(HarnessError, match="names toy-1, as another does"):
        family(tmp_path, "b", toy_1={})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_manifest_saved_on_windows(tmp_path, encoding):
    (tmp_path / "x").mkdir()
    (tmp_path / "x" / schemes.MANIFEST).write_text(MANIFEST.read_text(), encoding, newline="\r\n")
    assert schemes.scan(tmp_path)["x"].kat_digests == OURS["perk-128-fast-3"].kat_digests


def test_a_folder_beside_a_manifest_is_held_to_the_stored_digests(tmp_path):
    toy(tmp_path, "perk-128-fast-3", "mine")
    toy(tmp_path, "perk-128-fast-3", "avx2")
    shutil.copy(MANIFEST, tmp_path / "perk-128-fast-3")
    found = schemes.scan(tmp_path)["perk-128-fast-3"].implementations()
    assert [impl.name for impl in found[-2:]] == ["ref", "mine"]
    message = fails("testvectors.py", "--from", tmp_path, "--impl", "mine")
    assert "known answers differ from the stored digest" in message


def test_a_checkout_of_pqm4_is_scanned_as_pqm4_does(tmp_path):
    pqclean = tmp_path / "mupq/pqclean/crypto_sign"
    folders = [toy(tmp_path / "crypto_sign"), toy(pqclean, impl="clean")]
    folders += [toy(tmp_path / "mupq/crypto_sign", "other", "ref")]
    toy(pqclean, impl="m4"), toy(pqclean, impl="avx2"), toy(tmp_path / "crypto_kem", "kem")
    assert [impl.folder for impl in schemes.select(schemes.scan(tmp_path))] == folders
    output = passes("testvectors.py", "--from", tmp_path, "toy", "--impl", "m4")
    assert " ".join(row(output, "toy", "m4")) == "ok none stored as clean on the host"


def test_a_folder_may_not_have_the_name_of_a_build(tmp_path):
    folder = toy(tmp_path, "perk-128-fast-3", "m4")
    shutil.copy(MANIFEST, folder.parent)
    impl = schemes.scan(tmp_path)["perk-128-fast-3"].implementations()[-1]
    with pytest.raises(HarnessError, match="name of one of the scheme's builds; rename it"):
        library.build(impl, tmp_path / "out")


@pytest.mark.parametrize("tree", ["", "mupq_", "mupq_pqclean_"])
def test_config_mk_may_name_its_folder_as_any_of_pqm4s_trees_does(tmp_path, tree):
    rules = (
        f"elf/{tree}crypto_sign_toy_m4_%.elf: CPPFLAGS += -DOURS\nelf/other_%.elf: CFLAGS += -DNO"
    )
    (toy(tmp_path) / "config.mk").write_text(f"CFLAGS += -DALL\n{rules}")
    (impl,) = schemes.select(schemes.scan(tmp_path))
    assert library._configured_flags(impl, impl.folder) == ["-DOURS", "-DALL"]


def test_a_scheme_with_its_own_prototype_that_cannot_sign_in_place(tmp_path):
    prelude = "int randombytes(unsigned char *, unsigned long long);"
    toy(tmp_path, prelude=prelude, BEFORE_SIGNING="if (m == sm) return -1")
    assert all(benchmarked(tmp_path, "--nostack", "--nohashing")[0].mean_cycles)


def test_pqclean_names_assembly_and_config_mk(tmp_path):
    folder = toy(tmp_path, impl="clean", BEFORE_SIGNING="if (seven() != FROM_CONFIG) return -1")
    for path in folder.iterdir():
        text = path.read_text().replace("CRYPTO_", "PQCLEAN_TOY_CLEAN_CRYPTO_")
        path.write_text(
            "int seven(void);" + "\n" + text.replace("crypto_", "PQCLEAN_TOY_CLEAN_crypto_")
        )
    (folder / "config.mk").write_text(
        "elf/crypto_sign_toy_clean_%.elf: CPPFLAGS += -DFROM_CONFIG=7"
    )
    (folder / "toy.s").write_text(".global seven\n.thumb_func\nseven: mov r0, #7\nbx lr\n")
    output = passes("test.py", "--from", tmp_path, "-i", 2, "--lto", "--opt", "size", "--no-aio")
    assert row(output, "toy", "clean") == ["ok", "2"]
    (summary,) = benchmarked(tmp_path, "--lto")
    assert summary.conditions.options == "--opt speed --lto" and summary.size[0] > 0
