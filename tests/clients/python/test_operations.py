"""The server as its operator sets it up, seen by clients that share none of its code."""

import asyncio
import contextlib
import json
import os
import resource
import socket
import sqlite3
import ssl
import subprocess

import pytest
import websockets
from google.protobuf.json_format import ParseDict

from support import DUEL, PROGRAM, asynchronous, hello, make_certificate, say, socket_url
from vedette import Client, DisconnectedError, RejectedError
from vedette.v1 import order_pb2 as orders
from vedette.v1.board_pb2 import Place
from vedette.v1.order_pb2 import Order


def walk(*labels):
    return Order(move=orders.Move(units=["a1"], path=[Place(hex=each) for each in labels]))


def refusal_to_start(folder, *flags, **variables):
    ran = subprocess.run(
        [PROGRAM, "serve", "--db", folder / "unused.db", *flags],
        env=variables,
        capture_output=True,
        text=True,
        timeout=60,
        check=False,
    )
    assert ran.returncode == 2
    assert not (folder / "unused.db").exists()
    return ran.stderr


@pytest.fixture
def secure(serve, tmp_path, monkeypatch):
    certificate, key = make_certificate(tmp_path, "server")
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    return serve("--tls-cert", certificate, "--tls-key", key, "--threads", "2")


@asynchronous
async def test_over_tls_links_are_https_and_both_clients_play(secure):
    links = secure.host(scenario=DUEL + f"# {'x' * 3_000_000}")
    assert links["red"].startswith(f"https://{secure.address}/games/")
    bot = await asyncio.create_subprocess_exec(PROGRAM, "bot", links["red"], stdout=-1)
    printed = asyncio.create_task(bot.communicate())
    async with Client(links["blue"]) as blue:
        await asyncio.gather(*(blue.order(say("x" * 4000)) for _ in range(200)))
        async with Client(links["referee"]) as referee:
            assert len(referee.view.log) == 200
        while await blue.wait_for_turn():
            await blue.order(Order(end_phase=orders.EndPhase()))
    assert b"The game ends" in (await printed)[0]


def test_the_bot_refuses_a_certificate_that_is_untrusted_or_for_another_name(secure, tmp_path):
    link = secure.host(scenario=DUEL)["red"]
    other = str(make_certificate(tmp_path, "other")[0])
    for url, trusted in [
        (link, other),
        (link.replace("127.0.0.1", "localhost"), os.environ["SSL_CERT_FILE"]),
    ]:
        ran = subprocess.run(
            [PROGRAM, "bot", url], env={"SSL_CERT_FILE": trusted}, capture_output=True, check=False
        )
        assert b"certificate is not trusted" in ran.stderr


def test_a_tls_port_takes_version_1_2_and_nothing_in_the_clear(secure):
    context = ssl.create_default_context()
    context.maximum_version = ssl.TLSVersion.TLSv1_2
    request = b"GET /healthz HTTP/1.0\r\n\r\n"
    with context.wrap_socket(secure.connect(), server_hostname="127.0.0.1") as connection:
        connection.sendall(request)
        assert b"200 OK" in connection.recv(100)
    with secure.connect() as connection, contextlib.suppress(ConnectionResetError):
        connection.sendall(request)
        assert b"HTTP" not in connection.recv(100)


def test_a_bad_certificate_or_key_is_named(tmp_path):
    certificate, key = make_certificate(tmp_path, "one")
    other_key = make_certificate(tmp_path, "two")[1]
    for pair, words in [
        ((certificate, other_key), "two.key: this is not the certificate's private key"),
        ((key, key), "one.key: this is not a usable certificate"),
        ((tmp_path / "none", key), "none: No such file"),
    ]:
        assert words in refusal_to_start(tmp_path, "--tls-cert", pair[0], "--tls-key", pair[1])
    assert "both" in refusal_to_start(tmp_path, "--tls-cert", certificate)


def test_a_flag_beats_the_environment_which_beats_the_file(serve, tmp_path):
    config = tmp_path / "vedette.toml"
    config.write_text("max-games = 1\nmax-units = 1\nmax-map-hexes = 1\n")
    running = serve(
        *("--config", config, "--max-units", "2"),
        VEDETTE_MAX_UNITS="1",
        VEDETTE_MAX_MAP_HEXES="144",
    )
    assert running.ask("POST", "/v1/games", DUEL)[0] == 200
    status, body = running.ask("POST", "/v1/games", DUEL)
    assert (status, "max-games is 1" in body) == (507, True)


