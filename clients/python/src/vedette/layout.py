"""What a scenario's observations and actions stand for."""

from operator import index
from typing import SupportsIndex

from vedette._native import engine
from vedette.v1.board_pb2 import Place


class Layout:
    """The same for every seat and game of a scenario.

    A cell is `row * columns + column`, counted from 0. The actions are the cells, then the verbs.
    """

    def __init__(self, layout: engine.Layout) -> None:
        self._layout = layout
        #: The names of an observation's planes.
        self.planes = tuple(layout.planes)
        self.verbs = tuple(layout.verbs)
        self.rows = layout.rows
        self.columns = layout.columns
        self.cells = layout.rows * layout.columns
        self.actions = layout.actions
        #: That of an observation.
        self.shape = len(self.planes), self.rows, self.columns

    def place_of(self, cell: SupportsIndex) -> Place:
        """The cell's hex, or on a table the middle of its square."""
        return Place.FromString(self._layout.place_of(index(cell)))

    def cell_of(self, place: Place) -> int:
        return self._layout.cell_of(place.SerializeToString())

    def action_of(self, verb: str) -> int:
        if verb not in self.verbs:
            raise ValueError(f"this game has no verb {verb!r}; it has {', '.join(self.verbs)}")
        return self.cells + self.verbs.index(verb)
