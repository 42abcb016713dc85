import asyncio
import contextlib
import functools
import os
import subprocess

from vedette.v1.query_pb2 import AskView, Query

PROGRAM = os.environ["VEDETTE_PROGRAM"]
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


class Relay:
    """Stands between a client and its server, and loses what a test tells it to."""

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
