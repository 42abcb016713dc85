"""One seat of one game."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self, SupportsIndex, TypeVar
from weakref import WeakSet

from vedette._backlog import Backlog
from vedette._connection import Connection
from vedette._link import Link
from vedette.errors import DisconnectedError, RefusedError, RejectedError
from vedette.v1.connection_pb2 import ERROR_CODE_UNAVAILABLE, ClientMessage, Hello, ServerMessage
from vedette.v1.event_pb2 import Update
from vedette.v1.order_pb2 import REJECTION_CODE_UNAVAILABLE, Order
from vedette.v1.query_pb2 import (
    AskLegalOrders,
    AskPictures,
    CounterPicture,
    LegalOrders,
    Query,
    Reply,
)
from vedette.v1.view_pb2 import Snapshot
from vedette.view import apply_update, is_awaited

if TYPE_CHECKING:
    from vedette._native import Mask, Planes
    from vedette.belief import Belief

_LARGEST_FRAME_BYTES = 256 * 1024
_MOST_PICTURES_ASKED = 200
_ORDERS_IN_A_PAGE = 1000
_T = TypeVar("_T")


@dataclass
class _Request:
    frame: bytes
    answer: asyncio.Future[ServerMessage]


class Client:
    """Holds a seat within `async with`, and keeps `view` up to date.

    After a lost connection it resumes, and sends again whatever had no answer. It also sends again
    what was rejected as UNAVAILABLE. It gives up on either after `patience` seconds, or with None
    never. An invitation is claimed with `new_token`, or with a random one.
    """

    def __init__(
        self, link: str, *, patience: float | None = 600, new_token: str | None = None
    ) -> None:
        #: All that the seat knows. It changes in place, whenever the caller awaits anything.
        self.view = Snapshot()
        self._link = Link(link, new_token)
        self._connection = Connection(
            self._link.socket_url, patience, self._hello, self._receive, self._fail_longest
        )
        self._running: asyncio.Task[None] | None = None
        self._resume_after: int | None = None
        self._missed_up_to = 0
        self._unanswered: dict[tuple[str, str], _Request] = {}
        # A server that cannot store orders still answers queries.
        self._backlogs = {kind: Backlog(patience, self._sleep) for kind in ("order", "query")}
        self._listeners: WeakSet[asyncio.Queue[Update | Snapshot]] = WeakSet()
        self._changed = asyncio.Event()
        self._last_serial = 0
        self._id_suffix = secrets.token_hex(4)
        self._belief: Belief | None = None
        self._is_choosing = False
        self._is_choice_stale = False

    @property
    def link(self) -> str:
        """The link that will hold the seat. With an invitation, store this before connecting."""
        return self._link.url

    async def __aenter__(self) -> Self:
        if self._running is not None:
            raise RuntimeError("a client connects only once; make another")
        self._running = asyncio.create_task(self._connection.run())
        try:
            while not self._connection.is_live:
                await self._while_running(asyncio.create_task(self._changed.wait()))
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._running is not None:
            self._running.cancel()
            await asyncio.gather(self._running, return_exceptions=True)

    async def wait_for_turn(self) -> bool:
        """True once the game waits for this seat, and False once it is over."""
        while not self.view.HasField("result"):
            if self._connection.is_live and is_awaited(self.view) and not self._has_stopped():
                return True
            await self._while_running(asyncio.create_task(self._changed.wait()))
        return False

    async def order(self, order: Order) -> Update:
        """Gives the answer, which `view` already includes, or raises RejectedError.

        The order applies at most once, however often the connection is lost. It needs no id.
        """
        message = ClientMessage(order=order)
        message.order.id = order.id or self._new_id()
        answer = await self._ask(("order", message.order.id), message)
        if answer.HasField("rejection"):
            raise RejectedError(answer.rejection)
        return answer.update

    async def query(self, query: Query) -> Reply:
        """Gives the reply, or raises RejectedError. The query needs no id."""
        message = ClientMessage(query=query)
        message.query.id = self._new_id()
        reply = (await self._ask(("query", message.query.id), message)).reply
        if reply.HasField("refusal"):
            raise RejectedError(reply.refusal)
        return reply

    async def legal_orders(self, units: Iterable[str] = ()) -> LegalOrders:
        """What these units, or else any, may do now. Its `orders` can be sent as they are."""
        question = AskLegalOrders(units=[units] if isinstance(units, str) else units)
        whole = LegalOrders()
        while True:
            page = (await self.query(Query(legal_orders=question))).legal_orders
            question.skip, page.next = page.next, 0
            page.truncated = page.truncated and len(page.orders) == _ORDERS_IN_A_PAGE
            whole.MergeFrom(page)
            if not question.skip:
                return whole

    async def pictures(self, ids: Iterable[str]) -> dict[str, CounterPicture]:
        """The pictures of counters' faces, by id. Any that the seat may not have is left out."""
        wanted = [each for each in dict.fromkeys([ids] if isinstance(ids, str) else ids) if each]
        found: dict[str, CounterPicture] = {}
        while wanted:
            asked = wanted[:_MOST_PICTURES_ASKED]
            reply = (await self.query(Query(pictures=AskPictures(ids=asked)))).pictures
            found.update((picture.id, picture) for picture in reply.pictures)
            del wanted[: asked.index(reply.pictures[-1].id) + 1 if reply.more else len(asked)]
        return found

    @property
    def belief(self) -> "Belief":
        """Follows the game from its first use on. This and the next three need the engine."""
        if self._belief is None:
            from vedette.belief import Belief

            if not self.view.HasField("briefing"):
                raise DisconnectedError("the client is not connected; use it in `async with`")
            self._belief = Belief(self.view)
        return self._belief

    def observe(self) -> "Planes":
        """As in a Simulation."""
        return self.belief.observe()

    def action_mask(self) -> "Mask":
        """As in a Simulation."""
        self._is_choosing, self._is_choice_stale = True, False
        return self.belief.action_mask()

    async def step(self, action: SupportsIndex) -> Order | None:
        """Makes one choice. If that completes an order, sends it, and returns it once it applies.

        If the game has moved on since the last `action_mask`, the action could mean something
        else. So it is dropped with any half-made choice, and this returns None: look again.
        """
        if self._is_choice_stale:
            return None
        order = self.belief.step(action)
        self._is_choosing = order is None
        return order if order is not None and await self._give_unless_overtaken(order) else None

    async def _give_unless_overtaken(self, order: Order) -> bool:
        message = Order()
        message.CopyFrom(order)
        message.assumed_sequence = self.view.sequence
        try:
            await self.order(message)
        except RejectedError as error:
            is_overtaken = self.view.sequence != message.assumed_sequence
            if is_overtaken and error.rejection.code != REJECTION_CODE_UNAVAILABLE:
                return False
            raise
        return True

    def updates(self) -> AsyncIterator[Update | Snapshot]:
        """Each update from this call on, once, until the game is over. `view` may be ahead of it.

        A Snapshot stands for updates that were too many to catch up on.
        """
        queue: asyncio.Queue[Update | Snapshot] = asyncio.Queue()
        self._listeners.add(queue)
        return self._drain(queue)

    async def _drain(
        self, queue: asyncio.Queue[Update | Snapshot]
    ) -> AsyncIterator[Update | Snapshot]:
        while not (queue.empty() and self.view.HasField("result")):
            if queue.empty():
                await self._while_running(asyncio.create_task(self._changed.wait()))
            else:
                yield queue.get_nowait()

    def _new_id(self) -> str:
        # Ids that count upwards are the quickest for the server, even from one run to the next.
        self._last_serial = max(self._last_serial + 1, time.time_ns() // 1000)
        return f"{self._last_serial:x}-{self._id_suffix}"

    async def _ask(self, key: tuple[str, str], message: ClientMessage) -> ServerMessage:
        frame = message.SerializeToString()
        if len(frame) > _LARGEST_FRAME_BYTES:
            raise ValueError(f"that is over a frame's limit of {_LARGEST_FRAME_BYTES} bytes")
        return await self._backlogs[key[0]].ask(lambda: self._ask_once(key, frame))

    async def _sleep(self, seconds: float) -> None:
        await self._while_running(asyncio.create_task(asyncio.sleep(seconds)))

    async def _ask_once(self, key: tuple[str, str], frame: bytes) -> ServerMessage:
        if key in self._unanswered:
            raise ValueError(f"an order with the id {key[1]!r} has yet to be answered")
        request = _Request(frame, asyncio.get_running_loop().create_future())
        self._unanswered[key] = request
        try:
            self._connection.send(frame)
            return await self._while_running(request.answer)
        finally:
            del self._unanswered[key]

    def _has_stopped(self) -> bool:
        return self._running is None or self._running.done()

    async def _while_running(self, wanted: asyncio.Future[_T]) -> _T:
        """The result of `wanted`. Raises if the client stops first."""
        try:
            if self._running is None:
                raise DisconnectedError("the client is not connected; use it in `async with`")
            either: list[asyncio.Future[Any]] = [wanted, self._running]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            if wanted.done():
                return wanted.result()
            failure = None if self._running.cancelled() else self._running.exception()
            raise failure or DisconnectedError("the client is closed")
        finally:
            wanted.cancel()

    def _hello(self) -> Hello:
        return self._link.hello(self._resume_after)

    def _receive(self, message: ServerMessage) -> None:
        match message.WhichOneof("kind"):
            case "claimed":
                self._link.mark_claimed()
                return
            case "snapshot":
                self.view.CopyFrom(message.snapshot)
                self._missed_up_to = 0
                self._publish(message.snapshot)
            case "resumed":
                self._missed_up_to = message.resumed.sequence
            case "update":
                if apply_update(self.view, message.update):
                    self._publish(message.update)
                # An answer replayed on resume lacks any link that the order made, so wait for the
                # answer to the resent order.
                if self._connection.is_live:
                    self._resolve(("order", message.update.order_id), message)
            case "rejection":
                self._resolve(("order", message.rejection.order_id), message)
            case "reply":
                self._resolve(("query", message.reply.query_id), message)
            case "error" if message.error.code != ERROR_CODE_UNAVAILABLE:
                raise RefusedError(message.error.message)
            case _:
                return
        self._resume_after = self.view.sequence
        if not self._connection.is_live and self.view.sequence >= self._missed_up_to:
            self._connection.is_live = True
            self._connection.has_recovered |= not self._unanswered
            for request in self._unanswered.values():
                self._connection.send(request.frame)
        self._changed.set()
        self._changed = asyncio.Event()

    def _fail_longest(self, reason: str) -> None:
        """Fails the oversized request, which would otherwise be resent forever and block others."""
        waiting = [each for each in self._unanswered.values() if not each.answer.done()]
        if waiting:
            max(waiting, key=lambda each: len(each.frame)).answer.set_exception(ValueError(reason))
            self._connection.has_recovered = True

    def _publish(self, message: Update | Snapshot) -> None:
        if self._belief is not None:
            self._belief.hear(message)
            self._is_choice_stale = self._is_choosing
        for queue in self._listeners:
            queue.put_nowait(message)

    def _resolve(self, key: tuple[str, str], message: ServerMessage) -> None:
        request = self._unanswered.get(key)
        if request is not None and not request.answer.done():
            request.answer.set_result(message)
            self._connection.has_recovered = True
