"""Plays at random in one way, in a process that has the wheel, and prints its rates as JSON.

Usage: stepper.py WAY SCENARIO CPU_SECONDS [ADDRESS ADMIN_TOKEN SERVER_PID]
"""

import asyncio
import json
import os
import random
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np

from program import Server
from sockets import create_game
from vedette import Batch, Client, Simulation

BATCH_SIZE = 64
done: Counter[str] = Counter()


def simulation_player(scenario: str) -> Callable[[], None]:
    first = Simulation(scenario)

    def play() -> None:
        game = first.restarted(random.getrandbits(32))
        steps = orders = 0
        while game.result() is None:
            seat = game.awaited()[0]
            _, mask = game.observe(seat), game.action_mask(seat)
            orders += game.step(seat, random.choice(mask.view(bool).nonzero()[0])) is not None
            steps += 1
        done.update(steps=steps, orders=orders)

    return play


def batch_player(scenario: str) -> Callable[[], None]:
    game = Simulation(scenario)
    batch = Batch(game, game.seats()[0], BATCH_SIZE, bot="random")
    _, masks = batch.reset(0)
    dice = np.random.default_rng(0)

    def play() -> None:
        nonlocal masks
        games, actions = masks.view(bool).nonzero()
        counts = np.bincount(games)
        _, masks, _, _ = batch.step(actions[counts.cumsum() - counts + dice.integers(counts)])
        done.update(steps=BATCH_SIZE)

    return play


async def step_by_planes(seat: Client) -> None:
    _, mask = seat.observe(), seat.action_mask()
    order = await seat.step(random.choice(mask.view(bool).nonzero()[0]))
    done.update(steps=1, orders=int(order is not None))


async def step_by_orders(seat: Client) -> None:
    legal = (await seat.legal_orders()).orders
    await seat.order(random.choice([order for order in legal if not order.HasField("concede")]))
    done.update(steps=1, orders=1)


def socket_player(scenario: str, server: Server, way: str) -> Callable[[], None]:
    async def hold(link: str) -> None:
        async with Client(link) as seat:
            while await seat.wait_for_turn():
                await (step_by_planes if way == "planes" else step_by_orders)(seat)

    async def play() -> None:
        game = create_game(server, "", f"?scenario={scenario}")
        del game.tokens["referee"]
        page = f"http://{server.address}/games/{game.id}"
        await asyncio.gather(*(hold(f"{page}#{token}") for token in game.tokens.values()))

    return lambda: asyncio.run(play())


def cpu_seconds(server: Server | None) -> float:
    """Of this process and the server together."""
    if server is None:
        return time.process_time()
    fields = Path(f"/proc/{server.pid}/stat").read_text().rpartition(")")[2].split()
    return time.process_time() + sum(map(int, fields[11:13])) / os.sysconf("SC_CLK_TCK")


def main(way: str, scenario: str, seconds: str, *where: str) -> None:
    random.seed(0)
    server = Server(where[0], where[1], int(where[2])) if where else None
    if server:
        play = socket_player(scenario, server, way)
    else:
        play = (batch_player if way == "batch" else simulation_player)(scenario)
    start = cpu_seconds(server)
    while (spent := cpu_seconds(server) - start) < float(seconds):
        play()
    print(json.dumps({name: count / spent for name, count in done.items()}))


if __name__ == "__main__":
    main(*sys.argv[1:])
