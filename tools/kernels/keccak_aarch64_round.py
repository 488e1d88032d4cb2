"""Rounds of Keccak-f[1600] on AArch64, with the whole state in registers of one kind or another."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from .allocator import Step, Value
from .keccak_steps import FIVE, RHO
from .loop_registers import allocate

PLACES = [(x, y) for y in FIVE for x in FIVE]


def pi_source(x: int, y: int) -> tuple[int, int]:
    return (x + 3 * y) % 5, x


@dataclass(frozen=True)
class Lane:
    """The lane is `value` rotated left by `owed`."""

    value: Value
    owed: int = 0


class Rounds(ABC):
    """The body of a loop. At its start and end, lane x + 5y is in that register of the pool."""

    pool: tuple[str, ...]
    late_columns = 0  # so many take theta's effect only as each plane needs it

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.inputs = [Value() for _ in PLACES]
        self.state = dict(zip(PLACES, map(Lane, self.inputs), strict=True))

    def emit(self, text: str, *sources: Lane, owed: int = 0) -> Lane:
        self.steps.append(Step(text, Value(), [source.value for source in sources]))
        return Lane(self.steps[-1].target, owed)

    def code(self) -> list[str]:
        assert not any(lane.owed for lane in self.state.values()), "a rotation is still owed"
        results = [self.state[place].value for place in PLACES]
        where = allocate(self.steps, self.pool, self.inputs, results)
        texts = (s.text.format(*(where[v] for v in (s.target, *s.sources))) for s in self.steps)
        return [line for text in texts for line in text.splitlines()]

    @abstractmethod
    def xor(self, a: Lane, b: Lane) -> Lane: ...

    @abstractmethod
    def and_not(self, a: Lane, b: Lane) -> Lane: ...

    @abstractmethod
    def rotate(self, lane: Lane, bits: int, may_owe: bool) -> Lane: ...

    def parities(self, *columns: int) -> dict[int, Lane]:
        sums = {x: self.state[x, 0] for x in columns}
        for y in FIVE[1:]:
            sums = {x: self.xor(sums[x], self.state[x, y]) for x in columns}
        return sums

    def effect(self, parity: dict[int, Lane], x: int) -> Lane:
        """D[x] of FIPS 202, algorithm 1."""
        return self.xor(parity[(x - 1) % 5], self.rotate(parity[(x + 1) % 5], 1, may_owe=True))

    def theta(self) -> dict[int, Lane]:
        """In an order that needs five registers beside the state's. Returns the effects that are
        left for rho_pi to add."""

        def add(x: int) -> None:
            effect = effects.pop(x)
            self.state |= {(x, y): self.xor(self.state[x, y], effect) for y in FIVE}

        parity = self.parities(0, 2, 1, 4)
        effects = {x: self.effect(parity, x) for x in (1, 3, 0)}
        add(1)
        parity |= self.parities(3)
        effects |= {x: self.effect(parity, x) for x in (2, 4)}
        for x in (0, 3, 2, 4)[: 4 - self.late_columns]:
            add(x)
        return effects

    def rho_pi(self, effects: dict[int, Lane], y: int) -> list[Lane]:
        """Plane y."""
        sources = [pi_source(x, y) for x in FIVE]
        plane = [
            self.xor(self.state[at], effects[at[0]]) if at[0] in effects else self.state[at]
            for at in sources
        ]
        return [self.rotate(plane[x], RHO[sources[x]], may_owe=x < 2) for x in FIVE]

    def chi(self, plane: list[Lane]) -> list[Lane]:
        """In an order that needs two registers beside the plane's."""
        masks: dict[int, Lane] = {}
        out: dict[int, Lane] = {}
        for x, ready in (2, [2]), (1, []), (0, [1]), (4, [0]), (3, [4, 3]):
            masks[x] = self.and_not(plane[(x + 2) % 5], plane[(x + 1) % 5])
            out |= {i: self.xor(plane[i], masks[i]) for i in ready}
        return [out[x] for x in FIVE]

    def round_without_iota(self) -> None:
        effects = self.theta()
        planes = [self.chi(self.rho_pi(effects, y)) for y in FIVE]
        self.state = {(x, y): planes[y][x] for x, y in PLACES}


