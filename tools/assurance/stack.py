"""The deepest that a call can take the stack, on any path through the linked machine code."""

import copy
import re
from dataclasses import dataclass, field

import capstone

from .image import Image
from .toolchain import CheckError

ENTRY_SP = 0x40000000
CONDITION = "(?:eq|ne|hs|lo|mi|pl|vs|vc|hi|ls|ge|lt|gt|le)"
Registers = dict[str, int]  # those whose value is known, and always sp


@dataclass(frozen=True)
class Instruction:
    address: int
    end: int
    name: str  # with no width, and no condition if in an IT block
    operands: str

    @property
    def target(self) -> int:
        return int(self.operands.rpartition("#")[2], 0)


@dataclass
class Routine:
    """One routine's own depth, and the depth at each of its calls. None is a call by pointer."""

    depth: int = 0
    calls: set[tuple[int, int | None]] = field(default_factory=set)


@dataclass(frozen=True, order=True)
class Bound:
    depth: int
    path: tuple[str, ...]


def disassemble(image: Image) -> dict[int, Instruction]:
    engine = capstone.Cs(capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS)
    code, conditional = {}, 0
    for span in image.spans(code=True):
        for at, size, name, operands in engine.disasm_lite(image.read(span), span.start):
            name = name.partition(".")[0]
            if conditional:
                name, conditional = name[:-2], conditional - 1
            elif re.fullmatch("it[te]*", name):
                conditional = len(name) - 1
            code[at] = Instruction(at, at + size, name, operands)
    return code


def track(image: Image, instruction: Instruction, known: Registers) -> None:
    """Follows as much arithmetic as compilers use to move sp."""
    name, text = instruction.name, instruction.operands
    first, *rest = text.split(", ")
    if "{" in text:
        listed = text.partition("{")[2].rstrip("}").split(", ")
        if name.startswith("v"):
            raise CheckError("it uses the FPU")
        if name in ("push", "pop") or first == "sp!":
            known["sp"] += 4 * len(listed) * (-1 if name == "push" or name.endswith("db") else 1)
        if name.startswith(("pop", "ldm")):
            for register in listed:
                known.pop(register, None)
        return
    if moved := re.search(r"\[sp, #(\S+)]!|\[sp], #(\S+)", text):
        known["sp"] += int(moved[1] or moved[2], 0)
    if not rest or name.startswith(("st", "cm", "cb", "ts", "teq")):
        return
    values = [int(o[1:], 0) if re.fullmatch(r"#-?\w+", o) else known.get(o) for o in (first, *rest)]
    a, b = values[-2:]
    result = None
    if name == "ldr" and (literal := re.search(r"\[pc(?:, #(\S+))?]", text)):
        at = (instruction.address + 4 & ~3) + int(literal[1] or "0", 0)
        result = int.from_bytes(image.read(range(at, at + 4)), "little")
    elif name in ("mov", "movs", "movw") and len(rest) == 1:
        result = b
    elif a is not None and b is not None and len(rest) <= 2:
        results = {"add": a + b, "sub": a - b, "rsb": b - a, "lsl": a << b % 32, "mov": b << 16 | a}
        result = results.get(name[:3])
    if result is not None:
        known[first] = result & 0xFFFFFFFF
    elif first == "sp":
        raise CheckError("sp moves by an unknown amount")
    else:
        known.pop(first, None)


class CallGraph:
    """A call by pointer may reach any function whose address the image holds, but for those that
    are running already. The caller's own callbacks are not counted."""

    def __init__(self, image: Image, far_jumps: bool = False) -> None:
        """With `far_jumps`, as on the Cortex-M0+, a `bl` to no function's start is a jump."""
        self.image, self.far_jumps = image, far_jumps
        self.code = disassemble(image)
        self.entries = {function.address for function in image.functions}
        self.pointed_to = {pointer & ~1 for pointer in image.pointers()} & self.entries
        self._routines: dict[int, Routine] = {}
        self._bounds: dict[tuple[int, frozenset[int], str], Bound] = {}

    def pointing_to(self, addresses: set[int]) -> "CallGraph":
        """The same code, for a caller who knows that pointers reach only these functions."""
        graph = copy.copy(self)
        graph.pointed_to, graph._bounds = addresses, {}
        return graph

    def bound(self, name: str | int, without: str = "") -> Bound:
        """The deepest path from a name or address, or the deepest that never calls `without`."""
        entry = self.image.symbols[name] if isinstance(name, str) else name
        found = self._deepest(entry & ~1, (), without)
        if not found:
            raise CheckError(f"{name} is recursive")
        return found

    def _deepest(self, entry: int, running: tuple[int, ...], without: str) -> Bound | None:
        """None if `entry` leads straight back to a routine that is running."""
        name = self.image.function_at(entry).name
        if entry in running:
            return None
        if name == without:
            return Bound(0, ())
        running += (entry,)
        key = (entry, frozenset(self.pointed_to.intersection(running)), without)
        if key not in self._bounds:
            routine = self._routine(entry)
            deepest = Bound(routine.depth, (name,))
            for depth, callee in routine.calls:
                for target in self.pointed_to if callee is None else [callee]:
                    if below := self._deepest(target, running, without):
                        deepest = max(deepest, Bound(depth + below.depth, (name, *below.path)))
                    elif callee is not None:
                        return None
            self._bounds[key] = deepest
        return self._bounds[key]

    def _routine(self, entry: int) -> Routine:
        if entry not in self._routines:
            self._routines[entry] = Walk(self, entry).routine
        return self._routines[entry]


