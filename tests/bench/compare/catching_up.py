"""Requests that need only the end of a game's history, however long that is."""

import itertools
import json
import statistics
from collections.abc import Awaitable, Callable

import program
from bench import Bench
from figures import Figures
from long_games import DELAY_TURNS, SETTINGS, LongGame, phase_of
from scenarios import steps
from sockets import END_PHASE, Game, Link, complete, connected, ms_for, seated

REPEATS = 6
STEPS_UNDONE = 4


async def resume(address: str, blue: Link) -> list[float]:
    behind = int((await blue.view())["sequence"]) - 1

    async def catch_up(link: Link) -> None:
        await link.send("hello", {"token": blue.game.tokens["blue"], "resumeAfter": behind})
        await link.next("resumed")
        await link.next("update")

    waits = []
    for _ in range(REPEATS):
        async with connected(address, blue.game) as link:
            waits.append(await ms_for(catch_up(link)))
    return waits


async def hand_over(address: str, blue: Link) -> list[float]:
    tokens = blue.game.tokens
    async with connected(address, blue.game) as screen:

        async def confirm(side: str) -> None:
            await screen.send("confirm", {"seat": side})
            await screen.next("snapshot")

        await screen.send("hello", {"token": tokens["blue"], "hotSeat": [tokens["red"]]})
        waits = []
        for side in ["blue", "red"] * (REPEATS // 2):
            await screen.next("handover")
            waits.append(await ms_for(confirm(side)))
            await screen.pipeline([*phase_of(side), END_PHASE])
        return waits


async def watch_a_turn(address: str, blue: Link) -> list[float]:
    game = blue.game
    turn = (await blue.view())["turn"]["number"]
    async with seated(address, game, "red") as red, connected(address, game) as gallery:

        async def begin(new_turn: int) -> None:
            await red.ask("order", END_PHASE)
            while turn_begun(await gallery.next("update")) < new_turn - DELAY_TURNS:
                pass

        await gallery.send("hello", {"token": game.tokens["spectators"], "view": "referee"})
        await gallery.next("snapshot")
        waits = []
        for new_turn in range(turn + 1, turn + 1 + REPEATS):
            await blue.pipeline([*phase_of("blue"), END_PHASE])
            await red.pipeline(phase_of("red"))
            waits.append(await ms_for(begin(new_turn)))
        return waits


def turn_begun(frame: str) -> int:
    events = json.loads(frame)["update"].get("events", [])
    return max((event.get("phaseBegan", {}).get("number", 0) for event in events), default=0)


async def rewind(address: str, blue: Link) -> list[float]:
    async with seated(address, blue.game, "referee") as referee:
        waits = []
        for _ in range(REPEATS):
            before = (await referee.view())["sequence"]
            await blue.pipeline(itertools.islice(steps("blue"), STEPS_UNDONE))
            waits.append(await ms_for(referee.order({"rewind": {"sequence": before}})))
        return waits


# Each leaves blue to play.
REQUESTS: dict[str, Callable[[str, Link], Awaitable[list[float]]]] = {
    "Resuming one update behind": resume,
    "A hot-seat handover": hand_over,
    "A delayed spectator's turn": watch_a_turn,
    "A short rewind": rewind,
}


async def time_each(address: str, game: Game) -> Figures:
    # Blue's link keeps the game in memory throughout.
    async with seated(address, game, "blue") as blue:
        return {name: statistics.median(await ask(address, blue)) for name, ask in REQUESTS.items()}


def measure(bench: Bench, long: LongGame) -> Figures:
    with program.new_server(bench, long.database, SETTINGS) as server:
        return complete(time_each(server.address, long.game))
