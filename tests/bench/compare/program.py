"""A new `vedette serve`, and one run of `vedette load` against it."""

import http.client
import re
import secrets
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from bench import WARMUP_SECONDS, Bench, BenchError
from figures import Figures, json_object, pick
from processes import SPARE_SECONDS, Command, Process, run, scratch_folder, serving

CLOSING_SECONDS = 5
NO_DELAY = {"VEDETTE_ANSWER_DELAY_MS": "0"}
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
    pid: int


def address_of(server: Process) -> str:
    line = re.search(r"^listening on http://(\S+)\n", server.output(), re.MULTILINE)
    return line[1] if line else ""


@contextmanager
def new_server(
    bench: Bench, database: str | Path = "", settings: Mapping[str, str] | None = None
) -> Iterator[Server]:
    token = secrets.token_hex(24)
    variables = {**(settings or {}), "VEDETTE_ADMIN_TOKEN": token}
    with scratch_folder() as folder:
        where = database or folder / "db"
        serve: Command = [bench.program, "serve", "--listen", "127.0.0.1:0", "--db", where]
        with serving(serve, address_of, variables) as process:
            yield Server(address_of(process), token, process.child.pid)


def request(server: Server, path: str, token: str, body: str | None = None) -> bytes:
    """A GET, or with a body a POST, which must succeed."""
    method = "GET" if body is None else "POST"
    try:
        with closing(http.client.HTTPConnection(server.address, timeout=SPARE_SECONDS)) as web:
            web.request(method, path, body, {"Authorization": f"Bearer {token}"})
            answer = web.getresponse()
            content = answer.read()
    except (OSError, http.client.HTTPException) as error:
        raise BenchError(f"{method} {path} failed: {error}") from error
    if answer.status >= 300:
        raise BenchError(f"{method} {path} answered {answer.status}: {content[:400]!r}")
    return content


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
    text = request(server, "/metrics", server.token).decode()
    gauge = re.search(r"^vedette_open_games (\S+)", text, re.MULTILINE)
    if not gauge:
        raise BenchError("GET /metrics answered without vedette_open_games")
    return float(gauge[1])


def games_left_open(server: Server) -> float:
    """How many games stay in memory, given CLOSING_SECONDS to close."""
    deadline = time.monotonic() + CLOSING_SECONDS
    while (count := open_games(server)) and time.monotonic() < deadline:
        time.sleep(0.1)
    return count
