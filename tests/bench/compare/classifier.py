"""Tells twins apart by the best threshold on any one feature of a trial's waits."""

import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass

Feature = Callable[[Sequence[float]], float]


def early_mean(waits: Sequence[float]) -> float:
    """Of the first third, which is when work that begins with the trial would show."""
    return statistics.fmean(waits[: math.ceil(len(waits) / 3)])


FEATURES: list[Feature] = [
    statistics.fmean,
    statistics.median,
    statistics.pstdev,
    min,
    max,
    early_mean,
]


@dataclass(frozen=True)
class Trial:
    # Whether it was played in the twin with more to hide.
    has_more: bool
    waits_ms: Sequence[float]


@dataclass(frozen=True)
class Rule:
    feature: Feature
    threshold: float
    more_is_above: bool

    def accuracy(self, trials: Sequence[Trial]) -> float:
        return statistics.fmean(
            ((self.feature(trial.waits_ms) > self.threshold) == self.more_is_above)
            == trial.has_more
            for trial in trials
        )


def best_rule(feature: Feature, trials: Sequence[Trial]) -> Rule:
    # Counts how many more are right than wrong, as the threshold rises past each trial.
    lead = sum(1 if trial.has_more else -1 for trial in trials)
    leads: dict[float, int] = {}
    for value, has_more in sorted((feature(trial.waits_ms), trial.has_more) for trial in trials):
        lead += -2 if has_more else 2
        leads[value] = lead
    threshold = max(leads, key=lambda value: abs(leads[value]))
    # Work can shorten a wait too, by keeping a processor awake.
    return Rule(feature, threshold, more_is_above=leads[threshold] > 0)


def accuracy(training: Sequence[Trial], test: Sequence[Trial]) -> float:
    rules = [best_rule(feature, training) for feature in FEATURES]
    return max(rules, key=lambda rule: rule.accuracy(training)).accuracy(test)
