"""A Batch, as one of Gymnasium's vector environments."""

from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from vedette.batch import Batch
from vedette.envs._episode import Observation, Scenario, game_of, next_seed, observation_space_of
from vedette.simulation import BOTS


class BatchEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """As a SeatEnv, but a masked action raises ValueError, so no game needs to be cut short."""

    def __init__(
        self,
        scenario: Scenario,
        num_envs: int,
        seat: str | None = None,
        bot: str = BOTS[0],
        threads: int = 0,
    ) -> None:
        game = game_of(scenario)
        self.seat = game.seats()[0] if seat is None else seat
        self._batch = Batch(game, self.seat, num_envs, bot=bot, threads=threads)
        self.layout = game.layout()
        self.metadata = {"autoreset_mode": AutoresetMode.SAME_STEP}
        self.num_envs = num_envs
        self.single_observation_space = observation_space_of(self.layout)
        self.single_action_space = Discrete(self.layout.actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        if options and "reset_mask" in options:
            raise ValueError("a batch's games can be reset only all together")
        super().reset(seed=seed)
        planes, masks = self._batch.reset(next_seed(self.np_random))
        return {"observation": planes, "action_mask": masks}, {}

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        planes, masks, rewards, ended = self._batch.step(actions)
        observations: Observation = {"observation": planes, "action_mask": masks}
        return observations, rewards, ended, np.zeros_like(ended), {}