def test_paths_in_the_file_start_from_its_folder(serve, tmp_path):
    (tmp_path / "token").write_text("from-a-file\r\n")
    (tmp_path / "vedette.toml").write_text("admin-token-file = 'token'\n")
    running = serve(VEDETTE_CONFIG=str(tmp_path / "vedette.toml"), VEDETTE_ADMIN_TOKEN="")
    assert running.ask("GET", "/metrics", headers={"Authorization": "Bearer from-a-file"})[0] == 200


def test_a_bad_setting_is_named_with_where_it_came_from(tmp_path):
    assert '--max-units is "0"; give a whole' in refusal_to_start(tmp_path, "--max-units", "0")
    assert 'VEDETTE_TRUSTED_PROXY is "proxy"' in refusal_to_start(
        tmp_path, VEDETTE_TRUSTED_PROXY="::1, proxy"
    )
    config = tmp_path / "vedette.toml"
    for text, words in [
        ("\nthreads = 1.5", 'vedette.toml:2:11: threads is "1.5"'),
        ("max-gmes = 1", 'did you mean "max-games"'),
        ("allow-origin = ['example.org']", "give a scheme and a host"),
        ("listen = true", "vedette.toml:1:10: "),
    ]:
        config.write_text(text)
        assert words in refusal_to_start(tmp_path, "--config", config)


def test_a_scenario_may_reach_each_limit_but_not_pass_it(serve):
    running = serve("--max-units", "2", "--max-map-hexes", "144", "--max-nesting", "8")
    third_unit = DUEL.replace("unit = [", "unit = [{ id = 'b', side = 'blue', at = '0101' }, ")
    for route in ["/v1/games", "/v1/preview"]:
        assert running.ask("POST", route, DUEL)[0] == 200
        for scenario, limit in [
            (third_unit, "max-units is 2"),
            (DUEL.replace("rows = 12", "rows = 13"), "max-map-hexes is 144"),
        ]:
            status, body = running.ask("POST", route, scenario)
            assert (status, limit in body) == (413, True)
    assert "max-nesting" not in running.ask("POST", "/v1/trial", "[" * 8)[1]
    assert "max-nesting is 8" in running.ask("POST", "/v1/trial", "[" * 9)[1]
    assert 'vedette_limits_reached_total{limit="max-units"} 2' in running.ask("GET", "/metrics")[1]


@asynchronous
async def test_an_order_may_reach_each_limit_but_not_pass_it(serve):
    running = serve("--max-path-steps", "2", "--max-chat-bytes", "40", "--max-nesting", "8")
    link = running.host(scenario=DUEL)["blue"]
    async with Client(link) as blue:
        with pytest.raises(RejectedError, match="max-path-steps is 2"):
            await blue.order(walk("0304", "0305", "0306"))
        await blue.order(walk("0304", "0305"))
        with pytest.raises(RejectedError, match="max-chat-bytes is 40"):
            await blue.order(say("x" * 41))
        await blue.order(say("x" * 40))
    async with websockets.connect(socket_url(link)) as connection:
        await connection.send(hello(link))
        await connection.recv()
        await connection.send(json.dumps({"order": {"id": "1", "chat": {"text": '"' + "[" * 20}}}))
        assert "update" in json.loads(await connection.recv())
        await connection.send('{"a":' * 9)
        assert "max-nesting is 8" in await connection.recv()


@asynchronous
async def test_a_hasty_link_is_told_to_wait_and_no_other_notices(serve):
    links = serve("--max-orders-per-second", "3").host(scenario=DUEL)
    async with Client(links["blue"], patience=0) as blue, Client(links["red"], patience=0) as red:
        answers = await asyncio.gather(
            *(blue.order(say("x")) for _ in range(200)), return_exceptions=True
        )
        assert not any(isinstance(answer, Exception) for answer in answers[:3])
        refused = next(answer for answer in answers if isinstance(answer, RejectedError))
        assert refused.rejection.code == orders.REJECTION_CODE_UNAVAILABLE
        assert "max-orders-per-second is 3" in refused.rejection.message
        for _ in range(3):
            await red.order(say("y"))


@asynchronous
async def test_an_order_that_was_kept_gets_its_answer_again_however_hasty_the_link(serve):
    link = serve("--max-orders-per-second", "1").host(scenario=DUEL)["blue"]
    async with websockets.connect(socket_url(link)) as connection:
        await connection.send(hello(link))
        await connection.recv()
        for _ in range(5):
            await connection.send(json.dumps({"order": {"id": "1", "chat": {"text": "once"}}}))
            assert json.loads(await connection.recv())["update"]["sequence"] == "1"


