"""A `Place.hex`, and the column and row that it stands for, each counted from 1."""

from vedette.v1.board_pb2 import HexMap


class HexCodes:
    def __init__(self, hex_map: HexMap) -> None:
        self.columns = hex_map.columns
        self.rows = hex_map.rows
        self._digits = 3 if max(self.columns, self.rows) > 99 else 2

    def has(self, column: int, row: int) -> bool:
        return 1 <= column <= self.columns and 1 <= row <= self.rows

    def write(self, column: int, row: int) -> str:
        return f"{column:0{self._digits}}{row:0{self._digits}}"

    def read(self, code: str) -> tuple[int, int]:
        if len(code) == 2 * self._digits and code.isascii() and code.isdigit():
            column, row = int(code[: self._digits]), int(code[self._digits :])
            if self.has(column, row):
                return column, row
        raise ValueError(f"{code!r} is not a hex of this map")
