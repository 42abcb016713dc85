"""Whether thousands of slow games make each other wait."""

from functools import partial

import machine
import program
from bench import Bench, BenchError
from figures import interleave, medians
from report import Findings, Target, figures_table, ratio

FEW_GAMES = 50
MANY_GAMES = 5000
# So that the few games give 1,000 samples, which a p99 needs.
FEWEST_SECONDS = 20
FILES_NEEDED = 2 * MANY_GAMES + 100
COLUMNS = {
    "p50_ms": "p50, ms",
    "p99_ms": "p99, ms",
    "orders_per_second": "Orders/s",
    "server_cpu_us_per_order": "Server CPU per order, µs",
}


def measure(bench: Bench) -> Findings:
    if (limit := machine.file_limit()) < FILES_NEEDED:
        raise BenchError(f"crowd needs {FILES_NEEDED} open files, but `ulimit -Hn` is {limit}")
    seconds = max(bench.seconds, FEWEST_SECONDS)
    contenders = {
        f"{games:,} games": partial(program.play, bench, games, seconds, "--rate", 1)
        for games in (FEW_GAMES, MANY_GAMES)
    }
    few, many = contenders
    figures = medians(interleave("crowd", bench.runs, contenders))
    return Findings(
        figures_table(
            f"An order a second in each game ({bench.method(seconds)})", figures, COLUMNS
        ),
        [
            Target(
                f"p99 of {many}, against {few}", ratio(figures, many, few, "p99_ms"), "at most", 5
            )
        ],
    )
