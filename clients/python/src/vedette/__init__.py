"""An asyncio client for Vedette. The messages are in `vedette.v1`."""

from vedette.client import Client
from vedette.errors import DisconnectedError, RefusedError, RejectedError, VedetteError
from vedette.hexes import HexGrid
from vedette.labels import HexLabels
from vedette.view import apply_update, is_awaited

__all__ = [
    "Client",
    "DisconnectedError",
    "HexGrid",
    "HexLabels",
    "RefusedError",
    "RejectedError",
    "VedetteError",
    "apply_update",
    "is_awaited",
]
