"""How long an order waits for its answer when its game is alone."""

from functools import partial

import floor
import program
from bench import Bench
from figures import interleave, medians
from report import Findings, Target, figures_table, ratio

COLUMNS = {"p50_ms": "p50, ms", "p99_ms": "p99, ms", "orders_per_second": "Orders/s"}


def measure(bench: Bench) -> Findings:
    contenders = {
        "Floor": partial(floor.play, bench, 1),
        "Vedette": partial(program.play, bench, 1, bench.seconds),
    }
    figures = medians(interleave("latency", bench.runs, contenders))
    to_floor = partial(ratio, figures, "Vedette", "Floor")
    return Findings(
        figures_table(f"One game ({bench.method(bench.seconds)})", figures, COLUMNS),
        [
            Target("p50 of one game, against the floor", to_floor("p50_ms"), "at most", 1.5),
            Target("p99 of one game, against the floor", to_floor("p99_ms"), "at most", 1.5),
        ],
    )
