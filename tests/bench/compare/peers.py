"""One run of the skirmish workload on Colyseus or boardgame.io."""

import re
import shutil

from bench import BUILD, BUSY_GAMES, ROOT, WARMUP_SECONDS, Bench, progress
from figures import Figures, json_object, pick
from processes import SPARE_SECONDS, START_SECONDS, run

SOURCE = ROOT / "tests/bench/peers"
# They run from a copy, which keeps their packages and data out of the source tree.
COPY = BUILD / "peers"
OLDEST_NODE = 20
INSTALL_SECONDS = 600
NAMES = {
    "server_cpu_us_per_order": "serverCpuUsPerOrder",
    # Their every order is a move.
    "server_cpu_us_per_move": "serverCpuUsPerOrder",
    "orders_per_second": "ordersPerSecond",
    "bytes_per_order": "bytesDownPerOrder",
    "server_kib_per_open_game": "rssOpenKiBPerGame",
    "server_kib_per_played_game": "rssEndKiBPerGame",
}


def obstacle() -> str | None:
    """Why the peers cannot run here, if they cannot."""
    if not (shutil.which("node") and shutil.which("npm")):
        return f"they need Node {OLDEST_NODE} or later, and npm"
    version = run(["node", "--version"], START_SECONDS).strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < OLDEST_NODE:
        return f"they need Node {OLDEST_NODE} or later, and this is {version}"
    return None


def install() -> None:
    ignore = shutil.ignore_patterns("node_modules", ".data-*")
    shutil.copytree(SOURCE, COPY, ignore=ignore, dirs_exist_ok=True)
    installed = COPY / "node_modules/.package-lock.json"
    locked = SOURCE / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < locked.stat().st_mtime:
        progress(f"Installing the peers' packages in {COPY}")
        run(["npm", "ci"], INSTALL_SECONDS, cwd=COPY)


def play(bench: Bench, peer: str) -> Figures:
    """run.mjs starts its own server, and fails if a view is wrong."""
    options = f"--games {BUSY_GAMES} --seconds {bench.seconds} --warmup {WARMUP_SECONDS}".split()
    output = run(["node", "run.mjs", peer, *options], bench.seconds + SPARE_SECONDS, cwd=COPY)
    return pick(json_object(output, peer), NAMES, peer)
