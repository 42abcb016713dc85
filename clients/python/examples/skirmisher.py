"""A whole bot: it shoots at what it sees, and otherwise wanders. Usage: skirmisher.py LINK"""

import asyncio
import random
import sys

from vedette import Client, RejectedError
from vedette.v1.order_pb2 import Order

PREFERENCES = ["assault", "fire", "barrage", "declare_attack", "move", "end_phase"]


def choose(orders: list[Order]) -> Order | None:
    for kind in PREFERENCES:
        if choices := [order for order in orders if order.WhichOneof("kind") == kind]:
            return random.choice(choices)
    return None


async def play(link: str) -> None:
    async with Client(link) as seat:
        while await seat.wait_for_turn():
            legal = await seat.legal_orders()
            try:
                if order := choose(list(legal.orders)):
                    await seat.order(order)
            except RejectedError as error:  # A clock or the referee has moved the game on.
                print("Rejected:", error, file=sys.stderr)
                await asyncio.sleep(1)
        print("Winners:", ", ".join(seat.view.result.winners) or "none")


if __name__ == "__main__":
    asyncio.run(play(sys.argv[1]))
