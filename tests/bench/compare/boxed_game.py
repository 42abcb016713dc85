"""A game of free play with a scanned map, and a picture on both faces of each counter.

At 2,000 counters, the map is 12,000 by 8,000 pixels.
"""

import base64
import functools
import itertools
import statistics
import time

import program
from bench import Bench
from figures import Figures
from picture import png
from program import NO_DELAY, Server
from scenarios import entry, hex_at, keys, opening, to_and_fro
from sockets import Game, Link, complete, create_game, ms_for, ms_since, seated

REPEATS = 41
# How many times as long each may take, with ten times the counters and pixels.
BOUNDS = {
    "Creating it": 13,
    "Opening it": 13,
    "The first tile": 13,
    "A later tile": 2,
    "Fifty counters' pictures": 2,
    "A step": 2,
    "A flip": 13,
}


def packed(name: str, picture: bytes) -> str:
    return entry("file", name=name, base64=base64.b64encode(picture).decode())


@functools.cache
def scenario(counters: int) -> str:
    width, height = (12_000, 8_000) if counters >= 2000 else (4_200, 2_288)
    text = [
        keys(free_play=True),
        opening("plain", {"columns": 99, "rows": 66, "picture": "map.png"}),
        packed("map.png", png(width, height, run=4)),
    ]
    for n in range(counters):
        side, column = ("blue", 48 - n // 132) if n % 2 == 0 else ("red", 51 + n // 132)
        faces = [f"{n}-{face}.png" for face in (0, 1)]
        text.append(entry("unit", id=f"u{n}", side=side, at=hex_at(column, 1 + n // 2 % 66)))
        text.append(keys(factors=["6-4-8", "3-2-8"], picture=faces))
        text += (packed(name, png(64, 64, 2 * n + face)) for face, name in enumerate(faces))
    return "".join(text)


def ms_for_tile(server: Server, game: Game) -> float:
    start = time.perf_counter()
    program.request(server, f"/v1/games/{game.id}/picture?tile=1-1-0", game.tokens["blue"])
    return ms_since(start)


async def pictures(link: Link, ids: list[str]) -> None:
    await link.ask("query", {"pictures": {"ids": ids}})
    await link.next("reply")


async def play(server: Server, text: str) -> Figures:
    start = time.perf_counter()
    game = create_game(server, text)
    figures = {"Creating it": ms_since(start)}
    start = time.perf_counter()
    async with seated(server.address, game, "blue") as blue:
        figures["Opening it"] = ms_since(start)
        figures["The first tile"] = ms_for_tile(server, game)
        ids = [unit["faces"][0]["picture"] for unit in (await blue.view())["units"][:50]]
        moves = to_and_fro("u0", {"hex": "4901"}, {"hex": "4801"})
        flips = itertools.cycle({"editUnit": {"id": "u0", "face": face}} for face in (1, 0))
        waits = {
            "A later tile": [ms_for_tile(server, game) for _ in range(REPEATS)],
            "Fifty counters' pictures": [await ms_for(pictures(blue, ids)) for _ in range(REPEATS)],
            "A step": [await ms_for(blue.order(next(moves))) for _ in range(REPEATS)],
            "A flip": [await ms_for(blue.order(next(flips))) for _ in range(REPEATS)],
        }
    return figures | {what: statistics.median(each) for what, each in waits.items()}


def measure(bench: Bench, counters: int) -> Figures:
    text = scenario(counters)
    with program.new_server(bench, settings=NO_DELAY) as server:
        return complete(play(server, text))
