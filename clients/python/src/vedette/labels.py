"""The hex numbers that are printed on a map, as board.proto lays down."""

from functools import cached_property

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
        self._digits = 3 if max(hex_map.columns, hex_map.rows) > 99 else 2

    def label_of(self, code: str) -> str:
        """The printed label of a `Place.hex`. Raises ValueError if that is not on the map."""
        if len(code) == 2 * self._digits and code.isascii() and code.isdigit():
            column, row = int(code[: self._digits]), int(code[self._digits :])
            if 1 <= column <= self._map.columns and 1 <= row <= self._map.rows:
                return self._label(column, row)
        raise ValueError(f"{code!r} is not a hex of this map")

    def hex_of(self, label: str) -> str:
        """The `Place.hex` with this label, in any letter case. Raises ValueError if none has it."""
        code = self._codes.get(label.strip().casefold())
        if code is None:
            raise ValueError(f"no hex of this map is labelled {label!r}")
        return code

    @cached_property
    def _codes(self) -> dict[str, str]:
        return {
            self._label(column, row).casefold(): self._code(column, row)
            for column in range(1, self._map.columns + 1)
            for row in range(1, self._map.rows + 1)
        }

    def _code(self, column: int, row: int) -> str:
        return f"{column:0{self._digits}}{row:0{self._digits}}"

    def _label(self, column: int, row: int) -> str:
        for sheet in self._map.numbering:
            across, down = column - sheet.first_column, row - sheet.first_row
            if 0 <= across < sheet.columns and 0 <= down < sheet.rows:
                label = sheet.pattern.replace("{column}", _name(sheet.column_names, across, down))
                return label.replace("{row}", _name(sheet.row_names, down, across))
        return self._code(column, row)
