"""One of library_bench's benchmarks."""

from bench import Bench
from figures import json_object
from processes import SPARE_SECONDS, run, scratch_folder

MICROSECONDS = {"ns": 1e-3, "us": 1.0, "ms": 1e3, "s": 1e6}


def cpu_us(bench: Bench, name: str, seconds: int) -> float:
    with scratch_folder() as folder:
        results = folder / "library.json"
        options = [
            f"--benchmark_filter=^{name}$",
            f"--benchmark_min_time={seconds}",
            f"--benchmark_out={results}",
        ]
        run([bench.tools / "library_bench", *options], SPARE_SECONDS + 3 * seconds)
        row = json_object(results.read_text(), "library_bench")["benchmarks"][0]
    return float(row["cpu_time"]) * MICROSECONDS[row["time_unit"]]
