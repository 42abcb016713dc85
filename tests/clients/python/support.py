import asyncio
import contextlib
import functools
import http.client
import json
import os
import socket
import subprocess
from pathlib import Path

from vedette.v1.order_pb2 import Chat, Order
from vedette.v1.query_pb2 import AskView, Query

ROOT = Path(__file__).parents[3]
PROGRAM = os.environ["VEDETTE_PROGRAM"]
# Variables for a server that holds its answers as it does for users. Other servers answer at once.
USUAL_DELAY = {"VEDETTE_ANSWER_DELAY_MS": None}
DUEL = """
format = 1
rules = "operational-hex"
turns = 2
phases = ["movement"]
map = { columns = 12, rows = 12 }
side = [{ id = "blue" }, { id = "red" }]
unit = [{ id = "a1", side = "blue", at = "0303" }, { id = "g1", side = "red", at = "1010" }]
"""


def bundled(name):
    return subprocess.check_output([PROGRAM, "scenarios", name], text=True)


def manual(page):
    return (ROOT / "docs" / page).read_text()


@contextlib.contextmanager
def built_in_bot(link):
    with subprocess.Popen([PROGRAM, "bot", link], stdout=subprocess.DEVNULL) as bot:
        try:
            yield
        finally:
            bot.kill()


def asynchronous(test):
    @functools.wraps(test)
    def run(**fixtures):
        asyncio.run(asyncio.wait_for(test(**fixtures), 240))

    return run


async def check_view(client):
    """What the client has worked out is what the server would send."""
    fresh = (await client.query(Query(view=AskView()))).view
    assert client.view == fresh


def say(text):
    return Order(chat=Chat(text=text))


def socket_url(link):
    return "ws" + link.removeprefix("http").split("#")[0].replace("/games", "/v1/games") + "/ws"


def hello(link):
    return json.dumps({"hello": {"token": link.split("#")[1]}})


def make_certificate(folder, name):
    files = folder / f"{name}.crt", folder / f"{name}.key"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -days 2"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(
        [
            "/usr/bin/env",
            "openssl",
            *request.split(),
            *names,
            "-out",
            files[0],
            "-keyout",
            files[1],
        ],
        capture_output=True,
        check=True,
    )
    return files


class Server:
    """The real program, on loopback."""

    def __init__(self, folder, flags, variables, database=None, address="127.0.0.1:0"):
        self.folder = folder
        self.database = database or folder / "games.db"
        self.flags = flags
        usual = {"VEDETTE_ADMIN_TOKEN": "admin", "VEDETTE_ANSWER_DELAY_MS": "0"}
        given = {**os.environ, **usual, **variables}
        self.variables = {name: value for name, value in given.items() if value is not None}
        self.address = address
        self.start()

    def start(self):
        where = ["--listen", self.address, "--db", self.database]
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

    def connect(self):
        return socket.create_connection(self.address.split(":"), timeout=60)

    def ask(self, method, path, body="", headers=None):
        """The status and the body, as the admin unless the headers say otherwise."""
        kind = http.client.HTTPSConnection if self.scheme == "https" else http.client.HTTPConnection
        with contextlib.closing(kind(self.address, timeout=60)) as connection:
            connection.request(
                method, path, body, {"Authorization": "Bearer admin", **(headers or {})}
            )
            answer = connection.getresponse()
            return answer.status, answer.read().decode()

    def host(self, query="", scenario=""):
        """Links by seat."""
        created = json.loads(self.ask("POST", f"/v1/games?{query}", scenario)[1])
        return {seat["name"]: seat.get("url") for seat in created["seats"]}


class Relay:
    """A TCP proxy that drops requests or answers when a test tells it to."""

    def __init__(self, server):
        self.server = server
        self.loses_requests = False
        self.loses_answers = False
        self.has_lost = asyncio.Event()
        self.writers = []

    async def __aenter__(self):
        self.listener = await asyncio.start_server(self.join, "127.0.0.1", 0)
        return self

    async def __aexit__(self, *_):
        self.listener.close()
        self.cut()

    def link_for(self, link):
        port = self.listener.sockets[0].getsockname()[1]
        return link.replace(self.server.address, f"127.0.0.1:{port}")

    def cut(self):
        self.loses_requests = self.loses_answers = False
        while self.writers:
            self.writers.pop().transport.abort()

    async def join(self, from_client, to_client):
        from_server, to_server = await asyncio.open_connection(*self.server.address.split(":"))
        self.writers += [to_client, to_server]
        await asyncio.gather(
            self.carry(from_client, to_server, lambda: self.loses_requests),
            self.carry(from_server, to_client, lambda: self.loses_answers),
        )

    async def carry(self, reader, writer, is_lost):
        with contextlib.suppress(OSError), contextlib.closing(writer):
            while data := await reader.read(65536):
                if is_lost():
                    self.has_lost.set()
                else:
                    writer.write(data)
