"""The hex numbers that are printed on a map, as board.proto lays down."""

from functools import cached_property

from vedette._codes import HexCodes
from vedette.v1.board_pb2 import Axis, HexMap


def _name(axis: Axis, along: int, across: int) -> str:
    shift = axis.shifts[across] if axis.shifts else 0
    return axis.names[axis.first + axis.step * along + shift]


class HexLabels:
    """Turns a `Place.hex` into the label that people know it by, and back.

    On a map with no numbering of its own, the two are the same.
    """

    def __init__(self, hex_map: HexMap) -> None:
        # A copy, since a view changes in place.
        self._map = HexMap(columns=hex_map.columns, rows=hex_map.rows, numbering=hex_map.numbering)
        self._codes = HexCodes(hex_map)

    def label_of(self, code: str) -> str:
        """The printed label of a `Place.hex`. Raises ValueError if that is not on the map."""
        return self._label(*self._codes.read(code))

    def hex_of(self, label: str) -> str:
        """The `Place.hex` with this label, in any letter case. Raises ValueError if none has it."""
        code = self._by_label.get(label.strip().casefold())
        if code is None:
            raise ValueError(f"no hex of this map is labelled {label!r}")
        return code

    @cached_property
    def _by_label(self) -> dict[str, str]:
        return {
            self._label(column, row).casefold(): self._codes.write(column, row)
            for column in range(1, self._map.columns + 1)
            for row in range(1, self._map.rows + 1)
        }

    def _label(self, column: int, row: int) -> str:
        for sheet in self._map.numbering:
            across, down = column - sheet.first_column, row - sheet.first_row
            if 0 <= across < sheet.columns and 0 <= down < sheet.rows:
                label = sheet.pattern.replace("{column}", _name(sheet.column_names, across, down))
                return label.replace("{row}", _name(sheet.row_names, down, across))
        return self._codes.write(column, row)
