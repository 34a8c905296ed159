"""Many boards give the same graph under other names. Each is counted once."""

from collections.abc import Callable

import numpy as np

from gecko.holdem.matchings.boards import WINS, Fates
from gecko.holdem.matchings.residues import Wholes
from gecko.holdem.tables import Indices


class Remembered:
    """A way to count graphs of kinds, with a memory that lasts for one question."""

    def __init__(self, count: Callable[[Fates, Indices], Wholes]) -> None:
        self._count = count
        self._known: dict[bytes, Wholes] = {}

    def __call__(self, fates: Fates, sizes: Indices) -> Wholes:
        same = np.eye(sizes.shape[1], dtype=np.intp)
        exists = (sizes > 0)[:, :, None] & (sizes[:, None, :] > same)
        playable = (exists & (fates != WINS)).any(axis=2)  # The other cards win with any partner.
        fates = fates * (exists & playable[:, :, None] & playable[:, None, :])
        sizes = sizes * playable
        keys = [graph.tobytes() for graph in _sorted(fates, sizes)]
        if fresh := {key: row for row, key in enumerate(keys) if key not in self._known}:
            rows = list(fresh.values())
            self._known.update(zip(fresh, self._count(fates[rows], sizes[rows]), strict=True))
        return np.array([self._known[key] for key in keys])


def _sorted(fates: Fates, sizes: Indices) -> Fates:
    """Each graph and its sizes, with the kinds sorted by a hash of their surroundings.

    Graphs that differ only in the names of their kinds then mostly come out equal.
    """
    weights = fates.astype(np.uint64) ** 3
    colours = (sizes + 8 * fates.diagonal(axis1=1, axis2=2)).astype(np.uint64)
    for _ in range(2):
        colours = (colours + 1) * np.uint64(0x9E3779B97F4A7C15)
        colours ^= colours >> 29
        colours = colours * 1001 + (weights @ colours[:, :, None])[:, :, 0]
    rows, order = np.arange(len(sizes))[:, None], colours.argsort(axis=1, kind="stable")
    fates = fates[rows, order].swapaxes(1, 2)[rows, order]
    return np.concatenate([fates, sizes[rows, order][:, None].astype(np.uint8)], axis=1)