class Scalar(Rounds):
    """One state. An instruction can rotate its last operand, but a Cortex-A72 then runs it in a
    third pipe, which does nothing else. With two lanes of each plane left unrotated for chi, a
    third of the instructions go there, and chi's results owe nothing."""

    pool = tuple(f"x{i}" for i in range(31) if i != 18)  # some systems reserve x18
    late_columns = 3  # that keeps the third pipe busy, and leaves chi its two registers

    def combine(self, mnemonic: str, a: Lane, b: Lane) -> Lane:
        bits = (a.owed - b.owed) % 64
        text = f"{mnemonic} {{0}}, {{1}}, {{2}}" + f", ror #{bits}" * bool(bits)
        return self.emit(text, a, b, owed=a.owed)

    def xor(self, a: Lane, b: Lane) -> Lane:
        return self.combine("eor", b, a) if a.owed else self.combine("eor", a, b)

    def and_not(self, a: Lane, b: Lane) -> Lane:
        return self.combine("bic", a, b)

    def rotate(self, lane: Lane, bits: int, may_owe: bool) -> Lane:
        if may_owe:
            return Lane(lane.value, bits)
        return self.emit(f"ror {{0}}, {{1}}, #{64 - bits}", lane)


class Neon(Rounds):
    """Two states, one in each half of the vector registers."""

    pool = tuple(f"v{i}" for i in range(32))

    def bitwise(self, mnemonic: str, *sources: Lane) -> Lane:
        operands = ", ".join(f"{{{i}}}.16b" for i in range(1 + len(sources)))
        return self.emit(f"{mnemonic} {operands}", *sources)

    def xor(self, a: Lane, b: Lane) -> Lane:
        return self.bitwise("eor", a, b)

    def and_not(self, a: Lane, b: Lane) -> Lane:
        return self.bitwise("bic", a, b)

    def rotate(self, lane: Lane, bits: int, may_owe: bool) -> Lane:
        if bits == 0:
            return lane
        # Both vector pipes add, but only one shifts.
        up = "add {0}.2d, {1}.2d, {1}.2d" if bits == 1 else f"shl {{0}}.2d, {{1}}.2d, #{bits}"
        return self.emit(f"{up}\nsri {{0}}.2d, {{1}}.2d, #{64 - bits}", lane)


class Sha3(Neon):
    """The same with the SHA-3 instructions, each of which does a whole step for one lane."""

    def parities(self, *columns: int) -> dict[int, Lane]:
        sums = {x: self.state[x, 0] for x in columns}
        for y in 1, 3:
            sums = {
                x: self.bitwise("eor3", sums[x], self.state[x, y], self.state[x, y + 1])
                for x in columns
            }
        return sums

    def effect(self, parity: dict[int, Lane], x: int) -> Lane:
        return self.emit("rax1 {0}.2d, {1}.2d, {2}.2d", parity[(x - 1) % 5], parity[(x + 1) % 5])

    def chi(self, plane: list[Lane]) -> list[Lane]:
        return [self.bitwise("bcax", plane[x], plane[x - 3], plane[x - 4]) for x in FIVE]

    def round_without_iota(self) -> None:
        parity = self.parities(*FIVE)
        effects = {x: self.effect(parity, x) for x in (1, 3, 0, 2, 4)}
        # A lane moves only twice, so the order decides whether the loop can close. Chi works in
        # place if each plane's first two lanes wait in the next plane's registers. Starting from
        # two spare registers, each lane goes where the one before it came from.
        goes_to = {(x, y + (x < 2)): (x, y) for x, y in PLACES}
        order = []
        for vacant in (0, 5), (1, 5):
            while vacant in goes_to:
                order.append(goes_to[vacant])
                vacant = pi_source(*order[-1])
        moved = {}
        for place in order + [place for place in PLACES if place not in order]:
            at = pi_source(*place)
            text = f"xar {{0}}.2d, {{1}}.2d, {{2}}.2d, #{-RHO[at] % 64}"
            moved[place] = self.emit(text, self.state[at], effects[at[0]])
        planes = [self.chi([moved[x, y] for x in FIVE]) for y in FIVE]
        self.state = {(x, y): planes[y][x] for x, y in PLACES}
