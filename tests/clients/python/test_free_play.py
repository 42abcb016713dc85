"""Two clients play by hand, with no referee."""

import base64
import random
import struct
import zlib

from support import asynchronous, bundled, check_view, manual
from vedette import Client, HexLabels
from vedette.v1 import free_play_pb2 as by_hand
from vedette.v1.board_pb2 import Place
from vedette.v1.event_pb2 import HALT_CAUSE_HAZARD, HALT_CAUSE_ZONE_OF_CONTROL
from vedette.v1.order_pb2 import Move, Order
from vedette.v1.referee_pb2 import EditUnit
from vedette.v1.view_pb2 import ENDING_AGREED


def event_of(update, kind):
    return next(getattr(event, kind) for event in update.events if event.HasField(kind))


def noise_png(seed, side):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    noise = random.Random(seed)
    rows = b"".join(b"\0" + noise.randbytes(3 * side) for _ in range(side))
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    chunks = [header, b"IDAT" + zlib.compress(rows), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))


def pictured_scenario(sides_of_pictures):
    """Blue has a counter for each picture. Red has one more, out of sight."""
    text = """
        format = 1
        rules = "plain"
        free_play = true
        map = { columns = 12, rows = 12 }
        side = [{ id = "blue" }, { id = "red" }]
    """
    for index, side in enumerate([8, *sides_of_pictures]):
        owner, at = ("blue", "0101") if index else ("red", "1212")
        text += f"""
            [[unit]]
            id = "u{index}"
            side = "{owner}"
            at = "{at}"
            picture = "{index}.png"
            [[file]]
            name = "{index}.png"
            base64 = "{base64.b64encode(noise_png(index, side)).decode()}"
        """
    return text


@asynchronous
async def test_a_minefield_a_step_loss_and_an_agreed_end(server):
    links = server.host("referee=none", bundled("aldwater-bridges"))
    async with Client(links["blue"]) as blue, Client(links["red"]) as red:
        labels = HexLabels(blue.view.briefing.map.hex)
        assert not blue.view.hazards

        path = [Place(hex=labels.hex_of(label)) for label in ("F6", "G6", "H6", "I6")]
        moved = await blue.order(Order(move=Move(units=["b1"], path=path)))
        assert event_of(moved, "move_halted").cause == HALT_CAUSE_HAZARD
        assert event_of(moved, "path_taken").to == path[2]
        met = [(each.name, labels.label_of(each.at.hex)) for each in blue.view.hazards]
        assert met == [("Minefield", "H6")]

        await blue.order(Order(edit_unit=EditUnit(id="b1", face=1)))
        assert blue.view.units[0].strength == 3
        assert [edit.kind for edit in blue.view.edits] == ["editUnit"]

        await blue.order(Order(show=by_hand.Show(units=["b1"])))
        await check_view(red)
        shown = next(each for each in red.view.contacts if each.at == path[2])
        assert [unit.factors for unit in shown.contents.units] == ["3-2-8"]
        assert not red.view.edits

        for seat in (blue, red):
            await seat.order(Order(end_game=by_hand.EndGame(winners=["red"])))
        for seat in (blue, red):
            await check_view(seat)
            assert (seat.view.result.ending, seat.view.result.winners) == (ENDING_AGREED, ["red"])


@asynchronous
async def test_the_guides_scenario_stops_a_mover_beside_a_hidden_enemy(server):
    scenario = manual("free-play.md").split("```toml\n")[1].split("```")[0]
    async with Client(server.host(scenario=scenario)["blue"]) as blue:
        labels = HexLabels(blue.view.briefing.map.hex)
        assert not blue.view.contacts

        path = [Place(hex=labels.hex_of(label)) for label in ("C4", "D4", "E4", "F4", "F5")]
        moved = await blue.order(Order(move=Move(units=["guards"], path=path)))
        assert event_of(moved, "move_halted").cause == HALT_CAUSE_ZONE_OF_CONTROL
        assert [labels.label_of(each.at.hex) for each in blue.view.contacts] == ["G4"]

        await blue.order(Order(bring_on=by_hand.BringOn(units=["reserve"], at=path[2])))
        assert [labels.label_of(unit.at.hex) for unit in blue.view.units] == ["F4", "E4"]


@asynchronous
async def test_pictures_come_whole_however_many_and_none_that_is_hidden(server):
    # More than one query may name, and more than one reply holds.
    sides = [256] * 12 + [8] * 200
    links = server.host(scenario=pictured_scenario(sides))
    async with Client(links["blue"]) as blue, Client(links["red"]) as red:
        own = [unit.faces[0].picture for unit in blue.view.units]
        hidden = red.view.units[0].faces[0].picture

        pictures = await blue.pictures([hidden, *own, "no-such-picture", own[0]])
        assert list(pictures) == own
        assert [struct.unpack(">I", each.data[16:20])[0] for each in pictures.values()] == sides
        assert {each.media_type for each in pictures.values()} == {"image/png"}
        assert list(await red.pictures(hidden)) == [hidden]
