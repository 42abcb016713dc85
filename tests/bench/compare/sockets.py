"""Games on a server, and connections to their seats, in JSON."""

import asyncio
import itertools
import json
import socket
import time
from collections.abc import AsyncIterator, Awaitable, Coroutine, Iterable, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

import websockets

from bench import BenchError
from program import Server, request

Message = dict[str, Any]
Result = TypeVar("Result")

LONGEST_SECONDS = 900
END_PHASE: Message = {"endPhase": {}}
# A frame is told by its start, since parsing a large one would show in another link's timings.
HEAD = 80


@dataclass(frozen=True)
class Game:
    id: str
    tokens: dict[str, str]
    # Shared by its links, so that the ids of each seat count upwards.
    ids: Iterator[int] = field(default_factory=lambda: itertools.count(1))


def create_game(server: Server, scenario: str, query: str = "") -> Game:
    created = json.loads(request(server, f"/v1/games{query}", server.token, scenario))
    return Game(created["gameId"], {seat["name"]: seat["token"] for seat in created["seats"]})


def kind_of(frame: str) -> str:
    return frame[:HEAD].split('"')[1]


class Link:
    # The connection's class differs between versions of websockets.
    def __init__(self, connection: Any, game: Game) -> None:
        self.connection = connection
        self.game = game

    async def send(self, kind: str, body: Message) -> None:
        await self.connection.send(json.dumps({kind: body}))

    async def ask(self, kind: str, body: Message) -> str:
        """Sends an order or a query, and returns its id."""
        new_id = str(next(self.game.ids))
        await self.send(kind, {"id": new_id, **body})
        return new_id

    async def receive(self) -> str:
        return str(await self.connection.recv())

    async def next(self, kind: str) -> str:
        """Skips to the next frame of a kind."""
        while kind_of(frame := await self.receive()) != kind:
            if kind_of(frame) in ("error", "rejection"):
                raise BenchError(f"the server sent {frame[:300]}")
        return frame

    async def answer(self, order_id: str) -> str:
        while f'"orderId":"{order_id}"' not in (frame := await self.next("update"))[:HEAD]:
            pass
        return frame

    async def order(self, order: Message) -> str:
        return await self.answer(await self.ask("order", order))

    async def pipeline(self, orders: Iterable[Message]) -> None:
        """Sends them all at once, and waits until all have been accepted."""
        ids = [await self.ask("order", order) for order in orders]
        await self.answer(ids[-1])

    async def view(self) -> Message:
        await self.ask("query", {"view": {}})
        view: Message = json.loads(await self.next("reply"))["reply"]["view"]
        return view


@asynccontextmanager
async def connected(address: str, game: Game) -> AsyncIterator[Link]:
    host, port = address.split(":")
    async with websockets.connect(
        f"ws://{address}/v1/games/{game.id}/ws",
        # Given a socket, no version of websockets looks for a proxy.
        sock=socket.create_connection((host, int(port))),
        compression=None,
        ping_interval=None,
        max_size=None,
        # So that a link which nobody reads is not closed as a slow reader.
        max_queue=None,
    ) as connection:
        yield Link(connection, game)


@asynccontextmanager
async def seated(address: str, game: Game, seat: str) -> AsyncIterator[Link]:
    async with connected(address, game) as link:
        await link.send("hello", {"token": game.tokens[seat]})
        await link.next("snapshot")
        yield link


def ms_since(start: float) -> float:
    return (time.perf_counter() - start) * 1000


async def ms_for(work: Awaitable[object]) -> float:
    start = time.perf_counter()
    await work
    return ms_since(start)


def complete(play: Coroutine[Any, Any, Result]) -> Result:
    try:
        return asyncio.run(asyncio.wait_for(play, LONGEST_SECONDS))
    except TimeoutError:
        raise BenchError(f"the server had not answered after {LONGEST_SECONDS} s") from None
    except (OSError, websockets.exceptions.WebSocketException) as error:
        raise BenchError(f"a connection failed: {error}") from error
