"""Whether the host's work grows with things that it should not. The answer delay is off."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

import boxed_game
import catching_up
import costly_order
import downloads
import journal_size
import long_games
import picture
from bench import Bench
from figures import Figures, interleave, medians
from processes import scratch_folder
from report import Findings, Table, Target, number

SHORT, MIDDLING, LONG = 1000, 10_000, 100_000
COSTLY_UNITS = 200, 2000
HEAD = ["", "Small case", "Large case", "In the small", "In the large"]


@dataclass(frozen=True)
class Growth:
    """The same figures in a small case and a large one, by the cases' names."""

    cases: Mapping[str, Figures]

    def row(self, what: str, figure: str, unit: str) -> list[str]:
        values = (number(case[figure]) for case in self.cases.values())
        return [f"{what}, {unit}", *self.cases, *values]

    def bounded(self, what: str, figure: str, unit: str, times: float) -> tuple[list[str], Target]:
        small, large = self.cases
        ratio = self.cases[large][figure] / self.cases[small][figure]
        target = Target(f"{what}: {large}, against {small}", ratio, "at most", times)
        return self.row(what, figure, unit), target


def grow(
    part: str, runs: int, measure: Callable[[int], Figures], sizes: tuple[int, int], things: str
) -> Growth:
    contenders = {f"{size:,} {things}": partial(measure, size) for size in sizes}
    return Growth(medians(interleave(f"host, {part}", runs, contenders)))


def by_length(bench: Bench) -> list[tuple[list[str], Target]]:
    with scratch_folder() as folder:
        games = {size: long_games.build(bench, folder, size) for size in (SHORT, MIDDLING, LONG)}
        # These come first, since catching up makes the games longer.
        whole = grow(
            "downloads",
            bench.runs,
            lambda size: downloads.measure(bench, games[size]),
            (MIDDLING, LONG),
            "orders",
        )
        recent = grow(
            "catching up",
            bench.runs,
            lambda size: catching_up.measure(bench, games[size]),
            (SHORT, LONG),
            "orders",
        )
    found = [recent.bounded(name, name, "ms", 2) for name in catching_up.REQUESTS]
    for name in downloads.NAMES:
        found.append(whole.bounded(name, f"{name}/ms", "ms", 13))
        found.append(whole.bounded(f"{name}, peak memory", f"{name}/mib", "MiB", 2))
    return found


def by_size(bench: Bench) -> list[tuple[list[str], Target]]:
    commanders = 0, journal_size.FORMATIONS
    journal = grow("journal", 1, partial(journal_size.measure, bench), commanders, "commanders")
    fetch = grow("picture", bench.runs, partial(picture.measure, bench), (10, 10_000), "units")
    boxed = grow(
        "free play", bench.runs, partial(boxed_game.measure, bench), (200, 2000), "counters"
    )
    return [
        *(boxed.bounded(what, what, "ms", times) for what, times in boxed_game.BOUNDS.items()),
        journal.bounded("Journalled for a step", "bytes", "bytes", 2),
        fetch.bounded("Fetching the picture", "ms", "ms", 2),
    ]


def measure(bench: Bench) -> Findings:
    found = by_length(bench) + by_size(bench)
    costly = grow(
        "a costly order", bench.runs, partial(costly_order.measure, bench), COSTLY_UNITS, "units"
    )
    rows = [
        *(row for row, _ in found),
        costly.row("A costly order", "own_ms", "ms"),
        costly.row("Another game's longest wait meanwhile", "other_ms", "ms"),
    ]
    waits = [
        Target(
            f"Longest wait beside a costly order of {name}", case["other_ms"], "at most", 50, "ms"
        )
        for name, case in costly.cases.items()
    ]
    return Findings(
        Table(f"The host, with the delay off ({bench.method()})", HEAD, rows),
        [target for _, target in found] + waits,
    )
