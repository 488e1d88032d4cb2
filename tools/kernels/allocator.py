"""Register allocation for straight-line code, by Belady's rule: evict what is needed last.

Loads are gathered into runs, and stores are held back to end those runs, where they are free.
The stalls that remain are left to scheduler.py.
"""

from collections import defaultdict, deque
from dataclasses import dataclass, field

NEVER = 1 << 30


@dataclass(eq=False)
class Value:
    """A word that is computed once, or that lies at `home` from the start."""

    home: str | None = None
    result: bool = False  # must reach its home, even if nothing here uses it
    register: str | None = None  # a fixed one, outside the pool


@dataclass
class Step:
    """`text` names the target as {0} and the sources as {1} and {2}."""

    text: str
    target: Value
    sources: list[Value] = field(default_factory=list)


class Allocator:
    def __init__(self, steps: list[Step], pool: list[str], held: list[Value]) -> None:
        self.steps, self.pool = steps, pool
        self.code: list[str] = []
        self.where = {value: value.register for value in held if value.register}
        self.unsaved: list[Value] = []
        self.uncomputed = {step.target for step in steps}
        self.uses: dict[Value, deque[int]] = defaultdict(deque)
        for index, step in enumerate(steps):
            for source in step.sources:
                self.uses[source].append(index)

    def next_use(self, value: Value) -> int:
        return self.uses[value][0] if self.uses[value] else NEVER

    def free(self) -> list[str]:
        taken = set(self.where.values())
        return [register for register in self.pool if register not in taken]

    def drop_if_done(self, value: Value) -> None:
        if self.uses[value] or (value.result and value in self.unsaved):
            return
        self.where.pop(value, None)
        if value in self.unsaved:
            self.unsaved.remove(value)

    def store(self, value: Value) -> None:
        self.code.append(f"str.w {self.where[value]}, {value.home}")
        self.unsaved.remove(value)
        self.drop_if_done(value)

    def evict(self, value: Value) -> None:
        if value in self.unsaved:
            self.store(value)
        self.where.pop(value, None)

    def acquire(self, value: Value, keep: list[Value]) -> str:
        """Only low registers have narrow loads and stores, so a value with no home spares them."""
        if not self.free():
            movable = [
                v for v, r in self.where.items() if r in self.pool and v.home and v not in keep
            ]
            self.evict(max(movable, key=self.next_use))
        return "lr" if not value.home and "lr" in self.free() else self.free()[0]

    def load(self, value: Value, keep: list[Value]) -> None:
        self.where[value] = self.acquire(value, keep)
        self.code.append(f"ldr.w {self.where[value]}, {value.home}")

    def load_ahead(self, index: int) -> None:
        """Lengthens a run of loads into free registers, for as long as the coming steps load."""
        for step in self.steps[index + 1 :]:
            missing = [v for v in step.sources if v not in self.where and v not in self.uncomputed]
            if not missing or len(missing) > len(self.free()):
                return
            for value in missing:
                self.load(value, step.sources)

    def end_run(self) -> None:
        if self.unsaved:
            self.store(
                max(self.unsaved, key=lambda v: (v.result, not v.register, self.next_use(v)))
            )

    def emit(self, index: int, step: Step) -> None:
        if missing := [value for value in step.sources if value not in self.where]:
            for value in missing:
                self.load(value, step.sources)
            self.load_ahead(index)
            self.end_run()
        target, sources = step.target, [self.where[value] for value in step.sources]
        for value in step.sources:
            self.uses[value].popleft()
            self.drop_if_done(value)
        if target.register:
            for value in [v for v, register in self.where.items() if register == target.register]:
                self.evict(value)
        self.where[target] = target.register or self.acquire(target, step.sources)
        self.code.append(step.text.format(self.where[target], *sources))
        self.uncomputed.remove(target)
        if step.text.startswith("ldr"):
            self.end_run()
        if target.home:
            self.unsaved.append(target)


def allocate(steps: list[Step], pool: list[str], held: list[Value]) -> list[str]:
    """`held` values start in their fixed registers."""
    allocator = Allocator(steps, pool, held)
    for index, step in enumerate(steps):
        allocator.emit(index, step)
    while allocator.unsaved:
        allocator.store(allocator.unsaved[0])
    return allocator.code
