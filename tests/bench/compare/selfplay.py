"""What a second thread gains in self-play."""

import time
from functools import partial

from bench import Bench, BenchError, progress
from figures import Figures, interleave, json_object, medians, pick
from processes import SPARE_SECONDS, run
from report import Findings, Target, figures_table, ratio

SCENARIO = "varreval-hedgerows"
ONE_THREAD_SECONDS = 4
COLUMNS = {"seconds": "Wall time, s", "orders_per_second": "Orders/s"}


def play(bench: Bench, games: int, threads: int, fingerprints: set[str]) -> Figures:
    options = f"--games {games} --seed 1 --threads {threads} --json".split()
    start = time.perf_counter()
    output = run([bench.program, "selfplay", SCENARIO, *options], SPARE_SECONDS)
    seconds = time.perf_counter() - start
    tool = "vedette selfplay"
    printed = json_object(output, tool)
    if "fingerprint" not in printed:
        raise BenchError(f"{tool} printed no fingerprint")
    fingerprints.add(printed["fingerprint"])
    orders = pick(printed, {"orders": "orders"}, tool)["orders"]
    return {"seconds": seconds, "orders_per_second": orders / seconds}


def games_to_play(bench: Bench) -> int:
    """An even number, so that two threads can share them."""
    progress("selfplay: choosing the number of games")
    games = 2
    while (seconds := play(bench, games, 1, set())["seconds"]) < ONE_THREAD_SECONDS / 8:
        games *= 2
    return 2 * max(1, round(games * ONE_THREAD_SECONDS / seconds / 2))


def measure(bench: Bench) -> Findings:
    games = games_to_play(bench)
    fingerprints: set[str] = set()
    contenders = {
        "One thread": partial(play, bench, games, 1, fingerprints),
        "Two threads": partial(play, bench, games, 2, fingerprints),
    }
    figures = medians(interleave("selfplay", bench.runs, contenders))
    if len(fingerprints) != 1:
        raise BenchError(f"the same self-play gave fingerprints {', '.join(sorted(fingerprints))}")
    gain = ratio(figures, "One thread", "Two threads", "seconds")
    title = f"Self-play, {games:,} games of {SCENARIO} ({bench.method()})"
    return Findings(
        figures_table(title, figures, COLUMNS),
        [Target("Speed of self-play on two threads, against one", gain, "at least", 1.8)],
    )
