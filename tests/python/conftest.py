import json
import os
import subprocess
import urllib.request

import pytest

from support import PROGRAM


class Server:
    """The real program, on loopback."""

    def __init__(self, folder):
        self.database = folder / "games.db"
        self.address = "127.0.0.1:0"
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            [PROGRAM, "serve", "--listen", self.address, "--db", self.database],
            env={**os.environ, "VEDETTE_ADMIN_TOKEN": "admin"},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.address = self.process.stdout.readline().strip().removeprefix("listening on http://")

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def host(self, query="", scenario=""):
        """Links by seat."""
        request = urllib.request.Request(
            f"http://{self.address}/v1/games?{query}",
            scenario.encode(),
            {"Authorization": "Bearer admin"},
        )
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return {seat["name"]: seat.get("url") for seat in json.load(answer)["seats"]}


@pytest.fixture
def server(tmp_path):
    running = Server(tmp_path)
    yield running
    if running.process.poll() is None:
        running.kill()
