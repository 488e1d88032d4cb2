"""At no moment does the signature's buffer hold a secret in the clear.

Marks cannot show this, as a masked secret keeps them. So every write is replayed, in search of any
eight bytes of any secret, in each form that the signer keeps it in. Nor may two secrets
wait under one mask, which would show their difference."""

import itertools

import pytest

from tests.assurance import matrix, reduce
from tests.assurance.firmware import MESSAGE, SIGN, Firmware
from tests.schemes.perk import model
from tools.assurance.image import Image
from tools.assurance.toolchain import Build, library_sources, thumb_image

WINDOW = 8


def interleaved(data):
    bits = [byte >> i & 1 for byte in data for i in range(8)]
    lanes = model.rows(bits, 64)
    return model.pack([(bit, 1) for lane in lanes for bit in lane[::2] + lane[1::2]])


def inverse(perm):
    return model.permute(perm, list(range(len(perm))))


def vector_forms(vector):
    yield model.words(vector)
    yield from (model.pack([(x, 10) for x in vector[skip:]])[:-1] for skip in range(4))
    yield model.pack([(x, 10 + 2 * (j % 3 == 2)) for j, x in enumerate(vector)])[:-1]


def rounds_of(perk, sk, drawn):
    """Each round's tree, p_0 and v."""
    size = perk.seed_bytes
    master, salt = drawn[:size], drawn[size:]
    roots = perk.prg(salt, master, model.PRG_1)
    for _ in range(perk.tau):
        nodes = perk.grow(salt, {0: roots.read(size)})
        leaves = [nodes[perk.parties - 1 + i] for i in range(perk.parties)]
        rest, v = list(range(perk.n)), perk.party_mask(salt, leaves[0])
        for leaf in leaves[1:]:
            perm = perk.party_perm(salt, leaf)
            rest = [perm[k] for k in rest]
            v = model.add(model.permute(perm, v), perk.party_mask(salt, leaf))
        undo = inverse(rest)
        yield nodes, [undo[k] for k in perk.sample_perm(perk.prg(sk[:size], model.PRG_1))], v


def secrets_of(perk, sk, drawn, signature):
    """Pairs of a name and a form."""
    size = perk.seed_bytes
    master, salt = drawn[:size], drawn[size:]
    pi = perk.sample_perm(perk.prg(sk[:size], model.PRG_1))
    seeds, perms = [("key", sk[:size]), ("master", master)], [("pi", pi)]
    _, h1, h2, _ = perk.decode(signature)
    xs = perk.instance(sk[size : 2 * size])[1]
    for hidden, kappa, (nodes, p0, v) in zip(
        perk.hidden_parties(h2), perk.kappas(h1), rounds_of(perk, sk, drawn), strict=True
    ):
        for level in range(perk.depth + 1):
            seeds.append(("seed", nodes[2**level - 1 + (hidden >> (perk.depth - level))]))
        leaf = nodes[perk.parties - 1 + hidden]
        perms += [("p_0", p0), *[("permutation", perk.party_perm(salt, leaf))] * (hidden > 0)]
        for name, vector in (
            ("mask", perk.party_mask(salt, leaf)),
            ("v", v),
            ("unmasked end", model.permute(pi, model.combine(kappa, xs))),
        ):
            yield from ((name, form) for form in vector_forms(vector))
    for name, seed in seeds:
        yield from ((name, seed), (name, interleaved(seed)))
    for name, perm in perms:
        for form in (perm, inverse(perm)):
            yield from ((name, bytes(form)), (name, model.words(form)))


def exposed(device, buffer):
    """Signs, and names the kinds of secret that were ever to be seen in `buffer`."""
    drawn, content = (
        device.rng.randbytes(3 * device.model.seed_bytes),
        bytearray(device.read(buffer)),
    )
    device.thread.watch(buffer)
    signature = device.sign_unhedged(drawn)
    assert signature == device.model.sign(device.sk, MESSAGE, drawn)
    windows = {
        form[at : at + WINDOW]: name
        for name, form in secrets_of(device.model, device.sk, drawn, signature)
        for at in range(len(form) - WINDOW + 1)
    }
    seen = set()
    for offset, byte in device.machine.take_writes():
        content[offset] = byte
        near = bytes(content[max(offset - WINDOW + 1, 0) : offset + WINDOW])
        seen.update(windows.get(near[at : at + WINDOW]) for at in range(WINDOW))
    assert content == device.read(buffer)
    return seen - {None}


