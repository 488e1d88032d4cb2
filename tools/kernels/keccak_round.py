"""The round of Keccak-f[1600] that the fast and the medium kernel share.

Lanes are bit-interleaved (Bertoni et al., "Keccak implementation overview"). Rotations are lazy
(Adomnicai, "An update on Keccak performance on ARMv7-M"): each word carries the rotation that it
still owes, which rides on the barrel shifter of the next instruction to use it.

A round works through ten half-planes, the even halves first. It adds each result to its column's
parity at once, so the next round need not load the state twice.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import permutations

from .allocator import Step, Value, allocate
from .costs import cycles
from .keccak_steps import EVEN, FIVE, HALVES, ODD, RHO, source_half, theta_used

PARITY_REGISTERS = ["r8", "r9", "r10", "r11", "r12"]
CHI_ORDER = 4, 0, 1, 2, 3  # of the five ways round, one that the scheduler does best with

# The stack frame. Just above it lie the arguments that are needed later.
THETA_AT, PARITY_AT, CONSTANTS_AT, WORDS_AT = 0, 40, 60, 64
CONSTANTS = f"[sp, #{CONSTANTS_AT}]"


@dataclass(frozen=True)
class Word:
    """Half a lane: the value, once it is rotated right by `owed`."""

    value: Value
    owed: int = 0


Lanes = dict[tuple[int, int, int], Word]  # by x, y and half
Columns = dict[tuple[int, int], Word]  # by x and half
Place = Callable[[int, int, int], str]
Order = tuple[tuple[int, ...], tuple[int, ...]]  # of the planes, for each half


def place(base: str, offset: int = 0) -> Place:
    return lambda x, y, half: f"[{base}, #{offset + 8 * (x + 5 * y) + 4 * half}]"


def plain_lanes(at: Place) -> Lanes:
    return {(x, y, h): Word(Value(at(x, y, h))) for x in FIVE for y in FIVE for h in HALVES}


def rotated(word: Word, bits: int) -> Word:
    return Word(word.value, (word.owed - bits) % 32)


class Block:
    """Straight-line code, before registers are chosen."""

    def __init__(self) -> None:
        self.steps: list[Step] = []

    def combine(self, operation: str, a: Word, b: Word) -> Word:
        """The result owes what `a` owes."""
        shift = (b.owed - a.owed) % 32
        text = f"{operation}.w {{0}}, {{1}}, {{2}}" + (f", ror #{shift}" if shift else "")
        self.steps.append(Step(text, Value(), [a.value, b.value]))
        return Word(self.steps[-1].target, a.owed)

    def settle(self, word: Word, owed: int = 0) -> Word:
        if word.owed == owed:
            return word
        text = f"ror.w {{0}}, {{1}}, #{(word.owed - owed) % 32}"
        self.steps.append(Step(text, Value(), [word.value]))
        return Word(self.steps[-1].target, owed)

    def parity(self, lanes: Lanes, like: Columns | None = None) -> Columns:
        """From scratch, for a state that no round has just written."""
        parities = {}
        for half in HALVES:
            for x in FIVE:
                total = lanes[x, 0, half]
                for y in range(1, 5):
                    total = self.combine("eor", total, lanes[x, y, half])
                parities[x, half] = self.settle(total, like[x, half].owed if like else 0)
        return keep_parities(parities)

    def theta(self, parities: Columns, first: list[tuple[int, int]]) -> Columns:
        """The words that are needed `first` come last, and so are still in registers."""
        thetas = {}
        keys = [(x, half) for x in (0, 2, 4, 1, 3) for half in HALVES]
        for x, half in sorted(keys, key=lambda key: key in first):
            other, bits = source_half(half, 1)
            right = rotated(parities[(x + 1) % 5, other], bits)
            thetas[x, half] = self.combine("eor", parities[(x - 1) % 5, half], right)
            thetas[x, half].value.home = f"[sp, #{THETA_AT + 8 * x + 4 * half}]"
        return thetas

    def rho_pi(self, lanes: Lanes, thetas: Columns, y: int, half: int, xs: list[int]) -> list[Word]:
        """Each word takes over theta's rotation and forgets its own. Lane (0, 0) never owes any,
        and anchors all the others: so every round leaves the same rotations."""
        plane = {}
        for x in xs:
            column, source = theta_used(y, half)[x]
            operands = [thetas[column, source], lanes[column, x, source]]
            word = self.combine("eor", *(operands[::-1] if (x, y) == (0, 0) else operands))
            plane[x] = rotated(word, source_half(half, RHO[column, x])[1])
        return [plane[x] for x in FIVE]

    def chi_iota(self, plane: list[Word], x: int, constant: int | None) -> Word:
        """`constant` is the offset from the pointer to the round constants."""
        mask = self.combine("bic", plane[(x + 2) % 5], plane[(x + 1) % 5])
        word = self.combine("eor", plane[x], mask)
        if constant is None:
            return word
        load = Step(f"ldr.w {{0}}, [{{1}}, #{constant}]", Value(), [Value(CONSTANTS)])
        self.steps.append(load)
        return self.combine("eor", word, Word(load.target))

    def code(self, pool: list[str], parities: Columns | None = None) -> list[str]:
        held = [parities[x, ODD].value for x in FIVE] if parities else []
        return allocate(self.steps, pool, held)


def keep_parities(parities: Columns) -> Columns:
    """Between rounds, the even parities lie on the stack and the odd ones in fixed registers."""
    for x in FIVE:
        parities[x, EVEN].value.home = f"[sp, #{PARITY_AT + 4 * x}]"
        parities[x, EVEN].value.result = True
        parities[x, ODD].value.register = PARITY_REGISTERS[x]
    return parities


def keep(word: Word, home: str) -> Word:
    word.value.home, word.value.result = home, True
    return word


def half_planes(order: Order) -> list[tuple[int, int]]:
    return [(y, half) for half in HALVES for y in order[half]]


def inner_round(
    block: Block, lanes: Lanes, parities: Columns, to: Place, constant: int, order: Order
) -> tuple[Lanes, Columns]:
    needs = [theta_used(y, half) for y, half in half_planes(order)]
    thetas = block.theta(parities, needs[0])
    out: Lanes = {}
    sums: Columns = {}
    for i, (y, half) in enumerate(half_planes(order)):
        # Thetas that the last half-plane used come first, and those that the next will use last.
        before, after = needs[max(i - 1, 0)], needs[min(i + 1, 9)]
        ranks = [(key not in before, key in after) for key in needs[i]]
        plane = block.rho_pi(lanes, thetas, y, half, sorted(FIVE, key=ranks.__getitem__))
        if y == order[half][0]:
            # No parity is open yet. These words last serve for the result that opens their
            # column's, so they wait in its register, which spares three thetas their eviction.
            for x in CHI_ORDER[2:]:
                plane[x].value.register = PARITY_REGISTERS[x]
        for x in CHI_ORDER:
            word = block.chi_iota(plane, x, constant + 4 * half if (x, y) == (0, 0) else None)
            out[x, y, half] = keep(word, to(x, y, half))
            if (x, half) in sums:
                # Column 0's parity owes nothing, as lane (0, 0); theta 1 follows it; and every
                # other parity follows its one word that comes from column 1.
                leads = y == 0 if x == 0 else (x + 3 * y) % 5 == 1
                operands = [sums[x, half], word]
                word = block.combine("eor", *(operands[::-1] if leads else operands))
            word.value.register = PARITY_REGISTERS[x]
            sums[x, half] = word
    return out, keep_parities(sums)


def steady_state(order: Order) -> tuple[Lanes, Columns]:
    """The words as every round leaves them in the first layout."""
    block, home = Block(), place("sp", WORDS_AT)
    lanes = plain_lanes(home)
    parities = block.parity(lanes)
    for _ in range(3):
        lanes, parities = inner_round(block, lanes, parities, home, 0, order)
    return lanes, parities


def owed(words: Lanes | Columns) -> list[int]:
    return [word.owed for _, word in sorted(words.items())]


def best_order(rounds: Callable[[Order], list[str]]) -> Order:
    """Searches the order of the even half-planes, then that of the odd ones. Length comes first,
    since the scheduler removes most stalls."""

    def price(order: Order) -> tuple[int, int]:
        code = rounds(order)
        return len(code), cycles(code)

    orders = list(permutations(FIVE))
    even = min(orders, key=lambda order: price((order, orders[0])))
    return even, min(orders, key=lambda order: price((even, order)))
