"""What the parts of one comparison share."""

import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
# Databases go here because /tmp is often in memory, where a commit costs nothing.
BUILD = ROOT / "build"
WARMUP_SECONDS = 2
BUSY_GAMES = 1000


class BenchError(Exception):
    """A tool failed or gave a wrong answer, so its figures mean nothing."""


@dataclass
class Bench:
    program: Path
    tools: Path
    seconds: int
    runs: int
    # Per order at BUSY_GAMES connections, once a part has measured it.
    floor_cpu_us: float | None = None

    def method(self, seconds: int | None = None) -> str:
        runs = "one run" if self.runs == 1 else f"medians of {self.runs} runs"
        return f"{runs} of {seconds} s" if seconds else runs


def progress(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
