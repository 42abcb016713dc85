"""A whole game in memory, under the same umpire as on a server."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from operator import index
from typing import Self, SupportsIndex

from vedette._native import Mask, Planes, checked_seed, engine, names, order_in
from vedette.layout import Layout
from vedette.v1.event_pb2 import Update
from vedette.v1.order_pb2 import Order, Rejection
from vedette.v1.query_pb2 import LegalOrders
from vedette.v1.view_pb2 import Result, Snapshot

#: The built-in bots' names. The first is the default.
BOTS = tuple(engine.BOTS)


@dataclass(frozen=True)
class Answer:
    #: If this is set, nothing has happened.
    rejection: Rejection | None
    #: Each seat that learned something, with its update, in the order of sending.
    told: list[tuple[str, Update]]


class Simulation:
    """It has no clock. A copy is an independent game, with the same future dice.

    An unknown seat, unit or bot, or a scenario that cannot be read, raises ValueError.
    """

    __slots__ = ("_game",)

    def __init__(self, scenario: str | os.PathLike[str], seed: SupportsIndex = 0) -> None:
        """From a scenario's path, or the name of a bundled one. The seed replaces its own."""
        self._game = engine.Simulation(os.fspath(scenario), checked_seed(seed))

    @classmethod
    def from_toml(cls, toml: str, seed: SupportsIndex = 0) -> Self:
        """From a scenario's text, into which any files that it names must be packed."""
        return cls._holding(engine.Simulation.from_toml(toml, checked_seed(seed)))

    @classmethod
    def _holding(cls, game: engine.Simulation) -> Self:
        simulation = cls.__new__(cls)
        simulation._game = game
        return simulation

    def copy(self) -> Self:
        return self._holding(self._game.copy())

    __copy__ = copy

    def __deepcopy__(self, _: object) -> Self:
        return self.copy()

    def restarted(self, seed: SupportsIndex) -> Self:
        """A new game of this scenario, which is quicker than reading it again."""
        return self._holding(self._game.restarted(checked_seed(seed)))

    def seats(self) -> list[str]:
        """The sides in order of play, "referee", and then any commanders."""
        return self._game.seats()

    def awaited(self) -> list[str]:
        """The seats that the game is waiting for. Empty once it is over."""
        return self._game.awaited()

    def result(self) -> Result | None:
        result = self._game.result()
        return None if result is None else Result.FromString(result)

    def reward(self, seat: str) -> float:
        """1 once the seat has won, -1 once it has lost, and otherwise 0."""
        return self._game.reward(seat)

    def view(self, seat: str) -> Snapshot:
        """What the seat knows, without its briefing. The referee's view is the truth."""
        return Snapshot.FromString(self._game.view(seat))

    def snapshot(self, seat: str) -> Snapshot:
        """The view with the briefing, as a server sends it to a seat that joins."""
        return Snapshot.FromString(self._game.snapshot(seat))

    def legal_orders(self, seat: str, units: Iterable[str] = ()) -> LegalOrders:
        """For these units, or for all that the seat commands."""
        return LegalOrders.FromString(self._game.legal_orders(seat, names(units)))

    def advice(self, seat: str, bot: str = BOTS[0]) -> Order | None:
        """What that bot would do, from the seat's knowledge alone. None unless it is awaited."""
        return order_in(self._game.advice(seat, bot))

    def apply(self, seat: str, order: Order) -> Answer:
        """Gives the order an id of its own, and carries it out if it is legal."""
        rejection, told = self._game.apply(seat, order.SerializeToString())
        return Answer(
            None if rejection is None else Rejection.FromString(rejection),
            [(listener, Update.FromString(update)) for listener, update in told],
        )

    def play_others(self, seats: Iterable[str], bot: str = BOTS[0]) -> None:
        """Has the bot play every other seat, until one of these is awaited or the game ends."""
        self._game.play_others(names(seats), bot)

    def layout(self) -> Layout:
        return Layout(self._game.layout())

    def observe(self, seat: str) -> Planes:
        """What the seat knows, and its half-made choice, as planes of numbers from 0 to 1."""
        return self._game.observe(seat)

    def action_mask(self, seat: str) -> Mask:
        """1 for each action that `step` will take. All 0 unless the seat is awaited."""
        return self._game.action_mask(seat)

    def step(self, seat: str, action: SupportsIndex) -> Order | None:
        """Makes one choice. If that completes an order, carries it out and returns it.

        A masked action raises ValueError, and changes nothing.
        """
        return order_in(self._game.step(seat, index(action)))
