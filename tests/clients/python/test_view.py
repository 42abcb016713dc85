"""The view that a client works out is the server's, after every kind of event."""

import asyncio
import contextlib

from support import DUEL, asynchronous, built_in_bot, bundled, check_view
from vedette import Client, apply_update
from vedette.v1 import free_play_pb2 as by_hand
from vedette.v1 import order_pb2 as orders
from vedette.v1 import post_pb2 as post
from vedette.v1 import referee_pb2 as powers
from vedette.v1.board_pb2 import Hazard, Place
from vedette.v1.event_pb2 import Event
from vedette.v1.order_pb2 import Order
from vedette.v1.query_pb2 import AskView, Query
from vedette.v1.unit_pb2 import Unit
from vedette.v1.view_pb2 import Snapshot

# Sealed orders, smoke, tactical hexes, looks, and facing that follows movement.
SCENARIOS = ["vessen-ford", "marlpit-heath", "varreval-hedgerows", "zelna-post-road", "cape-verrin"]


async def follow(client, view, updates, kinds):
    """The game runs ahead, so each snapshot is compared once the updates have reached it."""
    fresh = None
    async for update in updates:
        kinds.update(event.WhichOneof("kind") for event in update.events)
        apply_update(view, update)
        if fresh is None:
            fresh = (await client.query(Query(view=AskView()))).view
        if fresh.sequence == view.sequence:
            assert view == fresh
            fresh = None
    assert view == client.view
    await check_view(client)


@contextlib.asynccontextmanager
async def followed(links, kinds):
    async with contextlib.AsyncExitStack() as stack:
        seats = {name: await stack.enter_async_context(Client(links[name])) for name in links}
        followers = asyncio.gather(
            *(
                follow(
                    seat, Snapshot.FromString(seat.view.SerializeToString()), seat.updates(), kinds
                )
                for seat in seats.values()
            )
        )
        yield seats
        await followers


async def play(seats, script):
    for name, order in script:
        await seats[name].order(order)
        for seat in seats.values():
            await check_view(seat)


async def watch_bots(server, name, kinds):
    links = server.host(scenario="seed = 1\n" + bundled(name))
    with contextlib.ExitStack() as bots:
        async with followed(links, kinds):
            for seat in links.keys() - {"referee"}:
                bots.enter_context(built_in_bot(links[seat]))


async def play_referee_script(server, kinds):
    async with followed(server.host(scenario=DUEL), kinds) as seats:
        extra = Unit(id="extra", side="blue", at=Place(hex="1009"))
        ruling = powers.RuleOnSight(unit="extra", side="red", ruling="SIGHT_RULING_HIDE")
        script = [
            ("blue", Order(open_table=orders.OpenTable(consent=True))),
            *[("blue", Order(chat=orders.Chat(text=str(line)))) for line in range(205)],
            ("referee", Order(add_unit=powers.AddUnit(unit=extra))),
            ("referee", Order(rule_on_sight=ruling)),
            ("referee", Order(remove=powers.Remove(units=["extra"]))),
            ("referee", Order(destroy=powers.Destroy(units=["a1"]))),
            ("referee", Order(rewind=powers.Rewind(sequence=0))),
            ("blue", Order(open_table=orders.OpenTable(consent=False))),
            ("referee", Order(pause=powers.Pause(paused=True))),
            ("referee", Order(pause=powers.Pause(paused=False))),
            ("blue", Order(concede=orders.Concede())),
        ]
        await play(seats, script)


async def play_by_hand(server, kinds):
    async with followed(server.host(scenario=bundled("aldwater-bridges")), kinds) as seats:
        mines = Hazard(side="red", at=Place(hex="0606"), name="Minefield")
        script = [
            ("red", Order(place_hazard=by_hand.PlaceHazard(hazard=mines))),
            ("blue", Order(move=orders.Move(units=["b1"], path=[mines.at]))),
            ("blue", Order(remove_hazard=by_hand.RemoveHazard(hazard=mines))),
            *[("blue", Order(edit_unit=powers.EditUnit(id="b1", name=str(n)))) for n in range(22)],
            ("blue", Order(destroy=powers.Destroy(units=["b1"]))),
            ("red", Order(destroy=powers.Destroy(units=["r1"]))),
            ("blue", Order(undo=by_hand.Undo())),
            ("red", Order(step_turn=by_hand.StepTurn())),
            ("referee", Order(end_game=by_hand.EndGame())),
        ]
        await play(seats, script)


async def play_by_post(server, kinds):
    async with followed(server.host(scenario=bundled("sarn-valley")), kinds) as seats:
        everyone = seats["referee"].view.briefing.seats
        writer, reader, _ = [seat for seat in everyone if seat.side == "republic"]
        own = next(unit for unit in seats[writer.name].view.units if unit.movement > 0)
        script = [
            (writer.name, Order(letter=post.SendLetter(to=reader.name, enclose_map=True))),
            (writer.name, Order(march=orders.March(units=[own.id], path=[Place(hex="1010")]))),
            (writer.name, Order(wait=orders.Wait())),
            *[("referee", Order(end_phase=orders.EndPhase()))] * 12,
            (writer.name, Order(wait=orders.Wait(stop=True))),
            ("referee", Order(end_game=by_hand.EndGame())),
        ]
        await play(seats, script)


@asynchronous
async def test_every_kind_of_event_gives_the_servers_view(server):
    kinds = set()
    await play_referee_script(server, kinds)
    await play_by_hand(server, kinds)
    await play_by_post(server, kinds)
    for name in SCENARIOS:
        await watch_bots(server, name, kinds)
    assert kinds == {field.name for field in Event.DESCRIPTOR.oneofs_by_name["kind"].fields}
