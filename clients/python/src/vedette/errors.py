"""What a client raises."""

from vedette.v1.order_pb2 import Rejection


class VedetteError(Exception):
    """The base class of this package's errors."""


class RejectedError(VedetteError):
    """An order or a query was not allowed. The game is as it was, and the client goes on."""

    def __init__(self, rejection: Rejection) -> None:
        super().__init__(rejection.message)
        self.rejection = rejection


class RefusedError(VedetteError):
    """The server refuses this link: it is wrong, or no longer valid."""


class DisconnectedError(VedetteError):
    """The server cannot be reached, or the client is closed. A pending order may have applied."""
