"""A game's WebSocket, opened again whenever it is lost."""

import asyncio
import logging
import random
import time
from collections.abc import Awaitable, Callable
from typing import NoReturn

from websockets import connect
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.typing import Subprotocol

from vedette._proxy import proxy_options
from vedette.errors import DisconnectedError
from vedette.v1.connection_pb2 import ClientMessage, Hello, ServerMessage

_MAX_BACKOFF_SECONDS = 5.0
_CLOSE_CODE_TOO_BIG = 1009
_log = logging.getLogger("vedette")
# At DEBUG, websockets would log each frame, and with them the token.
_socket_log = logging.getLogger("vedette.socket")
_socket_log.setLevel(logging.INFO)


class Connection:
    def __init__(
        self,
        url: str,
        patience: float | None,
        hello: Callable[[], Hello],
        receive: Callable[[ServerMessage], None],
        on_too_long: Callable[[str], None],
    ) -> None:
        self._url = url
        self._patience = patience
        self._hello = hello
        self._receive = receive
        self._on_too_long = on_too_long
        self._last_error = ""
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._has_opened = False
        #: The client sets this once the Hello is fully answered. A lost connection clears it.
        self.is_live = False
        #: The client sets this once the server is seen to work, which resets the backoff. A server
        #: that accepts the Hello but drops the connection at each order has not recovered.
        self.has_recovered = False

    def send(self, frame: bytes) -> None:
        """The frame is dropped unless the connection is live, and may be lost even then."""
        if self.is_live:
            self._outbox.put_nowait(frame)

    async def run(self) -> NoReturn:
        lost_at = time.monotonic()
        backoff = 0.0
        while True:
            cause, self._last_error = "it closed the connection", ""
            try:
                await self._run_socket()
            except (OSError, EOFError, WebSocketException) as error:
                cause = str(error) or type(error).__name__
                if (
                    isinstance(error, ConnectionClosed)
                    and error.rcvd
                    and error.rcvd.code == _CLOSE_CODE_TOO_BIG
                ):
                    self._on_too_long(error.rcvd.reason)
            cause = self._last_error or cause
            self.is_live = False
            if self.has_recovered:
                self.has_recovered, lost_at, backoff = False, time.monotonic(), 0.0
                _log.info("lost the server, and trying again: %s", cause)
            is_overdue = self._patience is not None and time.monotonic() - lost_at >= self._patience
            if is_overdue or not self._has_opened:
                raise DisconnectedError(f"cannot reach {self._url}: {cause}")
            backoff = min(2 * backoff + 0.1, _MAX_BACKOFF_SECONDS)
            # Jitter, so that a server's clients do not all reconnect at once.
            await asyncio.sleep(random.SystemRandom().uniform(backoff / 2, backoff))

    async def _run_socket(self) -> None:
        async with connect(
            self._url,
            subprotocols=[Subprotocol("vedette.v1.proto")],
            max_size=None,
            compression=None,
            logger=_socket_log,
            **proxy_options(self._url),
        ) as socket:
            self._has_opened = True
            self._outbox = asyncio.Queue()
            await socket.send(ClientMessage(hello=self._hello()).SerializeToString())
            writer = asyncio.create_task(self._write(socket.send))
            try:
                async for frame in socket:
                    if isinstance(frame, bytes):
                        message = ServerMessage.FromString(frame)
                        self._last_error = message.error.message
                        self._receive(message)
            finally:
                writer.cancel()

    async def _write(self, send: Callable[[bytes], Awaitable[None]]) -> None:
        try:
            while True:
                await send(await self._outbox.get())
        except (OSError, WebSocketException):
            # The reader sees the same failure, and reconnects.
            return
