"""Several seats in turn, in the shape of PettingZoo's AEC environments."""

from collections.abc import Iterable, Iterator
from typing import Any, Self, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded

from vedette.envs._episode import (
    MAX_STEPS,
    Episode,
    Observation,
    Scenario,
    game_of,
    observation_space_of,
    players_of,
)
from vedette.simulation import BOTS, Simulation


class TurnEnv:
    """The agents are `seats`, or else all the players. The bot plays any others.

    An agent is selected many times running, until it ends its phase. Rewards, masked actions and
    `max_steps` are as in a SeatEnv. Once the game has ended, each agent steps once more, with None.
    """

    def __init__(
        self,
        scenario: Scenario,
        seats: Iterable[str] | None = None,
        bot: str = BOTS[0],
        max_steps: int | None = MAX_STEPS,
    ) -> None:
        game = game_of(scenario)
        self._episode = Episode(game, players_of(game) if seats is None else seats, bot, max_steps)
        self._random = np.random.default_rng()
        self.layout = game.layout()
        self.metadata = {"name": "vedette_v0", "render_modes": [], "is_parallelizable": False}
        self.render_mode = None
        self.possible_agents = list(self._episode.seats)
        self.observation_spaces = {
            agent: observation_space_of(self.layout) for agent in self.possible_agents
        }
        self.action_spaces: dict[str, spaces.Discrete[np.int64]] = {
            agent: spaces.Discrete(self.layout.actions) for agent in self.possible_agents
        }
        self.agents: list[str] = []
        self.rewards: dict[str, float] = {}
        self._cumulative_rewards: dict[str, float] = {}
        self.terminations: dict[str, bool] = {}
        self.truncations: dict[str, bool] = {}
        self.infos: dict[str, dict[str, Any]] = {}

    @property
    def game(self) -> Simulation:
        """The true game, for shaping rewards. A policy that reads it cheats."""
        return self._episode.game

    @property
    def unwrapped(self) -> Self:
        return self

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._episode.restart(self._random)
        self.agents = list(self.possible_agents)
        self.infos = {agent: {} for agent in self.agents}
        self._record(dict.fromkeys(self.agents, 0.0), is_over=False, is_cut=False)
        self._select()

    def observe(self, agent: str) -> Observation:
        return self._episode.observe(agent)

    def last(
        self, observe: bool = True
    ) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        """The selected agent's observation, reward, termination, truncation and info."""
        agent = self._selected()
        ends = self.terminations[agent], self.truncations[agent]
        observation = self.observe(agent) if observe else None
        return observation, self._cumulative_rewards[agent], *ends, self.infos[agent]

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        for _ in range(max_iter):
            if not self.agents:
                return
            yield self.agent_selection

    def step(self, action: SupportsIndex | None) -> None:
        agent = self._selected()
        has_ended = self.terminations[agent] or self.truncations[agent]
        if has_ended != (action is None):
            raise ValueError("an agent's action is None once its game has ended, and only then")
        if action is None:
            self._remove(agent)
        else:
            is_over, is_cut, self.infos[agent] = self._episode.step(agent, action)
            if is_over or is_cut:
                self._record(
                    {each: self.game.reward(each) for each in self.agents}, is_over, is_cut
                )
        self._select()

    def close(self) -> None:
        """There is nothing to release."""

    def _record(self, rewards: dict[str, float], is_over: bool, is_cut: bool) -> None:
        self.rewards = rewards
        # A game has only one reward, so there is nothing to add up.
        self._cumulative_rewards = dict(rewards)
        self.terminations = dict.fromkeys(self.agents, is_over)
        self.truncations = dict.fromkeys(self.agents, is_cut)

    def _selected(self) -> str:
        if not self.agents:
            raise ResetNeeded("no game is being played; call reset()")
        return self.agent_selection

    def _select(self) -> None:
        if self.agents:
            awaited = (seat for seat in self.game.awaited() if seat in self.agents)
            self.agent_selection = next(awaited, self.agents[0])

    def _remove(self, agent: str) -> None:
        self.agents.remove(agent)
        for table in self._cumulative_rewards, self.terminations, self.truncations, self.infos:
            del table[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
