"""Distances, neighbours and paths on a map of hexes."""

import heapq
import math
from collections.abc import Callable

from vedette._codes import HexCodes
from vedette.v1 import board_pb2
from vedette.v1.board_pb2 import HexMap

# Whether a stagger's hexes have flat tops, and whether its odd lines are the shifted ones.
_STAGGERS = {
    board_pb2.STAGGER_EVEN_COLUMNS_LOW: (True, False),
    board_pb2.STAGGER_ODD_COLUMNS_LOW: (True, True),
    board_pb2.STAGGER_EVEN_ROWS_RIGHT: (False, False),
    board_pb2.STAGGER_ODD_ROWS_RIGHT: (False, True),
}
# In axial coordinates, the same six steps lead from any hex to its neighbours.
_STEPS = (0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)


class HexGrid:
    """Hexes are given as in `Place.hex`. One that is not on the map raises ValueError."""

    def __init__(self, hex_map: HexMap) -> None:
        if hex_map.stagger not in _STAGGERS:
            raise ValueError("that is not a map of hexes; give `view.briefing.map.hex` of one")
        self._codes = HexCodes(hex_map)
        self._is_flat, self._shifts_odd = _STAGGERS[hex_map.stagger]

    def position_of(self, code: str) -> tuple[int, int]:
        """Its column and row, each counted from 1."""
        return self._codes.read(code)

    def hex_at(self, column: int, row: int) -> str:
        if not self._codes.has(column, row):
            raise ValueError(f"this map has no hex in column {column} and row {row}")
        return self._codes.write(column, row)

    def distance(self, start: str, end: str) -> int:
        """The fewest steps between them, whatever the ground."""
        (line, along), (end_line, end_along) = self._axial(start), self._axial(end)
        across, down = end_line - line, end_along - along
        return max(abs(across), abs(down), abs(across + down))

    def neighbours(self, code: str) -> list[str]:
        """Six, or fewer at the map's edge."""
        line, along = self._axial(code)
        around = (self._position(line + across, along + down) for across, down in _STEPS)
        return [self._codes.write(*each) for each in around if self._codes.has(*each)]

    def path(
        self, start: str, end: str, cost: Callable[[str, str], float | None] = lambda _, __: 1
    ) -> list[str] | None:
        """The cheapest way, without its start, as a `Move` wants it. None if there is no way.

        `cost` is that of a step from one hex to the next, or None if it cannot be taken.
        """
        spent = {start: 0.0}
        before: dict[str, str] = {}
        # Of equally cheap hexes, the nearest to the end is tried first.
        frontier = [(0.0, self.distance(start, end), start)]
        while frontier:
            so_far, _, here = heapq.heappop(frontier)
            if here == end:
                return _way_to(end, before)
            if so_far > spent[here]:
                continue
            for there in self.neighbours(here):
                step = cost(here, there)
                if step is not None and not step >= 0:
                    raise ValueError(f"the step {here} to {there} costs {step}; give 0 or more")
                if step is not None and so_far + step < spent.get(there, math.inf):
                    spent[there], before[there] = so_far + step, here
                    heapq.heappush(frontier, (so_far + step, self.distance(there, end), there))
        return None

    def _axial(self, code: str) -> tuple[int, int]:
        column, row = self._codes.read(code)
        line, along = (column, row) if self._is_flat else (row, column)
        return line, along - self._drift(line)

    def _position(self, line: int, along: int) -> tuple[int, int]:
        along += self._drift(line)
        return (line, along) if self._is_flat else (along, line)

    def _drift(self, line: int) -> int:
        return (line if self._shifts_odd else line + 1) // 2


def _way_to(end: str, before: dict[str, str]) -> list[str]:
    way = []
    while end in before:
        way.append(end)
        end = before[end]
    return way[::-1]
