"""The rules alone, with no sockets or disk, as engine_bench times them."""

import re
from functools import partial

import floor
import library
from bench import BUSY_GAMES, Bench, BenchError, progress
from figures import Figures, interleave, json_object, medians
from processes import run
from report import Findings, Side, Target, figures_table, ratio

SECONDS_PER_RUN = 600
COLUMNS = {"time": "CPU time, µs", "memory": "KiB"}
FLOOR = "an order on the floor"
COPY = "copy/ardennes"
RATIOS: list[tuple[str, str, str, Side, float]] = [
    ("time", "plain_pass/4000_units", "full_pass/4000_units", "at least", 50),
    ("time", "step/4000_units", "step/100_units", "at most", 2),
    ("time", "plain_pass/tactical", "full_pass/tactical", "at least", 10),
    ("time", "plain_pass/table", "full_pass/table", "at least", 150),
    ("time", "long_move/table", "full_pass/table", "at most", 0.2),
    ("time", "step/ruled_hexes_4000", "step/ruled_hexes_400", "at most", 2),
    ("time", "order/ruled_hexes_4000", "order/ruled_hexes_400", "at most", 2),
    ("memory", "order/ruled_hexes_4000", "order/ruled_hexes_400", "at most", 13),
    ("time", "step/ruled_table_4000", "step/ruled_table_400", "at most", 2),
    ("time", "order/ruled_table_4000", "order/ruled_table_400", "at most", 2),
    ("memory", "order/ruled_table_4000", "order/ruled_table_400", "at most", 13),
    ("time", "long_move/battle_hours_500", "long_move/battle_hours_50", "at most", 10),
    ("time", "volley/50_models", "volley/12_models", "at most", 10),
    ("time", "full_pass/200_woods", "full_pass/200_hills", "at most", 2),
    ("time", "full_pass/200_ragged_pieces", "full_pass/20_ragged_pieces", "at most", 13),
    ("time", "legal_orders/2000_sealed", "legal_orders/none_sealed", "at most", 1.5),
    ("time", "legal_orders/10_with_2000_sealed", "legal_orders/10_of_2400", "at most", 1.5),
    ("time", "legal_orders/10_of_2400", "legal_orders/10_of_240", "at most", 1.5),
    ("time", "load_and_see/large", "load_and_see/small", "at most", 13),
    ("memory", "load_and_see/large", "load_and_see/small", "at most", 13),
    ("time", "campaign_turn/2000_units", "campaign_turn/200_units", "at most", 20),
    ("time", "reopen/long", "reopen/short", "at most", 2),
    ("time", "skirmish_order", FLOOR, "at most", 0.12),
    ("time", COPY, FLOOR, "at most", 1),
]
# Google Benchmark adds a benchmark's settings to its name.
SETTINGS = re.compile(r"/(\w+:[\d.]+|(real|manual|process)_time)(?=/|$)")


def run_benchmarks(bench: Bench) -> dict[str, list[Figures]]:
    progress("engine: engine_bench")
    options = [
        "--benchmark_format=json",
        f"--benchmark_repetitions={bench.runs}",
        "--benchmark_enable_random_interleaving=true",
    ]
    output = run([bench.tools / "engine_bench", *options], SECONDS_PER_RUN * bench.runs)
    rows = json_object(output, "engine_bench")["benchmarks"]
    results: dict[str, list[Figures]] = {}
    for row in sorted(rows, key=lambda row: row["family_index"]):
        name = SETTINGS.sub("", row["run_name"])
        if row.get("error_occurred"):
            raise BenchError(f"engine_bench failed in {name}: {row['error_message']}")
        if row["run_type"] == "iteration":
            figures = {"time": row["cpu_time"] * library.MICROSECONDS[row["time_unit"]]}
            if "kib" in row:
                figures["memory"] = row["kib"]
            results.setdefault(name, []).append(figures)
    return results


def floor_cpu_us(bench: Bench) -> float:
    if bench.floor_cpu_us is None:
        results = interleave(
            "engine", bench.runs, {"Floor": partial(floor.play, bench, BUSY_GAMES)}
        )
        bench.floor_cpu_us = medians(results)["Floor"]["server_cpu_us_per_order"]
    return bench.floor_cpu_us


def measure(bench: Bench) -> Findings:
    copies = [{"time": library.cpu_us(bench, COPY, 1)} for _ in range(bench.runs)]
    figures = medians(run_benchmarks(bench) | {COPY: copies})
    figures[FLOOR] = {"time": floor_cpu_us(bench)}
    targets = [
        Target(
            f"{figure.capitalize()} of {over}, against {under}",
            ratio(figures, over, under, figure),
            side,
            bound,
        )
        for figure, over, under, side, bound in RATIOS
    ]
    return Findings(figures_table(f"The engine ({bench.method()})", figures, COLUMNS), targets)
