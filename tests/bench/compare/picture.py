"""How long a map's picture takes to fetch, in a scenario of few units or many."""

import base64
import random
import statistics
import struct
import time
import zlib

import program
from bench import Bench, BenchError
from figures import Figures
from program import NO_DELAY, Server
from scenarios import entry, hex_at, keys, opening
from sockets import complete, create_game, ms_since, seated

PIXELS_A_SIDE = 512
FETCHES = 21


def png(
    width: int = PIXELS_A_SIDE, height: int = PIXELS_A_SIDE, seed: int = 1, run: int = 1
) -> bytes:
    """Grey noise, in which each row comes `run` times, so that it compresses that much."""

    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(f">I4s{len(body)}sI", len(body), kind, body, zlib.crc32(kind + body))

    dice = random.Random(seed)
    rows = b"".join((b"\0" + dice.randbytes(width)) * run for _ in range(height // run))
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress(rows, 1))
        + chunk(b"IEND", b"")
    )


def scenario(units: int, picture: bytes) -> str:
    text = [
        opening("operational-hex", {"columns": 100, "rows": 100}),
        f"[map.picture]\n{keys(file='map.png')}",
        entry("file", name="map.png", base64=base64.b64encode(picture).decode()),
    ]
    for n in range(units):
        side = "blue" if n < units // 2 else "red"
        text.append(entry("unit", id=f"u{n}", side=side, at=hex_at(1 + n // 100, 1 + n % 100, 3)))
    return "".join(text)


async def fetch(server: Server, units: int) -> Figures:
    picture = png()
    game = create_game(server, scenario(units, picture))
    waits = []
    # As in a browser, which asks once its snapshot has come.
    async with seated(server.address, game, "blue"):
        for _ in range(FETCHES):
            start = time.perf_counter()
            fetched = program.request(server, f"/v1/games/{game.id}/picture", game.tokens["blue"])
            waits.append(ms_since(start))
            if fetched != picture:
                raise BenchError("the picture that came is not the scenario's")
    return {"ms": statistics.median(waits)}


def measure(bench: Bench, units: int) -> Figures:
    with program.new_server(bench, settings=NO_DELAY) as server:
        return complete(fetch(server, units))
