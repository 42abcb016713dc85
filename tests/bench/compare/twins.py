"""What a player might learn from timings: hidden units, hidden orders, and the bot's work."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial

import opponent
from bench import BenchError
from program import Server
from scenarios import behind_a_wood, entry, hex_at, marches, opening
from sockets import END_PHASE, Message, ms_for, ms_since, seated
from trials import Player, Probe, Twins

HIDDEN_UNITS = 400
MOVES_IN_A_TRIAL = 2
# Longer moves would keep the server so busy that each trial waited for the one before.
MARCH_INCHES = 3
HIDDEN_ORDERS = 20
RED_TO_MOVE = behind_a_wood("red", watchers=240)
# The polls span the 45 ms over which the server spreads the opponent's orders, and are far enough
# apart not to be spread themselves.
POLLS = 14
POLL_SECONDS = 0.003
# The shared processor shows a little in these, which leaves less room for chance.
POLLING_TRIALS = 2000
BOT_UNITS = 1, 40


@asynccontextmanager
async def moving(_: Server, players: Sequence[Player]) -> AsyncIterator[Probe]:
    moves = {player: marches(MARCH_INCHES) for player in players}

    async def probe(player: Player) -> list[float]:
        return [await ms_for(player.order(next(moves[player]))) for _ in range(MOVES_IN_A_TRIAL)]

    yield probe


async def poll(player: Player, kind: str, body: Message, answer: str) -> list[float]:
    """Does not wait for one answer before asking again, or the delay would leave it two polls."""
    sent: list[float] = []

    async def ask() -> None:
        for _ in range(POLLS):
            sent.append(time.perf_counter())
            await player.ask(kind, body)
            await asyncio.sleep(POLL_SECONDS)

    async def listen() -> list[float]:
        waits = []
        for number in range(POLLS):
            await player.next(answer)
            waits.append(ms_since(sent[number]))
        return waits

    return (await asyncio.gather(ask(), listen()))[1]


@asynccontextmanager
async def polling(
    kind: str, body: Message, answer: str, server: Server, players: Sequence[Player]
) -> AsyncIterator[Probe]:
    async with opponent.started(server, [player.game for player in players]) as have_red_move:

        async def probe(player: Player) -> list[float]:
            have_red_move(player.game, HIDDEN_ORDERS * player.has_more)
            return await poll(player, kind, body, answer)

        yield probe


def long_march(units: int) -> str:
    """Red's objective is so far off that its bot is on the march for the whole run."""
    return (
        opening("operational-hex", {"columns": 99, "rows": 1})
        + entry("objective", at=hex_at(99, 1))
        + entry("unit", id="blue", side="blue", at=hex_at(1, 1))
        + "".join(
            entry("unit", id=f"r{n}", side="red", at=hex_at(4 + n % 8, 1), movement=1)
            for n in range(units)
        )
    )


async def pass_the_turn(player: Player) -> None:
    await player.order(END_PHASE)
    while '"side":"blue"' not in await player.next("update"):
        pass


async def check_bot_moved(server: Server, player: Player) -> None:
    async with seated(server.address, player.game, "referee") as referee:
        view = await referee.view()
    # The referee has an update for each order, and two in each turn only end a phase.
    turns = view["turn"]["number"] - 1
    moves = int(view.get("sequence", 0)) - 2 * turns
    if moves < turns * BOT_UNITS[player.has_more] / 2:
        raise BenchError(f"the bot gave only {moves} orders in {turns} turns")


@asynccontextmanager
async def waiting_for_the_bot(server: Server, players: Sequence[Player]) -> AsyncIterator[Probe]:
    async def probe(player: Player) -> list[float]:
        return [await ms_for(pass_the_turn(player))]

    yield probe
    await asyncio.gather(*(check_bot_moved(server, player) for player in players))


ALL = [
    Twins(
        f"0 or {HIDDEN_UNITS} hidden units",
        (behind_a_wood("blue", 0), behind_a_wood("blue", HIDDEN_UNITS)),
        moving,
        beat_seconds=0.02,
    ),
    Twins(
        f"0 or {HIDDEN_ORDERS} hidden orders, by queries",
        (RED_TO_MOVE, RED_TO_MOVE),
        partial(polling, "query", {"legalOrders": {"units": ["w0"]}}, "reply"),
        beat_seconds=0.035,
        test_trials=POLLING_TRIALS,
        # A query never waits for the game.
        shows_without_delay=False,
    ),
    Twins(
        f"0 or {HIDDEN_ORDERS} hidden orders, by rejected orders",
        (RED_TO_MOVE, RED_TO_MOVE),
        partial(polling, "order", END_PHASE, "rejection"),
        beat_seconds=0.035,
        test_trials=POLLING_TRIALS,
    ),
    Twins(
        f"A bot with {BOT_UNITS[0]} or {BOT_UNITS[1]} units",
        (long_march(BOT_UNITS[0]), long_march(BOT_UNITS[1])),
        waiting_for_the_bot,
        beat_seconds=0.03,
        query="?bot=red",
    ),
]
