import asyncio
import logging
import signal
import sys
from contextlib import asynccontextmanager

import pytest
import websockets

from support import DUEL, ROOT, USUAL_DELAY, Relay, asynchronous, check_view
from vedette import Client, DisconnectedError, RefusedError, RejectedError
from vedette.v1 import order_pb2 as orders
from vedette.v1.board_pb2 import Place
from vedette.v1.connection_pb2 import ClientMessage, ServerMessage
from vedette.v1.order_pb2 import Order
from vedette.v1.query_pb2 import AskView, Query
from vedette.v1.referee_pb2 import ReplaceLink
from vedette.v1.view_pb2 import Snapshot

END_PHASE = Order(end_phase=orders.EndPhase())


def move_to(label):
    return Order(move=orders.Move(units=["a1"], path=[Place(hex=label)]))


def chat(text):
    return Order(chat=orders.Chat(text=text))


def said(client):
    return [notice.said.text for notice in client.view.log]


@asynccontextmanager
async def seat_at_a_mock(handler, **options):
    async with websockets.serve(handler, "127.0.0.1", 0) as mock:
        port = next(iter(mock.sockets)).getsockname()[1]
        async with Client(f"http://127.0.0.1:{port}/games/1#token", **options) as seat:
            yield seat


@asynchronous
async def test_an_order_is_answered_or_rejected(server):
    async with Client(server.host(scenario=DUEL)["blue"]) as blue:
        assert await blue.wait_for_turn()
        assert move_to("0304") in (await blue.legal_orders("a1")).orders
        with pytest.raises(RejectedError, match="0909 is not next to 0303") as caught:
            await blue.order(move_to("0909"))
        assert caught.value.rejection.code == orders.REJECTION_CODE_NOT_ADJACENT
        with pytest.raises(RejectedError):
            await blue.query(Query(seat="red", view=AskView()))
        with pytest.raises(ValueError, match="limit"):
            await blue.order(chat("x" * 300_000))
        update = await blue.order(move_to("0304"))
        assert update.events[0].unit_moved.to.hex == blue.view.units[0].at.hex == "0304"
    with pytest.raises(DisconnectedError, match="closed"):
        await blue.order(END_PHASE)
    with pytest.raises(DisconnectedError, match="closed"):
        await blue.wait_for_turn()


@asynchronous
async def test_legal_orders_cover_an_army_of_any_size(server):
    army = "".join(f'{{ id = "b{n}", side = "blue", at = "0101" }}, ' for n in range(410))
    scenario = DUEL.replace("unit = [", f"unit = [{army}")
    async with Client(server.host(scenario=scenario)["blue"]) as blue:
        legal = await blue.legal_orders()
        assert len({each.unit for each in legal.templates if each.kind == "move"}) == 411
        assert legal.next == 0


@pytest.mark.parametrize("loss", ["loses_requests", "loses_answers"])
@asynchronous
async def test_orders_apply_once_and_in_order_when_the_line_drops(server, loss):
    link = server.host(scenario=DUEL)["blue"]
    async with Relay(server) as relay, Client(relay.link_for(link)) as blue:
        setattr(relay, loss, True)
        invite = Order(invite_spectators=orders.InviteSpectators())
        answers = asyncio.gather(*map(blue.order, [invite, *map(chat, "abc")]), blue.legal_orders())
        await relay.has_lost.wait()
        relay.cut()
        invited = (await answers)[0]
        assert said(blue) == ["a", "b", "c"]
        await check_view(blue)
        async with Client(invited.link.url) as spectator:
            assert said(spectator) == ["a", "b", "c"]


@asynchronous
async def test_a_game_goes_on_after_the_server_is_killed(server):
    links = server.host(scenario=DUEL)
    async with Client(links["blue"]) as blue, Client(links["red"]) as red:
        heard = red.updates()
        await blue.order(chat("before"))
        server.process.send_signal(signal.SIGSTOP)
        ending = asyncio.create_task(blue.order(END_PHASE))
        await asyncio.sleep(0.05)
        server.kill()
        server.start()
        await ending
        assert await red.wait_for_turn()
        await red.order(Order(concede=orders.Concede()))
        assert not await blue.wait_for_turn()
        assert blue.view.result.winners == ["blue"]
        assert [update.sequence async for update in heard] == [*range(1, red.view.sequence + 1)]


@asynchronous
async def test_a_long_absence_is_made_up_by_a_snapshot(server):
    links = server.host(scenario=DUEL)
    async with Relay(server) as relay, Client(relay.link_for(links["red"])) as red:
        heard = red.updates()
        relay.loses_answers = True
        async with Client(links["blue"]) as blue:
            await asyncio.gather(*(blue.order(chat("x" * 4000)) for _ in range(70)))
        relay.cut()
        assert isinstance(await anext(heard), Snapshot)
        assert len(said(red)) == 70


