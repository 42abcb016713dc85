"""What a step of random play costs from Python, beside the C++ library and the socket."""

import shutil
import sys
from functools import partial
from pathlib import Path

import library
from bench import ROOT, Bench, BenchError
from figures import Figures, interleave, json_object, medians
from processes import SPARE_SECONDS, Command, run, scratch_folder
from program import NO_DELAY, new_server
from report import Findings, Table, Target, figures_table, ratio

SCENARIOS = {
    "ardennes-crossroads": "step/ardennes",
    "varreval-hedgerows": "step/varreval",
    "crow-hill": "step/crow_hill",
}
COLUMNS = {"steps": "Steps per second of CPU", "orders": "Orders per second of CPU"}
WITH_PLANES = "Socket, by `step`"
WITH_ORDERS = "Socket, by `legal_orders` and `order`"
BOUNDS = {"C++": 0.5, WITH_ORDERS: 40}


def install(bench: Bench, folder: Path) -> None:
    engine = next((bench.tools.parent / "clients/python").glob("_engine*.so"), None)
    if engine is None:
        raise BenchError(f"{bench.tools.parent} has no Python engine; build vedette_engine")
    pack: Command = [ROOT / "tools/scripts/build-wheel", engine, folder]
    wheel = run(pack, SPARE_SECONDS, {"VEDETTE_PYTHON": sys.executable}).strip()
    shutil.unpack_archive(wheel, folder, "zip")


def in_cpp(bench: Bench, scenario: str) -> Figures:
    return {"steps": 1e6 / library.cpu_us(bench, SCENARIOS[scenario], bench.seconds)}


def in_python(bench: Bench, folder: Path, scenario: str, way: str, *server: str | int) -> Figures:
    stepper = Path(__file__).with_name("stepper.py")
    command: Command = [sys.executable, stepper, way, scenario, bench.seconds, *server]
    # The socket's clock is the CPU's, which stops while the disk works.
    output = run(command, SPARE_SECONDS + 10 * bench.seconds, {"PYTHONPATH": str(folder)})
    return json_object(output, stepper.name)


def by_socket(bench: Bench, folder: Path, scenario: str, way: str) -> Figures:
    with new_server(bench, settings=NO_DELAY) as server:
        return in_python(bench, folder, scenario, way, server.address, server.token, server.pid)


def measure(bench: Bench) -> Findings:
    tables: list[Table] = []
    targets: list[Target] = []
    with scratch_folder() as folder:
        install(bench, folder)
        for scenario in SCENARIOS:
            given = bench, folder, scenario
            contenders = {
                "C++": partial(in_cpp, bench, scenario),
                "Python": partial(in_python, *given, "simulation"),
                "Batch, one seat against `random`": partial(in_python, *given, "batch"),
                WITH_PLANES: partial(by_socket, *given, "planes"),
                WITH_ORDERS: partial(by_socket, *given, "orders"),
            }
            figures = medians(interleave(f"python, {scenario}", bench.runs, contenders))
            title = f"Random play of {scenario} ({bench.method(bench.seconds)})"
            tables.append(figures_table(title, figures, COLUMNS))
            for other, bound in BOUNDS.items():
                what = f"Steps from Python in {scenario}, against: {other}"
                gain = ratio(figures, "Python", other, "steps")
                targets.append(Target(what, gain, "at least", bound))
    return Findings(tables[0], targets, tables[1:])
