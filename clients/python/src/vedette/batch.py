"""Many games of one scenario, stepped together on threads."""

from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vedette._native import Mask, Planes, checked_seed, engine
from vedette.simulation import BOTS, Simulation


class Batch:
    """`size` games of `game`'s scenario, in which a bot plays every seat but this one.

    Each array has a row for each game. The results do not depend on `threads`, where 0 is one for
    each core.
    """

    def __init__(
        self, game: Simulation, seat: str, size: int, *, bot: str = BOTS[0], threads: int = 0
    ) -> None:
        if size < 1 or threads < 0:
            raise ValueError(
                f"give 1 or more games and 0 or more threads, not {size} and {threads}"
            )
        self.size = size
        self._batch = engine.Batch(game._game, seat, bot, size, threads)

    def reset(self, seed: SupportsIndex) -> tuple[Planes, Mask]:
        """Starts every game afresh. The seed decides these games, and all that follow them."""
        return self._batch.reset(checked_seed(seed))

    def step(
        self, actions: ArrayLike
    ) -> tuple[Planes, Mask, NDArray[np.float32], NDArray[np.bool_]]:
        """Returns the planes, masks and rewards, and which games ended.

        A game that ends is replaced at once, so its planes and mask are the new game's first. If
        any action is masked, this raises ValueError, and no game changes.
        """
        given = np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise ValueError(
                f"give {self.size} integers, one for each game, not {given.dtype} in {given.shape}"
            )
        return self._batch.step(np.ascontiguousarray(given, np.int64))
