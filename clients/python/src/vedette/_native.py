"""The compiled engine, or an error that says how to get it, and what crosses to and from it."""

from collections.abc import Iterable
from importlib.util import find_spec
from operator import index
from typing import SupportsIndex

from vedette.v1.order_pb2 import Order

if find_spec("vedette._engine") is None:
    raise ImportError(
        "this copy of vedette has only the socket client, and not the engine; run `./dev wheel` "
        "in Vedette's source, and then `pip install --force-reinstall build/vedette-*.whl`"
    )
if find_spec("numpy") is None:
    raise ImportError("vedette's engine needs NumPy; run `pip install numpy`")

import numpy as np
from numpy.typing import NDArray

from vedette import _engine as engine

__all__ = ["Mask", "Planes", "checked_seed", "engine", "names", "order_in"]

Planes = NDArray[np.float32]
Mask = NDArray[np.int8]


def checked_seed(seed: SupportsIndex) -> int:
    number = index(seed)
    if not -(2**63) <= number < 2**63:
        raise ValueError(f"the seed {number} does not fit in a signed 64-bit integer")
    return number


def names(given: Iterable[str]) -> list[str]:
    """One name alone would otherwise be taken for its letters."""
    return [given] if isinstance(given, str) else list(given)


def order_in(encoded: bytes | None) -> Order | None:
    return None if encoded is None else Order.FromString(encoded)
