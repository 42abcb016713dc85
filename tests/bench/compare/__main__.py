"""Measures Vedette and its yardsticks side by side, and prints Markdown tables.

A missed target is only reported. A wrong view or a failed tool ends the run with status 1.
"""

import argparse
import signal
import sys
from collections.abc import Callable
from pathlib import Path

import cpu
import crowd
import engine
import host
import latency
import machine
import postgres
import selfplay
import stepping
import timing
from bench import BUILD, Bench, BenchError
from report import Findings, Target, print_table, targets_table

PARTS: dict[str, Callable[[Bench], Findings]] = {
    "cpu": cpu.measure,
    "latency": latency.measure,
    "crowd": crowd.measure,
    "timing": timing.measure,
    "host": host.measure,
    "postgres": postgres.measure,
    "selfplay": selfplay.measure,
    "engine": engine.measure,
    "python": stepping.measure,
}


def read_arguments() -> tuple[Bench, list[str]]:
    parser = argparse.ArgumentParser(prog="compare", description=__doc__)
    add = parser.add_argument
    add("--program", type=Path, required=True, metavar="FILE", help="the vedette program")
    add("--floor", type=Path, required=True, metavar="FOLDER", help="has floor_* and *_bench")
    add("--seconds", type=int, default=5, metavar="N", help="the length of a run (default: 5)")
    add("--runs", type=int, default=3, metavar="N", help="runs to take medians of (default: 3)")
    add("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    given = parser.parse_intermixed_args()
    if not 1 <= given.seconds <= 120:
        parser.error("--seconds must be from 1 to 120")
    if given.runs < 1:
        parser.error("--runs must be at least 1")
    for part in given.parts:
        if part not in PARTS:
            parser.error(f'no part "{part}"; the parts are {", ".join(PARTS)}')
    bench = Bench(given.program.resolve(), given.floor.resolve(), given.seconds, given.runs)
    return bench, [part for part in PARTS if part in given.parts or not given.parts]


def compare(bench: Bench, parts: list[str]) -> None:
    BUILD.mkdir(exist_ok=True)
    machine.raise_file_limit()
    print(f"{machine.describe(BUILD)}.", flush=True)
    targets: list[Target] = []
    for part in parts:
        findings = PARTS[part](bench)
        for table in findings.table, *findings.more_tables:
            print_table(table)
        targets += findings.targets
    if targets:
        print_table(targets_table(targets))


def main() -> None:
    bench, parts = read_arguments()
    # Leaving by an exception is what ends the servers and removes their folders.
    for stop in signal.SIGHUP, signal.SIGINT, signal.SIGTERM:
        signal.signal(stop, lambda number, _: sys.exit(128 + number))
    try:
        compare(bench, parts)
    except BenchError as error:
        sys.exit(f"compare: {error}")


if __name__ == "__main__":
    main()
