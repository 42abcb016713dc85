"""What an order and a game cost a server that is kept busy."""

from functools import partial

import floor
import peers
import program
from bench import BUSY_GAMES, Bench, progress
from figures import Figures, interleave, medians
from report import Findings, Target, figures_table, ratio

# Each game spends most of its time waiting, so it takes more of them to keep the server busy.
DELAYED_GAMES = 2000
PER_ORDER = "server_cpu_us_per_order"
PER_MOVE = "server_cpu_us_per_move"
COLUMNS = {
    PER_ORDER: "Server CPU per order, µs",
    PER_MOVE: "Per move, µs",
    "orders_per_second": "Orders/s",
    "bytes_per_order": "Bytes per order",
    "server_kib_per_open_game": "KiB per open game",
    "server_kib_per_played_game": "KiB after play",
}


def play_and_leave(bench: Bench) -> Figures:
    with program.new_server(bench) as server:
        figures = program.load(bench, server, BUSY_GAMES, bench.seconds)
        return {**figures, "games_left_open": program.games_left_open(server)}


def targets(figures: dict[str, Figures], games_left_open: float) -> list[Target]:
    to_floor = ratio(figures, "Vedette", "Floor", PER_ORDER)
    to_colyseus = ratio(figures, "Vedette", "Colyseus", PER_MOVE)
    ours = figures["Vedette"]
    return [
        Target("CPU per order, against the floor", to_floor, "at most", 2),
        Target("CPU per move, against Colyseus", to_colyseus, "at most", 0.5),
        Target("Sent per order, to both seats", ours["bytes_per_order"], "at most", 60, "bytes"),
        Target("Memory per open game", ours["server_kib_per_open_game"], "at most", 64, "KiB"),
        Target("In memory with nobody connected", games_left_open, "at most", 0, "games"),
    ]


def measure(bench: Bench) -> Findings:
    repeated = {
        "Floor": partial(floor.play, bench, BUSY_GAMES),
        "Vedette": partial(play_and_leave, bench),
    }
    once = {
        "Vedette, no scenario shared (one run)": partial(
            program.play, bench, BUSY_GAMES, bench.seconds, "--scenarios", BUSY_GAMES
        ),
        f"Vedette, with the answer delay ({DELAYED_GAMES:,} games, one run)": partial(
            program.play, bench, DELAYED_GAMES, bench.seconds, "--delayed"
        ),
    }
    if obstacle := peers.obstacle():
        progress(f"Leaving out Colyseus and boardgame.io: {obstacle}.")
    else:
        peers.install()
        repeated["Colyseus"] = partial(peers.play, bench, "colyseus")
        once["boardgame.io (one run)"] = partial(peers.play, bench, "bgio")

    results = interleave("cpu", bench.runs, repeated) | interleave("cpu", 1, once)
    figures = medians(results)
    bench.floor_cpu_us = figures["Floor"][PER_ORDER]
    return Findings(
        figures_table(f"{BUSY_GAMES:,} games ({bench.method(bench.seconds)})", figures, COLUMNS),
        targets(figures, max(run["games_left_open"] for run in results["Vedette"])),
    )