@asynchronous
async def test_an_order_over_the_frame_limit_fails_alone(serve):
    link = serve("--max-frame-bytes", "2048").host(scenario=DUEL)["blue"]
    async with Client(link) as blue:
        long, short = await asyncio.gather(
            blue.order(say("x" * 3000)), blue.order(say("y")), return_exceptions=True
        )
        assert isinstance(long, ValueError)
        assert "max-frame-bytes is 2048" in str(long)
        assert short.sequence == 1


@asynchronous
async def test_a_page_on_another_site_is_refused_unless_it_is_allowed(serve):
    running = serve("--allow-origin", "https://Club.example.org:443/")
    url = socket_url(running.host(scenario=DUEL)["blue"])
    for origin in [f"http://{running.address}", "https://club.example.org"]:
        async with websockets.connect(url, origin=origin):
            pass
    for origin in ["null", "http://club.example.org", "https://club.example.org.example.net"]:
        with pytest.raises(websockets.InvalidHandshake, match="403"):
            await websockets.connect(url, origin=origin)
        assert running.ask("POST", "/v1/games", DUEL, {"Origin": origin})[0] == 403


@pytest.mark.parametrize("is_trusted", [True, False])
@asynchronous
async def test_forwarded_headers_count_only_from_a_trusted_proxy(serve, is_trusted):
    proxy = "127.0.0.1" if is_trusted else "127.0.0.9"
    running = serve("--trusted-proxy", proxy)
    headers = {
        "X-Forwarded-Proto": "https",
        "X-Forwarded-Host": "club.example.org",
        "X-Forwarded-For": "192.0.2.1",
    }
    body = running.ask("POST", "/v1/games", DUEL, headers)[1]
    assert ("https://club.example.org/games/" in body) == is_trusted
    running.ask("GET", "/metrics", headers={**headers, "Authorization": "Bearer wrong"})
    assert running.log()[-1]["address"] == ("192.0.2.1" if is_trusted else "127.0.0.1")


@asynchronous
async def test_an_address_has_its_own_limit_of_connections(serve):
    running = serve("--max-connections-per-address", "2", "--trusted-proxy", "127.0.0.1")
    url = socket_url(running.host(scenario=DUEL)["blue"])
    async with contextlib.AsyncExitStack() as lines:
        for address in ["127.0.0.2", "127.0.0.2", "127.0.0.3"]:
            await lines.enter_async_context(websockets.connect(url, local_addr=(address, 0)))
        with pytest.raises(websockets.InvalidHandshake, match="429"):
            await websockets.connect(url, local_addr=("127.0.0.2", 0))
        status, body = running.ask("GET", "/healthz", headers={"X-Forwarded-For": "127.0.0.2"})
        assert (status, "max-connections-per-address is 2" in body) == (429, True)


@asynchronous
async def test_wrong_tokens_are_slowed_and_a_right_one_is_not_shut_out(serve):
    running = serve("--free-guesses", "1")
    link = running.host(scenario=DUEL)["blue"]
    wrong = {"Authorization": "Bearer wrong"}
    assert running.ask("GET", "/metrics", headers=wrong)[0] == 401
    assert "free-guesses" not in running.ask("GET", "/metrics")[1]
    assert running.ask("GET", "/metrics", headers=wrong)[0] == 401
    async with websockets.connect(socket_url(link)) as connection:
        await connection.send(hello(link + "0"))
        assert "UNAUTHORIZED" in await connection.recv()
    assert '{limit="free-guesses"} 2' in running.ask("GET", "/metrics")[1]
    async with Client(link) as blue:
        await blue.order(say("in"))


