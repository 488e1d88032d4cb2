"""Butterflies modulo 12289, on one coefficient to a register or, with DSP instructions, on two.

Products are Plantard's, as common/ntt12289/ntt12289.h describes them. Sums are not reduced, so each
step also works out how large its results can be, and refuses to write code that could overflow.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass

Q = 12289
Q_INVERSE = pow(Q, -1, 2**32)
RADIX = -(2**32) % Q  # what Plantard's reduction divides by
CENTRED = Q // 2  # the bound of what it gives
LARGEST_PRODUCT = 2**17 * Q  # that it takes
HALFWORD = 2**15 - 1

SPARE, MODULUS, ROUNDING, ONE = "r7", "r11", "r12", "lr"


def centred(x: int) -> int:
    return (x + CENTRED) % Q - CENTRED


def constant(register: str, value: int) -> list[str]:
    high, low = divmod(value % 2**32, 2**16)
    return [f"movw {register}, #{low}", *[f"movt {register}, #{high}"] * (high != 0)]


@dataclass(frozen=True)
class Factor:
    """Registers that hold w / q modulo 2^32, for some w of at most `bound`."""

    register: str
    bound: int = CENTRED
    for_top_half: str | None = None  # if that has a factor of its own


class Arithmetic(ABC):
    """Collects straight-line code. None of it changes the flags N, Z, C and V."""

    step: int  # bytes of coefficients in a register
    load: str
    store: str
    add: str
    subtract: str
    largest: int  # coefficient that a register holds
    rounding: int  # what ROUNDING holds

    def __init__(self, registers: list[str], bound: int) -> None:
        self.code: list[str] = []
        self.bounds = dict.fromkeys(registers, bound)

    @abstractmethod
    def product(self, to: str, x: str, w: Factor, spare: str) -> str:
        """Leaves x w in `to`, as the operand that this returns. It may destroy x."""

    def times(self, to: str, x: str, w: Factor, spare: str) -> str:
        assert self.bounds[x] * w.bound <= LARGEST_PRODUCT
        self.bounds[to] = CENTRED
        return self.product(to, x, w, spare)

    def multiply(self, to: str, x: str, w: Factor, spare: str) -> None:
        if (operand := self.times(to, x, w, spare)) != to:
            self.code.append(f"mov {to}, {operand}")

    def grow(self, x: str, y: str, bound: int) -> None:
        assert bound <= self.largest
        self.bounds[x] = self.bounds[y] = bound

    def reduce(self, x: str) -> None:
        self.multiply(x, x, Factor(ONE, RADIX), SPARE)

    def cooley_tukey(self, x: str, y: str, w: Factor) -> None:
        """x + w y and x - w y."""
        wy = self.times(SPARE, y, w, SPARE)
        self.code += [f"{self.subtract} {y}, {x}, {wy}", f"{self.add} {x}, {x}, {wy}"]
        self.grow(x, y, self.bounds[x] + CENTRED)

    def gentleman_sande(self, x: str, y: str, w: Factor) -> None:
        """x + y and w (y - x)."""
        self.code += [f"{self.subtract} {SPARE}, {y}, {x}", f"{self.add} {x}, {x}, {y}"]
        self.grow(x, SPARE, self.bounds[x] + self.bounds[y])
        self.multiply(y, SPARE, w, y)


class Single(Arithmetic):
    """No long multiplication, whose time on the Cortex-M3 depends on its operands."""

    step, load, store, add, subtract = 2, "ldrsh", "strh", "add", "sub"
    largest, rounding = 2**31 - 1, 3

    def product(self, to: str, x: str, w: Factor, spare: str) -> str:
        self.code += [
            f"mul {to}, {x}, {w.register}",
            f"add {to}, {ROUNDING}, {to}, asr #16",
            f"mul {to}, {to}, {MODULUS}",
        ]
        return f"{to}, asr #16"


class Paired(Arithmetic):
    step, load, store, add, subtract = 4, "ldr", "str", "uadd16", "usub16"
    largest, rounding = HALFWORD, 3 * Q

    def product(self, to: str, x: str, w: Factor, spare: str) -> str:
        self.code += [
            f"smulwb {spare}, {w.register}, {x}",
            f"smulwt {x}, {w.for_top_half or w.register}, {x}",
            f"smlabb {spare}, {spare}, {MODULUS}, {ROUNDING}",
            f"smlabb {x}, {x}, {MODULUS}, {ROUNDING}",
            f"pkhtb {to}, {x}, {spare}, asr #16",
        ]
        return to

    def transpose(self, to: list[str], x: str, y: str) -> None:
        """The two bottom halves go to one register, and the two top halves to another."""
        self.code += [f"pkhbt {to[0]}, {x}, {y}, lsl #16", f"pkhtb {to[1]}, {y}, {x}, asr #16"]
        self.bounds |= dict.fromkeys(to, max(self.bounds[x], self.bounds[y]))
