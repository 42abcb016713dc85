"""How long one game waits while another, on the same thread, resolves a very costly order."""

import asyncio
import math

import program
from bench import Bench
from figures import Figures
from long_games import SETTINGS
from program import Server
from scenarios import duel, entry, opening, point, rectangle, steps
from sockets import END_PHASE, Link, Message, complete, create_game, ms_for, seated

MOVERS = 100
MARCH = 30
WIDTH, DEPTH = 160, 120
TERRAIN = "woods", "hill", "ruins"


def place_of(number: int, army: int) -> tuple[float, float]:
    """In files from blue's edge, spread over the whole depth."""
    files = math.ceil(army / 100)
    return 2 + number % files * 2, 10 + number // files * 1.02


def battle(units: int) -> str:
    """Two armies that play at once, with a belt of small pieces of terrain between them."""
    text = [opening("miniatures", {"width": WIDTH, "depth": DEPTH}, play="at-once")]
    for n in range(200):
        outline = rectangle(56 + n // 20 * 5, n % 20 * 6 + n // 20 % 3, 2, 2)
        text.append(entry("map.area", terrain=TERRAIN[n % 3], height=2, outline=outline))
    for n in range(units // 2):
        x, y = place_of(n, units // 2)
        text.append(entry("unit", id=f"b{n}", side="blue", at=[x, y], movement=MARCH))
        text.append(entry("unit", id=f"r{n}", side="red", at=[WIDTH - x, y]))
    return "".join(text)


def advance(units: int) -> list[Message]:
    army = units // 2
    places = {n: place_of(n, army) for n in range(0, army, army // MOVERS)}
    return [
        {"move": {"units": [f"b{n}"], "path": [point(x + MARCH, y)]}}
        for n, (x, y) in places.items()
    ]


async def resolve(blue: Link, red: Link) -> None:
    await red.ask("order", END_PHASE)
    # The results come in updates after the answer, and the last of them begins the next turn.
    for link in blue, red:
        while '"phaseBegan"' not in await link.next("update"):
            pass


async def play(server: Server, units: int) -> Figures:
    costly, other = create_game(server, battle(units)), create_game(server, duel())
    async with (
        seated(server.address, costly, "blue") as blue,
        seated(server.address, costly, "red") as red,
        seated(server.address, other, "blue") as bystander,
    ):
        await blue.pipeline([*advance(units), END_PHASE])
        resolving = asyncio.create_task(ms_for(resolve(blue, red)))
        moves, waits = steps("blue"), []
        while not resolving.done():
            waits.append(await ms_for(bystander.order(next(moves))))
            # So that the bystander leaves a core for the costly order.
            await asyncio.sleep(0.002)
        return {"own_ms": await resolving, "other_ms": max(waits)}


def measure(bench: Bench, units: int) -> Figures:
    with program.new_server(bench, settings={**SETTINGS, "VEDETTE_THREADS": "1"}) as server:
        return complete(play(server, units))
