"""One seat against a bot, for Gymnasium."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from vedette.envs._episode import (
    MAX_STEPS,
    Episode,
    Observation,
    Scenario,
    game_of,
    observation_space_of,
)
from vedette.simulation import BOTS, Simulation


class SeatEnv(gymnasium.Env[Observation, SupportsIndex]):
    """The seat is the first side's unless one is named. The reward comes at the end: 1, 0 or -1.

    A masked action changes nothing, sets `info["masked"]`, and counts towards `max_steps`.
    """

    def __init__(
        self,
        scenario: Scenario,
        seat: str | None = None,
        bot: str = BOTS[0],
        max_steps: int | None = MAX_STEPS,
    ) -> None:
        game = game_of(scenario)
        self.seat = game.seats()[0] if seat is None else seat
        self.layout = game.layout()
        self.observation_space = observation_space_of(self.layout)
        self.action_space = gymnasium.spaces.Discrete(self.layout.actions)
        self._episode = Episode(game, [self.seat], bot, max_steps)

    @property
    def game(self) -> Simulation:
        """The true game, for shaping rewards. A policy that reads it cheats."""
        return self._episode.game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._episode.restart(self.np_random)
        return self._episode.observe(self.seat), {}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        is_over, is_cut, info = self._episode.step(self.seat, action)
        return self._episode.observe(self.seat), self.game.reward(self.seat), is_over, is_cut, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that sb3-contrib's MaskablePPO asks for."""
        return self.game.action_mask(self.seat).astype(np.bool_)
