"""Learns to beat the bot `random` at The Mill, by policy gradients, with NumPy alone.

Usage: train.py [--rounds N] [--seed N] [--link LINK]
"""

import argparse
import asyncio
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from vedette import Batch, Client, Layout, Simulation

Floats = NDArray[np.float32]
Masks = NDArray[np.int8]

SEAT = "blue"
# The map never changes, and a few planes are quicker to learn from than all.
PLANES = "units", "movement_left", "contacts", "chosen", "aiming:move"
HIDDEN, GAMES, STEPS, UPDATES = 64, 32, 16, 50
RATE, DISCOUNT, ENTROPY_BONUS = 0.003, 0.97, 0.003
# A batch's games have seeds that count up from its own, so training never comes near these.
TRIAL_SEEDS = range(10**15, 10**15 + 200)


class Policy:
    """One hidden layer. Its outputs are a score for each action, and then the expected reward."""

    def __init__(self, layout: Layout, dice: np.random.Generator) -> None:
        self.dice = dice
        self.read = [layout.planes.index(name) for name in PLANES]
        inputs = len(self.read) * layout.cells
        first = dice.standard_normal((inputs, HIDDEN), np.float32) / np.float32(8)
        # With these at 0, an untrained policy picks evenly among the actions that are allowed.
        second = np.zeros((HIDDEN, layout.actions + 1), np.float32)
        self.weights: list[Floats] = [first, second]
        self.squares = [np.zeros_like(each) for each in self.weights]

    def __call__(self, planes: Floats, mask: Masks) -> int:
        return int(self.pick(self.think(planes[None], mask[None])[2])[0])

    def think(self, planes: Floats, masks: Masks) -> tuple[Floats, Floats, Floats, Floats]:
        """The inputs, the hidden layer, each action's chance, and the expected reward."""
        inputs = planes[:, self.read].reshape(len(planes), -1)
        hidden = np.maximum(inputs @ self.weights[0], 0)
        outputs = hidden @ self.weights[1]
        scores = np.where(masks, outputs[:, :-1], np.float32(-np.inf))
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return inputs, hidden, odds / odds.sum(axis=1, keepdims=True), outputs[:, -1]

    def pick(self, chances: Floats) -> NDArray[np.int64]:
        """Draws an action for each row, with these chances."""
        race = chances / self.dice.exponential(size=chances.shape)
        return np.asarray(race.argmax(axis=1))

    def learn(self, thought: list[Floats], actions: NDArray[np.int64], returns: Floats) -> None:
        """Makes actions likelier as they did better than expected. The step is RMSProp's."""
        inputs, hidden, chances, expected = thought
        surprise = (returns - expected)[:, None]
        taken = np.eye(chances.shape[1], dtype=np.float32)[actions]
        logs = np.log(chances + 1e-9)
        entropy_slope = -chances * (logs - (chances * logs).sum(axis=1, keepdims=True))
        slope = np.hstack(
            [(taken - chances) * surprise + ENTROPY_BONUS * entropy_slope, surprise / 2]
        )
        slopes = inputs.T @ (slope @ self.weights[1].T * (hidden > 0)), hidden.T @ slope
        for weights, squares, each in zip(self.weights, self.squares, slopes, strict=True):
            squares += 0.01 * (each**2 - squares)
            weights += RATE * each / (np.sqrt(squares) + 1e-4)


def train(policy: Policy, batch: Batch, planes: Floats, masks: Masks) -> tuple[Floats, Masks]:
    """Plays a few steps of each game, and learns from them."""
    thoughts, actions, outcomes = [], [], []
    for _ in range(STEPS):
        thoughts.append(policy.think(planes, masks))
        actions.append(policy.pick(thoughts[-1][2]))
        planes, masks, rewards, ended = batch.step(actions[-1])
        outcomes.append((rewards, ended))
    returns = [policy.think(planes, masks)[3]]
    for rewards, ended in reversed(outcomes):
        returns.insert(0, np.where(ended, rewards, DISCOUNT * returns[0]))
    thought = [np.concatenate(part) for part in zip(*thoughts, strict=True)]
    policy.learn(thought, np.concatenate(actions), np.concatenate(returns[:-1]))
    return planes, masks


def trial(policy: Policy, game: Simulation) -> str:
    """The shares of games won, drawn and lost."""
    rewards = []
    for seed in TRIAL_SEEDS:
        game = game.restarted(seed)
        while game.result() is None:
            game.step(SEAT, policy(game.observe(SEAT), game.action_mask(SEAT)))
            game.play_others([SEAT], "random")
        rewards.append(game.reward(SEAT))
    return " ".join(f"{rewards.count(each) / len(rewards):6.0%}" for each in (1, 0, -1))


async def take_seat(policy: Policy, link: str) -> None:
    async with Client(link) as seat:
        while await seat.wait_for_turn():
            await seat.step(policy(seat.observe(), seat.action_mask()))
        print("Winners:", ", ".join(seat.view.result.winners) or "none")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8, help="lines of the curve (default: 8)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--link", help="blue's, in a game of mill.toml, to play once trained")
    given = parser.parse_args()

    game = Simulation(Path(__file__).with_name("mill.toml"))
    policy = Policy(game.layout(), np.random.default_rng(given.seed))
    batch = Batch(game, SEAT, GAMES, bot="random", threads=1)
    planes, masks = batch.reset(policy.dice.integers(2**32))
    print("    Steps  CPU, s    Won  Drawn   Lost")
    print(f"untrained {time.process_time():7.0f} {trial(policy, game)}", flush=True)
    for number in range(1, given.rounds + 1):
        for _ in range(UPDATES):
            planes, masks = train(policy, batch, planes, masks)
        steps = number * UPDATES * STEPS * GAMES
        print(f"{steps:9,} {time.process_time():7.0f} {trial(policy, game)}", flush=True)
    if given.link:
        asyncio.run(take_seat(policy, given.link))


if __name__ == "__main__":
    main()
