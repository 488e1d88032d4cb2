"""The model's side of reduce.h."""

import functools
from pathlib import Path

from tests.schemes.perk import model

SOURCE = Path(__file__).with_suffix(".c")


@functools.cache
def reduced_model(name, rounds=0, depth=0):
    parts = name.split("-")
    n, m, t, tau, parties = model.SETS["-".join(parts[:4])]
    parts[3] += " reduced"
    key = "-".join(parts[:4])
    model.SETS[key] = (n, m, t, rounds or tau, 2**depth if depth else parties)
    try:
        return model.Perk("-".join(parts))
    finally:
        del model.SETS[key]
