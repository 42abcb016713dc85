"""One run of the floor: a bare Beast and SQLite server with group commit."""

import re
import socket

from bench import Bench
from figures import Figures, pick
from processes import SPARE_SECONDS, Command, run, scratch_folder, serving

NAMES = {
    "server_cpu_us_per_order": "server_cpu_us",
    "load_cpu_us_per_order": "client_cpu_us",
    "orders_per_second": "orders_per_s",
    "p50_us": "p50_us",
    "p99_us": "p99_us",
}


def free_port() -> int:
    """The floor does not say which port it got, so it cannot be given port 0."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(1)
        return probe.connect_ex(("127.0.0.1", port)) == 0


def play(bench: Bench, connections: int) -> Figures:
    port = free_port()
    with scratch_folder() as folder:
        serve: Command = [bench.tools / "floor_server", port, "group", folder / "floor.db"]
        with serving(serve, lambda _: is_listening(port)) as server:
            output = run(
                [bench.tools / "floor_client", port, connections, bench.seconds, server.child.pid],
                bench.seconds + SPARE_SECONDS,
            )
    figures = pick(dict(re.findall(r"(\w+)=(\S+)", output)), NAMES, "floor_client")
    figures["p50_ms"] = figures.pop("p50_us") / 1000
    figures["p99_ms"] = figures.pop("p99_us") / 1000
    return figures
