"""What one player's seat knows, and the games that agree with that."""

from collections.abc import Iterable
from operator import index
from typing import Self, SupportsIndex

from vedette._native import Mask, Planes, checked_seed, engine, names, order_in
from vedette.layout import Layout
from vedette.simulation import Simulation
from vedette.v1.briefing_pb2 import Briefing
from vedette.v1.event_pb2 import Update
from vedette.v1.order_pb2 import Order
from vedette.v1.query_pb2 import LegalOrders
from vedette.v1.unit_pb2 import Unit
from vedette.v1.view_pb2 import Snapshot


class Belief:
    """It is made from the seat's briefing and transcript alone, so it works on any server.

    A member with no comment is as in a Simulation, for this seat.
    """

    __slots__ = ("_belief",)

    def __init__(self, opening: Snapshot) -> None:
        """Raises ValueError unless the snapshot has a player's briefing."""
        self._belief = engine.Belief(opening.SerializeToString())

    def copy(self) -> Self:
        other = type(self).__new__(type(self))
        other._belief = self._belief.copy()
        return other

    __copy__ = copy

    def __deepcopy__(self, _: object) -> Self:
        return self.copy()

    def hear(self, news: Update | Snapshot) -> None:
        """Ignores an update that it has. Raises ValueError if one was missed: give a snapshot."""
        if isinstance(news, Update):
            self._belief.hear_update(news.SerializeToString())
        elif isinstance(news, Snapshot):
            self._belief.hear_snapshot(news.SerializeToString())
        else:
            raise TypeError(f"a belief hears an Update or a Snapshot, not {type(news).__name__}")

    def expect(self, forces: Iterable[Unit]) -> None:
        """Sets the other sides' presumed starting forces. Each unit needs a `side` and an `at`."""
        self._belief.expect([unit.SerializeToString() for unit in forces])

    def sample(self, seed: SupportsIndex) -> Simulation:
        """A game in which the seat has just this view, with a guess for all that is hidden."""
        return Simulation._holding(self._belief.sample(checked_seed(seed)))

    def seat(self) -> str:
        return self._belief.seat()

    def briefing(self) -> Briefing:
        return Briefing.FromString(self._belief.briefing())

    def view(self) -> Snapshot:
        return Snapshot.FromString(self._belief.view())

    def legal_orders(self, units: Iterable[str] = ()) -> LegalOrders:
        return LegalOrders.FromString(self._belief.legal_orders(names(units)))

    def advice(self) -> Order | None:
        return order_in(self._belief.advice())

    def layout(self) -> Layout:
        return Layout(self._belief.layout())

    def observe(self) -> Planes:
        return self._belief.observe()

    def action_mask(self) -> Mask:
        return self._belief.action_mask()

    def step(self, action: SupportsIndex) -> Order | None:
        """Makes one choice. If that completes an order, returns it for the caller to send."""
        return order_in(self._belief.step(index(action)))