def test_a_silent_connection_is_closed(serve):
    running = serve("--handshake-seconds", "1", "--idle-seconds", "1")
    link = running.host(scenario=DUEL)["blue"]
    with running.connect() as mute, running.connect() as deaf:
        path = socket_url(link).split(running.address)[1]
        deaf.sendall(
            f"GET {path} HTTP/1.1\r\nHost: h\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
            f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        assert b"101" in deaf.recv(1000)
        frame = hello(link).encode()
        deaf.sendall(bytes([0x81, 0x80 + len(frame), 0, 0, 0, 0]) + frame)
        assert b"snapshot" in deaf.makefile("rb").read()
        assert mute.recv(1) == b""


@asynchronous
async def test_a_quiet_client_that_answers_pings_stays(serve):
    running = serve("--idle-seconds", "1")
    async with Client(running.host(scenario=DUEL)["blue"], patience=0) as blue:
        await asyncio.sleep(2.5)
        await blue.order(say("still here"))
    assert "idle-seconds" not in running.ask("GET", "/metrics")[1]


def test_a_request_has_a_limited_time_for_its_body_and_so_has_the_next(serve):
    running = serve("--request-seconds", "2")
    request = (
        "POST /v1/games HTTP/1.1\r\nHost: h\r\nAuthorization: Bearer admin\r\n"
        f"Content-Length: {len(DUEL)}\r\n\r\n{DUEL}"
    ).encode()
    with running.connect() as whole, running.connect() as short:
        # Under the default, so that only the setting can close them in time.
        whole.settimeout(30)
        short.settimeout(30)
        whole.sendall(request)
        short.sendall(request[:-1])
        assert whole.makefile("rb").read().startswith(b"HTTP/1.1 200")
        assert short.recv(1) == b""


@asynchronous
async def test_a_full_disk_refuses_orders_and_readiness_until_there_is_room(serve):
    running = serve()
    async with Client(running.host(scenario=DUEL)["blue"], patience=0.1) as blue:
        assert running.ask("GET", "/readyz")[0] == 200
        resource.prlimit(running.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        with pytest.raises(RejectedError, match="could not store"):
            await blue.order(say("lost"))
        assert running.ask("GET", "/readyz")[0] == 503
        assert running.ask("GET", "/healthz")[0] == 200
        resource.prlimit(running.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert running.ask("GET", "/readyz")[0] == 200
        await blue.order(say("kept"))
        assert [notice.said.text for notice in blue.view.log] == ["kept"]


@asynchronous
async def test_a_client_says_why_a_game_is_set_aside(serve, tmp_path):
    link = serve().host(scenario=DUEL)["blue"]
    with contextlib.closing(sqlite3.connect(tmp_path / "games.db")) as database, database:
        database.execute("DELETE FROM checkpoints")
    with pytest.raises(DisconnectedError, match="set aside"):
        async with Client(link, patience=0):
            pass


@asynchronous
async def test_downloads_of_one_game_wait_their_turn(serve):
    running = serve()
    page, token = running.host(scenario=DUEL)["blue"].split("#")
    request = "GET", f"/v1/games/{page.split('/')[-1]}/export", ""
    headers = {"Authorization": f"Bearer {token}"}
    answers = await asyncio.gather(
        *(asyncio.to_thread(running.ask, *request, headers) for _ in range(40))
    )
    assert {status for status, _ in answers} == {200}


@asynchronous
async def test_a_referee_may_add_units_up_to_the_limit(serve):
    links = serve("--max-units", "3").host(scenario=DUEL)

    def add(name):
        unit = {"id": name, "side": "red", "at": {"hex": "0909"}}
        return ParseDict({"addUnit": {"unit": unit}}, Order())

    async with Client(links["referee"]) as referee, Client(links["blue"]) as blue:
        await referee.order(add("third"))
        with pytest.raises(RejectedError, match="max-units is 3"):
            await referee.order(add("fourth"))
        # Or else a player could count the hidden units.
        with pytest.raises(RejectedError) as caught:
            await blue.order(add("fourth"))
        assert caught.value.rejection.code == orders.REJECTION_CODE_WRONG_SEAT


def test_the_log_is_json_without_secrets_and_cannot_be_flooded_or_forged(serve):
    running = serve("--free-guesses", "1000", "--log-level", "debug")
    links = running.host(scenario=DUEL)
    forgery = '"}\t{"event":"forged'
    for _ in range(100):
        running.ask("GET", "/metrics", headers={"Authorization": "Bearer " + forgery})
        with running.connect() as connection:
            connection.sendall(b"GET /forged\r\n" + forgery.encode())
            connection.shutdown(socket.SHUT_WR)
    running.process.terminate()
    assert running.process.wait() == 0
    events = [line["event"] for line in running.log()]
    assert events[:2] == ["started", "game_created"]
    assert events[-1] == "stopped"
    assert 0 < events.count("wrong_token") < 100
    for secret in ["forged", *(link.split("#")[1] for link in links.values())]:
        assert secret not in json.dumps(running.log())