@pytest.mark.parametrize(
    "shape",
    [
        ("perk-128-fast-3", 0, 0, 0),
        matrix.BACKWARDS,
        pytest.param(("perk-128-fast-3", 0, 0, 0.04), marks=pytest.mark.long),
        pytest.param(("perk-128-short-5-qo", 0, 0, 1), marks=pytest.mark.long),
        pytest.param(("perk-256-fast-5-fy", 0, 0, 0.5), marks=pytest.mark.long),
    ],
    ids=str,
)
def test_the_signature_never_holds_one(shape):
    device = Firmware(matrix.SHIPPED, *shape)
    assert exposed(device, device.signature) == set()


def test_the_same_search_finds_them_in_the_workspace():
    device = Firmware(matrix.SHIPPED, "perk-128-fast-3", rounds=2, depth=3)
    kinds = {"pi", "p_0", "seed", "permutation", "mask", "v"}
    assert exposed(device, device.workspaces[SIGN]) >= kinds


def masks_in_the_buffer(device, drawn):
    """What each round's p_0 lies under when step 1 ends, which is when h1 is written."""
    perk, content = device.model, bytearray(device.read(device.signature))
    device.thread.watch(device.signature)
    device.sign_unhedged(drawn)
    head = 6 * perk.seed_bytes
    for offset, byte in itertools.takewhile(lambda w: w[0] >= head, device.machine.take_writes()):
        content[offset] = byte
    waiting = model.rows(content[head:][: perk.tau * perk.n], perk.n)
    return [
        bytes(a ^ b for a, b in zip(masked, p0, strict=True))
        for (_, p0, _), masked in zip(rounds_of(perk, device.sk, drawn), waiting, strict=True)
    ]


def is_used_twice(masks):
    stretches = [mask[at : at + WINDOW] for mask in masks for at in range(len(mask) - WINDOW + 1)]
    return len(set(stretches)) < len(stretches)


def test_each_secret_waits_under_a_mask_of_its_own():
    device, drawn = Firmware(matrix.SHIPPED, *matrix.BACKWARDS), bytes(range(48))
    masks, perk = masks_in_the_buffer(device, drawn), device.model
    assert not is_used_twice(masks)
    for number, mask in enumerate(masks):  # as docs/internals/design.md defines them
        assert mask == perk.prg(drawn[16:], drawn[:16], bytes([number, 7])).read(perk.n)


def planted(folder, name, right, wrong):
    """A signer that has this fault in signer_stash.c."""
    (stash,) = (source for source in library_sources() if source.name == "signer_stash.c")
    copy = folder / stash.name
    copy.write_text(stash.read_text().replace(right, wrong))
    sources = [*(source for source in library_sources() if source != stash), copy, reduce.SOURCE]
    image = Image(thumb_image(Build(), name, sources, matrix.ROOTS))
    return Firmware(Build(), *matrix.BACKWARDS, image=image)


@pytest.mark.long
def test_a_planted_mask_that_is_used_twice(tmp_path):
    device = planted(
        tmp_path,
        "mask twice",
        "sponge, signer->parties.round)",
        "sponge, signer->parties.round / 2)",
    )
    assert is_used_twice(masks_in_the_buffer(device, bytes(range(48))))
    assert device.accepts(device.read(device.signature))


@pytest.mark.long
def test_a_planted_v_in_the_buffer(tmp_path):
    line = "    perk_vector_pack(checkpoints_at(signer, k),"
    leak = "if (!signer->parties.recalling) perk_vector_pack(signer->out, 0, share, 70);"
    device = planted(tmp_path, "open v", line, leak + line)
    assert exposed(device, device.signature) == {"v"}
