"""One game as the environments play it: with bots in the other seats, and a limit on its steps."""

import os
from collections.abc import Iterable
from operator import index
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from vedette._native import names
from vedette.layout import Layout
from vedette.simulation import BOTS, Simulation

Scenario = str | os.PathLike[str] | Simulation
Observation = dict[str, NDArray[Any]]
MAX_STEPS = 100_000


def game_of(scenario: Scenario) -> Simulation:
    return scenario if isinstance(scenario, Simulation) else Simulation(scenario)


def players_of(game: Simulation) -> list[str]:
    return [seat for seat in game.seats() if seat != "referee"]


def observation_space_of(layout: Layout) -> spaces.Dict:
    planes = spaces.Box(0, 1, layout.shape, np.float32)
    return spaces.Dict(observation=planes, action_mask=spaces.MultiBinary(layout.actions))


def next_seed(random: np.random.Generator) -> int:
    return int(random.integers(2**63))


class Episode:
    def __init__(
        self, game: Simulation, seats: Iterable[str], bot: str, max_steps: int | None
    ) -> None:
        self.game = game
        self.seats = names(seats)
        players = players_of(game)
        if not self.seats or sorted(self.seats) != sorted(set(self.seats) & set(players)):
            raise ValueError(f"give seats from {players}, each once, and not {self.seats}")
        if bot not in BOTS:
            raise ValueError(f"there is no bot {bot!r}; the bots are {', '.join(BOTS)}")
        if max_steps is not None and max_steps < 1:
            raise ValueError(f"max_steps is {max_steps}; give 1 or more, or None for no limit")
        self._bot = bot
        self._max_steps = max_steps
        self._actions = game.layout().actions
        self._steps: int | None = None

    def restart(self, random: np.random.Generator) -> None:
        self.game = self.game.restarted(next_seed(random))
        self.game.play_others(self.seats, self._bot)
        self._steps = 0

    def observe(self, seat: str) -> Observation:
        return {"observation": self.game.observe(seat), "action_mask": self.game.action_mask(seat)}

    def step(self, seat: str, action: SupportsIndex) -> tuple[bool, bool, dict[str, Any]]:
        """Whether the game is over, whether it is cut short, and the step's `info`."""
        if self._steps is None:
            raise ResetNeeded("no game is being played; call reset()")
        if not 0 <= index(action) < self._actions:
            raise ValueError(f"the actions are 0 to {self._actions - 1}, not {action}")
        try:
            order, is_masked = self.game.step(seat, action), False
        except ValueError:
            # Learners that know nothing of masks, and Gymnasium's checker, try any action at all.
            order, is_masked = None, True
        if order is not None:
            self.game.play_others(self.seats, self._bot)
        self._steps += 1
        is_over = not self.game.awaited()
        is_cut = not is_over and self._steps == self._max_steps
        if is_over or is_cut:
            self._steps = None
        return is_over, is_cut, {"masked": is_masked}