@asynchronous
async def test_an_invitation_becomes_a_link_that_was_known_beforehand(server):
    invitation = server.host("referee=none", DUEL)["blue"]
    first = Client(invitation)
    stored = first.link
    async with first:
        server.kill()
        server.start()
        await first.order(chat("mine"))
    async with Client(stored) as again:
        assert said(again) == ["mine"]
    with pytest.raises(RefusedError):
        await Client(invitation).__aenter__()


@asynchronous
async def test_a_replaced_link_is_refused(server):
    links = server.host(scenario=DUEL)
    async with Client(links["red"]) as red, Client(links["referee"]) as referee:
        await referee.order(Order(replace_link=ReplaceLink(seat="red")))
        with pytest.raises(RefusedError):
            await red.wait_for_turn()


@asynchronous
async def test_it_gives_up_on_a_server_that_stays_away_and_logs_no_token(server, caplog):
    caplog.set_level(logging.DEBUG)
    link = server.host(scenario=DUEL)["red"]
    async with Client(link, patience=0.3) as red:
        server.kill()
        with pytest.raises(DisconnectedError, match="cannot reach"):
            await red.wait_for_turn()
    with pytest.raises(DisconnectedError, match="cannot reach"):
        await Client(link, patience=None).__aenter__()
    assert "lost the server" in caplog.text
    assert "BINARY" not in caplog.text
    assert link.partition("#")[2] not in caplog.text


@asynchronous
async def test_it_gives_up_on_a_server_that_greets_it_but_drops_each_order():
    async def greet_and_drop(socket):
        await socket.recv()
        await socket.send(ServerMessage(snapshot=Snapshot()).SerializeToString())
        await socket.recv()

    async with seat_at_a_mock(greet_and_drop, patience=0.3) as seat:
        with pytest.raises(DisconnectedError):
            await asyncio.wait_for(seat.order(END_PHASE), 30)


@asynccontextmanager
async def seat_at_a_busy_server(refusals, heard):
    """The server refuses so many requests as UNAVAILABLE. `heard` gains each that it gets."""

    async def answer(socket):
        await socket.recv()
        await socket.send(ServerMessage(snapshot=Snapshot()).SerializeToString())
        async for frame in socket:
            heard.append(request := ClientMessage.FromString(frame))
            busy = {"code": orders.REJECTION_CODE_UNAVAILABLE} if len(heard) <= refusals else None
            if request.HasField("query"):
                message = ServerMessage(reply={"query_id": request.query.id, "refusal": busy})
            elif busy:
                message = ServerMessage(rejection={"order_id": request.order.id, **busy})
            else:
                message = ServerMessage(update={"order_id": request.order.id})
            await socket.send(message.SerializeToString())

    async with seat_at_a_mock(answer) as seat:
        yield seat


@asynchronous
async def test_what_is_unavailable_is_sent_again_as_it_was_and_before_later_orders():
    heard = []
    async with seat_at_a_busy_server(3, heard) as seat:
        view = Query(view=AskView())
        refused = asyncio.gather(seat.order(chat("a")), seat.order(chat("b")), seat.query(view))
        # Its answer comes after the three refusals.
        await asyncio.create_task(seat.query(view))
        await asyncio.gather(refused, seat.order(chat("c")))
    sent = [each.order for each in heard if each.HasField("order")]
    assert [order.chat.text for order in sent] == ["a", "b", "a", "b", "c"]
    assert sent[:2] == sent[2:4]
    assert len(heard) == 8


@asynchronous
async def test_a_hasty_link_loses_no_order(serve):
    async with Client(serve("--max-orders-per-second", "4").host(scenario=DUEL)["blue"]) as blue:
        await asyncio.gather(*map(blue.order, map(chat, "abcdefg")))
        assert sorted(said(blue)) == list("abcdefg")


@pytest.mark.parametrize(
    "link", ["", "http://h/games/1", "ftp://h/games/1#secret", "http://h/games/1#secret+other"]
)
def test_what_is_no_link_is_named_without_its_token(link):
    with pytest.raises(ValueError, match="link") as caught:
        Client(link)
    assert "secret" not in str(caught.value)


@asynchronous
async def test_the_example_plays_the_servers_bot_to_the_end(server):
    example = ROOT / "clients/python/examples/skirmisher.py"
    assert len(example.read_text().splitlines()) < 40
    link = server.host("scenario=ardennes-crossroads&bot=german")["us"]
    bot = await asyncio.create_subprocess_exec(sys.executable, example, link, stdout=-1, stderr=-1)
    output, errors = await bot.communicate()
    assert (bot.returncode, errors) == (0, b"")
    assert output.startswith(b"Winners: ")


@asynchronous
async def test_a_game_against_the_bot_ends_with_the_usual_delay(serve):
    async with Client(serve(**USUAL_DELAY).host("bot=red", DUEL)["blue"]) as blue:
        steps = ["0304", "0305"]
        while await blue.wait_for_turn():
            await asyncio.gather(blue.order(move_to(steps.pop(0))), blue.order(END_PHASE))
        assert not steps
        await check_view(blue)
