"""The pieces from which the parts write their scenarios, and moves that are always legal."""

import itertools
import json
from collections.abc import Iterator

from sockets import Message

# Enough for a unit to go to and fro for a whole run.
ENDLESS = 1_000_000


def keys(**values: object) -> str:
    # JSON's strings, numbers and lists are TOML's too.
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in values.items())


def entry(table: str, **values: object) -> str:
    return f"[[{table}]]\n{keys(**values)}"


def opening(rules: str, board: Message, first: str = "blue", play: str = "in-turn") -> str:
    """Blue and red, with one phase to a turn. The seed gives twins the same briefing."""
    sides = ["blue", "red"] if first == "blue" else ["red", "blue"]
    return (
        keys(format=1, rules=rules, turns=10_000, phases=["movement"], play=play, seed=1)
        + f"[map]\n{keys(**board)}"
        + "".join(entry("side", id=side) for side in sides)
    )


def hex_at(column: int, row: int, digits: int = 2) -> str:
    return f"{column:0{digits}}{row:0{digits}}"


def duel() -> str:
    """A unit for each side, named after it, and too far from the other ever to see it."""
    return (
        opening("operational-hex", {"columns": 20, "rows": 20})
        + entry("unit", id="blue", side="blue", at="0101", movement=ENDLESS)
        + entry("unit", id="red", side="red", at="2001", movement=ENDLESS)
    )


def to_and_fro(unit: str, there: Message, back: Message) -> Iterator[Message]:
    return itertools.cycle({"move": {"units": [unit], "path": [place]}} for place in (there, back))


def steps(side: str) -> Iterator[Message]:
    """For a unit of the duel, which is back where it began after any even number."""
    column = "01" if side == "blue" else "20"
    return to_and_fro(side, {"hex": f"{column}02"}, {"hex": f"{column}01"})


def point(x: float, y: float) -> Message:
    return {"point": {"x": x, "y": y}}


def rectangle(left: float, top: float, width: float, depth: float) -> list[list[float]]:
    return [[left, top], [left + width, top], [left + width, top + depth], [left, top + depth]]


def behind_a_wood(mover: str, watchers: int) -> str:
    """The side to play has one model. The other's are near, but a wood hides them."""
    other = "red" if mover == "blue" else "blue"
    return (
        opening("miniatures", {"width": 72, "depth": 48}, mover)
        + entry("map.area", terrain="woods", outline=rectangle(10, -1, 6, 50))
        + entry("unit", id="mover", side=mover, at=[4, 18], movement=ENDLESS)
        + "".join(
            entry("unit", id=f"w{n}", side=other, at=[20 + n // 20 * 1.5, 9 + n % 20 * 1.5])
            for n in range(watchers)
        )
    )


def marches(inches: float) -> Iterator[Message]:
    """Along the wood. Sight is judged at each quarter of an inch, for each watcher."""
    return to_and_fro("mover", point(4, 18 + inches), point(4, 18))