class Walk:
    """Visits all that one routine can reach. Paths must meet, and return, at equal depths."""

    def __init__(self, graph: CallGraph, entry: int) -> None:
        self.graph, self.entry, self.routine = graph, entry, Routine()
        self.depths: dict[int, int] = {}
        self.pending: list[tuple[int, Registers]] = [(entry, {"sp": ENTRY_SP})]
        self.switches: dict[int, Registers] = {}
        while self.pending or self._next_case():
            address, known = self.pending.pop()
            try:
                self._visit(address, dict(known))
            except CheckError as error:
                place = graph.image.source_lines(address)[0]
                raise CheckError(f"{place}: no bound on the stack, as {error}") from None

    def _next_case(self) -> bool:
        """Code that nothing else reaches is a case of the switch before it, or of the first."""
        for function in {self.graph.image.function_at(address) for address in self.switches}:
            span = range(function.address, function.address + function.size, 2)
            if not span:
                raise CheckError(f"{function.name} has a computed jump but no .size")
            known = self.switches[min(address for address in self.switches if address in span)]
            for at in span:
                known, found = self.switches.get(at, known), self.graph.code.get(at)
                if found and at not in self.depths and not self._is_padding(found):
                    self.pending.append((at, known))
                    return True
        return False

    @staticmethod
    def _is_padding(instruction: Instruction) -> bool:
        return instruction.name == "nop" or instruction.operands in ("r8, r8", "r0, r0")

    def _visit(self, address: int, known: Registers) -> None:
        if address in self.depths:
            if self.depths[address] != known["sp"]:
                raise CheckError("paths meet at different depths")
            return
        if address not in self.graph.code:
            raise CheckError("it runs into data")
        self.depths[address] = known["sp"]
        instruction = self.graph.code[address]
        if not re.fullmatch("it[te]*", instruction.name):
            if self._step(instruction, known):
                self.pending.append((instruction.end, known))
            return
        block = [instruction]
        for _ in instruction.name[1:]:
            block.append(self.graph.code[block[-1].end])
            self.depths[block[-1].address] = known["sp"]
        for side in "te":
            path = dict(known)
            chosen = (i for i, s in zip(block, instruction.name, strict=True) if s == side)
            if all(self._step(member, path) for member in chosen):
                self.pending.append((block[-1].end, path))

    def _step(self, instruction: Instruction, known: Registers) -> bool:
        """True if the next instruction can follow."""
        name, text = instruction.name, instruction.operands
        track(self.graph.image, instruction, known)
        depth = ENTRY_SP - known["sp"]
        self.routine.depth = max(self.routine.depth, depth)
        if name == "bl":
            return self._call(instruction, known)
        if re.fullmatch(f"b{CONDITION}?|cbn?z", name):
            if instruction.target in self.graph.entries - {self.entry} and depth == 0:
                self.routine.calls.add((0, instruction.target))
            else:
                self.pending.append((instruction.target, known))
            return name != "b"
        if name == "blx" or (name == "bx" and text != "lr"):
            self.routine.calls.add((depth, None))
        if name == "bx" or re.match(r"pc, (\[sp|lr)", text) or text.endswith("pc}"):
            if depth:
                raise CheckError("it returns with sp changed")
            return False
        if name in ("tbb", "tbh") or text.startswith("pc,"):
            self.switches[instruction.address] = known
            return False
        return name not in ("udf", "trap")

    def _call(self, instruction: Instruction, known: Registers) -> bool:
        target = instruction.target
        if self.graph.far_jumps and target not in self.graph.entries:
            self.pending.append((target, known))
            return False
        self.routine.calls.add((ENTRY_SP - known["sp"], target))
        if self.graph.image.function_at(target).name.startswith("__gnu_thumb1_case"):
            self.switches[instruction.address] = known
            return False
        return True
