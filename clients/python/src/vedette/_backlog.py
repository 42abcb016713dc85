"""Requests that the server had no room for, sent again one at a time so as to keep their order."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from vedette.v1.connection_pb2 import ServerMessage
from vedette.v1.order_pb2 import REJECTION_CODE_UNAVAILABLE

_RESEND_SECONDS = 1.0


def _is_unavailable(answer: ServerMessage) -> bool:
    return REJECTION_CODE_UNAVAILABLE in (answer.rejection.code, answer.reply.refusal.code)


class Backlog:
    def __init__(self, patience: float | None, sleep: Callable[[float], Awaitable[None]]) -> None:
        self._patience = float("inf") if patience is None else patience
        self._sleep = sleep
        self._turn = asyncio.Lock()
        self._length = 0

    async def ask(self, send: Callable[[], Awaitable[ServerMessage]]) -> ServerMessage:
        """The first answer that is not UNAVAILABLE, or the last once patience has run out."""
        due = time.monotonic()
        deadline = due + self._patience
        if self._length == 0:
            answer = await send()
            if not _is_unavailable(answer) or time.monotonic() >= deadline:
                return answer
            due = time.monotonic() + _RESEND_SECONDS
        self._length += 1
        try:
            async with self._turn:
                while True:
                    await self._sleep(min(due, deadline) - time.monotonic())
                    answer = await send()
                    if not _is_unavailable(answer) or time.monotonic() >= deadline:
                        return answer
                    due = time.monotonic() + _RESEND_SECONDS
        finally:
            self._length -= 1
