"""A seat's link, and the Hello that takes the seat."""

import secrets
from urllib.parse import urlsplit

from vedette.v1.connection_pb2 import Hello

_SOCKET_SCHEMES = {"http": "ws", "https": "wss"}


class Link:
    def __init__(self, text: str, new_token: str | None) -> None:
        self._page, _, self._token = text.strip().partition("#")
        parts = urlsplit(self._page)
        prefix, route, game = parts.path.rpartition("/games/")
        if parts.scheme not in _SOCKET_SCHEMES or not (parts.netloc and route and self._token):
            # The text is left out, since it may hold a token.
            raise ValueError("that is not a seat's link; give all of http://HOST/games/ID#TOKEN")
        if "+" in self._token:
            raise ValueError("that is a hot-seat link; give each of its tokens a client")
        self.socket_url = (
            f"{_SOCKET_SCHEMES[parts.scheme]}://{parts.netloc}{prefix}/v1/games/{game}/ws"
        )
        self._invitation = None
        if self._token.startswith("invite-"):
            self._invitation, self._token = self._token, new_token or secrets.token_hex(24)

    @property
    def url(self) -> str:
        return f"{self._page}#{self._token}"

    def hello(self, resume_after: int | None) -> Hello:
        if self._invitation:
            return Hello(token=self._invitation, new_token=self._token)
        return Hello(token=self._token, resume_after=resume_after)

    def mark_claimed(self) -> None:
        self._invitation = None
