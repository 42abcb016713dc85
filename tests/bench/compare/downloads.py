"""The time and the peak memory that it takes to hand over a whole game."""

import json
import re
import sys
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

import peak
import program
from bench import Bench, BenchError
from figures import Figures, json_object, pick
from long_games import SETTINGS, LongGame
from processes import SPARE_SECONDS, Command, run, scratch_folder
from program import Server
from sockets import Game, Link, complete, ms_since, seated

REPLAY = "A whole replay"
EXPORT = "A whole export by HTTP"
COMMAND = "`vedette export`"
NAMES = REPLAY, EXPORT, COMMAND
# Returns the milliseconds that it waited, leaving out its own parsing, and the updates that came.
Download = Callable[[Server, Link], Awaitable[tuple[float, int]]]


async def replay(_: Server, referee: Link) -> tuple[float, int]:
    ms, updates, has_more = 0.0, 0, True
    while has_more:
        start = time.perf_counter()
        await referee.ask("query", {"replay": {"after": updates}})
        frame = await referee.next("reply")
        ms += ms_since(start)
        page = json.loads(frame)["reply"].get("transcript", {})
        updates += len(page.get("updates", []))
        has_more = page.get("more", False)
    return ms, updates


async def export(server: Server, referee: Link) -> tuple[float, int]:
    game = referee.game
    start = time.perf_counter()
    body = program.request(server, f"/v1/games/{game.id}/export", game.tokens["referee"])
    ms = ms_since(start)
    return ms, len(json.loads(body)["transcripts"][0]["updates"])


def peak_mib(server: Server) -> float:
    status = Path(f"/proc/{server.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


async def as_referee(server: Server, game: Game, download: Download) -> float:
    async with seated(server.address, game, "referee") as referee:
        expected = int((await referee.view())["sequence"])
        ms, updates = await download(server, referee)
    if updates != expected:
        raise BenchError(f"a download had {updates:,} of the game's {expected:,} updates")
    return ms


def from_a_server(bench: Bench, long: LongGame, download: Download) -> Figures:
    # A new server each time, so that the peak is this download's.
    with program.new_server(bench, long.database, SETTINGS) as server:
        return {"ms": complete(as_referee(server, long.game, download)), "mib": peak_mib(server)}


def by_command(bench: Bench, long: LongGame) -> Figures:
    with scratch_folder() as folder:
        options: Command = ["--db", long.database, long.game.id, "-o", folder / "game"]
        output = run(
            [sys.executable, "-IS", peak.__file__, bench.program, "export", *options], SPARE_SECONDS
        )
    tool = "peak.py"
    used = pick(json_object(output, tool), {"seconds": "seconds", "kib": "kib"}, tool)
    return {"ms": used["seconds"] * 1000, "mib": used["kib"] / 1024}


def measure(bench: Bench, long: LongGame) -> Figures:
    taken = {
        REPLAY: from_a_server(bench, long, replay),
        EXPORT: from_a_server(bench, long, export),
        COMMAND: by_command(bench, long),
    }
    return {f"{name}/{unit}": each[unit] for name, each in taken.items() for unit in each}
