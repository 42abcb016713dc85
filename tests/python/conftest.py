import contextlib
import http.client
import json
import os
import socket
import subprocess

import pytest

from support import PROGRAM


class Server:
    """The real program, on loopback."""

    def __init__(self, folder, flags, variables):
        self.folder = folder
        self.flags = flags
        self.variables = {**os.environ, "VEDETTE_ADMIN_TOKEN": "admin", **variables}
        self.address = "127.0.0.1:0"
        self.start()

    def start(self):
        where = ["--listen", self.address, "--db", self.folder / "games.db"]
        with (self.folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                [PROGRAM, "serve", *where, *self.flags],
                env=self.variables,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.scheme, self.address = self.process.stdout.readline().split()[-1].split("://")

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def log(self):
        return [json.loads(line) for line in (self.folder / "log").read_text().splitlines()]

    def dial(self):
        return socket.create_connection(self.address.split(":"), timeout=60)

    def ask(self, method, path, body="", headers=None):
        """The status and the body, as the admin unless the headers say otherwise."""
        kind = http.client.HTTPSConnection if self.scheme == "https" else http.client.HTTPConnection
        with contextlib.closing(kind(self.address, timeout=60)) as line:
            line.request(method, path, body, {"Authorization": "Bearer admin", **(headers or {})})
            answer = line.getresponse()
            return answer.status, answer.read().decode()

    def host(self, query="", scenario=""):
        """Links by seat."""
        created = json.loads(self.ask("POST", f"/v1/games?{query}", scenario)[1])
        return {seat["name"]: seat.get("url") for seat in created["seats"]}


@pytest.fixture
def serve(tmp_path):
    started = []

    def start(*flags, **variables):
        started.append(Server(tmp_path, flags, variables))
        return started[-1]

    yield start
    for each in started:
        if each.process.poll() is None:
            each.kill()


@pytest.fixture
def server(serve):
    return serve()
