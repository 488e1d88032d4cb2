"""The constants of Keccak-f[1600] (FIPS 202), for lanes that are split into even and odd bits."""

ROUNDS = 24
STATE_BYTES = 200
EVEN, ODD = HALVES = (0, 1)
FIVE = range(5)


def rho_offsets() -> dict[tuple[int, int], int]:
    """FIPS 202, algorithm 2."""
    offsets, x, y = {(0, 0): 0}, 1, 0
    for t in range(24):
        offsets[x, y] = (t + 1) * (t + 2) // 2 % 64
        x, y = y, (2 * x + 3 * y) % 5
    return offsets


RHO = rho_offsets()


def source_half(half: int, bits: int) -> tuple[int, int]:
    """When a lane is rotated left by `bits`: where this half comes from, and its own rotation."""
    return half ^ bits % 2, (bits + 1 - half) // 2 if bits % 2 else bits // 2


def theta_used(y: int, half: int) -> list[tuple[int, int]]:
    """The column and half of theta for each x of a half-plane. Pi takes (x, y) from (x + 3y, x)."""
    columns = [(x + 3 * y) % 5 for x in FIVE]
    return [(c, source_half(half, RHO[c, x])[0]) for x, c in enumerate(columns)]
