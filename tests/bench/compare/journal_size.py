"""What a step adds to the journal, when many seats are told of it."""

import itertools
import sqlite3
from contextlib import closing

import program
from bench import Bench
from figures import Figures
from long_games import CHECKPOINT_ORDERS, SETTINGS
from processes import scratch_folder
from program import Server
from scenarios import duel, entry, hex_at, steps
from sockets import complete, create_game, seated

FORMATIONS = 64
STEPS = 4 * CHECKPOINT_ORDERS
BYTES = """
    SELECT (SELECT sum(length(body)) FROM entries)
         + (SELECT coalesce(sum(length(body)), 0) FROM checkpoints WHERE position > 0)
"""


def army(commanders: int) -> str:
    """Blue has the same units, however many of its formations have a commander."""
    units = (
        entry("unit", id=f"b{n}", side="blue", formation=f"f{n}", at=hex_at(1 + n // 8, 5 + n % 8))
        for n in range(FORMATIONS)
    )
    seats = (
        entry("commander", id=f"c{n}", side="blue", formations=[f"f{n}"]) for n in range(commanders)
    )
    return "".join([duel(), *units, *seats])


async def play(server: Server, commanders: int) -> None:
    async with seated(server.address, create_game(server, army(commanders)), "blue") as blue:
        await blue.pipeline(itertools.islice(steps("blue"), STEPS))


def measure(bench: Bench, commanders: int) -> Figures:
    with scratch_folder() as folder:
        with program.new_server(bench, folder / "db", SETTINGS) as server:
            complete(play(server, commanders))
        with closing(sqlite3.connect(folder / "db")) as database:
            return {"bytes": database.execute(BYTES).fetchone()[0] / STEPS}
