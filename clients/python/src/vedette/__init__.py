"""Play on a Vedette server, or in memory. The messages are in `vedette.v1`."""

from importlib import import_module
from typing import TYPE_CHECKING

from vedette.client import Client
from vedette.errors import DisconnectedError, RefusedError, RejectedError, VedetteError
from vedette.hexes import HexGrid
from vedette.labels import HexLabels
from vedette.view import apply_update, is_awaited

# Only what works without the engine, since `import *` fetches each.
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

if TYPE_CHECKING:
    from vedette.batch import Batch as Batch
    from vedette.belief import Belief as Belief
    from vedette.layout import Layout as Layout
    from vedette.simulation import BOTS as BOTS
    from vedette.simulation import Answer as Answer
    from vedette.simulation import Simulation as Simulation
else:
    # These load when first used, so that the socket client needs neither the engine nor NumPy.
    _ENGINE_MODULES = {
        "Answer": "simulation",
        "BOTS": "simulation",
        "Batch": "batch",
        "Belief": "belief",
        "Layout": "layout",
        "Simulation": "simulation",
    }

    def __getattr__(name: str) -> object:
        if name not in _ENGINE_MODULES:
            raise AttributeError(f"module 'vedette' has no attribute {name!r}")
        import_module("vedette._native")  # First, for its clearer errors.
        return getattr(import_module(f"vedette.{_ENGINE_MODULES[name]}"), name)
