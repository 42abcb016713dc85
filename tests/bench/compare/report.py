"""Figures and targets, as Markdown tables."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from figures import Figures

Side = Literal["at most", "at least"]


@dataclass(frozen=True)
class Table:
    title: str
    head: list[str]
    rows: list[list[str]]


@dataclass(frozen=True)
class Target:
    what: str
    measured: float | None
    side: Side
    bound: float
    unit: str = "times"

    def verdict(self) -> str:
        if self.measured is None:
            return "not measured"
        met = self.measured <= self.bound if self.side == "at most" else self.measured >= self.bound
        return "met" if met else "**missed**"


@dataclass(frozen=True)
class Findings:
    table: Table
    targets: list[Target]
    more_tables: Sequence[Table] = ()


def number(value: float | None) -> str:
    """Three significant digits, or all the whole ones."""
    if value is None:
        return ""
    if value == 0 or not math.isfinite(value):
        return f"{value:.0f}"
    return f"{value:,.{max(0, 2 - math.floor(math.log10(abs(value))))}f}"


def ratio(figures: Mapping[str, Figures], over: str, under: str, figure: str) -> float | None:
    top, bottom = (figures.get(name, {}).get(figure) for name in (over, under))
    return top / bottom if top is not None and bottom else None


def figures_table(title: str, figures: Mapping[str, Figures], columns: Mapping[str, str]) -> Table:
    """A row for each contender. `columns` maps figures to their headings."""
    rows = [[name, *(number(row.get(key)) for key in columns)] for name, row in figures.items()]
    return Table(title, ["", *columns.values()], rows)


def targets_table(targets: list[Target]) -> Table:
    rows = [
        [
            each.what,
            f"{each.side} {each.bound:.3g} {each.unit}",
            number(each.measured),
            each.verdict(),
        ]
        for each in targets
    ]
    return Table("Targets", ["", "Target", "Measured", ""], rows)


def print_table(table: Table) -> None:
    rule = ["---", *["---:"] * (len(table.head) - 1)]
    lines = [f"| {' | '.join(cells)} |" for cells in [table.head, rule, *table.rows]]
    print("", f"## {table.title}", "", *lines, sep="\n", flush=True)
