"""A policy is given the same, and does the same, at a server as in a Simulation."""

import asyncio
import re
from contextlib import AsyncExitStack

import numpy as np
import pytest

from policies import at_random
from support import DUEL, Relay, asynchronous, bundled, say
from vedette import Belief, Client, DisconnectedError, Simulation
from vedette.v1.board_pb2 import Place
from vedette.v1.order_pb2 import Order

TABLE = """
format = 1
rules = "miniatures"
turns = 2
side = [{ id = "blue" }, { id = "red" }]
unit = [{ id = "a1", side = "blue", at = [4, 4] }, { id = "g1", side = "red", at = [60, 40] }]
[map]
kind = "table"
width = 72
depth = 48
area = [{ id = "wood", terrain = "woods", outline = [[50, 30], [72, 30], [72, 48], [50, 48]] }]
"""


async def play_seat(link, policy):
    async with Client(link) as seat:
        while await seat.wait_for_turn():
            await seat.step(policy(seat.observe(), seat.action_mask()))


def play_in_memory(game, policies):
    while game.result() is None:
        seat = game.awaited()[0]
        game.step(seat, policies[seat](game.observe(seat), game.action_mask(seat)))


def kind_of(order):
    return order and order.WhichOneof("kind")


@pytest.mark.parametrize("name", ["varreval-hedgerows", "crow-hill", "vessen-ford"])
@asynchronous
async def test_a_whole_game_is_the_same_at_a_server(server, monkeypatch, name):
    scenario = re.sub(r"^turns = \d+", r"\g<0>\nseed = 7", bundled(name), flags=re.MULTILINE)
    game, policy, kinds = Simulation.from_toml(scenario, seed=7), at_random(1), set()
    async with AsyncExitStack() as stack:
        links = server.host(scenario=scenario).items()
        seats = {seat: await stack.enter_async_context(Client(link)) for seat, link in links}
        news = {seat: client.updates() for seat, client in seats.items()}
        # Lots are drawn by orders' ids, so the two games need the same ones.
        monkeypatch.setattr(Client, "_new_id", lambda _: order.id)
        while game.result() is None:
            seat = game.awaited()[0]
            while seats[seat].view.sequence < game.view(seat).sequence:
                await anext(news[seat])
            planes, mask = seats[seat].observe(), seats[seat].action_mask()
            assert np.array_equal(planes, game.observe(seat))
            assert np.array_equal(mask, game.action_mask(seat))
            action = policy(planes, mask)
            order = game.step(seat, action)
            sent = await seats[seat].step(action)
            assert kind_of(sent) == kind_of(order)
            kinds.add(kind_of(sent))
        assert not await seats["referee"].wait_for_turn()
        assert seats["referee"].view.result == game.result()
    assert kinds > {None, "move", "march", "end_phase"}


@pytest.mark.parametrize(
    ("scenario", "here", "there"),
    [(DUEL, '"1010"', '"1211"'), (TABLE, "[60, 40]", "[66, 44]")],
    ids=["hexes", "table"],
)
@asynchronous
async def test_twin_worlds_give_equal_observations_and_masks(server, scenario, here, there):
    def stand_still(*_):
        return end_phase

    end_phase = Simulation.from_toml(scenario).layout().action_of("end_phase")
    worlds = scenario, scenario.replace(here, there)
    assert len({Simulation.from_toml(each).observe("red").tobytes() for each in worlds}) == 2
    seen = [], [], [], []
    for world, in_memory, at_the_server in zip(worlds, seen[:2], seen[2:], strict=True):
        game = Simulation.from_toml(world)
        play_in_memory(game, {"blue": at_random(1, in_memory), "red": stand_still})
        links = server.host(scenario=world)
        await asyncio.gather(
            play_seat(links["blue"], at_random(1, at_the_server)),
            play_seat(links["red"], stand_still),
        )
    assert len(set(seen[0])) > 5
    assert len({tuple(each) for each in seen}) == 1


def move_to(seat, code):
    """The three actions that move blue's unit there."""
    layout = seat.belief.layout()
    unit, place = layout.cell_of(seat.view.units[0].at), layout.cell_of(Place(hex=code))
    return unit, layout.action_of("move"), place


async def steps(seat, actions):
    return [await seat.step(action) for action in actions]


def check_is_as_if_new(seat):
    fresh = Belief(seat.view)
    assert np.array_equal(seat.observe(), fresh.observe())
    assert np.array_equal(seat.action_mask(), fresh.action_mask())


@asynchronous
async def test_an_action_is_dropped_if_news_has_come_since_its_mask(server):
    links = server.host(scenario=DUEL)
    async with Client(links["blue"]) as blue, Client(links["red"]) as red:
        *choice, place = move_to(blue, "0304")
        await steps(blue, choice)
        assert blue.action_mask()[place]
        news = blue.updates()
        await red.order(say("boo"))
        await anext(news)
        assert await blue.step(place) is None
        assert blue.view.units[0].at.hex == "0303"
        check_is_as_if_new(blue)
        assert (await steps(blue, [*choice, place]))[-1].move.path[-1].hex == "0304"
        await steps(blue, move_to(blue, "0305"))
        assert blue.view.units[0].at.hex == "0305"
        with pytest.raises(ValueError, match="masked"):
            await blue.step(0)


@pytest.mark.parametrize(("chats", "ends_at"), [(0, "0304"), (1, "0303"), (70, "0303")])
@asynchronous
async def test_an_order_outlasts_a_lost_line_unless_news_was_missed(server, chats, ends_at):
    """A snapshot stands for the most chats."""
    links = server.host(scenario=DUEL)
    async with Relay(server) as relay, Client(relay.link_for(links["blue"])) as blue:
        relay.loses_requests = relay.loses_answers = True
        moving = asyncio.create_task(steps(blue, move_to(blue, "0304")))
        await relay.has_lost.wait()
        async with Client(links["red"]) as red:
            await asyncio.gather(*(red.order(say("x" * 4000)) for _ in range(chats)))
        relay.cut()
        assert ((await moving)[-1] is None) == (chats > 0)
        assert blue.view.units[0].at.hex == ends_at
        assert blue.belief.view().sequence == blue.view.sequence
        check_is_as_if_new(blue)


@asynchronous
async def test_a_rewind_brings_back_the_earlier_observation(server):
    links = server.host(scenario=DUEL)
    async with Client(links["blue"]) as blue, Client(links["referee"]) as referee:
        planes, mask = blue.observe(), blue.action_mask()
        await steps(blue, move_to(blue, "0304"))
        await steps(blue, move_to(blue, "0305")[:2])
        news = blue.updates()
        await referee.order(Order(rewind={"sequence": 0}))
        await anext(news)
        assert np.array_equal(blue.observe(), planes)
        assert np.array_equal(blue.action_mask(), mask)
        assert (await steps(blue, move_to(blue, "0403")))[-1] is not None
        with pytest.raises(ValueError, match="player"):
            referee.observe()


def test_a_client_observes_only_once_it_is_connected():
    with pytest.raises(DisconnectedError, match="async with"):
        Client("http://127.0.0.1:8420/games/1#token").observe()
