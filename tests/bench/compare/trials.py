"""Plays trials in pairs of twin games, which differ only in what one player cannot see."""

import asyncio
import json
import random
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from dataclasses import dataclass

from bench import BenchError
from classifier import Trial
from program import Server
from sockets import Game, Link, connected, create_game

# Enough that a trial seldom has to wait for a free one.
GAMES_OF_EACH = 12


class Player(Link):
    """Blue, which keeps all that it is sent."""

    def __init__(self, link: Link, has_more: bool) -> None:
        super().__init__(link.connection, link.game)
        self.has_more = has_more
        self.frames: list[str] = []

    async def receive(self) -> str:
        self.frames.append(await super().receive())
        return self.frames[-1]


# Plays one trial, and returns the player's waits in milliseconds.
Probe = Callable[[Player], Awaitable[list[float]]]


@dataclass(frozen=True)
class Twins:
    name: str
    # With less to hide, and with more.
    scenarios: tuple[str, str]
    probing: Callable[[Server, Sequence[Player]], AbstractAsyncContextManager[Probe]]
    # Trials overlap, but start this far apart, so that the server's work for them seldom does.
    # It is the same with the delay off, which shows that the overlap does not blind the player.
    beat_seconds: float
    query: str = ""
    # With 1,000, a guess is right in 55% of them less than once in 1,000 runs.
    test_trials: int = 1000
    # False if only the sharing of a processor is left to see once the delay is off.
    shows_without_delay: bool = True


async def join(stack: AsyncExitStack, server: Server, game: Game, has_more: bool) -> Player:
    player = Player(await stack.enter_async_context(connected(server.address, game)), has_more)
    await player.send("hello", {"token": game.tokens["blue"]})
    await player.next("snapshot")
    return player


def check_frames(twins: Twins, players: Sequence[Player]) -> None:
    longest = max((player.frames for player in players), key=len)
    for player in players:
        for ours, theirs in zip(player.frames, longest, strict=False):
            if ours != theirs and json.loads(ours) != json.loads(theirs):
                raise BenchError(f"{twins.name}: one twin sent {ours[:300]}, one {theirs[:300]}")


def shuffled_twins(half: int) -> list[bool]:
    """The even places have as many of one twin as of the other, and so do the odd."""
    dice = random.Random(1)
    even, odd = (dice.sample([False, True] * (half // 2), half) for _ in range(2))
    return [twin for pair in zip(even, odd, strict=True) for twin in pair]


async def play(server: Server, twins: Twins, half: int) -> list[Trial]:
    free = {has_more: asyncio.Queue[Player]() for has_more in (False, True)}
    # Shuffled, so that a game's place among the connections says nothing of its kind.
    kinds = shuffled_twins(GAMES_OF_EACH)
    async with AsyncExitStack() as stack:
        players = []
        for has_more in kinds:
            game = create_game(server, twins.scenarios[has_more], twins.query)
            players.append(await join(stack, server, game, has_more))
            free[has_more].put_nowait(players[-1])
        probe = await stack.enter_async_context(twins.probing(server, players))

        async def trial(player: Player) -> Trial:
            try:
                return Trial(player.has_more, await probe(player))
            finally:
                free[player.has_more].put_nowait(player)

        begun = []
        for has_more in shuffled_twins(half):
            begun.append(asyncio.create_task(trial(await free[has_more].get())))
            await asyncio.sleep(twins.beat_seconds)
        trials = await asyncio.gather(*begun, return_exceptions=True)
        for outcome in trials:
            if isinstance(outcome, BaseException):
                raise outcome
    check_frames(twins, players)
    return [outcome for outcome in trials if isinstance(outcome, Trial)]
