"""What a node and its PostgreSQL each carry. The database has its default settings."""

import os
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import program
from bench import BUSY_GAMES, ROOT, WARMUP_SECONDS, Bench, BenchError
from figures import Figures, interleave, json_object, medians, pick
from processes import SPARE_SECONDS, run, serving
from report import Findings, figures_table

PACED_GAMES = 1000, 5000
COLUMNS = {
    "orders_per_second": "Orders/s",
    "p99_ms": "p99, ms",
    "server_cpu_us_per_order": "Node's CPU per order, µs",
    "database_cpu_us_per_order": "PostgreSQL's, µs",
    "stored_bytes_per_order": "Bytes stored per order",
}


@dataclass(frozen=True)
class Database:
    url: str
    pid: int

    def number(self, query: str) -> float:
        return float(run(["psql", self.url, "--no-psqlrc", "-Atc", query], 60))

    def orders(self) -> float:
        return self.number("SELECT coalesce(sum(position), 0) FROM vedette.heads")

    def cpu_seconds(self) -> float:
        """Of the server and all its children, living or not."""
        ticks = 0
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                fields = stat.read_text().rpartition(")")[2].split()
                if self.pid in (int(stat.parent.name), int(fields[1])):
                    ticks += sum(map(int, fields[11:15]))
        return ticks / os.sysconf("SC_CLK_TCK")


@contextmanager
def new_database() -> Iterator[Database]:
    # On a disk, and where the user that it runs as can reach.
    with (
        tempfile.TemporaryDirectory(dir="/var/tmp") as folder,
        serving(
            [ROOT / "tests/support/run-postgres", folder],
            lambda process: "ready to accept" in process.output("stderr"),
        ) as server,
    ):
        yield Database(f"postgresql://postgres@/postgres?host={folder}", server.child.pid)


def with_its_cost(database: Database, seconds: int, play: Callable[[], Figures]) -> Figures:
    """Samples the database in the midst of play, so that opening the games is left out."""
    samples: list[tuple[float, float]] = []
    has_ended = threading.Event()

    def sample() -> None:
        has_tables = "SELECT count(to_regclass('vedette.heads'))"
        while not (database.number(has_tables) and database.orders()):
            if has_ended.wait(0.5):
                return
        for pause in WARMUP_SECONDS, seconds - 1:
            time.sleep(pause)
            samples.append((database.cpu_seconds(), database.orders()))

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        figures = play()
    finally:
        has_ended.set()
        sampler.join()
    if len(samples) < 2:
        raise BenchError("the database could not be sampled")
    (cpu_before, orders_before), (cpu_after, orders_after) = samples
    cpu_us = (cpu_after - cpu_before) * 1e6 / (orders_after - orders_before)
    stored = database.number("SELECT pg_total_relation_size('vedette.entries')") / database.orders()
    return {**figures, "database_cpu_us_per_order": cpu_us, "stored_bytes_per_order": stored}


def through_a_node(bench: Bench, seconds: int, games: int, *options: str | int) -> Figures:
    with new_database() as database, program.new_server(bench, database.url) as server:
        play = partial(program.load, bench, server, games, seconds, *options)
        return with_its_cost(database, seconds, play)


def journals_alone(bench: Bench, seconds: int) -> Figures:
    with new_database() as database:

        def play() -> Figures:
            tool = "journal_bench"
            output = run(
                [bench.tools / tool, database.url, BUSY_GAMES, seconds], seconds + SPARE_SECONDS
            )
            rate = {"orders_per_second": "orders_per_second"}
            return pick(json_object(output, tool), rate, tool)

        return with_its_cost(database, seconds, play)


def measure(bench: Bench) -> Findings:
    seconds = 3 * bench.seconds
    contenders: dict[str, Callable[[], Figures]] = {
        f"SQLite, {BUSY_GAMES:,} games": partial(program.play, bench, BUSY_GAMES, seconds),
        f"One node, {BUSY_GAMES:,} games": partial(through_a_node, bench, seconds, BUSY_GAMES),
        **{
            f"One node, {games:,} games at an order a second": partial(
                through_a_node, bench, seconds, games, "--rate", 1
            )
            for games in PACED_GAMES
        },
        "The database, fed by three journals alone": partial(journals_alone, bench, seconds),
    }
    figures = medians(interleave("postgres", bench.runs, contenders))
    return Findings(figures_table(f"PostgreSQL ({bench.method(seconds)})", figures, COLUMNS), [])
