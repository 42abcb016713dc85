"""Reads what tools print, and takes medians of interleaved runs."""

import json
import statistics
from collections.abc import Callable, Mapping
from typing import Any

from bench import BenchError, progress

# Every contender's figures go by the names that `vedette load` gives them.
Figures = dict[str, float]


def json_object(text: str, tool: str) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except ValueError:
        value = None
    if not isinstance(value, dict):
        raise BenchError(f"{tool} should print a JSON object, but printed {text[:200]!r}")
    return value


def pick(printed: Mapping[str, Any], names: Mapping[str, str], tool: str) -> Figures:
    """Takes the numbers that `names` maps our names to."""
    figures = {}
    for ours, theirs in names.items():
        try:
            figures[ours] = float(printed[theirs])
        except (KeyError, TypeError, ValueError):
            raise BenchError(f"{tool} printed no number for {theirs}") from None
    return figures


def interleave(
    part: str, runs: int, contenders: Mapping[str, Callable[[], Figures]]
) -> dict[str, list[Figures]]:
    """Takes the contenders in turn, so that a slow spell of the machine falls on them all."""
    results: dict[str, list[Figures]] = {name: [] for name in contenders}
    for number in range(1, runs + 1):
        for name, measure in contenders.items():
            progress(f"{part}: {name}, run {number} of {runs}")
            results[name].append(measure())
    return results


def medians(results: Mapping[str, list[Figures]]) -> dict[str, Figures]:
    return {
        name: {figure: statistics.median(run[figure] for run in runs) for figure in runs[0]}
        for name, runs in results.items()
    }
