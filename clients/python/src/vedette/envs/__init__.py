"""Environments for Gymnasium, and in PettingZoo's shape. Importing this registers `Vedette-v0`."""

from importlib.util import find_spec

if find_spec("gymnasium") is None:
    raise ImportError("vedette.envs needs Gymnasium; run `pip install gymnasium`")

import gymnasium

from vedette.envs.batch import BatchEnv
from vedette.envs.seat import SeatEnv
from vedette.envs.turns import TurnEnv

__all__ = ["BatchEnv", "SeatEnv", "TurnEnv"]

gymnasium.register(
    "Vedette-v0", entry_point="vedette.envs:SeatEnv", vector_entry_point="vedette.envs:BatchEnv"
)
