"""One run of `vedette load` against a new `vedette serve` with default settings."""

import http.client
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from bench import WARMUP_SECONDS, Bench, BenchError
from figures import Figures, json_object, pick
from processes import SPARE_SECONDS, Command, Process, run, scratch_folder, serving

CLOSING_SECONDS = 5
NAMES = [
    "orders",
    "moves",
    "orders_per_second",
    "p50_ms",
    "p99_ms",
    "bytes_per_order",
    "wrong_views",
    "load_cpu_us_per_order",
    "server_cpu_us_per_order",
    "server_kib_per_open_game",
    "server_kib_per_played_game",
]


@dataclass(frozen=True)
class Server:
    address: str
    token: str


def address_of(server: Process) -> str:
    line = re.search(r"^listening on http://(\S+)\n", server.output(), re.MULTILINE)
    return line[1] if line else ""


@contextmanager
def new_server(bench: Bench, database: str = "") -> Iterator[Server]:
    token = secrets.token_hex(24)
    with scratch_folder() as folder:
        where = database or folder / "db"
        serve: Command = [bench.program, "serve", "--listen", "127.0.0.1:0", "--db", where]
        with serving(serve, address_of, {"VEDETTE_ADMIN_TOKEN": token}) as process:
            yield Server(address_of(process), token)


def load(bench: Bench, server: Server, games: int, seconds: int, *options: str | int) -> Figures:
    sizes: Command = ["--games", games, "--seconds", seconds, "--warmup", WARMUP_SECONDS]
    output = run(
        [bench.program, "load", f"http://{server.address}", *sizes, *options, "--json"],
        seconds + SPARE_SECONDS,
        {"VEDETTE_ADMIN_TOKEN": server.token},
    )
    tool = "vedette load"
    figures = pick(json_object(output, tool), {name: name for name in NAMES}, tool)
    if figures["wrong_views"]:
        raise BenchError(f"{tool} found {figures['wrong_views']:.0f} wrong views")
    if not figures["moves"]:
        raise BenchError(f"{tool} made no move in {seconds} s")
    # The peers have no order that ends a phase, so its cost is charged to the moves.
    orders_per_move = figures["orders"] / figures["moves"]
    figures["server_cpu_us_per_move"] = figures["server_cpu_us_per_order"] * orders_per_move
    return figures


def play(bench: Bench, games: int, seconds: int, *options: str | int) -> Figures:
    with new_server(bench) as server:
        return load(bench, server, games, seconds, *options)


def open_games(server: Server) -> float:
    try:
        with closing(http.client.HTTPConnection(server.address, timeout=10)) as connection:
            connection.request(
                "GET", "/metrics", headers={"Authorization": f"Bearer {server.token}"}
            )
            answer = connection.getresponse()
            text = answer.read().decode()
    except (OSError, http.client.HTTPException) as error:
        raise BenchError(f"GET /metrics failed: {error}") from error
    gauge = re.search(r"^vedette_open_games (\S+)", text, re.MULTILINE)
    if not gauge:
        raise BenchError(f"GET /metrics answered {answer.status}, without vedette_open_games")
    return float(gauge[1])


def games_left_open(server: Server) -> float:
    """How many games stay in memory, given CLOSING_SECONDS to close."""
    deadline = time.monotonic() + CLOSING_SECONDS
    while (count := open_games(server)) and time.monotonic() < deadline:
        time.sleep(0.1)
    return count
