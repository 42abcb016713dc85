"""What a client raises."""

from vedette.v1.order_pb2 import Rejection


class VedetteError(Exception):
    """The base of the others."""


class RejectedError(VedetteError):
    """An order or a query was not allowed. The game is as it was, and the client goes on."""

    def __init__(self, rejection: Rejection) -> None:
        super().__init__(rejection.message)
        self.rejection = rejection


class RefusedError(VedetteError):
    """The server will not have this link, or no longer will."""


class DisconnectedError(VedetteError):
    """The server cannot be reached, or the client is closed. An order in hand may have applied."""
