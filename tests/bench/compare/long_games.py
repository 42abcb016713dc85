"""Games that are alike in all but length, each in a database of its own."""

import itertools
import json
from dataclasses import dataclass
from pathlib import Path

import program
from bench import Bench, progress
from program import NO_DELAY, Server
from scenarios import duel, steps
from sockets import END_PHASE, Game, Link, Message, complete, create_game, seated

SETTINGS = {**NO_DELAY, "VEDETTE_MAX_ORDERS_PER_SECOND": "1000000"}
# A game has a checkpoint after about this many orders.
CHECKPOINT_ORDERS = 256
# The same in each game, and near the most, which is the worst case.
ORDERS_AFTER_CHECKPOINT = 224
# Even, so that each phase leaves its unit where it was.
STEPS_IN_A_PHASE = 14
ORDERS_IN_A_TURN = 2 * (STEPS_IN_A_PHASE + 2)
DELAY_TURNS = 1


@dataclass(frozen=True)
class LongGame:
    """A duel, with blue to play. Its tokens include the spectators'."""

    database: Path
    game: Game


def phase_of(side: str) -> list[Message]:
    """All but the order that ends it."""
    return [*itertools.islice(steps(side), STEPS_IN_A_PHASE), {"chat": {"text": "Your turn"}}]


async def open_the_table(blue: Link, red: Link) -> None:
    for link in blue, red:
        await link.order({"openTable": {"consent": True, "delayTurns": DELAY_TURNS}})
    invited = json.loads(await blue.order({"inviteSpectators": {}}))
    blue.game.tokens["spectators"] = invited["update"]["link"]["token"]


async def play(server: Server, turns: int) -> Game:
    game = create_game(server, duel())
    async with (
        seated(server.address, game, "blue") as blue,
        seated(server.address, game, "red") as red,
    ):
        await open_the_table(blue, red)
        for _ in range(turns):
            await blue.pipeline([*phase_of("blue"), END_PHASE])
            await red.pipeline([*phase_of("red"), END_PHASE])
    return game


def build(bench: Bench, folder: Path, about_orders: int) -> LongGame:
    progress(f"host: playing {about_orders:,} orders")
    checkpoints = round((about_orders - ORDERS_AFTER_CHECKPOINT) / CHECKPOINT_ORDERS)
    orders = checkpoints * CHECKPOINT_ORDERS + ORDERS_AFTER_CHECKPOINT
    database = folder / f"{about_orders}.db"
    with program.new_server(bench, database, SETTINGS) as server:
        return LongGame(database, complete(play(server, orders // ORDERS_IN_A_TURN)))
